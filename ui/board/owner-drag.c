#include "ui/board/owner-drag.h"

gboolean oc_owner_drag_begin(OcOwnerDrag *drag, OcDragSource source, const OcCanvasEvent *event)
{
    gboolean claimed = FALSE;

    oc_owner_drag_cancel(drag);
    g_signal_emit_by_name(drag->canvas, "drag-began", event, &claimed);
    drag->source = claimed ? source : OC_DRAG_NONE;
    return claimed;
}

void oc_owner_drag_move(OcOwnerDrag *drag, OcDragSource source, const OcCanvasEvent *event)
{
    if (drag->source == source)
        g_signal_emit_by_name(drag->canvas, "drag-moved", event);
}

void oc_owner_drag_end(OcOwnerDrag *drag, OcDragSource source, const OcCanvasEvent *event)
{
    if (drag->source != source)
        return;
    drag->source = OC_DRAG_NONE;
    g_signal_emit_by_name(drag->canvas, "drag-ended", event);
}

gboolean oc_owner_drag_cancel(OcOwnerDrag *drag)
{
    if (drag->source == OC_DRAG_NONE)
        return FALSE;
    drag->source = OC_DRAG_NONE;
    g_signal_emit_by_name(drag->canvas, "drag-cancelled");
    return TRUE;
}
