/* The driver's windows, waiting and finding. */
#include "tests/window/driver-private.h"

#include "engine/base/i18n.h"
#include "ui/settings/settings.h"

/* Only a failing test ever waits this long, so it can allow for a very busy machine. */
#define PATIENCE_SECONDS 120
#define POLL_MS 20

void oc_driver_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    if (!g_getenv("OCEANO_TEST_HOME"))
        g_error("Run this test through tests/window/with-display, to spare your desktop and files");
    oc_i18n_init(NULL);
    gtk_disable_setlocale();
    adw_init();
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                     "/games/oceano/Oceano/icons");
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
    g_settings_set_boolean(oc_settings_get(), OC_SETTING_GUIDE_OFFERED, TRUE);
    oc_driver_watch_input();
}

static gboolean keep_waking(gpointer unused)
{
    return G_SOURCE_CONTINUE;
}

void oc_driver_iterate(gint64 since, const char *what, const char *where)
{
    const char *chosen = g_getenv("OCEANO_PATIENCE");
    const gint64 patience = chosen ? g_ascii_strtoll(chosen, NULL, 10) : PATIENCE_SECONDS;

    if (g_get_monotonic_time() - since > patience * G_TIME_SPAN_SECOND) {
        oc_driver_screenshot(NULL, "failure");
        g_error("%s: waited in vain for %s", where, what);
    }
    const guint alarm = g_timeout_add(POLL_MS, keep_waking, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(alarm);
}

static void set_flag(gboolean *flag)
{
    *flag = TRUE;
}

/* A single request for a frame can get lost while a window grows, so this repeats it. */
static gboolean has_begun_frame_after(GdkFrameClock *clock, gint64 frame)
{
    if (gdk_frame_clock_get_frame_counter(clock) > frame)
        return TRUE;
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
    return FALSE;
}

/* GDK holds back a motion of the pointer until the frame clock next flushes its events. A frame
 * that is already due can come before that flush, so this waits for both. */
static void await_frame(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(widget));
    gboolean flushed = FALSE;

    g_signal_connect_swapped(clock, "flush-events", G_CALLBACK(set_flag), &flushed);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
    OC_WAIT_UNTIL(!gtk_widget_get_mapped(widget) || flushed);
    g_signal_handlers_disconnect_by_data(clock, &flushed);

    const gint64 frame = gdk_frame_clock_get_frame_counter(clock);

    OC_WAIT_UNTIL(!gtk_widget_get_mapped(widget) || has_begun_frame_after(clock, frame));
}

static void dispatch_pending(void)
{
    /* Bounded, as an animation or a computer's match is never done. */
    for (guint i = 0; i < 50 && g_main_context_iteration(NULL, FALSE); i++)
        continue;
}

static GList *list_windows(void)
{
    /* GTK lists the newest first. */
    GList *windows = gtk_window_list_toplevels();

    for (GList *item = windows; item; item = item->next)
        g_object_ref(item->data);
    return windows;
}

void oc_driver_settle(void)
{
    gdk_display_sync(gdk_display_get_default());
    dispatch_pending();

    GList *windows = list_windows();
    for (GList *item = windows; item; item = item->next)
        await_frame(item->data);
    g_list_free_full(windows, g_object_unref);
    dispatch_pending();
}

static gboolean focus_is_within(GtkWindow *window)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *item = windows; item; item = item->next)
        if (gtk_window_is_active(item->data) &&
            (item->data == window || gtk_window_get_transient_for(item->data) == window))
            return TRUE;
    return FALSE;
}

void oc_driver_present(GtkWindow *window)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        gtk_window_present(window);
    OC_WAIT_UNTIL(focus_is_within(window) && gtk_widget_get_width(GTK_WIDGET(window)) > 0);
    oc_driver_settle();
}

GtkWindow *oc_driver_host(GtkWidget *widget, int width, int height)
{
    GtkWidget *window = adw_window_new();
    GtkWidget *toasts = adw_toast_overlay_new();

    adw_toast_overlay_set_child(ADW_TOAST_OVERLAY(toasts), widget);
    adw_window_set_content(ADW_WINDOW(window), toasts);
    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    oc_driver_present(GTK_WINDOW(window));
    return GTK_WINDOW(window);
}

void oc_driver_close(GtkWindow *window)
{
    GList *windows = list_windows();

    for (GList *item = windows; item; item = item->next)
        if (gtk_window_get_transient_for(item->data) == window)
            gtk_window_destroy(item->data);
    gtk_window_destroy(window);
    g_list_free_full(windows, g_object_unref);
    oc_driver_settle();
}

static gboolean text_matches(const char *pattern, const char *text)
{
    return text && g_pattern_match_simple(pattern, text);
}

static gboolean matches(GtkWidget *widget, const char *what)
{
    switch (what[0]) {
    case '#':
        return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), what + 1) == 0 ||
               g_str_equal(gtk_widget_get_name(widget), what + 1);
    case '@':
        return g_str_equal(G_OBJECT_TYPE_NAME(widget), what + 1);
    case '!':
        return GTK_IS_ACTIONABLE(widget) &&
               g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), what + 1) == 0;
    default:
        return (GTK_IS_LABEL(widget) &&
                text_matches(what, gtk_label_get_text(GTK_LABEL(widget)))) ||
               (GTK_IS_INSCRIPTION(widget) &&
                text_matches(what, gtk_inscription_get_text(GTK_INSCRIPTION(widget)))) ||
               text_matches(what, gtk_widget_get_tooltip_text(widget));
    }
}

static GtkWidget *search(GtkWidget *widget, const char *what)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (matches(widget, what))
        return widget;

    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, what);
    return found;
}

GtkWidget *oc_driver_lookup(gpointer root, const char *what)
{
    if (root)
        return search(root, what);

    g_autoptr(GList) windows = gtk_window_list_toplevels();
    GtkWidget *found = NULL;
    for (GList *item = windows; item && !found; item = item->next)
        found = search(item->data, what);
    return found;
}

GtkWidget *oc_driver_find(gpointer root, const char *what)
{
    const gint64 since = g_get_monotonic_time();
    GtkWidget *found;

    while (!(found = oc_driver_lookup(root, what)))
        oc_driver_iterate(since, what, G_STRLOC);
    return found;
}

static void on_exited(GObject *process, GAsyncResult *result, gpointer done)
{
    g_autoptr(GError) error = NULL;

    g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, &error);
    g_assert_no_error(error);
    *(gboolean *)done = TRUE;
}

void oc_driver_run(const char *const *argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_NONE, &error);
    gboolean done = FALSE;

    g_assert_no_error(error);
    g_subprocess_wait_check_async(process, NULL, on_exited, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

void oc_driver_screenshot(GtkWindow *window, const char *name)
{
    const char *folder = g_getenv("OCEANO_SCREENSHOTS");

    if (!folder)
        return;
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    g_autofree char *crop = g_strdup("100%");
    g_mkdir_with_parents(folder, 0755);
    if (window) {
        oc_driver_settle();
        oc_driver_settle();
        const GdkRectangle area = oc_driver_screen_area(GTK_WIDGET(window), 0, 0);
        g_free(crop);
        crop = g_strdup_printf("%dx%d+%d+%d", area.width, area.height, area.x, area.y);
    }
    gdk_display_sync(gdk_display_get_default());
    oc_driver_run((const char *[]){"import", "-silent", "-window", "root", "-crop", crop, "+repage",
                                   path, NULL});
}
