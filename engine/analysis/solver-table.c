#include "engine/analysis/solver-table-private.h"

#define FIRST_SLOTS 1024
/* This many slots take 48 MB, and half as much again while the table grows. */
#define MAX_SLOTS (1U << 21)

void oc_solver_table_clear(OcSolverTable *table)
{
    g_free(table->slots);
    *table = (OcSolverTable){0};
}

/* Returns the slot that holds a key, or else the empty one where it belongs. */
static OcSolverEntry *find_slot(const OcSolverTable *table, guint64 key)
{
    gsize index = (gsize)(key >> 20) & (table->n_slots - 1);

    while (table->slots[index].key != 0 && table->slots[index].key != key)
        index = (index + 1) & (table->n_slots - 1);
    return &table->slots[index];
}

const OcSolverEntry *oc_solver_table_find(const OcSolverTable *table, guint64 key)
{
    const OcSolverEntry *slot = table->slots ? find_slot(table, key | 1) : NULL;

    return slot && slot->key != 0 ? slot : NULL;
}

static void grow(OcSolverTable *table)
{
    g_autofree OcSolverEntry *old = table->slots;
    const gsize n_old = table->n_slots;

    table->n_slots = MAX(2 * n_old, FIRST_SLOTS);
    table->slots = g_new0(OcSolverEntry, table->n_slots);
    for (gsize i = 0; i < n_old; i++)
        if (old[i].key != 0)
            *find_slot(table, old[i].key) = old[i];
}

void oc_solver_table_store(OcSolverTable *table, guint64 key, double chance, gboolean exact)
{
    if (4 * table->n_used >= 3 * table->n_slots) {
        table->full = table->n_slots == MAX_SLOTS;
        if (table->full)
            return;
        grow(table);
    }

    OcSolverEntry *slot = find_slot(table, key | 1);
    table->n_used += slot->key == 0;
    *slot = (OcSolverEntry){key | 1, chance, exact};
}
