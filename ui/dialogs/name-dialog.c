#include "ui/dialogs/name-dialog.h"

#include "engine/base/i18n.h"
#include "engine/map/map.h"
#include "ui/dialogs/message.h"

typedef struct {
    OcNamedFunc named;
    char *subject;
} Request;

static void request_free(gpointer data)
{
    Request *request = data;

    g_free(request->subject);
    g_free(request);
}

char *oc_question_get_map_name(AdwMessageDialog *dialog)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));

    return g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}

static void on_typed(AdwMessageDialog *dialog)
{
    g_autofree char *name = oc_question_get_map_name(dialog);

    adw_message_dialog_set_response_enabled(dialog, "save", *name != '\0');
}

static void on_accepted(AdwMessageDialog *dialog, const char *response, GtkWidget *owner)
{
    const Request *request = g_object_get_data(G_OBJECT(dialog), "request");
    g_autofree char *name = oc_question_get_map_name(dialog);

    request->named(owner, name, request->subject);
}

static void add_field(AdwMessageDialog *dialog, const char *label, const char *name)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "max-length", OC_MAX_NAME_LENGTH, "text", name,
                                    "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    on_typed(dialog);
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_typed), dialog, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "map", G_CALLBACK(gtk_widget_grab_focus), entry,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void oc_question_add_map_name(AdwMessageDialog *dialog, const char *name)
{
    add_field(dialog, _("Name of the map"), name);
}

void oc_ask_map_name(GtkWidget *owner, const OcNameQuestion *question, const char *name,
                     OcNamedFunc named, const char *subject)
{
    oc_ask_name(owner, question, _("Name of the map"), name, named, subject);
}

void oc_ask_name(GtkWidget *owner, const OcNameQuestion *question, const char *field_label,
                 const char *name, OcNamedFunc named, const char *subject)
{
    AdwMessageDialog *dialog =
        oc_question_new(owner, question->heading, question->body, _("_Cancel"));
    Request *request = g_new(Request, 1);

    *request = (Request){named, g_strdup(subject)};
    g_object_set_data_full(G_OBJECT(dialog), "request", request, request_free);
    adw_message_dialog_add_response(dialog, "save", question->accept);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    add_field(dialog, field_label, name);
    g_signal_connect_object(dialog, "response::save", G_CALLBACK(on_accepted), owner, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}
