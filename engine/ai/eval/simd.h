/* A vector of eight 16-bit numbers that are worked on at once. The influence map keeps one lane for
 * each player, and uses the others for distances. The results are the same on every processor. */
#pragma once

#include <glib.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define OC_LANES 8

typedef gint16 OcLanes __attribute__((vector_size(OC_LANES * sizeof(gint16))));

/* Returns a vector with the same value in every lane. */
static inline OcLanes oc_lanes_all(int value)
{
    return (OcLanes){0} + (gint16)value;
}

/* Returns a mask that has all ones in the lane of that number, if there is such a lane. */
static inline OcLanes oc_lanes_only(int lane)
{
    return (OcLanes){0, 1, 2, 3, 4, 5, 6, 7} == oc_lanes_all(lane);
}

/* Returns `then` in the lanes where the mask is set, and `otherwise` in the rest. */
static inline OcLanes oc_lanes_choose(OcLanes mask, OcLanes then, OcLanes otherwise)
{
    return (then & mask) | (otherwise & ~mask);
}

static inline OcLanes oc_lanes_max(OcLanes a, OcLanes b)
{
#ifdef __SSE2__
    return (OcLanes)_mm_max_epi16((__m128i)a, (__m128i)b);
#else
    return oc_lanes_choose(a > b, a, b);
#endif
}

static inline OcLanes oc_lanes_min(OcLanes a, OcLanes b)
{
#ifdef __SSE2__
    return (OcLanes)_mm_min_epi16((__m128i)a, (__m128i)b);
#else
    return oc_lanes_choose(a < b, a, b);
#endif
}

/* Returns the largest of the eight numbers. */
static inline int oc_lanes_top(OcLanes a)
{
    a = oc_lanes_max(a, __builtin_shufflevector(a, a, 4, 5, 6, 7, 0, 1, 2, 3));
    a = oc_lanes_max(a, __builtin_shufflevector(a, a, 2, 3, 0, 1, 6, 7, 4, 5));
    return MAX(a[0], a[1]);
}
