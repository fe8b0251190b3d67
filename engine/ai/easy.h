/* The `easy` player: a sensible beginner, who follows rules of thumb and never looks ahead. The
 * balance of maps is judged by its play, so it has to be very fast. */
#pragma once

#include "engine/ai/mind.h"
#include "engine/analysis/simulate.h"

OcOrder oc_easy_decide_duel(const OcMind *mind, const OcState *state);
OcOrder oc_easy_decide_classic(const OcMind *mind, const OcState *state);

/* These give and carry out the same orders, but keep what they have worked out from one to the
 * next. They play up to one strategic move or upgrade, and add its battles to the tally. */
void oc_easy_play_duel(const OcMind *mind, OcState *state, OcTally *tally);
void oc_easy_play_classic(const OcMind *mind, OcState *state, OcTally *tally);

static inline void oc_easy_play(const OcMind *mind, OcState *state, OcTally *tally)
{
    (mind->rules->board->mode == OC_MODE_DUEL ? oc_easy_play_duel
                                              : oc_easy_play_classic)(mind, state, tally);
}

static inline OcOrder oc_easy_decide(const OcMind *mind, const OcState *state)
{
    return mind->rules->board->mode == OC_MODE_DUEL ? oc_easy_decide_duel(mind, state)
                                                    : oc_easy_decide_classic(mind, state);
}
