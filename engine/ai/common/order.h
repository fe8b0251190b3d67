/* An order is a computer player's decision. It is one action or, for an attack, a whole battle. */
#pragma once

#include "engine/rules/rules.h"

typedef struct {
    OcAction action;
    /* An attack rolls all the dice allowed until the target falls, or until the attacking territory
     * has no more than this many armies. */
    guint32 stop;
} OcOrder;

/* Returns an order of any kind but an attack or a trade. */
static inline OcOrder oc_order(OcActionKind kind, guint from, guint to, guint32 count)
{
    return (OcOrder){
        .action = {.kind = kind, .count = count, .from = (OcTerritory)from, .to = (OcTerritory)to}};
}

static inline OcOrder oc_order_pass(void)
{
    return oc_order(OC_ACTION_PASS, 0, 0, 0);
}

static inline OcOrder oc_order_attack(const OcRules *rules, const OcState *state, OcTerritory from,
                                      OcTerritory to, guint32 stop)
{
    const guint dice = oc_rules_max_dice(rules, state, from, to);

    return (OcOrder){{.kind = OC_ACTION_ATTACK, .count = dice, .from = from, .to = to}, stop};
}

/* Sets `order` to the most valuable trade of the player on turn. Returns FALSE if they have no set.
 */
gboolean oc_order_trade(const OcRules *rules, const OcState *state, OcOrder *order);

/* Carries out an order, and returns the number of rolls that it took. */
static inline guint oc_order_apply(const OcRules *rules, OcState *state, const OcOrder *order)
{
    const OcAction *action = &order->action;

    if (action->kind == OC_ACTION_ATTACK)
        return oc_rules_assault(rules, state, action->from, action->to, order->stop);
    oc_rules_apply(rules, state, action, NULL);
    return 0;
}

/* A reservoir sampler keeps one of the actions that it is shown, each with the same chance. */
typedef struct {
    OcRng *rng;
    guint n_seen;
    OcAction action;
} OcReservoirSampler;

/* Shows an action to the OcReservoirSampler in `user_data`. It is an OcActionFunc. */
void oc_reservoir_sampler_offer(const OcAction *action, gpointer user_data);
