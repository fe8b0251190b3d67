/* A set of territories, one bit each. Loops take the number of words in use, so that their cost
 * follows the map and not the limit. */
#pragma once

#include <glib.h>

#define OC_MAX_TERRITORIES 504
#define OC_SET_WORDS 8
#define OC_NO_TERRITORY G_MAXUINT16

/* An index into a board's territories. */
typedef guint16 OcTerritory;

typedef struct {
    guint64 words[OC_SET_WORDS];
} OcSet;

static inline gboolean oc_set_has(const OcSet *set, guint t)
{
    return (set->words[t / 64] >> (t % 64) & 1) != 0;
}

static inline void oc_set_add(OcSet *set, guint t)
{
    set->words[t / 64] |= (guint64)1 << (t % 64);
}

static inline void oc_set_remove(OcSet *set, guint t)
{
    set->words[t / 64] &= ~((guint64)1 << (t % 64));
}

/* Whether every member of `part` is in `set`. */
static inline gboolean oc_set_covers(const OcSet *set, const OcSet *part, guint n_words)
{
    for (guint w = 0; w < n_words; w++)
        if (part->words[w] & ~set->words[w])
            return FALSE;
    return TRUE;
}

/* How many members the two have in common. */
static inline guint oc_set_count_common(const OcSet *a, const OcSet *b, guint n_words)
{
    guint count = 0;
    for (guint w = 0; w < n_words; w++)
        count += (guint)__builtin_popcountll(a->words[w] & b->words[w]);
    return count;
}

static inline guint oc_set_count(const OcSet *set, guint n_words)
{
    return oc_set_count_common(set, set, n_words);
}

/* The least member that is `from` or above, or OC_NO_TERRITORY. */
static inline OcTerritory oc_set_next(const OcSet *set, guint n_words, guint from)
{
    guint64 mask = ~(guint64)0 << (from % 64);
    for (guint w = from / 64; w < n_words; w++) {
        if (set->words[w] & mask)
            return (OcTerritory)(w * 64 + (guint)__builtin_ctzll(set->words[w] & mask));
        mask = ~(guint64)0;
    }
    return OC_NO_TERRITORY;
}

/* Declares `t` and runs it through the members, in ascending order. */
#define OC_SET_FOREACH(t, set, n_words)                                                            \
    for (OcTerritory t = oc_set_next(set, n_words, 0); t != OC_NO_TERRITORY;                       \
         t = oc_set_next(set, n_words, t + 1U))
