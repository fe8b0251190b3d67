/* A recorded game is a classic game between computer players, kept as its orders so that training
 * can replay it. Its map, rules, dice and players all follow from one seed. */
#pragma once

#include "engine/ai/search/search.h"

/* This is an order in a quarter of the space. */
typedef struct {
    guint8 kind;
    guint8 exploring; /* It was given to see more kinds of position, and may be a bad one. */
    guint16 places[OC_SET_CARDS]; /* These are the order's territories or its cards. */
    guint32 count, stop;
} RecordedOrder;

typedef struct {
    guint64 seed;
    guint32 experts; /* This has a bit for each seat that the pupil played. */
    guint32 n_orders;
    RecordedOrder orders[];
} RecordedGame;

static inline gsize recorded_game_size(const RecordedGame *game)
{
    return sizeof *game + game->n_orders * sizeof *game->orders;
}

/* Plays a game on one of the boards. `hard` plays most seats and weaker players a few. If `pupil`
 * is not NULL, a player with those options takes some seats. Free the result with g_free(). */
RecordedGame *recorded_game_play(const GPtrArray *boards, guint64 seed,
                                 const OcSearchOptions *pupil);

/* Returns the game's rules, and sets `state` to its first position. */
OcRules *recorded_game_start(const RecordedGame *game, const GPtrArray *boards, OcState *state);

OcOrder recorded_order_unpack(const RecordedOrder *recorded);
