/* A candidate is a duel map in a search for a fair one, with what is known so far of how `hard`
 * plays it. Whole games of `hard` are too slow for a search. So the knowledge starts as a guess
 * from the fast line-ups and from a similar map, rollouts refine it, and only the best candidates
 * get the full check.
 *
 * A rollout is the first four turns of a game of `hard`. Its result is the estimated chance to win
 * after them, minus the luck of its rolls. It costs about as much as a whole game and has about a
 * twentieth of the variance, but it shares the error of the estimate.
 *
 * The arithmetic uses no floating-point function but sqrt(), whose result is the same everywhere,
 * so a search takes the same course on every machine. */
#pragma once

#include "engine/analysis/balance.h"

typedef enum {
    OC_FIGURE_COLOUR,  /* This is the share of the games that colour a wins. */
    OC_FIGURE_STARTER, /* This is the share that whoever starts wins. */
    OC_FIGURE_QUICK,   /* This is the share that is over too soon. */
    OC_N_FIGURES,
} OcBalanceFigure;

/* A belief about a share is a normal distribution. */
typedef struct {
    double mean, variance;
} OcBelief;

typedef struct OcMapCandidate OcMapCandidate;

struct OcMapCandidate {
    OcRules *rules;
    guint64 seed;
    gboolean symmetric;
    const OcMapCandidate *parent; /* The candidate is a small change to this one, or it is NULL. */
    double change_size; /* Moving one token by a step is about 1, and the original map has 0. */
    double doubt;       /* The figures may differ from the parent's by this standard deviation. */

    OcResults easy;
    double fast_quick; /* This is the largest share of quick games among the fast line-ups. */

    guint rollouts;
    double rollout_sums[OC_N_FIGURES]; /* These are in games. */

    OcBalance *balance; /* It is NULL until the check has been played. */
    gboolean expanded;  /* The changes to this candidate have been added to the search. */
};

/* Returns NULL if the map has faults or does not suit the set-up. */
OcMapCandidate *oc_map_candidate_new(const OcMap *map, const OcSetup *setup, guint64 seed);
void oc_map_candidate_free(OcMapCandidate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMapCandidate, oc_map_candidate_free)

/* Each of these three plays some games. Once `cancellable` is cancelled, they do nothing. */

/* Plays a number of games with each of the fast line-ups, `easy` and `rush`. */
void oc_map_candidate_screen(OcMapCandidate *self, guint games, GCancellable *cancellable);

/* Plays a number of further rollouts. The number is even, so that each colour starts as often. */
void oc_map_candidate_roll_out(OcMapCandidate *self, guint rollouts, GCancellable *cancellable);

/* Plays the check, as `oceano-cli balance` does. `progress` receives its figures so far. */
void oc_map_candidate_check(OcMapCandidate *self, const OcBalanceOptions *options,
                            GCancellable *cancellable, OcBalanceFunc progress, gpointer user_data);

/* Returns a score from 0 to 1 for the hope that the candidate lies well within every limit. */
double oc_map_candidate_promise(const OcMapCandidate *self);

/* Returns how far from the ideal the figures are expected to be: 1 for each that is on its limit.
 */
double oc_map_candidate_unfairness(const OcMapCandidate *self);

/* Returns whether some line-up is known or expected to end too many games within four turns. */
gboolean oc_map_candidate_is_too_quick(const OcMapCandidate *self);

/* Returns whether the games of the fast line-ups keep to their limits. */
gboolean oc_map_candidate_passes_screening(const OcMapCandidate *self);

/* Returns whether all the games so far put every figure inside its limit with room to spare, so
 * that other games are likely to agree. */
gboolean oc_map_candidate_is_safely_fair(const OcMapCandidate *self);
