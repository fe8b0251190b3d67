/* These functions put questions to the engine that only tests need to ask. */
#pragma once

#include "engine/rules/lay.h"
#include "engine/rules/state.h"

gboolean test_state_equal(const OcState *a, const OcState *b);

/* Starts laying with one of the built-in sets of tiles. */
void test_lay_start(OcLay *lay, OcTileSet set, guint64 seed, OcPlayer first);

/* Returns an array of OcStoredMatch pointers, the latest first, with every file read. */
GPtrArray *test_matches_list(void);
