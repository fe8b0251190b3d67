#include "engine/mapgen/fair-search.h"

/* Each fast line-up plays this many games of a new candidate, and the second number before `hard`
 * plays it. */
#define FIRST_SCREENING 64
#define SECOND_SCREENING 512

/* The second screening takes about as long as this many games of `hard`. */
#define SCREENING_COST 1

/* These are parts of the games of a full check: one batch, the least that a candidate plays before
 * its full check, and the most that it plays without earning one. */
#define BATCH_PART 0.06
#define LEAST_PART 0.6
#define MOST_PART 1.2

/* Each unit of change_size divides a candidate's promise by a further part of this size. */
#define CHANGE_PENALTY 0.5

void oc_fair_search_begin(OcFairSearch *self)
{
    self->candidates = g_ptr_array_new_with_free_func((GDestroyNotify)oc_map_candidate_free);
}

void oc_fair_search_clear(OcFairSearch *self)
{
    g_clear_pointer(&self->candidates, g_ptr_array_unref);
}

OcMapCandidate *oc_fair_search_add(OcFairSearch *self, const OcMap *map)
{
    /* The seed is scrambled, so that the search never plays the games of the full check. */
    OcMapCandidate *candidate = oc_map_candidate_new(
        map, &self->setup, oc_rng_new(self->seed, self->candidates->len).state);

    if (candidate != NULL) {
        oc_map_candidate_screen(candidate, FIRST_SCREENING, self->cancellable);
        g_ptr_array_add(self->candidates, candidate);
    }
    return candidate;
}

OcMapCandidate *oc_fair_search_most_promising(const OcFairSearch *self)
{
    OcMapCandidate *best = NULL;
    double most = -1;

    for (guint i = 0; i < self->candidates->len; i++) {
        OcMapCandidate *candidate = self->candidates->pdata[i];
        const double promise =
            oc_map_candidate_promise(candidate) / (1 + CHANGE_PENALTY * candidate->change_size);

        if (candidate->balance == NULL && candidate->games < MOST_PART * self->strong_games &&
            promise > most) {
            best = candidate;
            most = promise;
        }
    }
    return best;
}

OcMapCandidate *oc_fair_search_fairest(const OcFairSearch *self, gboolean only_unexpanded)
{
    OcMapCandidate *best = NULL;

    for (guint i = 0; i < self->candidates->len; i++) {
        OcMapCandidate *candidate = self->candidates->pdata[i];

        if (candidate->games > 0 && !(only_unexpanded && candidate->expanded) &&
            (best == NULL ||
             oc_map_candidate_unfairness(candidate) < oc_map_candidate_unfairness(best)))
            best = candidate;
    }
    return best;
}

static void spend(OcFairSearch *self, guint games)
{
    self->spent += games;
    if (self->progress != NULL)
        self->progress(MIN((double)self->spent / (self->budget + self->strong_games), 1),
                       self->user_data);
}

void oc_fair_search_check(OcFairSearch *self, OcMapCandidate *candidate)
{
    const guint games_before = candidate->games;

    oc_map_candidate_check(candidate, self->strong_games, self->cancellable);
    spend(self, candidate->games - games_before);
}

static gboolean passes(const OcMapCandidate *candidate)
{
    return candidate->balance != NULL && oc_balance_passes(candidate->balance);
}

void oc_fair_search_test(OcFairSearch *self, OcMapCandidate *candidate)
{
    /* A batch is even, so that each colour starts as often as the other. */
    const guint batch = 2 * MAX((guint)(BATCH_PART * self->strong_games / 2), 1);

    if (candidate->easy.games < SECOND_SCREENING) {
        oc_map_candidate_screen(candidate, SECOND_SCREENING, self->cancellable);
        spend(self, SCREENING_COST);
    } else if (candidate->games >= LEAST_PART * self->strong_games &&
               oc_map_candidate_is_safely_fair(candidate)) {
        oc_fair_search_check(self, candidate);
        if (passes(candidate) && oc_map_candidate_is_safely_fair(candidate))
            self->winner = candidate;
    } else {
        oc_map_candidate_play(candidate, batch, self->cancellable);
        spend(self, batch);
    }
}

gboolean oc_fair_search_is_over(const OcFairSearch *self)
{
    return self->winner != NULL || self->spent >= self->budget ||
           g_cancellable_is_cancelled(self->cancellable);
}

/* Without a winner, a candidate that passed its check narrowly is better than an unchecked one. */
static OcMapCandidate *choose_result(const OcFairSearch *self)
{
    OcMapCandidate *best = self->winner;

    for (guint i = 0; self->winner == NULL && i < self->candidates->len; i++) {
        OcMapCandidate *candidate = self->candidates->pdata[i];

        if (passes(candidate) && (best == NULL || oc_map_candidate_unfairness(candidate) <
                                                      oc_map_candidate_unfairness(best)))
            best = candidate;
    }
    if (best == NULL)
        best = oc_fair_search_fairest(self, FALSE);
    return best != NULL ? best : oc_fair_search_most_promising(self);
}

OcMap *oc_fair_search_finish(OcFairSearch *self, OcBalance *balance, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
        return NULL;

    OcMapCandidate *result = choose_result(self);
    if (result->balance == NULL)
        oc_fair_search_check(self, result);
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
        return NULL;
    *balance = *result->balance;
    return oc_map_copy(result->rules->board->map);
}
