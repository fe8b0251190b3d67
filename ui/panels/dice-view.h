/* A widget that animates the dice of one roll: they tumble, sort themselves and pair up. Each pair
 * shows how it compares, and its losing die is struck out.
 *
 * Signal:
 *   rolling-changed  ()  The dice have been thrown, or have come to rest. */
#pragma once

#include <gtk/gtk.h>

#include "engine/rules/report.h"

#define OC_TYPE_DICE_VIEW (oc_dice_view_get_type())
G_DECLARE_FINAL_TYPE(OcDiceView, oc_dice_view, OC, DICE_VIEW, GtkWidget)

/* Shows a roll, which takes `duration` milliseconds to settle; one without dice shows blanks. A
 * roll that comes while another is moving carries on from there, so a long fight still settles in
 * time. */
void oc_dice_view_show(OcDiceView *self, const OcRoll *roll, OcColour attacker, OcColour defender,
                       guint duration);

/* Returns whether the dice are still tumbling, so that their result cannot be read yet. */
gboolean oc_dice_view_is_rolling(OcDiceView *self);
