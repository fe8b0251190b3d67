/* Maps and checks that the tests of the design tools share. */
#pragma once

#include "engine/analysis/balance.h"

/* A duel map of single tiles, drawn a row to a line with a space between cells and every other row
 * indented: a, b and o for hexes, T for a hex with a token, A and B for ships. */
OcMap *oc_fixture_draw(const char *drawing);

/* A valid map on which side a starts next to all three tokens. */
OcMap *oc_fixture_unfair(void);

/* Asserts that the map is valid, and plays it with dice that neither the generator nor the panel
 * has used. */
OcBalance oc_fixture_play(const OcMap *map, guint games);

/* Asserts the check by play from the bare counts, and that oc_balance_passes() agrees. */
void oc_fixture_assert_fair(const OcMap *map, guint games);

/* Asserts that every tile is a single, a pair or a triangle, as in the box. */
void oc_fixture_assert_real_tiles(const OcMap *map);

/* A GAsyncReadyCallback that puts a reference to the result in a `GAsyncResult **`. */
void oc_fixture_keep_result(GObject *source, GAsyncResult *result, gpointer slot);
