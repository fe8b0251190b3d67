#include "app/match/gesture-tracker.h"

#include <math.h>

typedef struct {
    OcMatchSession *session;
    guint held_key; /* The hardware code of the key that is down, or 0. */
    guint32 key_time;
    gboolean has_click;
    guint32 click_time; /* The unit is milliseconds, as events give it. */
    double click_x, click_y;
    guint release_source;
} Tracker;

/* A key's release is lost if a dialog takes the focus, so a press after this long is a new one. */
#define LONGEST_REPEAT_DELAY_MS 1500

static void free_tracker(gpointer data, GClosure *closure)
{
    Tracker *self = data;

    g_clear_handle_id(&self->release_source, g_source_remove);
    g_object_unref(self->session);
    g_free(self);
}

static gboolean repeats_click(Tracker *self, GdkEvent *event)
{
    const guint32 time = gdk_event_get_time(event);
    int longest_ms, farthest;
    double x, y;

    g_object_get(gtk_settings_get_for_display(gdk_event_get_display(event)),
                 "gtk-double-click-time", &longest_ms, "gtk-double-click-distance", &farthest,
                 NULL);
    gdk_event_get_position(event, &x, &y);
    /* A finger is far less precise than a mouse. */
    if (gdk_event_get_event_type(event) == GDK_TOUCH_BEGIN)
        farthest *= 4;

    const gboolean repeat = self->has_click && time - self->click_time < (guint32)longest_ms &&
                            fabs(x - self->click_x) < farthest &&
                            fabs(y - self->click_y) < farthest;

    self->has_click = TRUE;
    self->click_time = time;
    self->click_x = x;
    self->click_y = y;
    return repeat;
}

static gboolean repeats_key(Tracker *self, GdkEvent *event)
{
    const guint key = gdk_key_event_get_keycode(event);
    const guint32 time = gdk_event_get_time(event);
    const gboolean repeat =
        key == self->held_key && time - self->key_time < LONGEST_REPEAT_DELAY_MS;

    self->held_key = key;
    self->key_time = time;
    self->has_click = FALSE;
    return repeat;
}

static gboolean on_release_handled(gpointer data)
{
    Tracker *self = data;

    self->release_source = 0;
    oc_gesture_release(oc_match_session_get_gesture(self->session));
    return G_SOURCE_REMOVE;
}

static void press(Tracker *self, gboolean repeat)
{
    g_clear_handle_id(&self->release_source, g_source_remove);
    oc_gesture_press(oc_match_session_get_gesture(self->session), repeat);
}

/* Buttons act on the release itself, so the press ends only after that event has been handled. */
static void release(Tracker *self)
{
    if (!self->release_source)
        self->release_source = g_idle_add_full(G_PRIORITY_HIGH, on_release_handled, self, NULL);
}

static gboolean on_event(GtkEventController *controller, GdkEvent *event, Tracker *self)
{
    switch (gdk_event_get_event_type(event)) {
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
        press(self, repeats_click(self, event));
        break;
    case GDK_KEY_PRESS:
        press(self, repeats_key(self, event));
        break;
    case GDK_KEY_RELEASE:
        if (gdk_key_event_get_keycode(event) == self->held_key)
            self->held_key = 0;
        release(self);
        break;
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
        release(self);
        break;
    default:
        break;
    }
    return GDK_EVENT_PROPAGATE;
}

GtkEventController *oc_gesture_tracker_new(OcMatchSession *session)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();
    Tracker *self = g_new0(Tracker, 1);

    self->session = g_object_ref(session);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_data(controller, "event", G_CALLBACK(on_event), self, free_tracker, 0);
    return controller;
}
