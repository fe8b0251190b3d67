/* The tests of the balance check and of the map generator share these maps and helpers. */
#pragma once

#include "engine/analysis/balance.h"

/* Returns a duel map of single tiles, drawn a row to a line with a space between cells and every
 * other row indented: a, b and o for hexes, T for a hex with a token, A and B for ships. */
OcMap *oc_fixture_draw(const char *drawing);

/* Returns a valid map on which side a starts next to all three tokens. */
OcMap *oc_fixture_unfair(void);

/* Asserts that the map is valid, and returns the rules under which it is judged. */
OcRules *oc_fixture_rules(const OcMap *map);

/* These play one line-up, or the whole check, with dice that no search and no panel has used. */
OcResults oc_fixture_play(const OcMap *map, OcLineup lineup, guint games);
OcBalance oc_fixture_check(const OcMap *map, guint strong_games);

/* Asserts that every tile is a single, a pair or a triangle, as in the box. */
void oc_fixture_assert_real_tiles(const OcMap *map);

/* This GAsyncReadyCallback puts a reference to the result in a `GAsyncResult **`. */
void oc_fixture_keep_result(GObject *source, GAsyncResult *result, gpointer slot);
