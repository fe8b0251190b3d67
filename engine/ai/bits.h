/* The quickest loop over a set, for the players' innermost work. */
#pragma once

#include <glib.h>

/* Declares `t` and runs it through the bits of word `w` of a set. */
#define OC_WORD_FOREACH(t, w, word)                                                                \
    for (guint64 t##_left = (word), t = 0;                                                         \
         t##_left && (t = (w)*64 + (guint)__builtin_ctzll(t##_left), TRUE);                        \
         t##_left &= t##_left - 1)
