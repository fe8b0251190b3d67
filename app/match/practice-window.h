/* The practice window lets a person learn from their own match. It steps through their costliest
 * decisions, and shows each position on a playable board. The person tries the decision again and
 * is told what their new choice costs, before they see the answer. The match itself never changes.
 */
#pragma once

#include <adwaita.h>

#include "engine/analysis/review.h"

#define OC_TYPE_PRACTICE_WINDOW (oc_practice_window_get_type())
G_DECLARE_FINAL_TYPE(OcPracticeWindow, oc_practice_window, OC, PRACTICE_WINDOW, AdwWindow)

/* Opens a modal window over the window of `parent`. `decisions` is an array of at least one
 * OcMoment from the review of `match`, each with a better move. The window keeps references to
 * both. */
OcPracticeWindow *oc_practice_window_present(GtkWidget *parent, OcGame *match, GArray *decisions);

/* Returns the game in which the current decision is being tried. */
OcGame *oc_practice_window_get_attempt(OcPracticeWindow *self);
