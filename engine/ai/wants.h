/* The territories that a classic player's objective is about. */
#pragma once

#include "engine/rules/rules.h"

/* Adds the continent, of those not in the set, that lacks the fewest territories. */
void oc_wants_nearest_continent(const OcRules *rules, const OcState *state, OcPlayer player,
                                OcSet *set);

/* All those, held or not, that would fulfil it. NULL for an objective that names no place;
 * otherwise the result is a part of the board, of the state or `room`, whose first `n_words` words
 * are set. */
static inline const OcSet *oc_wants_objective(const OcRules *rules, const OcState *state,
                                              OcPlayer player, OcSet *room, guint n_words)
{
    const OcObjective *objective = &state->players[player].objective;

    if (objective->kind == OC_OBJECTIVE_DESTROY)
        return &state->players[objective->target].held;
    if (objective->kind != OC_OBJECTIVE_CONTINENTS)
        return NULL;

    const OcBoardObjective *card = &rules->board->objectives[objective->index];

    if (card->others == 0)
        return &card->territories;
    for (guint w = 0; w < n_words; w++)
        room->words[w] = card->territories.words[w];
    for (guint i = 0; i < card->others; i++)
        oc_wants_nearest_continent(rules, state, player, room);
    return room;
}

/* Whether a player's last territory may not be attacked yet. */
static inline gboolean oc_wants_spared(const OcState *state, OcPlayer player)
{
    return state->round <= OC_PROTECTED_ROUNDS && state->players[player].n_held == 1;
}
