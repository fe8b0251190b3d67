/* These functions give the exact odds of a roll and of a whole battle. Everything here is safe to
 * call from any thread. */
#pragma once

#include "engine/rules/report.h"

/* These are the outcomes of one roll, in which each pair of dice costs one side an army. */
typedef struct {
    guint pairs;
    guint32 total;                 /* The dice can fall in this many ways. */
    guint32 ways[OC_MAX_DICE + 1]; /* These are indexed by the defender's losses. */
} OcRollOdds;

/* Returns the modifiers of an attack that no event or rule option changes. */
static inline OcCombatModifiers oc_odds_no_modifiers(guint defence_dice)
{
    return (OcCombatModifiers){.attack_dice = OC_MAX_DICE, .defence_dice = (guint8)defence_dice};
}

/* Returns the outcomes for 1 to OC_MAX_DICE dice a side. Only the modifiers' bonuses count. */
const OcRollOdds *oc_odds_roll(OcCombatModifiers modifiers, guint attack_dice, guint defence_dice);

/* Returns the chance to conquer when fighting to the end. The army that stays behind is not one of
 * the `attackers`. It is 0 or 1 only if the result is certain. */
double oc_odds_conquest(OcCombatModifiers modifiers, guint32 attackers, guint32 defenders);

/* Returns the chance that a fight conquers: `armies` stand on the attacking territory, all of
 * them counted, and the attack stops when only `keep` (1 or more) are left. */
double oc_odds_fight(OcCombatModifiers modifiers, guint32 armies, guint32 defenders, guint32 keep);
