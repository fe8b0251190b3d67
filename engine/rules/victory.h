/* The table of the ways to win: for each, its keyword, its test and the sentences that tell of it.
 * Adding a victory takes a value in OcVictory and a row in victory.c. */
#pragma once

#include "engine/rules/rules.h"

/* Says whether a match under these rules can end in this way by play, without a resignation. */
gboolean oc_victory_is_possible(const OcRules *rules, OcVictory victory);

/* Returns a translated name for tables, such as "Three tokens", or "No winner" for none. */
const char *oc_victory_name(OcVictory victory);

/* Returns the translated sentence that announces how a finished match ended, such as "Red holds
 * every port and wins." `winner` is the winner's noun (see base/grammar.h), and may be NULL in a
 * draw. */
char *oc_victory_announce(const OcState *state, const char *winner);

/* Returns the translated sentence that explains the ending without naming the winner, to go under
 * a heading that does: "Every port is in the same hands." */
char *oc_victory_explain(const OcRules *rules, const OcState *state);
