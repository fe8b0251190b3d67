/* Which territories of a classic map border each other. It works on drafts too. */
#pragma once

#include "engine/map/map.h"
#include "engine/map/set.h"

/* Fills in, for each territory, those that it touches with no wall between (`by_land`) and those
 * together with its lanes (`all`). Both arrays start zeroed and have a set for each territory. */
void oc_map_find_borders(const OcMap *map, OcSet *by_land, OcSet *all);
