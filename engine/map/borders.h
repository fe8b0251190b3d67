/* Finds which territories of a classic map border each other. It works on maps with faults too.
 * Every array of sets here has one set for each of the map's territories. */
#pragma once

#include "engine/map/map.h"
#include "engine/map/set.h"

/* Fills in each territory's neighbours, ignoring the direction of one-way borders. `by_land` gets
 * those that it touches with no wall between, and `all` gets those and the ends of its lanes. Both
 * arrays must start zeroed. */
void oc_map_find_borders(const OcMap *map, OcSet *by_land, OcSet *all);

/* Returns a new array of each territory's neighbours by land or lane, ignoring direction. */
OcSet *oc_map_find_neighbours(const OcMap *map);

/* Returns a new array of the neighbours that each territory can attack. */
OcSet *oc_map_find_targets(const OcMap *map, const OcSet *neighbours);

/* Returns a new array of the neighbours that can attack each territory. */
OcSet *oc_map_find_attackers(const OcMap *map, const OcSet *neighbours);

/* Returns the territories that can be reached from `start` over any number of `borders`. */
OcSet oc_borders_reach(const OcSet *borders, OcTerritory start);

/* Removes the one-way entries that no longer name a border, and those that repeat or reverse an
 * earlier entry. Such entries have no effect in play, and are not written to a file. */
void oc_map_prune_one_way(OcMap *map);
