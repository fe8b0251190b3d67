/* The map editor: a page with its own header bar, which holds one map at a time.
 *
 * Signals:
 *   "back"       ()               The user is leaving, and unsaved work has been dealt with.
 *   "test-play"  (OcMap *map)     Play this valid map (a G_TYPE_POINTER, which the handler may
 *                                 ref). Keep the page meanwhile, and show it again afterwards: its
 *                                 history is intact.
 *   "open-other" (GFile *file)    A file that is not a map was dropped on the page.
 *
 * Properties:
 *   "title"      (string)         The map's name, as plain text, for the window's title.
 *
 * Its commands are the actions "editor.*". Their shortcuts work whenever the page is shown. */
#pragma once

#include "engine/storage/recovery.h"

#include <adwaita.h>

#define OC_TYPE_EDITOR_PAGE (oc_editor_page_get_type())
G_DECLARE_FINAL_TYPE(OcEditorPage, oc_editor_page, OC, EDITOR_PAGE, AdwBin)

/* A page with an empty duel map. */
GtkWidget *oc_editor_page_new(void);

/* A page in the current language that carries on the work of `old`, history included. */
GtkWidget *oc_editor_page_new_from(OcEditorPage *old);

/* The application's own entries, shown after the editor's in the primary menu. */
void oc_editor_page_set_primary_menu(OcEditorPage *self, GMenuModel *menu);

/* These four replace the map without asking: call oc_editor_page_confirm_close() first. */

void oc_editor_page_new_map(OcEditorPage *self, OcMode mode);

/* On failure the page keeps the map that it had. */
gboolean oc_editor_page_open_path(OcEditorPage *self, const char *path, GError **error);

/* A built-in, generated or laid map. Saving puts it in the user's library. */
void oc_editor_page_open_copy(OcEditorPage *self, const OcMap *map);

/* Work recovered after a crash, which counts as unsaved. The page adopts the draft. */
void oc_editor_page_restore(OcEditorPage *self, const OcDraft *draft);

/* Asks whether to save unsaved work, if there is any. The page must be in a window. The result is
 * TRUE if the map may go: it was saved, or the user gave it up, and its recovery draft is gone. */
void oc_editor_page_confirm_close(OcEditorPage *self, GAsyncReadyCallback callback,
                                  gpointer user_data);
gboolean oc_editor_page_confirm_close_finish(OcEditorPage *self, GAsyncResult *result);
