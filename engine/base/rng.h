/* A small seeded random number generator (SplitMix64), for the dice and everything else that is
 * left to chance. Saved games are replayed with it, so neither it nor the order in which the rules
 * draw from it may ever change. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} OcRng;

static inline guint64 oc_rng_next(OcRng *rng)
{
    guint64 z = rng->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

/* Returns a random number generator for a seed. Different values of `stream` give unrelated
 * sequences from the same seed. */
static inline OcRng oc_rng_new(guint64 seed, guint64 stream)
{
    OcRng rng = {seed};
    rng.state = oc_rng_next(&rng) ^ stream;
    rng.state = oc_rng_next(&rng);
    return rng;
}

/* Returns a number from 0 to bound - 1, each equally likely, by Lemire's method. */
static inline guint32 oc_rng_below(OcRng *rng, guint32 bound)
{
    guint64 product = (oc_rng_next(rng) >> 32) * bound;
    if (G_UNLIKELY((guint32)product < bound)) {
        const guint32 uneven = (0U - bound) % bound;
        while ((guint32)product < uneven)
            product = (oc_rng_next(rng) >> 32) * bound;
    }
    return (guint32)(product >> 32);
}

/* Returns a number from 0 up to, but not including, 1. */
static inline double oc_rng_unit(OcRng *rng)
{
    return (double)(oc_rng_next(rng) >> 11) * 0x1.0p-53;
}

static inline void oc_rng_shuffle(OcRng *rng, guint16 *items, guint n_items)
{
    for (guint i = n_items; i > 1; i--) {
        const guint j = oc_rng_below(rng, i);
        const guint16 item = items[i - 1];
        items[i - 1] = items[j];
        items[j] = item;
    }
}
