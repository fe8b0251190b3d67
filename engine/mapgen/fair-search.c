#include "engine/mapgen/fair-search-private.h"

/* Each fast line-up plays this many games of a new candidate, and the second number before `hard`
 * plays it. */
#define FIRST_SCREENING 48
#define SECOND_SCREENING 256

/* This many games of the fast line-ups take about as long as one game of `hard`. */
#define FAST_GAMES_FOR_ONE 250.0

/* These are numbers of rollouts, as parts of the games of a full check: one batch, the least that a
 * candidate plays before its check, and the most that it plays without earning one. */
#define BATCH_PART 0.01
#define LEAST_PART 0.06
#define MOST_PART 0.12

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

/* Nobody knows when a search will end, so its progress is half after the games of one check, and
 * then rises ever more slowly. */
static void report_progress(const OcFairSearch *self, double spent)
{
    if (self->progress != NULL)
        self->progress(spent / (spent + self->strong_games), self->user_data);
}

static void spend(OcFairSearch *self, double games)
{
    self->spent += games;
    report_progress(self, self->spent);
}

static void screen(OcFairSearch *self, OcMapCandidate *candidate, guint games)
{
    oc_map_candidate_screen(candidate, games, self->cancellable);
    spend(self, 2 * games / FAST_GAMES_FOR_ONE);
}

OcMapCandidate *oc_fair_search_add(OcFairSearch *self, const OcMap *map)
{
    /* The seed is scrambled, so that the search never plays the games of the full check. */
    OcMapCandidate *candidate = oc_map_candidate_new(
        map, &self->setup, oc_rng_new(self->seed, self->candidates->len).state);

    if (candidate != NULL) {
        screen(self, candidate, FIRST_SCREENING);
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

        if (candidate->balance == NULL && candidate->rollouts < MOST_PART * self->strong_games &&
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

        if (candidate->rollouts > 0 && !(only_unexpanded && candidate->expanded) &&
            (best == NULL ||
             oc_map_candidate_unfairness(candidate) < oc_map_candidate_unfairness(best)))
            best = candidate;
    }
    return best;
}

/* Returns the time that a check has taken, in games of `hard`. A game of `normal` counts half. */
static double cost_of(const OcBalance *balance)
{
    double cost = balance->by[OC_LINEUP_HARD].games + balance->by[OC_LINEUP_NORMAL].games / 2.0;

    for (OcLineup lineup = 0; lineup < OC_LINEUP_NORMAL; lineup++)
        cost += balance->by[lineup].games / FAST_GAMES_FOR_ONE;
    return cost;
}

static void on_check_progress(const OcBalance *so_far, gpointer user_data)
{
    const OcFairSearch *self = user_data;

    report_progress(self, self->spent + cost_of(so_far));
}

static void check(OcFairSearch *self, OcMapCandidate *candidate, gboolean stop_at_failure)
{
    const OcBalanceOptions options = {
        .seed = OC_BALANCE_SEED,
        .strong_games = self->strong_games,
        .stop_at_failure = stop_at_failure,
    };

    oc_map_candidate_check(candidate, &options, self->cancellable, on_check_progress, self);
    if (candidate->balance != NULL)
        spend(self, cost_of(candidate->balance));
}

static gboolean passes(const OcMapCandidate *candidate)
{
    return candidate->balance != NULL && oc_balance_passes(candidate->balance);
}

/* Plays an even number of rollouts: about a part of the games of a full check. */
static void roll_out(OcFairSearch *self, OcMapCandidate *candidate, double part)
{
    const guint rollouts = 2 * MAX((guint)(part * self->strong_games / 2), 1);

    oc_map_candidate_roll_out(candidate, rollouts, self->cancellable);
    spend(self, rollouts);
}

void oc_fair_search_try_first(OcFairSearch *self, OcMapCandidate *candidate)
{
    check(self, candidate, TRUE);
    if (passes(candidate))
        self->winner = candidate;
    else
        roll_out(self, candidate, LEAST_PART);
}

void oc_fair_search_test(OcFairSearch *self, OcMapCandidate *candidate)
{
    if (candidate->easy.games < SECOND_SCREENING) {
        screen(self, candidate, SECOND_SCREENING);
    } else if (candidate->rollouts >= LEAST_PART * self->strong_games &&
               oc_map_candidate_is_safely_fair(candidate)) {
        check(self, candidate, TRUE);
        if (passes(candidate))
            self->winner = candidate;
    } else {
        roll_out(self, candidate, BATCH_PART);
    }
}

gboolean oc_fair_search_is_over(const OcFairSearch *self)
{
    return self->winner != NULL || self->spent >= self->budget ||
           g_cancellable_is_cancelled(self->cancellable);
}

static OcMapCandidate *choose_result(const OcFairSearch *self)
{
    OcMapCandidate *best =
        self->winner != NULL ? self->winner : oc_fair_search_fairest(self, FALSE);

    return best != NULL ? best : oc_fair_search_most_promising(self);
}

OcMap *oc_fair_search_finish(OcFairSearch *self, OcBalance *balance, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
        return NULL;

    OcMapCandidate *result = choose_result(self);
    if (result->balance == NULL || result->balance->progress < 1)
        check(self, result, FALSE);
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
        return NULL;
    *balance = *result->balance;
    return oc_map_copy(result->rules->board->map);
}
