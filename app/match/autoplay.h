/* The scheduler of everything that happens in a match without a click, at a pace that a person can
 * follow: the computer's moves, the rolls of a fight, a forced move-in, the passing of a phase with
 * nothing to do, and a draw. The computer thinks in a thread, on a copy of the game that runs
 * ahead.
 *
 * Signals:
 *   skipping-changed  ()              Skipping has begun or ended.
 *   action-due        (const OcAction *) → gboolean  The computer is about to make this action. A
 *                                     handler returns TRUE to hold it until the next reschedule.
 *   failed            (const char *)  The rules refused a computer player's action, which is a bug.
 *                                     The text describes it. The computer does not think again
 *                                     until the game or one of its seats changes. */
#pragma once

#include "app/match/turn-input.h"

#define OC_TYPE_AUTOPLAY (oc_autoplay_get_type())
G_DECLARE_FINAL_TYPE(OcAutoplay, oc_autoplay, OC, AUTOPLAY, GObject)

/* A new scheduler is paused. `input` must outlive it. */
OcAutoplay *oc_autoplay_new(OcTurnInput *input);

/* Pausing cancels the thinking at once. */
void oc_autoplay_set_running(OcAutoplay *self, gboolean running);

/* A speed of 1 is the normal pace, 2 is twice as fast, and 0 never waits. */
void oc_autoplay_set_speed(OcAutoplay *self, double speed);

/* Skipping hurries to a person's next decision or, if no person is playing, to the result. */
void oc_autoplay_set_skipping(OcAutoplay *self, gboolean skipping);
gboolean oc_autoplay_get_skipping(OcAutoplay *self);

/* Call this after changing `input` without changing the game. */
void oc_autoplay_reschedule(OcAutoplay *self);

/* Queues an action as the computer's next choice. The thinking thread's answers arrive here. */
void oc_autoplay_decide(OcAutoplay *self, const OcAction *action);

/* Returns the milliseconds for which an action stays on show at speed 1, given the next action. */
guint oc_autoplay_pause_ms(const OcReport *shown, const OcAction *next);
