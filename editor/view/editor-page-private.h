/* OcEditorPage is split by concern: editor-page.c has the widget and its commands, and
 * editor-page-files.c all that opens, saves, exports or gives up a map. */
#pragma once

#include "editor/view/editor-page.h"
#include "editor/view/forms.h"
#include "ui/panels/announcer.h"

struct _OcEditorPage {
    AdwBin parent_instance;

    OcTools *tools;
    OcRecovery *recovery;
    char *path;        /* the map's file, or NULL */
    gboolean given_up; /* the user chose to discard the unsaved work */

    GSimpleActionGroup *actions;
    OcMap *advised; /* the map that `advice` is about */
    GArray *advice;
    char *obstacle; /* why it cannot be played, or NULL */
    guint next_fault;
    OcToolOptions followed; /* what the side panel last turned its pages for */

    AdwWindowTitle *title;
    GtkMenuButton *open_button;
    GtkWidget *play_button, *sidebar;
    GMenu *menu;
    OcAnnouncer *announcer;
    OcWorkbench *workbench;
    AdwViewStack *pages;
    AdwViewStackPage *check_page, *territory_page, *continents_page;
    OcCheckForm *check;
    OcTerritoryForm *territory;
    OcForm *continents, *objectives;
    OcDetailsForm *details;
};

OcDocument *oc_editor_page_get_document(OcEditorPage *self);

/* Shows a notice on the board, and has a screen reader say it. */
void oc_editor_page_tell(OcEditorPage *self, const char *text, gboolean good);

/* Replaces the map and its history. `safe` is as for oc_document_reset(). */
void oc_editor_page_start(OcEditorPage *self, const OcMap *map, const char *path, gboolean safe);

/* Adds the actions about files, and takes files that are dropped on the page. */
void oc_editor_page_init_files(OcEditorPage *self);
