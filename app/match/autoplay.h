/* Whatever happens in a match without a click, at a pace that can be followed: the computer's
 * moves, the rolls of a fight, a forced move-in and the passing of a phase with nothing to do. The
 * computer thinks in a thread, on a fork of the game that runs ahead of what is shown.
 *
 * Signal:
 *   changed  ()  it began or stopped skipping */
#pragma once

#include "app/match/play.h"

#define OC_TYPE_AUTOPLAY (oc_autoplay_get_type())
G_DECLARE_FINAL_TYPE(OcAutoplay, oc_autoplay, OC, AUTOPLAY, GObject)

/* It starts paused. `play` must outlive it. */
OcAutoplay *oc_autoplay_new(OcPlay *play);

/* Pausing cancels the thinking at once. */
void oc_autoplay_set_running(OcAutoplay *self, gboolean running);

/* 1 is the usual pace, 2 twice as fast, and 0 waits for nothing. */
void oc_autoplay_set_speed(OcAutoplay *self, double speed);

/* Hurries to the next decision of a person or, if none is playing, to the result. */
void oc_autoplay_set_skipping(OcAutoplay *self, gboolean skipping);
gboolean oc_autoplay_get_skipping(OcAutoplay *self);

/* Call it after changing `play` without changing the game. */
void oc_autoplay_wake(OcAutoplay *self);

/* How long an action deserves to stay on show at speed 1, given the one that follows it. */
guint oc_autoplay_pause_ms(const OcReport *shown, const OcAction *next);
