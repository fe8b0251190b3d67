/* The planner chooses the orders of the levels that search. In each phase it compares the options
 * by the attacks that can follow them. */
#pragma once

#include "engine/ai/search/search.h"

/* Returns the order of the player on turn, who sees no secret of the others. `plan` receives the
 * attacks that the order leads to, and their value. */
OcOrder oc_planner_decide(const OcBotContext *context, const OcState *state,
                          const OcSearchOptions *options, OcPlan *plan);

/* Does the same with a search that is ready, and uses whatever `view` shows. */
OcOrder oc_planner_search(OcSearch *search, const OcState *view, OcPlan *plan);
