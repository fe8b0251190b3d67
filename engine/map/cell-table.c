/* The table uses open addressing with linear probing. Tracing and validating a map is mostly
 * looking up cells, which a GHashTable does several times more slowly. */
#include "engine/map/cell-table.h"

#define FIRST_BITS 5

/* A removed cell keeps its slot, with no number, until the table grows. */
typedef struct {
    OcCell cell;
    guint32 mark; /* FREE, REMOVED, or NUMBERED plus the number */
} Slot;

enum {
    FREE,
    REMOVED,
    NUMBERED
};

struct OcCellTable {
    Slot *slots;
    guint bits; /* There are 2^bits slots, and at most half of them are taken. */
    guint n_taken, n_cells;
};

OcCellTable *oc_cell_table_new(void)
{
    OcCellTable *table = g_new(OcCellTable, 1);

    *table = (OcCellTable){g_new0(Slot, 1U << FIRST_BITS), FIRST_BITS};
    return table;
}

void oc_cell_table_free(OcCellTable *table)
{
    g_free(table->slots);
    g_free(table);
}

/* Returns the cell's slot, or the free one that it would take. */
static inline Slot *find_slot(const OcCellTable *table, OcCell cell)
{
    const guint32 hash = (guint32)cell.q * 0xc13fa9a9U + (guint32)cell.r * 0x91e10da5U;
    guint i = hash >> (32 - table->bits);

    while (!oc_cell_equal(table->slots[i].cell, cell) && table->slots[i].mark != FREE)
        i = (i + 1) & ((1U << table->bits) - 1);
    return &table->slots[i];
}

static void grow(OcCellTable *table)
{
    g_autofree Slot *old = table->slots;
    const guint n_old = 1U << table->bits;

    table->bits += 2;
    table->slots = g_new0(Slot, 1U << table->bits);
    table->n_taken = table->n_cells;
    for (guint i = 0; i < n_old; i++)
        if (old[i].mark >= NUMBERED)
            *find_slot(table, old[i].cell) = old[i];
}

void oc_cell_table_set(OcCellTable *table, OcCell cell, guint value)
{
    Slot *slot = find_slot(table, cell);

    table->n_taken += slot->mark == FREE;
    table->n_cells += slot->mark < NUMBERED;
    *slot = (Slot){cell, NUMBERED + value};
    if (2 * table->n_taken > 1U << table->bits)
        grow(table);
}

void oc_cell_table_remove(OcCellTable *table, OcCell cell)
{
    Slot *slot = find_slot(table, cell);

    if (slot->mark >= NUMBERED) {
        slot->mark = REMOVED;
        table->n_cells--;
    }
}

guint oc_cell_table_size(const OcCellTable *table)
{
    return table->n_cells;
}

int oc_cell_table_get(const OcCellTable *table, OcCell cell)
{
    const guint32 mark = find_slot(table, cell)->mark;

    return mark >= NUMBERED ? (int)(mark - NUMBERED) : -1;
}

guint oc_cell_table_count_around(const OcCellTable *table, OcCell cell)
{
    guint count = 0;

    for (guint d = 0; d < OC_DIRECTIONS; d++)
        count += oc_cell_table_has(table, oc_cell_neighbour(cell, d));
    return count;
}

GArray *oc_cell_table_cells(const OcCellTable *table)
{
    GArray *cells = g_array_sized_new(FALSE, FALSE, sizeof(OcCell), table->n_cells);

    for (guint i = 0; i < 1U << table->bits; i++)
        if (table->slots[i].mark >= NUMBERED)
            g_array_append_val(cells, table->slots[i].cell);
    g_array_sort(cells, oc_cell_compare);
    return cells;
}

void oc_cell_table_flood(const OcCellTable *land, OcCellTable *reached)
{
    g_autoptr(GArray) queue = oc_cell_table_cells(reached);

    for (guint i = 0; i < queue->len; i++) {
        const OcCell cell = g_array_index(queue, OcCell, i);
        const guint distance = (guint)oc_cell_table_get(reached, cell) + 1;
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell next = oc_cell_neighbour(cell, d);
            if (oc_cell_table_has(land, next) && !oc_cell_table_has(reached, next)) {
                oc_cell_table_set(reached, next, distance);
                g_array_append_val(queue, next);
            }
        }
    }
}
