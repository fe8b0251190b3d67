/* The small charts in the record's window. */
#pragma once

#include <gtk/gtk.h>

#include "engine/storage/record-stats.h"

/* Returns a line chart of an array of doubles, with a dashed line at `baseline`. The chart keeps a
 * reference to the array, which needs at least two values. A screen reader says `description`. */
GtkWidget *oc_line_chart_new(GArray *values, double baseline, const char *description);

/* Returns a bar that is divided into the matches won, drawn and lost. It is only an illustration:
 * give the figures in text beside it. */
GtkWidget *oc_tally_bar_new(const OcWinLoss *tally);
