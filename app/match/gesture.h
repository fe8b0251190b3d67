/* The gesture in progress: a click with the further clicks of a double click, or a key press with
 * its auto-repeats. It is tracked so that a slip of the finger cannot cost a turn: one gesture ends
 * at most one phase, and starts only a battle that its first click aimed at. */
#pragma once

#include "engine/map/board.h"

/* A zeroed value is valid. Input that is no press, such as a screen reader's, never repeats. */
typedef struct {
    gboolean repeating;   /* The input being handled is not the first press of its gesture. */
    gboolean phase_ended; /* A phase has ended since the first press. */
    OcTerritory target;   /* The first press aimed at this, or it is OC_NO_TERRITORY. */
} OcGesture;

/* These two enclose the handling of each press. */
void oc_gesture_press(OcGesture *self, gboolean repeat);
void oc_gesture_release(OcGesture *self);

void oc_gesture_note_phase_end(OcGesture *self);
void oc_gesture_note_target(OcGesture *self, OcTerritory target);

/* Returns whether the input being handled must be ignored, because it repeats a press after a phase
 * has ended. */
gboolean oc_gesture_is_spent(const OcGesture *self);

/* Returns whether the click being handled may start a battle against `target`. */
gboolean oc_gesture_may_attack(const OcGesture *self, OcTerritory target);
