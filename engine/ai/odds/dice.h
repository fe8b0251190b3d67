/* The outcomes of every kind of roll, counted once. */
#pragma once

#include "engine/ai/odds/odds.h"

/* From these edges on, the pair of highest dice always goes the same way. */
#define OC_DICE_MIN_EDGE (-5)
#define OC_DICE_MAX_EDGE 6
#define OC_DICE_EDGES (OC_DICE_MAX_EDGE - OC_DICE_MIN_EDGE + 1)

typedef struct {
    OcRollOdds rolls[OC_MAX_DICE][OC_MAX_DICE]; /* by each side's dice less 1, attack first */
} OcDiceTable;

/* What the bonuses add to the attacker's highest die, against the defender's. */
static inline int oc_dice_edge(OcCombatModifiers modifiers)
{
    return CLAMP(modifiers.attack_bonus - modifiers.defence_bonus, OC_DICE_MIN_EDGE,
                 OC_DICE_MAX_EDGE);
}

const OcDiceTable *oc_dice_table(int edge);
