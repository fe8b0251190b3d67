#include "editor/model/duel.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/model/refusal.h"
#include "engine/base/i18n.h"
#include "engine/map/shore.h"
#include "engine/mapgen/place.h"

gboolean oc_duel_side_at(const OcMap *map, OcCell cell, OcSide *side)
{
    const int tile = oc_land_piece_at(map, cell);
    if (tile >= 0)
        *side = oc_map_tile(map, tile)->side;
    return tile >= 0;
}

GArray *oc_duel_hexes_of_side(const OcMap *map, OcSide side)
{
    GArray *hexes = oc_cells_new(NULL, 0);
    for (guint i = 0; i < map->tiles->len; i++)
        if (oc_map_tile(map, i)->side == side)
            oc_cells_add_all(hexes, oc_map_tile(map, i)->hexes);
    return hexes;
}

void oc_duel_adapt_pieces(OcMap *map, const GArray *cells)
{
    OcSide side = OC_SIDE_NEUTRAL;
    for (guint i = map->tokens->len; i-- > 0;) {
        const OcCell at = oc_map_token(map, i);
        if (oc_cells_have(cells, at) && oc_duel_side_at(map, at, &side) && side != OC_SIDE_NEUTRAL)
            g_array_remove_index(map->tokens, i);
    }
    for (guint i = map->ships->len; i-- > 0;) {
        OcMapShip *ship = oc_map_ship(map, i);
        if (!oc_cells_have(cells, ship->at) || oc_land_piece_at(map, ship->at) < 0)
            continue;
        g_autoptr(GArray) berths = oc_duel_free_berths(map, ship->side);
        if (berths->len > 0)
            ship->at = oc_cells_nearest(berths, ship->at);
        else
            g_array_remove_index(map->ships, i);
    }
}

/* Returns whether the map has a tile of exactly these hexes. */
static gboolean is_tile(const OcMap *map, const GArray *hexes)
{
    const int index = oc_land_piece_at(map, oc_cells_at(hexes, 0));
    if (index < 0)
        return FALSE;
    const OcTile *tile = oc_map_tile(map, index);
    for (guint i = 0; i < hexes->len; i++)
        if (!oc_cells_have(tile->hexes, oc_cells_at(hexes, i)))
            return FALSE;
    return tile->hexes->len == hexes->len;
}

void oc_duel_lay(OcMap *map, OcSide side, const GArray *hexes)
{
    g_autoptr(GPtrArray) tiles = oc_cells_components(hexes);
    for (guint i = 0; i < tiles->len; i++) {
        const GArray *tile = g_ptr_array_index(tiles, i);
        if (is_tile(map, tile)) {
            oc_duel_recolour(map, oc_cells_at(tile, 0), side);
            continue;
        }
        oc_land_carve(map, tile, -1);
        oc_map_add_tile(map, side, &oc_cells_at(tile, 0), tile->len);
        oc_duel_adapt_pieces(map, tile);
    }
}

void oc_duel_recolour(OcMap *map, OcCell cell, OcSide side)
{
    const int tile = oc_land_piece_at(map, cell);
    if (tile < 0 || oc_map_tile(map, tile)->side == side)
        return;
    oc_map_tile(map, tile)->side = side;
    oc_duel_adapt_pieces(map, oc_map_tile(map, tile)->hexes);
}

void oc_duel_split(OcMap *map, guint tile)
{
    const OcSide side = oc_map_tile(map, tile)->side;
    g_autoptr(GArray) hexes = g_array_copy(oc_map_tile(map, tile)->hexes);
    if (hexes->len == 0)
        g_array_remove_index(map->tiles, tile);
    else
        g_array_set_size(oc_map_tile(map, tile)->hexes, 1);
    for (guint i = 1; i < hexes->len; i++)
        oc_map_add_tile(map, side, &oc_cells_at(hexes, i), 1);
}

gboolean oc_duel_put_token(OcMap *map, OcCell at, GError **error)
{
    OcSide side = OC_SIDE_NEUTRAL;
    if (!oc_duel_side_at(map, at, &side) || side != OC_SIDE_NEUTRAL)
        return oc_refuse(error, _("A token goes on a grey hex."));
    if (oc_cells_have(map->tokens, at))
        return TRUE;
    if (map->tokens->len >= OC_TOKENS)
        g_array_remove_index(map->tokens, 0);
    oc_map_add_token(map, at);
    return TRUE;
}

int oc_duel_ship_at(const OcMap *map, OcCell cell)
{
    for (guint i = 0; i < map->ships->len; i++)
        if (oc_cell_equal(oc_map_ship(map, i)->at, cell))
            return (int)i;
    return -1;
}

guint oc_duel_count_ships(const OcMap *map, OcSide side)
{
    guint count = 0;
    for (guint i = 0; i < map->ships->len; i++)
        count += oc_map_ship(map, i)->side == side;
    return count;
}

static gboolean touches(const OcMap *map, const OcCellTable *land, OcCell cell, OcSide side)
{
    return (side != OC_SIDE_B && oc_map_count_side_around(map, land, cell, OC_SIDE_A) > 0) ||
           (side != OC_SIDE_A && oc_map_count_side_around(map, land, cell, OC_SIDE_B) > 0);
}

GArray *oc_duel_free_berths(const OcMap *map, OcSide side)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GArray) hexes = oc_cell_table_cells(land);
    g_autoptr(GPtrArray) islands = oc_cells_components(hexes);
    GArray *berths = oc_cells_new(NULL, 0);

    /* An unfinished map may have several islands, each with a shore of its own. */
    for (guint i = 0; i < islands->len; i++) {
        g_autoptr(OcCellTable) island = oc_cells_index(g_ptr_array_index(islands, i));
        g_autoptr(OcShore) shore = oc_shore_new(island);
        for (guint b = 0; b < shore->berths->len; b++) {
            const OcCell berth = oc_shore_cell(shore, (OcBerth)b);
            if (oc_cell_in_bounds(berth) && oc_duel_ship_at(map, berth) < 0 &&
                touches(map, land, berth, side))
                oc_cells_add(berths, berth);
        }
    }
    return berths;
}

/* Returns the colour of the coast by a berth. If both are there, it is the one with fewer ships. */
static OcSide side_of_coast(const OcMap *map, OcCell berth)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    if (!touches(map, land, berth, OC_SIDE_B))
        return OC_SIDE_A;
    if (!touches(map, land, berth, OC_SIDE_A))
        return OC_SIDE_B;
    return oc_duel_count_ships(map, OC_SIDE_B) < oc_duel_count_ships(map, OC_SIDE_A) ? OC_SIDE_B
                                                                                     : OC_SIDE_A;
}

static gboolean refuse_no_berth(GError **error)
{
    return oc_refuse(error,
                     _("There is no free berth: a ship starts on the sea, touching two hexes, "
                       "one of them of its colour."));
}

gboolean oc_duel_move_ship(OcMap *map, guint ship, OcCell near, GError **error)
{
    /* The ship's own berth counts as free, so the berths are found on a map without it. */
    g_autoptr(OcMap) without = oc_map_copy(map);
    g_array_remove_index(without->ships, ship);
    g_autoptr(GArray) berths = oc_duel_free_berths(without, oc_map_ship(map, ship)->side);
    if (berths->len == 0)
        return refuse_no_berth(error);
    oc_map_ship(map, ship)->at = oc_cells_nearest(berths, near);
    return TRUE;
}

const OcMapShip *oc_duel_put_ship(OcMap *map, OcSide side, OcCell near, GError **error)
{
    g_autoptr(GArray) berths = oc_duel_free_berths(map, side);
    if (berths->len == 0) {
        refuse_no_berth(error);
        return NULL;
    }

    const OcCell berth = oc_cells_nearest(berths, near);
    g_autoptr(OcDict) extras = NULL;
    if (side == OC_SIDE_NEUTRAL)
        side = side_of_coast(map, berth);
    if (oc_duel_count_ships(map, side) >= OC_SHIPS_EACH) {
        guint older = 0;
        while (oc_map_ship(map, older)->side != side)
            older++;
        extras = oc_dict_copy(oc_map_ship(map, older)->extras);
        g_array_remove_index(map->ships, older);
    }
    OcMapShip *ship = oc_map_add_ship(map, side, berth);
    ship->extras = g_steal_pointer(&extras);
    return ship;
}

void oc_duel_restore_ship_extras(OcMap *map, const OcMap *before)
{
    guint next[OC_SIDE_NEUTRAL + 1] = {0};
    for (guint i = 0; i < map->ships->len; i++) {
        OcMapShip *ship = oc_map_ship(map, i);
        guint *old = &next[ship->side];
        while (*old < before->ships->len && oc_map_ship(before, *old)->side != ship->side)
            ++*old;
        if (*old < before->ships->len && !ship->extras)
            ship->extras = oc_dict_copy(oc_map_ship(before, *old)->extras);
        ++*old;
    }
}

gboolean oc_duel_place_tokens_and_ships(OcMap *map, GError **error)
{
    g_autoptr(OcMap) before = oc_map_copy(map);
    if (!oc_place_tokens_and_ships(map, error))
        return FALSE;
    oc_duel_restore_ship_extras(map, before);
    return TRUE;
}
