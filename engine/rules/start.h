/* Starting a match from a given position instead of from the deal. Call oc_rules_start(), change
 * the state with these functions, finish with oc_start_open_turn(), and pass the result to
 * oc_start_check() or oc_game_new_at(). The objectives and the round may be assigned directly. */
#pragma once

#include "engine/rules/rules.h"

/* Sets who holds a territory, or OC_NOBODY, and with how many armies. */
void oc_start_put(OcState *state, OcTerritory territory, OcPlayer owner, guint32 armies);

/* Moves a ship to a berth. */
void oc_start_moor(const OcRules *rules, OcState *state, OcTerritory ship, OcBerth berth);

/* Moves a card from the pile to a player's hand. Returns FALSE if the pile lacks it. */
gboolean oc_start_give_card(OcState *state, OcPlayer player, OcCard card);

/* Makes it turn 1, with `player` on turn in the reinforce, sail or attack phase and `reserve`
 * armies to place. Nothing is added for territories or tokens, and deployment is over. */
void oc_start_open_turn(const OcRules *rules, OcState *state, OcPlayer player, OcPhase phase,
                        guint32 reserve);

/* Checks that a match can start from this position: it is possible under the rules, and nobody has
 * won it already. Fails with OC_ERROR_SETUP and the reason. */
gboolean oc_start_check(const OcRules *rules, const OcState *state, GError **error);
