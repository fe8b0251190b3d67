/* One try at a puzzle, without any widget. It follows a match session, has the solver rate each of
 * the player's actions on another thread, and stops play at the first one that gives up chance.
 *
 * Signal:
 *   changed  ()  The status or one of the chances has changed. */
#pragma once

#include "app/match/session.h"

/* A choice is right if it gives up no more than this chance, which is one percentage point. */
#define OC_PUZZLE_TOLERANCE 0.01

typedef enum {
    OC_ATTEMPT_LOADING, /* The solver is working on the start position. */
    OC_ATTEMPT_PLAYING,
    OC_ATTEMPT_MISTAKE,    /* Play waits for a retry. */
    OC_ATTEMPT_WON,        /* Every choice was right, and the match is won. */
    OC_ATTEMPT_UNLUCKY,    /* Every choice was right, but the dice have left no chance. */
    OC_ATTEMPT_UNSOLVABLE, /* The solver has refused the position, or nothing wins in it. */
} OcAttemptStatus;

typedef struct {
    OcAttemptStatus status;
    guint n_right;         /* This many actions have been confirmed as right. */
    double start_chance;   /* This is the best chance of winning from the start, from 0 to 1. */
    double chance;         /* This is the best chance after the actions that were right. */
    double mistake_chance; /* The wrong action left this chance, before any dice. */
    gboolean fought_on;    /* The wrong action was one more roll of the same battle. */
    gboolean helped;       /* A better move has been shown since the start. */
    char *problem;         /* This says why the puzzle is unsolvable, translated. */
} OcAttemptProgress;

#define OC_TYPE_PUZZLE_ATTEMPT (oc_puzzle_attempt_get_type())
G_DECLARE_FINAL_TYPE(OcPuzzleAttempt, oc_puzzle_attempt, OC, PUZZLE_ATTEMPT, GObject)

/* Returns a match in a puzzle's position, in which the person plays Red. Fails if the map has no
 * position or has a fault. */
OcGame *oc_puzzle_game_new(const OcMap *map, guint64 seed, GError **error);

/* `game` comes from oc_puzzle_game_new(). */
OcPuzzleAttempt *oc_puzzle_attempt_new(OcGame *game);

OcMatchSession *oc_puzzle_attempt_get_session(OcPuzzleAttempt *self);
const OcAttemptProgress *oc_puzzle_attempt_get_progress(OcPuzzleAttempt *self);

/* Says whether an action has been made that the solver has not yet rated. */
gboolean oc_puzzle_attempt_is_checking(OcPuzzleAttempt *self);

/* After a mistake, these go back to the position before it. The second shows the best move too. */
void oc_puzzle_attempt_retry(OcPuzzleAttempt *self);
void oc_puzzle_attempt_show_better(OcPuzzleAttempt *self);
