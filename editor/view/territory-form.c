/* The side panel's form that edits the current territory and its port. */
#include "editor/view/forms.h"

#include "editor/model/classic.h"
#include "editor/model/land.h"
#include "editor/model/routes.h"
#include "editor/view/name-fields.h"
#include "engine/base/i18n.h"
#include "engine/map/borders.h"

struct _OcTerritoryForm {
    OcForm parent_instance;

    OcNameFields names;
    GtkWidget *placeholder, *fields, *main_fields, *port_fields, *chooser_list;
    AdwComboRow *chooser, *continent, *card, *link, *upgraded_link;
    AdwEntryRow *name, *other_name, *identifier, *letter;
    AdwActionRow *borders;
};

G_DEFINE_FINAL_TYPE(OcTerritoryForm, oc_territory_form, OC_TYPE_FORM)

/* The suits are in the order of the row's choices. */
static const OcSuit cards[] = {OC_SUIT_ANY, OC_SUIT_INFANTRY, OC_SUIT_CAVALRY, OC_SUIT_CANNON};

/* Returns a copy of the map and the current territory's index, or NULL if there is nothing to edit.
 */
static OcMap *begin(OcTerritoryForm *self, guint *territory)
{
    if (!oc_form_is_live(self))
        return NULL;
    const int current = oc_tools_get_options(oc_form_get_tools(self))->territory;
    *territory = (guint)current;
    return current < 0 ? NULL : oc_form_begin(self);
}

/* Returns the chosen index, or -1 for the first choice, which stands for none. */
static int chosen_or_none(AdwComboRow *row)
{
    return (int)adw_combo_row_get_selected(row) - 1;
}

static void on_territory_chosen(OcTerritoryForm *self)
{
    if (!oc_form_is_live(self))
        return;
    OcToolOptions options = *oc_tools_get_options(oc_form_get_tools(self));
    options.territory = chosen_or_none(self->chooser);
    oc_tools_cancel(oc_form_get_tools(self));
    oc_tools_set_options(oc_form_get_tools(self), &options);
}

static void on_name_changed(OcTerritoryForm *self, GtkWidget *row)
{
    guint territory = 0;
    g_autoptr(OcMap) map = begin(self, &territory);
    if (!map)
        return;
    g_auto(OcText) name = oc_text_copy(&oc_map_territory(map, territory)->name);
    oc_name_fields_read(&self->names, &name);
    oc_classic_name_territory(map, territory, &name);
    oc_form_commit(self, map, row, NULL);
}

static void on_changed(OcTerritoryForm *self, gpointer source)
{
    guint territory = 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = begin(self, &territory);
    if (!map)
        return;

    const int port = oc_routes_port_of(map, territory);
    g_autofree char *word =
        GTK_IS_EDITABLE(source) ? g_strstrip(g_strdup(gtk_editable_get_text(source))) : NULL;
    if (source == self->continent)
        oc_classic_set_continent(map, territory, chosen_or_none(source));
    else if (source == self->card)
        oc_map_territory(map, territory)->suit = cards[adw_combo_row_get_selected(source)];
    else if (source == self->identifier)
        oc_classic_set_territory_id(map, territory, word, &error);
    else if (port < 0)
        return;
    else if (source == self->letter)
        oc_routes_set_letter(map, (guint)port, word, &error);
    else if (source == self->link || source == self->upgraded_link)
        oc_routes_link(map, (guint)port, chosen_or_none(source),
                       source == self->link ? OC_LINK_FIRST : OC_LINK_UPGRADED, &error);
    else
        oc_routes_remove_port(map, (guint)port);
    oc_form_commit(self, map, NULL, error);
}

static void on_selected(OcTerritoryForm *self, GParamSpec *property, AdwComboRow *row)
{
    on_changed(self, row);
}

static void on_delete_clicked(OcTerritoryForm *self)
{
    guint territory = 0;
    g_autoptr(OcMap) map = begin(self, &territory);
    if (!map)
        return;
    oc_land_remove_territory(map, territory);
    oc_form_commit(self, map, NULL, NULL);
}

static GPtrArray *choices_new(const char *first)
{
    GPtrArray *choices = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(choices, g_strdup(first));
    return choices;
}

static const char *name_of(const OcMap *map, guint territory)
{
    return oc_map_territory_name(oc_map_territory(map, territory));
}

/* Lists the neighbours, and says which borders are by sea or can be crossed only one way. */
static void show_borders(OcTerritoryForm *self, const OcMap *map, guint territory)
{
    g_autofree OcSet *by_land = g_new0(OcSet, map->territories->len);
    g_autofree OcSet *all = g_new0(OcSet, map->territories->len);
    g_autoptr(GString) names = g_string_new(NULL);
    oc_map_find_borders(map, by_land, all);
    g_autofree OcSet *targets = oc_map_find_targets(map, all);
    OC_SET_FOREACH (other, &all[territory], OC_SET_WORDS) {
        const char *name = name_of(map, other);
        if (names->len > 0)
            g_string_append(names, ", ");
        if (!oc_set_has(&targets[other], territory))
            g_string_append_printf(names, _("%s (outwards only)"), name);
        else if (!oc_set_has(&targets[territory], other))
            g_string_append_printf(names, _("%s (inwards only)"), name);
        else if (!oc_set_has(&by_land[territory], other))
            g_string_append_printf(names, _("%s (by sea)"), name);
        else
            g_string_append(names, name);
    }
    adw_action_row_set_subtitle(self->borders, names->len > 0 ? names->str : _("No territory"));
}

static void show_territory(OcTerritoryForm *self, const OcMap *map, guint index)
{
    const OcMapTerritory *territory = oc_map_territory(map, index);
    g_autoptr(GPtrArray) continents = choices_new(_("No continent"));
    for (guint c = 0; c < map->continents->len; c++)
        g_ptr_array_add(continents, g_strdup(oc_text_get(&oc_map_continent(map, c)->name)));

    oc_name_fields_show(&self->names, &territory->name);
    oc_form_set_text(self->identifier, territory->id);
    oc_form_set_choices(self->continent, continents,
                        (guint)(oc_classic_continent_of(map, index) + 1));
    for (guint i = 0; i < G_N_ELEMENTS(cards); i++)
        if (cards[i] == territory->suit)
            adw_combo_row_set_selected(self->card, i);
    show_borders(self, map, index);
}

static void show_port(OcTerritoryForm *self, const OcMap *map, guint port)
{
    g_autoptr(GPtrArray) ports = choices_new(_("No port"));
    for (guint i = 0; i < map->ports->len; i++) {
        const int home = oc_map_find_territory(map, oc_map_port(map, i)->territory);
        g_ptr_array_add(ports, g_strjoin(" · ", oc_map_port(map, i)->letter,
                                         home < 0 ? NULL : name_of(map, (guint)home), NULL));
    }
    oc_form_set_text(self->letter, oc_map_port(map, port)->letter);
    oc_form_set_choices(self->link, ports,
                        (guint)(oc_routes_linked_port(map, port, OC_LINK_FIRST) + 1));
    oc_form_set_choices(self->upgraded_link, ports,
                        (guint)(oc_routes_linked_port(map, port, OC_LINK_UPGRADED) + 1));
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcTerritoryForm *self = OC_TERRITORY_FORM(form);
    const int current = options->territory;
    const int port = current < 0 ? -1 : oc_routes_port_of(map, (guint)current);
    g_autoptr(GPtrArray) territories = choices_new(_("No territory"));
    for (guint t = 0; t < map->territories->len; t++)
        g_ptr_array_add(territories, g_strdup(name_of(map, t)));

    oc_form_set_choices(self->chooser, territories, (guint)(current + 1));
    gtk_widget_set_visible(self->chooser_list, map->territories->len > 0);
    gtk_widget_set_visible(self->placeholder, current < 0);
    gtk_widget_set_visible(self->fields, current >= 0);
    gtk_widget_set_visible(self->port_fields, port >= 0);
    /* While the port tool is chosen, the port's fields come first. */
    gtk_box_reorder_child_after(GTK_BOX(self->fields), self->port_fields,
                                options->tool == OC_TOOL_PORT ? NULL : self->main_fields);
    if (current >= 0)
        show_territory(self, map, (guint)current);
    if (port >= 0)
        show_port(self, map, (guint)port);
}

static void oc_territory_form_class_init(OcTerritoryFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OC_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                OC_EDITOR_RESOURCE("territory-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, placeholder);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, fields);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, main_fields);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, port_fields);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, chooser_list);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, chooser);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, continent);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, card);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, link);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, upgraded_link);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, name);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, other_name);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, identifier);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, letter);
    gtk_widget_class_bind_template_child(widget_class, OcTerritoryForm, borders);
    gtk_widget_class_bind_template_callback(widget_class, on_territory_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_delete_clicked);
}

static void oc_territory_form_init(OcTerritoryForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_name_fields_init(&self->names, self->name, self->other_name);
    oc_name_fields_add_articles(&self->names);
}

void oc_territory_form_focus_name(OcTerritoryForm *self)
{
    oc_form_focus_field(self, self->name);
}
