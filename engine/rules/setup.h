/* The set-up of a match: its seats, its seed, its variants and the value of every rule option.
 * rule-options.h describes the rule options, and reads and writes them as text. */
#pragma once

#include "engine/map/board.h"
#include "engine/map/deck.h"

#define OC_MAX_PLAYERS 6
#define OC_NOBODY (-1)
#define OC_MAX_DICE 3
#define OC_DEFAULT_ROUNDS 10
#define OC_MAX_ROUNDS 1000

/* A player is identified by a seat number from 0. OC_NOBODY stands for no player. */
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

/* The goal says how a classic game is won. The duel always has OC_GOAL_DEFAULT. */
typedef enum {
    OC_GOAL_DEFAULT, /* The goal is secret objectives, or the whole map for two players. */
    OC_GOAL_OBJECTIVES,
    OC_GOAL_WORLD,
    OC_GOAL_POINTS,
    OC_GOAL_TOURNAMENT,
} OcGoal;

/* The deal says how the territories of a classic game get their first owners. */
typedef enum {
    OC_DEAL_RANDOM,
    OC_DEAL_TOURNAMENT, /* The deal is random, but nobody gets more than half of a continent. */
    OC_DEAL_CHOOSE,     /* The players claim territories in turn. */
} OcDeal;

typedef enum {
    /* The duel moves one army along a chain, and the classic game any number to a neighbour. */
    OC_MOVE_STANDARD,
    OC_MOVE_ANY,   /* The duel's move may take any number of armies. */
    OC_MOVE_CHAIN, /* The classic move may follow a chain of the player's territories. */
} OcStrategicMove;

/* A set-up is plain data and is copied by assignment. */
typedef struct {
    guint n_players;
    OcColour colours[OC_MAX_PLAYERS]; /* No two players have the same colour. */
    OcPlayer first; /* OC_NOBODY means that the first player is drawn at random. */
    guint64 seed;
    gboolean ports;
    const OcDeck *deck; /* This is NULL without events. Rules and games take their own reference. */

    /* Each field below has a row in rule-table.c, and must have the size of a guint. */
    OcGoal goal;
    guint rounds;  /* This is the last round under the points and tournament goals. */
    guint minutes; /* A tournament lasts this many minutes. If it is 0, `rounds` applies. */
    gboolean tie_by_armies;
    OcDeal deal;
    gboolean tournament_sets; /* Any three cards alike are worth 8 armies. */
    guint army_cap;           /* A player may have this many armies. 0 means no limit. */
    guint hand_cap;           /* A player may hold this many cards. 0 means no limit. */
    gboolean match_dice;      /* An attack may not roll fewer dice than the defender does. */
    guint garrison;           /* This many armies must stay in a territory next to an enemy. */
    guint defence_dice;
    OcStrategicMove strategic_move;
    guint min_reinforcements;
    gboolean peaceful_first_round;
    /* These three are 0 to scale the world map's figure to the size of the board. */
    guint armies; /* Each player starts a match of four with this many armies. */
    guint objective_territories;
    guint objective_garrisons;
} OcSetup;

/* Returns a set-up with the standard rules, the colours in their order, and seed 0. */
OcSetup oc_setup_default(guint n_players);

/* Returns a seed from the system's entropy, small enough for any JSON reader to keep exact. */
guint64 oc_setup_random_seed(void);

/* Returns the goal of a classic game, with OC_GOAL_DEFAULT replaced by what it stands for. */
static inline OcGoal oc_setup_classic_goal(const OcSetup *setup)
{
    if (setup->goal != OC_GOAL_DEFAULT)
        return setup->goal;
    return setup->n_players == 2 ? OC_GOAL_WORLD : OC_GOAL_OBJECTIVES;
}

/* The printed figures of the classic game hold for a board of this many territories. */
#define OC_WORLD_TERRITORIES 42

/* Scales a figure of the world map to the size of another board, rounding up. */
static inline guint oc_scale_to_board(guint figure, const OcBoard *board)
{
    return (figure * board->n_territories + OC_WORLD_TERRITORIES - 1) / OC_WORLD_TERRITORIES;
}

/* Returns the armies with which each player starts a classic game. */
static inline guint oc_setup_starting_armies(const OcSetup *setup, const OcBoard *board)
{
    static const guint on_world[OC_MAX_PLAYERS + 1] = {0, 0, 40, 35, 30, 25, 20};
    const guint printed = on_world[MIN(setup->n_players, OC_MAX_PLAYERS)];

    if (setup->armies == 0)
        return oc_scale_to_board(printed, board);
    return (setup->armies * printed + on_world[4] - 1) / on_world[4];
}

/* Checks that the seats, variants and rule options go together and suit the board. Fails with
 * OC_ERROR_SETUP and the reason. A NULL board stands for a duel whose tiles are yet to be laid. */
gboolean oc_setup_check(const OcSetup *setup, const OcBoard *board, GError **error);

/* Sets one rule option from "KEY=VALUE". rule-options.h has the form for a list with presets. */
gboolean oc_setup_apply_rule(OcSetup *setup, const char *rule, GError **error);

/* Returns the word used in files and commands, such as "red". */
const char *oc_colour_keyword(OcColour colour);

/* Returns "Red" and so on, translated. It is also the name of a player who has not chosen one. */
const char *oc_colour_name(OcColour colour);
