#include "engine/ai/mind.h"

#include "engine/ai/easy.h"
#include "engine/ai/explain.h"
#include "engine/ai/search/planner.h"
#include "engine/rules/cards.h"
#include "engine/rules/view.h"

#define USUAL_ROUNDS 50
#define LONGEST_OVERTIME 30

void oc_measure_steps(const OcBoard *board, const OcSet *origins, guint8 *steps)
{
    OcTerritory queue[OC_MAX_TERRITORIES];
    guint n_queued = 0;

    memset(steps, OC_FAR, board->n_territories);
    OC_SET_FOREACH (t, origins, board->n_words) {
        steps[t] = 0;
        queue[n_queued++] = t;
    }
    for (guint i = 0; i < n_queued; i++) {
        OC_SET_FOREACH (next, &board->borders[queue[i]], board->n_words) {
            if (steps[next] > steps[queue[i]] + 1) {
                steps[next] = steps[queue[i]] + 1;
                queue[n_queued++] = next;
            }
        }
    }
}

static void study_tokens(OcMind *mind)
{
    const OcBoard *board = mind->rules->board;
    guint n_tokens = 0;

    OC_SET_FOREACH (t, &board->tokens, board->n_words)
        mind->tokens[n_tokens++] = t;
    for (guint subset = 1; subset < 1U << n_tokens; subset++) {
        OcSet tokens = {0};

        for (guint i = 0; i < n_tokens; i++)
            if (subset >> i & 1)
                oc_set_add(&tokens, mind->tokens[i]);
        oc_measure_steps(board, &tokens, mind->steps[subset]);
        for (guint berth = 0; berth < board->shore->berths->len; berth++) {
            guint8 steps = OC_FAR;

            OC_SET_FOREACH (t, &board->berths[berth].hexes, board->n_words)
                steps = MIN(steps, mind->steps[subset][t] + 1);
            mind->steps[subset][OC_MAX_TERRITORIES + berth] = steps;
        }
    }
}

/* Ships reach any word, and are themselves in the first. */
static void study_words(OcMind *mind)
{
    const OcBoard *board = mind->rules->board;

    for (guint t = 0; t < board->n_territories; t++)
        for (guint w = 0; w < board->n_words; w++)
            mind->words[t] |= (w == 0 || t < board->n_ships || mind->rules->links[t].words[w]) << w;
    for (guint i = 0; i < board->n_ports; i++)
        if (board->ports[i].upgraded_link != OC_NO_TERRITORY)
            mind->words[board->ports[i].territory] |= 1U << board->ports[i].upgraded_link / 64;
}

void oc_mind_init(OcMind *mind, const OcRules *rules)
{
    const gboolean duel = rules->board->mode == OC_MODE_DUEL;

    memset(mind, 0, sizeof *mind);
    mind->rules = rules;
    mind->nets[OC_LEVEL_NORMAL] = duel ? &oc_net_duel_normal : &oc_net_classic_normal;
    mind->nets[OC_LEVEL_HARD] = duel ? &oc_net_duel_hard : &oc_net_classic_hard;
    study_tokens(mind);
    study_words(mind);
}

void oc_mind_seed(OcMind *mind, OcRng rng)
{
    G_STATIC_ASSERT(OC_MAX_TERRITORIES % sizeof(guint64) == 0);

    for (guint t = 0; t < mind->rules->board->n_territories; t += sizeof(guint64)) {
        const guint64 bytes = GUINT64_TO_LE(oc_rng_next(&rng));
        memcpy(&mind->ranks[t], &bytes, sizeof bytes);
    }
    mind->rng = rng;
}

void oc_lottery_enter(const OcAction *action, gpointer user_data)
{
    OcLottery *lottery = user_data;

    if (oc_rng_below(lottery->rng, ++lottery->n_seen) == 0)
        lottery->action = *action;
}

static OcOrder decide_at_random(OcMind *mind, const OcState *state)
{
    OcLottery lottery = {.rng = &mind->rng};

    oc_rules_foreach_legal(mind->rules, state, oc_lottery_enter, &lottery);
    return (OcOrder){lottery.action, G_MAXUINT32};
}

guint oc_mind_overtime(const OcMind *mind, const OcState *state)
{
    const guint usual = USUAL_ROUNDS + (MAX(state->n_territories, 64U) - 64) / 4;

    return mind->rules->setup.goal == OC_GOAL_POINTS ? 0 : state->round - MIN(state->round, usual);
}

/* Not inlined, so that the other levels do not pay for its large frame. */
static G_GNUC_NO_INLINE OcOrder decide_by_search(const OcMind *mind, const OcState *state,
                                                 OcLevel level, OcPlan *plan)
{
    OcSearch search;
    OcState view;

    if (oc_mind_overtime(mind, state) > LONGEST_OVERTIME)
        return oc_easy_decide(mind, state);
    oc_view_take(mind->rules, state, state->player, &view);
    oc_search_init(&search, mind, &view, level);
    return oc_planner_decide(&search, &view, plan);
}

OcOrder oc_mind_decide(OcMind *mind, const OcState *state, OcLevel level)
{
    OcPlan plan;

    if (level == OC_LEVEL_EASY)
        return oc_easy_decide(mind, state);
    if (level == OC_LEVEL_RANDOM)
        return decide_at_random(mind, state);
    return decide_by_search(mind, state, level, &plan);
}

OcOrder oc_mind_advise(OcMind *mind, const OcState *state, OcLevel level, OcAdvice *advice)
{
    OcPlan plan = {0};
    const OcOrder order = level > OC_LEVEL_EASY ? decide_by_search(mind, state, level, &plan)
                                                : oc_mind_decide(mind, state, level);

    if (level == OC_LEVEL_RANDOM)
        *advice = (OcAdvice){.action = order.action};
    else
        *advice = oc_explain(mind->rules, state, &order.action, &plan);
    return order;
}

OcOrder oc_order_attack(const OcRules *rules, const OcState *state, OcTerritory from,
                        OcTerritory to, guint32 stop)
{
    OcOrder order = oc_order(OC_ACTION_ATTACK, from, to, oc_rules_max_dice(rules, state, from, to));

    order.stop = stop;
    return order;
}

gboolean oc_order_trade(const OcRules *rules, const OcState *state, OcOrder *order)
{
    *order = (OcOrder){.action.kind = OC_ACTION_TRADE};
    return oc_cards_best_set(rules, state, state->player, order->action.cards) > 0;
}
