#include "engine/ai/explain.h"

#include "engine/rules/scoring.h"

/* Returns whether the holder of `t` has it as one of a winning set of which they lack very little.
 */
static gboolean is_threat(const OcRules *rules, const OcState *state, OcTerritory t,
                          const OcSet *set)
{
    const OcPlayer holder = state->territories[t].owner;
    const guint size = oc_set_count(set, rules->board->n_words);

    return holder != OC_NOBODY && oc_set_has(set, t) &&
           3 * oc_rules_count_held(rules, state, holder, set) >= 2 * size;
}

/* Returns why a plan takes `t`, given all that the player would hold afterwards. */
static OcReason explain_conquest(const OcRules *rules, const OcState *state, OcTerritory t,
                                 const OcSet *held)
{
    const OcBoard *board = rules->board;
    const OcPlayer holder = state->territories[t].owner;

    if (board->mode == OC_MODE_DUEL) {
        if (is_threat(rules, state, t, &board->tokens) ||
            is_threat(rules, state, t, &board->homes[state->player]))
            return OC_REASON_ATTACK_TO_BLOCK;
        return oc_set_has(&board->tokens, t) ? OC_REASON_ATTACK_FOR_TOKEN
                                             : OC_REASON_ATTACK_TO_GROW;
    }

    const OcBoardContinent *continent = &board->continents[board->territories[t].continent];

    if (rules->setup.ports && is_threat(rules, state, t, &board->port_territories))
        return OC_REASON_ATTACK_TO_BLOCK;
    if (holder != OC_NOBODY && !state->players[holder].out &&
        oc_set_covers(held, &state->players[holder].held, board->n_words))
        return OC_REASON_ATTACK_TO_ELIMINATE;
    if (oc_set_covers(held, &continent->territories, board->n_words))
        return OC_REASON_ATTACK_FOR_CONTINENT;
    if (holder != OC_NOBODY && continent->bonus > 0 &&
        oc_rules_holds(rules, state, holder, &continent->territories))
        return OC_REASON_ATTACK_TO_BREAK;
    if (rules->setup.ports && oc_set_has(&board->port_territories, t))
        return OC_REASON_ATTACK_FOR_PORT;
    return state->conquered ? OC_REASON_ATTACK_TO_GROW : OC_REASON_ATTACK_FOR_CARD;
}

/* Returns the most important reason among the conquests that follow from the first. */
static OcReason explain_attacks(const OcRules *rules, const OcState *state, const OcAdvice *advice)
{
    OcSet held = state->players[state->player].held;
    OcSet chain = {0};
    const gboolean avoids_roll = state->conquered < OC_CONQUESTS_TO_FORFEIT &&
                                 state->conquered + advice->n_attacks >= OC_CONQUESTS_TO_FORFEIT &&
                                 oc_closing_is_due(rules, state);
    OcReason reason = avoids_roll ? OC_REASON_ATTACK_TO_PLAY_ON : OC_REASON_ATTACK_TO_GROW;

    for (guint i = 0; i < advice->n_attacks; i++)
        oc_set_add(&held, advice->attacks[i].to);
    for (guint i = 0; i < advice->n_attacks; i++) {
        const OcPlannedAttack attack = advice->attacks[i];

        if (i > 0 && !oc_set_has(&chain, attack.from))
            continue;
        oc_set_add(&chain, attack.to);

        const OcReason own = explain_conquest(rules, state, attack.to, &held);
        reason = MIN(reason, own);
    }
    return reason;
}

static gboolean attacks_from(const OcAdvice *advice, OcTerritory t)
{
    for (guint i = 0; i < advice->n_attacks; i++)
        if (advice->attacks[i].from == t)
            return TRUE;
    return FALSE;
}

static OcReason explain_occupation(const OcState *state, guint32 count)
{
    if (count + 2 >= state->territories[state->conquest.from].armies)
        return OC_REASON_ADVANCE;
    return count <= state->conquest.least + 1 ? OC_REASON_STAY_BEHIND : OC_REASON_SHARE;
}

static OcReason explain_pass(const OcState *state)
{
    switch (state->phase) {
    case OC_PHASE_SAIL:
        return OC_REASON_STAY_MOORED;
    case OC_PHASE_ATTACK:
        return OC_REASON_HOLD_BACK;
    default:
        return OC_REASON_END_TURN;
    }
}

static OcReason find_reason(const OcRules *rules, const OcState *state, const OcAdvice *advice,
                            gboolean wins)
{
    const OcAction *action = &advice->action;

    switch (action->kind) {
    case OC_ACTION_CLAIM:
        return OC_REASON_CLAIM;
    case OC_ACTION_TRADE:
        return OC_REASON_TRADE;
    case OC_ACTION_UPGRADE:
        return wins ? OC_REASON_PLACE_TO_WIN : OC_REASON_UPGRADE;
    case OC_ACTION_PLACE:
        if (wins)
            return OC_REASON_PLACE_TO_WIN;
        return attacks_from(advice, action->to) ? OC_REASON_PLACE_TO_ATTACK
                                                : OC_REASON_PLACE_TO_DEFEND;
    case OC_ACTION_SAIL:
        return attacks_from(advice, action->from) ? OC_REASON_SAIL_TO_ATTACK
                                                  : OC_REASON_SAIL_TO_POSITION;
    case OC_ACTION_ATTACK:
        return wins ? OC_REASON_ATTACK_TO_WIN : explain_attacks(rules, state, advice);
    case OC_ACTION_OCCUPY:
        return explain_occupation(state, action->count);
    case OC_ACTION_MOVE:
        return OC_REASON_FORTIFY;
    default:
        return explain_pass(state);
    }
}

OcAdvice oc_explain(const OcRules *rules, const OcState *state, const OcAction *action,
                    const OcPlan *plan)
{
    OcAdvice advice = {.action = *action, .n_attacks = plan->n_attacks, .chance = 1 - plan->risk};

    memcpy(advice.attacks, plan->attacks, plan->n_attacks * sizeof *plan->attacks);
    if (action->kind == OC_ACTION_ATTACK && advice.n_attacks == 0)
        advice.attacks[advice.n_attacks++] = (OcPlannedAttack){action->from, action->to};
    advice.reason = find_reason(rules, state, &advice, plan->wins);
    return advice;
}
