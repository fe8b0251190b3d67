#include "editor/model/tools-private.h"

#include "editor/model/cells.h"

/* The armies that the armies tool starts with. */
#define FIRST_TOOL_ARMIES 5

enum {
    CHANGED,
    PREVIEW_CHANGED,
    REFUSED,
    NOTICE,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(OcTools, oc_tools, G_TYPE_OBJECT)

gboolean oc_tool_suits(OcTool tool, OcMode mode)
{
    return tool == OC_TOOL_SELECT || tool == OC_TOOL_PAN ||
           (tool == OC_TOOL_PICTURE && mode == OC_MODE_CLASSIC) ||
           oc_stroke_kind(tool, mode)->apply;
}

OcTool oc_tools_tool_for_press(OcTools *self, OcPress press)
{
    const OcTool tool = self->options.tool;

    /* The armies tool and the label tool erase their own work, and not the land under it. */
    if (press == OC_PRESS_ERASE)
        return tool == OC_TOOL_ARMIES || tool == OC_TOOL_LABEL ? tool : OC_TOOL_ERASER;
    if (tool == OC_TOOL_SELECT && !self->pasting && self->pointer.hit.port >= 0)
        return OC_TOOL_PORT;
    return tool;
}

/* A painting drag keeps the options that it began with. Any other uses the latest ones. */
OcStroke oc_tools_stroke_for_drag(OcTools *self, OcPreview *preview)
{
    const OcToolDrag *drag = &self->drag;
    const OcDragKind drag_kind = oc_stroke_kind(drag->options.tool, self->map->mode)->drag_kind;
    return (OcStroke){
        .map = oc_map_copy(drag->map),
        .options = drag_kind == OC_DRAG_KIND_PAINT ? drag->options : self->options,
        .preview = preview,
        .path = drag->path,
        .first_hit = drag->start.hit,
        .last_hit = self->pointer.hit,
        .press = drag->press,
        .tracing = self->tracing,
    };
}

/* Runs a tool for the preview alone, and releases the stroke's map. */
static void preview_stroke(OcTools *self, OcTool tool, OcStroke stroke)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) after = stroke.map;
    if (oc_stroke_kind(tool, after->mode)->apply(&stroke, &error))
        oc_preview_check_edit(&self->preview, self->map, after);
    else
        self->preview.refusal = g_strdup(error->message);
}

static void preview_click(OcTools *self)
{
    const OcTool tool = oc_tools_tool_for_press(self, OC_PRESS_PLAIN);
    const OcToolPointer *start = self->linking ? &self->link_start : &self->pointer;
    const OcCell first = oc_cell_at(start->point), last = oc_cell_at(self->pointer.point);
    g_autoptr(GArray) path = oc_cells_new(&first, 1);
    if (self->linking)
        oc_cells_add(path, last);

    if (tool == OC_TOOL_SELECT && !oc_cells_have(oc_tools_get_selection(self), last)) {
        g_autoptr(GArray) group = oc_group_at(self->map, path);
        oc_cells_add_all(self->preview.cells, group);
    } else if (oc_stroke_kind(tool, self->map->mode)->apply) {
        preview_stroke(self, tool,
                       (OcStroke){oc_map_copy(self->map), self->options, &self->preview, path,
                                  start->hit, self->pointer.hit, OC_PRESS_PLAIN, self->tracing});
    }
}

static void preview_band(OcTools *self)
{
    OcPreview *preview = &self->preview;
    preview->has_band = TRUE;
    preview->from = self->drag.start.point;
    preview->to = self->pointer.point;
    g_autoptr(GArray) group = oc_selection_find_in_band(self->map, preview->from, preview->to);
    oc_cells_add_all(preview->cells, group);
}

static void fill_preview(OcTools *self)
{
    const OcTool dragged = self->drag.options.tool;
    if (self->pasting)
        oc_clipboard_preview(self->clipboard, self->map, oc_cell_at(self->pointer.point),
                             &self->preview);
    else if (self->drag.kind == OC_TOOL_DRAG_NONE)
        preview_click(self);
    else if (self->drag.kind == OC_TOOL_DRAG_BAND)
        preview_band(self);
    else if (self->drag.kind == OC_TOOL_DRAG_STROKE &&
             oc_stroke_kind(dragged, self->map->mode)->drag_kind != OC_DRAG_KIND_PAINT)
        preview_stroke(self, dragged, oc_tools_stroke_for_drag(self, &self->preview));
}

void oc_tools_update_preview(OcTools *self)
{
    oc_preview_clear(&self->preview);
    oc_preview_init(&self->preview);
    if (self->hovering && !self->just_used)
        fill_preview(self);
    g_signal_emit(self, signals[PREVIEW_CHANGED], 0);
}

void oc_tools_notify(OcTools *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
    oc_tools_update_preview(self);
}

/* Finds the current territory and continent again after an edit. If an id is gone but the list is
 * as long as before, the item was renamed and keeps its index. */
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

void oc_tools_forget_drag(OcTools *self)
{
    OcToolDrag *drag = &self->drag;
    drag->kind = OC_TOOL_DRAG_NONE;
    g_clear_pointer(&drag->map, oc_map_unref);
    g_clear_pointer(&drag->path, g_array_unref);
    g_clear_pointer(&drag->refusal, g_free);
    g_clear_pointer(&drag->notice, g_free);
    self->linking = FALSE;
}

static void on_document_changed(OcTools *self)
{
    const OcMap *map = oc_document_get_map(self->document);
    if (map == self->map)
        return;

    follow_current(&self->options, self->map, map);
    oc_map_unref(self->map);
    self->map = oc_map_ref(map);
    self->pointer.hit = OC_NO_HIT;
    if (self->editing)
        return;

    oc_tools_forget_drag(self);
    oc_selection_clear(self->selection);
    self->pasting = self->pasting && oc_tools_can_paste(self);
    if (!oc_tool_suits(self->options.tool, map->mode))
        self->options.tool = OC_TOOL_SELECT;
    if (map->mode != OC_MODE_DUEL)
        self->options.symmetry.kind = OC_SYMMETRY_NONE;
    oc_tools_notify(self);
}

static void oc_tools_finalize(GObject *object)
{
    OcTools *self = OC_TOOLS(object);
    oc_tools_forget_drag(self);
    oc_preview_clear(&self->preview);
    oc_selection_free(self->selection);
    oc_clipboard_free(self->clipboard);
    g_object_unref(self->tracing);
    g_object_unref(self->document);
    oc_map_unref(self->map);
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
    signals[NOTICE] = g_signal_new("notice", OC_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static OcToolOptions first_options(const OcMap *map)
{
    const OcTool drawing = map->mode == OC_MODE_DUEL ? OC_TOOL_TILE : OC_TOOL_TERRITORY;
    return (OcToolOptions){
        .tool = oc_map_count_pieces(map) == 0 ? drawing : OC_TOOL_SELECT,
        .side = OC_SIDE_NEUTRAL,
        .armies = FIRST_TOOL_ARMIES,
        .radius = oc_map_count_pieces(map) == 0 ? 1 : 0,
        .territory = -1,
        .continent = map->continents->len > 0 ? 0 : -1,
    };
}

static void oc_tools_init(OcTools *self)
{
    self->document = oc_document_new();
    self->map = oc_map_ref(oc_document_get_map(self->document));
    self->options = first_options(self->map);
    self->selection = oc_selection_new();
    self->clipboard = oc_clipboard_new();
    self->tracing = oc_tracing_new();
    self->pointer.hit = OC_NO_HIT;
    oc_preview_init(&self->preview);

    /* This runs after the other handlers, so that they are up to date when "changed" is emitted. */
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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
    return self->map;
}

OcTracing *oc_tools_get_tracing(OcTools *self)
{
    return self->tracing;
}

void oc_tools_start(OcTools *self, const OcMap *map, gboolean saved)
{
    self->pasting = self->hovering = FALSE;
    oc_tracing_set_picture(self->tracing, NULL, map);
    oc_document_reset(self->document, map, saved);
    oc_tools_forget_drag(self);
    oc_selection_clear(self->selection);
    self->options = first_options(map);
    oc_tools_notify(self);
}

void oc_tools_refuse(OcTools *self, const char *reason)
{
    g_signal_emit(self, signals[REFUSED], 0, reason);
}

void oc_tools_give_notice(OcTools *self, const char *text)
{
    g_signal_emit(self, signals[NOTICE], 0, text);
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

void oc_tools_move_selection(OcTools *self, const OcTransform *transform)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_selection_move(self->selection, transform, &self->options.symmetry);
    const gboolean dragging = self->drag.kind == OC_TOOL_DRAG_MOVE;

    g_clear_pointer(&self->drag.refusal, g_free);
    if (oc_tools_apply(self, map, dragging ? self : NULL, &error))
        oc_selection_set_transform(self->selection, transform);
    else if (dragging)
        self->drag.refusal = g_strdup(error->message);
    else
        oc_tools_refuse(self, error->message);
}

const OcToolOptions *oc_tools_get_options(OcTools *self)
{
    return &self->options;
}

static gboolean same_symmetry(const OcSymmetry *a, const OcSymmetry *b)
{
    return a->kind == b->kind && oc_cell_equal(a->twice_centre, b->twice_centre);
}

void oc_tools_set_options(OcTools *self, const OcToolOptions *options)
{
    const OcToolOptions wanted = *options;
    if (!oc_tool_suits(wanted.tool, self->map->mode))
        return;
    if (wanted.tool != self->options.tool ||
        !same_symmetry(&wanted.symmetry, &self->options.symmetry)) {
        g_autoptr(GArray) selected = oc_cells_new(NULL, 0);
        if (wanted.tool == self->options.tool)
            oc_cells_add_all(selected, oc_tools_get_selection(self));
        oc_document_close_step(self->document);
        oc_tools_forget_drag(self);
        self->pasting = FALSE;
        oc_selection_clear(self->selection);
        oc_selection_add(self->selection, self->map, selected);
    }
    self->options = wanted;
    self->just_used = FALSE;
    if (wanted.territory >= (int)self->map->territories->len)
        self->options.territory = -1;
    if (wanted.continent >= (int)self->map->continents->len)
        self->options.continent = (int)self->map->continents->len - 1;
    oc_tools_notify(self);
}

const OcPreview *oc_tools_get_preview(OcTools *self)
{
    return &self->preview;
}

const GArray *oc_tools_get_selection(OcTools *self)
{
    return oc_selection_get_cells(self->selection);
}

gboolean oc_tools_is_dragging(OcTools *self)
{
    return self->drag.kind != OC_TOOL_DRAG_NONE;
}

gboolean oc_tools_is_linking(OcTools *self)
{
    return self->linking;
}

gboolean oc_tools_is_pasting(OcTools *self)
{
    return self->pasting;
}

gboolean oc_tools_can_paste(OcTools *self)
{
    return oc_clipboard_holds(self->clipboard, self->map->mode);
}
