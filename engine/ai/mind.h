/* What the computer players share: what they know of a board, and the form of their decisions. */
#pragma once

#include "engine/ai/player.h"
#include "engine/ai/search/net.h"

#define OC_FAR 60

/* A berth touches two hexes or more, and a hex four cells of sea at most. */
#define OC_MAX_BERTHS (2 * OC_MAX_DUEL_HEXES)

/* A board as the players study it before a game. It holds nothing secret. */
typedef struct {
    const OcRules *rules;
    const OcNet *nets[OC_N_LEVELS]; /* of the levels that search */
    OcTerritory tokens[OC_TOKENS];
    /* Duel: for each subset of the tokens, the steps to the nearest of them from each territory and
     * then from each berth. They are OC_FAR at most, and on ships. */
    guint8 steps[1 << OC_TOKENS][OC_MAX_TERRITORIES + OC_MAX_BERTHS];
    /* Duel: a bit for each word of a set that a territory may ever reach */
    guint8 words[OC_MAX_TERRITORIES];
    /* Random numbers that settle ties, so that no choice follows the order of the territories */
    guint8 ranks[OC_MAX_TERRITORIES];
    OcRng rng;
} OcMind;

/* An action; or, for an attack, a battle: roll all the dice allowed until the target falls or no
 * more than `stop` armies are left to attack from. */
typedef struct {
    OcAction action;
    guint32 stop;
} OcOrder;

/* The steps by land from each territory to the nearest of some, up to OC_FAR. */
void oc_measure_steps(const OcBoard *board, const OcSet *origins, guint8 *steps);

void oc_mind_init(OcMind *mind, const OcRules *rules);

/* Gives the mind its own generator, before a game or a decision. */
void oc_mind_seed(OcMind *mind, OcRng rng);

/* Defence is so strong that careful players could wait for ever. So once a game has gone on for
 * very long they grow greedier with each round of this overtime, and in the end they play as
 * recklessly as `easy`. */
guint oc_mind_overtime(const OcMind *mind, const OcState *state);

/* The next order of the player on turn. Secrets and the state's generator make no difference. */
OcOrder oc_mind_decide(OcMind *mind, const OcState *state, OcLevel level);

/* The same, with the reason and the plan. */
OcOrder oc_mind_advise(OcMind *mind, const OcState *state, OcLevel level, OcAdvice *advice);

/* Carries out an order and returns the number of rolls. */
static inline guint oc_order_apply(const OcRules *rules, OcState *state, const OcOrder *order)
{
    const OcAction *action = &order->action;

    if (action->kind == OC_ACTION_ATTACK)
        return oc_rules_assault(rules, state, action->from, action->to, order->stop);
    oc_rules_apply(rules, state, action, NULL);
    return 0;
}

static inline OcOrder oc_order(OcActionKind kind, guint from, guint to, guint32 count)
{
    return (OcOrder){
        .action = {.kind = kind, .count = count, .from = (OcTerritory)from, .to = (OcTerritory)to}};
}

static inline OcOrder oc_order_pass(void)
{
    return oc_order(OC_ACTION_PASS, 0, 0, 0);
}

OcOrder oc_order_attack(const OcRules *rules, const OcState *state, OcTerritory from,
                        OcTerritory to, guint32 stop);

/* The best trade of the player on turn, if there is any. */
gboolean oc_order_trade(const OcRules *rules, const OcState *state, OcOrder *order);

/* Picks one of the actions that it is shown, each as likely as the others. */
typedef struct {
    OcRng *rng;
    guint n_seen;
    OcAction action;
} OcLottery;

/* The OcActionFunc of a lottery. */
void oc_lottery_enter(const OcAction *action, gpointer user_data);
