/* A table from cells to numbers of 0 and above. */
#pragma once

#include "engine/map/hex.h"

typedef struct OcCellTable OcCellTable;

OcCellTable *oc_cell_table_new(void);
void oc_cell_table_free(OcCellTable *table);
void oc_cell_table_set(OcCellTable *table, OcCell cell, guint value);
void oc_cell_table_remove(OcCellTable *table, OcCell cell);
guint oc_cell_table_size(const OcCellTable *table);

/* The cell's number, or -1 if it has none. */
int oc_cell_table_get(const OcCellTable *table, OcCell cell);

static inline gboolean oc_cell_table_has(const OcCellTable *table, OcCell cell)
{
    return oc_cell_table_get(table, cell) >= 0;
}

/* How many of the six cells round `cell` are in the table. */
guint oc_cell_table_count_around(const OcCellTable *table, OcCell cell);

/* The cells of the table, sorted: a new array of OcCell. */
GArray *oc_cell_table_cells(const OcCellTable *table);

/* Walks over the cells of `land` from the cells already in `reached`, which hold 0, and gives each
 * cell that it gets to its number of steps. */
void oc_cell_table_flood(const OcCellTable *land, OcCellTable *reached);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcCellTable, oc_cell_table_free)
