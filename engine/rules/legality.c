/* Decides which actions are legal, and why the others are not. */
#include "engine/rules/cards.h"
#include "engine/rules/rules-private.h"

#define IN(phase) (1U << OC_PHASE_##phase)

/* This has, for each kind of action, a bit for every phase in which it can be legal. */
static const guint phases_of[] = {
    [OC_ACTION_PASS] = IN(REINFORCE) | IN(SAIL) | IN(ATTACK) | IN(FORTIFY),
    [OC_ACTION_PLACE] = IN(DEPLOY) | IN(REINFORCE),
    [OC_ACTION_SAIL] = IN(SAIL),
    [OC_ACTION_ATTACK] = IN(ATTACK),
    [OC_ACTION_OCCUPY] = IN(OCCUPY),
    [OC_ACTION_MOVE] = IN(FORTIFY),
    [OC_ACTION_TRADE] = IN(REINFORCE),
    [OC_ACTION_UPGRADE] = IN(REINFORCE) | IN(ATTACK) | IN(FORTIFY),
    [OC_ACTION_RESIGN] = ~0U,
    [OC_ACTION_LAY] = 0,
    [OC_ACTION_SHIP] = 0,
    [OC_ACTION_TOKEN] = 0,
    [OC_ACTION_CLAIM] = IN(CHOOSE),
    [OC_ACTION_TIME] = ~0U,
    [OC_ACTION_DRAW] = ~IN(OCCUPY),
};

static gboolean in_phase(const OcState *state, OcActionKind kind)
{
    return (phases_of[kind] >> state->phase & 1) != 0;
}

static OcRefusal check_own(const OcState *state, OcTerritory territory)
{
    if (territory >= state->n_territories)
        return OC_REFUSED_UNKNOWN_TERRITORY;
    return state->territories[territory].owner == state->player ? OC_ALLOWED : OC_REFUSED_NOT_YOURS;
}

static OcRefusal check_count(guint32 count, guint32 most, OcRefusal too_many)
{
    if (count == 0)
        return OC_REFUSED_ZERO;
    return count > most ? too_many : OC_ALLOWED;
}

static OcRefusal check_place(const OcState *state, const OcAction *action)
{
    const OcRefusal refusal = check_own(state, action->to);
    return refusal ? refusal : check_count(action->count, state->reserve, OC_REFUSED_RESERVE);
}

static OcRefusal check_sail(const OcRules *rules, const OcState *state, const OcAction *action)
{
    OcBerth berths[OC_MAX_DESTINATIONS];

    if (!oc_board_is_ship(rules->board, action->from))
        return OC_REFUSED_NOT_A_SHIP;
    if (check_own(state, action->from))
        return OC_REFUSED_NOT_YOURS;
    for (guint i = oc_rules_destinations(rules, state, action->from, berths); i-- > 0;)
        if (berths[i] == action->to)
            return OC_ALLOWED;
    return OC_REFUSED_OUT_OF_REACH;
}

static OcRefusal refuse_unreachable(const OcRules *rules, const OcAction *action)
{
    return oc_set_has(&rules->incoming[action->from], action->to) ? OC_REFUSED_ONE_WAY
                                                                  : OC_REFUSED_NOT_ADJACENT;
}

static OcRefusal check_attack(const OcRules *rules, const OcState *state, const OcAction *action)
{
    const OcRefusal refusal = check_own(state, action->from);

    if (refusal)
        return refusal;
    if (action->to >= state->n_territories)
        return OC_REFUSED_UNKNOWN_TERRITORY;
    if (state->territories[action->to].owner == state->player)
        return OC_REFUSED_OWN_TARGET;
    if (!oc_rules_reaches(rules, state, action->from, action->to))
        return refuse_unreachable(rules, action);
    if (oc_rules_is_peace(rules, state))
        return OC_REFUSED_PEACE;
    if (state->territories[action->from].armies < 2)
        return OC_REFUSED_LONE_ARMY;
    if (oc_rules_is_protected(rules, state, state->territories[action->to].owner))
        return OC_REFUSED_PROTECTED;
    if (action->count == 0 || action->count > OC_MAX_DICE ||
        action->count >= state->territories[action->from].armies)
        return OC_REFUSED_TOO_MANY_DICE;
    if (action->count < oc_rules_min_dice(rules, state, action->from, action->to))
        return OC_REFUSED_MATCH_DICE;
    return check_count(action->count, oc_rules_max_dice(rules, state, action->from, action->to),
                       OC_REFUSED_EVENT_DICE);
}

static OcRefusal check_occupy(const OcRules *rules, const OcState *state, const OcAction *action)
{
    if (action->count > 0 && action->count < state->conquest.least)
        return OC_REFUSED_TOO_FEW;
    if (action->count >= state->territories[state->conquest.from].armies)
        return OC_REFUSED_MUST_LEAVE_ONE;
    return check_count(action->count, oc_rules_max_move_in(rules, state), OC_REFUSED_GARRISON);
}

static OcRefusal check_move(const OcRules *rules, const OcState *state, const OcAction *action)
{
    OcRefusal refusal = check_own(state, action->from);

    if (!refusal)
        refusal = check_own(state, action->to);
    if (refusal)
        return refusal;
    if (action->from == action->to)
        return OC_REFUSED_SAME_TERRITORY;
    if (action->count >= state->territories[action->from].armies ||
        state->territories[action->from].armies < 2)
        return OC_REFUSED_MUST_LEAVE_ONE;

    const guint32 limit = oc_rules_move_limit(rules, state, action->from);
    const gboolean duel = rules->mode->moves_one_by_chain;
    const OcSet targets = oc_rules_move_targets(rules, state, action->from);

    if (limit == 0 || oc_set_has(&targets, action->to))
        return check_count(action->count, limit,
                           duel ? OC_REFUSED_ONE_ARMY_ONLY : OC_REFUSED_GARRISON);
    if (duel)
        return OC_REFUSED_NO_CHAIN;
    return rules->setup.strategic_move == OC_MOVE_CHAIN ? OC_REFUSED_NO_LAND_CHAIN
                                                        : refuse_unreachable(rules, action);
}

static OcRefusal check_claim(const OcRules *rules, const OcState *state, OcTerritory territory)
{
    if (territory >= state->n_territories)
        return OC_REFUSED_UNKNOWN_TERRITORY;
    if (state->territories[territory].armies > 0)
        return OC_REFUSED_CLAIMED;

    const OcSet claimable = oc_rules_claimable(rules, state);
    return oc_set_has(&claimable, territory) ? OC_ALLOWED : OC_REFUSED_EVERY_PORT;
}

static OcRefusal check_time(const OcRules *rules, const OcState *state)
{
    if (rules->setup.minutes == 0)
        return OC_REFUSED_NO_CLOCK;
    if (state->turn == 0)
        return OC_REFUSED_WRONG_PHASE;
    return state->closing.last_round == 0 ? OC_ALLOWED : OC_REFUSED_TIME_IS_UP;
}

static OcRefusal check_trade(const OcRules *rules, const OcState *state, const OcAction *action)
{
    if (!oc_cards_held(rules, state, action->cards))
        return OC_REFUSED_NOT_YOUR_CARDS;
    return oc_cards_worth(rules, state, state->player, action->cards) > 0 ? OC_ALLOWED
                                                                          : OC_REFUSED_NOT_A_SET;
}

static OcRefusal check_upgrade(const OcRules *rules, const OcState *state, OcTerritory territory)
{
    const OcRefusal refusal = check_own(state, territory);

    if (refusal)
        return refusal;
    if (!rules->setup.ports || rules->board->territories[territory].port < 0)
        return OC_REFUSED_NO_PORT;
    if (state->territories[territory].upgraded)
        return OC_REFUSED_UPGRADED;
    if (state->moves_made > 0)
        return OC_REFUSED_WRONG_PHASE;
    return state->territories[territory].armies > OC_UPGRADE_COST ? OC_ALLOWED
                                                                  : OC_REFUSED_UPGRADE_COST;
}

OcRefusal oc_rules_check(const OcRules *rules, const OcState *state, const OcAction *action)
{
    if (state->phase == OC_PHASE_OVER)
        return OC_REFUSED_GAME_OVER;
    if (!in_phase(state, action->kind)) {
        if (state->phase == OC_PHASE_OCCUPY)
            return OC_REFUSED_MUST_OCCUPY;
        if (state->phase == OC_PHASE_CHOOSE)
            return OC_REFUSED_MUST_CLAIM;
        return state->reserve > 0 ? OC_REFUSED_MUST_PLACE : OC_REFUSED_WRONG_PHASE;
    }

    switch (action->kind) {
    case OC_ACTION_PASS:
        return state->reserve > 0 ? OC_REFUSED_MUST_PLACE : OC_ALLOWED;
    case OC_ACTION_PLACE:
        return check_place(state, action);
    case OC_ACTION_SAIL:
        return check_sail(rules, state, action);
    case OC_ACTION_ATTACK:
        return check_attack(rules, state, action);
    case OC_ACTION_OCCUPY:
        return check_occupy(rules, state, action);
    case OC_ACTION_MOVE:
        return check_move(rules, state, action);
    case OC_ACTION_TRADE:
        return check_trade(rules, state, action);
    case OC_ACTION_UPGRADE:
        return check_upgrade(rules, state, action->to);
    case OC_ACTION_RESIGN:
        return action->count < rules->setup.n_players && !state->players[action->count].out
                   ? OC_ALLOWED
                   : OC_REFUSED_NOT_PLAYING;
    case OC_ACTION_CLAIM:
        return check_claim(rules, state, action->to);
    case OC_ACTION_TIME:
        return check_time(rules, state);
    case OC_ACTION_DRAW:
        return state->turn >= OC_DRAW_TURN || oc_rules_is_stalemate(rules, state)
                   ? OC_ALLOWED
                   : OC_REFUSED_NO_DRAW;
    case OC_ACTION_LAY:
    case OC_ACTION_SHIP:
    case OC_ACTION_TOKEN:
        break;
    }
    return OC_REFUSED_WRONG_PHASE;
}

/* Lists the legal actions that start from one of the player's territories. */
static void list_from(const OcRules *rules, const OcState *state, OcTerritory t, OcActionFunc func,
                      gpointer user_data)
{
    const guint n_words = rules->board->n_words;

    if (in_phase(state, OC_ACTION_PLACE) && state->reserve > 0)
        func(&(OcAction){.kind = OC_ACTION_PLACE, .to = t, .count = state->reserve}, user_data);

    if (in_phase(state, OC_ACTION_SAIL) && oc_board_is_ship(rules->board, t)) {
        OcBerth berths[OC_MAX_DESTINATIONS];
        const guint n = oc_rules_destinations(rules, state, t, berths);
        for (guint i = 0; i < n; i++)
            func(&(OcAction){.kind = OC_ACTION_SAIL, .from = t, .to = berths[i]}, user_data);
    }

    if (in_phase(state, OC_ACTION_ATTACK)) {
        const OcSet targets = oc_rules_attack_targets(rules, state, t);
        OC_SET_FOREACH (to, &targets, n_words) {
            const guint dice = oc_rules_max_dice(rules, state, t, to);
            func(&(OcAction){.kind = OC_ACTION_ATTACK, .from = t, .to = to, .count = dice},
                 user_data);
        }
    }

    if (in_phase(state, OC_ACTION_MOVE)) {
        const OcSet targets = oc_rules_move_targets(rules, state, t);
        const guint32 limit = oc_rules_move_limit(rules, state, t);
        OC_SET_FOREACH (to, &targets, n_words)
            func(&(OcAction){.kind = OC_ACTION_MOVE, .from = t, .to = to, .count = limit},
                 user_data);
    }

    if (in_phase(state, OC_ACTION_UPGRADE) && check_upgrade(rules, state, t) == OC_ALLOWED)
        func(&(OcAction){.kind = OC_ACTION_UPGRADE, .to = t}, user_data);
}

void oc_rules_foreach_legal(const OcRules *rules, const OcState *state, OcActionFunc func,
                            gpointer user_data)
{
    if (in_phase(state, OC_ACTION_OCCUPY)) {
        const guint32 most = oc_rules_max_move_in(rules, state);
        func(&(OcAction){.kind = OC_ACTION_OCCUPY, .count = most}, user_data);
        return;
    }
    if (in_phase(state, OC_ACTION_CLAIM)) {
        const OcSet claimable = oc_rules_claimable(rules, state);
        OC_SET_FOREACH (t, &claimable, rules->board->n_words)
            func(&(OcAction){.kind = OC_ACTION_CLAIM, .to = t}, user_data);
        return;
    }
    if (in_phase(state, OC_ACTION_TRADE))
        oc_cards_foreach_set(rules, state, state->player, func, user_data);
    OC_SET_FOREACH (t, &state->players[state->player].held, rules->board->n_words)
        list_from(rules, state, t, func, user_data);
    if (in_phase(state, OC_ACTION_PASS) && state->reserve == 0)
        func(&(OcAction){.kind = OC_ACTION_PASS}, user_data);
}
