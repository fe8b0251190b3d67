/* The header bar's button that shows a person's secret objective in a popover, and on the board,
 * only for as long as the popover is open. A lone person can also keep it on the board. The button
 * hides itself in a match without secret objectives. */
#pragma once

#include "app/match/board-view.h"

#define OC_TYPE_OBJECTIVE_BUTTON (oc_objective_button_get_type())
G_DECLARE_FINAL_TYPE(OcObjectiveButton, oc_objective_button, OC, OBJECTIVE_BUTTON, AdwBin)

/* `board` is borrowed, and must be destroyed together with the button. */
OcObjectiveButton *oc_objective_button_new(OcBoardView *board);

/* Opens the popover, if there is an objective to show. */
void oc_objective_button_open(OcObjectiveButton *self);
