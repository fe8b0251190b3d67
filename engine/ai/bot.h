/* A bot chooses orders for the player on turn in a bare position, at one of the computer's levels.
 * Simulations use it directly, and a match uses it through player.h. */
#pragma once

#include "engine/ai/common/bot-context.h"
#include "engine/ai/common/order.h"
#include "engine/ai/player.h"

/* Returns the next order. Other players' secrets and the coming dice make no difference to it. */
OcOrder oc_bot_decide(OcBotContext *context, const OcState *state, OcLevel level);

/* Returns the same order, and also gives its reason and the attacks planned after it. */
OcOrder oc_bot_advise(OcBotContext *context, const OcState *state, OcLevel level, OcAdvice *advice);

/* Returns an order that is nearly the best, chosen with the context's random numbers. Only the
 * levels that search vary in this way. */
OcOrder oc_bot_decide_varied(OcBotContext *context, const OcState *state, OcLevel level);
