/* A share bar is filled to a share of the games, and has an error bar for the margin. Screen
 * readers skip it, so put the figure in a label beside it. */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/balance.h"
#include "ui/render/palette.h"

/* `even` is where a tick marks a fair share, or 0 for a bar with neither tick nor error bar. */
GtkWidget *oc_share_bar_new(OcEstimate share, double even, OcColour colour);
