/* What the autosave needs from the store of matches. */
#pragma once

#include "engine/storage/matches.h"

char *oc_matches_folder(void);

/* Locks a match and returns its journal, open and empty: what a crash left there is now in the
 * match's file. Returns -1 if that cannot be done, with EWOULDBLOCK if the match is in use. */
int oc_matches_claim(const char *path);
