/* A hint gives a reason for its action. The reason is read from what the plan would achieve. */
#pragma once

#include "engine/ai/player.h"

/* Returns the advice for an action and its plan. It reads nothing that the player on turn may not
 * see. The plan may be empty. */
OcAdvice oc_explain(const OcRules *rules, const OcState *state, const OcAction *action,
                    const OcPlan *plan);
