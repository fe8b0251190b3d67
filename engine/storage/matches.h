/* The store of autosaved matches, one file each, in the user's data folder. */
#pragma once

#include "engine/game/game.h"

typedef struct {
    char *path;
    GDateTime *modified; /* in local time */
    gboolean finished;
} OcStoredMatch;

/* An array of OcStoredMatch pointers, the latest first. It reads only the first bytes of each file:
 * load those that come into view, for their thumbnails and players. A damaged file is listed as
 * unfinished, and loading it gives the reason. */
GPtrArray *oc_matches_list(void);

/* Loads a match of the store, with any actions that a crash kept from reaching its file. */
OcGame *oc_matches_load(const char *path, GError **error);

/* The same on a worker thread. */
void oc_matches_load_async(const char *path, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
OcGame *oc_matches_load_finish(GAsyncResult *result, GError **error);

/* Deleting fails while the match is being played. It can be undone by restoring the same path. */
gboolean oc_matches_delete(const char *path, GError **error);
gboolean oc_matches_restore(const char *path, GError **error);
