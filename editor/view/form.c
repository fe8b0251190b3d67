#include "editor/view/form.h"

#include "engine/base/i18n.h"
#include "ui/dialogs/progress.h"

typedef struct {
    OcTools *tools;
    OcChecker *checker;
    guint refresh_source;
    gboolean refreshing;
} OcFormPrivate;

typedef struct {
    OcSlowEditFunc edit;
    gpointer data;
    GDestroyNotify free_data;
    OcMap *original, *edited;
} SlowEdit;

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

/* The refresh runs before the next input event, so that no event finds the widgets out of date. */
void oc_form_queue_refresh(gpointer self)
{
    OcFormPrivate *priv = oc_form_get_instance_private(self);
    if (priv->refresh_source == 0 && gtk_widget_get_mapped(self))
        priv->refresh_source = g_idle_add_full(G_PRIORITY_HIGH, on_idle, self, NULL);
}

void oc_form_focus_field(gpointer self, gpointer field)
{
    refresh(self);
    gtk_widget_grab_focus(field);
    gtk_editable_select_region(field, 0, -1);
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
    g_clear_object(&priv->checker);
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

void oc_form_bind(OcForm *self, OcTools *tools, OcChecker *checker)
{
    OcFormPrivate *priv = oc_form_get_instance_private(self);
    priv->tools = g_object_ref(tools);
    priv->checker = g_object_ref(checker);
    oc_leave_fields_on_enter(GTK_WIDGET(self));
    g_signal_connect_object(tools, "changed", G_CALLBACK(oc_form_queue_refresh), self,
                            G_CONNECT_SWAPPED);
}

OcTools *oc_form_get_tools(gpointer self)
{
    const OcFormPrivate *priv = oc_form_get_instance_private(self);
    return priv->tools;
}

OcChecker *oc_form_get_checker(gpointer self)
{
    const OcFormPrivate *priv = oc_form_get_instance_private(self);
    return priv->checker;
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

static gboolean run_slow_edit(gpointer data, OcProgress *progress, GError **error)
{
    const SlowEdit *slow = data;
    g_cancellable_push_current(oc_progress_get_cancellable(progress));
    const gboolean done = slow->edit(slow->edited, slow->data, error);
    g_cancellable_pop_current(oc_progress_get_cancellable(progress));
    return done;
}

static void on_slow_edit_done(GtkWidget *self, gpointer data, const GError *error)
{
    const SlowEdit *slow = data;
    OcTools *tools = oc_form_get_tools(self);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (oc_tools_get_map(tools) != slow->original) {
        oc_tools_refuse(tools, _("The map was edited meanwhile, so nothing was changed."));
        return;
    }

    /* The button that started the edit may be about to disappear, so the focus leaves it. */
    if (!error)
        gtk_widget_activate_action(self, "editor.focus-board", NULL);
    oc_form_commit(self, slow->edited, NULL, error);
}

static void slow_edit_free(gpointer data)
{
    SlowEdit *slow = data;
    if (slow->free_data)
        slow->free_data(slow->data);
    oc_map_unref(slow->original);
    oc_map_unref(slow->edited);
    g_free(slow);
}

void oc_form_run_slow_edit(gpointer self, const char *heading, OcSlowEditFunc edit, gpointer data,
                           GDestroyNotify free_data)
{
    const OcMap *map = oc_tools_get_map(oc_form_get_tools(self));
    const OcJob job = {heading, NULL, run_slow_edit, on_slow_edit_done, slow_edit_free};
    const SlowEdit slow = {edit, data, free_data, oc_map_ref(map), oc_map_copy(map)};
    oc_job_run(self, &job, g_memdup2(&slow, sizeof slow));
}

void oc_form_set_text(gpointer editable, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(editable), text))
        gtk_editable_set_text(editable, text);
}

/* Only the strings that differ are replaced, because a list may have hundreds. */
void oc_form_set_choices(AdwComboRow *row, GPtrArray *strings, guint selected)
{
    if (!adw_combo_row_get_model(row)) {
        g_autoptr(GtkStringList) empty = gtk_string_list_new(NULL);
        adw_combo_row_set_model(row, G_LIST_MODEL(empty));
    }
    GtkStringList *shown = GTK_STRING_LIST(adw_combo_row_get_model(row));
    const char *const *wanted = (const char *const *)strings->pdata;
    guint first = 0, shown_end = g_list_model_get_n_items(G_LIST_MODEL(shown)), end = strings->len;

    while (first < MIN(shown_end, end) &&
           g_str_equal(gtk_string_list_get_string(shown, first), wanted[first]))
        first++;
    for (; MIN(shown_end, end) > first &&
           g_str_equal(gtk_string_list_get_string(shown, shown_end - 1), wanted[end - 1]);
         shown_end--)
        end--;
    if (first < MAX(shown_end, end)) {
        g_autofree const char **additions = g_new0(const char *, end - first + 1);
        memcpy(additions, wanted + first, (end - first) * sizeof *additions);
        gtk_string_list_splice(shown, first, shown_end - first, additions);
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
