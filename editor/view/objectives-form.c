/* The side panel's form that lists and edits the continent objectives. */
#include "editor/view/forms.h"

#include "editor/model/classic.h"
#include "editor/view/form-widgets.h"
#include "editor/view/pager.h"
#include "engine/base/i18n.h"

struct _OcObjectivesForm {
    OcForm parent_instance;

    int current; /* This is the index of the objective being edited, or -1. */

    GtkListBox *list, *continents;
    OcPager *pager, *continents_pager;
    GtkWidget *fields, *add;
    GtkSpinButton *others;
};

G_DEFINE_FINAL_TYPE(OcObjectivesForm, oc_objectives_form, OC_TYPE_FORM)

static void on_row_selected(OcObjectivesForm *self, GtkListBoxRow *row)
{
    if (!row || !oc_form_is_live(self))
        return;
    self->current = (int)oc_pager_get_first(self->pager) + gtk_list_box_row_get_index(row);
    oc_form_queue_refresh(self);
}

/* Moving the focus scrolls the side panel to the objective's fields. */
static void on_row_activated(OcObjectivesForm *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->others));
}

static void on_add_clicked(OcObjectivesForm *self)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    const int continent = map ? oc_tools_get_options(oc_form_get_tools(self))->continent : -1;
    if (continent < 0)
        return;
    self->current = (int)map->objectives->len;
    oc_map_add_objective(map, 1);
    oc_classic_toggle_objective(map, (guint)self->current, (guint)continent, NULL);
    oc_form_commit(self, map, NULL, NULL);
}

static void on_changed(OcObjectivesForm *self, GtkWidget *source)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = self->current < 0 ? NULL : oc_form_begin(self);
    if (!map)
        return;

    const guint current = (guint)self->current;
    if (GTK_IS_CHECK_BUTTON(source)) {
        const guint continent =
            oc_pager_get_first(self->continents_pager) + oc_row_index_of(source);
        oc_classic_toggle_objective(map, current, continent, &error);
    } else if (GTK_IS_SPIN_BUTTON(source)) {
        oc_map_objective(map, current)->others =
            (guint)gtk_spin_button_get_value_as_int(self->others);
    } else {
        g_array_remove_index(map->objectives, current);
    }
    oc_form_commit(self, map, GTK_IS_SPIN_BUTTON(source) ? source : NULL, error);
}

static GtkWidget *create_objective_row(gpointer self)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, "item");
    return label;
}

static GtkWidget *create_continent_row(gpointer self)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "margin-start", 6, NULL);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(check), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   label, NULL, -1);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_changed), self);
    gtk_widget_add_css_class(check, "item");
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", check, "focusable", FALSE, "activatable",
                        FALSE, NULL);
}

static gpointer child_at(GtkListBox *list, guint index)
{
    return gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(list, (int)index));
}

static char *describe(const OcMap *map, const OcMapObjective *objective)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *others =
        g_strdup_printf(oc_ngettext("%u other continent", "%u other continents", objective->others),
                        objective->others);
    for (guint i = 0; i < objective->continents->len; i++) {
        const int continent =
            oc_map_find_continent(map, g_ptr_array_index(objective->continents, i));
        g_strv_builder_add(builder, oc_text_get(&oc_map_continent(map, continent)->name));
    }
    if (objective->others > 0)
        g_strv_builder_add(builder, others);
    g_auto(GStrv) parts = g_strv_builder_end(builder);
    return g_strjoinv(" + ", parts);
}

static void show_objective(OcObjectivesForm *self, const OcMap *map, guint index)
{
    const OcMapObjective *objective = oc_map_objective(map, index);
    const int unnamed = (int)map->continents->len - (int)objective->continents->len;

    const guint n_rows = oc_pager_update(self->continents_pager, map->continents->len, -1);
    oc_form_set_rows(self, self->continents, n_rows, create_continent_row);
    for (guint i = 0; i < n_rows; i++) {
        const guint c = oc_pager_get_first(self->continents_pager) + i;
        GtkCheckButton *check = child_at(self->continents, i);
        gtk_check_button_set_active(check, oc_classic_objective_has(map, index, c));
        gtk_label_set_text(GTK_LABEL(gtk_check_button_get_child(check)),
                           oc_text_get(&oc_map_continent(map, c)->name));
    }
    gtk_spin_button_set_range(self->others, 0, MAX(unnamed, (int)objective->others));
    gtk_spin_button_set_value(self->others, objective->others);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcObjectivesForm *self = OC_OBJECTIVES_FORM(form);
    self->current = MIN(MAX(self->current, 0), (int)map->objectives->len - 1);

    const guint n_rows = oc_pager_update(self->pager, map->objectives->len, self->current);
    const guint first = oc_pager_get_first(self->pager);
    oc_form_set_rows(self, self->list, n_rows, create_objective_row);
    for (guint i = 0; i < n_rows; i++) {
        g_autofree char *text = describe(map, oc_map_objective(map, first + i));
        gtk_label_set_text(child_at(self->list, i), text);
    }
    oc_form_select_row(self->list, self->current - (int)first);
    gtk_widget_set_sensitive(self->add, map->continents->len > 0);
    gtk_widget_set_visible(self->fields, self->current >= 0);
    if (self->current >= 0)
        show_objective(self, map, (guint)self->current);
}

static void oc_objectives_form_class_init(OcObjectivesFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OC_FORM_CLASS(klass)->refresh = refresh;
    g_type_ensure(OC_TYPE_PAGER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                OC_EDITOR_RESOURCE("objectives-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcObjectivesForm, list);
    gtk_widget_class_bind_template_child(widget_class, OcObjectivesForm, continents);
    gtk_widget_class_bind_template_child(widget_class, OcObjectivesForm, fields);
    gtk_widget_class_bind_template_child(widget_class, OcObjectivesForm, add);
    gtk_widget_class_bind_template_child(widget_class, OcObjectivesForm, others);
    gtk_widget_class_bind_template_child(widget_class, OcObjectivesForm, pager);
    gtk_widget_class_bind_template_child(widget_class, OcObjectivesForm, continents_pager);
    gtk_widget_class_bind_template_callback(widget_class, oc_form_queue_refresh);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void oc_objectives_form_init(OcObjectivesForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
