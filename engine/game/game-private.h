/* The fields of OcGame, and the functions that its files share. game-position.c changes the
 * position silently, game-signals.c announces changes, and game.c, game-seats.c and game-undo.c
 * are built on those two. */
#pragma once

#include "engine/game/match-info.h"

/* This holds everything that an action changes. `state` is zeroed until the board exists. */
typedef struct {
    OcLay lay;
    OcState state;
} OcPosition;

static inline void oc_position_copy(OcPosition *to, const OcPosition *from)
{
    to->lay = from->lay;
    oc_state_copy(&to->state, &from->state);
}

struct _OcGame {
    GObject parent_instance;

    OcSetup setup;
    gboolean laid;  /* The match began by laying the tiles. */
    OcState *start; /* This is the position given to oc_game_new_at(), or NULL. */
    /* These are the reinforcements of turn 1, if no action began that turn. */
    OcIncome first_income;
    gboolean expects_proposal;
    OcCell expected_proposal[OC_TOKENS];
    char *names[OC_MAX_PLAYERS];
    OcLevel levels[OC_MAX_PLAYERS];
    gboolean lent[OC_MAX_PLAYERS];
    OcMatchInfo info;

    OcMap *map;     /* While laying, the map is made only when it is asked for. */
    OcRules *rules; /* This is NULL while laying. */
    OcPosition position;

    GArray *history; /* This holds an OcReport for each action. */
    guint n_fixed;   /* This counts the actions that can no longer be undone. */
    /* This is the position after those actions. It is set once a later action exists. */
    OcPosition checkpoint;
    GArray *redos; /* This holds the undone OcReports. The last is the next to redo. */
    gboolean emitting;
};

/* A snapshot taken before a change. Comparing the game with it gives the signals to emit. */
typedef struct {
    OcPosition position;
    OcMap *map;
    gboolean playing;
    OcPhase phase;
    OcPlayer player;
} OcGameBefore;

/* game-position.c */

/* Builds the rules from the map and the set-up. */
gboolean oc_game_compile(OcGame *self, GError **error);

/* Goes to the position before the first action, and empties the history. */
void oc_game_restart(OcGame *self);

/* Carries out an allowed action and records it. */
OcReport oc_game_perform(OcGame *self, OcAction action, gboolean automatic);

/* Performs the reports of `history` from the game's current length up to `n_actions`. `lay` is the
 * state of laying that the whole of that history led to. */
void oc_game_replay(OcGame *self, const GArray *history, const OcLay *lay, guint n_actions);

/* Returns why an action can be neither undone nor taken back, untranslated, or NULL. */
const char *oc_game_why_final(const OcGame *self, const OcReport *report);

/* game-signals.c */

void oc_game_install_signals(OcGameClass *klass);
void oc_game_remember(OcGame *self, OcGameBefore *before);

/* Emits what changed since oc_game_remember(), and clears `before`. Without a report, the game was
 * rewound. */
void oc_game_announce(OcGame *self, OcGameBefore *before, const OcReport *report);

/* Performs an allowed action and emits its signals. */
void oc_game_perform_and_announce(OcGame *self, const OcAction *action, gboolean automatic);

void oc_game_announce_seat(OcGame *self, OcPlayer player);
void oc_game_announce_info(OcGame *self);
