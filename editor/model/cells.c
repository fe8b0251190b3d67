#include "editor/model/cells.h"

#include <math.h>

int oc_cells_find(const GArray *cells, OcCell cell)
{
    for (guint i = 0; i < cells->len; i++)
        if (oc_cell_equal(oc_cells_at(cells, i), cell))
            return (int)i;
    return -1;
}

void oc_cells_add(GArray *cells, OcCell cell)
{
    g_array_append_val(cells, cell);
}

void oc_cells_add_all(GArray *cells, const GArray *more)
{
    g_array_append_vals(cells, more->data, more->len);
}

gboolean oc_cells_remove(GArray *cells, const OcCellTable *gone)
{
    const guint before = cells->len;
    guint kept = 0;
    for (guint i = 0; i < before; i++)
        if (!oc_cell_table_has(gone, oc_cells_at(cells, i)))
            oc_cells_at(cells, kept++) = oc_cells_at(cells, i);
    g_array_set_size(cells, kept);
    return kept < before;
}

gboolean oc_cells_intersect(const GArray *cells, const OcCellTable *table)
{
    for (guint i = 0; i < cells->len; i++)
        if (oc_cell_table_has(table, oc_cells_at(cells, i)))
            return TRUE;
    return FALSE;
}

OcCellTable *oc_cells_index(const GArray *cells)
{
    OcCellTable *table = oc_cell_table_new();
    for (guint i = 0; i < cells->len; i++)
        oc_cell_table_set(table, oc_cells_at(cells, i), i);
    return table;
}

GArray *oc_cells_line(OcCell from, OcCell to)
{
    /* The line is shifted slightly, so that it never runs exactly along the edge of a hex. */
    const double shift = 1e-4;
    const OcPoint start = oc_cell_centre(from), end = oc_cell_centre(to);
    const guint steps = oc_cell_distance(from, to);
    GArray *line = oc_cells_new(&from, 1);

    for (guint i = 1; i <= steps; i++) {
        const double t = (double)i / steps;
        oc_cells_add(line, oc_cell_at((OcPoint){start.x + (end.x - start.x) * t + shift,
                                                start.y + (end.y - start.y) * t + shift}));
    }
    return line;
}

GArray *oc_cells_disc(OcCell centre, guint radius)
{
    const int reach = (int)radius;
    GArray *disc = oc_cells_new(NULL, 0);
    for (int r = -reach; r <= reach; r++)
        for (int q = MAX(-reach, -reach - r); q <= MIN(reach, reach - r); q++)
            oc_cells_add(disc, oc_cell_add(centre, oc_cell(q, r)));
    return disc;
}

OcCell oc_cells_middle(const GArray *cells)
{
    OcPoint mean = {0, 0};
    for (guint i = 0; i < cells->len; i++) {
        const OcPoint centre = oc_cell_centre(oc_cells_at(cells, i));
        mean.x += centre.x / cells->len;
        mean.y += centre.y / cells->len;
    }

    OcCell middle = oc_cells_at(cells, 0);
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < cells->len; i++) {
        const OcPoint centre = oc_cell_centre(oc_cells_at(cells, i));
        const double distance = hypot(centre.x - mean.x, centre.y - mean.y);
        /* A tie goes to the earlier cell, so that a turned list has the same middle. */
        if (distance < least - 1e-6) {
            least = distance;
            middle = oc_cells_at(cells, i);
        }
    }
    return middle;
}

GPtrArray *oc_cells_components(const GArray *cells)
{
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(OcCellTable) left = oc_cells_index(cells);

    for (guint i = 0; i < cells->len; i++) {
        const OcCell seed = oc_cells_at(cells, i);
        if (!oc_cell_table_has(left, seed))
            continue;
        GArray *piece = oc_cells_new(&seed, 1);
        oc_cell_table_remove(left, seed);
        for (guint at = 0; at < piece->len; at++) {
            for (guint d = 0; d < OC_DIRECTIONS; d++) {
                const OcCell next = oc_cell_neighbour(oc_cells_at(piece, at), d);
                if (oc_cell_table_has(left, next)) {
                    oc_cell_table_remove(left, next);
                    oc_cells_add(piece, next);
                }
            }
        }
        g_ptr_array_add(pieces, piece);
    }
    return pieces;
}

OcCell oc_cells_nearest(const GArray *cells, OcCell to)
{
    OcCell nearest = oc_cells_at(cells, 0);
    int least = G_MAXINT;
    for (guint i = 0; i < cells->len; i++) {
        const OcCell step = oc_cell_subtract(oc_cells_at(cells, i), to);
        const int square = step.q * step.q + step.q * step.r + step.r * step.r;
        if (square < least) {
            least = square;
            nearest = oc_cells_at(cells, i);
        }
    }
    return nearest;
}

guint oc_cells_gap(const GArray *a, const GArray *b, OcCell *in_a, OcCell *in_b)
{
    *in_a = oc_cells_middle(a);
    for (guint round = 0; round < 3; round++) {
        *in_b = oc_cells_nearest(b, *in_a);
        *in_a = oc_cells_nearest(a, *in_b);
    }
    return oc_cell_distance(*in_a, *in_b);
}
