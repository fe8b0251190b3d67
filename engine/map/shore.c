#include "engine/map/shore.h"

#define WEST 3

/* Follows the coast edge by edge, from the west edge of a hex that has nothing to its west. */
static void walk_round(const OcCellTable *land, OcCell start, GArray *walk)
{
    OcCell hex = start;
    guint direction = WEST;

    do {
        const OcCell sea = oc_cell_neighbour(hex, direction);
        if (walk->len == 0 || !oc_cell_equal(sea, g_array_index(walk, OcCell, walk->len - 1)))
            g_array_append_val(walk, sea);

        const OcCell ahead = oc_cell_neighbour(hex, direction + 1);
        if (oc_cell_table_has(land, ahead)) {
            hex = ahead;
            direction = (direction + OC_DIRECTIONS - 1) % OC_DIRECTIONS;
        } else {
            direction = (direction + 1) % OC_DIRECTIONS;
        }
    } while (!oc_cell_equal(hex, start) || direction != WEST);

    if (oc_cell_equal(g_array_index(walk, OcCell, 0), g_array_index(walk, OcCell, walk->len - 1)))
        g_array_set_size(walk, walk->len - 1);
}

OcShore *oc_shore_new(const OcCellTable *land)
{
    OcShore *shore = g_new(OcShore, 1);
    g_autoptr(GArray) hexes = oc_cell_table_cells(land);
    g_autoptr(OcCellTable) berths = oc_cell_table_new();

    shore->walk = oc_cells_new(NULL, 0);
    if (hexes->len > 0)
        walk_round(land, g_array_index(hexes, OcCell, 0), shore->walk);

    for (guint i = 0; i < shore->walk->len; i++) {
        const OcCell sea = g_array_index(shore->walk, OcCell, i);
        if (oc_cell_table_count_around(land, sea) >= 2)
            oc_cell_table_set(berths, sea, 0);
    }
    shore->berths = oc_cell_table_cells(berths);

    shore->ring = g_array_new(FALSE, FALSE, sizeof(OcBerth));
    for (guint i = 0; i < shore->walk->len; i++) {
        const OcBerth berth = oc_shore_find(shore, g_array_index(shore->walk, OcCell, i));
        if (berth != OC_NO_BERTH)
            g_array_append_val(shore->ring, berth);
    }
    return shore;
}

void oc_shore_free(OcShore *shore)
{
    g_array_unref(shore->walk);
    g_array_unref(shore->berths);
    g_array_unref(shore->ring);
    g_free(shore);
}

OcBerth oc_shore_find(const OcShore *shore, OcCell cell)
{
    guint index = 0;
    return g_array_binary_search(shore->berths, &cell, oc_cell_compare, &index) ? (OcBerth)index
                                                                                : OC_NO_BERTH;
}

GArray *oc_shore_course(const OcShore *shore, OcBerth from, OcBerth to)
{
    const OcCell *walk = (const OcCell *)shore->walk->data;
    const guint n = shore->walk->len;
    const OcCell first = oc_shore_cell(shore, from), last = oc_shore_cell(shore, to);
    const guint strides[] = {1, n - 1};
    guint best_start = 0, best_stride = 1, best_length = n;

    for (guint start = 0; start < n; start++) {
        if (!oc_cell_equal(walk[start], first))
            continue;
        for (guint s = 0; s < G_N_ELEMENTS(strides); s++) {
            guint length = 0;
            while (length < best_length &&
                   !oc_cell_equal(walk[(start + length * strides[s]) % n], last))
                length++;
            if (length < best_length) {
                best_start = start;
                best_stride = strides[s];
                best_length = length;
            }
        }
    }

    GArray *course = oc_cells_new(NULL, 0);
    for (guint i = 0; n > 0 && i <= best_length; i++)
        g_array_append_val(course, walk[(best_start + i * best_stride) % n]);
    return course;
}
