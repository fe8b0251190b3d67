/* A set of territories, with one bit for each. Functions take `n_words`, the number of words that
 * the board uses, so that a small map costs less than the largest. */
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

/* Returns whether every member of `part` is in `set`. */
static inline gboolean oc_set_covers(const OcSet *set, const OcSet *part, guint n_words)
{
    for (guint w = 0; w < n_words; w++)
        if (part->words[w] & ~set->words[w])
            return FALSE;
    return TRUE;
}

/* Counts the set bits of a word. __builtin_popcountll() is slower, because it is a library call
 * unless the build requires a newer processor. */
static inline guint oc_word_count(guint64 word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (guint)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* Returns how many members the two sets have in common. */
static inline guint oc_set_count_common(const OcSet *a, const OcSet *b, guint n_words)
{
    guint count = 0;
    for (guint w = 0; w < n_words; w++)
        count += oc_word_count(a->words[w] & b->words[w]);
    return count;
}

static inline guint oc_set_count(const OcSet *set, guint n_words)
{
    return oc_set_count_common(set, set, n_words);
}

/* Returns the lowest member that is `from` or above, or OC_NO_TERRITORY. */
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

/* Returns the member that has `n` others below it, which must exist. */
static inline OcTerritory oc_set_nth(const OcSet *set, guint n)
{
    guint w = 0;

    for (; n >= oc_word_count(set->words[w]); w++)
        n -= oc_word_count(set->words[w]);

    guint64 word = set->words[w];
    for (; n > 0; n--)
        word &= word - 1;
    return (OcTerritory)(w * 64 + (guint)__builtin_ctzll(word));
}

/* Declares `t` and runs it through the members, in ascending order. */
#define OC_SET_FOREACH(t, set, n_words)                                                            \
    for (OcTerritory t = oc_set_next(set, n_words, 0); t != OC_NO_TERRITORY;                       \
         t = oc_set_next(set, n_words, t + 1U))

/* Does the same, more quickly, for the bits of one word, which has the index `w` in its set. */
#define OC_WORD_FOREACH(t, w, word)                                                                \
    for (guint64 t##_left = (word), t = 0;                                                         \
         t##_left && (t = (w)*64 + (guint)__builtin_ctzll(t##_left), TRUE);                        \
         t##_left &= t##_left - 1)
