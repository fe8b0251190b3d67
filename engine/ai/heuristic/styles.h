/* A playing style is a simple computer player that follows one idea. The styles test maps and
 * networks with habits that the levels do not have. People cannot choose them as opponents. */
#pragma once

#include "engine/ai/common/bot-context.h"
#include "engine/ai/common/order.h"

typedef enum {
    OC_PLAY_STYLE_NONE,
    OC_PLAY_STYLE_RUSH,   /* In the duel, it throws everything at the tokens, at any odds. */
    OC_PLAY_STYLE_TURTLE, /* In the duel, it piles armies on one token and attacks at three to one.
                           */
    OC_PLAY_STYLE_RAIDER, /* In the duel, it loads its ships and sails for the opponent's home. */
    OC_PLAY_STYLE_CONTINENTS, /* In the classic game, it takes, guards and breaks continents. */
    OC_N_PLAY_STYLES,
} OcPlayStyle;

/* Returns "rush", "turtle", "raider" or "continents". */
const char *oc_play_style_keyword(OcPlayStyle style);

/* Returns the game that a style plays. */
OcMode oc_play_style_mode(OcPlayStyle style);

/* Returns the next order of the player on turn. In the other game, a style plays as `easy`. */
OcOrder oc_play_style_decide(const OcBotContext *context, const OcState *state, OcPlayStyle style);
