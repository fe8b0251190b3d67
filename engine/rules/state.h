/* A position. It is plain data without pointers; only the functions of rules.h change it. */
#pragma once

#include <stddef.h>
#include <string.h>

#include "engine/base/rng.h"
#include "engine/rules/setup.h"

/* A territory and the reserve hold at most this many; any more are lost, so counts never wrap. */
#define OC_MAX_ARMIES 1000000U
#define OC_MAX_DICE 3
#define OC_JOKERS 2

typedef enum {
    OC_PHASE_LAY,
    OC_PHASE_DEPLOY,
    OC_PHASE_REINFORCE,
    OC_PHASE_SAIL,
    OC_PHASE_ATTACK,
    OC_PHASE_OCCUPY,
    OC_PHASE_FORTIFY,
    OC_PHASE_OVER,
} OcPhase;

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

typedef enum {
    OC_OBJECTIVE_NONE, /* the match has no objectives, or this one is hidden from the viewer */
    OC_OBJECTIVE_TERRITORIES,
    OC_OBJECTIVE_CONTINENTS,
    OC_OBJECTIVE_DESTROY,
} OcObjectiveKind;

typedef struct {
    OcObjectiveKind kind;
    guint16 territories; /* TERRITORIES: how many… */
    guint16 armies;      /* …with at least this many armies each */
    guint16 index;       /* CONTINENTS: which of the board's objectives */
    OcPlayer target;     /* DESTROY */
    guint8 unused;       /* leaves no padding for an assignment to fill at random */
} OcObjective;

/* What a viewer sees of a token that lies face down. */
#define OC_EVENT_UNKNOWN G_MAXUINT8

typedef struct {
    OcTerritory territory;
    guint8 event; /* an index into the deck */
    guint8 revealed;
} OcEventToken;

typedef struct {
    OcSet held;
    OcSet cards; /* numbered as the territories, and then the jokers */
    guint16 n_held;
    guint16 n_cards;
    guint16 to_deploy; /* starting armies still to come, beyond the current batch */
    gboolean out;      /* eliminated or resigned */
    OcObjective objective;
} OcPlayerState;

/* What stands on one territory. */
typedef struct {
    guint32 armies;
    OcPlayer owner;  /* a conquered territory changes hands when the conqueror moves in */
    guint8 ships;    /* duel: a bit for each ship on the cells round it */
    guint8 upgraded; /* its port */
    guint8 unused;
} OcTerritoryState;

typedef struct {
    OcRng rng;
    guint32 turn;  /* 0 while setting up */
    guint32 round; /* from 1; it grows when the turn passes the first player's seat */
    guint32 reserve;
    OcPhase phase;
    OcVictory victory;
    OcPlayer player, first, winner;
    guint8 moves_made;  /* strategic moves in this turn */
    gboolean conquered; /* in this turn */
    struct {
        OcTerritory from, to;
        guint32 least;
    } conquest; /* in OC_PHASE_OCCUPY */
    OcBerth berths[OC_SHIPS];
    guint8 n_events; /* 0 or OC_EVENT_TOKENS */
    guint16 effects; /* a bit for each OcEffect that a revealed token has */
    OcEventToken events[OC_EVENT_TOKENS];
    guint16 n_territories;
    OcSet pile, discards; /* cards; the pile has no order, so a draw picks at random */
    OcPlayerState players[OC_MAX_PLAYERS];
    OcTerritoryState territories[OC_MAX_TERRITORIES]; /* last: only the first n_territories are ever
                                                         read or copied */
} OcState;

/* The bytes in use. They are all defined, so two states can be compared with memcmp(). */
static inline gsize oc_state_size(const OcState *state)
{
    return offsetof(OcState, territories) + state->n_territories * sizeof(OcTerritoryState);
}

static inline void oc_state_copy(OcState *to, const OcState *from)
{
    memcpy(to, from, oc_state_size(from));
}

gboolean oc_state_equal(const OcState *a, const OcState *b);

/* The keywords of the protocol: "reinforce", "tokens"… OC_VICTORY_NONE has none. */
const char *oc_phase_keyword(OcPhase phase);
const char *oc_victory_keyword(OcVictory victory);
