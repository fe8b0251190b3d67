/* The `easy` player: a sensible beginner, who follows rules of thumb and never looks ahead. The
 * balance of maps is judged by its play, so it has to be very fast. */
#pragma once

#include "engine/ai/mind.h"

OcOrder oc_easy_decide_duel(const OcMind *mind, const OcState *state);
OcOrder oc_easy_decide_classic(const OcMind *mind, const OcState *state);

static inline OcOrder oc_easy_decide(const OcMind *mind, const OcState *state)
{
    return mind->rules->board->mode == OC_MODE_DUEL ? oc_easy_decide_duel(mind, state)
                                                    : oc_easy_decide_classic(mind, state);
}
