#include "editor/model/mend.h"

#include "editor/model/cells.h"
#include "editor/model/duel.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"
#include "engine/base/i18n.h"
#include "engine/mapgen/place.h"

/* The share of the land that a home is given, about that of the box. */
#define HEXES_PER_HOME_HEX 5

GArray *oc_mend_find_supports(const OcMap *map, const GArray *weak)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(OcCellTable) found = oc_cell_table_new();
    for (guint i = 0; i < weak->len; i++) {
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell cell = oc_cell_neighbour(oc_cells_at(weak, i), d);
            if (oc_cell_in_bounds(cell) && !oc_cell_table_has(land, cell) &&
                oc_cell_table_count_around(land, cell) >= 2)
                oc_cell_table_set(found, cell, 0);
        }
    }
    return oc_cell_table_cells(found);
}

/* The sea cell next to a hex that has the most land round it, and no ship if that can be. */
static OcCell snuggest_neighbour(const OcMap *map, const OcCellTable *land, OcCell hex)
{
    OcCell best = hex;
    int most = -1;
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const OcCell cell = oc_cell_neighbour(hex, d);
        const int score =
            2 * (int)oc_cell_table_count_around(land, cell) + (oc_duel_ship_at(map, cell) < 0);
        if (oc_cell_in_bounds(cell) && !oc_cell_table_has(land, cell) && score > most) {
            most = score;
            best = cell;
        }
    }
    return best;
}

gboolean oc_mend_add_hexes(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    for (guint i = 0; i < cells->len; i++) {
        const OcCell hex = oc_cells_at(cells, i);
        g_autoptr(GArray) added = oc_cells_new(NULL, 0);
        while (added->len < 2 && oc_cell_table_count_around(land, hex) < 2) {
            oc_cells_add(added, snuggest_neighbour(map, land, hex));
            oc_cell_table_set(land, oc_cells_at(added, added->len - 1), 0);
        }
        oc_duel_lay(map, OC_SIDE_NEUTRAL, added);
    }
    return TRUE;
}

GArray *oc_mend_find_bridge(const OcMap *map)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GArray) others = oc_cell_table_cells(land);
    g_autoptr(GPtrArray) islands = oc_cells_pieces(others);
    if (islands->len < 2)
        return oc_cells_new(NULL, 0);

    const GArray *main_island = g_ptr_array_index(islands, 0);
    for (guint i = 1; i < islands->len; i++)
        if (((const GArray *)g_ptr_array_index(islands, i))->len > main_island->len)
            main_island = g_ptr_array_index(islands, i);
    g_autoptr(OcCellTable) main_hexes = oc_cells_index(main_island);
    oc_cells_remove(others, main_hexes);

    OcCell from = {0}, to = {0};
    oc_cells_gap(main_island, others, &from, &to);
    GArray *bridge = oc_cells_line(from, to);
    oc_cells_remove(bridge, land);
    return bridge;
}

gboolean oc_mend_bridge(OcMap *map, const GArray *cells, GError **error)
{
    while (oc_limits_check(map, error)) {
        g_autoptr(GArray) bridge = oc_mend_find_bridge(map);
        if (bridge->len == 0)
            return TRUE;
        for (guint i = 0; i < bridge->len; i += 2) {
            g_autoptr(GArray) pair = oc_cells_new(&oc_cells_at(bridge, i), MIN(2, bridge->len - i));
            oc_duel_lay(map, OC_SIDE_NEUTRAL, pair);
        }
    }
    return FALSE;
}

gboolean oc_mend_split_tiles(OcMap *map, const GArray *cells, GError **error)
{
    for (guint i = map->tiles->len; i-- > 0;) {
        const GArray *hexes = oc_map_tile(map, i)->hexes;
        g_autoptr(GPtrArray) parts = oc_cells_pieces(hexes);
        if (parts->len != 1 || hexes->len > OC_MAX_TILE_HEXES)
            oc_duel_split(map, i);
    }
    return TRUE;
}

static GArray *hexes_of_side(const OcMap *map, OcSide side)
{
    GArray *hexes = oc_cells_new(NULL, 0);
    for (guint i = 0; i < map->tiles->len; i++)
        if (oc_map_tile(map, i)->side == side)
            oc_cells_add_all(hexes, oc_map_tile(map, i)->hexes);
    return hexes;
}

static OcCell farthest(const GArray *cells, OcCell from)
{
    OcCell best = oc_cells_at(cells, 0);
    for (guint i = 1; i < cells->len; i++)
        if (oc_cell_distance(oc_cells_at(cells, i), from) > oc_cell_distance(best, from))
            best = oc_cells_at(cells, i);
    return best;
}

/* Colours the grey hexes at the far end of the land, as many as the other side has. */
static gboolean choose_home(OcMap *map, OcSide side, GError **error)
{
    g_autoptr(GArray) own = hexes_of_side(map, side);
    g_autoptr(GArray) other = hexes_of_side(map, side == OC_SIDE_A ? OC_SIDE_B : OC_SIDE_A);
    g_autoptr(GArray) grey = hexes_of_side(map, OC_SIDE_NEUTRAL);
    if (own->len > 0)
        return TRUE;
    if (grey->len < OC_TOKENS + (other->len > 0 ? 1U : 2U))
        return oc_refuse(error,
                         _("Draw more grey land first: two homes and three tokens must fit."));

    const guint wanted = other->len > 0 ? other->len : grey->len / HEXES_PER_HOME_HEX;
    const guint size = MIN(wanted, grey->len - OC_TOKENS);
    const OcCell seed = farthest(grey, oc_cells_middle(other->len > 0 ? other : grey));
    while (own->len < size) {
        oc_cells_add(own, oc_cells_nearest(grey, seed));
        g_array_remove_index(grey, (guint)oc_cells_find(grey, oc_cells_at(own, own->len - 1)));
    }

    /* A tile that lies partly in the home is cut in two. */
    g_autoptr(OcMap) before = oc_map_copy(map);
    g_autoptr(OcCellTable) outside = oc_cells_index(grey);
    for (guint i = 0; i < before->tiles->len; i++) {
        OcTile *tile = oc_map_tile(before, i);
        oc_cells_remove(tile->hexes, outside);
        if (tile->side == OC_SIDE_NEUTRAL)
            oc_duel_lay(map, side, tile->hexes);
    }
    return TRUE;
}

gboolean oc_mend_choose_homes(OcMap *map, const GArray *cells, GError **error)
{
    return choose_home(map, OC_SIDE_A, error) && choose_home(map, OC_SIDE_B, error);
}

gboolean oc_mend_place_tokens(OcMap *map, const GArray *cells, GError **error)
{
    return oc_place_tokens(map, error);
}

/* Puts every ship on the nearest berth of its own, and launches the missing ones by their twins. */
static gboolean moor_ships(OcMap *map)
{
    g_autoptr(OcMap) before = oc_map_copy(map);
    g_array_set_size(map->ships, 0);
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_B; side++) {
        g_autoptr(GArray) places = oc_cells_new(NULL, 0);
        for (guint i = 0; i < before->ships->len; i++)
            if (oc_map_ship(before, i)->side == side)
                oc_cells_add(places, oc_map_ship(before, i)->at);
        if (places->len == 0) {
            g_autoptr(GArray) grey = hexes_of_side(map, OC_SIDE_NEUTRAL);
            oc_cells_add(places, grey->len > 0 ? oc_cells_middle(grey) : oc_cell(0, 0));
        }
        for (guint i = 0; i < OC_SHIPS_EACH; i++)
            if (!oc_duel_put_ship(map, side, oc_cells_at(places, MIN(i, places->len - 1)), NULL))
                return FALSE;
    }
    return TRUE;
}

gboolean oc_mend_place_ships(OcMap *map, const GArray *cells, GError **error)
{
    return (map->ships->len > 0 && moor_ships(map)) || oc_place_ships(map, error);
}
