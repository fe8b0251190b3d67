#include "engine/map/tile-counts.h"

#include "engine/base/i18n.h"

static const struct {
    const char *keyword, *name;
    guint n_hexes;
    OcCell hexes[OC_MAX_TILE_HEXES];
} shapes[OC_N_SHAPES] = {
    [OC_SHAPE_TRIANGLE] = {"triangle", N_("Triangle of Three"), 3, {{0, 0}, {1, 0}, {0, 1}}},
    [OC_SHAPE_LINE] = {"line", N_("Line of Three"), 3, {{-1, 0}, {0, 0}, {1, 0}}},
    [OC_SHAPE_BEND] = {"bend", N_("Bend of Three"), 3, {{-1, 0}, {0, 0}, {0, 1}}},
    [OC_SHAPE_PAIR] = {"pair", N_("Pair of Hexes"), 2, {{0, 0}, {1, 0}}},
    [OC_SHAPE_SINGLE] = {"single", N_("Single Hex"), 1, {{0, 0}}},
};

GArray *oc_shape_cells(OcShape shape, int turns, OcCell at)
{
    GArray *cells = oc_cells_new(NULL, 0);
    for (guint i = 0; i < shapes[shape].n_hexes; i++) {
        const OcCell cell = oc_cell_add(at, oc_cell_turn(shapes[shape].hexes[i], turns));
        g_array_append_val(cells, cell);
    }
    return cells;
}

guint oc_shape_count_hexes(OcShape shape)
{
    return shapes[shape].n_hexes;
}

/* Finds the shape of three hexes. Returns FALSE unless `middle` touches both of the others. */
static gboolean identify_chain(OcCell middle, OcCell a, OcCell b, OcShape *shape)
{
    if (oc_cell_distance(middle, a) != 1 || oc_cell_distance(middle, b) != 1 || oc_cell_equal(a, b))
        return FALSE;
    if (oc_cell_distance(a, b) == 1)
        *shape = OC_SHAPE_TRIANGLE;
    else if (oc_cell_equal(oc_cell_add(a, b), oc_cell_add(middle, middle)))
        *shape = OC_SHAPE_LINE;
    else
        *shape = OC_SHAPE_BEND;
    return TRUE;
}

gboolean oc_shape_identify(const GArray *hexes, OcShape *shape)
{
    const OcCell *cells = (const OcCell *)hexes->data;
    switch (hexes->len) {
    case 1:
        *shape = OC_SHAPE_SINGLE;
        return TRUE;
    case 2:
        *shape = OC_SHAPE_PAIR;
        return oc_cell_distance(cells[0], cells[1]) == 1;
    case 3:
        return identify_chain(cells[0], cells[1], cells[2], shape) ||
               identify_chain(cells[1], cells[0], cells[2], shape) ||
               identify_chain(cells[2], cells[0], cells[1], shape);
    default:
        return FALSE;
    }
}

const char *oc_shape_keyword(OcShape shape)
{
    return shapes[shape].keyword;
}

const char *oc_shape_name(OcShape shape)
{
    return _(shapes[shape].name);
}

OcTileCounts oc_tile_counts_of_map(const OcMap *map)
{
    OcTileCounts counts = {0};
    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);
        OcShape shape = OC_SHAPE_SINGLE;
        if (oc_shape_identify(tile->hexes, &shape))
            counts.tiles[tile->side][shape]++;
    }
    return counts;
}

guint oc_tile_counts_side_hexes(const OcTileCounts *counts, OcSide side)
{
    guint hexes = 0;
    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
        hexes += counts->tiles[side][shape] * shapes[shape].n_hexes;
    return hexes;
}

guint oc_tile_counts_hexes(const OcTileCounts *counts)
{
    guint hexes = 0;
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        hexes += oc_tile_counts_side_hexes(counts, side);
    return hexes;
}
