#include "engine/mapgen/candidate-private.h"

#include <math.h>

#include "engine/mapgen/isometry.h"

/* These are distances from the ideal share, which is a half, or 0 for quick games. */
static const struct {
    double limit; /* The check by play allows this much. */
    double safe;  /* A search accepts this much. */
    double free;  /* A distance up to this does not count against a candidate. */
} figures[OC_N_FIGURES] = {
    [OC_FIGURE_COLOUR] = {0.07, 0.04, 0},
    [OC_FIGURE_STARTER] = {0.10, 0.07, 0},
    [OC_FIGURE_QUICK] = {0.10, 0.07, 0.02},
};

/* The colours of `easy` may lie this far from a half, and only the part above the second figure
 * counts against a candidate. */
#define EASY_LIMIT 0.15
#define EASY_FREE 0.07

/* A figure of `hard` follows this part of a difference in the same figure of `easy`. */
#define EASY_WEIGHT 0.4

/* On a new map, a figure of `hard` differs from that guess by about this standard deviation. */
#define NEW_MAP_DOUBT 0.12

/* The result of one rollout has about this variance, and the mean of many differs from that of
 * whole games by about this standard deviation. */
#define ROLLOUT_VARIANCE 0.012
#define ROLLOUT_BIAS 0.025

OcMapCandidate *oc_map_candidate_new(const OcMap *map, const OcSetup *setup, guint64 seed)
{
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    OcRules *rules = board != NULL ? oc_rules_new(board, setup, NULL) : NULL;

    if (rules == NULL)
        return NULL;

    OcMapCandidate *self = g_new0(OcMapCandidate, 1);
    self->rules = rules;
    self->seed = seed;
    self->symmetric = oc_map_find_symmetry(map, NULL);
    self->doubt = NEW_MAP_DOUBT;
    return self;
}

void oc_map_candidate_free(OcMapCandidate *self)
{
    oc_rules_unref(self->rules);
    g_free(self->balance);
    g_free(self);
}

/* Playing */

static guint count_of(const OcResults *results, OcBalanceFigure figure)
{
    const guint counts[OC_N_FIGURES] = {results->wins[OC_SIDE_A], results->first_player_wins,
                                        results->quick_games};

    return counts[figure];
}

static double share_of(const OcResults *results, OcBalanceFigure figure)
{
    return (double)count_of(results, figure) / MAX(results->games, 1);
}

void oc_map_candidate_screen(OcMapCandidate *self, guint games, GCancellable *cancellable)
{
    g_autoptr(OcBalanceRun) easy_run = oc_balance_run_new(self->rules, OC_LINEUP_EASY, self->seed);
    g_autoptr(OcBalanceRun) rush_run = oc_balance_run_new(self->rules, OC_LINEUP_RUSH, self->seed);
    OcResults rush;

    if (oc_balance_run_play(easy_run, games, &self->easy, cancellable, NULL) &&
        oc_balance_run_play(rush_run, games, &rush, cancellable, NULL))
        self->fast_quick =
            MAX(share_of(&self->easy, OC_FIGURE_QUICK), share_of(&rush, OC_FIGURE_QUICK));
}

void oc_map_candidate_roll_out(OcMapCandidate *self, guint rollouts, GCancellable *cancellable)
{
    const OcSimulation simulation = {
        .rules = self->rules,
        .levels = {OC_LEVEL_HARD, OC_LEVEL_HARD},
        .varied_turns = 2,
        .max_turns = OC_QUICK_TURNS,
        .estimate = TRUE,
        .seed = self->seed,
        .first_game = self->rollouts,
        .n_games = rollouts,
    };
    OcTally tally = {0};

    if (!oc_simulate(&simulation, &tally, cancellable))
        return;
    self->rollouts += rollouts;
    self->rollout_sums[OC_FIGURE_COLOUR] +=
        OC_ESTIMATE_UNIT * (double)tally.estimated_wins[OC_SIDE_A];
    self->rollout_sums[OC_FIGURE_STARTER] +=
        OC_ESTIMATE_UNIT * (double)tally.estimated_first_player_wins;
    self->rollout_sums[OC_FIGURE_QUICK] += (double)oc_tally_ended_within(&tally, OC_QUICK_TURNS);
}

void oc_map_candidate_check(OcMapCandidate *self, const OcBalanceOptions *options,
                            GCancellable *cancellable, OcBalanceFunc progress, gpointer user_data)
{
    OcBalance balance;

    if (!oc_balance_measure(self->rules, options, &balance, cancellable, progress, user_data, NULL))
        return;
    g_free(self->balance);
    self->balance = g_memdup2(&balance, sizeof balance);
    self->easy = balance.by[OC_LINEUP_EASY];
    for (OcLineup lineup = 0; lineup < OC_LINEUP_HARD; lineup++)
        self->fast_quick = MAX(self->fast_quick, share_of(&balance.by[lineup], OC_FIGURE_QUICK));
}

/* Beliefs */

static double ideal(OcBalanceFigure figure)
{
    return figure == OC_FIGURE_QUICK ? 0 : 0.5;
}

/* Combines two beliefs, each weighted by the inverse of its variance. */
static OcBelief combine(OcBelief a, OcBelief b)
{
    const double sum = a.variance + b.variance;

    return (OcBelief){(a.mean * b.variance + b.mean * a.variance) / sum,
                      a.variance * b.variance / sum};
}

/* Updates a belief with a candidate's rollouts and with the games of its check. */
static OcBelief add_evidence(OcBelief belief, const OcMapCandidate *self, OcBalanceFigure figure)
{
    const gboolean quick = figure == OC_FIGURE_QUICK;
    const double limit = figures[figure].limit;
    const double game_variance = quick ? limit * (1 - limit) : 0.25;
    const OcResults *checked = self->balance != NULL ? &self->balance->by[OC_LINEUP_HARD] : NULL;

    if (self->rollouts > 0) {
        const double variance =
            quick ? game_variance / self->rollouts
                  : ROLLOUT_VARIANCE / self->rollouts + ROLLOUT_BIAS * ROLLOUT_BIAS;

        belief = combine(belief, (OcBelief){self->rollout_sums[figure] / self->rollouts, variance});
    }
    if (checked != NULL && checked->games > 0)
        belief =
            combine(belief, (OcBelief){share_of(checked, figure), game_variance / checked->games});
    return belief;
}

/* Returns what is expected of a figure before `hard` has played the candidate. */
static OcBelief guess(const OcMapCandidate *self, OcBalanceFigure figure)
{
    const OcMapCandidate *parent = self->parent;
    const OcBelief ignorance = {ideal(figure), 1};
    OcBelief belief = {ideal(figure), self->doubt * self->doubt};
    double easy_before = ideal(figure);

    if (parent != NULL) {
        if (figure != OC_FIGURE_COLOUR || !parent->symmetric)
            belief.mean = add_evidence(ignorance, parent, figure).mean;
        easy_before = share_of(&parent->easy, figure);
    }
    belief.mean += EASY_WEIGHT * (share_of(&self->easy, figure) - easy_before);
    belief.mean = CLAMP(belief.mean, 0, 1);
    /* A small share of quick games is fairly sure, but one change can take away most of a large
     * one. */
    if (figure == OC_FIGURE_QUICK)
        belief.variance = (belief.variance + belief.mean * belief.mean) / 4;
    return belief;
}

static OcBelief believe(const OcMapCandidate *self, OcBalanceFigure figure)
{
    if (figure == OC_FIGURE_COLOUR && self->symmetric)
        return (OcBelief){0.5, 0};
    return add_evidence(guess(self, figure), self, figure);
}

static double distance(OcBelief belief, OcBalanceFigure figure)
{
    return fabs(belief.mean - ideal(figure));
}

static double easy_distance(const OcMapCandidate *self)
{
    return self->symmetric ? 0 : fabs(share_of(&self->easy, OC_FIGURE_COLOUR) - 0.5);
}

/* Returns the mean of a bell curve of some width over a belief whose mean lies `offset` from the
 * curve's top. The exponential is replaced by the start of its series. */
static double closeness(double offset, double variance, double width)
{
    const double spread = width * width + variance;
    const double x = offset > 0 ? offset * offset / (2 * spread) : 0;

    return width / sqrt(spread) / (1 + x + x * x / 2 + x * x * x / 6);
}

double oc_map_candidate_promise(const OcMapCandidate *self)
{
    const double quick_free = figures[OC_FIGURE_QUICK].free;
    const double quick_width = figures[OC_FIGURE_QUICK].safe - quick_free;
    double promise = closeness(self->fast_quick - quick_free, 0, quick_width) *
                     closeness(easy_distance(self) - EASY_FREE, 0, (EASY_LIMIT - EASY_FREE) / 2);

    for (OcBalanceFigure figure = 0; figure < OC_N_FIGURES; figure++) {
        const OcBelief belief = believe(self, figure);

        promise *= closeness(distance(belief, figure) - figures[figure].free, belief.variance,
                             figures[figure].safe - figures[figure].free);
    }
    return promise;
}

static double squared_part(double distance, double variance, double free, double limit)
{
    const double excess = MAX(distance - free, 0);

    return (excess * excess + variance) / ((limit - free) * (limit - free));
}

double oc_map_candidate_unfairness(const OcMapCandidate *self)
{
    double sum = squared_part(easy_distance(self), 0, EASY_FREE, EASY_LIMIT) +
                 squared_part(self->fast_quick, 0, figures[OC_FIGURE_QUICK].free,
                              figures[OC_FIGURE_QUICK].limit);

    for (OcBalanceFigure figure = 0; figure < OC_N_FIGURES; figure++) {
        const OcBelief belief = believe(self, figure);

        sum += squared_part(distance(belief, figure), belief.variance, figures[figure].free,
                            figures[figure].limit);
    }
    return sum;
}

gboolean oc_map_candidate_is_too_quick(const OcMapCandidate *self)
{
    return MAX(self->fast_quick, believe(self, OC_FIGURE_QUICK).mean) >=
           figures[OC_FIGURE_QUICK].limit;
}

gboolean oc_map_candidate_passes_screening(const OcMapCandidate *self)
{
    return self->fast_quick < figures[OC_FIGURE_QUICK].limit && easy_distance(self) < EASY_LIMIT;
}

gboolean oc_map_candidate_is_safely_fair(const OcMapCandidate *self)
{
    for (OcBalanceFigure figure = 0; figure < OC_N_FIGURES; figure++)
        if (distance(believe(self, figure), figure) > figures[figure].safe)
            return FALSE;
    return oc_map_candidate_passes_screening(self);
}
