/* The territories that a classic player's objective is about. */
#pragma once

#include "engine/rules/rules.h"

/* All those, held or not, that would fulfil it. Where there is a choice of continents, it takes
 * those that lack the fewest territories. NULL for an objective that names no place; otherwise the
 * result is `room` or a part of the state. */
const OcSet *oc_wants_objective(const OcRules *rules, const OcState *state, OcPlayer player,
                                OcSet *room);

/* Whether a player's last territory may not be attacked yet. */
static inline gboolean oc_wants_spared(const OcState *state, OcPlayer player)
{
    return state->round <= OC_PROTECTED_ROUNDS && state->players[player].n_held == 1;
}
