/* The automatic fixes for the faults of a duel map, which fixes.h declares. */
#include "editor/model/fixes.h"

#include "editor/model/cells.h"
#include "editor/model/duel.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"
#include "editor/model/refusal.h"
#include "editor/model/start-position.h"
#include "engine/base/i18n.h"
#include "engine/mapgen/place.h"

/* A home is given one in this many hexes of the land, about as in the box. */
#define HEXES_PER_HOME_HEX 5

GArray *oc_fix_find_supports(const OcMap *map, const GArray *hexes)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(OcCellTable) found = oc_cell_table_new();
    for (guint i = 0; i < hexes->len; i++) {
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell cell = oc_cell_neighbour(oc_cells_at(hexes, i), d);
            if (oc_cell_in_bounds(cell) && !oc_cell_table_has(land, cell) &&
                oc_cell_table_count_around(land, cell) >= 2)
                oc_cell_table_set(found, cell, 0);
        }
    }
    return oc_cell_table_cells(found);
}

/* Returns the sea cell next to a hex that has the most land round it, preferring one without a
 * ship. */
static OcCell most_enclosed_neighbour(const OcMap *map, const OcCellTable *land, OcCell hex)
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

gboolean oc_fix_add_hexes(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    for (guint i = 0; i < cells->len; i++) {
        const OcCell hex = oc_cells_at(cells, i);
        g_autoptr(GArray) added = oc_cells_new(NULL, 0);
        while (added->len < 2 && oc_cell_table_count_around(land, hex) < 2) {
            oc_cells_add(added, most_enclosed_neighbour(map, land, hex));
            oc_cell_table_set(land, oc_cells_at(added, added->len - 1), 0);
        }
        oc_duel_lay(map, OC_SIDE_NEUTRAL, added);
    }
    return TRUE;
}

GArray *oc_fix_find_bridge(const OcMap *map)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GArray) others = oc_cell_table_cells(land);
    g_autoptr(GPtrArray) islands = oc_cells_components(others);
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

gboolean oc_fix_bridge(OcMap *map, const GArray *cells, GError **error)
{
    while (oc_limits_check(map, error)) {
        g_autoptr(GArray) bridge = oc_fix_find_bridge(map);
        if (bridge->len == 0)
            return TRUE;
        for (guint i = 0; i < bridge->len; i += 2) {
            g_autoptr(GArray) pair = oc_cells_new(&oc_cells_at(bridge, i), MIN(2, bridge->len - i));
            oc_duel_lay(map, OC_SIDE_NEUTRAL, pair);
        }
    }
    return FALSE;
}

gboolean oc_fix_split_tiles(OcMap *map, const GArray *cells, GError **error)
{
    for (guint i = map->tiles->len; i-- > 0;) {
        const GArray *hexes = oc_map_tile(map, i)->hexes;
        g_autoptr(GPtrArray) parts = oc_cells_components(hexes);
        if (parts->len != 1 || hexes->len > OC_MAX_TILE_HEXES)
            oc_duel_split(map, i);
    }
    return TRUE;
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
    g_autoptr(GArray) own = oc_duel_hexes_of_side(map, side);
    g_autoptr(GArray) other = oc_duel_hexes_of_side(map, side == OC_SIDE_A ? OC_SIDE_B : OC_SIDE_A);
    g_autoptr(GArray) grey = oc_duel_hexes_of_side(map, OC_SIDE_NEUTRAL);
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

gboolean oc_fix_choose_homes(OcMap *map, const GArray *cells, GError **error)
{
    return choose_home(map, OC_SIDE_A, error) && choose_home(map, OC_SIDE_B, error);
}

/* Keeps the tokens that are well placed, and takes the missing ones from the fairest three. */
gboolean oc_fix_place_tokens(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(GArray) kept = g_array_copy(map->tokens);
    g_autoptr(OcCellTable) misplaced = oc_cells_index(cells);
    oc_cells_remove(kept, misplaced);
    if (!oc_place_tokens(map, error))
        return FALSE;

    /* Each kept token replaces the proposed one that is nearest to it. */
    g_autoptr(GArray) proposed = g_array_copy(map->tokens);
    g_autoptr(OcCellTable) already = oc_cells_index(kept);
    oc_cells_remove(proposed, already);
    for (guint i = 0; kept->len + proposed->len > OC_TOKENS && i < kept->len; i++) {
        const OcCell nearest = oc_cells_nearest(proposed, oc_cells_at(kept, i));
        g_array_remove_index(proposed, (guint)oc_cells_find(proposed, nearest));
    }
    g_array_set_size(map->tokens, 0);
    oc_cells_add_all(map->tokens, kept);
    oc_cells_add_all(map->tokens, proposed);
    return TRUE;
}

/* Moves every ship to the nearest berth of its side, and adds any missing ship beside the other. */
static gboolean correct_ships(OcMap *map)
{
    g_autoptr(OcMap) before = oc_map_copy(map);
    g_array_set_size(map->ships, 0);
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_B; side++) {
        g_autoptr(GArray) places = oc_cells_new(NULL, 0);
        for (guint i = 0; i < before->ships->len; i++)
            if (oc_map_ship(before, i)->side == side)
                oc_cells_add(places, oc_map_ship(before, i)->at);
        if (places->len == 0) {
            g_autoptr(GArray) grey = oc_duel_hexes_of_side(map, OC_SIDE_NEUTRAL);
            oc_cells_add(places, grey->len > 0 ? oc_cells_middle(grey) : oc_cell(0, 0));
        }
        for (guint i = 0; i < OC_SHIPS_EACH; i++)
            if (!oc_duel_put_ship(map, side, oc_cells_at(places, MIN(i, places->len - 1)), NULL))
                return FALSE;
    }
    return TRUE;
}

gboolean oc_fix_place_ships(OcMap *map, const GArray *cells, GError **error)
{
    g_autoptr(OcMap) before = oc_map_copy(map);
    if (!(map->ships->len > 0 && correct_ships(map)) && !oc_place_ships(map, error))
        return FALSE;
    oc_duel_restore_ship_extras(map, before);
    return TRUE;
}

/* A fault without cells concerns the whole position, which is then removed. */
gboolean oc_fix_reset_position(OcMap *map, const GArray *cells, GError **error)
{
    for (guint i = 0; i < cells->len; i++)
        oc_start_position_reset(map, oc_cells_at(cells, i));
    if (cells->len == 0) {
        g_clear_pointer(&map->position, oc_map_position_free);
        map->is_puzzle = FALSE;
    }
    return TRUE;
}
