/* The driver's pointer and keyboard. */
#include "tests/window/driver-private.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

#define DRAG_STEPS 6
#define DOUBLE_CLICK_DISTANCE 5
#define XDOTOOL(...) oc_driver_run((const char *[]){"xdotool", __VA_ARGS__, NULL})

/* An input event can pass through the window manager, so its arrival has to be seen. */
static guint n_button_events;
static gboolean double_clicking;

static gboolean count_event(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                            gpointer unused)
{
    const GdkEventType type = gdk_event_get_event_type(g_value_peek_pointer(&values[1]));

    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        n_button_events++;

    /* A press that is "too far" from the last one starts a new count. Cutting the double-click
     * time instead would make lists drop the click. */
    g_object_set(gtk_settings_get_default(), "gtk-double-click-distance",
                 type == GDK_BUTTON_PRESS && !double_clicking ? 0 : DOUBLE_CLICK_DISTANCE, NULL);
    return TRUE;
}

void oc_driver_watch_input(void)
{
    g_autoptr(GTypeClass) surface_class = g_type_class_ref(GDK_TYPE_SURFACE);

    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 3600 * 1000, NULL);
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, count_event, NULL,
                               NULL);
}

static GdkSurface *surface_of(GtkWidget *widget)
{
    return gtk_native_get_surface(gtk_widget_get_native(widget));
}

GdkRectangle oc_driver_screen_area(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = surface_of(widget);
    Display *display = GDK_SURFACE_XDISPLAY(surface);
    const int scale = gdk_surface_get_scale_factor(surface);
    GdkRectangle area = {0, 0, gtk_widget_get_width(widget) * scale,
                         gtk_widget_get_height(widget) * scale};
    double left, top;
    Window child;

    g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y));
    gtk_native_get_surface_transform(native, &left, &top);
    XTranslateCoordinates(display, GDK_SURFACE_XID(surface), DefaultRootWindow(display),
                          (int)lround((x + left) * scale), (int)lround((y + top) * scale), &area.x,
                          &area.y, &child);
    return area;
}

static gboolean is_on_screen(GtkWidget *widget)
{
    GdkSurface *surface = surface_of(widget);
    XWindowAttributes attributes;

    XGetWindowAttributes(GDK_SURFACE_XDISPLAY(surface), GDK_SURFACE_XID(surface), &attributes);
    return attributes.map_state == IsViewable;
}

void oc_driver_resize(GtkWindow *window, int width, int height)
{
    GtkWidget *widget = GTK_WIDGET(window);
    GdkSurface *surface = surface_of(widget);
    const int scale = gdk_surface_get_scale_factor(surface);
    const int frame_x = gdk_surface_get_width(surface) - gtk_widget_get_width(widget);
    const int frame_y = gdk_surface_get_height(surface) - gtk_widget_get_height(widget);

    XMoveResizeWindow(GDK_SURFACE_XDISPLAY(surface), GDK_SURFACE_XID(surface), 0, 0,
                      (width + frame_x) * scale, (height + frame_y) * scale);
    gdk_display_flush(gdk_display_get_default());
    OC_WAIT_UNTIL(gtk_widget_get_width(widget) == width && gtk_widget_get_height(widget) == height);
    oc_driver_settle();
}

void oc_driver_move_to(gpointer widget, double x, double y)
{
    OC_WAIT_UNTIL(is_on_screen(widget));

    const GdkRectangle point = oc_driver_screen_area(widget, x, y);
    g_autofree char *screen_x = g_strdup_printf("%d", point.x);
    g_autofree char *screen_y = g_strdup_printf("%d", point.y);
    XDOTOOL("mousemove", "--", screen_x, screen_y);
    oc_driver_settle();
}

void oc_driver_button(guint button, gboolean down)
{
    const char number[] = {(char)('0' + button), '\0'};
    const guint before = n_button_events;

    XDOTOOL(down ? "mousedown" : "mouseup", number);
    /* The wheel makes no button event, and a release may go to a drag instead of a window. */
    OC_WAIT_UNTIL(n_button_events > before || !down || button > GDK_BUTTON_SECONDARY);
    oc_driver_settle();
}

/* In two steps: if the button is already up when GTK asks where the pointer is, as it does after a
 * layout, it cancels the gesture. */
void oc_driver_click_at(gpointer widget, double x, double y, guint button)
{
    oc_driver_move_to(widget, x, y);
    oc_driver_button(button, TRUE);
    oc_driver_button(button, FALSE);
}

void oc_driver_double_click_at(gpointer widget, double x, double y)
{
    oc_driver_click_at(widget, x, y, GDK_BUTTON_PRIMARY);
    double_clicking = TRUE;
    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
    double_clicking = FALSE;
}

static void scroll_into_view(GtkWidget *widget)
{
    for (GtkWidget *parent = gtk_widget_get_parent(widget); parent && !GTK_IS_NATIVE(parent);
         parent = gtk_widget_get_parent(parent)) {
        graphene_rect_t bounds;
        if (!GTK_IS_SCROLLED_WINDOW(parent) || !gtk_widget_compute_bounds(widget, parent, &bounds))
            continue;
        GtkAdjustment *adjustment =
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(parent));
        const double top = gtk_adjustment_get_value(adjustment) + bounds.origin.y;
        if (bounds.origin.y < 0 ||
            bounds.origin.y + bounds.size.height > gtk_widget_get_height(parent)) {
            gtk_adjustment_clamp_page(adjustment, top, top + bounds.size.height);
            oc_driver_settle();
        }
    }
}

static gboolean is_ready(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);

    g_assert_nonnull(native);
    return gtk_widget_get_width(widget) > 0 && is_on_screen(widget);
}

/* Moves the pointer to the middle of a widget, and returns FALSE if the widget moved meanwhile. */
static gboolean aim_at(GtkWidget *widget)
{
    scroll_into_view(widget);

    const GdkRectangle before = oc_driver_screen_area(widget, 0, 0);

    oc_driver_move_to(widget, gtk_widget_get_width(widget) / 2.0,
                      gtk_widget_get_height(widget) / 2.0);
    if (!gtk_widget_get_mapped(widget))
        return TRUE;

    const GdkRectangle after = oc_driver_screen_area(widget, 0, 0);

    return gdk_rectangle_equal(&before, &after);
}

void oc_driver_click(gpointer widget)
{
    g_autoptr(GtkWidget) held = g_object_ref(widget);

    OC_WAIT_UNTIL(is_ready(held));
    oc_driver_settle();
    OC_WAIT_UNTIL(aim_at(held));
    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
}

void oc_driver_press(gpointer root, const char *what)
{
    const gint64 since = g_get_monotonic_time();

    oc_driver_settle();
    while (!gtk_widget_is_sensitive(oc_driver_find(root, what)))
        oc_driver_iterate(since, what, G_STRLOC);
    oc_driver_click(oc_driver_find(root, what));
}

void oc_driver_drag(gpointer widget, double x0, double y0, double x1, double y1)
{
    oc_driver_move_to(widget, x0, y0);
    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    for (int step = 1; step <= DRAG_STEPS; step++)
        oc_driver_move_to(widget, x0 + (x1 - x0) * step / DRAG_STEPS,
                          y0 + (y1 - y0) * step / DRAG_STEPS);
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
}

/* Whether the window that ought to get keys does: the newest modal one, or else any. */
static gboolean keyboard_is_ready(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *item = windows; item; item = item->next) {
        if (!gtk_widget_get_visible(item->data))
            continue;
        if (gtk_window_is_active(item->data))
            return TRUE;
        if (gtk_window_get_modal(item->data))
            return FALSE;
    }
    return FALSE;
}

/* The window manager grabs no key, so once xdotool has ended the events are on their way here. */
static void send_keys(const char *command, const char *keys)
{
    oc_driver_settle();
    OC_WAIT_UNTIL(keyboard_is_ready());
    XDOTOOL(command, "--delay", "2", "--", keys);
    oc_driver_settle();
}

void oc_driver_key(const char *key)
{
    send_keys("key", key);
}

void oc_driver_hold(const char *key, gboolean down)
{
    send_keys(down ? "keydown" : "keyup", key);
}

void oc_driver_type(const char *text)
{
    send_keys("type", text);
}

void oc_driver_choose_file(const char *path)
{
    g_autoptr(GtkWidget) dialog = g_object_ref(oc_driver_find(NULL, "@GtkFileChooserDialog"));
    GtkWidget *accept = gtk_dialog_get_widget_for_response(GTK_DIALOG(dialog), GTK_RESPONSE_ACCEPT);

    if (gtk_file_chooser_get_action(GTK_FILE_CHOOSER(dialog)) == GTK_FILE_CHOOSER_ACTION_OPEN)
        oc_driver_key("ctrl+l");
    /* Typed letter by letter, the path would race with the entry's own completion. */
    gtk_editable_set_text(GTK_EDITABLE(oc_driver_find(dialog, "@GtkFileChooserEntry")), path);
    OC_WAIT_UNTIL(gtk_widget_is_sensitive(accept));
    oc_driver_key("Return");
    OC_WAIT_UNTIL(!gtk_widget_get_visible(dialog));
    oc_driver_settle();
}
