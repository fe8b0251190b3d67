/* A drag that the canvas's owner has claimed. The pointer and the keyboard share one, which emits
 * the canvas's drag signals and ensures that each drag ends exactly once. */
#pragma once

#include "ui/board/canvas-types.h"

typedef enum {
    OC_DRAG_NONE,
    OC_DRAG_BY_POINTER,
    OC_DRAG_BY_KEYS,
} OcDragSource;

typedef struct {
    GtkWidget *canvas;
    OcDragSource source;
} OcOwnerDrag;

/* Offers a drag to the owner, and returns whether the owner claimed it. */
gboolean oc_owner_drag_begin(OcOwnerDrag *drag, OcDragSource source, const OcCanvasEvent *event);

/* These two do nothing unless a drag from that source is under way. */
void oc_owner_drag_move(OcOwnerDrag *drag, OcDragSource source, const OcCanvasEvent *event);
void oc_owner_drag_end(OcOwnerDrag *drag, OcDragSource source, const OcCanvasEvent *event);

/* Cancels the drag, and returns whether there was one. */
gboolean oc_owner_drag_cancel(OcOwnerDrag *drag);
