/* A hash table from cells of the grid to numbers of 0 and above. It serves as a set of cells too.
 */
#pragma once

#include "engine/map/hex.h"

typedef struct OcCellTable OcCellTable;

OcCellTable *oc_cell_table_new(void);
void oc_cell_table_free(OcCellTable *table);
void oc_cell_table_set(OcCellTable *table, OcCell cell, guint value);
void oc_cell_table_remove(OcCellTable *table, OcCell cell);
guint oc_cell_table_size(const OcCellTable *table);

/* Returns the cell's number, or -1 if the table lacks the cell. */
int oc_cell_table_get(const OcCellTable *table, OcCell cell);

static inline gboolean oc_cell_table_has(const OcCellTable *table, OcCell cell)
{
    return oc_cell_table_get(table, cell) >= 0;
}

/* Returns how many of the six cells round `cell` are in the table. */
guint oc_cell_table_count_around(const OcCellTable *table, OcCell cell);

/* Returns the cells of the table as a new, sorted array of OcCell. */
GArray *oc_cell_table_cells(const OcCellTable *table);

/* Searches `land` breadth first from the cells in `reached`, which must hold 0. It adds each cell
 * that it finds to `reached`, with its distance in steps. */
void oc_cell_table_flood(const OcCellTable *land, OcCellTable *reached);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcCellTable, oc_cell_table_free)
