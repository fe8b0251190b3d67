#include "app/shell/undo-toast.h"

#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"

/* The navigator keeps a reference to the latest toast under this key, until it is dismissed. */
#define LATEST_TOAST "oc-undo-toast"

static void on_dismissed(AdwToast *toast, GObject *navigator)
{
    if (toast == g_object_get_data(navigator, LATEST_TOAST))
        g_object_set_data(navigator, LATEST_TOAST, NULL);
}

void oc_undo_toast_show(OcNavigator *navigator, const char *text, const char *action,
                        const char *path)
{
    AdwToast *toast = oc_show_toast(GTK_WIDGET(navigator), text);

    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_target(toast, "^ay", path);
    adw_toast_set_action_name(toast, action);
    g_object_set_data_full(G_OBJECT(navigator), LATEST_TOAST, g_object_ref(toast), g_object_unref);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_dismissed), navigator, 0);
}

gboolean oc_undo_toast_activate(OcNavigator *navigator)
{
    if (oc_navigator_get_screen(navigator))
        return FALSE;

    g_autoptr(AdwToast) toast = g_object_steal_data(G_OBJECT(navigator), LATEST_TOAST);
    if (!toast)
        return FALSE;
    gtk_widget_activate_action_variant(GTK_WIDGET(navigator), adw_toast_get_action_name(toast),
                                       adw_toast_get_action_target_value(toast));
    adw_toast_dismiss(toast);
    return TRUE;
}
