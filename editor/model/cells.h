/* Lists of cells (arrays of OcCell), as the editor's tools need them. */
#pragma once

#include "engine/map/cell-table.h"

#define oc_cells_at(cells, i) (g_array_index(cells, OcCell, i))

/* The first index of a cell, or -1. */
int oc_cells_find(const GArray *cells, OcCell cell);

static inline gboolean oc_cells_have(const GArray *cells, OcCell cell)
{
    return oc_cells_find(cells, cell) >= 0;
}

void oc_cells_add(GArray *cells, OcCell cell);
void oc_cells_add_all(GArray *cells, const GArray *more);

/* Takes out the cells that are in the table, keeping the others in order. TRUE if any went. */
gboolean oc_cells_remove(GArray *cells, const OcCellTable *gone);

/* A table that gives each cell its index. */
OcCellTable *oc_cells_index(const GArray *cells);

/* An unbroken chain of neighbours along the straight line, both ends included. */
GArray *oc_cells_line(OcCell from, OcCell to);

/* The cells within `radius` steps of the centre. */
GArray *oc_cells_disc(OcCell centre, guint radius);

/* The cell nearest to the middle of the list, which must not be empty. */
OcCell oc_cells_middle(const GArray *cells);

/* The list parted into its joined pieces: an array of lists, without repeated cells. */
GPtrArray *oc_cells_pieces(const GArray *cells);

/* The cell of a list, which must not be empty, that is nearest to another cell. */
OcCell oc_cells_nearest(const GArray *cells, OcCell to);

/* Two cells that face each other across the gap between two lists, neither empty. Returns the
 * steps between them. Its cost grows with the sum of the lengths, not with their product. */
guint oc_cells_gap(const GArray *a, const GArray *b, OcCell *in_a, OcCell *in_b);
