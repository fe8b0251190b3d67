/* Divides a match's history into the lines of its log: a heading for each turn, and a line for each
 * battle or other action. A line holds no text until it is asked for, so a long match costs only a
 * few bytes an action. */
#pragma once

#include "engine/game/game.h"

typedef enum {
    OC_LOG_HEADING, /* The line begins a turn, or the set-up. */
    OC_LOG_INCOME,  /* The line tells a turn's reinforcements. */
    OC_LOG_ACTIONS,
    OC_LOG_VICTORY, /* The line tells how the match ended. */
} OcLogKind;

typedef struct {
    OcLogKind kind;
    OcPlayer player; /* This is OC_NOBODY for the heading of the set-up, and for a draw. */
    guint32 turn;
    guint first, n_actions; /* The range of the history that the line tells. */
    OcAction last; /* The last of those actions. It shows whether an undo has replaced them. */
} OcLogLine;

/* These build a log in an array of OcLogLine. Add the opening, then each action of the history in
 * order, then the ending. An action may extend the last line instead of adding one, and the ending
 * adds nothing unless the match is over. */
void oc_log_lines_add_opening(GArray *lines, OcGame *game);
void oc_log_lines_add_action(GArray *lines, OcGame *game, guint index);
void oc_log_lines_add_ending(GArray *lines, OcGame *game);

/* Returns a line in words. The game must still have the actions that the line tells. */
char *oc_log_line_text(const OcLogLine *line, OcGame *game);

/* Returns the whole log in words, with a newline after each line. */
char *oc_log_story(OcGame *game);
