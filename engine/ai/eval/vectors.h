/* These are vectors of floats, as wide as the instructions for which the including file is
 * compiled. The networks keep one unit in each lane, so the width changes no result. */
#pragma once

#include <string.h>

#include "engine/ai/eval/network.h"

#if defined(__AVX512F__)
#define WIDTH 16
#elif defined(__AVX2__)
#define WIDTH 8
#else
#define WIDTH 4
#endif

/* A layer's units are computed this many vectors at a time, so that an input that was read from
 * memory once serves them all. */
#define VECTORS (WIDTH == OC_NETWORK_BLOCK ? 1U : 2U)

/* Sums stay in registers only if the loops over them are unrolled. */
#define UNROLLED _Pragma("GCC unroll 4")

typedef float Floats __attribute__((vector_size(WIDTH * sizeof(float))));
typedef gint32 Bits __attribute__((vector_size(WIDTH * sizeof(gint32))));
typedef gint16 Shorts __attribute__((vector_size(WIDTH * sizeof(gint16))));

static inline Floats load(const float *values)
{
    Floats floats;

    memcpy(&floats, values, sizeof floats);
    return floats;
}

static inline void store(float *values, Floats floats)
{
    memcpy(values, &floats, sizeof floats);
}

static inline Floats rectify(Floats x)
{
    return (Floats)((Bits)x & ~((Bits)x >> 31));
}

static inline Floats squash(Floats x, Floats scale)
{
    return (x + x) / ((Floats)((Bits)x & G_MAXINT32) + scale);
}

/* Squashes runs of OC_NETWORK_BLOCK whole numbers. Every run has the same scales. */
static inline void squash_runs(const gint16 *inputs, const float *scales, guint n_runs,
                               float *outputs)
{
    for (guint start = 0; start < n_runs * OC_NETWORK_BLOCK; start += OC_NETWORK_BLOCK) {
        for (guint i = 0; i < OC_NETWORK_BLOCK; i += WIDTH) {
            Shorts raw;

            memcpy(&raw, &inputs[start + i], sizeof raw);
            store(&outputs[start + i],
                  squash(__builtin_convertvector(__builtin_convertvector(raw, Bits), Floats),
                         load(&scales[i])));
        }
    }
}
