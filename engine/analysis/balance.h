/* Judges a map by playing it: `easy` against `easy`, each seat starting in turn. A classic map is
 * played by four (fewer if it is too small), with its ports if it has any. */
#pragma once

#include <gio/gio.h>

#include "engine/rules/state.h"

/* How many games give a first opinion, and how many a settled one. */
#define OC_BALANCE_FIRST_GAMES 1000
#define OC_BALANCE_FULL_GAMES 10000

/* A duel that ends within this many turns, counting both players', is over too soon. For a classic
 * game it is as many rounds. */
#define OC_QUICK_TURNS 4

/* The heat of the most fought-over territory. */
#define OC_MAX_HEAT 1000

/* Plain data, copied by assignment. */
typedef struct {
    OcMode mode;
    guint n_players;
    gboolean ports; /* whether they were in play */
    guint games, unfinished;
    guint wins[OC_MAX_PLAYERS]; /* by seat; in the duel, by OcSide */
    guint first_player_wins;
    guint victories[OC_N_VICTORIES];
    guint quick_games;                           /* see OC_QUICK_TURNS */
    guint short_turns, median_turns, long_turns; /* four games in five lie between the outer two */
    guint16 heat[OC_MAX_TERRITORIES]; /* dice rolled against each territory, up to OC_MAX_HEAT */
} OcBalance;

/* A share of the games, from 0 to 1, give or take `margin` with 95% confidence. */
typedef struct {
    double value, margin;
} OcShare;

/* The share that one of the counts above is of all the games. */
OcShare oc_balance_share(const OcBalance *balance, guint count);

/* Plays `games` games. The same seed gives the same figures. It fails if the map has too few
 * territories for two players, or when cancelled. */
gboolean oc_balance_measure(const OcBoard *board, guint games, guint64 seed, OcBalance *balance,
                            GCancellable *cancellable, GError **error);

typedef void (*OcBalanceFunc)(const OcBalance *so_far, gpointer user_data);

/* The same on another thread. `progress`, which may be NULL, gets the figures so far, a few times
 * a second and in the caller's main context; it is never called once `cancellable` is cancelled. */
void oc_balance_measure_async(const OcBoard *board, guint games, guint64 seed,
                              GCancellable *cancellable, OcBalanceFunc progress,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_balance_measure_finish(GAsyncResult *result, OcBalance *balance, GError **error);

/* For every hex of the board, the heat of its territory. */
OcCellTable *oc_balance_heat_map(const OcBalance *balance, const OcBoard *board);
