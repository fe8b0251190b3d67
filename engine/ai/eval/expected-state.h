/* An expected state is a position that a search foresees. Its armies are the mean outcomes of
 * battles, so they need not be whole. The rules see them rounded. */
#pragma once

#include "engine/rules/rules.h"

/* Fractions of an army are fixed-point numbers, counted in "parts". One army is this many. */
#define OC_PARTS 16

typedef struct {
    gint8 parts[OC_MAX_TERRITORIES]; /* These are added to each territory's whole armies. */
    OcState state;
} OcExpectedState;

static inline void oc_expected_state_init(OcExpectedState *expected, const OcState *state)
{
    memset(expected->parts, 0, state->n_territories);
    oc_state_copy(&expected->state, state);
}

static inline void oc_expected_state_copy(OcExpectedState *to, const OcExpectedState *from)
{
    memcpy(to->parts, from->parts, from->state.n_territories);
    oc_state_copy(&to->state, &from->state);
}

/* Returns the armies on a territory, in parts. */
static inline int oc_expected_parts(const OcExpectedState *expected, guint t)
{
    return (int)expected->state.territories[t].armies * OC_PARTS + expected->parts[t];
}

/* Returns the armies on a territory, with their fraction. */
static inline float oc_expected_armies(const OcExpectedState *expected, guint t)
{
    return (float)oc_expected_parts(expected, t) / OC_PARTS;
}

static inline void oc_expected_set_armies(OcExpectedState *expected, guint t, float armies)
{
    const int parts = (int)(MIN(armies, OC_MAX_ARMIES) * OC_PARTS + 0.5F);
    const int whole = (parts + OC_PARTS / 2) / OC_PARTS;

    expected->state.territories[t].armies = (guint32)whole;
    expected->parts[t] = (gint8)(parts - whole * OC_PARTS);
}
