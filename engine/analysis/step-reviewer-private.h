/* A step reviewer goes through a stretch of a match one step at a time, and splits the change in
 * the players' chances during each step into decisions, luck and a remainder. A step is a battle, a
 * run of placements, or any other single action. */
#pragma once

#include "engine/analysis/moment.h"

typedef struct {
    const OcRules *rules;
    OcAppraiser *appraiser; /* It estimates the chances. */
    OcAppraiser *adviser;   /* It chooses the action that each decision is compared with. */
    const OcAction *log;
    guint next, end;   /* These index the log: the next action, and the one after the stretch. */
    OcState state;     /* This is the position before the next action. */
    OcChances chances; /* These are the chances in that position. */
} OcStepReviewer;

/* Reviews the next step and moves past it. It appends OcMoment items to `moments`, whose changes
 * add up to the change in `chances`. */
void oc_step_reviewer_advance(OcStepReviewer *self, GArray *moments);
