/* These functions put a duel map's tokens and ships on the fairest places by distance alone, which
 * is quick enough for the main thread. The map may be a draft. */
#pragma once

#include "engine/map/map.h"

/* Each of these replaces what the map had, or fails with OC_ERROR_FAULTS, says what the map lacks
 * and changes nothing. */

/* Puts the tokens on three neutral hexes, equally far from both players and far from each other. */
gboolean oc_place_tokens(OcMap *map, GError **error);

/* Puts two ships by each colour, such that both fleets are equally well placed for the tokens. */
gboolean oc_place_ships(OcMap *map, GError **error);

/* Places the tokens and then the ships. */
gboolean oc_place_tokens_and_ships(OcMap *map, GError **error);
