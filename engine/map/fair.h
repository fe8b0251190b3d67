/* Measures how far each hex of a duel map is from each player, and proposes fair places for the
 * reinforcement tokens. */
#pragma once

#include "engine/map/map.h"

/* Returns, for each hex that can be reached, the steps over land from the nearest hex of a side. */
OcCellTable *oc_map_measure_from_side(const OcMap *map, OcSide side);

/* Picks three neutral hexes that are equally far from both players and far from each other. Returns
 * FALSE if both players can reach fewer than three. Its choice may improve from release to release.
 * To use it in a match that is being laid, pass its result to oc_game_expect_proposal(). */
gboolean oc_map_propose_tokens(const OcMap *map, OcCell tokens[OC_TOKENS]);

/* Does the same by the first release's algorithm, which must never change. Saved games of version 1
 * and the protocol's --lay depend on it to give the same game. */
gboolean oc_map_propose_tokens_v1(const OcMap *map, OcCell tokens[OC_TOKENS]);
