/* How far each hex of a duel map is from each player, and the fairest places for the tokens. */
#pragma once

#include "engine/map/map.h"

/* For each hex that can be reached, the steps over land from the nearest hex of a side. */
OcCellTable *oc_map_measure_from_side(const OcMap *map, OcSide side);

/* Picks three neutral hexes, equally far from both players and far from each other. FALSE if
 * fewer than three can be reached by both. Saved games that began by laying the tiles are replayed
 * with this proposal, so its result for a given map must never change. */
gboolean oc_map_propose_tokens(const OcMap *map, OcCell tokens[OC_TOKENS]);
