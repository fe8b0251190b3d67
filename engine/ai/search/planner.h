/* The `normal` and `hard` players: each phase's options, compared by the attacks that follow. */
#pragma once

#include "engine/ai/search/search.h"

/* Takes the view of the player on turn. `plan` receives the attacks that the order leads to, and
 * their value. */
OcOrder oc_planner_decide(OcSearch *search, const OcState *view, OcPlan *plan);

/* The parts of it that are in files of their own. */
OcOrder oc_planner_place(OcSearch *search, const OcState *view, OcPlan *plan);
OcOrder oc_planner_sail(OcSearch *search, const OcState *view, OcPlan *plan);
OcOrder oc_planner_fortify(OcSearch *search, const OcState *view, OcPlan *plan);
