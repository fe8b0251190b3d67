/* The review chart draws each player's chance to win over a match, and marks the turning points. It
 * works as a slider: the pointer and the arrow keys choose a position, and Page Up and Page Down
 * choose a turning point.
 *
 * Signal:
 *   position-chosen  (guint n_actions)  The person chose the position after this many actions. */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/review.h"

#define OC_TYPE_REVIEW_CHART (oc_review_chart_get_type())
G_DECLARE_FINAL_TYPE(OcReviewChart, oc_review_chart, OC, REVIEW_CHART, GtkWidget)

/* The review has at least one point. The chart borrows it until another one or NULL is given. */
void oc_review_chart_set_review(OcReviewChart *self, const OcReview *review, const OcSetup *setup);

/* Marks some of the review's moments, and makes one player's line stand out unless `player` is
 * OC_NOBODY. */
void oc_review_chart_set_moments(OcReviewChart *self, GPtrArray *moments, OcPlayer player);

/* Moves the cursor to one of the review's points. A screen reader reads `words` for it. */
void oc_review_chart_set_point(OcReviewChart *self, guint point, const char *words);
