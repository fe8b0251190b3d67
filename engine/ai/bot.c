#include "engine/ai/bot.h"

#include "engine/ai/explain.h"
#include "engine/ai/heuristic/easy.h"
#include "engine/ai/search/planner.h"

static OcOrder decide_at_random(OcBotContext *context, const OcState *state)
{
    OcReservoirSampler sampler = {.rng = &context->rng};

    oc_rules_foreach_legal(context->rules, state, oc_reservoir_sampler_offer, &sampler);
    return (OcOrder){sampler.action, G_MAXUINT32};
}

/* Only a search uses `varied` and sets `plan`. */
static inline OcOrder decide(OcBotContext *context, const OcState *state, OcLevel level,
                             gboolean varied, OcPlan *plan)
{
    OcSearchOptions options;

    switch (oc_level_info(level)->policy) {
    case OC_POLICY_HEURISTIC:
        return oc_easy_decide(context, state);
    case OC_POLICY_SEARCH:
        options = oc_search_options(context->rules, level);
        options.varied = varied;
        return oc_planner_decide(context, state, &options, plan);
    case OC_POLICY_RANDOM:
    case OC_POLICY_PERSON:
        break;
    }
    return decide_at_random(context, state);
}

OcOrder oc_bot_decide(OcBotContext *context, const OcState *state, OcLevel level)
{
    OcPlan plan;

    return decide(context, state, level, FALSE, &plan);
}

OcOrder oc_bot_decide_varied(OcBotContext *context, const OcState *state, OcLevel level)
{
    OcPlan plan;

    return decide(context, state, level, TRUE, &plan);
}

OcOrder oc_bot_advise(OcBotContext *context, const OcState *state, OcLevel level, OcAdvice *advice)
{
    OcPlan plan = {0};
    const OcOrder order = decide(context, state, level, FALSE, &plan);

    if (level == OC_LEVEL_RANDOM)
        *advice = (OcAdvice){.action = order.action};
    else
        *advice = oc_explain(context->rules, state, &order.action, &plan);
    return order;
}
