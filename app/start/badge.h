/* A badge is a small icon with a player's shape and colour. Its size is in pixels. */
#pragma once

#include <gtk/gtk.h>

#include "engine/rules/setup.h"

GtkWidget *oc_badge_new(OcColour colour, int size);
void oc_badge_set_colour(GtkWidget *badge, OcColour colour);
