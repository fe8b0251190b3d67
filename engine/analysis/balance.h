/* These functions measure how fair a map is. Several levels and playing styles play it many times,
 * with each seat starting in turn. balance-limits.h judges the results, and balance-report.h puts
 * them into words. */
#pragma once

#include "engine/analysis/balance-limits.h"

/* Every check uses this seed unless it is given another, so all parts of the program agree. */
#define OC_BALANCE_SEED 1

#define OC_BALANCE_EASY_GAMES 10000

/* This many duels give a share within 5 percentage points, with 95% confidence. */
#define OC_BALANCE_STRONG_GAMES 400

typedef struct {
    guint64 seed;
    guint easy_games; /* 0 stands for OC_BALANCE_EASY_GAMES. */
    /* `hard` plays this many games, and up to twice as many if a figure lies close to a
     * limit. 0 stands for oc_balance_strong_games(). */
    guint strong_games;
    /* The check ends as soon as the map has clearly failed. Its `progress` then stays below 1. */
    gboolean stop_at_failure;
} OcBalanceOptions;

/* Returns the number of strong games that a check plays by default. It is lower for the classic
 * game and for the largest boards, whose games are slow. */
guint oc_balance_strong_games(const OcBoard *board);

/* Returns the number of players for whom a board is judged by default: four on a classic map,
 * unless it is too small for them. */
guint oc_balance_default_players(const OcBoard *board);

/* Returns the map with "ports" among its own rules, unless it has no ports or has that rule
 * already. A map is judged with its ports, so take the set-up of a check from this copy. */
OcMap *oc_balance_map_with_ports(const OcMap *map);

/* This receives the figures so far. */
typedef void (*OcBalanceFunc)(const OcBalance *so_far, gpointer user_data);

/* Plays every line-up of the game, on every core. The figures depend on the rules and the options
 * alone. `progress` may be NULL. It fails only when cancelled. */
gboolean oc_balance_measure(const OcRules *rules, const OcBalanceOptions *options,
                            OcBalance *balance, GCancellable *cancellable, OcBalanceFunc progress,
                            gpointer user_data, GError **error);

/* Does the same in the background. `progress` is called in the caller's main context, and never
 * once `cancellable` has been cancelled. */
void oc_balance_measure_async(const OcRules *rules, const OcBalanceOptions *options,
                              GCancellable *cancellable, OcBalanceFunc progress,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean oc_balance_measure_finish(GAsyncResult *result, OcBalance *balance, GError **error);

/* Returns a table that gives every hex of the board the heat of its territory. */
OcCellTable *oc_balance_heat_map(const OcBalance *balance, const OcBoard *board);
