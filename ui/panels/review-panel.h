/* A match reviewed: a chart of each player's chance to win, the turning points and the costliest
 * decisions. Give it the whole match, not the fork that is being sought through. It works out the
 * review in the background when first shown. Its list scrolls by itself.
 *
 * Signal:
 *   position-requested  (guint n_actions)  show the position after this many actions */
#pragma once

#include "engine/ai/player.h"
#include "ui/panels/panel.h"

#define OC_TYPE_REVIEW_PANEL (oc_review_panel_get_type())
G_DECLARE_FINAL_TYPE(OcReviewPanel, oc_review_panel, OC, REVIEW_PANEL, OcPanel)

/* Marks the position on show. It emits nothing. */
void oc_review_panel_set_position(OcReviewPanel *self, guint n_actions);

/* The better move, if a costly decision starts at that position; otherwise NULL. */
const OcAdvice *oc_review_panel_get_better(OcReviewPanel *self, guint n_actions);
