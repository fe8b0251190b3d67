/* The bar of a replay, with a slider over the whole match and buttons to step and to play. It moves
 * a copy of the match, which the page shows instead of the match itself. */
#pragma once

#include <adwaita.h>

#include "engine/game/game.h"

#define OC_TYPE_TIMELINE (oc_timeline_get_type())
G_DECLARE_FINAL_TYPE(OcTimeline, oc_timeline, OC, TIMELINE, AdwBin)

/* Returns the copy, at the first position. The timeline owns it until it is closed. */
OcGame *oc_timeline_open(OcTimeline *self, OcGame *match);
void oc_timeline_close(OcTimeline *self);

/* These two stop the playback. A step skips actions that change nothing on the board. */
void oc_timeline_seek(OcTimeline *self, guint n_actions);
void oc_timeline_step(OcTimeline *self, gboolean forwards);

void oc_timeline_toggle_playing(OcTimeline *self);

/* A speed of 1 is the normal pace, 2 is twice as fast, and 0 is as fast as can be followed. */
void oc_timeline_set_speed(OcTimeline *self, double speed);
