/* The solver's transposition table: a hash table of chances that grows up to a fixed size. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 key;   /* The key of an empty slot is 0. */
    double chance; /* The chance is exact if `exact` is set, and otherwise an upper bound. */
    gboolean exact;
} OcSolverEntry;

typedef struct {
    OcSolverEntry *slots;
    gsize n_slots, n_used;
    gboolean full; /* An entry could not be stored. */
} OcSolverTable;

/* Adds a number to a key that is being built. */
static inline guint64 oc_solver_mix(guint64 key, guint64 number)
{
    key = (key ^ number) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

/* Frees the entries. A zeroed or cleared table is empty and ready for use. */
void oc_solver_table_clear(OcSolverTable *table);

/* Returns the entry for a key, or NULL. The pointer holds until the next store. */
const OcSolverEntry *oc_solver_table_find(const OcSolverTable *table, guint64 key);

void oc_solver_table_store(OcSolverTable *table, guint64 key, double chance, gboolean exact);
