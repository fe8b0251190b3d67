/* The fixes that advice.h offers. Each takes the cells at fault. */
#pragma once

#include "engine/map/map.h"

typedef gboolean (*OcMendFunc)(OcMap *map, const GArray *cells, GError **error);

/* The duel */

/* The sea cells where a hex would give one of `weak` a neighbour and keep the rule itself. */
GArray *oc_mend_find_supports(const OcMap *map, const GArray *weak);

/* The sea cells that would tie the island nearest to the main one to it. */
GArray *oc_mend_find_bridge(const OcMap *map);

gboolean oc_mend_add_hexes(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_bridge(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_split_tiles(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_choose_homes(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_place_tokens(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_place_ships(OcMap *map, const GArray *cells, GError **error);

/* The classic game */

gboolean oc_mend_add_borders(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_join_groups(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_remove_landless(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_assign_continent(OcMap *map, const GArray *cells, GError **error);
gboolean oc_mend_prune_ports(OcMap *map, const GArray *cells, GError **error);
