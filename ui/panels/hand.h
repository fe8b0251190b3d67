/* The widget inside the cards panel that shows a player's cards, the sets that they make, and the
 * button that requests a trade. The best set is picked until the player picks another. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_HAND (oc_hand_get_type())
G_DECLARE_FINAL_TYPE(OcHand, oc_hand, OC, HAND, GtkBox)

/* Shows a player's cards in the game of the panel that holds the hand. OC_NOBODY removes every
 * trace of them, from a screen reader too. */
void oc_hand_show(OcHand *self, OcPlayer player);

/* Fills a vertical GtkBox with a card's figure and name. `held` adds the bonus that the card gives
 * to the holder of its territory. */
void oc_card_face_fill(GtkWidget *face, const OcBoard *board, OcCard card, gboolean held);

/* Returns a card in translated words, such as "Siam: Cannon". */
char *oc_card_describe(const OcBoard *board, OcCard card);
