/* The luck of a roll is the players' chances after it, minus the mean of those chances over all its
 * outcomes. Luck averages zero however poor the estimates are, so subtracting it from the results
 * of games leaves their mean as it is and removes most of their variance. */
#pragma once

#include "engine/ai/common/order.h"
#include "engine/analysis/chances.h"

/* Carries out an order as oc_order_apply() does, with the same dice, and adds the luck of each roll
 * to `luck`. Returns the number of rolls. */
guint oc_order_apply_counting_luck(OcAppraiser *appraiser, const OcRules *rules, OcState *state,
                                   const OcOrder *order, OcChances *luck);
