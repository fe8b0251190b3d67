/* What happens in a match, as whole translated sentences in plain text. None gives a secret away.
 */
#pragma once

#include "engine/game/game.h"

/* "Reinforce", "Strategic move"… */
const char *oc_phase_name(OcPhase phase);

/* A player's name, or "Neutral" for OC_NOBODY. */
const char *oc_sentence_name(OcGame *game, OcPlayer player);

/* Appends a sentence or an item of a list, with `separator` before all but the first. */
void oc_sentence_add(GString *text, const char *separator, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Whose turn and which phase it is, or who has won and how. */
char *oc_sentence_phase(OcGame *game);

/* The reinforcements of the turn that a report began; NULL if there were none. */
char *oc_sentence_income(OcGame *game, const OcReport *report);

/* Whether two actions in a row are told together: the rolls of one battle, or the placements of
 * one phase. */
gboolean oc_sentence_gathers(const OcReport *earlier, const OcReport *later);

/* Whether an action is worth telling: most passes are not. */
gboolean oc_sentence_tells(const OcReport *report);

/* What `n_actions` actions of the history did, from `first` on; more than one must gather. A single
 * roll is told with its faces. A battle's losses and events go on a second line. NULL if there is
 * nothing to tell. */
char *oc_sentence_actions(OcGame *game, guint first, guint n_actions);

/* An action as advice: "Attack Siam from India." `phase` is the one that a pass would end. */
char *oc_sentence_advice(const OcBoard *board, OcPhase phase, const OcAction *action);
