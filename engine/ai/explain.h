/* The reason for a choice, read from what its plan would achieve. */
#pragma once

#include "engine/ai/player.h"

/* It reads nothing that the player on turn may not see. The plan may be empty. */
OcAdvice oc_explain(const OcRules *rules, const OcState *state, const OcAction *action,
                    const OcPlan *plan);
