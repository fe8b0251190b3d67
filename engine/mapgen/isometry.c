#include "engine/mapgen/isometry.h"

/* A cell's content is the OcSide of its hex, or one of these. A ship adds its OcSide to SHIP. */
enum {
    TOKEN = OC_SIDE_NEUTRAL + 1,
    SHIP,
};

OcCell oc_isometry_apply(const OcIsometry *isometry, OcCell cell)
{
    const OcCell mirrored = isometry->mirrored ? oc_cell_mirror(cell) : cell;

    return oc_cell_add(oc_cell_turn(mirrored, isometry->sixths), isometry->shift);
}

static OcCellTable *index_contents(const OcMap *map)
{
    OcCellTable *contents = oc_cell_table_new();

    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);

        for (guint h = 0; h < tile->hexes->len; h++)
            oc_cell_table_set(contents, g_array_index(tile->hexes, OcCell, h), tile->side);
    }
    for (guint i = 0; i < map->tokens->len; i++)
        oc_cell_table_set(contents, oc_map_token(map, i), TOKEN);
    for (guint i = 0; i < map->ships->len; i++)
        oc_cell_table_set(contents, oc_map_ship(map, i)->at, SHIP + oc_map_ship(map, i)->side);
    return contents;
}

static int swap_colour(int content)
{
    if (content == OC_SIDE_NEUTRAL || content == TOKEN)
        return content;
    return content < SHIP ? !content : SHIP + !(content - SHIP);
}

/* Gives an isometry the only shift that can suit the cells: the one that keeps their mean. */
static void fit_shift(OcIsometry *isometry, const GArray *cells)
{
    int q = 0, r = 0;

    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = g_array_index(cells, OcCell, i);
        const OcCell step = oc_cell_subtract(cell, oc_isometry_apply(isometry, cell));

        q += step.q;
        r += step.r;
    }
    isometry->shift = oc_cell(q / (int)cells->len, r / (int)cells->len);
}

static gboolean swaps_colours(const OcIsometry *isometry, const OcCellTable *contents,
                              const GArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = g_array_index(cells, OcCell, i);

        if (oc_cell_table_get(contents, oc_isometry_apply(isometry, cell)) !=
            swap_colour(oc_cell_table_get(contents, cell)))
            return FALSE;
    }
    return TRUE;
}

gboolean oc_map_find_symmetry(const OcMap *map, OcIsometry *found)
{
    g_autoptr(OcCellTable) contents = index_contents(map);
    g_autoptr(GArray) cells = oc_cell_table_cells(contents);

    /* The six reflections come first, and then the half-turn. */
    for (int i = 0; i <= OC_DIRECTIONS && cells->len > 0 && map->position == NULL; i++) {
        OcIsometry isometry = {i < OC_DIRECTIONS, i < OC_DIRECTIONS ? i : OC_DIRECTIONS / 2};

        fit_shift(&isometry, cells);
        if (swaps_colours(&isometry, contents, cells)) {
            if (found != NULL)
                *found = isometry;
            return TRUE;
        }
    }
    return FALSE;
}
