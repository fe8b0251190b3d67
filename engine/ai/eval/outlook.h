/* An outlook is what a network says about the players who are still in a game. */
#pragma once

#include "engine/rules/rules.h"

/* The arrays of an outlook are in the order in which the players will move. */
typedef struct {
    guint n_players;
    OcPlayer players[OC_MAX_PLAYERS];
    float scores[OC_MAX_PLAYERS];  /* These are the logarithms of the odds of winning. */
    float chances[OC_MAX_PLAYERS]; /* These add up to 1. */
    float points[OC_MAX_PLAYERS];  /* In a game for points, the players seem to have these. */
} OcOutlook;

/* A network gives the chances if the game goes on. This mixes in those of its ending on points as
 * soon as this turn does. */
void oc_outlook_allow_for_ending(OcOutlook *outlook, const OcRules *rules, const OcState *state);
