#include "app/shell/preferences.h"

#include "engine/base/i18n.h"
#include "ui/settings/settings.h"

struct _OcPreferences {
    AdwWindow parent_instance;
};

G_DEFINE_FINAL_TYPE(OcPreferences, oc_preferences, ADW_TYPE_WINDOW)

/* Each row lists the values of its key in the order of the schema. */
static void show_choice(AdwComboRow *row, const char *key)
{
    adw_combo_row_set_selected(row, g_settings_get_enum(oc_settings_get(), key));
}

static void on_selected(AdwComboRow *row, GParamSpec *property, const char *key)
{
    const guint selected = adw_combo_row_get_selected(row);

    if (selected != GTK_INVALID_LIST_POSITION &&
        selected != (guint)g_settings_get_enum(oc_settings_get(), key))
        g_settings_set_enum(oc_settings_get(), key, (int)selected);
}

void oc_preferences_retranslate(OcPreferences *self)
{
    static const char *const choices[] = {OC_SETTING_LANGUAGE, OC_SETTING_STYLE, OC_SETTING_SPEED};
    static const char *const switches[] = {OC_SETTING_SOUND, OC_SETTING_SHOW_ODDS,
                                           OC_SETTING_DEFENDER_ROLLS};
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/games/oceano/Oceano/shell/preferences.ui");

    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        AdwComboRow *row = ADW_COMBO_ROW(gtk_builder_get_object(builder, choices[i]));
        g_autofree char *changed = g_strconcat("changed::", choices[i], NULL);

        show_choice(row, choices[i]);
        g_signal_connect(row, "notify::selected", G_CALLBACK(on_selected), (gpointer)choices[i]);
        g_signal_connect_object(oc_settings_get(), changed, G_CALLBACK(show_choice), row,
                                G_CONNECT_SWAPPED);
    }
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
        g_settings_bind(oc_settings_get(), switches[i],
                        gtk_builder_get_object(builder, switches[i]), "active",
                        G_SETTINGS_BIND_NO_SENSITIVITY);

    gtk_window_set_title(GTK_WINDOW(self), _("Preferences"));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_window_set_content(ADW_WINDOW(self),
                           GTK_WIDGET(gtk_builder_get_object(builder, "content")));
    gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, OC_SETTING_LANGUAGE)));
}

static void oc_preferences_class_init(OcPreferencesClass *klass)
{
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void oc_preferences_init(OcPreferences *self)
{
    oc_preferences_retranslate(self);
}

void oc_preferences_present(GtkWindow *parent)
{
    gtk_window_present(g_object_new(OC_TYPE_PREFERENCES, "transient-for", parent, "modal", TRUE,
                                    "destroy-with-parent", TRUE, "default-width", 560,
                                    "default-height", 540, NULL));
}
