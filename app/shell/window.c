#include "app/shell/window.h"

#include "app/help/rules-window.h"
#include "app/match/guide.h"
#include "app/record/record-window.h"
#include "app/shell/draft-offer.h"
#include "app/shell/file-opener.h"
#include "app/shell/map-actions.h"
#include "app/shell/match-actions.h"
#include "app/shell/preferences.h"
#include "app/shell/shortcuts.h"
#include "app/shell/undo-toast.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"
#include "ui/dialogs/message.h"
#include "ui/settings/settings.h"

struct _OcWindow {
    AdwApplicationWindow parent_instance;
    OcNavigator *navigator;
};

G_DEFINE_FINAL_TYPE(OcWindow, oc_window, ADW_TYPE_APPLICATION_WINDOW)

static OcNavigator *navigator_of(gpointer window)
{
    return OC_WINDOW(window)->navigator;
}

static void update_title(OcWindow *self)
{
    OcScreen *screen = oc_navigator_get_screen(self->navigator);
    g_autofree char *name = screen ? oc_screen_dup_title(screen) : NULL;
    g_autofree char *title = name && *name ? g_strdup_printf("%s – Oceano", name) : NULL;

    gtk_window_set_title(GTK_WINDOW(self), title ? title : "Oceano");
}

static void remember_size(OcWindow *self)
{
    GSettings *settings = oc_settings_get();
    int width, height;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(settings, OC_SETTING_WINDOW_SIZE, "(ii)", width, height);
    g_settings_set_boolean(settings, OC_SETTING_WINDOW_MAXIMIZED,
                           gtk_window_is_maximized(GTK_WINDOW(self)));
}

static void restore_size(OcWindow *self)
{
    GSettings *settings = oc_settings_get();
    int width, height;

    g_settings_get(settings, OC_SETTING_WINDOW_SIZE, "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 1, G_MAXINT16 / 4),
                                CLAMP(height, 1, G_MAXINT16 / 4));
    if (g_settings_get_boolean(settings, OC_SETTING_WINDOW_MAXIMIZED))
        gtk_window_maximize(GTK_WINDOW(self));
}

void oc_window_close_now(OcWindow *self)
{
    remember_size(self);
    oc_navigator_close_now(self->navigator);
    gtk_window_destroy(GTK_WINDOW(self));
    g_settings_sync();
}

static gboolean close_when_idle(gpointer window)
{
    if (gtk_widget_get_visible(window))
        oc_window_close_now(window);
    return G_SOURCE_REMOVE;
}

/* The window closes a moment later, because a dialog that is still delivering its answer must not
 * outlive its parent. */
static void finish_closing(OcNavigator *navigator, gpointer window)
{
    g_idle_add_full(G_PRIORITY_HIGH, close_when_idle, g_object_ref(window), g_object_unref);
}

static gboolean oc_window_close_request(GtkWindow *window)
{
    oc_navigator_leave(navigator_of(window), finish_closing, window, NULL);
    return GDK_EVENT_STOP;
}

void oc_window_retranslate(OcWindow *self)
{
    oc_navigator_retranslate(self->navigator);

    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *item = windows; item; item = item->next) {
        if (gtk_window_get_transient_for(item->data) != GTK_WINDOW(self))
            continue;
        if (OC_IS_PREFERENCES(item->data))
            oc_preferences_retranslate(item->data);
        else if (OC_IS_RULES_WINDOW(item->data))
            oc_rules_window_retranslate(item->data);
    }
}

static void on_home(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_navigator_leave(navigator_of(window), NULL, NULL, NULL);
}

static void on_import(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_choose_file_to_import(navigator_of(window));
}

static void on_open(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_choose_file_to_open(navigator_of(window));
}

static void play_guided_match(OcNavigator *navigator, gpointer classic)
{
    const guint64 seed = oc_setup_random_seed();
    g_autoptr(OcGame) game = classic ? oc_guide_classic_game_new(seed) : oc_guide_game_new(seed);

    oc_navigator_play(navigator, game, NULL);
}

static void on_guide(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_navigator_leave(navigator_of(window), play_guided_match,
                       GINT_TO_POINTER(g_str_equal(action, "win.guide-classic")), NULL);
}

static void list_puzzles(OcNavigator *navigator, gpointer unused)
{
    oc_navigator_solve(navigator, NULL);
}

static void on_puzzles(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_navigator_leave(navigator_of(window), list_puzzles, NULL, NULL);
}

/* Returns the chapter of the rules that is about what the screen shows. */
static OcChapter chapter_for(OcScreen *screen)
{
    if (!OC_IS_MATCH_SCREEN(screen))
        return OC_CHAPTER_DUEL;

    OcGame *game = oc_match_page_get_game(oc_match_screen_get_page(OC_MATCH_SCREEN(screen)));
    if (oc_game_get_phase(game) == OC_PHASE_LAY)
        return OC_CHAPTER_LAYING;
    return oc_game_get_map(game)->mode == OC_MODE_CLASSIC ? OC_CHAPTER_CLASSIC : OC_CHAPTER_DUEL;
}

static void on_rules(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_rules_window_present(GTK_WINDOW(window),
                            chapter_for(oc_navigator_get_screen(navigator_of(window))));
}

static void on_record(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_record_window_present(GTK_WINDOW(window));
}

static void on_preferences(GtkWidget *window, const char *action, GVariant *parameter)
{
    oc_preferences_present(GTK_WINDOW(window));
}

static void on_shortcuts(GtkWidget *window, const char *action, GVariant *parameter)
{
    OcScreen *screen = oc_navigator_get_screen(navigator_of(window));

    oc_shortcuts_present(GTK_WINDOW(window), OC_IS_EDITOR_SCREEN(screen) ? OC_SHORTCUTS_EDITOR
                                             : screen                    ? OC_SHORTCUTS_MATCH
                                                                         : OC_SHORTCUTS_GENERAL);
}

static void on_fullscreen(GtkWidget *window, const char *action, GVariant *parameter)
{
    g_object_set(window, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(window)), NULL);
}

static void on_about(GtkWidget *window, const char *action, GVariant *parameter)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/games/oceano/Oceano/shell/about.ui");
    GtkWindow *about = GTK_WINDOW(gtk_builder_get_object(builder, "about"));

    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "version")), OC_VERSION);
    gtk_window_set_transient_for(about, GTK_WINDOW(window));
    gtk_window_present(about);
}

static gboolean on_undo_key(GtkWidget *window, GVariant *arguments, gpointer unused)
{
    return oc_undo_toast_activate(navigator_of(window));
}

static void on_record_set_aside(GtkWidget *window, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *text = g_strdup_printf(
        _("Whatever could be read has been kept, and your saved matches have been counted again. "
          "The damaged file is now “%s”."),
        name);

    if (gtk_widget_get_visible(window))
        oc_show_error(window, _("Your Record Was Damaged"), text);
}

static void oc_window_class_init(OcWindowClass *klass)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc activate;
    } actions[] = {
        {"win.home", on_home},
        {"win.open", on_open},
        {"win.import", on_import},
        {"win.guide", on_guide},
        {"win.guide-classic", on_guide},
        {"win.puzzles", on_puzzles},
        {"win.rules", on_rules},
        {"win.record", on_record},
        {"win.preferences", on_preferences},
        {"win.show-help-overlay", on_shortcuts},
        {"win.fullscreen", on_fullscreen},
        {"win.about", on_about},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    GTK_WINDOW_CLASS(klass)->close_request = oc_window_close_request;
    g_type_ensure(OC_TYPE_NAVIGATOR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/shell/window.ui");
    gtk_widget_class_bind_template_child(widget_class, OcWindow, navigator);
    gtk_widget_class_bind_template_callback(widget_class, update_title);
    gtk_widget_class_bind_template_callback(widget_class, oc_open_file);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, actions[i].activate);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, on_undo_key, NULL);
}

static void oc_window_init(OcWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_add_map_actions(G_ACTION_MAP(self), self->navigator);
    oc_add_match_actions(G_ACTION_MAP(self), self->navigator);
    oc_open_dropped_files(self->navigator);
    g_signal_connect_object(oc_record_keeper_get(), "set-aside", G_CALLBACK(on_record_set_aside),
                            self, G_CONNECT_SWAPPED);
}

/* Returns whether the file's contents decide which page opens. An import or a picture ends in the
 * editor anyway, so --edit makes no difference to it. */
static gboolean depends_on_file(const OcLaunch *launch)
{
    return launch->kind == OC_LAUNCH_OPEN ||
           (launch->kind == OC_LAUNCH_EDIT && launch->file && oc_is_foreign_file(launch->file));
}

/* Opens the new match or the editor, if the command line asks for either. */
static gboolean open_launch(OcNavigator *navigator, const OcLaunch *launch, GError **error)
{
    if (launch->kind == OC_LAUNCH_MATCH) {
        g_autoptr(OcGame) game = oc_launch_create_game(launch, error);
        if (game && launch->n_players > 0)
            oc_navigator_play(navigator, game, NULL);
        else if (game)
            oc_navigator_begin(navigator, game);
        return game != NULL;
    }
    if (launch->kind == OC_LAUNCH_EDIT && launch->file) {
        g_autofree char *key = oc_map_key_for_name(launch->file);
        g_autoptr(OcMap) map = oc_map_load_key(key, error);
        if (map)
            oc_navigator_edit_map(navigator, key, map);
        return map != NULL;
    }
    if (launch->kind == OC_LAUNCH_EDIT)
        oc_editor_page_new_map(oc_navigator_edit(navigator), OC_MODE_DUEL);
    return TRUE;
}

OcWindow *oc_window_launch(GtkApplication *application, const OcLaunch *launch)
{
    OcWindow *self = g_object_new(OC_TYPE_WINDOW, "application", application, NULL);
    g_autoptr(GError) error = NULL;

    restore_size(self);
    if (depends_on_file(launch)) {
        oc_open_at_launch(self->navigator, launch->file);
        gtk_window_present(GTK_WINDOW(self));
        return self;
    }

    const gboolean opened = open_launch(self->navigator, launch, &error);

    oc_navigator_show_front(self->navigator);
    gtk_window_present(GTK_WINDOW(self));
    if (!opened) {
        g_printerr("oceano: %s\n", error->message);
        oc_show_error(GTK_WIDGET(self),
                      launch->kind == OC_LAUNCH_MATCH ? _("Cannot Start the Match")
                                                      : _("Cannot Open the File"),
                      error->message);
    } else if (!OC_IS_MATCH_SCREEN(oc_navigator_get_screen(self->navigator))) {
        oc_offer_drafts(self->navigator);
    }
    return self;
}
