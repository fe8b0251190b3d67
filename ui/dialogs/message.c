#include "ui/dialogs/message.h"

#include "engine/base/i18n.h"

/* GTK 4.8 may keep a closed dialog for longer than its parent, and would then use the parent. */
static void forget_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

AdwMessageDialog *oc_question_new(GtkWidget *owner, const char *heading, const char *body,
                                  const char *cancel_label)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), heading, body));

    adw_message_dialog_add_response(dialog, "cancel", cancel_label);
    adw_message_dialog_set_close_response(dialog, "cancel");
    adw_message_dialog_set_default_response(dialog, "cancel");
    g_signal_connect_after(dialog, "unrealize", G_CALLBACK(forget_parent), NULL);
    return dialog;
}

void oc_show_error(GtkWidget *owner, const char *heading, const char *message)
{
    gtk_window_present(GTK_WINDOW(oc_question_new(owner, heading, message, _("_Close"))));
}

AdwToast *oc_show_toast(GtkWidget *owner, const char *text)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(owner, ADW_TYPE_TOAST_OVERLAY);

    if (!overlay)
        return NULL;
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
    return toast;
}
