/* The `easy` player is a sensible beginner, who follows fixed heuristics and never looks ahead. It
 * is quick enough to play tens of thousands of games a second. */
#pragma once

#include "engine/ai/common/bot-context.h"
#include "engine/ai/common/order.h"

/* Each of these returns the next order of the player on turn, in one of the two games. */
OcOrder oc_easy_decide_duel(const OcBotContext *context, const OcState *state);
OcOrder oc_easy_decide_classic(const OcBotContext *context, const OcState *state);

/* Returns the next order of the player on turn, in either game. */
static inline OcOrder oc_easy_decide(const OcBotContext *context, const OcState *state)
{
    return context->rules->board->mode == OC_MODE_DUEL ? oc_easy_decide_duel(context, state)
                                                       : oc_easy_decide_classic(context, state);
}
