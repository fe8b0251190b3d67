/* The review panel shows the review of a match: a chart of each player's chance to win, a ledger of
 * luck and decisions, and the turning points, for everyone or for one player. Give it the whole
 * match, not the fork that a replay moves through. It computes the review in the background when it
 * is first shown, with a progress bar and a Cancel button. Its list scrolls by itself.
 *
 * Signals, which are requests to the page:
 *   position-requested  (guint n_actions)  Show the position after this many actions.
 *   practice-requested  (GArray *)         Let the person try these OcMoment decisions again. */
#pragma once

#include "engine/analysis/review.h"
#include "ui/panels/panel.h"

#define OC_TYPE_REVIEW_PANEL (oc_review_panel_get_type())
G_DECLARE_FINAL_TYPE(OcReviewPanel, oc_review_panel, OC, REVIEW_PANEL, OcPanel)

/* Marks the position that the page shows. It emits no signal. */
void oc_review_panel_set_position(OcReviewPanel *self, guint n_actions);

/* Returns the better move if a listed decision starts at that position, and NULL otherwise. */
const OcAdvice *oc_review_panel_get_better(OcReviewPanel *self, guint n_actions);
