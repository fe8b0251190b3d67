/* What the two games' maps have in common: land made of pieces, which are the duel's tiles and the
 * classic game's territories. */
#pragma once

#include "engine/map/map.h"

/* The hexes of a piece, to be changed. */
static inline GArray *oc_land_hexes(const OcMap *map, guint piece)
{
    return (GArray *)oc_map_piece_hexes(map, piece);
}

/* The first piece that uses a cell, or -1. */
int oc_land_piece_at(const OcMap *map, OcCell cell);

/* Every hex of land, and every cell with a ship or a token. */
GArray *oc_land_used_cells(const OcMap *map);

/* Takes cells away from every piece but `spared` (or -1). A tile that falls apart becomes several,
 * and a piece left with nothing goes, with whatever refers to it. Tokens and ships stay. */
void oc_land_carve(OcMap *map, const GArray *cells, int spared);

/* Turns cells into empty sea. */
void oc_land_erase(OcMap *map, const GArray *cells);

/* The hexes of a duel map that break the two-neighbour rule. */
GArray *oc_land_weak_hexes(const OcMap *map);
