/* A position as a plan foresees it: armies are expected values, and so need not be whole. */
#pragma once

#include "engine/rules/rules.h"

/* The parts into which an army is divided. */
#define OC_PARTS 16

typedef struct {
    gint8 parts[OC_MAX_TERRITORIES]; /* to add to each territory's armies */
    OcState state;
} OcSketch;

static inline void oc_sketch_init(OcSketch *sketch, const OcState *state)
{
    memset(sketch->parts, 0, state->n_territories);
    oc_state_copy(&sketch->state, state);
}

static inline void oc_sketch_copy(OcSketch *to, const OcSketch *from)
{
    memcpy(to->parts, from->parts, from->state.n_territories);
    oc_state_copy(&to->state, &from->state);
}

static inline int oc_sketch_parts(const OcSketch *sketch, guint t)
{
    return (int)sketch->state.territories[t].armies * OC_PARTS + sketch->parts[t];
}

static inline float oc_sketch_armies(const OcSketch *sketch, guint t)
{
    return (float)oc_sketch_parts(sketch, t) / OC_PARTS;
}

static inline void oc_sketch_set_armies(OcSketch *sketch, guint t, float armies)
{
    const int parts = (int)(MIN(armies, OC_MAX_ARMIES) * OC_PARTS + 0.5F);
    const int whole = (parts + OC_PARTS / 2) / OC_PARTS;

    sketch->state.territories[t].armies = (guint32)whole;
    sketch->parts[t] = (gint8)(parts - whole * OC_PARTS);
}
