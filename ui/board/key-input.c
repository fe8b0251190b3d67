#include "ui/board/key-input.h"

#define PAN_STEP 60 /* The unit is pixels. */
#define ZOOM_STEP 1.3

struct OcKeyInput {
    GtkWidget *canvas;
    OcCanvasModel *model;
    OcViewport *viewport;
    OcBoardFocus *focus;
    OcOwnerDrag *drag;
    OcPointerInput *pointer;
    GtkEventController *controller;
};

#define place_at(places, i) g_array_index(places, OcPlace, i)

static gboolean place_equal(OcPlace a, OcPlace b)
{
    return a.territory == b.territory &&
           (a.territory != OC_NO_TERRITORY || oc_cell_equal(a.cell, b.cell));
}

static guint count_territories(OcKeyInput *self)
{
    const OcRules *rules = oc_canvas_model_get_painter(self->model)->picture.rules;

    return rules ? rules->board->n_territories : 0;
}

static void add_marked(OcKeyInput *self, GArray *places, OcMarkLayer layer)
{
    const OcMarks *marks = oc_canvas_model_get_marks(self->model)[layer];

    for (guint i = 0; i < oc_marks_count(marks); i++) {
        const OcMark *mark = oc_marks_get(marks, i);
        const OcPlace place = {mark->territory};

        if (!oc_mark_is_selectable(mark))
            continue;
        if (mark->n_cells == 0 && mark->territory < count_territories(self))
            g_array_append_val(places, place);
        for (guint c = 0; c < mark->n_cells; c++) {
            const OcPlace cell = oc_canvas_model_place_at(self->model, mark->cells[c]);
            g_array_append_val(places, cell);
        }
    }
}

static void add_territories(OcKeyInput *self, GArray *places)
{
    for (guint t = 0; t < count_territories(self); t++) {
        const OcPlace place = {(OcTerritory)t};
        g_array_append_val(places, place);
    }
}

/* Returns the adjacent cell. Moving up or down zigzags, so that it stays in one column. */
static OcPlace next_cell(OcKeyInput *self, OcPoint way)
{
    const OcPlace current = oc_board_focus_get_place(self->focus);
    const OcCell cell = current.cell;
    const gboolean odd = cell.r & 1;
    const guint direction = way.x > 0 ? 0 : way.x < 0 ? 3 : way.y < 0 ? (odd ? 2 : 1) : odd ? 4 : 5;
    const OcCell next = oc_cell_neighbour(cell, direction);

    return oc_cell_in_bounds(next) ? oc_canvas_model_place_at(self->model, next) : current;
}

/* Returns the nearest place that lies roughly in the direction `way`. */
static OcPlace next_place(OcKeyInput *self, OcPoint way)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(OcPlace));
    OcPlace next = oc_board_focus_get_place(self->focus);
    const OcPoint from = oc_canvas_model_locate(self->model, next);
    const OcPoint hint = oc_canvas_model_locate(self->model, next_cell(self, way));
    double best = INFINITY;

    add_territories(self, places);
    add_marked(self, places, OC_LAYER_CHOICES);
    for (guint i = 0; i < places->len; i++) {
        const OcPoint to = oc_canvas_model_locate(self->model, place_at(places, i));
        const double along = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
        const double aside = fabs((to.x - from.x) * way.y - (to.y - from.y) * way.x);
        const double cost =
            along + aside * (1 + aside / along) + 0.01 * oc_point_distance(to, hint);

        if (along > 0.1 && cost < best) {
            best = cost;
            next = place_at(places, i);
        }
    }
    return next;
}

static int compare_reading_order(gconstpointer first, gconstpointer second, gpointer data)
{
    const OcPoint a = oc_canvas_model_locate(data, *(const OcPlace *)first);
    const OcPoint b = oc_canvas_model_locate(data, *(const OcPlace *)second);

    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

/* Returns the next marked place in reading order or, if none is marked, the next territory. */
static OcPlace next_marked(OcKeyInput *self, gboolean forwards)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(OcPlace));
    const OcPlace current = oc_board_focus_get_place(self->focus);

    add_marked(self, places, OC_LAYER_CHOICES);
    add_marked(self, places, OC_LAYER_FAULTS);
    if (places->len == 0)
        add_territories(self, places);
    if (places->len == 0)
        return current;
    g_array_sort_with_data(places, compare_reading_order, self->model);
    for (guint i = 0; i < places->len; i++) {
        const OcPlace place = place_at(places, forwards ? i : places->len - 1 - i);
        if (compare_reading_order(&place, &current, self->model) == (forwards ? 1 : -1))
            return place;
    }
    return place_at(places, forwards ? 0 : places->len - 1);
}

static void go_to(OcKeyInput *self, OcPlace place)
{
    const gboolean moved = !oc_board_focus_is_visible(self->focus) ||
                           !place_equal(place, oc_board_focus_get_place(self->focus));

    oc_pointer_input_forget(self->pointer);
    oc_board_focus_set_visible(self->focus, TRUE);
    oc_board_focus_set_place(self->focus, place);
    oc_board_focus_scroll_to(self->focus);
    if (!moved)
        return;

    OcCanvasEvent event = oc_board_focus_make_event(self->focus, 0);
    g_signal_emit_by_name(self->canvas, "hovered", &event);
    event.button = GDK_BUTTON_PRIMARY;
    oc_owner_drag_move(self->drag, OC_DRAG_BY_KEYS, &event);
}

static void end_drag(OcKeyInput *self)
{
    const OcCanvasEvent event = oc_board_focus_make_event(self->focus, GDK_BUTTON_PRIMARY);

    oc_owner_drag_end(self->drag, OC_DRAG_BY_KEYS, &event);
}

static gboolean arrow(OcKeyInput *self, OcPoint way, GdkModifierType modifiers)
{
    if (modifiers == GDK_CONTROL_MASK) {
        oc_viewport_pan_by(self->viewport, -way.x * PAN_STEP, -way.y * PAN_STEP);
        return TRUE;
    }
    if (modifiers & ~GDK_SHIFT_MASK)
        return FALSE;
    if (!modifiers) {
        end_drag(self);
    } else if (self->drag->source == OC_DRAG_NONE) {
        const OcCanvasEvent event = oc_board_focus_make_event(self->focus, GDK_BUTTON_PRIMARY);
        oc_owner_drag_begin(self->drag, OC_DRAG_BY_KEYS, &event);
    }
    go_to(self,
          oc_canvas_model_has_position(self->model) ? next_place(self, way) : next_cell(self, way));
    return TRUE;
}

static gboolean activate(OcKeyInput *self, guint button, GdkModifierType modifiers)
{
    OcCanvasEvent event = oc_board_focus_make_event(self->focus, button);

    event.modifiers = modifiers;
    if (self->drag->source == OC_DRAG_BY_KEYS) {
        end_drag(self);
    } else {
        oc_board_focus_set_visible(self->focus, TRUE);
        g_signal_emit_by_name(self->canvas, "clicked", &event);
    }
    return TRUE;
}

static gboolean zoom_key(OcKeyInput *self, guint key)
{
    if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        oc_viewport_zoom_by(self->viewport, ZOOM_STEP);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        oc_viewport_zoom_by(self->viewport, 1 / ZOOM_STEP);
    else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
        oc_viewport_fit(self->viewport);
    else
        return FALSE;
    return TRUE;
}

static gboolean key_pressed(OcKeyInput *self, guint key, guint code, GdkModifierType state)
{
    const GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask();

    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        return arrow(self, (OcPoint){-1, 0}, modifiers);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        return arrow(self, (OcPoint){1, 0}, modifiers);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        return arrow(self, (OcPoint){0, -1}, modifiers);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        return arrow(self, (OcPoint){0, 1}, modifiers);
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
        go_to(self, next_marked(self, key == GDK_KEY_Page_Down));
        return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_space:
        return activate(self, GDK_BUTTON_PRIMARY, modifiers);
    case GDK_KEY_Menu:
        return activate(self, GDK_BUTTON_SECONDARY, modifiers);
    case GDK_KEY_Escape:
        return oc_pointer_input_cancel(self->pointer);
    default:
        return (modifiers & GDK_CONTROL_MASK) && zoom_key(self, key);
    }
}

static void key_released(OcKeyInput *self, guint key)
{
    if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
        end_drag(self);
}

OcKeyInput *oc_key_input_new(GtkWidget *canvas, OcCanvasModel *model, OcViewport *viewport,
                             OcBoardFocus *focus, OcOwnerDrag *drag, OcPointerInput *pointer)
{
    OcKeyInput *self = g_new(OcKeyInput, 1);
    GtkEventController *keys = gtk_event_controller_key_new();

    *self = (OcKeyInput){canvas, model, viewport, focus, drag, pointer, keys};
    /* The focus is on a child, which would take Enter and Space without their modifiers. */
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released), self);
    gtk_widget_add_controller(canvas, keys);
    return self;
}

void oc_key_input_free(OcKeyInput *self)
{
    g_signal_handlers_disconnect_by_data(self->controller, self);
    gtk_widget_remove_controller(self->canvas, self->controller);
    g_free(self);
}
