/* The event tokens on the board, and what the revealed ones add up to. */
#pragma once

#include "engine/rules/rules.h"

/* The index of the token on a territory, or -1. */
int oc_events_token_at(const OcState *state, OcTerritory territory);

/* A token's event, or NULL while it lies face down. */
const OcEvent *oc_events_revealed(const OcRules *rules, const OcState *state, guint token);

static inline gboolean oc_events_have(const OcState *state, OcEffect effect)
{
    return (state->effects >> effect & 1) != 0;
}

/* The combined amount of an effect on a territory (OC_NO_TERRITORY for the global effects): the
 * tightest of limits, the highest of minimums, the sum of the others; 0 if none is in force. Adds
 * the tokens concerned to `tokens`, which may be NULL. */
int oc_events_amount(const OcRules *rules, const OcState *state, OcEffect effect,
                     OcTerritory territory, OcEventMask *tokens);
