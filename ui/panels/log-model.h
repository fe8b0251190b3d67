/* Keeps the lines of a match's log up to date for the log panel, which may show only the last ones.
 *
 * Signal:
 *   lines-changed  (guint position, guint removed, guint added)  Positions count the shown lines.
 */
#pragma once

#include "engine/story/log-lines.h"

#define OC_TYPE_LOG_MODEL (oc_log_model_get_type())
G_DECLARE_FINAL_TYPE(OcLogModel, oc_log_model, OC, LOG_MODEL, GObject)

void oc_log_model_clear(OcLogModel *self);

/* From the next sync on, only about the last `n_lines` lines are shown. The default, 0, shows all.
 */
void oc_log_model_keep_last(OcLogModel *self, guint n_lines);

/* Shows up to `n_lines` more of the earlier lines. Returns FALSE if none was hidden. */
gboolean oc_log_model_show_earlier(OcLogModel *self, guint n_lines);

/* Brings the lines up to date with the game. Pass `rewound` if actions have been removed since the
 * last call; otherwise only the new actions are read. */
void oc_log_model_sync(OcLogModel *self, OcGame *game, gboolean rewound);

/* Returns a shown line, or NULL if `position` is past the last one. */
const OcLogLine *oc_log_model_get_line(OcLogModel *self, guint position);
