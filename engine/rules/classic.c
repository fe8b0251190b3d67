/* The classic game's own rules: the deal and its victories. */
#include "engine/rules/rules-private.h"

static const guint starting_armies[OC_MAX_PLAYERS + 1] = {0, 0, 40, 35, 30, 25, 20};

static gboolean holds_every_port(const OcRules *rules, const OcState *state, OcPlayer player)
{
    return rules->setup.ports &&
           oc_rules_holds(rules, state, player, &rules->board->port_territories);
}

static void deal(const OcRules *rules, OcState *state)
{
    OcTerritory order[OC_MAX_TERRITORIES];
    const guint n = state->n_territories;
    guint seat = (guint)state->first;

    for (guint t = 0; t < n; t++)
        order[t] = (OcTerritory)t;
    oc_rng_shuffle(&state->rng, order, n);
    for (guint i = 0; i < n; i++) {
        oc_state_set_owner(state, order[i], (OcPlayer)seat);
        state->territories[order[i]].armies = 1;
        seat = seat + 1 == rules->setup.n_players ? 0 : seat + 1;
    }
}

static void set_out(const OcRules *rules, OcState *state)
{
    const guint armies = oc_rules_scale(rules, starting_armies[rules->setup.n_players]);

    do
        deal(rules, state);
    while (
        rules->setup.ports &&
        holds_every_port(rules, state, state->territories[rules->board->ports[0].territory].owner));

    for (guint p = 0; p < rules->setup.n_players; p++)
        state->players[p].to_deploy = (guint16)(armies - state->players[p].n_held);
    oc_cards_stack_pile(rules, state);
    oc_objectives_deal(rules, state, OC_NOBODY);
    oc_turn_deploy_from(rules, state, (guint)state->first, NULL);
}

static OcVictory victory(const OcRules *rules, const OcState *state)
{
    if (oc_objective_met(rules, state, state->player))
        return OC_VICTORY_OBJECTIVE;
    if (holds_every_port(rules, state, state->player))
        return OC_VICTORY_PORTS;
    /* One rival still in play, the usual case, settles it without a count. */
    if (!state->players[state->player == 0].out)
        return OC_VICTORY_NONE;
    return oc_rules_count_playing(rules, state) == 1 ? OC_VICTORY_WORLD : OC_VICTORY_NONE;
}

const OcModeRules oc_classic_rules = {
    .divisor = 3,
    .after_reinforce = OC_PHASE_ATTACK,
    .protected_rounds = OC_PROTECTED_ROUNDS,
    .dice_move_in = TRUE,
    .has_cards = TRUE,
    .set_out = set_out,
    .victory = victory,
};
