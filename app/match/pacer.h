/* Whatever happens in a match without a click, at a pace that can be followed: the computer's
 * moves, the rolls of a fight, a forced move-in and the passing of a phase with nothing to do. The
 * computer thinks in a thread, on a fork of the game that runs ahead of what is shown.
 *
 * Signal:
 *   changed  ()  it began or stopped skipping */
#pragma once

#include "app/match/play.h"

#define OC_TYPE_PACER (oc_pacer_get_type())
G_DECLARE_FINAL_TYPE(OcPacer, oc_pacer, OC, PACER, GObject)

/* It starts paused. `play` must outlive it. */
OcPacer *oc_pacer_new(OcPlay *play);

/* Pausing cancels the thinking at once. */
void oc_pacer_set_running(OcPacer *self, gboolean running);

/* 1 is the usual pace, 2 twice as fast, and 0 waits for nothing. */
void oc_pacer_set_speed(OcPacer *self, double speed);

/* Hurries to the next decision of a person or, if none is playing, to the result. */
void oc_pacer_set_skipping(OcPacer *self, gboolean skipping);
gboolean oc_pacer_get_skipping(OcPacer *self);

/* Call it after changing `play` without changing the game. */
void oc_pacer_wake(OcPacer *self);

/* How long an action deserves to stay on show at speed 1, given the one that follows it. */
guint oc_pacer_pause_ms(const OcReport *shown, const OcAction *next);
