/* A game's history cut into the lines of its log, of which only the last need be on show. It holds
 * no text, so a very long match costs a few bytes an action.
 *
 * Signal:
 *   lines-changed  (guint position, guint removed, guint added)  among those on show */
#pragma once

#include "engine/game/game.h"

typedef enum {
    OC_LOG_HEADING, /* of a turn, or of the set-up */
    OC_LOG_INCOME,
    OC_LOG_ACTIONS,
    OC_LOG_VICTORY,
} OcLogKind;

typedef struct {
    OcLogKind kind;
    OcPlayer player; /* OC_NOBODY for the set-up's heading */
    guint32 turn;
    guint first, n_actions;
    OcAction last; /* to tell these actions from others played in their place after an undo */
} OcLogLine;

#define OC_TYPE_LOG_MODEL (oc_log_model_get_type())
G_DECLARE_FINAL_TYPE(OcLogModel, oc_log_model, OC, LOG_MODEL, GObject)

void oc_log_model_clear(OcLogModel *self);

/* From the next sync on, about this many of the last lines stay on show. With 0, as at first, none
 * is dropped. */
void oc_log_model_keep_last(OcLogModel *self, guint n_lines);

/* Puts back up to so many of the lines dropped from the start; FALSE if there are none. */
gboolean oc_log_model_show_earlier(OcLogModel *self, guint n_lines);

/* Catches up with the game, changing only the lines that differ. Unless `rewound`, the history has
 * only grown since the last call, and only the new actions are read. */
void oc_log_model_sync(OcLogModel *self, OcGame *game, gboolean rewound);

/* A line on show, or NULL after the last. */
const OcLogLine *oc_log_model_get_line(OcLogModel *self, guint position);

/* A line in words, for the game as it was at the last sync. */
char *oc_log_line_text(const OcLogLine *line, OcGame *game);
