/* The playing styles of each game, which styles.c chooses between. */
#pragma once

#include "engine/ai/heuristic/styles.h"

OcOrder oc_duel_style_decide(const OcBotContext *context, const OcState *state, OcPlayStyle style);
OcOrder oc_continents_style_decide(const OcBotContext *context, const OcState *state);
