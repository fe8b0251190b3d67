/* A player's cards inside the secrets panel: the cards themselves, the sets that they make, and the
 * button that asks the panel for a trade. The best set is picked until the player picks another. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_HAND (oc_hand_get_type())
G_DECLARE_FINAL_TYPE(OcHand, oc_hand, OC, HAND, GtkBox)

/* Shows a player's cards in the game of the panel that holds the hand; OC_NOBODY removes every
 * trace of them, from a screen reader too. */
void oc_hand_show(OcHand *self, OcPlayer player);
