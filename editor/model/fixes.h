/* The automatic fixes that faults.h offers. Every GArray in this header is an array of OcCell. */
#pragma once

#include "engine/map/map.h"

/* Changes the map to remove a fault. `cells` are the places at fault. */
typedef gboolean (*OcFixFunc)(OcMap *map, const GArray *cells, GError **error);

/* Duel maps */

/* Returns the sea cells where a new hex would touch one of `hexes` and have two neighbours itself.
 */
GArray *oc_fix_find_supports(const OcMap *map, const GArray *hexes);

/* Returns the sea cells that would join the largest island to the island nearest to it. */
GArray *oc_fix_find_bridge(const OcMap *map);

gboolean oc_fix_add_hexes(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_bridge(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_split_tiles(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_choose_homes(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_place_tokens(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_place_ships(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_reset_position(OcMap *map, const GArray *cells, GError **error);

/* Classic maps. A new border is a removed wall, or a sea lane between two coasts of the same water.
 * A territory that has neither within reach is extended by a strip of land instead. */

gboolean oc_fix_add_borders(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_join_groups(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_remove_landless(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_assign_continent(OcMap *map, const GArray *cells, GError **error);
gboolean oc_fix_prune_ports(OcMap *map, const GArray *cells, GError **error);
