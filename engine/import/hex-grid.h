/* The hex grid on which an imported map takes shape. It is a parallelogram of cells, each owned by
 * a territory or the sea, and it keeps count of the territories' sizes and of where they touch.
 * A cell is an index, r * width + q. The outermost cells are always sea, so every other cell has
 * six neighbours. */
#pragma once

#include "engine/import/raster.h"

typedef struct {
    int width, height;
    guint n_territories;
    guint16 *owners;          /* Each cell has a territory, or OC_SEA. */
    guint *sizes;             /* Each territory has this many cells. */
    guint land;               /* This is the sum of the sizes. */
    guint *shared_edges;      /* Entry a * n_territories + b counts the edges between a and b. */
    int steps[OC_DIRECTIONS]; /* Adding these to a cell gives its neighbours, in order round it. */
} OcHexGrid;

/* Returns a grid that is all sea. */
OcHexGrid *oc_hex_grid_new(int width, int height, guint n_territories);
void oc_hex_grid_free(OcHexGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcHexGrid, oc_hex_grid_free)

static inline int oc_hex_grid_count_cells(const OcHexGrid *grid)
{
    return grid->width * grid->height;
}

static inline OcCell oc_hex_grid_cell(const OcHexGrid *grid, int cell)
{
    return oc_cell(cell % grid->width, cell / grid->width);
}

/* Returns whether a cell may hold land, which the outermost cells may not. */
static inline gboolean oc_hex_grid_is_inner(const OcHexGrid *grid, int cell)
{
    const OcCell at = oc_hex_grid_cell(grid, cell);

    return at.q > 0 && at.r > 0 && at.q < grid->width - 1 && at.r < grid->height - 1;
}

static inline gboolean oc_hex_grid_touch(const OcHexGrid *grid, guint a, guint b)
{
    return grid->shared_edges[a * grid->n_territories + b] > 0;
}

/* Changes the owner of an inner cell. */
void oc_hex_grid_set(OcHexGrid *grid, int cell, guint16 owner);

/* Returns how many of the six cells round an inner cell belong to `owner`. */
guint oc_hex_grid_count_around(const OcHexGrid *grid, int cell, guint16 owner);

/* Returns the connected pieces of the grid, sea included. Each is a GArray of cells (int) that
 * have one owner. The first is the open sea. */
GPtrArray *oc_hex_grid_find_pieces(const OcHexGrid *grid);
