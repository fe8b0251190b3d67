/* Each of these functions chooses the planner's order in one phase. `plan` receives the attacks
 * that the order leads to, and their value. */
#pragma once

#include "engine/ai/search/search.h"

OcOrder oc_plan_deployment(OcSearch *search, const OcState *view, OcPlan *plan);
OcOrder oc_plan_reinforcement(OcSearch *search, const OcState *view, OcPlan *plan);
OcOrder oc_plan_sailing(OcSearch *search, const OcState *view, OcPlan *plan);
OcOrder oc_plan_attack(OcSearch *search, const OcState *view, OcPlan *plan);
OcOrder oc_plan_move_in(OcSearch *search, const OcState *view, OcPlan *plan);
OcOrder oc_plan_strategic_move(OcSearch *search, const OcState *view, OcPlan *plan);
