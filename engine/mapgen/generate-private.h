/* The steps of the generator: shape an island, settle it, and name the result. They use no
 * floating-point function but sqrt(), whose result is the same everywhere. */
#pragma once

#include "engine/base/rng.h"
#include "engine/mapgen/generate.h"

/* One piece of land that keeps the two-neighbour rule, of exactly `hexes` hexes: a sorted array of
 * OcCell. NULL if this attempt did not come out in the style asked for. */
GArray *oc_island_shape(guint hexes, OcStyle style, OcRng *rng);

/* A valid map of that land: two equal homes, tiles, tokens and ships. NULL if this attempt found no
 * room for them. Where land is `cramped`, the homes may touch, and one token may lie nearer to one
 * of them if another makes up for it. */
OcMap *oc_island_populate(const GArray *land, gboolean cramped, OcRng *rng);

/* Gives a map its name and description. */
void oc_island_name(OcMap *map, const OcRecipe *recipe);
