/* The canvas's mouse, wheel, touchpad and touchscreen input. It pans and zooms the viewport, and
 * emits the canvas's signals for hovering, clicks, drags and the wheel. */
#pragma once

#include "ui/board/board-focus.h"
#include "ui/board/owner-drag.h"

typedef struct OcPointerInput OcPointerInput;

/* Adds event controllers to `canvas`, and borrows its arguments. Freeing it removes them. */
OcPointerInput *oc_pointer_input_new(GtkWidget *canvas, OcCanvasModel *model, OcViewport *viewport,
                                     OcBoardFocus *focus, OcOwnerDrag *drag);
void oc_pointer_input_free(OcPointerInput *self);

/* Gets the place under the pointer. Returns FALSE if the pointer is elsewhere or is panning. */
gboolean oc_pointer_input_get_hovered(const OcPointerInput *self, OcPlace *place);

/* Forgets the pointer until it next moves, as when the keyboard takes over. */
void oc_pointer_input_forget(OcPointerInput *self);

gboolean oc_pointer_input_is_panning(const OcPointerInput *self);

/* Ends a press, a pan or a claimed drag. Returns whether the owner had claimed a drag. */
gboolean oc_pointer_input_cancel(OcPointerInput *self);

/* Returns the pixels that one unit of a scroll event pans by, or 0 if the event is a mouse wheel's.
 * On X11 a touchpad's events carry the wheel's unit, so the device decides. */
double oc_scroll_pan_distance(GdkScrollUnit unit, GdkInputSource device);
