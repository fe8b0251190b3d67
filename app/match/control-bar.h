/* The bar under the board, with the buttons that the current stage of the match needs. Its height
 * never changes. Every control in it activates an action, most of them of the "turn" group. */
#pragma once

#include <adwaita.h>

#include "app/match/session.h"

#define OC_TYPE_CONTROL_BAR (oc_control_bar_get_type())
G_DECLARE_FINAL_TYPE(OcControlBar, oc_control_bar, OC, CONTROL_BAR, AdwBin)

/* Brings the bar up to date with a session. */
void oc_control_bar_show(OcControlBar *self, OcMatchSession *session);

/* Opens the list of the ports that can be upgraded. */
void oc_control_bar_offer_upgrades(OcControlBar *self);
