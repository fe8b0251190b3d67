/* The last roll: the dice tumble, sort themselves and pair up, with who won each pair and why, the
 * losses, the events that counted and the total of the battle. Its Luck button opens the luck
 * panel. It never holds up the game: a new roll takes over from one still moving. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_DICE_PANEL (oc_dice_panel_get_type())
G_DECLARE_FINAL_TYPE(OcDicePanel, oc_dice_panel, OC, DICE_PANEL, OcPanel)

/* How long a roll takes to settle at speed 1. */
#define OC_DICE_ROLL_MS 700

/* 1 is normal, 2 twice as fast, 0 without motion. Also the property "speed". The system's
 * reduced-motion setting overrides it. */
void oc_dice_panel_set_speed(OcDicePanel *self, double speed);
