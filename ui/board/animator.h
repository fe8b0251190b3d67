/* Animates the actions of the game that a canvas follows. Each animation is painted over a position
 * that has already changed, so it can be dropped at any moment and input never waits for it. */
#pragma once

#include "ui/board/canvas-model.h"

typedef struct OcAnimator OcAnimator;

/* The animator borrows its arguments, and must be freed before them. */
OcAnimator *oc_animator_new(GtkWidget *widget, OcCanvasModel *model, OcViewport *viewport);
void oc_animator_free(OcAnimator *self);

/* Speed 1 is normal, 2 is twice as fast, and 0 turns animations off. */
void oc_animator_set_speed(OcAnimator *self, double speed);
double oc_animator_get_speed(const OcAnimator *self);

gboolean oc_animator_is_running(const OcAnimator *self);

/* Ends every animation at once. */
void oc_animator_skip(OcAnimator *self);

void oc_animator_snapshot(OcAnimator *self, GtkSnapshot *snapshot);
