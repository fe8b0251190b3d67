/* The targets of a classic player's objective are the territories that they must hold to meet it.
 * The computer players head for them. */
#pragma once

#include "engine/rules/rules.h"

/* Sets `targets` to every territory, held or not, that an objective asks for. Where it
 * leaves a continent to the player's choice, the one that lacks the fewest territories is taken.
 * Returns FALSE if the objective is hidden or names no place. */
gboolean oc_objective_targets_of(const OcRules *rules, const OcState *state, OcPlayer player,
                                 const OcObjective *objective, OcSet *targets);

/* Does the same for the objective that the position shows. */
static inline gboolean oc_objective_targets(const OcRules *rules, const OcState *state,
                                            OcPlayer player, OcSet *targets)
{
    return oc_objective_targets_of(rules, state, player, &state->players[player].objective,
                                   targets);
}
