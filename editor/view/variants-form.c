#include "editor/view/forms.h"

#include "editor/model/rule-edits.h"
#include "editor/view/form-widgets.h"
#include "engine/base/i18n.h"
#include "engine/formats/deck-file.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/progress.h"

struct _OcVariantsForm {
    OcForm parent_instance;

    AdwActionRow *ports_row, *deck_row, *dead_ends_row;
    GtkSwitch *ports, *events, *dead_ends;
};

/* A deck file that is being read in the background. */
typedef struct {
    char *path;
    OcDeck *deck;
} DeckFile;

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

/* Giving the map a deck of its own also switches events on. NULL restores the standard deck. */
static void set_deck(OcVariantsForm *self, const OcDeck *deck)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_tools_get_map(oc_form_get_tools(self)));
    oc_map_set_deck(map, deck);
    if (deck)
        oc_map_rules_set_variant(map, OC_VARIANT_EVENTS, TRUE);
    oc_form_commit(self, map, NULL, NULL);
}

static gboolean read_deck(gpointer data, OcProgress *progress, GError **error)
{
    DeckFile *file = data;
    file->deck = oc_deck_load(file->path, error);
    return file->deck != NULL;
}

static void on_deck_read(GtkWidget *self, gpointer data, const GError *error)
{
    if (!error)
        set_deck(OC_VARIANTS_FORM(self), ((DeckFile *)data)->deck);
}

static void deck_file_free(gpointer data)
{
    DeckFile *file = data;
    g_free(file->path);
    g_clear_pointer(&file->deck, oc_deck_unref);
    g_free(file);
}

static void on_deck_chosen(GtkWidget *self, const char *path, gpointer data)
{
    if (!path)
        return;
    const OcJob job = {_("Opening the Deck…"), _("The Deck Could Not Be Opened"), read_deck,
                       on_deck_read, deck_file_free};
    DeckFile *file = g_new0(DeckFile, 1);
    file->path = g_strdup(path);
    oc_job_run(self, &job, file);
}

static void open_deck(GtkWidget *self, const char *action, GVariant *parameter)
{
    oc_file_dialog_open(self, OC_FILE_DECK, on_deck_chosen, NULL);
}

static void use_standard_deck(GtkWidget *self, const char *action, GVariant *parameter)
{
    set_deck(OC_VARIANTS_FORM(self), NULL);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcVariantsForm *self = OC_VARIANTS_FORM(form);
    const gboolean classic = map->mode == OC_MODE_CLASSIC;
    const char *deck_name = map->deck ? oc_text_get(&map->deck->name) : _("The standard deck");

    gtk_widget_set_visible(GTK_WIDGET(self->ports_row), classic);
    gtk_widget_set_visible(GTK_WIDGET(self->dead_ends_row), classic);
    adw_action_row_set_subtitle(self->ports_row,
                                map->ports->len == 0 ? _("The map has no ports yet") : "");
    adw_action_row_set_subtitle(self->deck_row, *deck_name ? deck_name : _("The map’s own deck"));
    gtk_switch_set_active(self->ports, oc_map_asks_for(map, OC_VARIANT_PORTS));
    gtk_switch_set_active(self->events, oc_map_asks_for(map, OC_VARIANT_EVENTS));
    gtk_switch_set_active(self->dead_ends, map->dead_ends);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "deck.standard", map->deck != NULL);
}

static AdwActionRow *add_switch(OcVariantsForm *self, GtkListBox *list, const char *title,
                                GtkSwitch **control)
{
    AdwActionRow *row = oc_switch_row_new(title, control);
    g_signal_connect_swapped(*control, "notify::active", G_CALLBACK(on_switched), self);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static AdwActionRow *deck_row_new(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Open a Deck File…"), "deck.open");
    g_menu_append(menu, _("Use the Standard Deck"), "deck.standard");

    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "icon-name", "view-more-symbolic",
                     "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                     _("Event deck"), "activatable-widget", button, NULL);
    oc_describe(button, _("Choose the Map’s Deck"));
    adw_action_row_add_suffix(row, button);
    return row;
}

static void oc_variants_form_class_init(OcVariantsFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OC_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "deck.open", NULL, open_deck);
    gtk_widget_class_install_action(widget_class, "deck.standard", NULL, use_standard_deck);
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
    self->deck_row = deck_row_new();
    gtk_list_box_append(list, GTK_WIDGET(self->deck_row));
    self->dead_ends_row = add_switch(self, list, _("Allow dead ends"), &self->dead_ends);
    adw_action_row_set_subtitle(self->dead_ends_row, _("A territory may have a single neighbour"));
}
