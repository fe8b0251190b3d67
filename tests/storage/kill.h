/* The kill test: a victim process plays or edits, reporting its position after every action, and is
 * killed at a random moment. What a restart finds must be its last position or the one before, and
 * every file must be whole. The victim is the test's own program, run with KILL_VICTIM set. */
#pragma once

#include "engine/game/game.h"

typedef enum {
    KILL_PLAYING,
    KILL_EDITING,
} KillWork;

/* Never returns. It picks its map and its actions by `seed`. */
typedef void (*KillVictim)(KillWork work, guint seed);

/* The victim calls these once it is ready, and again after each action. */
void kill_report_game(OcGame *game);
void kill_report_map(const OcMap *map);

/* The whole of main(). It kills `n_quick` victims, or 200 with `-m slow`, each within `longest`
 * microseconds of its third report. */
int kill_main(int argc, char **argv, KillVictim victim, guint n_quick, guint longest);
