/* Saves a match and lists the drafts on a worker thread, so that the window never waits for the
 * disk. Each function does what the one without "_async" does, and calls `callback` in the caller's
 * main context, with no source object. A cancelled operation fails with G_IO_ERROR_CANCELLED. */
#pragma once

#include "engine/game/game.h"

/* Saves the match as it is at the time of the call. Saves are carried out in the order of the
 * calls. Cancelling stops only a save that has not begun, and the result always says whether the
 * file was written. */
void oc_game_save_async(OcGame *game, const char *path, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_save_finish(GAsyncResult *result, GError **error);

void oc_drafts_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);

/* Returns what oc_drafts_list() does. It fails only if the listing was cancelled. */
GPtrArray *oc_list_finish(GAsyncResult *result, GError **error);
