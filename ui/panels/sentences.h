/* What happens in a match, as whole translated sentences in plain text. None gives a secret away.
 */
#pragma once

#include "engine/game.h"

/* "Reinforce", "Strategic move"… */
const char *oc_phase_name(OcPhase phase);

/* Whose turn and which phase it is, or who has won and how. */
char *oc_sentence_phase(OcGame *game);

/* One roll: the faces, the losses and the events that counted. */
char *oc_sentence_roll(OcGame *game, const OcReport *report);

/* What `n_actions` actions of the history did, from `first` on. More than one must be the rolls of
 * one battle or the placements of one phase. NULL if there is nothing to tell. */
char *oc_sentence_actions(OcGame *game, guint first, guint n_actions);

/* An action as advice: "Attack Siam from India". */
char *oc_sentence_advice(const OcBoard *board, const OcAction *action);
