/* The side panel's form that lists the continents and edits the current one. */
#include "editor/view/forms.h"

#include "editor/model/classic.h"
#include "editor/model/proposals.h"
#include "editor/view/name-fields.h"
#include "editor/view/pager.h"
#include "editor/view/swatch.h"
#include "engine/base/i18n.h"

struct _OcContinentsForm {
    OcForm parent_instance;

    OcNameFields names;
    GtkListBox *list;
    OcPager *pager;
    GtkWidget *fields, *reset_colour;
    GtkColorChooser *colour;
    AdwEntryRow *name, *other_name, *identifier;
    GtkSpinButton *bonus;
};

G_DEFINE_FINAL_TYPE(OcContinentsForm, oc_continents_form, OC_TYPE_FORM)

static void on_row_selected(OcContinentsForm *self, GtkListBoxRow *row)
{
    if (!row || !oc_form_is_live(self))
        return;
    OcToolOptions options = *oc_tools_get_options(oc_form_get_tools(self));
    options.continent = (int)oc_pager_get_first(self->pager) + gtk_list_box_row_get_index(row);
    oc_tools_set_options(oc_form_get_tools(self), &options);
}

static void on_changed(OcContinentsForm *self, GtkWidget *source)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    const int current = map ? oc_tools_get_options(oc_form_get_tools(self))->continent : -1;
    if (current < 0)
        return;

    g_autoptr(GError) error = NULL;
    OcMapContinent *continent = oc_map_continent(map, current);
    if (source == GTK_WIDGET(self->identifier)) {
        g_autofree char *id = g_strdup(gtk_editable_get_text(GTK_EDITABLE(source)));
        oc_classic_set_continent_id(map, (guint)current, g_strstrip(id), &error);
    } else if (ADW_IS_ENTRY_ROW(source)) {
        g_auto(OcText) name = oc_text_copy(&continent->name);
        oc_name_fields_read(&self->names, &name);
        oc_classic_name_continent(map, (guint)current, &name);
    } else if (GTK_IS_SPIN_BUTTON(source)) {
        continent->bonus = (guint)gtk_spin_button_get_value_as_int(self->bonus);
    } else if (source == GTK_WIDGET(self->colour) || source == self->reset_colour) {
        GdkRGBA chosen;
        gtk_color_chooser_get_rgba(self->colour, &chosen);
        continent->has_colour = source != self->reset_colour;
        continent->colour =
            continent->has_colour ? oc_rgb_pack((OcRgb){chosen.red, chosen.green, chosen.blue}) : 0;
    } else {
        oc_classic_remove_continent(map, (guint)current);
    }
    oc_form_commit(self, map, GTK_IS_EDITABLE(source) ? source : NULL, error);
}

static gboolean propose_continents(OcMap *map, gpointer unused, GError **error)
{
    return oc_classic_propose_continents(map, error);
}

static gboolean propose_bonuses(OcMap *map, gpointer unused, GError **error)
{
    return oc_classic_propose_bonuses(map, error);
}

static void on_propose(GtkWidget *self, const char *action, GVariant *parameter)
{
    oc_form_run_slow_edit(self, _("Preparing a Proposal…"),
                          g_str_equal(action, "continents.propose") ? propose_continents
                                                                    : propose_bonuses,
                          NULL, NULL);
}

static GtkWidget *create_row(gpointer self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    GtkWidget *size = gtk_label_new(NULL), *bonus = gtk_label_new(NULL);
    gtk_box_append(GTK_BOX(box), g_object_new(OC_TYPE_SWATCH, "width-request", 24, NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                              "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(box), size);
    gtk_box_append(GTK_BOX(box), bonus);
    gtk_widget_set_css_classes(size, (const char *[]){"dim-label", "caption", NULL});
    gtk_widget_set_css_classes(bonus, (const char *[]){"heading", "numeric", NULL});
    gtk_widget_add_css_class(box, "item");
    return box;
}

static void show_row(GtkListBoxRow *row, const OcMap *map, guint index)
{
    const OcMapContinent *continent = oc_map_continent(map, index);
    const guint n = oc_classic_count_members(map, index);
    g_autofree char *size = g_strdup_printf(oc_ngettext("%u territory", "%u territories", n), n);
    g_autofree char *bonus = g_strdup_printf("+%u", continent->bonus);
    const char *const texts[] = {oc_text_get(&continent->name), size, bonus};

    GtkWidget *child = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    oc_swatch_show_continent(OC_SWATCH(child), map, index);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        child = gtk_widget_get_next_sibling(child);
        gtk_label_set_text(GTK_LABEL(child), texts[i]);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, texts[0],
                                   -1);
}

static void show_continent(OcContinentsForm *self, const OcMap *map, guint index)
{
    const OcMapContinent *continent = oc_map_continent(map, index);
    const OcRgb rgb = oc_palette_map_continent(map, index);
    oc_name_fields_show(&self->names, &continent->name);
    oc_form_set_text(self->identifier, continent->id);
    gtk_spin_button_set_value(self->bonus, continent->bonus);
    gtk_color_chooser_set_rgba(self->colour,
                               &(GdkRGBA){(float)rgb.r, (float)rgb.g, (float)rgb.b, 1});
    gtk_widget_set_visible(self->reset_colour, continent->has_colour);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcContinentsForm *self = OC_CONTINENTS_FORM(form);
    const guint n_rows = oc_pager_update(self->pager, map->continents->len, options->continent);
    const guint first = oc_pager_get_first(self->pager);
    oc_form_set_rows(self, self->list, n_rows, create_row);
    for (guint i = 0; i < n_rows; i++)
        show_row(gtk_list_box_get_row_at_index(self->list, (int)i), map, first + i);

    oc_form_select_row(self->list, options->continent - (int)first);
    gtk_widget_set_visible(self->fields, options->continent >= 0);
    if (options->continent >= 0)
        show_continent(self, map, (guint)options->continent);
}

static void oc_continents_form_class_init(OcContinentsFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OC_FORM_CLASS(klass)->refresh = refresh;
    g_type_ensure(OC_TYPE_PAGER);
    gtk_widget_class_install_action(widget_class, "continents.propose", NULL, on_propose);
    gtk_widget_class_install_action(widget_class, "continents.propose-bonuses", NULL, on_propose);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                OC_EDITOR_RESOURCE("continents-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, list);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, fields);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, name);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, other_name);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, bonus);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, identifier);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, pager);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, colour);
    gtk_widget_class_bind_template_child(widget_class, OcContinentsForm, reset_colour);
    gtk_widget_class_bind_template_callback(widget_class, oc_form_queue_refresh);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void oc_continents_form_init(OcContinentsForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_name_fields_init(&self->names, self->name, self->other_name);
    oc_name_fields_add_articles(&self->names);
    gtk_spin_button_set_range(self->bonus, 0, OC_MAX_CONTINENT_BONUS);
}

void oc_continents_form_focus_name(OcContinentsForm *self)
{
    oc_form_focus_field(self, self->name);
}
