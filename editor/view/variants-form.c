/* The side panel's form that edits whether the map is played with ports and events. */
#include "editor/view/forms.h"

#include "editor/model/rule-edits.h"
#include "editor/view/form-widgets.h"
#include "engine/base/i18n.h"
#include "ui/decks/deck-chooser.h"

struct _OcVariantsForm {
    OcForm parent_instance;

    AdwActionRow *ports_row, *dead_ends_row;
    OcDeckChooser *deck;
    GtkSwitch *ports, *events, *dead_ends;
};

G_DEFINE_FINAL_TYPE(OcVariantsForm, oc_variants_form, OC_TYPE_FORM)

static void on_switched(OcVariantsForm *self, GParamSpec *property, GtkSwitch *control)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    const gboolean on = gtk_switch_get_active(control);
    if (control == self->dead_ends)
        map->dead_ends = on;
    else
        oc_map_rules_set_variant(map, control == self->ports ? OC_VARIANT_PORTS : OC_VARIANT_EVENTS,
                                 on);
    oc_form_commit(self, map, NULL, NULL);
}

/* The chosen deck is copied into the map. Giving the map a deck also switches events on. */
static void on_deck_chosen(OcVariantsForm *self)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    const gboolean standard =
        g_str_equal(oc_deck_chooser_get_key(self->deck), OC_DECK_KEY_STANDARD);
    oc_map_set_deck(map, standard ? NULL : oc_deck_chooser_get_deck(self->deck));
    if (!standard)
        oc_map_rules_set_variant(map, OC_VARIANT_EVENTS, TRUE);
    oc_form_commit(self, map, NULL, NULL);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcVariantsForm *self = OC_VARIANTS_FORM(form);
    const gboolean classic = map->mode == OC_MODE_CLASSIC;

    gtk_widget_set_visible(GTK_WIDGET(self->ports_row), classic);
    gtk_widget_set_visible(GTK_WIDGET(self->dead_ends_row), classic);
    adw_action_row_set_subtitle(self->ports_row,
                                map->ports->len == 0 ? _("The map has no ports yet") : "");
    gtk_switch_set_active(self->ports, oc_map_asks_for(map, OC_VARIANT_PORTS));
    gtk_switch_set_active(self->events, oc_map_asks_for(map, OC_VARIANT_EVENTS));
    gtk_switch_set_active(self->dead_ends, map->dead_ends);
    oc_deck_chooser_set_map_deck(self->deck, map->deck);
    oc_deck_chooser_set_deck(self->deck, map->deck ? OC_DECK_KEY_MAP : OC_DECK_KEY_STANDARD, NULL);
}

static AdwActionRow *add_switch(OcVariantsForm *self, GtkListBox *list, const char *title,
                                GtkSwitch **control)
{
    AdwActionRow *row = oc_switch_row_new(title, control);
    g_signal_connect_swapped(*control, "notify::active", G_CALLBACK(on_switched), self);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static void oc_variants_form_class_init(OcVariantsFormClass *klass)
{
    OC_FORM_CLASS(klass)->refresh = refresh;
}

static void oc_variants_form_init(OcVariantsForm *self)
{
    GtkBox *column = oc_column_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    oc_column_add_label(column,
                        _("A match on this map starts with these rules, unless the players change "
                          "them."),
                        "dim-label");

    GtkListBox *list = oc_column_add_list(column);
    self->ports_row = add_switch(self, list, _("Play with ports"), &self->ports);
    add_switch(self, list, _("Play with events"), &self->events);
    self->deck = g_object_new(OC_TYPE_DECK_CHOOSER, NULL);
    oc_deck_chooser_allow_editing_map_deck(self->deck);
    g_signal_connect_swapped(self->deck, "changed", G_CALLBACK(on_deck_chosen), self);
    gtk_list_box_append(list, GTK_WIDGET(self->deck));
    self->dead_ends_row = add_switch(self, list, _("Allow dead ends"), &self->dead_ends);
    adw_action_row_set_subtitle(self->dead_ends_row, _("A territory may have a single neighbour"));
}
