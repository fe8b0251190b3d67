/* This file works out the move-in that the window proposes after a conquest. */
#include "engine/ai/player.h"

/* Returns the armies of the largest rival stack that can reach `t`, or 0 if there is none. */
static guint32 threat_to(const OcRules *rules, const OcState *state, OcTerritory t)
{
    guint32 threat = 0;
    const OcSet attackers = oc_rules_reached_by(rules, state, t);

    OC_SET_FOREACH (from, &attackers, rules->board->n_words) {
        const OcPlayer owner = state->territories[from].owner;

        if (owner != OC_NOBODY && owner != state->player && from != state->conquest.to)
            threat = MAX(threat, state->territories[from].armies);
    }
    return threat;
}

guint32 oc_suggest_move_in(const OcRules *rules, const OcState *state)
{
    const OcBoard *board = rules->board;
    const OcTerritory from = state->conquest.from;
    const guint32 armies = state->territories[from].armies;
    const guint32 threat = threat_to(rules, state, from);
    const gboolean precious = oc_set_has(&board->tokens, from) ||
                              (rules->setup.ports && oc_set_has(&board->port_territories, from));
    /* Three defenders roll every die, and two thirds of a stack's armies give it even odds. */
    guint32 guard = MAX(precious ? OC_MAX_DICE : 1, threat > 0 ? MAX(2 * threat / 3, 2) : 1);

    guard = MIN(guard, (armies + 1) / 2);
    return CLAMP(armies - guard, state->conquest.least, oc_rules_max_move_in(rules, state));
}
