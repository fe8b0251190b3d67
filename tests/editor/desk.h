/* Shorthand for driving the editor in the real window. */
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
} OcDesk;

/* The editor that the window shows, or is about to. */
OcDesk oc_desk_find(GtkWindow *window);

/* Starts the application in the editor, on a map or (for NULL) on the empty sea. */
OcDesk oc_desk_start(const char *map);

const OcMap *oc_desk_map(const OcDesk *desk);
guint oc_desk_count_faults(const OcDesk *desk);
gboolean oc_desk_is_unsaved(const OcDesk *desk);

void oc_desk_hover(const OcDesk *desk, OcCell cell);
void oc_desk_click(const OcDesk *desk, OcCell cell, guint button);
void oc_desk_drag(const OcDesk *desk, OcCell from, OcCell to);

/* Presses keys, given in xdotool's words with spaces between them. */
void oc_desk_keys(const char *keys);

/* Fails the test unless the file holds the editor's map. */
void oc_desk_assert_saved_in(const OcDesk *desk, const char *path);
