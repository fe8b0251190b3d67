/* The window's primary menu, and the commands that work on every page. */
#include "app/shell/window-private.h"

#include "app/help/rules-window.h"
#include "app/shell/preferences.h"
#include "app/shell/shortcuts.h"
#include "engine/base/i18n.h"

static void on_home(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_window_leave(OC_WINDOW(widget), NULL, NULL, NULL);
}

static void on_open(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_window_choose_file(OC_WINDOW(widget));
}

static void on_guide(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_window_leave(OC_WINDOW(widget), oc_window_play_guided, NULL, NULL);
}

static OcChapter fitting_chapter(OcWindow *self)
{
    if (!self->match)
        return OC_CHAPTER_DUEL;

    OcGame *game = oc_match_page_get_game(self->match);
    if (oc_game_get_phase(game) == OC_PHASE_LAY)
        return OC_CHAPTER_LAYING;
    return oc_game_get_map(game)->mode == OC_MODE_CLASSIC ? OC_CHAPTER_CLASSIC : OC_CHAPTER_DUEL;
}

static void on_rules(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_rules_window_present(GTK_WINDOW(widget), fitting_chapter(OC_WINDOW(widget)));
}

static void on_preferences(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_preferences_present(GTK_WINDOW(widget));
}

static void on_shortcuts(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const OcWindow *self = OC_WINDOW(widget);

    oc_shortcuts_present(GTK_WINDOW(widget), self->match    ? OC_SHORTCUTS_MATCH
                                             : self->editor ? OC_SHORTCUTS_EDITOR
                                                            : OC_SHORTCUTS_GENERAL);
}

static void on_fullscreen(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_object_set(widget, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(widget)), NULL);
}

static void on_about(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/games/oceano/Oceano/shell/about.ui");
    GtkWindow *about = GTK_WINDOW(gtk_builder_get_object(builder, "about"));

    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "version")), OC_VERSION);
    gtk_window_set_transient_for(about, GTK_WINDOW(widget));
    gtk_window_present(about);
}

void oc_window_install_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_action(widget_class, "win.home", NULL, on_home);
    gtk_widget_class_install_action(widget_class, "win.open", NULL, on_open);
    gtk_widget_class_install_action(widget_class, "win.guide", NULL, on_guide);
    gtk_widget_class_install_action(widget_class, "win.rules", NULL, on_rules);
    gtk_widget_class_install_action(widget_class, "win.preferences", NULL, on_preferences);
    gtk_widget_class_install_action(widget_class, "win.show-help-overlay", NULL, on_shortcuts);
    gtk_widget_class_install_action(widget_class, "win.fullscreen", NULL, on_fullscreen);
    gtk_widget_class_install_action(widget_class, "win.about", NULL, on_about);
}

GMenuModel *oc_window_new_menu(gboolean for_start_page)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) learn = g_menu_new();
    g_autoptr(GMenu) standard = g_menu_new();

    if (for_start_page)
        g_menu_append(learn, _("_Guided Match"), "win.guide");
    g_menu_append(learn, _("_Rules"), "win.rules");
    g_menu_append(standard, _("_Preferences"), "win.preferences");
    g_menu_append(standard, _("_Keyboard Shortcuts"), "win.show-help-overlay");
    g_menu_append(standard, _("_About Oceano"), "win.about");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(learn));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(standard));
    return G_MENU_MODEL(menu);
}
