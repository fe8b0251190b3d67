#include "ui/board/pointer-input.h"

#define WHEEL_ZOOM 1.18 /* Each notch of the wheel zooms by this factor. */
#define PIXELS_PER_NOTCH 30.0

/* One gesture tells clicks from drags, so that a press is never both. */
typedef enum {
    PRESS_NONE,
    PRESS_CLICK, /* The pointer has not moved far yet. */
    PRESS_PAN,
    PRESS_OWNER_DRAG,
} PressState;

struct OcPointerInput {
    GtkWidget *canvas;
    OcCanvasModel *model;
    OcViewport *viewport;
    OcBoardFocus *focus;
    OcOwnerDrag *drag;
    GPtrArray *controllers;

    OcPoint pointer; /* The pointer's place is in the widget's pixels. */
    gboolean inside, hovering;
    OcPlace hovered;

    PressState state;
    OcCanvasEvent press, last_click;
    gint64 last_click_time;
    /* This is the offset of a pan, or the centre of a pinch, at its last update. */
    OcPoint gesture_last;
    double pinch_last;
    double wheel; /* This is the part of a notch that is not yet reported. */
};

static OcCanvasEvent event_at(OcPointerInput *self, gpointer controller, OcPoint at)
{
    OcCanvasEvent event = oc_canvas_model_pick(self->model, at);

    event.modifiers = gtk_event_controller_get_current_event_state(controller) &
                      gtk_accelerator_get_default_mod_mask();
    return event;
}

static void hover(OcPointerInput *self, const OcCanvasEvent *event)
{
    const gboolean same_territory = self->hovering && self->hovered.territory == event->territory;

    if (same_territory && oc_cell_equal(self->hovered.cell, event->cell))
        return;
    if (!same_territory || oc_canvas_model_is_editing(self->model))
        gtk_widget_queue_draw(self->canvas);
    self->hovering = TRUE;
    self->hovered = (OcPlace){event->territory, event->cell};
    g_signal_emit_by_name(self->canvas, "hovered", event);
}

static void update_hover(OcPointerInput *self)
{
    if (self->inside && self->state != PRESS_PAN) {
        const OcCanvasEvent event = oc_canvas_model_pick(self->model, self->pointer);
        hover(self, &event);
    }
}

static void moved(GtkEventControllerMotion *controller, double x, double y, OcPointerInput *self)
{
    /* GTK repeats the last motion after a layout, which must not take over from the keyboard. */
    if (oc_board_focus_is_visible(self->focus) && x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (OcPoint){x, y};
    self->inside = TRUE;
    if (self->state != PRESS_PAN) {
        const OcCanvasEvent event = event_at(self, controller, self->pointer);
        hover(self, &event);
    }
}

static gboolean is_pointer_at(OcPointerInput *self, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(self->canvas);
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(self->canvas));
    GdkDevice *device = seat ? gdk_seat_get_pointer(seat) : NULL;
    OcPoint real, margin;

    if (!device || !gdk_surface_get_device_position(gtk_native_get_surface(native), device, &real.x,
                                                    &real.y, NULL))
        return FALSE;
    gtk_native_get_surface_transform(native, &margin.x, &margin.y);
    gtk_widget_translate_coordinates(self->canvas, GTK_WIDGET(native), x, y, &x, &y);
    return oc_point_distance(real, (OcPoint){x + margin.x, y + margin.y}) < 2;
}

/* When a menu closes, GTK 4.8 takes the pointer's place in the menu for its place in the window. */
static void entered(GtkEventControllerMotion *controller, double x, double y, OcPointerInput *self)
{
    if (!is_pointer_at(self, x, y))
        return;
    self->pointer = (OcPoint){x, y};
    moved(controller, x, y, self);
}

void oc_pointer_input_forget(OcPointerInput *self)
{
    self->inside = self->hovering = FALSE;
    gtk_widget_queue_draw(self->canvas);
}

static void left(OcPointerInput *self)
{
    oc_pointer_input_forget(self);
    g_signal_emit_by_name(self->canvas, "hovered", NULL);
}

static PressState end_press(OcPointerInput *self)
{
    const PressState state = self->state;

    self->state = PRESS_NONE;
    if (state == PRESS_PAN) {
        gtk_widget_set_cursor(self->canvas, NULL);
        gtk_widget_queue_draw(self->canvas);
    }
    return state;
}

gboolean oc_pointer_input_cancel(OcPointerInput *self)
{
    end_press(self);
    return oc_owner_drag_cancel(self->drag);
}

static void pressed(GtkGestureDrag *gesture, double x, double y, OcPointerInput *self)
{
    oc_pointer_input_cancel(self);
    self->press = event_at(self, gesture, (OcPoint){x, y});
    self->press.button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    self->gesture_last = (OcPoint){0, 0};
    self->state = PRESS_CLICK;

    oc_board_focus_set_visible(self->focus, FALSE);
    oc_board_focus_set_place(self->focus, (OcPlace){self->press.territory, self->press.cell});
    gtk_widget_grab_focus(self->canvas);
}

static OcCanvasEvent drag_event(OcPointerInput *self, GtkGestureDrag *gesture, double dx, double dy)
{
    OcCanvasEvent event =
        event_at(self, gesture, (OcPoint){self->press.x + dx, self->press.y + dy});

    event.button = self->press.button;
    return event;
}

static void dragged(GtkGestureDrag *gesture, double dx, double dy, OcPointerInput *self)
{
    if (self->state == PRESS_CLICK &&
        gtk_drag_check_threshold(self->canvas, 0, 0, (int)dx, (int)dy)) {
        const gboolean claimed = self->press.button != GDK_BUTTON_MIDDLE &&
                                 oc_owner_drag_begin(self->drag, OC_DRAG_BY_POINTER, &self->press);

        self->state = claimed ? PRESS_OWNER_DRAG : PRESS_PAN;
        if (!claimed)
            gtk_widget_set_cursor_from_name(self->canvas, "grabbing");
    }

    if (self->state == PRESS_OWNER_DRAG) {
        const OcCanvasEvent event = drag_event(self, gesture, dx, dy);
        oc_owner_drag_move(self->drag, OC_DRAG_BY_POINTER, &event);
    } else if (self->state == PRESS_PAN) {
        oc_viewport_pan_by(self->viewport, dx - self->gesture_last.x, dy - self->gesture_last.y);
        self->gesture_last = (OcPoint){dx, dy};
    }
}

static void click(OcPointerInput *self)
{
    OcCanvasEvent event = self->press;
    const gint64 now = g_get_monotonic_time();
    int interval;

    g_object_get(gtk_widget_get_settings(self->canvas), "gtk-double-click-time", &interval, NULL);

    const gboolean again = now - self->last_click_time < interval * G_TIME_SPAN_MILLISECOND &&
                           event.button == self->last_click.button &&
                           oc_cell_equal(event.cell, self->last_click.cell);
    event.n_press = again ? self->last_click.n_press + 1 : 1;
    self->last_click = event;
    self->last_click_time = now;
    g_signal_emit_by_name(self->canvas, "clicked", &event);
}

static void released(GtkGestureDrag *gesture, double dx, double dy, OcPointerInput *self)
{
    const OcCanvasEvent event = drag_event(self, gesture, dx, dy);
    const PressState state = end_press(self);

    if (state == PRESS_CLICK)
        click(self);
    else if (state == PRESS_OWNER_DRAG)
        oc_owner_drag_end(self->drag, OC_DRAG_BY_POINTER, &event);
    else
        update_hover(self);
}

static void held(OcPointerInput *self)
{
    if (self->state != PRESS_CLICK)
        return;
    end_press(self);
    self->press.button = GDK_BUTTON_SECONDARY;
    click(self);
}

/* On a touchpad the fingers are nowhere on the board, so the pointer stands in for them. */
static OcPoint pinch_middle(OcPointerInput *self, GtkGesture *gesture)
{
    OcPoint middle = self->pointer;

    gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y);
    return middle;
}

static void pinch_began(GtkGesture *gesture, GdkEventSequence *sequence, OcPointerInput *self)
{
    oc_pointer_input_cancel(self);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->pinch_last = 1;
    self->gesture_last = pinch_middle(self, gesture);
}

static void pinched(GtkGesture *gesture, double scale, OcPointerInput *self)
{
    const OcPoint middle = pinch_middle(self, gesture);

    if (scale <= 0)
        return;
    oc_viewport_pan_by(self->viewport, middle.x - self->gesture_last.x,
                       middle.y - self->gesture_last.y);
    oc_viewport_zoom_about(self->viewport, scale / self->pinch_last, middle);
    self->gesture_last = middle;
    self->pinch_last = scale;
}

double oc_scroll_pan_distance(GdkScrollUnit unit, GdkInputSource device)
{
    if (unit == GDK_SCROLL_UNIT_SURFACE)
        return 1;
    return device == GDK_SOURCE_TOUCHPAD || device == GDK_SOURCE_TRACKPOINT ? PIXELS_PER_NOTCH : 0;
}

/* A wheel zooms, unless the owner claims it; two fingers on a touchpad pan. */
static gboolean scrolled(GtkEventControllerScroll *controller, double dx, double dy,
                         OcPointerInput *self)
{
    const OcCanvasEvent event = event_at(self, controller, self->pointer);
    const gboolean control = (event.modifiers & GDK_CONTROL_MASK) != 0;
    GdkDevice *device =
        gtk_event_controller_get_current_event_device(GTK_EVENT_CONTROLLER(controller));
    const double distance =
        oc_scroll_pan_distance(gtk_event_controller_scroll_get_unit(controller),
                               device ? gdk_device_get_source(device) : GDK_SOURCE_MOUSE);

    if (dy == 0 || (distance > 0 && !control)) {
        const double step = distance > 0 ? distance : PIXELS_PER_NOTCH;

        oc_viewport_pan_by(self->viewport, -dx * step, -dy * step);
        return TRUE;
    }

    double notches = distance > 0 ? dy * distance / PIXELS_PER_NOTCH : dy;
    if (!control) {
        /* A fine wheel reports parts of a notch, but the owner turns a tile by whole ones. */
        gboolean claimed = FALSE;

        self->wheel += notches;
        notches = trunc(self->wheel);
        self->wheel -= notches;
        if (notches != 0)
            g_signal_emit_by_name(self->canvas, "scrolled", &event, (int)notches, &claimed);
        if (claimed || notches == 0)
            return TRUE;
    }
    oc_viewport_zoom_about(self->viewport, pow(WHEEL_ZOOM, -notches), self->pointer);
    return TRUE;
}

gboolean oc_pointer_input_get_hovered(const OcPointerInput *self, OcPlace *place)
{
    *place = self->hovered;
    return self->hovering && self->state != PRESS_PAN;
}

gboolean oc_pointer_input_is_panning(const OcPointerInput *self)
{
    return self->state == PRESS_PAN;
}

/* A territory's number means nothing on another board, so the hover ends with a new game. */
static void on_replaced(OcPointerInput *self)
{
    self->hovering = FALSE;
}

static void add_controller(OcPointerInput *self, gpointer controller)
{
    g_ptr_array_add(self->controllers, controller);
    gtk_widget_add_controller(self->canvas, controller);
}

OcPointerInput *oc_pointer_input_new(GtkWidget *canvas, OcCanvasModel *model, OcViewport *viewport,
                                     OcBoardFocus *focus, OcOwnerDrag *owner_drag)
{
    OcPointerInput *self = g_new(OcPointerInput, 1);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkGesture *hold = gtk_gesture_long_press_new();
    GtkGesture *pinch = gtk_gesture_zoom_new();

    *self = (OcPointerInput){canvas, model, viewport, focus, owner_drag, g_ptr_array_new()};
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(hold), TRUE);
    g_signal_connect(motion, "enter", G_CALLBACK(entered), self);
    g_signal_connect(motion, "motion", G_CALLBACK(moved), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(left), self);
    g_signal_connect(scroll, "scroll", G_CALLBACK(scrolled), self);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(pressed), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(dragged), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(released), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(oc_pointer_input_cancel), self);
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(held), self);
    g_signal_connect(pinch, "begin", G_CALLBACK(pinch_began), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(pinched), self);
    g_signal_connect_swapped(viewport, "changed", G_CALLBACK(update_hover), self);
    g_signal_connect_swapped(model, "replaced", G_CALLBACK(on_replaced), self);

    add_controller(self, motion);
    add_controller(self, scroll);
    add_controller(self, drag);
    add_controller(self, hold);
    add_controller(self, pinch);
    return self;
}

void oc_pointer_input_free(OcPointerInput *self)
{
    g_signal_handlers_disconnect_by_data(self->viewport, self);
    g_signal_handlers_disconnect_by_data(self->model, self);
    for (guint i = 0; i < self->controllers->len; i++) {
        g_signal_handlers_disconnect_by_data(self->controllers->pdata[i], self);
        gtk_widget_remove_controller(self->canvas, self->controllers->pdata[i]);
    }
    g_ptr_array_unref(self->controllers);
    g_free(self);
}
