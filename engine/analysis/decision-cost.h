/* The chances of a position in the middle of a turn, and what a decision there cost. */
#pragma once

#include "engine/ai/search/search.h"

typedef struct {
    OcMind mind;
    OcLevel level; /* whose search stands for good play: `normal` or `hard` */
    OcSearch search;
} OcAppraiser;

OcAppraiser *oc_appraiser_new(const OcRules *rules, OcLevel level);

/* Each seat's chance to win, with every objective known and the rest of the turn played well. */
void oc_appraise_position(OcAppraiser *appraiser, const OcState *state,
                          float chances[OC_MAX_PLAYERS]);

/* How much of their chance the player on turn gave up, on what they could see, by taking some
 * actions rather than `better`. Only the last of the actions may roll dice or end the turn. */
float oc_appraise_actions(OcAppraiser *appraiser, const OcState *state, const OcAction *actions,
                          guint n_actions, OcAdvice *better);
