/* The targets of a classic player's objective are the territories that they must hold to meet it.
 * The computer players head for them. */
#pragma once

#include "engine/rules/rules.h"

/* Sets `targets` to every territory, held or not, that the player's objective asks for. Where it
 * leaves a continent to the player's choice, the one that lacks the fewest territories is taken.
 * Returns FALSE if the objective is hidden or names no place. */
gboolean oc_objective_targets(const OcRules *rules, const OcState *state, OcPlayer player,
                              OcSet *targets);
