/* Arranges a roll of the dice as players read it, sorted and paired, and adds up the rolls of a
 * battle. The log and the dice panel both use it. */
#pragma once

#include "engine/game/game.h"

/* One side's dice, from the highest to the lowest. */
typedef struct {
    guint n_dice;
    guint8 faces[OC_MAX_DICE];
    guint8 rolled_as[OC_MAX_DICE]; /* Each die's index before sorting. */
    guint8 bonus;                  /* What an event adds to the highest die. */
} OcSortedDice;

OcSortedDice oc_roll_sort_attack(const OcRoll *roll);
OcSortedDice oc_roll_sort_defence(const OcRoll *roll);

/* Returns what a die counts against the opposing one, with any bonus. */
static inline int oc_sorted_dice_value(const OcSortedDice *dice, guint rank)
{
    return dice->faces[rank] + (rank == 0 ? dice->bonus : 0);
}

/* Returns whether any pair of dice was equal, so that the defender won it. */
gboolean oc_roll_has_tie(const OcRoll *roll);

/* The rolls of one battle, added up. */
typedef struct {
    guint rolls; /* This is 0 if the target was an empty hex. */
    guint attacker_losses, defender_losses;
    OcEventMask events;
    gint8 revealed; /* The event token that the battle turned over, or -1. */
} OcBattleSummary;

/* Adds up `n_actions` attacks of the history, from the one at index `first`. */
OcBattleSummary oc_battle_sum(OcGame *game, guint first, guint n_actions);

/* Returns the names of the events on some face-up tokens, separated by commas. */
char *oc_event_names(OcGame *game, OcEventMask tokens);
