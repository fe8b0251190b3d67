/* A SIMD vector holds eight 16-bit lanes that are worked on at once. The influence map keeps one
 * lane for each player, and uses the others for distances. The results are the same on every
 * processor. */
#pragma once

#include <glib.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define OC_SIMD_LANES 8

typedef gint16 OcSimd __attribute__((vector_size(OC_SIMD_LANES * sizeof(gint16))));

/* Returns a vector with the same value in every lane. */
static inline OcSimd oc_simd_all(int value)
{
    return (OcSimd){0} + (gint16)value;
}

/* Returns a mask that has all ones in the lane of that number, if there is such a lane. */
static inline OcSimd oc_simd_only(int lane)
{
    return (OcSimd){0, 1, 2, 3, 4, 5, 6, 7} == oc_simd_all(lane);
}

/* Returns `then` in the lanes where the mask is set, and `otherwise` in the rest. */
static inline OcSimd oc_simd_choose(OcSimd mask, OcSimd then, OcSimd otherwise)
{
    return (then & mask) | (otherwise & ~mask);
}

static inline OcSimd oc_simd_max(OcSimd a, OcSimd b)
{
#ifdef __SSE2__
    return (OcSimd)_mm_max_epi16((__m128i)a, (__m128i)b);
#else
    return oc_simd_choose(a > b, a, b);
#endif
}

static inline OcSimd oc_simd_min(OcSimd a, OcSimd b)
{
#ifdef __SSE2__
    return (OcSimd)_mm_min_epi16((__m128i)a, (__m128i)b);
#else
    return oc_simd_choose(a < b, a, b);
#endif
}

/* Returns the largest of the eight numbers. */
static inline int oc_simd_top(OcSimd a)
{
    a = oc_simd_max(a, __builtin_shufflevector(a, a, 4, 5, 6, 7, 0, 1, 2, 3));
    a = oc_simd_max(a, __builtin_shufflevector(a, a, 2, 3, 0, 1, 6, 7, 4, 5));
    return MAX(a[0], a[1]);
}
