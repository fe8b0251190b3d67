/* The clock of a tournament that is played against time. It runs from the first turn on, and stops
 * while the match is paused by a person, replayed, or not on the screen. The time used is kept in
 * the game, and so in its save. When it runs out, the clock makes the action OC_ACTION_TIME.
 *
 * Signal:
 *   changed  ()  The seconds left have changed. */
#pragma once

#include "app/match/session.h"

#define OC_TYPE_MATCH_CLOCK (oc_match_clock_get_type())
G_DECLARE_FINAL_TYPE(OcMatchClock, oc_match_clock, OC, MATCH_CLOCK, GObject)

/* Returns NULL if the match is not played against the clock. */
OcMatchClock *oc_match_clock_new(OcMatchSession *session);

guint oc_match_clock_get_seconds_left(OcMatchClock *self);
gboolean oc_match_clock_is_running(OcMatchClock *self);
