#include "editor/model/land.h"

#include "editor/model/cells.h"
#include "editor/model/routes.h"

int oc_land_piece_at(const OcMap *map, OcCell cell)
{
    for (guint i = 0; i < oc_map_count_pieces(map); i++)
        if (oc_cells_have(oc_land_hexes(map, i), cell))
            return (int)i;
    return -1;
}

GArray *oc_land_used_cells(const OcMap *map)
{
    GArray *cells = oc_cells_new(NULL, 0);
    for (guint i = 0; i < oc_map_count_pieces(map); i++)
        oc_cells_add_all(cells, oc_land_hexes(map, i));
    oc_cells_add_all(cells, map->tokens);
    for (guint i = 0; i < map->ships->len; i++)
        oc_cells_add(cells, oc_map_ship(map, i)->at);
    return cells;
}

/* Splits a tile that has lost hexes into its connected parts. The first part keeps its place. */
static void split_broken_tile(OcMap *map, guint index)
{
    g_autoptr(GPtrArray) parts = oc_cells_components(oc_map_tile(map, index)->hexes);
    if (parts->len == 0)
        g_array_remove_index(map->tiles, index);
    if (parts->len < 2)
        return;

    g_array_set_size(oc_map_tile(map, index)->hexes, 0);
    oc_cells_add_all(oc_map_tile(map, index)->hexes, g_ptr_array_index(parts, 0));
    for (guint i = 1; i < parts->len; i++) {
        const GArray *part = g_ptr_array_index(parts, i);
        oc_map_add_tile(map, oc_map_tile(map, index)->side, &oc_cells_at(part, 0), part->len);
    }
}

/* Removes a territory, and adds its id to `ids` so that its routes can be removed afterwards. */
static void take_territory(OcMap *map, guint territory, GHashTable *ids)
{
    g_hash_table_add(ids, g_strdup(oc_map_territory(map, territory)->id));
    g_array_remove_index(map->territories, territory);
}

void oc_land_remove_territory(OcMap *map, guint territory)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    take_territory(map, territory, ids);
    oc_routes_remove_for_territories(map, ids);
}

void oc_land_carve(OcMap *map, const GArray *cells, int spared)
{
    g_autoptr(OcCellTable) gone = oc_cells_index(cells);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = oc_map_count_pieces(map); i-- > 0;) {
        if ((int)i == spared || !oc_cells_remove(oc_land_hexes(map, i), gone))
            continue;
        if (map->mode == OC_MODE_DUEL)
            split_broken_tile(map, i);
        else if (oc_land_hexes(map, i)->len == 0)
            take_territory(map, i, ids);
    }
    if (g_hash_table_size(ids) > 0)
        oc_routes_remove_for_territories(map, ids);
}

void oc_land_erase(OcMap *map, const GArray *cells)
{
    g_autoptr(OcCellTable) gone = oc_cells_index(cells);
    oc_land_carve(map, cells, -1);
    oc_cells_remove(map->tokens, gone);
    for (guint i = map->ships->len; i-- > 0;)
        if (oc_cell_table_has(gone, oc_map_ship(map, i)->at))
            g_array_remove_index(map->ships, i);
}

GArray *oc_land_underconnected_hexes(const OcMap *map)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    GArray *found = oc_cells_new(NULL, 0);
    for (guint t = 0; t < map->tiles->len; t++) {
        const GArray *hexes = oc_map_tile(map, t)->hexes;
        for (guint i = 0; i < hexes->len; i++)
            if (oc_cell_table_count_around(land, oc_cells_at(hexes, i)) < 2)
                oc_cells_add(found, oc_cells_at(hexes, i));
    }
    return found;
}
