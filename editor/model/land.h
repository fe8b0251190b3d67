/* Queries and edits of land that apply to both kinds of map. A "piece" is a tile of a duel map or a
 * territory of a classic one. Every GArray in this header is an array of OcCell. */
#pragma once

#include "engine/map/map.h"

/* Returns the hexes of a piece, which the caller may change. */
static inline GArray *oc_land_hexes(const OcMap *map, guint piece)
{
    return (GArray *)oc_map_piece_hexes(map, piece);
}

/* Returns the index of the first piece that uses a cell, or -1. */
int oc_land_piece_at(const OcMap *map, OcCell cell);

/* Returns every hex of land, and every cell with a ship or a token. */
GArray *oc_land_used_cells(const OcMap *map);

/* Takes cells away from every piece except `spared` (-1 spares none). A tile that falls apart
 * becomes several tiles, and a piece left without hexes is removed. Tokens and ships stay. */
void oc_land_carve(OcMap *map, const GArray *cells, int spared);

/* Turns cells into empty sea. Tokens and ships on them are removed too. */
void oc_land_erase(OcMap *map, const GArray *cells);

/* Removes a territory with its lanes, walls, one-way borders and port. */
void oc_land_remove_territory(OcMap *map, guint territory);

/* Returns the hexes of a duel map that have fewer than the two neighbours that the rules demand. */
GArray *oc_land_underconnected_hexes(const OcMap *map);
