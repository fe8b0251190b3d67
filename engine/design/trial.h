/* The games by which a map is judged, played a batch at a time. Private to this folder. */
#pragma once

#include "engine/ai/simulate.h"
#include "engine/design/balance.h"

typedef struct OcTrial OcTrial;

/* It fails if the board has too few territories for two players. */
OcTrial *oc_trial_new(const OcBoard *board, guint64 seed, GError **error);
void oc_trial_free(OcTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcTrial, oc_trial_free)

/* Plays on until `games` have been played in all, and gives the figures for all of them. They do
 * not depend on `n_threads`, which is as for oc_simulate(). It fails only when cancelled. */
gboolean oc_trial_play(OcTrial *trial, guint games, guint n_threads, OcBalance *balance,
                       GCancellable *cancellable, GError **error);
