/* What is chosen before a match, and whether the choices go together. */
#pragma once

#include "engine/map/board.h"
#include "engine/rules/deck.h"

#define OC_MAX_PLAYERS 6
#define OC_NOBODY (-1)
#define OC_DEFAULT_ROUNDS 10
#define OC_MAX_ROUNDS 1000

/* A seat, from 0, or OC_NOBODY. */
typedef gint8 OcPlayer;

typedef enum {
    OC_COLOUR_RED,
    OC_COLOUR_YELLOW,
    OC_COLOUR_GREEN,
    OC_COLOUR_BLUE,
    OC_COLOUR_BLACK,
    OC_COLOUR_PURPLE,
    OC_N_COLOURS,
} OcColour;

typedef enum {
    OC_GOAL_DEFAULT, /* the duel's own; in classic, objectives, or the world for two players */
    OC_GOAL_OBJECTIVES,
    OC_GOAL_WORLD,
    OC_GOAL_POINTS,
} OcGoal;

/* Plain data, copied by assignment. */
typedef struct {
    guint n_players;
    OcColour colours[OC_MAX_PLAYERS]; /* all different */
    OcPlayer first;                   /* OC_NOBODY to draw at random */
    guint64 seed;
    gboolean ports;
    const OcDeck *deck; /* the events in play, or NULL for none; rules and games take a ref */
    guint defence_dice; /* 3, or 2 as a house rule */
    gboolean move_any;  /* house rule of the duel: any number of armies in the strategic move */
    OcGoal goal;
    guint rounds; /* for OC_GOAL_POINTS */
} OcSetup;

/* The standard rules, the colours in their order, and seed 0. */
OcSetup oc_setup_default(guint n_players);

/* A seed from the system's entropy, small enough for any JSON reader to keep exact. */
guint64 oc_setup_random_seed(void);

/* Applies one "KEY=VALUE": defence-dice, strategic-move, goal or rounds. */
gboolean oc_setup_apply_rule(OcSetup *setup, const char *rule, GError **error);

/* Fails with OC_ERROR_SETUP and the reason. A NULL board stands for a duel yet to be laid. */
gboolean oc_setup_check(const OcSetup *setup, const OcBoard *board, GError **error);

const char *oc_colour_keyword(OcColour colour);
const char *oc_goal_keyword(OcGoal goal);

/* "Red", translated: also the name of a player who has not chosen one. */
const char *oc_colour_name(OcColour colour);
