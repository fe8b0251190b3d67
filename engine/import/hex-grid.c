#include "engine/import/hex-grid.h"

OcHexGrid *oc_hex_grid_new(int width, int height, guint n_territories)
{
    OcHexGrid *grid = g_new(OcHexGrid, 1);

    *grid = (OcHexGrid){
        .width = width,
        .height = height,
        .n_territories = n_territories,
        .owners = g_new(guint16, (gsize)width * height),
        .sizes = g_new0(guint, n_territories),
        .shared_edges = g_new0(guint, (gsize)n_territories * n_territories),
    };
    for (int cell = 0; cell < width * height; cell++)
        grid->owners[cell] = OC_SEA;
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const OcCell step = oc_cell_neighbour(oc_cell(0, 0), d);

        grid->steps[d] = step.r * width + step.q;
    }
    return grid;
}

void oc_hex_grid_free(OcHexGrid *grid)
{
    g_free(grid->owners);
    g_free(grid->sizes);
    g_free(grid->shared_edges);
    g_free(grid);
}

/* Adds a cell to its owner's counts if `change` is 1, and takes it out of them if it is -1. */
static void count_cell(OcHexGrid *grid, int cell, int change)
{
    const guint16 owner = grid->owners[cell];

    if (owner == OC_SEA)
        return;
    grid->sizes[owner] += (guint)change;
    grid->land += (guint)change;
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const guint16 other = grid->owners[cell + grid->steps[d]];

        if (other != OC_SEA && other != owner) {
            grid->shared_edges[owner * grid->n_territories + other] += (guint)change;
            grid->shared_edges[other * grid->n_territories + owner] += (guint)change;
        }
    }
}

void oc_hex_grid_set(OcHexGrid *grid, int cell, guint16 owner)
{
    count_cell(grid, cell, -1);
    grid->owners[cell] = owner;
    count_cell(grid, cell, 1);
}

guint oc_hex_grid_count_around(const OcHexGrid *grid, int cell, guint16 owner)
{
    guint count = 0;

    for (guint d = 0; d < OC_DIRECTIONS; d++)
        count += grid->owners[cell + grid->steps[d]] == owner;
    return count;
}

GPtrArray *oc_hex_grid_find_pieces(const OcHexGrid *grid)
{
    const int n_cells = oc_hex_grid_count_cells(grid);
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree guint8 *seen = g_new0(guint8, n_cells);

    for (int start = 0; start < n_cells; start++) {
        GArray *piece;

        if (seen[start])
            continue;
        piece = g_array_new(FALSE, FALSE, sizeof(int));
        g_ptr_array_add(pieces, g_array_append_val(piece, start));
        seen[start] = TRUE;
        for (guint i = 0; i < piece->len; i++) {
            for (guint d = 0; d < OC_DIRECTIONS; d++) {
                const int next = g_array_index(piece, int, i) + grid->steps[d];

                if (next >= 0 && next < n_cells && !seen[next] &&
                    grid->owners[next] == grid->owners[start]) {
                    seen[next] = TRUE;
                    g_array_append_val(piece, next);
                }
            }
        }
    }
    return pieces;
}
