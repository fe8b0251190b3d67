/* A game's history cut into the lines of its log. It holds no text: a line is put into words when
 * it comes into view, so a very long match costs a few bytes an action. The items are bare
 * objects; ask for a line by its position. */
#pragma once

#include "engine/game.h"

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

/* Catches up with the game, changing only the lines that differ. Unless `rewound`, the history has
 * only grown since the last call, and only the new actions are read. */
void oc_log_model_sync(OcLogModel *self, OcGame *game, gboolean rewound);

const OcLogLine *oc_log_model_get_line(OcLogModel *self, guint position);

/* A line in words. NULL if an undo has taken its actions away and no sync has followed yet. */
char *oc_log_line_text(const OcLogLine *line, OcGame *game);
