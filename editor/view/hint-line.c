#include "editor/view/hint-line.h"

#include "editor/model/hint.h"
#include "ui/panels/announcer.h"

#define MESSAGE_SECONDS 6

struct _OcHintLine {
    AdwBin parent_instance;

    OcTools *tools;
    GtkWidget *board; /* This is a weak pointer. */
    GtkLabel *label;
    guint message_source; /* This is 0 unless the line shows a refusal or a notice. */
};

G_DEFINE_FINAL_TYPE(OcHintLine, oc_hint_line, ADW_TYPE_BIN)

static void show_text(OcHintLine *self, const char *text, const char *style)
{
    if (g_str_equal(text, gtk_label_get_text(self->label)))
        return;
    gtk_label_set_text(self->label, text);
    gtk_widget_set_css_classes(GTK_WIDGET(self->label),
                               (const char *[]){"floating", "hint", style, NULL});
    if (self->board)
        oc_set_accessible_description(self->board, text);
}

static void show_hint(OcHintLine *self)
{
    gboolean warning = FALSE;
    const char *hint = oc_tools_hint(self->tools, &warning);
    if (self->message_source == 0)
        show_text(self, hint, warning ? "refusing" : NULL);
}

static void end_message(OcHintLine *self)
{
    g_clear_handle_id(&self->message_source, g_source_remove);
}

static gboolean on_message_expired(gpointer data)
{
    OcHintLine *self = data;
    self->message_source = 0;
    show_hint(self);
    return G_SOURCE_REMOVE;
}

static void show_message(OcHintLine *self, const char *text, const char *style)
{
    end_message(self);
    self->message_source = g_timeout_add_seconds(MESSAGE_SECONDS, on_message_expired, self);
    show_text(self, text, style);
}

static void on_refused(OcHintLine *self, const char *reason)
{
    show_message(self, reason, "refusing");
}

static void on_notice(OcHintLine *self, const char *text)
{
    show_message(self, text, "done");
}

void oc_hint_line_bind(OcHintLine *self, OcTools *tools, GtkWidget *board)
{
    self->tools = g_object_ref(tools);
    g_set_weak_pointer(&self->board, board);
    g_object_connect(tools, "swapped-object-signal::changed", end_message, self,
                     "swapped-object-signal::preview-changed", show_hint, self,
                     "swapped-object-signal::refused", on_refused, self,
                     "swapped-object-signal::notice", on_notice, self, NULL);
    show_hint(self);
}

static void oc_hint_line_dispose(GObject *object)
{
    OcHintLine *self = OC_HINT_LINE(object);
    end_message(self);
    g_clear_weak_pointer(&self->board);
    g_clear_object(&self->tools);
    G_OBJECT_CLASS(oc_hint_line_parent_class)->dispose(object);
}

static void oc_hint_line_class_init(OcHintLineClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_hint_line_dispose;
}

static void oc_hint_line_init(OcHintLine *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "justify", GTK_JUSTIFY_CENTER, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->label));
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
