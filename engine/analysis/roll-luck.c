#include "engine/analysis/roll-luck-private.h"

#include "engine/ai/odds/odds.h"

/* Adds the luck of the roll in `report`, which was made in the position `before`. */
static void add_luck(OcAppraiser *appraiser, const OcRules *rules, const OcState *before,
                     const OcReport *report, OcChances *luck)
{
    const OcAction *attack = &report->action;
    const OcRoll *roll = &report->roll;
    const OcRollOdds *odds = oc_odds_roll(roll->modifiers, roll->n_attack, roll->n_defence);

    for (guint killed = 0; killed <= odds->pairs; killed++) {
        OcState outcome;

        oc_state_copy(&outcome, before);
        outcome.territories[attack->from].armies -= odds->pairs - killed;
        outcome.territories[attack->to].armies -= killed;
        if (killed == roll->defenders)
            oc_rules_suppose_conquest(rules, &outcome, attack->from, attack->to, roll->n_attack);

        const OcChances chances = oc_chances_of_position(appraiser, rules, &outcome);
        const double happened = killed == roll->defender_losses;

        oc_chances_add(luck, &chances, happened - (double)odds->ways[killed] / odds->total);
    }
}

guint oc_order_apply_counting_luck(OcAppraiser *appraiser, const OcRules *rules, OcState *state,
                                   const OcOrder *order, OcChances *luck)
{
    OcAction attack = order->action;
    guint rolls = 0;

    if (attack.kind != OC_ACTION_ATTACK)
        return oc_order_apply(rules, state, order);
    do {
        OcState before;
        OcReport report;

        attack.count = oc_rules_max_dice(rules, state, attack.from, attack.to);
        oc_state_copy(&before, state);
        oc_rules_apply(rules, state, &attack, &report);
        if (report.roll.n_defence > 0) {
            add_luck(appraiser, rules, &before, &report, luck);
            rolls++;
        }
    } while (state->phase == OC_PHASE_ATTACK &&
             state->territories[attack.from].armies > order->stop &&
             oc_rules_can_attack(rules, state, attack.from, attack.to));
    return rolls;
}
