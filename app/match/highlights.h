/* The marks that a match draws on the board: a person's choices, the move just made, a hint, lost
 * territories and the objective. Each function returns new marks for one layer of the canvas. */
#pragma once

#include "app/match/laying.h"
#include "app/match/turn-input.h"
#include "engine/ai/player.h"
#include "ui/render/marks.h"

/* Marks what a click can choose now. With `odds`, each target shows its chance of conquest. */
OcMarks *oc_highlights_of_input(const OcTurnInput *input, gboolean odds);

/* While laying, these mark the cells that a click can choose, and preview the piece in hand. */
OcMarks *oc_highlights_of_laying(const OcLaying *laying, OcGame *game);
OcMarks *oc_highlights_of_ghost(const OcLaying *laying, OcGame *game);

/* Marks where the last action took place, for someone who is watching. */
OcMarks *oc_highlights_of_last_action(OcGame *game);

/* Marks an attack that is waiting for its defender. */
OcMarks *oc_highlights_of_attack(const OcAction *attack);

/* Marks an advised action, and the attacks that are planned to follow it. */
OcMarks *oc_highlights_of_advice(const OcAdvice *advice, OcGame *game);

/* Draws a halo on each of some territories. */
OcMarks *oc_highlights_of_places(const OcSet *places);

/* Marks the territories that the player on turn has lost since their last turn. */
OcMarks *oc_highlights_of_losses(OcGame *game);

/* Marks the territories of a player's objective. In a tournament each shows its points. */
OcMarks *oc_highlights_of_objective(OcGame *game, OcPlayer player);

/* Returns the label with a target's chance of conquest. It ends in a question mark if a face-down
 * event lies there, since the figure leaves that event out. */
char *oc_highlights_odds_label(const OcTurnInput *input, OcTerritory target);
