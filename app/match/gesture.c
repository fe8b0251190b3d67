#include "app/match/gesture.h"

void oc_gesture_press(OcGesture *self, gboolean repeat)
{
    if (repeat)
        self->repeating = TRUE;
    else
        *self = (OcGesture){.target = OC_NO_TERRITORY};
}

void oc_gesture_release(OcGesture *self)
{
    self->repeating = FALSE;
}

void oc_gesture_note_phase_end(OcGesture *self)
{
    self->phase_ended = TRUE;
}

void oc_gesture_note_target(OcGesture *self, OcTerritory target)
{
    if (!self->repeating)
        self->target = target;
}

gboolean oc_gesture_is_spent(const OcGesture *self)
{
    return self->repeating && self->phase_ended;
}

gboolean oc_gesture_may_attack(const OcGesture *self, OcTerritory target)
{
    return !self->repeating || self->target == target;
}
