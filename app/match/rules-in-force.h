/* Shows which variants and rule options a match is played with. The words come from the table of
 * rule options, so a new option appears here by itself. */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

/* Returns a short translated summary such as "Tournament · Ports", or "" for the standard rules. */
char *oc_rules_in_force_summary(OcGame *game);

/* Presents a dialog that lists them with their explanations, over the window of `owner`. */
void oc_rules_in_force_present(GtkWidget *owner, OcGame *game);
