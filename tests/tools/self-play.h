/* Self-play turns games between computer players into samples for training. Each game has a map,
 * rules and opponents drawn at random. Its positions get the TD(λ) return as their target. */
#pragma once

#include "engine/ai/search/search.h"
#include "tests/tools/learner.h"

typedef struct {
    OcRng rng;
    GPtrArray *boards;
    /* `player` plays most seats with these limits. With NULL, `easy` plays them. */
    const OcSearchLimits *limits;
    const OcNetwork *player;
    const OcNetwork *teacher; /* The targets build on this network's estimates. */
    guint random_orders;      /* One order in this many is random, to see more kinds of position. */
    float lambda;
    guint64 n_games, n_turns, n_unfinished; /* These count what has been played. */
} SelfPlay;

/* Plays one game, and adds its samples to the array, which then owns them. */
void self_play_game(SelfPlay *play, GPtrArray *samples);
