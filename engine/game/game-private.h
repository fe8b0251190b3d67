/* The inside of OcGame: game.c acts and keeps the history, game-signals.c tells of it. */
#pragma once

#include "engine/game/game.h"

/* Everything that an action changes. `state` is meaningless until the board exists. */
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
    gboolean laid; /* it began by laying the tiles */
    char *names[OC_MAX_PLAYERS];
    OcLevel levels[OC_MAX_PLAYERS];
    gboolean lent[OC_MAX_PLAYERS];

    OcMap *map;     /* while laying, made when asked for */
    OcRules *rules; /* NULL while laying */
    OcPosition position;

    GArray *history;       /* OcReport */
    guint n_fixed;         /* how many of those can no longer be undone */
    OcPosition checkpoint; /* the position after them, once a later action exists */
    GArray *redos;         /* OcReport, the next to redo last */
    gboolean emitting;
};

/* What the signals are worked out against. */
typedef struct {
    OcPosition position;
    OcMap *map;
    gboolean playing;
    OcPhase phase;
    OcPlayer player;
} OcGameBefore;

void oc_game_install_signals(OcGameClass *klass);
void oc_game_remember(OcGame *self, OcGameBefore *before);

/* Emits what changed since oc_game_remember(), and clears `before`. Without a report, the game was
 * rewound. */
void oc_game_announce(OcGame *self, OcGameBefore *before, const OcReport *report);

void oc_game_announce_seat(OcGame *self, OcPlayer player);
