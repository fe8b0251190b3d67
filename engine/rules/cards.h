/* The classic game's cards and the sets that they make. */
#pragma once

#include "engine/rules/rules.h"

#define OC_MAX_HAND (OC_MAX_CLASSIC_TERRITORIES + OC_JOKERS)
#define OC_HELD_CARD_BONUS 2

OcSuit oc_card_suit(const OcBoard *board, OcCard card);

/* A player's cards in the board's order, jokers last. Returns how many. */
guint oc_cards_hand(const OcState *state, OcPlayer player, OcCard hand[OC_MAX_HAND]);

/* The armies that three cards would give a player, held territories included; 0 if no set. */
guint oc_cards_worth(const OcRules *rules, const OcState *state, OcPlayer player,
                     const OcCard cards[OC_SET_CARDS]);

/* The most valuable set in a player's hand, and its worth; 0 if there is none. */
guint oc_cards_best_set(const OcRules *rules, const OcState *state, OcPlayer player,
                        OcCard cards[OC_SET_CARDS]);

/* Every different set in a player's hand, as a trade. */
void oc_cards_foreach_set(const OcRules *rules, const OcState *state, OcPlayer player,
                          OcActionFunc func, gpointer user_data);
