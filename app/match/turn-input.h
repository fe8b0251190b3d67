/* OcTurnInput holds what the person on turn has chosen so far, as a state machine over the stages
 * of a turn. It has no widget. turn-clicks.h turns clicks into its calls, and laying.h does both
 * jobs while a board is being laid. */
#pragma once

#include "engine/game/game.h"

/* A batch is the number of armies that one click places. This one places the whole reserve. */
#define OC_PLACE_ALL 0

/* A stage says what the match is waiting for. A phase of the rules may have several stages. */
typedef enum {
    OC_STAGE_COMPUTER,
    OC_STAGE_IDLE, /* A person has nothing to do in this phase, which will pass by itself. */
    OC_STAGE_LAY_TILE,
    OC_STAGE_LAY_SHIP,
    OC_STAGE_LAY_TOKENS,
    OC_STAGE_CLAIM,
    OC_STAGE_PLACE,
    OC_STAGE_TRADE, /* The person has no armies to place, but holds a set of cards. */
    OC_STAGE_SAIL,
    OC_STAGE_ATTACK,
    OC_STAGE_BATTLE, /* An attacker and its target are chosen. */
    OC_STAGE_OCCUPY,
    OC_STAGE_MOVE,
    OC_STAGE_MOVE_ARMIES, /* Both ends of the strategic move are chosen. */
    OC_STAGE_DRAW,        /* The match is about to be declared a draw. */
    OC_STAGE_OVER,
} OcStage;

/* A number of armies that the person can change, with its limits. */
typedef struct {
    guint32 least, most, value;
} OcArmyRange;

/* Returns whether a legal action may be made now. */
typedef gboolean (*OcApproveFunc)(const OcAction *action, gpointer user_data);

/* Other files may read the fields, but change them only through the functions below. */
typedef struct {
    OcGame *game;
    OcStage stage;
    OcTerritory from, to;            /* Each is OC_NO_TERRITORY until it is chosen. */
    OcArmyRange armies;              /* These are kept back in a battle, and moved otherwise. */
    guint dice;                      /* The person wants to roll at most this many dice. */
    gboolean fighting;               /* The rolls of the battle go on by themselves. */
    guint delegated[OC_MAX_PLAYERS]; /* A bit is set for each phase left to the computer. */
    guint batches[OC_MAX_PLAYERS];
    OcPhase phase; /* The choices were made in this phase of this turn. */
    guint32 turn;
    OcApproveFunc approve;
    gpointer approve_data;
} OcTurnInput;

OcTurnInput *oc_turn_input_new(OcGame *game);
void oc_turn_input_free(OcTurnInput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcTurnInput, oc_turn_input_free)

/* Sets a function that is asked before each action is made, and may veto it. */
void oc_turn_input_set_approver(OcTurnInput *self, OcApproveFunc approve, gpointer user_data);

/* Makes an action unless it is vetoed. Returns why the rules refuse it, translated, or NULL. */
const char *oc_turn_input_act(OcTurnInput *self, const OcAction *action);

/* Returns the level at which the computer plays `position`, which is the match or a copy that has
 * run ahead of it. Returns OC_LEVEL_HUMAN if the computer must not play. */
OcLevel oc_turn_input_level(const OcTurnInput *self, OcGame *position);

/* Returns whether the stage is one in which a person decides something. */
gboolean oc_turn_input_awaits_person(const OcTurnInput *self);

/* Chooses a source and a target, either of which may be OC_NO_TERRITORY, and stops any fight. */
void oc_turn_input_choose(OcTurnInput *self, OcTerritory from, OcTerritory to);

/* Stops a fight, or else takes back the last choice. Returns FALSE if there was neither. */
gboolean oc_turn_input_cancel(OcTurnInput *self);

/* These choose both ends of an attack, or of a strategic move, that the rules allow. */
void oc_turn_input_aim(OcTurnInput *self, OcTerritory from, OcTerritory to);
void oc_turn_input_aim_move(OcTurnInput *self, OcTerritory from, OcTerritory to);

/* Returns whether the chosen target is an empty hex, which falls without dice. */
gboolean oc_turn_input_aims_at_empty(const OcTurnInput *self);

/* Returns whether one more conquest in this turn would forfeit a tournament's closing roll. */
gboolean oc_turn_input_would_forfeit(const OcTurnInput *self);

/* Each seat keeps its own batch. These use the seat on turn. */
guint oc_turn_input_get_batch(const OcTurnInput *self);
void oc_turn_input_set_batch(OcTurnInput *self, guint batch);

void oc_turn_input_set_dice(OcTurnInput *self, guint dice);
void oc_turn_input_set_armies(OcTurnInput *self, guint32 armies);

/* In a battle, the first returns the number of dice of a single roll, and the second makes it. */
guint oc_turn_input_count_dice(const OcTurnInput *self);
void oc_turn_input_roll(OcTurnInput *self);

/* Makes one roll of a fight. `fighting` then stays set unless the target has fallen, only the
 * armies to keep are left, an event has just changed the odds, or the roll was vetoed. */
void oc_turn_input_fight(OcTurnInput *self);

/* Moves the chosen number of armies, after a conquest or as the strategic move. */
void oc_turn_input_move(OcTurnInput *self);

/* Returns whether a move-in leaves nothing to decide: only one number is possible, or it wins. */
gboolean oc_turn_input_move_is_forced(const OcTurnInput *self);

/* Leaves the rest of the deployment, or of the choice of territories, to the computer. */
void oc_turn_input_delegate(OcTurnInput *self);
