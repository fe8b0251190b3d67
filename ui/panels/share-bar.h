/* A bar filled to a share of the games, with a whisker for its margin of error. It is decoration:
 * put the figure in a label beside it. */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/balance.h"
#include "ui/render/palette.h"

/* `even` is where a tick marks a fair share, or 0 for a bar with neither tick nor whisker. */
GtkWidget *oc_share_bar_new(OcShare share, double even, OcColour colour);
