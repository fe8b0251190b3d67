#include "engine/rules/state.h"

const char *oc_phase_keyword(OcPhase phase)
{
    static const char *const keywords[] = {
        [OC_PHASE_LAY] = "lay",       [OC_PHASE_CHOOSE] = "choose",
        [OC_PHASE_DEPLOY] = "deploy", [OC_PHASE_REINFORCE] = "reinforce",
        [OC_PHASE_SAIL] = "sail",     [OC_PHASE_ATTACK] = "attack",
        [OC_PHASE_OCCUPY] = "occupy", [OC_PHASE_FORTIFY] = "fortify",
        [OC_PHASE_OVER] = "over",
    };

    return keywords[phase];
}
