/* The large dice that appear on the board beside a battle, paired and with each side's losses. They
 * hide themselves shortly after the last roll, and clicks go through them to the board. */
#pragma once

#include <gtk/gtk.h>

#include "app/match/session.h"

#define OC_TYPE_BATTLE_DICE (oc_battle_dice_get_type())
G_DECLARE_FINAL_TYPE(OcBattleDice, oc_battle_dice, OC, BATTLE_DICE, GtkBox)

/* The dice follow the rolls of the game on show, except while moves are being skipped. */
OcBattleDice *oc_battle_dice_new(OcMatchSession *session);

/* Returns the attack whose roll is on show. It is meaningless while the dice are hidden. */
const OcAction *oc_battle_dice_get_attack(OcBattleDice *self);

void oc_battle_dice_hide(OcBattleDice *self);
