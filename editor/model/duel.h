/* Edits of a duel map's tiles, tokens and ships. Each function changes the map in place, so the map
 * must not be shared yet. Every GArray in this header is an array of OcCell. */
#pragma once

#include "engine/map/tile-counts.h"

/* Finds the colour of the hex on a cell. Returns FALSE if the cell is sea. */
gboolean oc_duel_side_at(const OcMap *map, OcCell cell, OcSide *side);

/* Returns the hexes of all the tiles of one colour. */
GArray *oc_duel_hexes_of_side(const OcMap *map, OcSide side);

/* Lays up to three hexes as one tile, or as several if they do not touch. They replace any land
 * that was there. */
void oc_duel_lay(OcMap *map, OcSide side, const GArray *hexes);

/* Colours the whole tile on a cell, if there is one. */
void oc_duel_recolour(OcMap *map, OcCell cell, OcSide side);

/* Splits a tile into single hexes. */
void oc_duel_split(OcMap *map, guint tile);

/* Adapts the pieces on `cells` to a change of the land there. A token that now lies on a coloured
 * hex is removed. A ship that now lies on land moves to the nearest free berth of its side, or is
 * removed if there is none. */
void oc_duel_adapt_pieces(OcMap *map, const GArray *cells);

/* Puts a token on a grey hex. If all three tokens are on the map, the oldest one moves. */
gboolean oc_duel_put_token(OcMap *map, OcCell at, GError **error);

/* Returns the index of the ship on a cell, or -1. */
int oc_duel_ship_at(const OcMap *map, OcCell cell);

guint oc_duel_count_ships(const OcMap *map, OcSide side);

/* Returns the free berths where a ship of a side may start. OC_SIDE_NEUTRAL asks for the berths of
 * both sides. */
GArray *oc_duel_free_berths(const OcMap *map, OcSide side);

/* Moves a ship to the berth of its side that is nearest to a cell. */
gboolean oc_duel_move_ship(OcMap *map, guint ship, OcCell near, GError **error);

/* Puts a ship on the free berth nearest to a cell, and returns it. With OC_SIDE_NEUTRAL the ship
 * takes the colour of that coast. If its side already has two ships, the older one moves. */
const OcMapShip *oc_duel_put_ship(OcMap *map, OcSide side, OcCell near, GError **error);

/* After all the ships were placed anew, gives each one the unknown keys that the ship of the same
 * side and number has in `before`. */
void oc_duel_restore_ship_extras(OcMap *map, const OcMap *before);

/* Calls oc_place_tokens_and_ships(), and keeps the ships' unknown keys. */
gboolean oc_duel_place_tokens_and_ships(OcMap *map, GError **error);
