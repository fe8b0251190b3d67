/* The exact odds of combat. Everything here is safe to call from any thread. */
#pragma once

#include "engine/rules/report.h"

/* The outcomes of one roll. Its loser loses one army for each of the `pairs`. */
typedef struct {
    guint pairs;
    guint32 total;                 /* 6 to the power of all the dice */
    guint32 ways[OC_MAX_DICE + 1]; /* by the defender's losses */
} OcRollOdds;

/* The terms of an attack that no event touches. */
static inline OcCombatModifiers oc_odds_no_modifiers(guint defence_dice)
{
    return (OcCombatModifiers){.attack_dice = OC_MAX_DICE, .defence_dice = (guint8)defence_dice};
}

/* For 1 to OC_MAX_DICE dice on each side. Of the terms, only the bonuses count. */
const OcRollOdds *oc_odds_roll(OcCombatModifiers modifiers, guint attack_dice, guint defence_dice);

/* The chance to conquer when fighting to the end. The army that stays behind is not one of the
 * `attackers`. It is 0 or 1 only if the result is certain. */
double oc_odds_conquest(OcCombatModifiers modifiers, guint32 attackers, guint32 defenders);

/* The chance that oc_rules_fight() conquers: `armies` stand on the attacking territory, all of
 * them counted, and the attack stops when only `keep` (1 or more) are left. */
double oc_odds_fight(OcCombatModifiers modifiers, guint32 armies, guint32 defenders, guint32 keep);
