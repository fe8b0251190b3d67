#include "engine/ai/common/order.h"

#include "engine/rules/cards.h"

gboolean oc_order_trade(const OcRules *rules, const OcState *state, OcOrder *order)
{
    *order = (OcOrder){.action.kind = OC_ACTION_TRADE};
    return state->players[state->player].n_cards >= OC_SET_CARDS &&
           oc_cards_best_set(rules, state, state->player, order->action.cards) > 0;
}

void oc_reservoir_sampler_offer(const OcAction *action, gpointer user_data)
{
    OcReservoirSampler *sampler = user_data;

    if (oc_rng_below(sampler->rng, ++sampler->n_seen) == 0)
        sampler->action = *action;
}
