/* These are the steps by which the map generator makes one candidate: it shapes an island,
 * populates it with homes, tokens and ships, and names the result. They use no floating-point
 * function but sqrt(), whose result is the same everywhere. */
#pragma once

#include "engine/base/rng.h"
#include "engine/mapgen/isometry.h"
#include "engine/mapgen/recipe.h"

/* Returns one piece of land that keeps the two-neighbour rule and has exactly the recipe's hexes,
 * as a sorted array of OcCell. Returns NULL if this attempt did not come out in the recipe's style.
 * `symmetry` receives the symmetry of the land, if the recipe asks for one. */
GArray *oc_island_shape(const OcRecipe *recipe, OcIsometry *symmetry, OcRng *rng);

/* Returns a map of that land, which may still have faults, with two equal homes, tiles, tokens and
 * ships, or NULL if this attempt found no room for them. `symmetry` may be NULL. If the land is
 * `cramped`, the homes may touch, and one token may lie nearer to a home as long as another lies
 * nearer to the other. */
OcMap *oc_island_populate(const GArray *land, const OcIsometry *symmetry, gboolean cramped,
                          OcRng *rng);

/* Gives a map its name and description, in English and Italian. */
void oc_island_name(OcMap *map, const OcRecipe *recipe);
