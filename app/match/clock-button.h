/* The header bar's button that shows the time left in a tournament against the clock. Pressing it
 * pauses the match, or resumes it. */
#pragma once

#include <gtk/gtk.h>

#include "app/match/session.h"

#define OC_TYPE_CLOCK_BUTTON (oc_clock_button_get_type())
G_DECLARE_FINAL_TYPE(OcClockButton, oc_clock_button, OC, CLOCK_BUTTON, GtkButton)

/* The button makes and owns the match's clock. Returns NULL if the match has none. */
GtkWidget *oc_clock_button_new(OcMatchSession *session);
