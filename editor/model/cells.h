/* Operations on lists of cells. Every GArray in this header is an array of OcCell. */
#pragma once

#include "engine/map/cell-table.h"

#define oc_cells_at(cells, i) (g_array_index(cells, OcCell, i))

/* Returns the first index of a cell, or -1. */
int oc_cells_find(const GArray *cells, OcCell cell);

static inline gboolean oc_cells_have(const GArray *cells, OcCell cell)
{
    return oc_cells_find(cells, cell) >= 0;
}

void oc_cells_add(GArray *cells, OcCell cell);
void oc_cells_add_all(GArray *cells, const GArray *more);

/* Removes the cells that are in the table and keeps the others in order. Returns whether any was
 * removed. */
gboolean oc_cells_remove(GArray *cells, const OcCellTable *gone);

/* Returns whether any of the cells is in the table. */
gboolean oc_cells_intersect(const GArray *cells, const OcCellTable *table);

/* Returns a table from each cell to its index in the list. */
OcCellTable *oc_cells_index(const GArray *cells);

/* Returns an unbroken chain of neighbouring cells along a straight line, both ends included. */
GArray *oc_cells_line(OcCell from, OcCell to);

/* Returns the cells within `radius` steps of the centre. */
GArray *oc_cells_disc(OcCell centre, guint radius);

/* Returns the cell that is nearest to the list's centre of mass. The list must not be empty. */
OcCell oc_cells_middle(const GArray *cells);

/* Splits the list into connected components. Returns an array of lists without repeated cells. */
GPtrArray *oc_cells_components(const GArray *cells);

/* Returns the cell of the list that is nearest to `to`. The list must not be empty. */
OcCell oc_cells_nearest(const GArray *cells, OcCell to);

/* Finds two cells that face each other across the gap between two non-empty lists, and returns the
 * steps between them. The search is a quick approximation, linear in the lengths of the lists. */
guint oc_cells_gap(const GArray *a, const GArray *b, OcCell *in_a, OcCell *in_b);
