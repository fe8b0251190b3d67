/* The cards of the classic game: what a player holds, and what its sets are worth. */
#pragma once

#include "engine/rules/rules.h"

#define OC_MAX_HAND (OC_MAX_CLASSIC_TERRITORIES + OC_JOKERS)

/* A traded card gives this many more armies if the player holds its territory. */
#define OC_HELD_CARD_BONUS 2

OcSuit oc_card_suit(const OcBoard *board, OcCard card);

/* Lists a player's cards in the board's order, with jokers last. Returns how many there are. */
guint oc_cards_hand(const OcState *state, OcPlayer player, OcCard hand[OC_MAX_HAND]);

/* Says whether the card limit keeps a player from getting another card. */
static inline gboolean oc_cards_hand_is_full(const OcRules *rules, const OcState *state,
                                             OcPlayer player)
{
    return rules->setup.hand_cap > 0 && state->players[player].n_cards >= rules->setup.hand_cap;
}

/* Returns the armies that three cards are worth to a player, with the bonus for held territories
 * and before the army limit. Returns 0 if they are not a set. */
guint oc_cards_worth(const OcRules *rules, const OcState *state, OcPlayer player,
                     const OcCard cards[OC_SET_CARDS]);

/* Finds the most valuable set in a player's hand. Returns its worth, or 0 if there is no set. */
guint oc_cards_best_set(const OcRules *rules, const OcState *state, OcPlayer player,
                        OcCard cards[OC_SET_CARDS]);

/* Calls `func` with a trade action for every different set in a player's hand. */
void oc_cards_foreach_set(const OcRules *rules, const OcState *state, OcPlayer player,
                          OcActionFunc func, gpointer user_data);
