/* Proposes continents, bonuses and objectives for a classic map that was drawn in the editor, by
 * the methods that the importer uses for real places. Each function changes the map in place, and
 * fails if the map has too few territories. Any thread may call them. */
#pragma once

#include "engine/map/map.h"

/* Replaces the map's continents with groups of neighbouring territories, each named after its
 * largest one, and then does what the next function does. */
gboolean oc_classic_propose_continents(OcMap *map, GError **error);

/* Sets each continent's bonus from its size and its borders, and replaces the continent objectives.
 * It also fails if a territory has no continent. */
gboolean oc_classic_propose_bonuses(OcMap *map, GError **error);
