/* A report says what one action did: the dice, the losses, the card drawn, the next turn's
 * reinforcements. Logs and panels are built from reports. Simulations ask for none. */
#pragma once

#include "engine/rules/action.h"

/* A mask has one bit for each of the state's event tokens. */
typedef guint8 OcEventMask;

/* The modifiers say how the rule options and the revealed events change one particular attack. */
typedef struct {
    guint8 attack_dice;  /* The attacker may roll this many dice, given enough armies. */
    guint8 defence_dice; /* The defender rolls this many dice, given enough armies. */
    guint8 attack_bonus; /* This is added to the attacker's highest die. */
    guint8 defence_bonus;
    OcEventMask events; /* These tokens changed some of the figures above. */
    guint8 match_dice;  /* The attacker must roll as many dice as the defender. */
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
    /* The faces are unsorted, and without any bonus. */
    guint8 attack[OC_MAX_DICE], defence[OC_MAX_DICE];
    guint8 attacker_losses, defender_losses;
    guint32 attackers, defenders; /* These armies stood on the territories before the roll. */
} OcRoll;

/* The count of a player's reinforcements, item by item. All figures are armies unless noted. */
typedef struct {
    guint16 territories; /* This counts the territories held. */
    guint8 divisor;      /* This many territories give one army. */
    guint32 from_territories;
    guint32 from_minimum; /* The min-reinforcements rule adds this many. */
    guint16 continents;   /* This counts the whole continents held. */
    guint32 from_continents;
    gint32 from_events; /* Events add or take this many, their guaranteed minimum included. */
    guint32 over_cap;   /* The army limit takes this many from the sum of the above. */
    guint32 to_place;   /* This is the result, which goes to the reserve. */
    /* These armies go straight to a territory, and are not part of `to_place`. */
    guint8 on_tokens;
    guint16 on_ports;
    gint32 on_events;
    OcEventMask events; /* These tokens changed some of the figures. */
    gboolean skipped;   /* This is the duel's very first turn, which gets nothing. */
    gboolean given;     /* A start position set `to_place`, and nothing was counted. */
} OcIncome;

/* The closing roll that ends a turn in the last rounds of a tournament. */
typedef struct {
    guint8 threshold; /* The match ends on this total or less. It is 0 if no roll was due. */
    guint8 dice[2];   /* The dice are 0 unless they were rolled. */
    guint8 forfeited; /* The player conquered too many territories to roll. */
} OcClosingRoll;

/* A field whose comment starts with kinds of action is set only by those actions. */
typedef struct {
    OcAction action;
    OcPlayer player; /* This player acted. */
    OcPhase phase;   /* This is the phase before the action. */
    guint32 turn;
    gboolean automatic; /* The window passed for the player, so undo steps over this action. */

    OcRoll roll;             /* Attack: these dice were rolled. */
    OcPlayer defender;       /* Attack, occupy: the defender is OC_NOBODY for neutral armies. */
    gint8 revealed;          /* Attack: this event token was turned over. It is -1 if none was. */
    gboolean conquered;      /* Attack: the last defender fell. */
    OcTerritory from, to;    /* Occupy: the armies moved between these territories. */
    guint32 ambushed;        /* Occupy: an event destroyed this many of the armies moved in. */
    OcPlayer eliminated;     /* Occupy, resign: this player left the match. It may be OC_NOBODY. */
    guint16 cards_taken;     /* Occupy: this many of the eliminated player's cards were kept. */
    guint16 cards_discarded; /* Occupy: this many more were beyond the card limit. */
    OcBerth sailed_from;     /* Sail: the ship left this berth. */
    guint32 traded_for;      /* Trade: the set gave this many armies, after the army limit. */
    gboolean taken_back;     /* Pass, while laying: the last tile went back to the tray. */

    /* Whichever action ends a turn sets these. */
    OcCard drawn;       /* The player drew this card, which is secret. It may be OC_NO_CARD. */
    gboolean hand_full; /* A card was earned, but the card limit withheld it. */
    OcClosingRoll closing;

    /* Whichever action leads to a new turn sets these. */
    gboolean turn_began;
    OcPlayer next; /* This is the player of the new turn. */
    OcIncome income;
} OcReport;

/* Fills in the report of an action that has done nothing yet. */
void oc_report_init(OcReport *report, const OcAction *action, OcPlayer player, OcPhase phase,
                    guint32 turn);
