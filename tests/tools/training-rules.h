/* Training draws a map and rules at random for each game. Most games have the standard rules, but
 * every variant and option comes up now and then. */
#pragma once

#include "engine/rules/rules.h"

static inline gboolean one_in(OcRng *rng, guint n)
{
    return oc_rng_below(rng, n) == 0;
}

/* Returns new rules on one of the boards. Of the games outside a tournament, one in `two_dice` has
 * two defence dice. */
OcRules *training_rules_draw(OcRng *rng, const GPtrArray *boards, guint two_dice);
