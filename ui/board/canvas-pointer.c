/* The mouse, the wheel and fingers. One gesture tells clicks from drags, so that a press is never
 * both. */
#include "ui/board/canvas-private.h"

#define WHEEL_ZOOM 1.18
#define PIXELS_PER_NOTCH 30.0 /* of a touchpad */

static OcCanvasEvent event_at(OcCanvas *self, gpointer controller, OcPoint at)
{
    OcCanvasEvent event = oc_canvas_pick(self, at.x, at.y);

    event.modifiers = gtk_event_controller_get_current_event_state(controller) &
                      gtk_accelerator_get_default_mod_mask();
    return event;
}

static void hover(OcCanvas *self, const OcCanvasEvent *event)
{
    const gboolean same_territory = self->hovering && self->hovered.territory == event->territory;

    if (same_territory && oc_cell_equal(self->hovered.cell, event->cell))
        return;
    if (!same_territory || self->editing)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->hovering = TRUE;
    self->hovered = (OcPlace){event->territory, event->cell};
    oc_canvas_emit(self, OC_CANVAS_HOVERED, event);
}

void oc_canvas_update_hover(OcCanvas *self)
{
    if (self->inside && self->drag != OC_DRAG_PANNING) {
        const OcCanvasEvent event = oc_canvas_pick(self, self->pointer.x, self->pointer.y);
        hover(self, &event);
    }
}

static void moved(GtkEventControllerMotion *controller, double x, double y, OcCanvas *self)
{
    /* GTK repeats the last motion after a layout, which must not take over from the keyboard. */
    if (self->focus_shown && x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (OcPoint){x, y};
    self->inside = TRUE;
    if (self->drag != OC_DRAG_PANNING) {
        const OcCanvasEvent event = event_at(self, controller, self->pointer);
        hover(self, &event);
    }
}

static gboolean is_pointer_at(OcCanvas *self, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(GTK_WIDGET(self));
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(self)));
    GdkDevice *device = seat ? gdk_seat_get_pointer(seat) : NULL;
    OcPoint real, margin;

    if (!device || !gdk_surface_get_device_position(gtk_native_get_surface(native), device, &real.x,
                                                    &real.y, NULL))
        return FALSE;
    gtk_native_get_surface_transform(native, &margin.x, &margin.y);
    gtk_widget_translate_coordinates(GTK_WIDGET(self), GTK_WIDGET(native), x, y, &x, &y);
    return oc_point_distance(real, (OcPoint){x + margin.x, y + margin.y}) < 2;
}

/* When a menu closes, GTK 4.8 takes the pointer's place in the menu for its place in the window. */
static void entered(GtkEventControllerMotion *controller, double x, double y, OcCanvas *self)
{
    if (!is_pointer_at(self, x, y))
        return;
    self->pointer = (OcPoint){x, y};
    moved(controller, x, y, self);
}

static void left(OcCanvas *self)
{
    self->inside = self->hovering = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    oc_canvas_emit(self, OC_CANVAS_HOVERED, NULL);
}

static OcPointerDrag end_drag(OcCanvas *self)
{
    const OcPointerDrag drag = self->drag;

    self->drag = OC_DRAG_NONE;
    if (drag == OC_DRAG_PANNING) {
        gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    return drag;
}

gboolean oc_canvas_cancel_drag(OcCanvas *self)
{
    const OcPointerDrag drag = end_drag(self);

    if (drag != OC_DRAG_CLAIMED && drag != OC_DRAG_BY_KEYS)
        return FALSE;
    g_signal_emit(self, oc_canvas_signals[OC_CANVAS_DRAG_CANCELLED], 0);
    return TRUE;
}

static void pressed(GtkGestureDrag *gesture, double x, double y, OcCanvas *self)
{
    oc_canvas_cancel_drag(self);
    self->press = event_at(self, gesture, (OcPoint){x, y});
    self->press.button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    self->gesture_last = (OcPoint){0, 0};
    self->drag = OC_DRAG_PRESSED;

    self->focus_shown = FALSE;
    oc_canvas_set_focus(self, self->rules ? (OcPlace){self->press.territory, self->press.cell}
                                          : oc_canvas_place_at(self, self->press.cell));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static OcCanvasEvent drag_event(OcCanvas *self, GtkGestureDrag *gesture, double dx, double dy)
{
    OcCanvasEvent event =
        event_at(self, gesture, (OcPoint){self->press.x + dx, self->press.y + dy});

    event.button = self->press.button;
    return event;
}

static void dragged(GtkGestureDrag *gesture, double dx, double dy, OcCanvas *self)
{
    if (self->drag == OC_DRAG_PRESSED &&
        gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy)) {
        gboolean claimed = FALSE;

        if (self->press.button != GDK_BUTTON_MIDDLE)
            g_signal_emit(self, oc_canvas_signals[OC_CANVAS_DRAG_BEGAN], 0, &self->press, &claimed);
        self->drag = claimed ? OC_DRAG_CLAIMED : OC_DRAG_PANNING;
        if (!claimed)
            gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
    }

    if (self->drag == OC_DRAG_CLAIMED) {
        const OcCanvasEvent event = drag_event(self, gesture, dx, dy);
        oc_canvas_emit(self, OC_CANVAS_DRAG_MOVED, &event);
    } else if (self->drag == OC_DRAG_PANNING) {
        oc_canvas_pan_by(self, dx - self->gesture_last.x, dy - self->gesture_last.y);
        self->gesture_last = (OcPoint){dx, dy};
    }
}

static void click(OcCanvas *self)
{
    OcCanvasEvent event = self->press;
    const gint64 now = g_get_monotonic_time();
    int interval;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval,
                 NULL);

    const gboolean again = now - self->last_click_time < interval * G_TIME_SPAN_MILLISECOND &&
                           event.button == self->last_click.button &&
                           oc_cell_equal(event.cell, self->last_click.cell);
    event.n_press = again ? self->last_click.n_press + 1 : 1;
    self->last_click = event;
    self->last_click_time = now;
    oc_canvas_emit(self, OC_CANVAS_CLICKED, &event);
}

static void released(GtkGestureDrag *gesture, double dx, double dy, OcCanvas *self)
{
    if (self->drag == OC_DRAG_BY_KEYS)
        return;

    const OcCanvasEvent event = drag_event(self, gesture, dx, dy);
    const OcPointerDrag drag = end_drag(self);

    if (drag == OC_DRAG_PRESSED)
        click(self);
    else if (drag == OC_DRAG_CLAIMED)
        oc_canvas_emit(self, OC_CANVAS_DRAG_ENDED, &event);
    else
        oc_canvas_update_hover(self);
}

static void held(OcCanvas *self)
{
    if (self->drag != OC_DRAG_PRESSED)
        return;
    end_drag(self);
    self->press.button = GDK_BUTTON_SECONDARY;
    click(self);
}

/* On a touchpad the fingers are nowhere on the board, so the pointer stands in for them. */
static OcPoint pinch_middle(OcCanvas *self, GtkGesture *gesture)
{
    OcPoint middle = self->pointer;

    gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y);
    return middle;
}

static void pinch_began(GtkGesture *gesture, GdkEventSequence *sequence, OcCanvas *self)
{
    oc_canvas_cancel_drag(self);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->pinch_last = 1;
    self->gesture_last = pinch_middle(self, gesture);
}

static void pinched(GtkGesture *gesture, double scale, OcCanvas *self)
{
    const OcPoint middle = pinch_middle(self, gesture);

    if (scale <= 0)
        return;
    oc_canvas_pan_by(self, middle.x - self->gesture_last.x, middle.y - self->gesture_last.y);
    oc_canvas_zoom_about(self, scale / self->pinch_last, middle);
    self->gesture_last = middle;
    self->pinch_last = scale;
}

/* A wheel zooms, unless the owner claims it; two fingers on a touchpad pan. */
static gboolean scrolled(GtkEventControllerScroll *controller, double dx, double dy, OcCanvas *self)
{
    const OcCanvasEvent event = event_at(self, controller, self->pointer);
    const gboolean wheel =
        gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    const gboolean control = (event.modifiers & GDK_CONTROL_MASK) != 0;

    if (!wheel && !control) {
        oc_canvas_pan_by(self, -dx, -dy);
        return TRUE;
    }
    if (dy == 0) {
        oc_canvas_pan_by(self, -dx * (wheel ? PIXELS_PER_NOTCH : 1), 0);
        return TRUE;
    }

    double notches = wheel ? dy : dy / PIXELS_PER_NOTCH;
    if (!control) {
        /* A fine wheel reports parts of a notch, but the owner turns a tile by whole ones. */
        gboolean claimed = FALSE;

        self->wheel += notches;
        notches = trunc(self->wheel);
        self->wheel -= notches;
        if (notches != 0)
            g_signal_emit(self, oc_canvas_signals[OC_CANVAS_SCROLLED], 0, &event, (int)notches,
                          &claimed);
        if (claimed || notches == 0)
            return TRUE;
    }
    oc_canvas_zoom_about(self, pow(WHEEL_ZOOM, -notches), self->pointer);
    return TRUE;
}

void oc_canvas_init_pointer(OcCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkGesture *hold = gtk_gesture_long_press_new();
    GtkGesture *pinch = gtk_gesture_zoom_new();

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(hold), TRUE);
    g_signal_connect(motion, "enter", G_CALLBACK(entered), self);
    g_signal_connect(motion, "motion", G_CALLBACK(moved), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(left), self);
    g_signal_connect(scroll, "scroll", G_CALLBACK(scrolled), self);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(pressed), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(dragged), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(released), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(oc_canvas_cancel_drag), self);
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(held), self);
    g_signal_connect(pinch, "begin", G_CALLBACK(pinch_began), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(pinched), self);

    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, scroll);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(hold));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
}
