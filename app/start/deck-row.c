#include "app/start/deck-row.h"

#include "engine/base/i18n.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"

struct _OcDeckRow {
    AdwActionRow parent_instance;
    GSimpleAction *choose_action; /* its state is the path of the chosen deck */
    OcChoices *choices;
};

G_DEFINE_FINAL_TYPE(OcDeckRow, oc_deck_row, ADW_TYPE_ACTION_ROW)

static guint changed_signal;

static const OcDeck *get_map_deck(OcDeckRow *self)
{
    return self->choices->board ? self->choices->board->map->deck : NULL;
}

static char *dup_deck_title(const OcDeck *deck, const char *path)
{
    const char *name = oc_text_get(&deck->name);

    return *name ? g_strdup(name) : g_filename_display_basename(path);
}

void oc_deck_row_show(OcDeckRow *self, OcChoices *choices)
{
    const OcRuleset *rules = oc_choices_get_rules(choices);

    self->choices = choices;

    const gboolean of_map = oc_ruleset_get_deck(rules, choices->board) == get_map_deck(self);
    g_autofree char *title = rules->deck ? dup_deck_title(rules->deck, rules->deck_path)
                             : of_map    ? g_strdup(_("This map’s own events"))
                                         : g_strdup(_("The twelve standard events"));
    g_autofree char *markup = g_markup_escape_text(title, -1);

    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), markup);
    g_simple_action_set_state(
        self->choose_action,
        g_variant_new_bytestring(rules->deck || of_map ? rules->deck_path : ""));
}

static void choose_deck(GtkWidget *row, const char *path, gpointer unused)
{
    g_autoptr(GError) error = NULL;

    if (!path)
        return;
    if (oc_ruleset_choose_deck(oc_choices_get_rules(OC_DECK_ROW(row)->choices), path, &error))
        g_signal_emit(row, changed_signal, 0);
    else
        oc_show_error(row, _("Cannot Use the Deck"), error->message);
}

static void on_choose(GSimpleAction *action, GVariant *path, gpointer row)
{
    choose_deck(row, g_variant_get_bytestring(path), NULL);
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer row)
{
    oc_file_dialog_open(row, OC_FILE_DECK, choose_deck, NULL);
}

static void add_deck(GMenu *menu, const char *title, const char *path)
{
    g_autoptr(GString) label = g_string_new(title);

    g_string_replace(label, "_", "__", 0); /* A single underscore would mark a mnemonic. */

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "deck.choose", "^ay", path);
    g_menu_append_item(menu, item);
}

static void create_menu(GtkMenuButton *button, gpointer row)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) decks = g_menu_new();
    g_autoptr(GMenu) commands = g_menu_new();

    if (get_map_deck(row))
        add_deck(decks, _("This map’s own events"), OC_DECK_OF_MAP);
    add_deck(decks, _("The twelve standard events"), "");
    g_menu_append(commands, _("_Open a Deck File…"), "deck.open");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(decks));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(commands));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void oc_deck_row_class_init(OcDeckRowClass *klass)
{
    changed_signal = g_signal_new("changed", OC_TYPE_DECK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void oc_deck_row_init(OcDeckRow *self)
{
    static const GActionEntry entries[] = {
        {"choose", NULL, "ay", "b''", on_choose},
        {"open", on_open},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", _("Choose a Deck"), NULL);

    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "deck", G_ACTION_GROUP(actions));
    self->choose_action =
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), "choose"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Choose a Deck"), -1);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_menu, self, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self), button);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self), button);
}
