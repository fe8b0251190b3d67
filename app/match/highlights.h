/* What is lit on the board: the choices that a person has, the move just made, and a hint. */
#pragma once

#include "app/match/laying.h"
#include "app/match/turn-input.h"
#include "engine/ai/player.h"
#include "ui/render/marks.h"

/* What a click can choose now. With `odds`, each target bears its chance of conquest. */
OcMarks *oc_highlights_of_input(const OcTurnInput *input, gboolean odds);

/* The same while laying, and the ghost of the piece in hand. */
OcMarks *oc_highlights_of_laying(const OcLaying *laying, OcGame *game);
OcMarks *oc_highlights_of_ghost(const OcLaying *laying, OcGame *game);

/* Where the last action took place, for someone who is watching. */
OcMarks *oc_highlights_of_last_action(OcGame *game);

/* An action that has not been made yet, and the attacks meant to follow it. */
OcMarks *oc_highlights_of_advice(const OcAdvice *advice, OcGame *game);

/* A halo on each of some territories. */
OcMarks *oc_highlights_of_places(const OcSet *places);

/* A target's chance as its label has it. A question mark stands for a face-down event, which the
 * figure leaves out. */
char *oc_highlights_odds_label(const OcTurnInput *input, OcTerritory target);
