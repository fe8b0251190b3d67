/* A summary of what has happened since a player's last turn, shown as their next turn begins. It
 * uses only what everyone at the table can see. */
#pragma once

#include "engine/game/game.h"

typedef struct {
    OcSet
        lost; /* The player held these territories when their last turn ended, and now does not. */
    GStrv lines; /* These are translated sentences addressed to the player. There may be none. */
} OcRecap;

/* Returns the summary for the player on turn, in a game whose board is finished. */
OcRecap oc_recap_of_turn(OcGame *game);
void oc_recap_clear(OcRecap *recap);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcRecap, oc_recap_clear)
