/* What the window's files share. */
#pragma once

#include "app/match/page.h"
#include "app/shell/window.h"
#include "app/start/start-page.h"
#include "editor/view/editor-page.h"
#include "engine/storage/autosave.h"

typedef void (*OcWindowStep)(OcWindow *self, gpointer data);

/* What to do once the open pages have been left. */
typedef struct {
    OcWindowStep step;
    gpointer data;
    GDestroyNotify free_data;
    gboolean keep_editor;
} OcNextStep;

struct _OcWindow {
    AdwApplicationWindow parent_instance;
    GtkStack *pages;

    /* Each is NULL until needed. During a test match the editor waits behind the match. */
    OcStartPage *start;
    OcMatchPage *match;
    OcEditorPage *editor;
    OcAutosave *autosave;
    AdwToast *undo_toast; /* while it offers to undo a deletion; weak */
    gboolean offer_guide;
    OcNextStep next;
};

/* window.c */

/* Shows the match if there is one, or else the editor, or else the start page. */
void oc_window_show_top_page(OcWindow *self);
void oc_window_update_title(OcWindow *self);
void oc_window_remove_page(OcWindow *self, gpointer page);

/* Closes the match and the editor, asking if work would be lost, and then takes `step`. If the
 * person cancels, it is not taken. Either way `data` is freed. A NULL step shows what is left. */
void oc_window_leave(OcWindow *self, OcWindowStep step, gpointer data, GDestroyNotify free_data);

/* The same, but an editor stays. */
void oc_window_leave_match(OcWindow *self, OcWindowStep step, gpointer data,
                           GDestroyNotify free_data);

/* Goes on leaving, after a question. */
void oc_window_resume(OcWindow *self);

/* window-actions.c */

void oc_window_install_actions(GtkWidgetClass *widget_class);
GMenuModel *oc_window_new_menu(gboolean for_start_page);

/* window-match.c */

/* `origin` is the file that the game came from, or NULL. Any open match is closed first. */
void oc_window_play(OcWindow *self, OcGame *game, const char *origin);
void oc_window_play_guided(OcWindow *self, gpointer unused);
void oc_window_renew_match(OcWindow *self);

/* Closes the match and returns TRUE if it is safely on disk. Otherwise asks what to do, and if the
 * match may go after all, closes it and continues leaving. */
gboolean oc_window_release_match(OcWindow *self);

/* window-editor.c */

void oc_window_edit_new(OcWindow *self, OcMode mode);
gboolean oc_window_edit(OcWindow *self, const char *key, GError **error);
void oc_window_edit_copy(OcWindow *self, const OcMap *map);
void oc_window_renew_editor(OcWindow *self);

/* Asks about unsaved work, and if the map may go, closes the editor and continues leaving. */
void oc_window_release_editor(OcWindow *self);
void oc_window_offer_drafts(OcWindow *self);

/* window-files.c */

void oc_window_choose_file(OcWindow *self);
void oc_window_accept_drops(OcWindow *self);

/* Opens a map or a saved game. On failure nothing changes. */
gboolean oc_window_open(OcWindow *self, const char *name, GError **error);
void oc_window_open_file(OcWindow *self, GFile *file);

/* window-stores.c */

void oc_window_install_store_actions(GtkWidgetClass *widget_class);
