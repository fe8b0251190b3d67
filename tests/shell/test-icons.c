/* Checks that every icon shows on a desktop whose only icon theme is hicolor. */
#include "tests/window/app-driver.h"

#define BUNDLED "/games/oceano/Oceano/"

static GtkIconTheme *use_hicolor_alone(void)
{
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());

    g_object_set(gtk_settings_get_default(), "gtk-icon-theme-name", "hicolor", NULL);
    gtk_icon_theme_set_search_path(theme, (const char *[]){NULL});
    return theme;
}

static gboolean is_bundled(const char *name)
{
    static const char *const folders[] = {BUNDLED "icons", BUNDLED "editor/icons"};

    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_strdup_printf("%s/scalable/actions/%s.svg", folders[i], name);
        g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_resource(path, NULL);
        if (picture)
            return TRUE;
    }
    return FALSE;
}

/* Returns the number of icon names in a source file or below a folder. */
static guint check_sources(const char *path, const GRegex *icon_name)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autofree char *text = NULL;
    g_autoptr(GMatchInfo) match = NULL;
    guint n_names = 0;

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        n_names += check_sources(child, icon_name);
    }
    if (!g_regex_match_simple("\\.(c|h|ui|css)$", path, 0, 0))
        return n_names;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    for (g_regex_match(icon_name, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 0);
        if (!is_bundled(name))
            g_test_fail_printf("%s names %s, which data/icons lacks", path, name);
        n_names++;
    }
    return n_names;
}

static void test_named_icons_are_bundled(void)
{
    static const char *const folders[] = {"app", "editor", "ui"};
    g_autoptr(GRegex) icon_name = g_regex_new("[a-z0-9-]+-symbolic", 0, 0, NULL);

    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", folders[i], NULL);
        g_assert_cmpuint(check_sources(path, icon_name), >, 0);
    }
}

/* Returns the number of named icons in the widget and its descendants, hidden ones included. */
static guint check_images(GtkWidget *widget, GtkIconTheme *theme)
{
    const char *name = GTK_IS_IMAGE(widget) ? gtk_image_get_icon_name(GTK_IMAGE(widget)) : NULL;
    guint n_icons = name && *name;

    if (n_icons && !gtk_icon_theme_has_icon(theme, name))
        g_test_fail_printf("a %s shows the missing icon %s",
                           G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), name);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        n_icons += check_images(child, theme);
    return n_icons;
}

static void check_windows(GtkWindow *window)
{
    GtkIconTheme *theme = use_hicolor_alone();

    oc_driver_settle();

    g_autoptr(GList) windows = gtk_window_list_toplevels();
    g_assert_cmpuint(check_images(GTK_WIDGET(window), theme), >, 0);
    for (GList *item = windows; item; item = item->next)
        check_images(item->data, theme);
    oc_driver_close(window);
}

/* This covers the icons that GTK's and libadwaita's own widgets ask for. */
static void test_windows_under_hicolor(void)
{
    static const char *const dialogs[] = {"win.preferences", "win.show-help-overlay", "win.rules",
                                          "win.about",       "win.generate-map",      "win.open"};
    GtkWindow *window = oc_driver_start_app(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++)
        gtk_widget_activate_action(GTK_WIDGET(window), dialogs[i], NULL);
    check_windows(window);
    check_windows(oc_driver_start_app("--map", "world", "--ports", "--events", NULL));
    check_windows(oc_driver_start_app("landing-1", NULL));
    check_windows(oc_driver_start_app("--edit", "world", NULL));
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/icons/named-icons-are-bundled", test_named_icons_are_bundled);
    g_test_add_func("/icons/windows-under-hicolor", test_windows_under_hicolor);
    return g_test_run();
}
