/* A roll as the players read it: sorted, paired, and with the events that counted. */
#pragma once

#include "engine/game/game.h"

/* One side's dice from the highest down. */
typedef struct {
    guint n_dice;
    guint8 faces[OC_MAX_DICE];
    guint8 rolled_as[OC_MAX_DICE]; /* where each lay before the sorting */
    guint8 bonus;                  /* of the first */
} OcSortedDice;

OcSortedDice oc_roll_sort_attack(const OcRoll *roll);
OcSortedDice oc_roll_sort_defence(const OcRoll *roll);

/* What a die counts in its pair. */
static inline int oc_sorted_dice_value(const OcSortedDice *dice, guint rank)
{
    return dice->faces[rank] + (rank == 0 ? dice->bonus : 0);
}

gboolean oc_roll_has_tie(const OcRoll *roll);

/* The rolls of one battle, added up. */
typedef struct {
    guint rolls; /* 0 if an empty hex fell */
    guint attacker_losses, defender_losses;
    OcEventMask events;
    gint8 revealed; /* the token that it turned over, or -1 */
} OcBattleSummary;

OcBattleSummary oc_battle_sum(OcGame *game, guint first, guint n_actions);

/* The names of some revealed tokens' events, with commas between. */
char *oc_event_names(OcGame *game, OcEventMask tokens);
