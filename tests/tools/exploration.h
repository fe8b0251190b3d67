/* Both trainers mix these choices into their games, so that the networks also learn about positions
 * that good play would not reach. */
#pragma once

#include "engine/ai/bot.h"

/* Returns the territory on which the player on turn has the most armies. */
static inline OcTerritory find_largest_stack(const OcState *state)
{
    OcTerritory largest = OC_NO_TERRITORY;

    for (OcTerritory t = 0; t < state->n_territories; t++)
        if (state->territories[t].owner == state->player &&
            (largest == OC_NO_TERRITORY ||
             state->territories[t].armies > state->territories[largest].armies))
            largest = t;
    return largest;
}

/* Returns a random legal order. A random attack would nearly always be a plain blunder, so in the
 * attack phase the order is to stop attacking. */
static inline OcOrder decide_at_random(OcBotContext *context, const OcState *state, OcRng *rng)
{
    if (state->phase == OC_PHASE_ATTACK)
        return oc_order_pass();

    OcOrder order = oc_bot_decide(context, state, OC_LEVEL_RANDOM);

    if (state->phase == OC_PHASE_OCCUPY)
        order.action.count -= oc_rng_below(rng, order.action.count - state->conquest.least + 1);
    return order;
}
