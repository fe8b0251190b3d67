/* Questions about the event tokens on the board, and the combined effect of the revealed ones. */
#pragma once

#include "engine/rules/rules.h"

/* Returns the index of the token on a territory, or -1. */
int oc_events_token_at(const OcState *state, OcTerritory territory);

/* Returns a token's event, or NULL while it lies face down. */
const OcEvent *oc_events_revealed(const OcRules *rules, const OcState *state, guint token);

/* Says whether any revealed token has this effect. */
static inline gboolean oc_events_have(const OcState *state, OcEffect effect)
{
    return (state->effects >> effect & 1) != 0;
}

/* Returns the combined amount of an effect on a territory, or 0 if none is in force. Limits give
 * the tightest, minimums the highest and other effects the sum. Pass OC_NO_TERRITORY for an effect
 * that is always global. The tokens concerned are added to `tokens`, which may be NULL. */
int oc_events_amount(const OcRules *rules, const OcState *state, OcEffect effect,
                     OcTerritory territory, OcEventMask *tokens);
