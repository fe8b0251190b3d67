/* The map editor: a page with its own header bar, which holds one map at a time. Its commands are
 * the actions "editor.*", whose shortcuts work whenever the page is shown.
 *
 * Signals:
 *   "back"       ()             The user is leaving, and unsaved work has been dealt with.
 *   "test-play"  (OcMap *map)   The user wants to play this valid map (a G_TYPE_POINTER, which the
 *                               handler may ref). The page should be kept and shown again later.
 *   "open-other" (GFile *file)  The user chose or dropped a file that the editor does not open.
 *
 * Properties:
 *   "title" (string)  The map's name in plain text, for the window's title. */
#pragma once

#include "engine/storage/recovery.h"

#include <adwaita.h>

#define OC_TYPE_EDITOR_PAGE (oc_editor_page_get_type())
G_DECLARE_FINAL_TYPE(OcEditorPage, oc_editor_page, OC, EDITOR_PAGE, AdwBin)

/* Returns a page with an empty duel map. */
GtkWidget *oc_editor_page_new(void);

/* Returns a page in the current language that carries on the work of `old`, history included. */
GtkWidget *oc_editor_page_new_from(OcEditorPage *old);

/* Appends the application's own entries to the editor's primary menu. */
void oc_editor_page_set_primary_menu(OcEditorPage *self, GMenuModel *menu);

/* The next six replace the map without asking, so call oc_editor_page_confirm_close() first. */

void oc_editor_page_new_map(OcEditorPage *self, OcMode mode);

/* Edits a map that the caller has read from `path`. Saving writes that file. */
void oc_editor_page_open_file(OcEditorPage *self, const OcMap *map, const char *path);

/* Edits a copy of a built-in, generated or laid map. Saving puts it in the user's library. */
void oc_editor_page_open_copy(OcEditorPage *self, const OcMap *map);

/* Does the same for a map that took work to make, such as an imported one. It counts as unsaved. */
void oc_editor_page_open_unsaved(OcEditorPage *self, const OcMap *map);

/* Starts a classic map with the picture at `path` to trace over. For NULL it asks for the picture.
 */
void oc_editor_page_trace(OcEditorPage *self, const char *path);

/* Edits work that was recovered after a crash. It counts as unsaved, and the page keeps the draft.
 */
void oc_editor_page_restore(OcEditorPage *self, const OcDraft *draft);

/* Asks whether to save unsaved work, if there is any. The page must be in a window. The result is
 * TRUE if the map may be closed: it was saved, or the user discarded it and its recovery draft. */
void oc_editor_page_confirm_close(OcEditorPage *self, GAsyncReadyCallback callback,
                                  gpointer user_data);
gboolean oc_editor_page_confirm_close_finish(OcEditorPage *self, GAsyncResult *result);
