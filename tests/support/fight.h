/* A plain statement of fighting on while keeping some armies back. The odds and the window's Fight
 * On are tested against it. */
#pragma once

#include "engine/rules/rules.h"

/* Repeats an attack, each time with the most dice that cannot leave fewer than `keep` armies in
 * `from`, until the target falls or no such attack is allowed. Returns the number of rolls. */
static inline guint test_fight(const OcRules *rules, OcState *state, OcTerritory from,
                               OcTerritory to, guint32 keep)
{
    guint rolls = 0;

    while (state->phase != OC_PHASE_OCCUPY && state->territories[from].armies > keep) {
        const guint defence = MIN(state->territories[to].armies,
                                  oc_rules_combat_modifiers(rules, state, from, to).defence_dice);
        OcAction attack = {.kind = OC_ACTION_ATTACK,
                           .from = from,
                           .to = to,
                           .count = oc_rules_max_dice(rules, state, from, to)};

        while (state->territories[from].armies - MIN(attack.count, defence) < keep)
            attack.count--;
        if (attack.count < oc_rules_min_dice(rules, state, from, to))
            break;
        oc_rules_apply(rules, state, &attack, NULL);
        rolls += defence > 0;
    }
    return rolls;
}
