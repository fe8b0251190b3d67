/* Opens, saves and lists files on a worker thread, so that the window never waits for the disk.
 * Each function does what the one without "_async" does, and calls `callback` in the caller's main
 * context, with no source object. A cancelled operation fails with G_IO_ERROR_CANCELLED. */
#pragma once

#include "engine/game/game.h"

void oc_map_load_async(const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data);
OcMap *oc_map_load_finish(GAsyncResult *result, GError **error);

void oc_deck_load_async(const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data);
OcDeck *oc_deck_load_finish(GAsyncResult *result, GError **error);

/* Opens what oc_open_map_or_game() does. A match of the store is loaded with its journal. On
 * success the finish function sets one of `map` and `game`, and the other to NULL. */
void oc_open_async(const char *name, GCancellable *cancellable, GAsyncReadyCallback callback,
                   gpointer user_data);
gboolean oc_open_finish(GAsyncResult *result, OcMap **map, OcGame **game, GError **error);

/* These save the map or the match as it is at the time of the call. Saves are carried out in the
 * order of the calls. Cancelling stops only a save that has not begun, and the result always says
 * whether the file was written. */
void oc_map_save_async(const OcMap *map, const char *path, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data);
void oc_game_save_async(OcGame *game, const char *path, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_save_finish(GAsyncResult *result, GError **error);

void oc_library_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
void oc_drafts_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);
void oc_matches_list_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);

/* Finishes any of the three listings. It fails only if the listing was cancelled. */
GPtrArray *oc_list_finish(GAsyncResult *result, GError **error);
