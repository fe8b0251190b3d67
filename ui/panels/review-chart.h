/* Each player's chance to win over a match, with the turning points marked. It works as a slider:
 * the pointer or the arrow keys choose a point, Page Up and Page Down a turning point.
 *
 * Signal:
 *   point-chosen  (guint point)  an index into the review's points */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/review.h"

#define OC_TYPE_REVIEW_CHART (oc_review_chart_get_type())
G_DECLARE_FINAL_TYPE(OcReviewChart, oc_review_chart, OC, REVIEW_CHART, GtkWidget)

/* The review, of at least one point, is borrowed until another or NULL is given. */
void oc_review_chart_set_review(OcReviewChart *self, const OcReview *review, const OcSetup *setup);

/* Marks a point; `words` tell a screen reader of it. */
void oc_review_chart_set_point(OcReviewChart *self, guint point, const char *words);
