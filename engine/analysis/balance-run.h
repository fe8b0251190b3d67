/* The games by which a map is judged, played a batch at a time. Private to this folder. */
#pragma once

#include "engine/analysis/balance.h"
#include "engine/analysis/simulate.h"

typedef struct OcBalanceRun OcBalanceRun;

/* It fails if the board has too few territories for two players. */
OcBalanceRun *oc_balance_run_new(const OcBoard *board, guint64 seed, GError **error);
void oc_balance_run_free(OcBalanceRun *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcBalanceRun, oc_balance_run_free)

/* Plays on until `games` have been played in all, and gives the figures for all of them. They do
 * not depend on `n_threads`, which is as for oc_simulate(). It fails only when cancelled. */
gboolean oc_balance_run_play(OcBalanceRun *trial, guint games, guint n_threads, OcBalance *balance,
                             GCancellable *cancellable, GError **error);
