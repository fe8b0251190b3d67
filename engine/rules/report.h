/* A report says what one action did: the dice, the losses, the card drawn, the next turn's
 * reinforcements. Logs and panels are built from reports. Simulations ask for none. */
#pragma once

#include "engine/rules/action.h"

/* A mask has one bit for each of the state's event tokens. */
typedef guint8 OcEventMask;

/* The modifiers say how the rule options and the revealed events change one particular attack. */
typedef struct {
    guint8 attack_dice;  /* is the most dice that the attacker may roll, given enough armies */
    guint8 defence_dice; /* is the same for the defender */
    guint8 attack_bonus; /* is added to the attacker's highest die */
    guint8 defence_bonus;
    OcEventMask events; /* marks the tokens that changed any of these figures */
    guint8 match_dice;  /* says that oc_combat_least_dice() can be more than 1 */
} OcCombatModifiers;

/* Returns the fewest dice with which a territory of `defenders` armies may be attacked. */
static inline guint oc_combat_least_dice(OcCombatModifiers modifiers, guint32 defenders)
{
    if (!modifiers.match_dice || defenders == 0)
        return 1;
    return MIN(defenders, MIN(modifiers.defence_dice, modifiers.attack_dice));
}

/* One roll of a battle. Neither side has dice when an empty hex falls. */
typedef struct {
    OcCombatModifiers modifiers;
    guint8 n_attack, n_defence;
    guint8 attack[OC_MAX_DICE], defence[OC_MAX_DICE]; /* are unsorted and without any bonus */
    guint8 attacker_losses, defender_losses;
    guint32 attackers, defenders; /* are the armies on the two territories before the roll */
} OcRoll;

/* The count of a player's reinforcements, item by item. All figures are armies unless noted. */
typedef struct {
    guint16 territories; /* counts the territories held */
    guint8 divisor;      /* is the territories that give one army */
    guint32 from_territories;
    guint32 from_minimum; /* is what the min-reinforcements rule adds to that */
    guint16 continents;   /* counts the whole continents held */
    guint32 from_continents;
    gint32 from_events; /* is what events add or take, their guaranteed minimum included */
    guint32 over_cap;   /* is what the army limit takes away from the sum of the above */
    guint32 to_place;   /* is the result, which goes to the reserve */
    /* These armies go straight to a territory, and are not part of `to_place`. */
    guint8 on_tokens;
    guint16 on_ports;
    gint32 on_events;
    OcEventMask events; /* marks the tokens that changed any of the figures */
    gboolean skipped;   /* says that this is the duel's very first turn, which gets nothing */
    gboolean given;     /* says that a start position set `to_place`, and nothing was counted */
} OcIncome;

/* The closing roll that ends a turn in the last rounds of a tournament. */
typedef struct {
    guint8 threshold; /* is 0 if no roll was due; the match ends on this total or less */
    guint8 dice[2];   /* are 0 unless they were rolled */
    guint8 forfeited; /* says that the player conquered too many territories to roll */
} OcClosingRoll;

/* A field whose comment names an action is set only by that kind of action. */
typedef struct {
    OcAction action;
    OcPlayer player; /* is who acted */
    OcPhase phase;   /* is the phase before the action */
    guint32 turn;
    gboolean automatic; /* says that the window passed for the player; undo steps over it */

    OcRoll roll;             /* attack */
    OcPlayer defender;       /* attack, occupy: is OC_NOBODY for neutral armies */
    gint8 revealed;          /* attack: is the event token that was turned over, or -1 */
    gboolean conquered;      /* attack */
    OcTerritory from, to;    /* occupy */
    guint32 ambushed;        /* occupy: counts the armies lost to an event */
    OcPlayer eliminated;     /* occupy, resign: is who left the match, or OC_NOBODY */
    guint16 cards_taken;     /* occupy: counts the eliminated player's cards that were kept */
    guint16 cards_discarded; /* occupy: counts those that were beyond the card limit */
    OcBerth sailed_from;     /* sail */
    guint32 traded_for;      /* trade: counts the armies gained, after the army limit */
    gboolean taken_back;     /* pass while laying: says that the last tile went back to the tray */

    /* Whichever action ends a turn sets these. */
    OcCard drawn;       /* is the player's secret, or OC_NO_CARD */
    gboolean hand_full; /* says that a card was earned, but the card limit withheld it */
    OcClosingRoll closing;

    /* Whichever action leads to a new turn sets these. */
    gboolean turn_began;
    OcPlayer next; /* is the player of the new turn */
    OcIncome income;
} OcReport;

/* Fills in the report of an action that has done nothing yet. */
void oc_report_init(OcReport *report, const OcAction *action, OcPlayer player, OcPhase phase,
                    guint32 turn);
