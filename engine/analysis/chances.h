/* OcChances holds each player's chance to win, or a change in those chances. The review of a match
 * does its arithmetic with it. */
#pragma once

#include "engine/ai/appraisal.h"

/* Chances run from 0 to 1 and add up to 1. Changes add up to 0. */
typedef struct {
    double of[OC_MAX_PLAYERS];
} OcChances;

/* Adds `weight` times `part` to `sum`. */
void oc_chances_add(OcChances *sum, const OcChances *part, double weight);

/* Returns the change that leads from `before` to `after`. */
OcChances oc_chances_change(const OcChances *before, const OcChances *after);

/* Returns whether a change is no more than a rounding error for every player. */
gboolean oc_chances_are_zero(const OcChances *change);

/* Returns the chances in a position. A draw is shared equally by the players who are still in. */
OcChances oc_chances_of_position(OcAppraiser *appraiser, const OcRules *rules,
                                 const OcState *state);
