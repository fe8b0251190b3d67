#include "app/start/rules-group.h"

#include "app/start/options-dialog.h"
#include "app/start/preset-bar.h"
#include "app/start/rule-row.h"
#include "editor/view/own-tiles-dialog.h"
#include "engine/base/i18n.h"
#include "ui/decks/deck-chooser.h"
#include "ui/settings/own-tiles.h"
#include "ui/settings/settings.h"

static const OcTileSet tile_sets[] = {OC_TILE_SET_SMALL, OC_TILE_SET_STANDARD, OC_TILE_SET_LARGE,
                                      OC_TILE_SET_CUSTOM};

struct _OcRulesGroup {
    GtkBox parent_instance;
    OcPresetBar *presets;
    GtkListBox *list;
    AdwComboRow *tiles_row, *first_row;
    AdwActionRow *own_tiles_row, *ports_row, *events_row, *options_row;
    OcDeckChooser *deck_row;
    GtkSwitch *ports, *events;
    GPtrArray *goal_rows;    /* an OcRuleRow for each option about the goal; empty until needed */
    OcOptionsDialog *dialog; /* a weak pointer; NULL unless the dialog is open */

    OcChoices *choices;
    gboolean showing; /* the controls are being set by the program, not by the person */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(OcRulesGroup, oc_rules_group, GTK_TYPE_BOX)

static void emit_changed(OcRulesGroup *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_control_changed(GObject *control, GParamSpec *property, OcRulesGroup *self)
{
    OcChoices *choices = self->choices;

    if (self->showing || !choices)
        return;
    if (control == G_OBJECT(self->tiles_row))
        choices->tiles = tile_sets[adw_combo_row_get_selected(self->tiles_row)];
    else if (control == G_OBJECT(self->first_row))
        choices->first = (OcPlayer)((int)adw_combo_row_get_selected(self->first_row) - 1);
    else if (control == G_OBJECT(self->ports))
        oc_choices_get_rules(choices)->ports = gtk_switch_get_active(self->ports);
    else
        oc_choices_get_rules(choices)->events = gtk_switch_get_active(self->events);
    emit_changed(self);
}

static void on_deck_chosen(OcRulesGroup *self, OcDeckChooser *chooser)
{
    oc_ruleset_set_deck(oc_choices_get_rules(self->choices), oc_deck_chooser_get_key(chooser),
                        oc_deck_chooser_get_deck(chooser));
    emit_changed(self);
}

static void choose_rule(OcRulesGroup *self, const char *rule)
{
    if (!self->choices)
        return;
    oc_ruleset_choose(oc_choices_get_rules(self->choices), rule);
    emit_changed(self);
}

static void on_choose(GtkWidget *group, const char *action, GVariant *rule)
{
    choose_rule(OC_RULES_GROUP(group), g_variant_get_string(rule, NULL));
}

static void on_options(OcRulesGroup *self)
{
    OcOptionsDialog *dialog = oc_options_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), oc_choices_get_mode(self->choices));

    g_set_weak_pointer(&self->dialog, dialog);
    g_signal_connect_object(dialog, "chosen", G_CALLBACK(choose_rule), self, G_CONNECT_SWAPPED);
    emit_changed(self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_own_tiles(GtkWidget *group)
{
    oc_own_tiles_dialog_present(group);
}

static void set_subtitle(gpointer row, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text ? text : "", -1);

    g_object_set(row, "subtitle", markup, NULL);
}

/* Fills a row with the builder's labels. A list that is right already is left alone, because its
 * popover may be open. */
static void set_options(AdwComboRow *row, GStrvBuilder *builder, guint selected)
{
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    GtkStringList *list = GTK_STRING_LIST(adw_combo_row_get_model(row));
    const guint n_items = g_list_model_get_n_items(G_LIST_MODEL(list));
    gboolean same = n_items == g_strv_length(labels);

    for (guint i = 0; same && i < n_items; i++)
        same = g_str_equal(labels[i], gtk_string_list_get_string(list, i));
    if (!same)
        gtk_string_list_splice(list, 0, n_items, (const char *const *)labels);
    adw_combo_row_set_selected(row, selected);
}

static char *describe_tile_set(OcTileSet set)
{
    if (set == OC_TILE_SET_CUSTOM)
        return g_strdup(C_("tile set", "Your own"));

    const guint n = oc_tile_set_hexes(set);
    return g_strdup_printf(oc_ngettext("%u hex", "%u hexes", n), n);
}

static void show_tiles(OcRulesGroup *self)
{
    const gboolean laying = !self->choices->board;
    const gboolean own = laying && self->choices->tiles == OC_TILE_SET_CUSTOM;
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    guint selected = 0;

    gtk_widget_set_visible(GTK_WIDGET(self->tiles_row), laying);
    gtk_widget_set_visible(GTK_WIDGET(self->own_tiles_row), own);
    if (!laying)
        return;
    for (guint i = 0; i < G_N_ELEMENTS(tile_sets); i++) {
        g_autofree char *label = describe_tile_set(tile_sets[i]);
        g_strv_builder_add(labels, label);
        if (tile_sets[i] == self->choices->tiles)
            selected = i;
    }
    set_options(self->tiles_row, labels, selected);

    const OcTileCounts counts = oc_own_tiles_load();
    g_autoptr(GError) error = NULL;
    set_subtitle(self->own_tiles_row,
                 own && !oc_lay_check_tiles(&counts, &error) ? error->message : NULL);
}

static void show_first(OcRulesGroup *self, const OcSetup *setup)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();

    g_strv_builder_add(labels, C_("who starts", "At random"));
    for (guint p = 0; p < setup->n_players; p++) {
        const OcSeatChoice *seat = &self->choices->seats[p];
        g_strv_builder_add(labels, *seat->name ? seat->name : oc_colour_name(seat->colour));
    }
    set_options(self->first_row, labels, setup->first + 1);
    /* A map with a starting position says itself who starts. */
    gtk_widget_set_visible(GTK_WIDGET(self->first_row),
                           !self->choices->board || !self->choices->board->map->position);
}

/* The options about the goal are shown here as well as in the dialog, when they are available. */
static void show_goal(OcRulesGroup *self, const OcFit *fit)
{
    const gboolean classic = oc_choices_get_mode(self->choices) == OC_MODE_CLASSIC;

    if (classic && self->goal_rows->len == 0) {
        for (guint i = 0; i < oc_rule_count(); i++) {
            if (oc_rule_at(i)->group == OC_RULE_GROUP_GOAL) {
                OcRuleRow *row = oc_rule_row_new(oc_rule_at(i), FALSE);
                gtk_list_box_insert(self->list, GTK_WIDGET(row), (int)self->goal_rows->len);
                g_ptr_array_add(self->goal_rows, row);
            }
        }
    }
    for (guint i = 0; i < self->goal_rows->len; i++) {
        gpointer row = self->goal_rows->pdata[i];
        gtk_widget_set_visible(row, classic && oc_rule_row_show(row, fit, self->choices->board));
    }
}

static void show_variant(AdwActionRow *row, GtkSwitch *toggle, gboolean on, const char *why_not,
                         const char *description)
{
    gtk_switch_set_active(toggle, on);
    gtk_widget_set_sensitive(GTK_WIDGET(toggle), !why_not);
    set_subtitle(row, why_not ? why_not : description);
}

static void show_options_summary(OcRulesGroup *self, const OcSetup *setup)
{
    guint n = 0;

    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);
        n += option->group != OC_RULE_GROUP_GOAL &&
             oc_rule_get(option, setup) != oc_rule_default(option, setup);
    }

    g_autofree char *count = g_strdup_printf(oc_ngettext("%u in use", "%u in use", n), n);
    set_subtitle(self->options_row, n > 0 ? count : NULL);
}

void oc_rules_group_show(OcRulesGroup *self, OcChoices *choices, const OcFit *fit)
{
    self->choices = choices;
    self->showing = TRUE;
    show_tiles(self);
    show_first(self, &fit->setup);
    show_variant(self->ports_row, self->ports, fit->setup.ports, fit->why_no_ports,
                 _("Ports link distant coasts; holding them all wins"));
    show_variant(self->events_row, self->events, fit->setup.deck != NULL, fit->why_no_events,
                 _("Five hidden tokens, revealed by attacks"));
    self->showing = FALSE;

    show_goal(self, fit);
    show_options_summary(self, &fit->setup);
    oc_preset_bar_show(self->presets, choices);
    oc_deck_chooser_set_map_deck(self->deck_row, choices->board ? choices->board->map->deck : NULL);
    oc_deck_chooser_set_deck(self->deck_row, oc_choices_get_rules(choices)->deck_path,
                             oc_choices_get_rules(choices)->deck);
    gtk_widget_set_visible(GTK_WIDGET(self->ports_row),
                           oc_choices_get_mode(choices) == OC_MODE_CLASSIC);
    gtk_widget_set_visible(GTK_WIDGET(self->deck_row), oc_choices_get_rules(choices)->events);
    if (self->dialog)
        oc_options_dialog_show(self->dialog, fit, choices->board);
}

static void oc_rules_group_dispose(GObject *object)
{
    OcRulesGroup *self = OC_RULES_GROUP(object);

    self->choices = NULL;
    g_clear_weak_pointer(&self->dialog);
    g_clear_pointer(&self->goal_rows, g_ptr_array_unref);
    G_OBJECT_CLASS(oc_rules_group_parent_class)->dispose(object);
}

static void oc_rules_group_class_init(OcRulesGroupClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_rules_group_dispose;
    changed_signal = g_signal_new("changed", OC_TYPE_RULES_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "rules.choose", "s", on_choose);
    g_type_ensure(OC_TYPE_PRESET_BAR);
    g_type_ensure(OC_TYPE_DECK_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/rules-group.ui");
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, presets);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, list);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, tiles_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, own_tiles_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, first_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, ports_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, events_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, deck_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, options_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, ports);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, events);
    gtk_widget_class_bind_template_callback(widget_class, emit_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_control_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_deck_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_own_tiles);
    gtk_widget_class_bind_template_callback(widget_class, on_options);
}

static void oc_rules_group_init(OcRulesGroup *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->goal_rows = g_ptr_array_new();
    g_signal_connect_object(oc_settings_get(), "changed::own-tiles", G_CALLBACK(emit_changed), self,
                            G_CONNECT_SWAPPED);
}
