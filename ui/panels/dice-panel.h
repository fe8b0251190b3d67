/* The panel that keeps the last roll in view: the paired dice, the losses, the events that counted
 * and the totals of the battle. Its Luck button opens the luck panel. It never delays the game: a
 * new roll replaces one that is still moving. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_DICE_PANEL (oc_dice_panel_get_type())
G_DECLARE_FINAL_TYPE(OcDicePanel, oc_dice_panel, OC, DICE_PANEL, OcPanel)

/* A roll takes this many milliseconds to settle at speed 1. */
#define OC_DICE_ROLL_MS 700

/* Sets the property "speed": 1 is normal, 2 is twice as fast, and 0 has no motion. The system's
 * reduced-motion setting overrides it. */
void oc_dice_panel_set_speed(OcDicePanel *self, double speed);
