/* The ledger of a review is a table with a column for each player. It leads from the chance to win
 * at the start, through luck, decisions and the remainder, to the result. */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/review.h"

/* Returns a new table. Its figures are whole percentage points, and every column adds up. */
GtkWidget *oc_review_ledger_new(const OcReview *review, OcGame *game);

/* Returns the same figures as a sentence for each player, for screen readers. */
char *oc_review_ledger_describe(const OcReview *review, OcGame *game);

/* Returns a change in chance as signed percentage points, such as "−12". */
char *oc_review_format_swing(double swing);
