#include "editor/view/form.h"

typedef struct {
    OcTools *tools;
    guint refresh_source;
    gboolean refreshing;
} OcFormPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(OcForm, oc_form, ADW_TYPE_BIN)

static void refresh(OcForm *self)
{
    OcFormPrivate *priv = oc_form_get_instance_private(self);
    g_clear_handle_id(&priv->refresh_source, g_source_remove);
    priv->refreshing = TRUE;
    OC_FORM_GET_CLASS(self)->refresh(self, oc_tools_get_map(priv->tools),
                                     oc_tools_get_options(priv->tools));
    priv->refreshing = FALSE;
}

static gboolean on_idle(gpointer self)
{
    refresh(self);
    return G_SOURCE_REMOVE;
}

/* Ahead of the next input event, so that none finds the widgets out of date. */
void oc_form_queue_refresh(gpointer self)
{
    OcFormPrivate *priv = oc_form_get_instance_private(self);
    if (priv->refresh_source == 0 && gtk_widget_get_mapped(self))
        priv->refresh_source = g_idle_add_full(G_PRIORITY_HIGH, on_idle, self, NULL);
}

static void oc_form_map(GtkWidget *widget)
{
    refresh(OC_FORM(widget));
    GTK_WIDGET_CLASS(oc_form_parent_class)->map(widget);
}

static void oc_form_unmap(GtkWidget *widget)
{
    OcFormPrivate *priv = oc_form_get_instance_private(OC_FORM(widget));
    GTK_WIDGET_CLASS(oc_form_parent_class)->unmap(widget);
    g_clear_handle_id(&priv->refresh_source, g_source_remove);
}

static void oc_form_finalize(GObject *object)
{
    OcFormPrivate *priv = oc_form_get_instance_private(OC_FORM(object));
    g_clear_object(&priv->tools);
    G_OBJECT_CLASS(oc_form_parent_class)->finalize(object);
}

static void oc_form_class_init(OcFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_form_finalize;
    GTK_WIDGET_CLASS(klass)->map = oc_form_map;
    GTK_WIDGET_CLASS(klass)->unmap = oc_form_unmap;
}

static void oc_form_init(OcForm *self)
{
}

void oc_form_bind(OcForm *self, OcTools *tools)
{
    OcFormPrivate *priv = oc_form_get_instance_private(self);
    priv->tools = g_object_ref(tools);
    g_signal_connect_object(tools, "changed", G_CALLBACK(oc_form_queue_refresh), self,
                            G_CONNECT_SWAPPED);
}

OcTools *oc_form_get_tools(gpointer self)
{
    const OcFormPrivate *priv = oc_form_get_instance_private(self);
    return priv->tools;
}

gboolean oc_form_is_live(gpointer self)
{
    const OcFormPrivate *priv = oc_form_get_instance_private(self);
    return !priv->refreshing && gtk_widget_get_mapped(self);
}

OcMap *oc_form_begin(gpointer self)
{
    return oc_form_is_live(self) ? oc_map_copy(oc_tools_get_map(oc_form_get_tools(self))) : NULL;
}

static void on_field_left(OcForm *self)
{
    OcTools *tools = oc_form_get_tools(self);
    if (!oc_tools_is_dragging(tools))
        oc_document_close_step(oc_tools_get_document(tools));
}

static void watch_focus(OcForm *self, GtkWidget *field)
{
    static const char key[] = "oc-form-focus";
    if (g_object_get_data(G_OBJECT(field), key))
        return;
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_field_left), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(field, focus);
    g_object_set_data(G_OBJECT(field), key, focus);
}

void oc_form_commit(gpointer self, const OcMap *map, GtkWidget *field, const GError *error)
{
    if (field)
        watch_focus(self, field);
    if (error)
        oc_tools_refuse(oc_form_get_tools(self), error->message);
    else
        oc_tools_edit(oc_form_get_tools(self), map, field);
    oc_form_queue_refresh(self);
}

void oc_form_set_text(gpointer editable, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(editable), text))
        gtk_editable_set_text(editable, text);
}

void oc_form_set_choices(AdwComboRow *row, GPtrArray *strings, guint selected)
{
    GListModel *shown = adw_combo_row_get_model(row);
    gboolean same = shown && g_list_model_get_n_items(shown) == strings->len;
    for (guint i = 0; same && i < strings->len; i++)
        same = g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(shown), i),
                           g_ptr_array_index(strings, i));

    if (!same) {
        g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);
        for (guint i = 0; i < strings->len; i++)
            gtk_string_list_append(list, g_ptr_array_index(strings, i));
        adw_combo_row_set_model(row, G_LIST_MODEL(list));
    }
    adw_combo_row_set_selected(row, selected);
}

void oc_form_set_rows(gpointer self, GtkListBox *list, guint n_rows,
                      GtkWidget *(*create)(gpointer self))
{
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, (int)n_rows));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    while (n_rows > 0 && !gtk_list_box_get_row_at_index(list, (int)n_rows - 1))
        gtk_list_box_append(list, create(self));
    gtk_widget_set_visible(GTK_WIDGET(list), n_rows > 0);
}

void oc_form_select_row(GtkListBox *list, int index)
{
    gtk_list_box_select_row(list, gtk_list_box_get_row_at_index(list, index));
}
