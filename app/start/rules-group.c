#include "app/start/rules-group.h"

#include "engine/base/i18n.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"

static const OcTileSet tile_sets[] = {OC_TILE_SET_SMALL, OC_TILE_SET_STANDARD, OC_TILE_SET_LARGE};

struct _OcRulesGroup {
    AdwBin parent_instance;
    AdwComboRow *tiles_row, *first_row, *goal_row;
    AdwActionRow *rounds_row, *ports_row, *events_row, *deck_row, *move_row;
    AdwExpanderRow *house_row;
    GtkSpinButton *rounds;
    GtkSwitch *ports, *events, *two_dice, *move_any;
    GtkWidget *standard_deck_button;

    OcChoices *choices;
    OcGoal first_goal; /* the one that heads the list of goals */
    gboolean showing;  /* so the widgets' changes are not the person's */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(OcRulesGroup, oc_rules_group, ADW_TYPE_BIN)

static void on_control_changed(GObject *control, GParamSpec *property, OcRulesGroup *self)
{
    OcChoices *choices = self->choices;

    if (self->showing || !choices)
        return;
    if (control == G_OBJECT(self->tiles_row))
        choices->tiles = tile_sets[adw_combo_row_get_selected(self->tiles_row)];
    else if (control == G_OBJECT(self->first_row))
        choices->first = (OcPlayer)((int)adw_combo_row_get_selected(self->first_row) - 1);
    else if (control == G_OBJECT(self->goal_row))
        choices->goal = self->first_goal + adw_combo_row_get_selected(self->goal_row);
    else if (control == G_OBJECT(self->rounds))
        choices->rounds = gtk_spin_button_get_value_as_int(self->rounds);
    else if (control == G_OBJECT(self->ports))
        choices->ports = gtk_switch_get_active(self->ports);
    else if (control == G_OBJECT(self->events))
        choices->events = gtk_switch_get_active(self->events);
    else if (control == G_OBJECT(self->two_dice))
        choices->two_defence_dice = gtk_switch_get_active(self->two_dice);
    else
        choices->move_any = gtk_switch_get_active(self->move_any);
    g_signal_emit(self, changed_signal, 0);
}

static void on_deck_chosen(GtkWidget *widget, const char *path, gpointer unused)
{
    g_autoptr(GError) error = NULL;

    if (!path)
        return;
    if (oc_choices_set_deck(OC_RULES_GROUP(widget)->choices, path, &error))
        g_signal_emit(widget, changed_signal, 0);
    else
        oc_show_error(widget, _("Cannot Use the Deck"), error->message);
}

static void on_choose_deck(GtkWidget *widget)
{
    oc_file_dialog_open(widget, OC_FILE_DECK, on_deck_chosen, NULL);
}

static void on_standard_deck(GtkWidget *widget)
{
    on_deck_chosen(widget, "", NULL);
}

static void set_subtitle(gpointer row, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text ? text : "", -1);

    g_object_set(row, "subtitle", markup, NULL);
}

/* Takes the labels. The list is left alone if it is right, as its popover may be open. */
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

static void show_tiles(OcRulesGroup *self)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    guint selected = 0;

    for (guint i = 0; i < G_N_ELEMENTS(tile_sets); i++) {
        const guint n = oc_tile_set_hexes(tile_sets[i]);
        g_autofree char *label = g_strdup_printf(oc_ngettext("%u hex", "%u hexes", n), n);
        g_strv_builder_add(labels, label);
        if (tile_sets[i] == self->choices->tiles)
            selected = i;
    }
    set_options(self->tiles_row, labels, selected);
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
}

static void show_goal(OcRulesGroup *self, const OcSetup *setup, const char *no_objectives)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();

    self->first_goal = no_objectives ? OC_GOAL_WORLD : OC_GOAL_OBJECTIVES;
    if (!no_objectives)
        g_strv_builder_add(labels, C_("goal", "Secret objectives"));
    g_strv_builder_add(labels, C_("goal", "The whole map"));
    g_strv_builder_add(labels, C_("goal", "Most points"));
    set_options(self->goal_row, labels, setup->goal - self->first_goal);
    set_subtitle(self->goal_row, no_objectives);
    gtk_spin_button_set_value(self->rounds, self->choices->rounds);
}

static void show_variant(AdwActionRow *row, GtkSwitch *toggle, gboolean on, const char *obstacle,
                         const char *description)
{
    gtk_switch_set_active(toggle, on);
    gtk_widget_set_sensitive(GTK_WIDGET(toggle), !obstacle);
    set_subtitle(row, obstacle ? obstacle : description);
}

static void show_deck(OcRulesGroup *self)
{
    const OcDeck *deck = self->choices->deck;
    g_autofree char *file = g_filename_display_basename(self->choices->deck_path);
    const char *name = deck ? oc_text_get(&deck->name) : _("The twelve standard events");

    set_subtitle(self->deck_row, *name ? name : file);
    gtk_widget_set_visible(self->standard_deck_button, deck != NULL);
}

static void show_house_rules(OcRulesGroup *self, const OcSetup *setup)
{
    const guint n = (setup->defence_dice == 2) + (setup->move_any != FALSE);
    g_autofree char *count = g_strdup_printf(oc_ngettext("%u in use", "%u in use", n), n);

    gtk_switch_set_active(self->two_dice, setup->defence_dice == 2);
    gtk_switch_set_active(self->move_any, setup->move_any);
    set_subtitle(self->house_row, n ? count : NULL);
}

void oc_rules_group_show(OcRulesGroup *self, const OcBoard *board, const OcSetup *setup,
                         const OcObstacles *obstacles)
{
    const gboolean classic = board && board->mode == OC_MODE_CLASSIC;

    self->showing = TRUE;
    show_tiles(self);
    show_first(self, setup);
    if (classic)
        show_goal(self, setup, obstacles->objectives);
    show_variant(self->ports_row, self->ports, setup->ports, obstacles->ports,
                 _("Sea routes, and victory for holding them all"));
    show_variant(self->events_row, self->events, setup->deck != NULL, obstacles->events,
                 _("Five hidden tokens, revealed by attacks"));
    show_deck(self);
    show_house_rules(self, setup);
    self->showing = FALSE;

    gtk_widget_set_visible(GTK_WIDGET(self->tiles_row), !board);
    gtk_widget_set_visible(GTK_WIDGET(self->goal_row), classic);
    gtk_widget_set_visible(GTK_WIDGET(self->rounds_row), setup->goal == OC_GOAL_POINTS);
    gtk_widget_set_visible(GTK_WIDGET(self->ports_row), classic);
    gtk_widget_set_visible(GTK_WIDGET(self->deck_row), setup->deck != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->move_row), !classic);
}

void oc_rules_group_set_choices(OcRulesGroup *self, OcChoices *choices)
{
    self->choices = choices;
}

static void oc_rules_group_dispose(GObject *object)
{
    OC_RULES_GROUP(object)->choices = NULL;
    G_OBJECT_CLASS(oc_rules_group_parent_class)->dispose(object);
}

static void oc_rules_group_class_init(OcRulesGroupClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_rules_group_dispose;
    changed_signal = g_signal_new("changed", OC_TYPE_RULES_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/rules-group.ui");
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, tiles_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, first_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, goal_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, rounds_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, ports_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, events_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, deck_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, move_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, house_row);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, rounds);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, ports);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, events);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, two_dice);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, move_any);
    gtk_widget_class_bind_template_child(widget_class, OcRulesGroup, standard_deck_button);
    gtk_widget_class_bind_template_callback(widget_class, on_control_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_deck);
    gtk_widget_class_bind_template_callback(widget_class, on_standard_deck);
}

static void oc_rules_group_init(OcRulesGroup *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->rounds, 1, OC_MAX_ROUNDS);
    gtk_spin_button_set_increments(self->rounds, 1, 5);
}
