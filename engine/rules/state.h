/* A position: everything about a match in progress that the rules need, secrets and dice included.
 * It is plain data without pointers, so searches copy it freely. In a real match only the rules
 * change it; start.h builds one by hand, and the computer players edit their own copies. */
#pragma once

#include <stddef.h>
#include <string.h>

#include "engine/base/rng.h"
#include "engine/rules/setup.h"

/* A territory and the reserve hold at most this many; any more are lost, so counts never wrap. */
#define OC_MAX_ARMIES 1000000U
#define OC_JOKERS 2

typedef enum {
    OC_PHASE_LAY,    /* The players build the duel's board from tiles. No OcState exists yet. */
    OC_PHASE_DEPLOY, /* The players place the starting armies of a classic game. */
    OC_PHASE_REINFORCE,
    OC_PHASE_SAIL,
    OC_PHASE_ATTACK,
    OC_PHASE_OCCUPY,  /* The conqueror chooses how many armies move in. */
    OC_PHASE_FORTIFY, /* The player may make the strategic move. */
    OC_PHASE_OVER,
    OC_PHASE_CHOOSE, /* The players claim territories, before deployment, under deal=choose. */
} OcPhase;

/* The ways to win. victory.h has a row for each. */
typedef enum {
    OC_VICTORY_NONE,
    OC_VICTORY_HOME,
    OC_VICTORY_TOKENS,
    OC_VICTORY_OBJECTIVE,
    OC_VICTORY_PORTS,
    OC_VICTORY_WORLD,
    OC_VICTORY_POINTS,
    OC_VICTORY_RESIGNATION,
    OC_N_VICTORIES,
} OcVictory;

/* The reasons for which a match can end without a winner. */
typedef enum {
    OC_DRAW_NONE,
    OC_DRAW_STALEMATE,  /* Nobody can ever attack again. */
    OC_DRAW_TURN_LIMIT, /* Computer players alone reached OC_DRAW_TURN. */
} OcDraw;

#define OC_DRAW_TURN 1000

typedef enum {
    OC_OBJECTIVE_NONE, /* There are no objectives, or this one is hidden. */
    /* The player needs any `territories`, with `armies` or more on each. */
    OC_OBJECTIVE_TERRITORIES,
    OC_OBJECTIVE_CONTINENTS, /* The player needs the board's objective number `index`. */
    OC_OBJECTIVE_DESTROY,    /* The player must eliminate `target`. */
    OC_OBJECTIVE_HOLD,       /* The player needs the tournament objective number `index`. */
} OcObjectiveKind;

typedef struct {
    OcObjectiveKind kind;
    guint16 territories;
    guint16 armies;
    guint16 index;
    OcPlayer target;
    guint8 unused; /* This fills the padding, so that states can be compared byte by byte. */
} OcObjective;

/* A player's view shows this in place of the event of a token that lies face down. */
#define OC_EVENT_UNKNOWN G_MAXUINT8

typedef struct {
    OcTerritory territory;
    guint8 event; /* This is an index into the deck. */
    guint8 revealed;
} OcEventToken;

typedef struct {
    OcSet held;
    OcSet cards; /* Cards are numbered as the territories, followed by the jokers. */
    guint16 n_held;
    guint16 n_cards;
    guint16 to_deploy; /* This counts the starting armies still to come after the current batch. */
    gboolean out;      /* The player was eliminated or resigned. */
    OcObjective objective;
} OcPlayerState;

typedef struct {
    guint32 armies;
    OcPlayer owner;  /* The owner changes only when the conqueror moves in. */
    guint8 ships;    /* This has a bit for each ship that touches the territory. */
    guint8 upgraded; /* The territory's port is upgraded. */
    guint8 unused;
} OcTerritoryState;

/* The progress of a tournament towards its end. scoring.h answers questions about it. */
typedef struct {
    guint32 last_round; /* This is 0 outside a tournament, and until the clock has run out. */
    OcPlayer seat;      /* This player rolled first. It is OC_NOBODY until then. */
    guint8 threshold;   /* This is the highest total of two dice that ends the match. */
    guint16 unused;
} OcClosing;

typedef struct {
    OcRng rng;       /* The dice, the cards and the deal all come from this. */
    guint32 turn;    /* This counts every player's turns from 1, and is 0 before the first. */
    guint32 round;   /* Rounds count from 1. One begins when play passes the first player's seat. */
    guint32 reserve; /* The player on turn has this many armies still to place. */
    OcPhase phase;
    OcVictory victory;
    OcDraw draw; /* This is set if the match is over and `winner` is OC_NOBODY. */
    OcPlayer player, first, winner;
    guint8 moves_made; /* This counts the strategic moves of this turn. */
    guint32 conquered; /* This counts the territories conquered in this turn. */
    struct {
        OcTerritory from, to;
        guint32 least; /* At least this many armies must move in. */
    } conquest;        /* This is set in OC_PHASE_OCCUPY. */
    OcClosing closing;
    OcBerth berths[OC_SHIPS];
    guint8 n_events; /* This is 0 or OC_EVENT_TOKENS. */
    guint16 effects; /* This has a bit for each OcEffect of a revealed token. */
    OcEventToken events[OC_EVENT_TOKENS];
    guint16 n_territories;
    OcSet pile, discards; /* These hold cards. The pile has no order, so a draw picks at random. */
    OcPlayerState players[OC_MAX_PLAYERS];
    /* This must stay last, because only the first n_territories are ever read or copied. */
    OcTerritoryState territories[OC_MAX_TERRITORIES];
} OcState;

/* Returns the bytes in use. All of them are defined, so states can be compared with memcmp(). */
static inline gsize oc_state_size(const OcState *state)
{
    return offsetof(OcState, territories) + state->n_territories * sizeof(OcTerritoryState);
}

static inline void oc_state_copy(OcState *to, const OcState *from)
{
    memcpy(to, from, oc_state_size(from));
}

/* Gives a territory to a player, or to OC_NOBODY, and keeps the players' sets up to date. */
static inline void oc_state_set_owner(OcState *state, OcTerritory territory, OcPlayer owner)
{
    const OcPlayer old = state->territories[territory].owner;

    if (old != OC_NOBODY) {
        oc_set_remove(&state->players[old].held, territory);
        state->players[old].n_held--;
    }
    if (owner != OC_NOBODY) {
        oc_set_add(&state->players[owner].held, territory);
        state->players[owner].n_held++;
    }
    state->territories[territory].owner = owner;
}

/* These return the words of the protocol, such as "reinforce", "tokens" and "stalemate".
 * OC_VICTORY_NONE and OC_DRAW_NONE give NULL. */
const char *oc_phase_keyword(OcPhase phase);
const char *oc_victory_keyword(OcVictory victory);
const char *oc_draw_keyword(OcDraw draw);
