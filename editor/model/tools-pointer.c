/* The part of OcTools that turns hovering, clicks and drags into edits. */
#include "editor/model/tools-private.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/land.h"

/* Points are clamped to this distance, which is beyond any map and within the range of a cell. */
#define POINTER_REACH (4.0 * OC_MAX_COORDINATE)

static OcDragKind drag_kind_of(OcTools *self, OcTool tool)
{
    return oc_stroke_kind(tool, self->map->mode)->drag_kind;
}

static OcCell pointer_cell(OcTools *self)
{
    return oc_cell_at(self->pointer.point);
}

static void point_at(OcTools *self, OcPoint point)
{
    self->hovering = TRUE;
    self->just_used = FALSE;
    self->pointer.point = (OcPoint){CLAMP(point.x, -POINTER_REACH, POINTER_REACH),
                                    CLAMP(point.y, -POINTER_REACH, POINTER_REACH)};
}

void oc_tools_set_hit(OcTools *self, OcHit hit)
{
    const OcMap *map = self->map;
    self->pointer.hit = (OcHit){
        hit.port < (int)map->ports->len ? hit.port : -1,
        hit.territory_label < (int)map->territories->len ? hit.territory_label : -1,
        hit.continent_label < (int)map->continents->len ? hit.continent_label : -1,
    };
}

void oc_tools_hover(OcTools *self, OcPoint point)
{
    if (oc_tools_is_dragging(self))
        return;
    point_at(self, point);
    oc_tools_update_preview(self);
}

void oc_tools_leave(OcTools *self)
{
    if (oc_tools_is_dragging(self))
        return;
    self->hovering = FALSE;
    oc_tools_update_preview(self);
}

/* Runs the drag's tool on the map that the drag began with, and makes the result the document's. */
static void apply_stroke(OcTools *self)
{
    OcToolDrag *drag = &self->drag;
    g_autoptr(GError) error = NULL;
    g_auto(OcPreview) outcome;
    oc_preview_init(&outcome);
    OcStroke stroke = oc_tools_stroke_for_drag(self, &outcome);
    g_autoptr(OcMap) map = stroke.map;

    g_clear_pointer(&drag->refusal, g_free);
    g_clear_pointer(&drag->notice, g_free);
    if (!oc_stroke_kind(drag->options.tool, map->mode)->apply(&stroke, &error) ||
        !oc_tools_apply(self, map, self, &error)) {
        drag->refusal = g_strdup(error->message);
        return;
    }
    drag->notice = g_steal_pointer(&outcome.notice);
    self->options.territory = stroke.options.territory;
    self->options.continent = stroke.options.continent;
    self->options.symmetry = stroke.options.symmetry;
}

/* Selects what is under the pointer. On a classic map, its territory becomes the current one. */
static void select_at_pointer(OcTools *self, OcPress press)
{
    const int territory = oc_land_piece_at(self->map, pointer_cell(self));
    if (self->map->mode == OC_MODE_CLASSIC) {
        const int continent =
            territory < 0 ? -1 : oc_classic_continent_of(self->map, (guint)territory);
        self->options.territory = territory;
        if (continent >= 0)
            self->options.continent = continent;
    }
    if (press != OC_PRESS_EXTEND)
        oc_selection_clear(self->selection);
    oc_selection_toggle(self->selection, self->map, pointer_cell(self));
}

static void begin_selection_drag(OcTools *self, OcPress press)
{
    if (press != OC_PRESS_EXTEND &&
        !oc_cells_have(oc_tools_get_selection(self), pointer_cell(self)))
        select_at_pointer(self, press);
    if (press == OC_PRESS_EXTEND || oc_tools_get_selection(self)->len == 0) {
        self->drag.kind = OC_TOOL_DRAG_BAND;
        return;
    }
    self->drag.kind = OC_TOOL_DRAG_MOVE;
    self->drag.transform = oc_selection_get_transform(self->selection, self->map);
}

static void begin_stroke(OcTools *self, OcTool tool)
{
    const OcCell cell = pointer_cell(self);
    self->pasting = FALSE;
    oc_selection_clear(self->selection);
    self->drag.kind = OC_TOOL_DRAG_STROKE;
    self->drag.map = oc_map_ref(self->map);
    self->drag.options = self->options;
    self->drag.options.tool = tool;
    self->drag.path = oc_cells_new(&cell, 1);
    if (drag_kind_of(self, tool) == OC_DRAG_KIND_PAINT)
        apply_stroke(self);
}

gboolean oc_tools_begin_drag(OcTools *self, OcPoint point, OcPress press)
{
    oc_tools_end_drag(self);
    const OcTool tool = oc_tools_tool_for_press(self, press);
    if (tool == OC_TOOL_PAN || (tool == OC_TOOL_PICTURE && !oc_tracing_get_picture(self->tracing)))
        return FALSE;

    oc_document_close_step(self->document);
    point_at(self, point);
    self->linking = FALSE;
    self->drag.start = self->pointer;
    self->drag.press = press;
    if (self->pasting && press != OC_PRESS_ERASE) {
        self->drag.kind = OC_TOOL_DRAG_PASTE;
    } else if (tool == OC_TOOL_SELECT) {
        begin_selection_drag(self, press);
    } else if (tool == OC_TOOL_PICTURE) {
        OcPoint opposite_corner;
        self->drag.kind = OC_TOOL_DRAG_PICTURE;
        oc_tracing_get_corners(self->tracing, &self->drag.picture_corner, &opposite_corner);
    } else {
        begin_stroke(self, tool);
    }
    oc_tools_notify(self);
    return TRUE;
}

static void drag_picture(OcTools *self)
{
    const OcToolDrag *drag = &self->drag;
    oc_tracing_move_to(
        self->tracing,
        (OcPoint){drag->picture_corner.x + self->pointer.point.x - drag->start.point.x,
                  drag->picture_corner.y + self->pointer.point.y - drag->start.point.y});
}

static void drag_selection(OcTools *self)
{
    OcTransform transform = oc_selection_get_transform(self->selection, self->map);
    const OcCell moved = oc_cell_subtract(pointer_cell(self), oc_cell_at(self->drag.start.point));
    transform.to = oc_cell_add(self->drag.transform.to, moved);
    oc_tools_move_selection(self, &transform);
}

static void extend_stroke(OcTools *self, OcCell from)
{
    g_autoptr(GArray) line = oc_cells_line(from, pointer_cell(self));
    g_array_append_vals(self->drag.path, &oc_cells_at(line, 1), line->len - 1);
    if (drag_kind_of(self, self->drag.options.tool) == OC_DRAG_KIND_PAINT)
        apply_stroke(self);
}

void oc_tools_drag(OcTools *self, OcPoint point)
{
    if (!oc_tools_is_dragging(self))
        return;
    const OcCell from = pointer_cell(self);
    point_at(self, point);

    if (self->drag.kind == OC_TOOL_DRAG_PICTURE) {
        drag_picture(self);
    } else if (self->drag.kind == OC_TOOL_DRAG_BAND) {
        oc_tools_update_preview(self);
    } else if (!oc_cell_equal(from, pointer_cell(self))) {
        if (self->drag.kind == OC_TOOL_DRAG_STROKE)
            extend_stroke(self, from);
        else if (self->drag.kind == OC_TOOL_DRAG_MOVE)
            drag_selection(self);
        oc_tools_notify(self);
    }
}

static void finish_paste(OcTools *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_clipboard_paste(self->clipboard, self->map, pointer_cell(self));
    g_autoptr(GArray) cells = oc_clipboard_cells_at(self->clipboard, pointer_cell(self));
    self->pasting = !oc_tools_apply(self, map, NULL, &error);
    if (error)
        self->drag.refusal = g_strdup(error->message);
    else
        oc_selection_add(self->selection, self->map, cells);
}

void oc_tools_end_drag(OcTools *self)
{
    OcToolDrag *drag = &self->drag;
    if (drag->kind == OC_TOOL_DRAG_NONE)
        return;
    if (drag->kind == OC_TOOL_DRAG_PASTE) {
        finish_paste(self);
    } else if (drag->kind == OC_TOOL_DRAG_BAND) {
        g_autoptr(GArray) group =
            oc_selection_find_in_band(self->map, drag->start.point, self->pointer.point);
        oc_selection_add(self->selection, self->map, group);
    } else if (drag->kind == OC_TOOL_DRAG_STROKE &&
               drag_kind_of(self, drag->options.tool) != OC_DRAG_KIND_PAINT) {
        apply_stroke(self);
    }

    g_autofree char *refusal = g_steal_pointer(&drag->refusal);
    g_autofree char *notice = g_steal_pointer(&drag->notice);
    self->just_used = drag->kind == OC_TOOL_DRAG_STROKE;
    oc_document_close_step(self->document);
    oc_tools_forget_drag(self);
    oc_tools_notify(self);
    if (refusal)
        oc_tools_refuse(self, refusal);
    else if (notice)
        oc_tools_give_notice(self, notice);
}

/* Treats a click as a drag from `start` to the pointer. */
static void drag_from(OcTools *self, OcToolPointer start, OcPress press)
{
    const OcToolPointer end = self->pointer;
    self->pointer = start;
    if (!oc_tools_begin_drag(self, start.point, press))
        return;
    oc_tools_set_hit(self, end.hit);
    oc_tools_drag(self, end.point);
    oc_tools_end_drag(self);
}

void oc_tools_click(OcTools *self, OcPoint point, OcPress press)
{
    oc_tools_end_drag(self);
    point_at(self, point);
    const OcToolPointer clicked = self->pointer;
    const OcTool tool = oc_tools_tool_for_press(self, press);

    if (press == OC_PRESS_ERASE && (self->pasting || self->linking)) {
        oc_tools_cancel(self);
    } else if (self->linking) {
        drag_from(self, self->link_start, press);
    } else if (tool == OC_TOOL_SELECT && !self->pasting) {
        select_at_pointer(self, press);
        oc_tools_notify(self);
    } else {
        drag_from(self, clicked, press);
        if (tool == self->options.tool && drag_kind_of(self, tool) == OC_DRAG_KIND_LINK &&
            (clicked.hit.port >= 0 || oc_land_piece_at(self->map, pointer_cell(self)) >= 0)) {
            self->linking = TRUE;
            self->just_used = FALSE;
            self->link_start = clicked;
            oc_tools_notify(self);
        }
    }
}

static void cancel_drag(OcTools *self)
{
    if (self->drag.kind == OC_TOOL_DRAG_MOVE)
        oc_selection_set_transform(self->selection, &self->drag.transform);
    else if (self->drag.kind == OC_TOOL_DRAG_PICTURE)
        oc_tracing_move_to(self->tracing, self->drag.picture_corner);
    self->editing = TRUE;
    oc_document_cancel_step(self->document, self);
    self->editing = FALSE;
    oc_tools_forget_drag(self);
}

gboolean oc_tools_cancel(OcTools *self)
{
    if (oc_tools_is_dragging(self))
        cancel_drag(self);
    else if (self->pasting || self->linking)
        self->pasting = self->linking = FALSE;
    else if (oc_tools_get_selection(self)->len > 0)
        oc_selection_clear(self->selection);
    else
        return FALSE;
    oc_tools_notify(self);
    return TRUE;
}
