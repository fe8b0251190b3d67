/* An isometry turns, mirrors and shifts the hex grid. A duel map is symmetric if some isometry puts
 * it onto itself with the two colours swapped, and neither colour of such a map has an advantage.
 */
#pragma once

#include "engine/map/map.h"

/* A cell is first mirrored left to right, then turned about the origin, and then shifted. */
typedef struct {
    gboolean mirrored;
    int sixths; /* The turn is clockwise, in sixths of a full turn. */
    OcCell shift;
} OcIsometry;

OcCell oc_isometry_apply(const OcIsometry *isometry, OcCell cell);

/* Looks for a half-turn or a reflection under which a duel map's land, homes, tokens and ships are
 * symmetric. The borders between tiles do not count. `found` may be NULL. */
gboolean oc_map_find_symmetry(const OcMap *map, OcIsometry *found);
