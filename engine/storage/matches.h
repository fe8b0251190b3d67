/* The store of autosaved matches, one file each, in the user's data folder. */
#pragma once

#include "engine/formats/game-summary.h"

typedef struct {
    char *path;
    GDateTime *modified;    /* In local time. */
    gboolean finished;      /* This is FALSE for a damaged file. */
    OcGameSummary *summary; /* This is NULL for a damaged file. Loading it gives the reason. */
} OcStoredMatch;

/* Returns an array of OcStoredMatch pointers, the latest first, without opening any file. */
GPtrArray *oc_matches_list_unread(void);

/* Fills in `finished` and `summary`. It reads the file if that has changed, but replays nothing. */
void oc_stored_match_read(OcStoredMatch *match);

/* Loads a match of the store, with any actions that a crash kept from reaching its file, and writes
 * those to the file. What cannot be read of a journal is kept in a file that ends in ".damaged". If
 * the match does not load, nothing on the disk changes. */
OcGame *oc_matches_load(const char *path, GError **error);

/* Does what oc_open_map_or_game() does, but loads a match of the store with oc_matches_load(). */
gboolean oc_open_with_journal(const char *name, OcMap **map, OcGame **game, GError **error);

/* These do what oc_matches_load() does, on a worker thread. */
void oc_matches_load_async(const char *path, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
OcGame *oc_matches_load_finish(GAsyncResult *result, GError **error);

/* Deleting fails while the match is being played. Restoring the same path undoes it. */
gboolean oc_matches_delete(const char *path, GError **error);
gboolean oc_matches_restore(const char *path, GError **error);
