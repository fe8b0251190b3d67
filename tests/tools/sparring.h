/* Duel players with one idea each, which the tuner never meets. */
#pragma once

#include "engine/ai/mind.h"

typedef enum {
    SPARRING_RUSH,   /* throws everything at the tokens, at any odds */
    SPARRING_TURTLE, /* takes one token, piles armies on it, and attacks only at three to one */
    SPARRING_RAIDER, /* loads its ships and sails for the opponent's home */
    SPARRING_N_STYLES,
} SparringStyle;

const char *sparring_keyword(SparringStyle style);
OcOrder sparring_decide(OcMind *mind, const OcState *state, SparringStyle style);
