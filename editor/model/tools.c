#include "editor/model/tools-private.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"

/* Well beyond any map, and well within what a cell can hold. */
#define POINTER_REACH (4.0 * OC_MAX_COORDINATE)

enum {
    CHANGED,
    PREVIEW_CHANGED,
    REFUSED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(OcTools, oc_tools, G_TYPE_OBJECT)

static const OcStrokeKind *stroke_kind(OcTool tool, OcMode mode)
{
    return &(mode == OC_MODE_DUEL ? oc_duel_strokes : oc_classic_strokes)[tool];
}

gboolean oc_tool_suits(OcTool tool, OcMode mode)
{
    return tool == OC_TOOL_SELECT || tool == OC_TOOL_PAN || stroke_kind(tool, mode)->apply;
}

static OcGesture gesture_of(OcTools *self, OcTool tool)
{
    return stroke_kind(tool, self->known->mode)->gesture;
}

static void preview_init(OcPreview *preview)
{
    *preview = (OcPreview){.ghost = oc_map_new(OC_MODE_DUEL),
                           .cells = oc_cells_new(NULL, 0),
                           .weak = oc_cells_new(NULL, 0)};
}

static void preview_clear(OcPreview *preview)
{
    oc_map_unref(preview->ghost);
    g_array_unref(preview->cells);
    g_array_unref(preview->weak);
    g_free(preview->refusal);
}

/* Runs a tool on a copy of `map`, which the stroke then owns. */
static gboolean run_tool(OcStroke *stroke, OcTool tool, const OcMap *map, GError **error)
{
    stroke->map = oc_map_copy(map);
    return stroke_kind(tool, map->mode)->apply(stroke, error);
}

/* The hexes that would break the rule: those of the ghost, and those that keep it today. */
static void find_weak(OcPreview *preview, const OcMap *before, const OcMap *after)
{
    g_autoptr(GArray) excused = oc_land_weak_hexes(before);
    g_autoptr(OcCellTable) ghost = oc_map_index_land(preview->ghost);
    oc_cells_remove(excused, ghost);

    g_autoptr(OcCellTable) table = oc_cells_index(excused);
    g_array_unref(preview->weak);
    preview->weak = oc_land_weak_hexes(after);
    oc_cells_remove(preview->weak, table);
}

static OcMap *preview_stroke(OcTools *self, GError **error)
{
    const gboolean dragging = self->drag == OC_DRAG_STROKE;
    const OcTool tool = dragging ? self->stroke_tool : self->options.tool;
    const OcCell cell = oc_cell_at(self->pointer);
    if (gesture_of(self, tool) == OC_GESTURE_NONE)
        return NULL;
    if (dragging && gesture_of(self, tool) == OC_GESTURE_PAINT)
        return NULL;

    g_autoptr(GArray) trail = oc_cells_new(&self->anchor, self->linking ? 1 : 0);
    oc_cells_add(trail, cell);
    OcStroke stroke = {NULL, self->options, &self->preview, dragging ? self->trail : trail};
    if (!run_tool(&stroke, tool, self->known, error))
        g_clear_pointer(&stroke.map, oc_map_unref);
    return stroke.map;
}

static void update_preview(OcTools *self)
{
    preview_clear(&self->preview);
    preview_init(&self->preview);

    if (self->hovering && !self->spent) {
        g_autoptr(GError) error = NULL;
        const gboolean group =
            self->pasting || (self->options.tool == OC_TOOL_SELECT && self->drag != OC_DRAG_STROKE);
        g_autoptr(OcMap) after =
            group ? oc_tools_preview_group(self) : preview_stroke(self, &error);
        if (after && oc_limits_check(after, &error) && after->mode == OC_MODE_DUEL)
            find_weak(&self->preview, self->known, after);
        if (error)
            self->preview.refusal = g_strdup(error->message);
    }
    g_signal_emit(self, signals[PREVIEW_CHANGED], 0);
}

void oc_tools_notify(OcTools *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
    update_preview(self);
}

/* Finds the current territory and continent again. One whose id has gone was renamed, unless the
 * list has changed its length too. */
static void follow_current(OcToolOptions *options, const OcMap *before, const OcMap *after)
{
    if (options->territory >= 0) {
        const int found =
            oc_map_find_territory(after, oc_map_territory(before, options->territory)->id);
        if (found >= 0 || before->territories->len != after->territories->len)
            options->territory = found;
    }
    if (options->continent >= 0) {
        const int found =
            oc_map_find_continent(after, oc_map_continent(before, options->continent)->id);
        if (found >= 0 || before->continents->len != after->continents->len)
            options->continent = found;
    }
    if (options->continent < 0)
        options->continent = (int)after->continents->len - 1;
}

static void forget_gesture(OcTools *self)
{
    self->drag = OC_DRAG_NONE;
    self->linking = FALSE;
    g_clear_pointer(&self->before, oc_map_unref);
    g_clear_pointer(&self->refusal, g_free);
}

static void on_document_changed(OcTools *self)
{
    const OcMap *map = oc_document_get_map(self->document);
    if (map == self->known)
        return;

    follow_current(&self->options, self->known, map);
    oc_map_unref(self->known);
    self->known = oc_map_ref(map);
    if (self->editing)
        return;

    forget_gesture(self);
    oc_tools_set_selection(self, NULL);
    self->pasting = self->pasting && oc_tools_can_paste(self);
    if (!oc_tool_suits(self->options.tool, map->mode))
        self->options.tool = OC_TOOL_SELECT;
    oc_tools_notify(self);
}

static void oc_tools_finalize(GObject *object)
{
    OcTools *self = OC_TOOLS(object);
    forget_gesture(self);
    oc_tools_set_selection(self, NULL);
    g_object_unref(self->document);
    oc_map_unref(self->known);
    preview_clear(&self->preview);
    g_array_unref(self->trail);
    g_array_unref(self->selection);
    g_clear_pointer(&self->clipboard, oc_map_unref);
    G_OBJECT_CLASS(oc_tools_parent_class)->finalize(object);
}

static void oc_tools_class_init(OcToolsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_tools_finalize;
    signals[CHANGED] = g_signal_new("changed", OC_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[PREVIEW_CHANGED] = g_signal_new("preview-changed", OC_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[REFUSED] = g_signal_new("refused", OC_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static OcToolOptions first_options(const OcMap *map)
{
    const OcTool drawing = map->mode == OC_MODE_DUEL ? OC_TOOL_TILE : OC_TOOL_TERRITORY;
    return (OcToolOptions){
        .tool = oc_map_count_pieces(map) == 0 ? drawing : OC_TOOL_SELECT,
        .side = OC_SIDE_NEUTRAL,
        .radius = oc_map_count_pieces(map) == 0 ? 1 : 0,
        .territory = -1,
        .continent = map->continents->len > 0 ? 0 : -1,
    };
}

static void oc_tools_init(OcTools *self)
{
    self->document = oc_document_new();
    self->known = oc_map_ref(oc_document_get_map(self->document));
    self->options = first_options(self->known);
    self->trail = oc_cells_new(NULL, 0);
    self->selection = oc_cells_new(NULL, 0);
    preview_init(&self->preview);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
}

OcTools *oc_tools_new(void)
{
    return g_object_new(OC_TYPE_TOOLS, NULL);
}

OcDocument *oc_tools_get_document(OcTools *self)
{
    return self->document;
}

const OcMap *oc_tools_get_map(OcTools *self)
{
    return self->known;
}

void oc_tools_start(OcTools *self, const OcMap *map, gboolean safe)
{
    self->pasting = self->hovering = FALSE;
    oc_document_reset(self->document, map, safe);
    forget_gesture(self);
    oc_tools_set_selection(self, NULL);
    self->options = first_options(map);
    oc_tools_notify(self);
}

void oc_tools_refuse(OcTools *self, const char *reason)
{
    g_signal_emit(self, signals[REFUSED], 0, reason);
}

gboolean oc_tools_apply(OcTools *self, const OcMap *map, gconstpointer gesture, GError **error)
{
    self->editing = TRUE;
    const gboolean done = oc_document_amend(self->document, map, gesture, error);
    self->editing = FALSE;
    return done;
}

gboolean oc_tools_edit(OcTools *self, const OcMap *map, gconstpointer gesture)
{
    g_autoptr(GError) error = NULL;
    if (!oc_document_amend(self->document, map, gesture, &error))
        oc_tools_refuse(self, error->message);
    return !error;
}

const OcToolOptions *oc_tools_get_options(OcTools *self)
{
    return &self->options;
}

void oc_tools_set_options(OcTools *self, const OcToolOptions *options)
{
    const OcToolOptions wanted = *options;
    if (!oc_tool_suits(wanted.tool, self->known->mode))
        return;
    if (wanted.tool != self->options.tool) {
        oc_tools_end_drag(self);
        self->linking = self->pasting = FALSE;
        oc_tools_set_selection(self, NULL);
    }
    self->options = wanted;
    self->spent = FALSE;
    if (wanted.territory >= (int)self->known->territories->len)
        self->options.territory = -1;
    if (wanted.continent >= (int)self->known->continents->len)
        self->options.continent = (int)self->known->continents->len - 1;
    oc_tools_notify(self);
}

const OcPreview *oc_tools_get_preview(OcTools *self)
{
    return &self->preview;
}

static void point_at(OcTools *self, OcPoint point)
{
    self->hovering = TRUE;
    self->spent = FALSE;
    self->pointer = (OcPoint){CLAMP(point.x, -POINTER_REACH, POINTER_REACH),
                              CLAMP(point.y, -POINTER_REACH, POINTER_REACH)};
}

void oc_tools_hover(OcTools *self, OcPoint point)
{
    if (self->drag != OC_DRAG_NONE)
        return;
    point_at(self, point);
    update_preview(self);
}

void oc_tools_leave(OcTools *self)
{
    if (self->drag != OC_DRAG_NONE)
        return;
    self->hovering = FALSE;
    update_preview(self);
}

/* Makes the document what the stroke so far makes of the map that it began on. */
static void apply_stroke(OcTools *self)
{
    g_autoptr(GError) error = NULL;
    OcPreview unseen;
    preview_init(&unseen);
    OcStroke stroke = {NULL, self->options_before, &unseen, self->trail};
    if (gesture_of(self, self->stroke_tool) == OC_GESTURE_PLACE)
        stroke.options = self->options;

    g_clear_pointer(&self->refusal, g_free);
    if (run_tool(&stroke, self->stroke_tool, self->before, &error) &&
        oc_tools_apply(self, stroke.map, self, &error)) {
        self->options.territory = stroke.options.territory;
        self->options.continent = stroke.options.continent;
        self->options.symmetry = stroke.options.symmetry;
    } else {
        self->refusal = g_strdup(error->message);
    }
    oc_map_unref(stroke.map);
    preview_clear(&unseen);
}

gboolean oc_tools_begin_drag(OcTools *self, OcPoint point, OcPress press)
{
    oc_tools_end_drag(self);
    const OcTool tool = press == OC_PRESS_ERASE ? OC_TOOL_ERASER : self->options.tool;
    if (tool == OC_TOOL_PAN && !self->pasting)
        return FALSE;

    oc_document_close_step(self->document);
    point_at(self, point);
    self->drag_start = self->pointer;
    self->linking = FALSE;
    if (press != OC_PRESS_ERASE && (self->pasting || tool == OC_TOOL_SELECT)) {
        oc_tools_begin_group_drag(self, press);
    } else {
        self->pasting = FALSE;
        oc_tools_set_selection(self, NULL);
        self->drag = OC_DRAG_STROKE;
        self->stroke_tool = tool;
        self->before = oc_map_ref(self->known);
        self->options_before = self->options;
        g_array_set_size(self->trail, 0);
        oc_cells_add(self->trail, oc_cell_at(self->pointer));
        if (gesture_of(self, tool) == OC_GESTURE_PAINT)
            apply_stroke(self);
    }
    oc_tools_notify(self);
    return TRUE;
}

void oc_tools_drag(OcTools *self, OcPoint point)
{
    if (self->drag == OC_DRAG_NONE)
        return;
    const OcCell from = oc_cell_at(self->pointer);
    point_at(self, point);
    const OcCell to = oc_cell_at(self->pointer);

    if (self->drag == OC_DRAG_BAND) {
        update_preview(self);
        return;
    }
    if (oc_cell_equal(from, to))
        return;
    if (self->drag == OC_DRAG_STROKE) {
        g_autoptr(GArray) line = oc_cells_line(from, to);
        g_array_append_vals(self->trail, &oc_cells_at(line, 1), line->len - 1);
        if (gesture_of(self, self->stroke_tool) == OC_GESTURE_PAINT)
            apply_stroke(self);
    } else {
        oc_tools_drag_group(self);
    }
    oc_tools_notify(self);
}

void oc_tools_end_drag(OcTools *self)
{
    const OcToolDrag drag = self->drag;
    if (drag == OC_DRAG_NONE)
        return;
    if (drag != OC_DRAG_STROKE)
        oc_tools_end_group_drag(self, drag);
    else if (gesture_of(self, self->stroke_tool) != OC_GESTURE_PAINT)
        apply_stroke(self);

    g_autofree char *refusal = g_steal_pointer(&self->refusal);
    self->spent = drag == OC_DRAG_STROKE;
    oc_document_close_step(self->document);
    forget_gesture(self);
    oc_tools_notify(self);
    if (refusal)
        oc_tools_refuse(self, refusal);
}

gboolean oc_tools_is_dragging(OcTools *self)
{
    return self->drag != OC_DRAG_NONE;
}

gboolean oc_tools_is_linking(OcTools *self)
{
    return self->linking;
}

void oc_tools_click(OcTools *self, OcPoint point, OcPress press)
{
    oc_tools_end_drag(self);
    point_at(self, point);
    if (press == OC_PRESS_ERASE && (self->pasting || self->linking)) {
        oc_tools_cancel(self);
        return;
    }
    if (press != OC_PRESS_ERASE && !self->pasting && self->options.tool == OC_TOOL_SELECT) {
        oc_tools_click_group(self, press);
        oc_tools_notify(self);
        return;
    }

    const gboolean second = self->linking;
    const gboolean first = !second && !self->pasting && press != OC_PRESS_ERASE &&
                           gesture_of(self, self->options.tool) == OC_GESTURE_LINK;
    if (!oc_tools_begin_drag(self, second ? oc_cell_centre(self->anchor) : point, press))
        return;
    oc_tools_drag(self, point);
    oc_tools_end_drag(self);

    if (first && oc_land_piece_at(self->known, oc_cell_at(self->pointer)) >= 0) {
        self->linking = TRUE;
        self->spent = FALSE;
        self->anchor = oc_cell_at(self->pointer);
        oc_tools_notify(self);
    }
}

gboolean oc_tools_cancel(OcTools *self)
{
    if (self->drag != OC_DRAG_NONE) {
        if (self->drag == OC_DRAG_MOVE)
            oc_tools_cancel_move(self);
        self->editing = TRUE;
        oc_document_cancel_step(self->document, self);
        self->editing = FALSE;
        forget_gesture(self);
    } else if (self->pasting || self->linking) {
        self->pasting = self->linking = FALSE;
    } else if (self->selection->len > 0) {
        oc_tools_set_selection(self, NULL);
    } else {
        return FALSE;
    }
    oc_tools_notify(self);
    return TRUE;
}
