/* Helpers that drive the editor in the real window. */
#pragma once

#include "editor/model/tools.h"
#include "editor/view/editor-page.h"
#include "tests/window/app-driver.h"
#include "ui/board/canvas.h"

typedef struct {
    GtkWindow *window;
    OcEditorPage *page;
    OcTools *tools;
    OcCanvas *canvas;
} OcEditorDriver;

/* Finds the editor that the window shows, or is about to. */
OcEditorDriver oc_editor_driver_find(GtkWindow *window);

/* Starts the application in the editor, on a map or (for NULL) on the empty sea. */
OcEditorDriver oc_editor_driver_start(const char *map);

const OcMap *oc_editor_driver_map(const OcEditorDriver *editor);
guint oc_editor_driver_count_faults(const OcEditorDriver *editor);
gboolean oc_editor_driver_is_unsaved(const OcEditorDriver *editor);

void oc_editor_driver_hover(const OcEditorDriver *editor, OcCell cell);
void oc_editor_driver_click(const OcEditorDriver *editor, OcCell cell, guint button);
void oc_editor_driver_drag(const OcEditorDriver *editor, OcCell from, OcCell to);

/* Presses keys, given in xdotool's words with spaces between them. */
void oc_editor_driver_keys(const char *keys);

/* Waits for the save to end, and fails the test unless the file holds the editor's map. */
void oc_editor_driver_assert_saved_in(const OcEditorDriver *editor, const char *path);
