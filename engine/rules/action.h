/* An action is one thing that a player does, such as placing armies or rolling once. This header
 * also has its text form, which the protocol and saved games use, and the reasons to refuse one. */
#pragma once

#include "engine/rules/state.h"

/* A card is the number of its territory, or OC_CARD_JOKER. */
typedef guint16 OcCard;

#define OC_CARD_JOKER (G_MAXUINT16 - 1)
#define OC_NO_CARD G_MAXUINT16
#define OC_SET_CARDS 3

/* The comment on each kind lists the fields of OcAction that it uses. */
typedef enum {
    OC_ACTION_PASS,
    OC_ACTION_PLACE,   /* to, count */
    OC_ACTION_SAIL,    /* from: the ship; to: an OcBerth */
    OC_ACTION_ATTACK,  /* from, to, count of dice */
    OC_ACTION_OCCUPY,  /* count */
    OC_ACTION_MOVE,    /* from, to, count */
    OC_ACTION_TRADE,   /* cards */
    OC_ACTION_UPGRADE, /* to */
    OC_ACTION_RESIGN,  /* count: the seat, which need not be on turn */
    OC_ACTION_LAY,     /* side, and `count` cells */
    OC_ACTION_SHIP,    /* cells[0] */
    OC_ACTION_TOKEN,   /* from cells[0] to cells[1] */
    OC_ACTION_CLAIM,   /* to: a territory that nobody has chosen yet */
    OC_ACTION_TIME,    /* none: a tournament's clock has run out */
    OC_ACTION_DRAW,    /* none: the window ends a match that cannot be won */
} OcActionKind;

typedef struct {
    OcActionKind kind;
    guint32 count;
    union {
        struct {
            OcTerritory from, to;
        };
        OcCard cards[OC_SET_CARDS];
        struct {
            OcSide side;
            OcCell cells[OC_MAX_TILE_HEXES];
        };
    };
} OcAction;

typedef enum {
    OC_ALLOWED,
    OC_REFUSED_GAME_OVER,
    OC_REFUSED_WRONG_PHASE,
    OC_REFUSED_MUST_PLACE,
    OC_REFUSED_MUST_OCCUPY,
    OC_REFUSED_UNKNOWN_TERRITORY,
    OC_REFUSED_NOT_YOURS,
    OC_REFUSED_ZERO,
    OC_REFUSED_RESERVE,
    OC_REFUSED_NOT_A_SHIP,
    OC_REFUSED_OUT_OF_REACH,
    OC_REFUSED_OWN_TARGET,
    OC_REFUSED_NOT_ADJACENT,
    OC_REFUSED_LONE_ARMY,
    OC_REFUSED_TOO_MANY_DICE,
    OC_REFUSED_EVENT_DICE,
    OC_REFUSED_PROTECTED,
    OC_REFUSED_TOO_FEW,
    OC_REFUSED_MUST_LEAVE_ONE,
    OC_REFUSED_SAME_TERRITORY,
    OC_REFUSED_NO_CHAIN,
    OC_REFUSED_ONE_ARMY_ONLY,
    OC_REFUSED_NOT_YOUR_CARDS,
    OC_REFUSED_NOT_A_SET,
    OC_REFUSED_NO_PORT,
    OC_REFUSED_UPGRADED,
    OC_REFUSED_UPGRADE_COST,
    OC_REFUSED_NOT_PLAYING,
    OC_REFUSED_PEACE,
    OC_REFUSED_MATCH_DICE,
    OC_REFUSED_GARRISON,
    OC_REFUSED_NO_LAND_CHAIN,
    OC_REFUSED_MUST_CLAIM,
    OC_REFUSED_CLAIMED,
    OC_REFUSED_EVERY_PORT,
    OC_REFUSED_NO_CLOCK,
    OC_REFUSED_TIME_IS_UP,
    OC_REFUSED_NO_DRAW,
    OC_REFUSED_ONE_WAY,
    /* These arise only while the board is being laid. */
    OC_REFUSED_MUST_LAY,
    OC_REFUSED_OPPONENTS_TILE,
    OC_REFUSED_NO_SUCH_TILE,
    OC_REFUSED_CELL_TAKEN,
    OC_REFUSED_NOT_TOUCHING,
    OC_REFUSED_TWO_NEIGHBOURS,
    OC_REFUSED_NO_ROOM_FOR_SHIPS,
    OC_REFUSED_MUST_PLACE_SHIP,
    OC_REFUSED_NOT_A_BERTH,
    OC_REFUSED_NOT_BY_HOME,
    OC_REFUSED_BERTH_NEEDED,
    OC_REFUSED_NO_TOKEN,
    OC_REFUSED_TOKEN_PLACE,
} OcRefusal;

/* Returns the reason as a translated sentence. */
const char *oc_refusal_message(OcRefusal refusal);

/* Returns the text form, such as "attack 0,0 1,0 2". `board` is NULL while the tiles are being
 * laid. */
char *oc_action_to_text(const OcAction *action, const OcBoard *board);

/* Reads the text form. It says nothing of whether the action is legal. */
gboolean oc_action_parse(const char *text, const OcBoard *board, OcAction *action, GError **error);

/* Compares two actions. The order of a set's cards and of a tile's cells does not matter. */
gboolean oc_action_equal(const OcAction *a, const OcAction *b);

/* A function of this type receives the legal actions one by one. */
typedef void (*OcActionFunc)(const OcAction *action, gpointer user_data);
