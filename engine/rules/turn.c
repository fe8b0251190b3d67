/* Passes play from one player to the next, during deployment and after it, and ends the match. */
#include "engine/rules/cards.h"
#include "engine/rules/rules-private.h"
#include "engine/rules/scoring.h"

#define DEPLOY_BATCH 3

gboolean oc_rules_is_stalemate(const OcRules *rules, const OcState *state)
{
    /* The test is made at the end of a turn without a conquest, when no card is due. */
    if (state->phase != OC_PHASE_FORTIFY || state->conquered || oc_rules_has_scores(rules))
        return FALSE;
    for (guint t = 0; t < state->n_territories; t++)
        if (state->territories[t].owner != OC_NOBODY && state->territories[t].armies > 1)
            return FALSE;
    for (guint p = 0; p < rules->setup.n_players; p++) {
        const OcIncome income = oc_rules_income(rules, state, (OcPlayer)p);
        OcCard set[OC_SET_CARDS];

        if (income.to_place + income.on_tokens + income.on_ports > 0 || income.on_events > 0 ||
            oc_cards_best_set(rules, state, (OcPlayer)p, set) > 0 ||
            oc_objective_met(rules, state, (OcPlayer)p))
            return FALSE;
    }
    return TRUE;
}

void oc_turn_declare_winner(OcState *state, OcPlayer winner, OcVictory victory)
{
    state->phase = OC_PHASE_OVER;
    state->winner = winner;
    state->victory = victory;
}

gboolean oc_turn_settle_victory(const OcRules *rules, OcState *state)
{
    const OcVictory victory = oc_victory_find(rules, state, state->player);

    if (victory != OC_VICTORY_NONE)
        oc_turn_declare_winner(state, state->player, victory);
    return victory != OC_VICTORY_NONE;
}

void oc_turn_begin(const OcRules *rules, OcState *state, OcPlayer player, OcReport *report)
{
    OcCard set[OC_SET_CARDS];

    state->turn++;
    state->player = player;
    state->moves_made = 0;
    state->conquered = 0;

    const OcIncome income = state->turn == 1 && rules->mode->first_turn_without_income
                                ? (OcIncome){.divisor = rules->mode->divisor, .skipped = TRUE}
                                : oc_income_collect(rules, state, player);
    state->reserve = MIN(income.to_place, OC_MAX_ARMIES);
    state->phase = state->reserve > 0 || oc_cards_best_set(rules, state, player, set) > 0
                       ? OC_PHASE_REINFORCE
                       : rules->mode->after_reinforce;
    if (report) {
        report->turn_began = TRUE;
        report->next = player;
        report->income = income;
    }
    oc_turn_settle_victory(rules, state);
}

static void draw_earned_card(const OcRules *rules, OcState *state, OcReport *report)
{
    const gboolean full = oc_cards_hand_is_full(rules, state, state->player);
    const OcCard card = full ? OC_NO_CARD : oc_cards_draw(state, state->player);

    if (report) {
        report->drawn = card;
        report->hand_full = full;
    }
}

void oc_turn_end(const OcRules *rules, OcState *state, OcReport *report)
{
    OcPlayer next = state->player;
    gboolean round_over = FALSE;

    if (state->conquered > 0 && rules->mode->has_cards)
        draw_earned_card(rules, state, report);
    if (oc_closing_has_begun(state) && oc_closing_roll(rules, state, report)) {
        oc_turn_declare_winner(state, oc_rules_leader(rules, state), OC_VICTORY_POINTS);
        return;
    }

    do {
        next = oc_seat_after(rules, next);
        round_over |= next == state->first;
        if (next == state->closing.seat && state->closing.threshold < OC_LAST_THRESHOLD)
            state->closing.threshold++;
    } while (state->players[next].out);

    if (round_over && rules->setup.goal == OC_GOAL_POINTS && state->round >= rules->setup.rounds) {
        const OcPlayer leader = oc_rules_leader(rules, state);
        if (leader != OC_NOBODY) {
            oc_turn_declare_winner(state, leader, OC_VICTORY_POINTS);
            return;
        }
    }
    state->round += round_over;
    oc_turn_begin(rules, state, next, report);
}

void oc_turn_deploy_from(const OcRules *rules, OcState *state, guint seat, OcReport *report)
{
    const guint n = rules->setup.n_players;

    for (guint i = 0; i < n; i++) {
        OcPlayerState *player = &state->players[(seat + i) % n];
        if (player->to_deploy > 0) {
            state->phase = OC_PHASE_DEPLOY;
            state->player = (OcPlayer)((seat + i) % n);
            state->reserve = MIN(player->to_deploy, DEPLOY_BATCH);
            player->to_deploy -= state->reserve;
            return;
        }
    }

    OcPlayer first = state->first;
    while (state->players[first].out)
        first = oc_seat_after(rules, first);
    oc_turn_begin(rules, state, first, report);
}
