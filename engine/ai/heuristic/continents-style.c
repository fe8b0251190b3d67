/* The `continents` style plays the classic game as many people do. It takes the continent that is
 * cheapest for its bonus, guards the borders of those that it holds, and breaks the others'. */
#include "engine/ai/heuristic/easy.h"
#include "engine/ai/heuristic/heuristics.h"
#include "engine/ai/heuristic/styles-private.h"

#define PATIENCE 30  /* After this many rounds it plays as `easy`, so that the game ends. */
#define MOST_GUARD 5 /* It keeps up to this many armies on a border of its own continent. */

typedef struct {
    const OcBotContext *context;
    const OcRules *rules;
    const OcState *state;
    const OcSet *held;
    OcSet own;      /* These are the territories of the continents that it holds. */
    OcSet to_take;  /* These are what it lacks of the continent that it wants next. */
    OcSet to_break; /* These are the territories of the continents that rivals hold. */
} Plan;

static void add_all(OcSet *set, const OcSet *more)
{
    for (guint w = 0; w < OC_SET_WORDS; w++)
        set->words[w] |= more->words[w];
}

/* Returns the player's share of the strength in a continent, weighted by its bonus for its size. */
static float appeal(const OcState *state, const OcBoardContinent *continent, guint n_words)
{
    float own = 0;
    float all = 0;

    OC_SET_FOREACH (t, &continent->territories, n_words) {
        const float strength = (float)state->territories[t].armies + 1;

        all += strength;
        own += state->territories[t].owner == state->player ? strength : 0;
    }
    return own / all * (float)(continent->bonus + 6) / (float)(continent->size + 6);
}

static Plan make_plan(const OcBotContext *context, const OcState *state)
{
    const OcBoard *board = context->rules->board;
    Plan plan = {context, context->rules, state, &state->players[state->player].held};
    float best = 0;

    for (const OcBoardContinent *c = board->continents; c < board->continents + board->n_continents;
         c++) {
        const OcPlayer holder =
            state->territories[oc_set_next(&c->territories, board->n_words, 0)].owner;

        if (holder != OC_NOBODY && oc_rules_holds(plan.rules, state, holder, &c->territories)) {
            add_all(holder == state->player ? &plan.own : &plan.to_break, &c->territories);
        } else if (appeal(state, c, board->n_words) > best) {
            best = appeal(state, c, board->n_words);
            plan.to_take = c->territories;
        }
    }
    for (guint w = 0; w < board->n_words; w++)
        plan.to_take.words[w] &= ~plan.held->words[w];
    return plan;
}

/* Returns the armies that a territory should keep: 1, or more on the border of a held continent. */
static guint32 guard_of(const Plan *plan, OcTerritory t)
{
    const OcSet reach = oc_rules_reach(plan->rules, plan->state, t);
    guint32 guard = 1;

    OC_SET_FOREACH (next, &reach, plan->rules->board->n_words)
        if (oc_set_has(&plan->own, t) && !oc_set_has(plan->held, next))
            guard = MAX(guard, CLAMP(plan->state->territories[next].armies, 3, MOST_GUARD));
    return guard;
}

/* It fills a thin border first, and then builds a stack next to a continent to break or take. */
static OcOrder place(const Plan *plan)
{
    const OcState *state = plan->state;
    const guint n_words = plan->rules->board->n_words;
    OcCandidate best = 0;

    OC_SET_FOREACH (t, plan->held, n_words) {
        const guint32 armies = state->territories[t].armies;
        const gboolean full = state->phase == OC_PHASE_DEPLOY && armies >= 7;
        const int score =
            40 * oc_heuristic_reaches(plan->context, state, t, &plan->to_break, n_words) +
            30 * oc_heuristic_reaches(plan->context, state, t, &plan->to_take, n_words) +
            (full ? -40 - (int)armies : (int)MIN(armies, 15));

        if (armies < guard_of(plan, t))
            return oc_order(OC_ACTION_PLACE, 0, t, 1);
        oc_candidate_offer(&best, score, plan->context->ranks[t], 0, t);
    }
    return oc_order(OC_ACTION_PLACE, 0, oc_candidate_to(best), state->reserve);
}

/* Outside its plan it attacks only to earn its card, or with many armies to spare. */
static OcOrder attack(const Plan *plan)
{
    const OcState *state = plan->state;
    const guint n_words = plan->rules->board->n_words;
    const int ratio = oc_heuristic_attack_ratio(plan->rules, state, PATIENCE);
    OcCandidate best = 0;

    OC_SET_FOREACH (from, plan->held, n_words) {
        const OcSet targets = oc_rules_attack_targets(plan->rules, state, from);
        const int guard = (int)guard_of(plan, from) - 1;

        OC_SET_FOREACH (to, &targets, n_words) {
            const int priority =
                2 * oc_set_has(&plan->to_break, to) + oc_set_has(&plan->to_take, to);
            const int surplus = oc_heuristic_surplus(plan->rules, state, from, to, ratio) - guard;

            if (surplus >= (priority > 0 ? 1 : state->conquered ? 8 : 2))
                oc_candidate_offer(&best, 64 * priority + MIN(surplus, 32),
                                   plan->context->ranks[to], from, to);
        }
    }
    return oc_heuristic_attack(plan->rules, state, best);
}

/* It follows `easy` in moving armies, but never takes away a guard. */
static OcOrder keep_guard(const Plan *plan, OcOrder order)
{
    const OcState *state = plan->state;
    const gboolean moving_in = order.action.kind == OC_ACTION_OCCUPY;

    if (!moving_in && order.action.kind != OC_ACTION_MOVE)
        return order;

    const OcTerritory from = moving_in ? state->conquest.from : order.action.from;
    const guint32 armies = state->territories[from].armies;
    const guint32 spare = armies - MIN(guard_of(plan, from), armies);

    order.action.count = MAX(MIN(order.action.count, spare), moving_in ? state->conquest.least : 0);
    return order.action.count > 0 ? order : oc_order_pass();
}

OcOrder oc_continents_style_decide(const OcBotContext *context, const OcState *state)
{
    const OcOrder easy = oc_easy_decide(context, state);

    if (state->round > PATIENCE)
        return easy;

    const Plan plan = make_plan(context, state);

    if (easy.action.kind == OC_ACTION_PLACE)
        return place(&plan);
    return state->phase == OC_PHASE_ATTACK ? attack(&plan) : keep_guard(&plan, easy);
}
