#include "editor/model/land.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"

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

static void part_tile(OcMap *map, guint index)
{
    g_autoptr(GPtrArray) parts = oc_cells_pieces(oc_map_tile(map, index)->hexes);
    if (parts->len == 1)
        return;

    const OcSide side = oc_map_tile(map, index)->side;
    g_array_remove_index(map->tiles, index);
    for (guint i = 0; i < parts->len; i++) {
        const GArray *part = g_ptr_array_index(parts, i);
        oc_map_add_tile(map, side, &oc_cells_at(part, 0), part->len);
    }
}

void oc_land_carve(OcMap *map, const GArray *cells, int spared)
{
    g_autoptr(OcCellTable) gone = oc_cells_index(cells);
    for (guint i = oc_map_count_pieces(map); i-- > 0;) {
        if ((int)i == spared || !oc_cells_remove(oc_land_hexes(map, i), gone))
            continue;
        if (map->mode == OC_MODE_DUEL)
            part_tile(map, i);
        else if (oc_land_hexes(map, i)->len == 0)
            oc_classic_remove_territory(map, i);
    }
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

GArray *oc_land_weak_hexes(const OcMap *map)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    GArray *weak = oc_cells_new(NULL, 0);
    for (guint t = 0; t < map->tiles->len; t++) {
        const GArray *hexes = oc_map_tile(map, t)->hexes;
        for (guint i = 0; i < hexes->len; i++)
            if (oc_cell_table_count_around(land, oc_cells_at(hexes, i)) < 2)
                oc_cells_add(weak, oc_cells_at(hexes, i));
    }
    return weak;
}
