/* A dice table has the outcomes of every roll under one combination of bonuses. odds.h and battle.h
 * are built on it. */
#pragma once

#include "engine/ai/odds/odds.h"

/* The edge is the attacker's bonus less the defender's. From these edges on, the pair of highest
 * dice always goes the same way. */
#define OC_DICE_MIN_EDGE (-5)
#define OC_DICE_MAX_EDGE 6
#define OC_DICE_EDGES (OC_DICE_MAX_EDGE - OC_DICE_MIN_EDGE + 1)

typedef struct {
    OcRollOdds rolls[OC_MAX_DICE][OC_MAX_DICE]; /* The indexes are each side's dice less 1. */
} OcDiceTable;

/* Returns what the bonuses add to the attacker's highest die, against the defender's. */
static inline int oc_dice_edge(OcCombatModifiers modifiers)
{
    return CLAMP(modifiers.attack_bonus - modifiers.defence_bonus, OC_DICE_MIN_EDGE,
                 OC_DICE_MAX_EDGE);
}

/* Returns the table for an edge. It is counted on first use, and any thread may ask. */
const OcDiceTable *oc_dice_table(int edge);
