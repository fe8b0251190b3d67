#include "engine/ai/search/planner.h"

#include "engine/ai/heuristic/easy.h"
#include "engine/ai/search/phases-private.h"
#include "engine/rules/view.h"

/* After this many rounds of overtime, the planner plays as recklessly as `easy`. */
#define LONGEST_OVERTIME 30

OcOrder oc_planner_search(OcSearch *search, const OcState *view, OcPlan *plan)
{
    *plan = (OcPlan){0};
    switch (view->phase) {
    case OC_PHASE_DEPLOY:
        return oc_plan_deployment(search, view, plan);
    case OC_PHASE_REINFORCE:
        return oc_plan_reinforcement(search, view, plan);
    case OC_PHASE_SAIL:
        return oc_plan_sailing(search, view, plan);
    case OC_PHASE_ATTACK:
        return oc_plan_attack(search, view, plan);
    case OC_PHASE_OCCUPY:
        return oc_plan_move_in(search, view, plan);
    case OC_PHASE_FORTIFY:
        return oc_plan_strategic_move(search, view, plan);
    default:
        return oc_easy_decide(search->context, view);
    }
}

OcOrder oc_planner_decide(const OcBotContext *context, const OcState *state,
                          const OcSearchOptions *options, OcPlan *plan)
{
    OcSearch search;
    OcState view;

    *plan = (OcPlan){0};
    if (oc_search_overtime(context->rules, state) > LONGEST_OVERTIME)
        return oc_easy_decide(context, state);
    oc_view_take(context->rules, state, state->player, &view);
    oc_search_init(&search, context, &view, options);
    return oc_planner_search(&search, &view, plan);
}
