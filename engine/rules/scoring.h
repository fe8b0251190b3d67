/* The matches that end on points: their scores, their tie-breaks, and the closing roll that ends a
 * tournament. */
#pragma once

#include "engine/rules/rules.h"

#define OC_FIRST_THRESHOLD 4
#define OC_LAST_THRESHOLD 7

/* A player who conquers this many territories in a turn makes no closing roll after it. */
#define OC_CONQUESTS_TO_FORFEIT 3

/* Says whether the goal is most points or the tournament. */
static inline gboolean oc_rules_has_scores(const OcRules *rules)
{
    return rules->setup.goal == OC_GOAL_POINTS || rules->setup.goal == OC_GOAL_TOURNAMENT;
}

/* Returns the points of a set of territories, whoever holds them. */
guint oc_rules_sum_points(const OcRules *rules, const OcSet *territories);

/* Returns the points that count towards winning. In a tournament those are the points inside the
 * player's objective, so the score is as secret as the objective, and is 0 where that is hidden. */
guint oc_rules_score(const OcRules *rules, const OcState *state, OcPlayer player);

/* Returns who would win on points if the match ended now, after the tie-breaks. Under the goal of
 * most points it is OC_NOBODY if the tie would need another round. */
OcPlayer oc_rules_leader(const OcRules *rules, const OcState *state);

/* Says whether a tournament has reached its last round or gone beyond it. */
static inline gboolean oc_closing_has_begun(const OcState *state)
{
    return state->closing.last_round != 0 && state->round >= state->closing.last_round;
}

/* Says whether the current turn ends with a closing roll, unless its player forfeits the roll. */
gboolean oc_closing_is_due(const OcRules *rules, const OcState *state);

/* Says whether one more conquest in this turn would forfeit a closing roll that is still due. */
gboolean oc_closing_next_conquest_forfeits(const OcRules *rules, const OcState *state);

/* Returns the chance, from 0 to 1, that two dice show `threshold` or less. */
double oc_closing_chance(guint threshold);
