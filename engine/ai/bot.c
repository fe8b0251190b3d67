#include "engine/ai/bot.h"

#include "engine/ai/explain.h"
#include "engine/ai/heuristic/easy.h"
#include "engine/ai/search/planner.h"
#include "engine/rules/view.h"

/* After this many rounds of overtime, a level that searches plays as recklessly as `easy`. */
#define LONGEST_OVERTIME 30

static OcOrder decide_at_random(OcBotContext *context, const OcState *state)
{
    OcReservoirSampler sampler = {.rng = &context->rng};

    oc_rules_foreach_legal(context->rules, state, oc_reservoir_sampler_offer, &sampler);
    return (OcOrder){sampler.action, G_MAXUINT32};
}

/* This is not inlined, so that the other policies do not pay for its large stack frame. */
static G_GNUC_NO_INLINE OcOrder decide_by_search(const OcBotContext *context, const OcState *state,
                                                 OcLevel level, guint32 noise_seed, OcPlan *plan)
{
    OcSearch search;
    OcState view;

    if (oc_search_overtime(context->rules, state) > LONGEST_OVERTIME)
        return oc_easy_decide(context, state);
    oc_view_take(context->rules, state, state->player, &view);
    oc_search_init(&search, context, &view, level);
    search.judge.noise_seed = noise_seed;
    return oc_planner_decide(&search, &view, plan);
}

/* Only a search uses `noise_seed` and sets `plan`. */
static OcOrder decide(OcBotContext *context, const OcState *state, OcLevel level,
                      guint32 noise_seed, OcPlan *plan)
{
    switch (oc_level_info(level)->policy) {
    case OC_POLICY_HEURISTIC:
        return oc_easy_decide(context, state);
    case OC_POLICY_SEARCH:
        return decide_by_search(context, state, level, noise_seed, plan);
    case OC_POLICY_RANDOM:
    case OC_POLICY_PERSON:
        break;
    }
    return decide_at_random(context, state);
}

OcOrder oc_bot_decide(OcBotContext *context, const OcState *state, OcLevel level)
{
    OcPlan plan;

    return decide(context, state, level, 0, &plan);
}

OcOrder oc_bot_decide_varied(OcBotContext *context, const OcState *state, OcLevel level)
{
    OcPlan plan;

    return decide(context, state, level, (guint32)context->rng.state | 1, &plan);
}

OcOrder oc_bot_advise(OcBotContext *context, const OcState *state, OcLevel level, OcAdvice *advice)
{
    OcPlan plan = {0};
    const OcOrder order = decide(context, state, level, 0, &plan);

    if (level == OC_LEVEL_RANDOM)
        *advice = (OcAdvice){.action = order.action};
    else
        *advice = oc_explain(context->rules, state, &order.action, &plan);
    return order;
}
