/* The keyboard. In a game the arrows go from place to place; on a bare map, from cell to cell. */
#include "ui/board/canvas-private.h"

#define PAN_STEP 60
#define ZOOM_STEP 1.3

#define place_at(places, i) g_array_index(places, OcPlace, i)

static gboolean place_equal(OcPlace a, OcPlace b)
{
    return a.territory == b.territory &&
           (a.territory != OC_NO_TERRITORY || oc_cell_equal(a.cell, b.cell));
}

static void add_marked(OcCanvas *self, GArray *places, const OcMarks *marks)
{
    for (guint i = 0; marks && i < marks->list->len; i++) {
        const OcMark *mark = oc_marks_get(marks, i);
        const OcPlace place = {mark->territory};

        if (!oc_mark_invites(mark))
            continue;
        if (mark->n_cells == 0 && self->rules && oc_canvas_has_territory(self, mark->territory))
            g_array_append_val(places, place);
        for (guint c = 0; c < mark->n_cells; c++) {
            const OcPlace cell = oc_canvas_place_at(self, mark->cells[c]);
            g_array_append_val(places, cell);
        }
    }
}

static void add_territories(OcCanvas *self, GArray *places)
{
    for (guint t = 0; t < self->territory_widgets->len; t++) {
        const OcPlace place = {(OcTerritory)t};
        g_array_append_val(places, place);
    }
}

/* Up and down zigzag, so as to keep to one column. */
static OcPlace next_cell(OcCanvas *self, OcPoint way)
{
    const OcCell cell = self->focus.cell;
    const gboolean odd = cell.r & 1;
    const guint direction = way.x > 0 ? 0 : way.x < 0 ? 3 : way.y < 0 ? (odd ? 2 : 1) : odd ? 4 : 5;
    const OcCell next = oc_cell_neighbour(cell, direction);

    return oc_cell_in_bounds(next) ? oc_canvas_place_at(self, next) : self->focus;
}

/* The nearest place that lies more or less that way. */
static OcPlace next_place(OcCanvas *self, OcPoint way)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(OcPlace));
    const OcPoint from = oc_canvas_place_point(self, self->focus);
    const OcPoint hint = oc_canvas_place_point(self, next_cell(self, way));
    OcPlace next = self->focus;
    double best = INFINITY;

    add_territories(self, places);
    add_marked(self, places, self->marks[OC_LAYER_CHOICES]);
    for (guint i = 0; i < places->len; i++) {
        const OcPoint to = oc_canvas_place_point(self, place_at(places, i));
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
    const OcPoint a = oc_canvas_place_point(data, *(const OcPlace *)first);
    const OcPoint b = oc_canvas_place_point(data, *(const OcPlace *)second);

    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

/* The next marked place in reading order or, if none is marked, the next territory. */
static OcPlace next_marked(OcCanvas *self, gboolean forwards)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(OcPlace));

    add_marked(self, places, self->marks[OC_LAYER_CHOICES]);
    add_marked(self, places, self->marks[OC_LAYER_FAULTS]);
    if (places->len == 0)
        add_territories(self, places);
    if (places->len == 0)
        return self->focus;
    g_array_sort_with_data(places, compare_reading_order, self);
    for (guint i = 0; i < places->len; i++) {
        const OcPlace place = place_at(places, forwards ? i : places->len - 1 - i);
        if (compare_reading_order(&place, &self->focus, self) == (forwards ? 1 : -1))
            return place;
    }
    return place_at(places, forwards ? 0 : places->len - 1);
}

static void go_to(OcCanvas *self, OcPlace place)
{
    const gboolean moved = !self->focus_shown || !place_equal(place, self->focus);

    self->focus_shown = TRUE;
    self->inside = self->hovering = FALSE;
    oc_canvas_set_focus(self, place);
    oc_canvas_show_place(self, place);
    if (!moved)
        return;

    OcCanvasEvent event = oc_canvas_place_event(self, self->focus);
    oc_canvas_emit(self, OC_CANVAS_HOVERED, &event);
    event.button = GDK_BUTTON_PRIMARY;
    if (self->drag == OC_DRAG_BY_KEYS)
        oc_canvas_emit(self, OC_CANVAS_DRAG_MOVED, &event);
}

static OcCanvasEvent press_event(OcCanvas *self, guint button, GdkModifierType modifiers)
{
    OcCanvasEvent event = oc_canvas_place_event(self, self->focus);

    event.button = button;
    event.n_press = 1;
    event.modifiers = modifiers;
    return event;
}

static void end_key_drag(OcCanvas *self)
{
    if (self->drag == OC_DRAG_BY_KEYS) {
        const OcCanvasEvent event = press_event(self, GDK_BUTTON_PRIMARY, 0);
        self->drag = OC_DRAG_NONE;
        oc_canvas_emit(self, OC_CANVAS_DRAG_ENDED, &event);
    }
}

static gboolean arrow(OcCanvas *self, OcPoint way, GdkModifierType modifiers)
{
    if (modifiers == GDK_CONTROL_MASK) {
        oc_canvas_pan_by(self, -way.x * PAN_STEP, -way.y * PAN_STEP);
        return TRUE;
    }
    if (modifiers & ~GDK_SHIFT_MASK)
        return FALSE;
    if (!modifiers) {
        end_key_drag(self);
    } else if (self->drag == OC_DRAG_NONE) {
        const OcCanvasEvent event = press_event(self, GDK_BUTTON_PRIMARY, 0);
        gboolean claimed = FALSE;

        g_signal_emit(self, oc_canvas_signals[OC_CANVAS_DRAG_BEGAN], 0, &event, &claimed);
        self->drag = claimed ? OC_DRAG_BY_KEYS : OC_DRAG_NONE;
    }
    go_to(self, self->rules ? next_place(self, way) : next_cell(self, way));
    return TRUE;
}

static gboolean activate(OcCanvas *self, guint button, GdkModifierType modifiers)
{
    const OcCanvasEvent event = press_event(self, button, modifiers);

    if (self->drag == OC_DRAG_BY_KEYS) {
        end_key_drag(self);
    } else {
        self->focus_shown = TRUE;
        gtk_widget_queue_draw(GTK_WIDGET(self));
        oc_canvas_emit(self, OC_CANVAS_CLICKED, &event);
    }
    return TRUE;
}

static gboolean zoom_key(OcCanvas *self, guint key)
{
    if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        oc_canvas_zoom_by(self, ZOOM_STEP);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        oc_canvas_zoom_by(self, 1 / ZOOM_STEP);
    else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
        oc_canvas_fit(self);
    else
        return FALSE;
    return TRUE;
}

static gboolean key_pressed(OcCanvas *self, guint key, guint code, GdkModifierType state)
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
        return oc_canvas_cancel_drag(self);
    default:
        return (modifiers & GDK_CONTROL_MASK) && zoom_key(self, key);
    }
}

static void key_released(OcCanvas *self, guint key)
{
    if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
        end_key_drag(self);
}

static void focus_moved(OcCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_canvas_init_keys(OcCanvas *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    /* The focus is on a child, which would take Enter and Space without their modifiers. */
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released), self);
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(focus_moved), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(focus_moved), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
