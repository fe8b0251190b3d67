/* The search for the best attacks in the rest of a turn. It allocates nothing. */
#pragma once

#include "engine/ai/common/bot-context.h"
#include "engine/ai/common/order.h"
#include "engine/ai/search/line.h"

#define OC_MAX_BEAM 8

typedef struct {
    const OcBotContext *context;
    const OcRules *rules;
    OcSearchLimits limits;
    OcJudge judge;
    OcField routes; /* without sailing, for marches */
    OcLine beams[2][OC_MAX_BEAM];
} OcSearch;

guint oc_search_overtime(const OcRules *rules, const OcState *state);
const OcNet *oc_search_network(const OcRules *rules, OcLevel level);

/* Prepares for one decision in a player's view. */
void oc_search_init(OcSearch *search, const OcBotContext *context, const OcState *view,
                    OcLevel level);

/* These three start from a line that has been judged. The plan may be to attack nothing. */

/* The best plan with the stacks on one or two territories alone, followed greedily. */
OcPlan oc_search_locally(OcSearch *search, const OcLine *root, OcTerritory a, OcTerritory b);

/* The best plan that wins the game this turn, if it is better than not attacking. */
OcPlan oc_search_victory(OcSearch *search, const OcLine *root);

/* The best plan of all. */
OcPlan oc_search_fully(OcSearch *search, const OcLine *root);

static inline OcPlan oc_plan_better(OcPlan a, OcPlan b)
{
    return b.value > a.value ? b : a;
}
