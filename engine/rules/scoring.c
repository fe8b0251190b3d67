#include "engine/rules/scoring.h"

#include "engine/rules/rules-private.h"

#define FACES 6

guint oc_rules_sum_points(const OcRules *rules, const OcSet *territories)
{
    guint points = 0;

    for (guint w = 0; w < rules->board->n_words; w++)
        OC_WORD_FOREACH (t, w, territories->words[w])
            points += rules->points[t];
    return points;
}

guint oc_rules_points(const OcRules *rules, const OcState *state, OcPlayer player)
{
    return oc_rules_sum_points(rules, &state->players[player].held);
}

guint oc_rules_score(const OcRules *rules, const OcState *state, OcPlayer player)
{
    const OcPlayerState *seat = &state->players[player];

    if (rules->setup.goal != OC_GOAL_TOURNAMENT)
        return oc_rules_points(rules, state, player);
    if (seat->objective.kind != OC_OBJECTIVE_HOLD)
        return 0;

    OcSet inside = rules->tournament_objectives[seat->objective.index];
    for (guint w = 0; w < rules->board->n_words; w++)
        inside.words[w] &= seat->held.words[w];
    return oc_rules_sum_points(rules, &inside);
}

/* Returns a number that orders the players by score and then by the first tie-break. */
static guint64 standing(const OcRules *rules, const OcState *state, OcPlayer player)
{
    const guint64 score = oc_rules_score(rules, state, player);

    /* Between equal scores, more points in all means more points outside the objective. */
    if (rules->setup.goal == OC_GOAL_TOURNAMENT)
        return score << 32 | oc_rules_points(rules, state, player);
    return score << 32 |
           (rules->setup.tie_by_armies ? oc_rules_count_armies(rules, state, player) : 0);
}

OcPlayer oc_rules_leader(const OcRules *rules, const OcState *state)
{
    OcPlayer leader = OC_NOBODY, player = state->first;
    guint64 best = 0;

    for (guint i = 0; i < rules->setup.n_players; i++, player = oc_seat_after(rules, player)) {
        const guint64 own = standing(rules, state, player);

        if (state->players[player].out || own < best)
            continue;
        /* A tournament gives a complete tie to the player who is later in the turn order. */
        leader = own > best || rules->setup.goal == OC_GOAL_TOURNAMENT ? player : OC_NOBODY;
        best = own;
    }
    return leader;
}

gboolean oc_closing_is_due(const OcRules *rules, const OcState *state)
{
    if (state->turn == 0 || state->phase == OC_PHASE_OVER || !oc_closing_has_begun(state))
        return FALSE;
    if (state->closing.seat != OC_NOBODY)
        return TRUE;

    /* The rolls start with the last player who is still in when the last round ends. */
    for (OcPlayer later = oc_seat_after(rules, state->player); later != state->first;
         later = oc_seat_after(rules, later))
        if (!state->players[later].out)
            return FALSE;
    return TRUE;
}

gboolean oc_closing_next_conquest_forfeits(const OcRules *rules, const OcState *state)
{
    return state->conquered == OC_CONQUESTS_TO_FORFEIT - 1 && oc_closing_is_due(rules, state);
}

double oc_closing_chance(guint threshold)
{
    guint ways = 0;

    for (guint first = 1; first <= FACES; first++)
        for (guint second = 1; second <= FACES; second++)
            ways += first + second <= threshold;
    return (double)ways / (FACES * FACES);
}

gboolean oc_closing_roll(const OcRules *rules, OcState *state, OcReport *report)
{
    OcClosingRoll roll = {.threshold = state->closing.threshold};

    if (!oc_closing_is_due(rules, state))
        return FALSE;
    if (state->closing.seat == OC_NOBODY)
        state->closing.seat = state->player;
    if (state->players[state->player].out)
        return FALSE;

    roll.forfeited = state->conquered >= OC_CONQUESTS_TO_FORFEIT;
    for (guint i = 0; !roll.forfeited && i < G_N_ELEMENTS(roll.dice); i++)
        roll.dice[i] = (guint8)(1 + oc_rng_below(&state->rng, FACES));
    if (report)
        report->closing = roll;
    return !roll.forfeited && roll.dice[0] + roll.dice[1] <= roll.threshold;
}
