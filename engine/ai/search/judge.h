/* What a position is worth: each player's chance to win if the turn ended there. */
#pragma once

#include "engine/ai/search/features.h"

typedef struct {
    const OcNet *net;
    /* What a point of score adds to a position's worth. It keeps a player who is all but sure to
     * win or to lose trying; with this and the next at 0, the worth is exactly the chance. */
    float zeal;
    float greed; /* what each territory held adds to it */
    guint32 noise_seed;
    guint n_judged;
    OcSurvey survey;
} OcJudge;

/* Prepares for the positions in which the same events as in `state` are in force. */
void oc_judge_init(OcJudge *judge, const OcRules *rules, const OcNet *net, const OcState *state);

/* By seat. */
void oc_judge_chances(OcJudge *judge, const OcSketch *sketch, float chances[OC_MAX_PLAYERS]);

/* To the player on turn. */
float oc_judge_worth(OcJudge *judge, const OcSketch *sketch);
