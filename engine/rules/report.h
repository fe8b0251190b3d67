/* What an action did, for logs and panels. Simulation asks for none and pays for none. */
#pragma once

#include "engine/rules/action.h"

/* A bit for each of the state's event tokens. */
typedef guint8 OcEventMask;

/* The terms on which one territory attacks another, as the face-up events leave them. */
typedef struct {
    guint8 attack_dice;  /* the most that may be rolled, armies permitting */
    guint8 defence_dice; /* likewise */
    guint8 attack_bonus; /* added to the highest die */
    guint8 defence_bonus;
    OcEventMask events; /* those that shaped the terms */
} OcCombatModifiers;

/* One roll. Both sides have no dice when an empty hex falls. */
typedef struct {
    OcCombatModifiers modifiers;
    guint8 n_attack, n_defence;
    guint8 attack[OC_MAX_DICE], defence[OC_MAX_DICE]; /* faces as rolled: unsorted, no bonus */
    guint8 attacker_losses, defender_losses;
    guint32 attackers, defenders; /* the armies on the two territories before the roll */
} OcRoll;

/* How a player's reinforcements are counted. */
typedef struct {
    guint16 territories;
    guint8 divisor;
    guint32 from_territories; /* territories / divisor */
    guint16 continents;       /* whole continents held… */
    guint32 from_continents;  /* …and their bonuses */
    gint32 from_events;       /* what events changed, the guaranteed minimum included */
    guint32 to_place;         /* the sum of the three */
    /* Armies bound to a place, which are not in `to_place` */
    guint8 on_tokens;
    guint16 on_ports;
    gint32 on_events;
    OcEventMask events; /* those that changed any of the figures */
    gboolean skipped;   /* the duel's very first turn: all of the above is 0 */
} OcIncome;

typedef struct {
    OcAction action;
    OcPlayer player; /* who acted */
    OcPhase phase;   /* in which */
    guint32 turn;
    gboolean automatic; /* the window passed for the player; undo steps over it */

    OcRoll roll;          /* attack */
    OcPlayer defender;    /* attack, occupy: OC_NOBODY for neutrals */
    gint8 revealed;       /* attack: the event token that it turned over, or -1 */
    gboolean conquered;   /* attack */
    OcTerritory from, to; /* occupy */
    guint32 ambushed;     /* occupy: armies lost to an event */
    OcPlayer eliminated;  /* occupy, resign: who left the game, or OC_NOBODY */
    guint16 cards_taken;  /* occupy: from the eliminated player */
    OcBerth sailed_from;  /* sail */
    guint32 traded_for;   /* trade: the armies gained */
    gboolean taken_back;  /* pass while laying: both had to pass, so the last tile went back */
    OcCard drawn;         /* as the turn ended, or OC_NO_CARD: the player's secret */

    gboolean turn_began; /* the action led to a new turn… */
    OcPlayer next;       /* …of this player… */
    OcIncome income;     /* …with these reinforcements */
} OcReport;

/* Makes the report of an action that has done nothing yet. */
void oc_report_init(OcReport *report, const OcAction *action, OcPlayer player, OcPhase phase,
                    guint32 turn);
