/* A fair search shares a budget of games between `hard` players among candidate maps, until one of
 * them passes the check by play. The map generator and Make It Fair differ only in the candidates
 * that they add. The budget counts games rather than time, so the seed alone decides the outcome.
 */
#pragma once

#include "engine/analysis/task-progress.h"
#include "engine/mapgen/candidate-private.h"

typedef struct {
    /* The caller fills these in, and then calls oc_fair_search_begin(). */
    OcSetup setup;
    guint64 seed;
    guint strong_games; /* A full check plays this many games of `hard`. */
    guint budget;       /* The search gives up after the work of this many games of `hard`. */
    GCancellable *cancellable;
    OcFractionFunc progress; /* It may be NULL. */
    gpointer user_data;

    GPtrArray *candidates;
    double spent; /* This is in the unit of the budget. */
    OcMapCandidate *winner;
} OcFairSearch;

void oc_fair_search_begin(OcFairSearch *self);
void oc_fair_search_clear(OcFairSearch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcFairSearch, oc_fair_search_clear)

/* Adds a map and screens it with the fast line-ups. Returns its candidate, which the search owns,
 * or NULL if the map has faults. */
OcMapCandidate *oc_fair_search_add(OcFairSearch *self, const OcMap *map);

/* Returns the candidate that most deserves further games, or NULL if none can have any. A smaller
 * change is preferred. */
OcMapCandidate *oc_fair_search_most_promising(const OcFairSearch *self);

/* Returns the least unfair candidate that `hard` has played, or NULL if there is none. */
OcMapCandidate *oc_fair_search_fairest(const OcFairSearch *self, gboolean only_unexpanded);

/* Gives a candidate its next test: a longer screening, a batch of rollouts, or the full check. */
void oc_fair_search_test(OcFairSearch *self, OcMapCandidate *candidate);

/* Checks a candidate at once, which wins if it passes. Otherwise it gets enough rollouts to be the
 * parent of others. */
void oc_fair_search_try_first(OcFairSearch *self, OcMapCandidate *candidate);

/* Returns whether a candidate has won, the budget is spent, or the search is cancelled. */
gboolean oc_fair_search_is_over(const OcFairSearch *self);

/* Returns a copy of the winner, or else of the best candidate, with the figures of its full check.
 * The search must have a candidate. It fails only when cancelled. */
OcMap *oc_fair_search_finish(OcFairSearch *self, OcBalance *balance, GError **error);
