#include "app/shell/application.h"

#include <glib-unix.h>

#include "app/shell/window.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"
#include "ui/settings/settings.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};

struct _OcApplication {
    AdwApplication parent_instance;
    const OcLaunch *launch;
    guint signal_sources[G_N_ELEMENTS(ending_signals)];
    guint language_idle;
};

G_DEFINE_FINAL_TYPE(OcApplication, oc_application, ADW_TYPE_APPLICATION)

void oc_application_apply_language(void)
{
    g_autofree char *language = g_settings_get_string(oc_settings_get(), OC_SETTING_LANGUAGE);

    oc_i18n_init(g_str_equal(language, "system") ? NULL : language);
}

static void for_each_window(OcApplication *self, void (*func)(OcWindow *))
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(GTK_APPLICATION(self)));

    for (GList *item = windows; item; item = item->next)
        func(item->data);
}

static void change_language(gpointer application)
{
    OcApplication *self = application;
    g_autofree char *before = g_strdup(oc_i18n_language());

    self->language_idle = 0;
    oc_application_apply_language();
    if (!g_str_equal(before, oc_i18n_language()))
        for_each_window(self, oc_window_retranslate);
}

/* The language changes when the main loop is idle, because the change rebuilds the very widget that
 * asked for it. */
static void on_language_changed(OcApplication *self)
{
    if (!self->language_idle)
        self->language_idle = g_idle_add_once(change_language, self);
}

static void apply_style(OcApplication *self)
{
    static const AdwColorScheme schemes[] = {
        ADW_COLOR_SCHEME_DEFAULT,
        ADW_COLOR_SCHEME_FORCE_LIGHT,
        ADW_COLOR_SCHEME_FORCE_DARK,
    };

    adw_style_manager_set_color_scheme(
        adw_style_manager_get_default(),
        schemes[g_settings_get_enum(oc_settings_get(), OC_SETTING_STYLE)]);
}

static void close_window(OcWindow *window)
{
    gtk_window_close(GTK_WINDOW(window));
}

static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    for_each_window(self, close_window);
}

static gboolean on_ending_signal(gpointer self)
{
    for_each_window(self, oc_window_close_now);
    return G_SOURCE_CONTINUE;
}

/* On X11 setting the icon draws it at several sizes, and the first frame need not wait for that. */
static void set_icon(gpointer unused)
{
    gtk_window_set_default_icon_name(OC_APP_ID);
}

static void oc_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"quit", on_quit}};
    static const struct {
        const char *action;
        const char *keys[2];
    } accelerators[] = {
        {"app.quit", {"<Control>q"}},
        {"window.close", {"<Control>w"}},
        {"win.open", {"<Control>o"}},
        {"win.preferences", {"<Control>comma"}},
        {"win.show-help-overlay", {"<Control>question"}},
        {"win.rules", {"F1"}},
        {"win.fullscreen", {"F11"}},
    };
    OcApplication *self = OC_APPLICATION(application);

    G_APPLICATION_CLASS(oc_application_parent_class)->startup(application);
    g_idle_add_once(set_icon, NULL);

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(self), accelerators[i].action,
                                              accelerators[i].keys);
    for (guint i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        self->signal_sources[i] = g_unix_signal_add(ending_signals[i], on_ending_signal, self);

    g_signal_connect_object(oc_settings_get(), "changed::" OC_SETTING_LANGUAGE,
                            G_CALLBACK(on_language_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(oc_settings_get(), "changed::" OC_SETTING_STYLE,
                            G_CALLBACK(apply_style), self, G_CONNECT_SWAPPED);
    apply_style(self);
}

static void oc_application_activate(GApplication *application)
{
    oc_window_launch(GTK_APPLICATION(application), OC_APPLICATION(application)->launch);
}

static void oc_application_shutdown(GApplication *application)
{
    OcApplication *self = OC_APPLICATION(application);

    g_clear_handle_id(&self->language_idle, g_source_remove);
    for (guint i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        g_clear_handle_id(&self->signal_sources[i], g_source_remove);
    oc_record_keeper_shut_down();
    G_APPLICATION_CLASS(oc_application_parent_class)->shutdown(application);
}

static void oc_application_class_init(OcApplicationClass *klass)
{
    G_APPLICATION_CLASS(klass)->startup = oc_application_startup;
    G_APPLICATION_CLASS(klass)->activate = oc_application_activate;
    G_APPLICATION_CLASS(klass)->shutdown = oc_application_shutdown;
}

static void oc_application_init(OcApplication *self)
{
}

OcApplication *oc_application_new(const OcLaunch *launch)
{
    OcApplication *self = g_object_new(OC_TYPE_APPLICATION, "application-id", OC_APP_ID, "flags",
                                       G_APPLICATION_NON_UNIQUE, NULL);

    self->launch = launch;
    return self;
}
