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
    OC_PHASE_LAY,    /* builds the duel's board from tiles; no OcState exists yet */
    OC_PHASE_DEPLOY, /* places the starting armies of a classic game */
    OC_PHASE_REINFORCE,
    OC_PHASE_SAIL,
    OC_PHASE_ATTACK,
    OC_PHASE_OCCUPY,  /* waits for the conqueror to move in */
    OC_PHASE_FORTIFY, /* is the strategic move */
    OC_PHASE_OVER,
    OC_PHASE_CHOOSE, /* comes before deployment under deal=choose: players claim territories */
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
    OC_DRAW_STALEMATE,  /* means that nobody can ever attack again */
    OC_DRAW_TURN_LIMIT, /* means that computer players alone reached OC_DRAW_TURN */
} OcDraw;

#define OC_DRAW_TURN 1000

typedef enum {
    OC_OBJECTIVE_NONE,        /* means that there are no objectives, or that this one is hidden */
    OC_OBJECTIVE_TERRITORIES, /* asks for any `territories` with at least `armies` on each */
    OC_OBJECTIVE_CONTINENTS,  /* asks for the board's objective number `index` */
    OC_OBJECTIVE_DESTROY,     /* asks to eliminate `target` */
    OC_OBJECTIVE_HOLD,        /* asks for the rules' tournament objective number `index` */
} OcObjectiveKind;

typedef struct {
    OcObjectiveKind kind;
    guint16 territories;
    guint16 armies;
    guint16 index;
    OcPlayer target;
    guint8 unused; /* leaves no padding, which would upset comparing states byte by byte */
} OcObjective;

/* A player's view shows this in place of the event of a token that lies face down. */
#define OC_EVENT_UNKNOWN G_MAXUINT8

typedef struct {
    OcTerritory territory;
    guint8 event; /* is an index into the deck */
    guint8 revealed;
} OcEventToken;

typedef struct {
    OcSet held;
    OcSet cards; /* are numbered as the territories, followed by the jokers */
    guint16 n_held;
    guint16 n_cards;
    guint16 to_deploy; /* counts the starting armies still to come after the current batch */
    gboolean out;      /* says that the player was eliminated or resigned */
    OcObjective objective;
} OcPlayerState;

typedef struct {
    guint32 armies;
    OcPlayer owner;  /* changes only when the conqueror moves in */
    guint8 ships;    /* has a bit for each ship that touches the territory */
    guint8 upgraded; /* says that the territory's port is upgraded */
    guint8 unused;
} OcTerritoryState;

/* The progress of a tournament towards its end. scoring.h answers questions about it. */
typedef struct {
    guint32 last_round; /* is 0 outside a tournament, and until the clock has run out */
    OcPlayer seat;      /* is the first player who rolled, or OC_NOBODY before that */
    guint8 threshold;   /* is the highest total of two dice that ends the match */
    guint16 unused;
} OcClosing;

typedef struct {
    OcRng rng;       /* gives the dice, the cards and the deal */
    guint32 turn;    /* counts every player's turns from 1, and is 0 before the first */
    guint32 round;   /* counts from 1, and grows when play passes the first player's seat */
    guint32 reserve; /* is the armies that the player on turn has still to place */
    OcPhase phase;
    OcVictory victory;
    OcDraw draw; /* is set if the match is over and `winner` is OC_NOBODY */
    OcPlayer player, first, winner;
    guint8 moves_made; /* counts the strategic moves of this turn */
    guint32 conquered; /* counts the territories conquered in this turn */
    struct {
        OcTerritory from, to;
        guint32 least; /* is the fewest armies that may move in */
    } conquest;        /* is set in OC_PHASE_OCCUPY */
    OcClosing closing;
    OcBerth berths[OC_SHIPS];
    guint8 n_events; /* is 0 or OC_EVENT_TOKENS */
    guint16 effects; /* has a bit for each OcEffect of a revealed token */
    OcEventToken events[OC_EVENT_TOKENS];
    guint16 n_territories;
    OcSet pile, discards; /* hold cards; the pile has no order, so a draw picks at random */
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

gboolean oc_state_equal(const OcState *a, const OcState *b);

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
