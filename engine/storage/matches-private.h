/* These functions let the autosave find a file in the store of matches, and lock it. */
#pragma once

#include "engine/storage/matches.h"

char *oc_matches_folder(void);

/* Returns the store's own spelling of a path, or NULL if the path is not that of a stored match. */
char *oc_matches_find(const char *path);

/* Locks a stored match so that `game` can go on in its file, and returns the journal, open and
 * empty. Returns -1 if the match is in use, or if it is no longer the same as `game`. The file is
 * written only if a crash left something in the journal. */
int oc_matches_claim(const char *path, OcGame *game);
