/* These functions lay out the figures of the balance panel as labels and bars. */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/balance.h"

/* Returns the line-up whose figures are shown in full: `hard` once it has played enough games, and
 * `easy` until then. */
OcLineup oc_balance_figures_lineup(const OcBalance *balance);

/* Returns a new column with that line-up's wins, lengths and endings, and with a table that
 * compares all the levels and styles. */
GtkWidget *oc_balance_figures_new(const OcBalance *balance);
