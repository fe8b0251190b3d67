/* What a person's clicks mean in a match, and what they have chosen so far. It knows no widget: the
 * page passes its input here, and shows what lights.h and prompt.h make of the result. */
#pragma once

#include "engine/game/game.h"

/* A batch that takes the whole reserve. */
#define OC_PLACE_ALL 0

/* What the match is waiting for. */
typedef enum {
    OC_STAGE_COMPUTER,
    OC_STAGE_IDLE, /* a person's phase with nothing to do, about to pass by itself */
    OC_STAGE_LAY_TILE,
    OC_STAGE_LAY_SHIP,
    OC_STAGE_LAY_TOKENS,
    OC_STAGE_PLACE,
    OC_STAGE_TRADE, /* nothing to place, but a set in hand */
    OC_STAGE_SAIL,
    OC_STAGE_ATTACK,
    OC_STAGE_BATTLE, /* an attacker and its target are chosen */
    OC_STAGE_OCCUPY,
    OC_STAGE_MOVE,
    OC_STAGE_MOVE_ARMIES, /* both ends of the strategic move are chosen */
    OC_STAGE_STANDSTILL,  /* the turns could only pass for ever */
    OC_STAGE_OVER,
} OcStage;

typedef struct {
    guint32 least, most, value;
} OcAmount;

/* Others read it, and change it only through the functions below. */
typedef struct {
    OcGame *game;
    OcStage stage;
    OcTerritory from, to; /* chosen, or OC_NO_TERRITORY */
    OcAmount armies;      /* in a battle, those to keep; otherwise those to move */
    guint dice;           /* the most that the player wants to roll */
    gboolean fighting;    /* rolls go on by themselves */
    guint8 delegated;     /* a bit for each person whose deployment the computer makes */
    OcPhase phase;        /* in which the choices were made… */
    guint32 turn;         /* …and in which turn */
} OcPlay;

OcPlay *oc_play_new(OcGame *game);
void oc_play_free(OcPlay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcPlay, oc_play_free)

/* The level at which the computer plays a position of the match, or of a fork of it that runs
 * ahead; OC_LEVEL_HUMAN if it is for a person to play. */
OcLevel oc_play_level(const OcPlay *self, OcGame *position);

/* Whether the stage is one in which a person decides something. */
gboolean oc_play_awaits_person(const OcPlay *self);

/* A click on a territory or, with OC_NO_TERRITORY, on the sea; not for laying (see laying.h).
 * `batch` is how many armies it places. Returns why it was refused, translated, or NULL. */
const char *oc_play_click(OcPlay *self, OcTerritory territory, OcCell cell, guint batch);

/* Stops a fight, or else takes back the last choice. FALSE if there was neither. */
gboolean oc_play_cancel(OcPlay *self);

/* Chooses both ends of an attack that the rules allow. */
void oc_play_aim(OcPlay *self, OcTerritory from, OcTerritory to);

/* Whether the target chosen is an empty hex, which falls without dice. */
gboolean oc_play_aims_at_empty(const OcPlay *self);

void oc_play_set_dice(OcPlay *self, guint dice);
void oc_play_set_armies(OcPlay *self, guint32 armies);

/* In a battle: the dice of a single roll, and one such roll. */
guint oc_play_count_dice(const OcPlay *self);
void oc_play_roll(OcPlay *self);

/* In a battle: rolls once, and leaves `fighting` set unless the target has fallen, only the armies
 * to keep are left, or an event has just changed the odds. */
void oc_play_fight(OcPlay *self);

/* Moves the chosen number of armies, after a conquest or as the strategic move. */
void oc_play_move(OcPlay *self);

/* Whether a move-in leaves nothing to decide: there is one possible number, or it wins. */
gboolean oc_play_move_is_forced(const OcPlay *self);

/* Leaves the rest of the deployment of the person on turn to the computer. */
void oc_play_delegate(OcPlay *self);
