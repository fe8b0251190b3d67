/* Tells what happens in a match, in whole translated sentences of plain text. No sentence gives
 * away a secret. The window's log, its announcements and `oceano-cli replay --story` use them. */
#pragma once

#include "engine/game/nouns.h"

/* Returns a phase's translated name, such as "Reinforce". */
const char *oc_phase_name(OcPhase phase);

/* Returns a player's name for a label, or "Neutral" for OC_NOBODY. In a sentence, use
 * oc_game_noun(). */
const char *oc_sentence_name(OcGame *game, OcPlayer player);

/* Says whose turn and which phase it is, or how the match ended. */
char *oc_sentence_phase(OcGame *game);

/* Tells the reinforcements of the turn that an action began. Returns NULL if there were none. */
char *oc_sentence_income(OcGame *game, const OcReport *report);

/* Returns whether two consecutive actions are told in one sentence, as the rolls of one battle and
 * the placements of one phase are. */
gboolean oc_sentence_gathers(const OcReport *earlier, const OcReport *later);

/* Returns whether an action gets a sentence. Most passes do not. */
gboolean oc_sentence_tells(const OcReport *report);

/* Tells `n_actions` actions of the history from the index `first`. If there are several,
 * oc_sentence_gathers() must hold for them. A battle's losses and events go on a second line.
 * Returns NULL if there is nothing to tell. */
char *oc_sentence_actions(OcGame *game, guint first, guint n_actions);

/* Words an action as advice: "Attack Siam from India." `phase` is the one that a pass would end. */
char *oc_sentence_advice(const OcBoard *board, OcPhase phase, const OcAction *action);
