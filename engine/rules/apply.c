/* Carries out each kind of action. legality.c has already allowed it. */
#include "engine/rules/cards.h"
#include "engine/rules/events.h"
#include "engine/rules/rules-private.h"

void oc_report_init(OcReport *report, const OcAction *action, OcPlayer player, OcPhase phase,
                    guint32 turn)
{
    *report = (OcReport){
        .action = *action,
        .player = player,
        .phase = phase,
        .turn = turn,
        .defender = OC_NOBODY,
        .revealed = -1,
        .from = OC_NO_TERRITORY,
        .to = OC_NO_TERRITORY,
        .eliminated = OC_NOBODY,
        .sailed_from = OC_NO_BERTH,
        .drawn = OC_NO_CARD,
        .next = OC_NOBODY,
    };
}

static void place(const OcRules *rules, OcState *state, const OcAction *action, OcReport *report)
{
    oc_armies_add(&state->territories[action->to].armies, action->count);
    state->reserve -= action->count;

    if (state->phase == OC_PHASE_DEPLOY) {
        if (state->reserve == 0)
            oc_turn_deploy_from(rules, state, (guint)state->player + 1, report);
    } else if (!oc_turn_settle_victory(rules, state) && state->reserve == 0) {
        state->phase = rules->mode->after_reinforce;
    }
}

static void sail(const OcRules *rules, OcState *state, const OcAction *action, OcReport *report)
{
    if (report)
        report->sailed_from = state->berths[action->from];
    oc_ship_moor(rules, state, action->from, action->to);
    state->phase = OC_PHASE_ATTACK;
}

static void eliminate(const OcRules *rules, OcState *state, OcPlayer loser, OcReport *report)
{
    const guint cards = state->players[loser].n_cards;
    const guint kept = oc_cards_inherit(rules, state, loser);

    state->players[loser].out = TRUE;
    oc_objectives_retarget(rules, state, loser, state->player);
    if (report) {
        report->eliminated = loser;
        report->cards_taken = (guint16)kept;
        report->cards_discarded = (guint16)(cards - kept);
    }
}

static void occupy(const OcRules *rules, OcState *state, guint32 count, OcReport *report)
{
    const OcTerritory from = state->conquest.from, to = state->conquest.to;
    const OcPlayer loser = state->territories[to].owner;
    const guint32 toll =
        state->effects ? (guint32)oc_events_amount(rules, state, OC_EFFECT_CONQUEST_LOSS, to, NULL)
                       : 0;
    const guint32 ambushed = MIN(toll, count - 1);

    state->territories[from].armies -= count;
    state->territories[to].armies = count - ambushed;
    oc_state_set_owner(state, to, state->player);
    memset(&state->conquest, 0, sizeof state->conquest);
    state->conquered++;
    state->phase = OC_PHASE_ATTACK;
    if (report) {
        report->from = from;
        report->to = to;
        report->defender = loser;
        report->ambushed = ambushed;
    }

    if (loser != OC_NOBODY && state->players[loser].n_held == 0)
        eliminate(rules, state, loser, report);
    oc_turn_settle_victory(rules, state);
}

static void move(const OcRules *rules, OcState *state, const OcAction *action, OcReport *report)
{
    const int extra = !state->effects ? 0
                                      : oc_events_amount(rules, state, OC_EFFECT_EXTRA_MOVES,
                                                         OC_NO_TERRITORY, NULL);

    state->territories[action->from].armies -= action->count;
    oc_armies_add(&state->territories[action->to].armies, action->count);
    state->moves_made++;
    if (!oc_turn_settle_victory(rules, state) && state->moves_made > extra)
        oc_turn_end(rules, state, report);
}

static void trade(const OcRules *rules, OcState *state, const OcAction *action, OcReport *report)
{
    const guint32 room = oc_rules_army_room(rules, state, state->player);
    const guint worth = oc_cards_worth(rules, state, state->player, action->cards);
    const guint gained = MIN(worth, room);

    oc_cards_discard(state, action->cards);
    oc_armies_add(&state->reserve, gained);
    if (report)
        report->traded_for = gained;
}

static void pass(const OcRules *rules, OcState *state, OcReport *report)
{
    if (state->phase == OC_PHASE_REINFORCE)
        state->phase = rules->mode->after_reinforce;
    else if (state->phase == OC_PHASE_SAIL)
        state->phase = OC_PHASE_ATTACK;
    else if (state->phase == OC_PHASE_ATTACK)
        state->phase = OC_PHASE_FORTIFY;
    else
        oc_turn_end(rules, state, report);
}

/* With one player left the game is over and the board stays as it is. Otherwise the armies of the
 * one who resigns turn neutral, and their cards are discarded. */
static void resign(const OcRules *rules, OcState *state, OcPlayer player, OcReport *report)
{
    OcPlayerState *seat = &state->players[player];

    if (state->phase == OC_PHASE_OCCUPY)
        occupy(rules, state, state->conquest.least, NULL);
    if (state->phase == OC_PHASE_OVER || seat->out)
        return;

    seat->out = TRUE;
    if (report)
        report->eliminated = player;
    if (oc_rules_count_playing(rules, state) == 1) {
        OcPlayer winner = 0;
        while (state->players[winner].out)
            winner++;
        oc_turn_declare_winner(state, winner, OC_VICTORY_RESIGNATION);
        return;
    }

    OC_SET_FOREACH (t, &seat->held, rules->board->n_words)
        oc_state_set_owner(state, t, OC_NOBODY);
    oc_cards_move_all(state, &seat->cards, &state->discards);
    seat->n_cards = seat->to_deploy = 0;
    oc_objectives_retarget(rules, state, player, OC_NOBODY);

    if (player == state->player) {
        state->reserve = 0;
        state->conquered = 0;
        if (state->phase == OC_PHASE_CHOOSE)
            oc_classic_next_claim(rules, state, report);
        else if (state->phase == OC_PHASE_DEPLOY)
            oc_turn_deploy_from(rules, state, (guint)player + 1, report);
        else
            oc_turn_end(rules, state, report);
    } else if (state->turn > 0) {
        oc_turn_settle_victory(rules, state);
    }
}

void oc_rules_apply(const OcRules *rules, OcState *state, const OcAction *action, OcReport *report)
{
    if (report)
        oc_report_init(report, action, state->player, state->phase, state->turn);

    switch (action->kind) {
    case OC_ACTION_PASS:
        pass(rules, state, report);
        break;
    case OC_ACTION_PLACE:
        place(rules, state, action, report);
        break;
    case OC_ACTION_SAIL:
        sail(rules, state, action, report);
        break;
    case OC_ACTION_ATTACK:
        oc_combat_attack(rules, state, action, report);
        break;
    case OC_ACTION_OCCUPY:
        occupy(rules, state, action->count, report);
        break;
    case OC_ACTION_MOVE:
        move(rules, state, action, report);
        break;
    case OC_ACTION_TRADE:
        trade(rules, state, action, report);
        break;
    case OC_ACTION_UPGRADE:
        state->territories[action->to].armies -= OC_UPGRADE_COST;
        state->territories[action->to].upgraded = TRUE;
        break;
    case OC_ACTION_RESIGN:
        if (report)
            report->player = (OcPlayer)action->count;
        resign(rules, state, (OcPlayer)action->count, report);
        break;
    case OC_ACTION_CLAIM:
        oc_state_set_owner(state, action->to, state->player);
        state->territories[action->to].armies = 1;
        oc_classic_next_claim(rules, state, report);
        break;
    case OC_ACTION_TIME:
        state->closing.last_round = state->round + 1;
        break;
    case OC_ACTION_DRAW:
        state->draw = oc_rules_is_stalemate(rules, state) ? OC_DRAW_STALEMATE : OC_DRAW_TURN_LIMIT;
        state->phase = OC_PHASE_OVER;
        break;
    case OC_ACTION_LAY:
    case OC_ACTION_SHIP:
    case OC_ACTION_TOKEN:
        g_return_if_reached();
    }
}
