/* The passing of turns: deployment, the count of reinforcements, and the end of the game. */
#include "engine/rules/cards.h"
#include "engine/rules/events.h"
#include "engine/rules/rules-private.h"

#define DEPLOY_BATCH 3

/* The armies of a territory once its holder has reinforced, and what the events made of it. */
static guint32 garrison(const OcRules *rules, const OcState *state, OcTerritory t, OcIncome *income)
{
    guint32 armies = state->territories[t].armies;

    oc_armies_add(&armies, oc_set_has(&rules->board->tokens, t) + state->territories[t].upgraded);
    if (!oc_events_have(state, OC_EFFECT_GARRISON))
        return armies;

    OcEventMask events = 0;
    const gint32 amount = oc_events_amount(rules, state, OC_EFFECT_GARRISON, t, &events);
    const gint32 after = CLAMP((gint32)armies + amount, 1, (gint32)OC_MAX_ARMIES);
    if ((guint32)after != armies) {
        income->on_events += after - (gint32)armies;
        income->events |= events;
    }
    return (guint32)after;
}

static void count_events(const OcRules *rules, const OcState *state, OcIncome *income)
{
    const gint32 usual = (gint32)income->to_place;
    OcEventMask floor_events = 0;
    const gint32 change =
        oc_events_amount(rules, state, OC_EFFECT_REINFORCEMENTS, OC_NO_TERRITORY, &income->events);
    const gint32 floor = oc_events_amount(rules, state, OC_EFFECT_MIN_REINFORCEMENTS,
                                          OC_NO_TERRITORY, &floor_events);
    const gint32 changed = MAX(usual + change, 0);

    if (floor > changed)
        income->events |= floor_events;
    income->to_place = (guint32)MAX(changed, floor);
    income->from_events = (gint32)income->to_place - usual;
}

/* Counts a player's reinforcements. If `lots` is given, the armies bound to a place arrive. */
static OcIncome count_income(const OcRules *rules, const OcState *state, OcPlayer player,
                             OcTerritoryState *lots)
{
    const OcBoard *board = rules->board;
    const OcSet *held = &state->players[player].held;
    OcIncome income = {.territories = state->players[player].n_held,
                       .divisor = rules->mode->divisor};

    income.from_territories = income.territories / income.divisor;
    for (guint c = 0; c < board->n_continents; c++) {
        if (oc_set_covers(held, &board->continents[c].territories, board->n_words)) {
            income.continents++;
            income.from_continents += board->continents[c].bonus;
        }
    }
    income.to_place = income.from_territories + income.from_continents;
    if (state->effects)
        count_events(rules, state, &income);

    const guint64 anywhere = oc_events_have(state, OC_EFFECT_GARRISON) ? ~(guint64)0 : 0;
    for (guint w = 0; w < board->n_words; w++) {
        const guint64 ports = rules->setup.ports ? board->port_territories.words[w] : 0;
        for (guint64 bits = held->words[w] & (board->tokens.words[w] | ports | anywhere); bits;
             bits &= bits - 1) {
            const OcTerritory t = (OcTerritory)(w * 64 + (guint)__builtin_ctzll(bits));
            const guint32 armies = garrison(rules, state, t, &income);
            income.on_tokens += oc_set_has(&board->tokens, t);
            income.on_ports += state->territories[t].upgraded;
            if (lots)
                lots[t].armies = armies;
        }
    }
    return income;
}

OcIncome oc_rules_income(const OcRules *rules, const OcState *state, OcPlayer player)
{
    if (state->players[player].out)
        return (OcIncome){.divisor = rules->mode->divisor};
    return count_income(rules, state, player, NULL);
}

gboolean oc_rules_is_standstill(const OcRules *rules, const OcState *state)
{
    /* The strategic move of a turn without a conquest: no card is due. */
    if (state->phase != OC_PHASE_FORTIFY || state->conquered || rules->setup.goal == OC_GOAL_POINTS)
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

guint oc_rules_points(const OcRules *rules, const OcState *state, OcPlayer player)
{
    const OcBoard *board = rules->board;
    guint points = 0;

    OC_SET_FOREACH (t, &state->players[player].held, board->n_words)
        points += oc_set_count(&board->borders[t], board->n_words);
    return points;
}

void oc_turn_declare_winner(OcState *state, OcPlayer winner, OcVictory victory)
{
    state->phase = OC_PHASE_OVER;
    state->winner = winner;
    state->victory = victory;
}

gboolean oc_turn_settle_victory(const OcRules *rules, OcState *state)
{
    const OcVictory victory = rules->mode->victory(rules, state);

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
    state->conquered = FALSE;

    const OcIncome income = state->turn == 1 && rules->mode->first_turn_bare
                                ? (OcIncome){.divisor = rules->mode->divisor, .skipped = TRUE}
                                : count_income(rules, state, player, state->territories);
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

/* The one player with the most points, or OC_NOBODY in a tie. */
static OcPlayer points_leader(const OcRules *rules, const OcState *state)
{
    OcPlayer leader = OC_NOBODY;
    guint most = 0;

    for (guint p = 0; p < rules->setup.n_players; p++) {
        const guint points = oc_rules_points(rules, state, (OcPlayer)p);
        if (points >= most)
            leader = points > most ? (OcPlayer)p : OC_NOBODY;
        most = MAX(most, points);
    }
    return leader;
}

void oc_turn_end(const OcRules *rules, OcState *state, OcReport *report)
{
    OcPlayer next = state->player;
    gboolean round_over = FALSE;

    if (state->conquered && rules->mode->has_cards) {
        const OcCard card = oc_cards_draw(state, state->player);
        if (report)
            report->drawn = card;
    }

    do {
        next = (guint)next + 1 == rules->setup.n_players ? 0 : next + 1;
        round_over |= next == state->first;
    } while (state->players[next].out);

    if (round_over && rules->setup.goal == OC_GOAL_POINTS && state->round >= rules->setup.rounds) {
        const OcPlayer leader = points_leader(rules, state);
        if (leader != OC_NOBODY) {
            oc_turn_declare_winner(state, leader, OC_VICTORY_POINTS);
            return;
        }
    }
    state->round += round_over;
    oc_turn_begin(rules, state, next, report);
}

/* Hands the next batch of starting armies to the first player from `seat` on who has any left. */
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

    guint first = (guint)state->first;
    while (state->players[first].out)
        first = first + 1 == n ? 0 : first + 1;
    oc_turn_begin(rules, state, (OcPlayer)first, report);
}
