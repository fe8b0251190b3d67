/* Rebalancing, which the window calls Make It Fair, searches by play for the smallest change to a
 * duel map's tokens, ships and tile colours that makes the map pass the check by play. The same
 * rules and options give the same map on every machine. map-changes.h describes the result. */
#pragma once

#include "engine/analysis/balance.h"
#include "engine/analysis/task-progress.h"

typedef struct {
    guint64 seed;
    gboolean only_tokens; /* Ships and tiles stay as they are. */
    /* A check plays this many games of `hard`, and the whole search up to about seven times as
     * many. 0 stands for oc_balance_strong_games(). */
    guint strong_games;
} OcRebalanceOptions;

/* Returns the fairest map that it finds, which is an unchanged copy if the map passes already or
 * nothing better turns up. `balance` receives that map's figures, for oc_balance_passes().
 * `progress` may be NULL. It fails for a classic map, for a map with a start position, and when
 * cancelled. */
OcMap *oc_rebalance(const OcRules *rules, const OcRebalanceOptions *options, OcBalance *balance,
                    GCancellable *cancellable, OcFractionFunc progress, gpointer user_data,
                    GError **error);

/* Does the same in the background. `progress` is called in the caller's main context. */
void oc_rebalance_async(const OcRules *rules, const OcRebalanceOptions *options,
                        GCancellable *cancellable, OcFractionFunc progress,
                        GAsyncReadyCallback callback, gpointer user_data);
OcMap *oc_rebalance_finish(GAsyncResult *result, OcBalance *balance, GError **error);
