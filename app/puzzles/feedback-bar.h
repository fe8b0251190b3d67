/* The bar above a puzzle's board. It states the task, says what each choice has done to the chance
 * of winning, and offers what can be done next. Its buttons use the actions puzzle.restart and
 * puzzle.next of the page. */
#pragma once

#include "app/match/board-view.h"
#include "app/puzzles/attempt.h"

#define OC_TYPE_FEEDBACK_BAR (oc_feedback_bar_get_type())
G_DECLARE_FINAL_TYPE(OcFeedbackBar, oc_feedback_bar, OC, FEEDBACK_BAR, GtkBox)

/* `board` is borrowed, and must outlive the bar. `next_label` names the button that leaves a solved
 * puzzle. */
GtkWidget *oc_feedback_bar_new(OcPuzzleAttempt *attempt, OcBoardView *board,
                               const char *next_label);
