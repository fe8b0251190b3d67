/* Edits of a duel map. They change the map that they are given, which nobody else may hold yet. */
#pragma once

#include "engine/map/tile-counts.h"

/* The colour of the hex on a cell. FALSE for the sea. */
gboolean oc_duel_side_at(const OcMap *map, OcCell cell, OcSide *side);

/* Lays up to three hexes as one tile (or as several, if they do not touch), in place of whatever
 * was there. */
void oc_duel_lay(OcMap *map, OcSide side, const GArray *hexes);

/* Colours the whole tile on a cell, if there is one. */
void oc_duel_recolour(OcMap *map, OcCell cell, OcSide side);

/* Parts a tile into single hexes. */
void oc_duel_split(OcMap *map, guint tile);

/* Puts a token on a grey hex. If all three are down, the oldest moves. */
gboolean oc_duel_put_token(OcMap *map, OcCell at, GError **error);

/* The index of the ship on a cell, or -1. */
int oc_duel_ship_at(const OcMap *map, OcCell cell);

guint oc_duel_count_ships(const OcMap *map, OcSide side);

/* The free berths where a ship of a side may start; with OC_SIDE_NEUTRAL, those of either side. */
GArray *oc_duel_free_berths(const OcMap *map, OcSide side);

/* Puts a ship on the free berth nearest to a cell, and returns it. With OC_SIDE_NEUTRAL it takes
 * the colour of the coast. If its side has both ships down, the older one moves. */
const OcMapShip *oc_duel_put_ship(OcMap *map, OcSide side, OcCell near, GError **error);
