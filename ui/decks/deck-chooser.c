#include "ui/decks/deck-chooser.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/warnings.h"
#include "engine/storage/store.h"
#include "ui/decks/deck-editor.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/progress.h"

#define MAX_SHOWN_WARNINGS 5

struct _OcDeckChooser {
    AdwComboRow parent_instance;

    OcDeck *map_deck; /* This may be NULL. */
    gboolean edits_map_deck;
    GPtrArray *library;  /* OcDeckEntry, as last listed */
    GPtrArray *choices;  /* OcDeckEntry for each entry of the list, with its key as the path */
    OcDeckEntry *chosen; /* This may be NULL. */
    gboolean updating;   /* The program is changing the list, which is no choice of the person's. */
};

G_DEFINE_FINAL_TYPE(OcDeckChooser, oc_deck_chooser, ADW_TYPE_COMBO_ROW)

static guint changed_signal;

const OcDeck *oc_deck_chooser_get_deck(OcDeckChooser *self)
{
    if (oc_deck_key_is_path(self->chosen->path))
        return self->chosen->deck;
    return self->map_deck != NULL && g_str_equal(self->chosen->path, OC_DECK_KEY_MAP)
               ? self->map_deck
               : oc_builtin_deck();
}

const char *oc_deck_chooser_get_key(OcDeckChooser *self)
{
    return self->chosen->path;
}

static void add_choice(OcDeckChooser *self, GtkStringList *labels, const char *key,
                       const OcDeck *deck, const char *label)
{
    g_autofree char *file_name = g_filename_display_basename(key);

    g_ptr_array_add(self->choices, oc_deck_entry_new(key, deck));
    gtk_string_list_append(labels, *label != '\0' ? label : file_name);
}

static void show_choices(OcDeckChooser *self)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    const OcDeckEntry *chosen = self->chosen;
    guint selected = 0;

    g_ptr_array_set_size(self->choices, 0);
    if (self->map_deck != NULL)
        add_choice(self, labels, OC_DECK_KEY_MAP, NULL, _("This map’s own events"));
    add_choice(self, labels, OC_DECK_KEY_STANDARD, NULL, _("The twelve standard events"));
    for (guint i = 0; i < self->library->len; i++) {
        const OcDeckEntry *entry = self->library->pdata[i];
        const OcDeck *deck = g_str_equal(entry->path, chosen->path) ? chosen->deck : entry->deck;

        add_choice(self, labels, entry->path, deck, oc_text_get(&deck->name));
    }
    for (guint i = 0; i < self->choices->len; i++)
        if (g_str_equal(((OcDeckEntry *)self->choices->pdata[i])->path, chosen->path))
            selected = i;
    if (selected == 0 && oc_deck_key_is_path(chosen->path)) {
        selected = self->choices->len;
        add_choice(self, labels, chosen->path, chosen->deck, oc_text_get(&chosen->deck->name));
    }
    self->updating = TRUE;
    adw_combo_row_set_model(ADW_COMBO_ROW(self), G_LIST_MODEL(labels));
    adw_combo_row_set_selected(ADW_COMBO_ROW(self), selected);
    self->updating = FALSE;
}

static void store_choice(OcDeckChooser *self, const char *key, const OcDeck *deck)
{
    OcDeckEntry *chosen = oc_deck_entry_new(key, deck);

    g_clear_pointer(&self->chosen, oc_deck_entry_free);
    self->chosen = chosen;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "decks.delete",
                                  oc_deck_library_contains(chosen->path));
}

void oc_deck_chooser_set_deck(OcDeckChooser *self, const char *key, const OcDeck *deck)
{
    if (g_str_equal(key, self->chosen->path) &&
        (!oc_deck_key_is_path(key) || oc_deck_equal(deck, self->chosen->deck)))
        return;
    store_choice(self, key, deck);
    show_choices(self);
}

void oc_deck_chooser_set_map_deck(OcDeckChooser *self, const OcDeck *deck)
{
    if (oc_deck_equal(deck, self->map_deck))
        return;
    g_clear_pointer(&self->map_deck, oc_deck_unref);
    self->map_deck = deck != NULL ? oc_deck_ref(deck) : NULL;
    show_choices(self);
}

void oc_deck_chooser_allow_editing_map_deck(OcDeckChooser *self)
{
    self->edits_map_deck = TRUE;
}

static void on_selected(OcDeckChooser *self)
{
    const guint position = adw_combo_row_get_selected(ADW_COMBO_ROW(self));
    const OcDeckEntry *entry;

    if (self->updating || position >= self->choices->len)
        return;
    entry = self->choices->pdata[position];
    store_choice(self, entry->path, entry->deck);
    g_signal_emit(self, changed_signal, 0);
}

static void list_library(GTask *task, gpointer row, gpointer data, GCancellable *cancellable)
{
    g_task_return_pointer(task, oc_deck_library_list(), (GDestroyNotify)g_ptr_array_unref);
}

static void on_library_listed(GObject *row, GAsyncResult *result, gpointer unused)
{
    OcDeckChooser *self = OC_DECK_CHOOSER(row);

    g_ptr_array_unref(self->library);
    self->library = g_task_propagate_pointer(G_TASK(result), NULL);
    if (gtk_widget_get_root(GTK_WIDGET(self)) != NULL)
        show_choices(self);
}

static void refresh_library(OcDeckChooser *self)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, on_library_listed, NULL);

    g_task_run_in_thread(task, list_library);
}

/* Chooses the deck that a command has saved, opened or restored. */
static void adopt(GtkWidget *widget, const OcDeck *deck, const char *key, gpointer unused)
{
    OcDeckChooser *self = OC_DECK_CHOOSER(widget);

    oc_deck_chooser_set_deck(self, key, deck);
    refresh_library(self);
    g_signal_emit(self, changed_signal, 0);
}

static void adopt_entry(GtkWidget *widget, gpointer data, const GError *error)
{
    const OcDeckEntry *entry = data;

    if (error == NULL)
        adopt(widget, entry->deck, entry->path, NULL);
}

/* Runs `job` on an entry, which it frees. */
static void run(GtkWidget *widget, OcJob job, OcDeckEntry *entry)
{
    job.heading = job.writes ? _("Saving the Deck…") : _("Opening the File…");
    job.free_data = (GDestroyNotify)oc_deck_entry_free;
    oc_job_run(widget, &job, entry);
}

static void on_map_deck_edited(GtkWidget *widget, const OcDeck *deck, const char *path,
                               gpointer unused)
{
    oc_deck_chooser_set_map_deck(OC_DECK_CHOOSER(widget), deck);
    g_signal_emit(widget, changed_signal, 0);
}

/* A deck of the library is changed in place, and so is the map's own if that is allowed. Any other
 * becomes a new deck in the library. */
static void edit_deck(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcDeckChooser *self = OC_DECK_CHOOSER(widget);
    const OcDeck *deck = oc_deck_chooser_get_deck(self);
    const char *key = self->chosen->path;

    if (self->edits_map_deck && deck == self->map_deck)
        oc_deck_editor_open(widget, deck, on_map_deck_edited, NULL);
    else
        oc_deck_editor_open_in_library(widget, deck, oc_deck_library_contains(key) ? key : NULL,
                                       adopt, NULL);
}

static void new_deck(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_deck_editor_open_in_library(widget, oc_builtin_deck(), NULL, adopt, NULL);
}

static gboolean load_entry(gpointer data, OcProgress *progress, GError **error)
{
    OcDeckEntry *entry = data;

    entry->deck = oc_deck_load(entry->path, error);
    return entry->deck != NULL;
}

/* Adopts a deck that was read from a file, and lists the keys in the file that have no effect. */
static void on_file_opened(GtkWidget *widget, gpointer data, const GError *error)
{
    g_autoptr(GArray) warnings =
        error == NULL ? oc_deck_warnings(((OcDeckEntry *)data)->deck) : NULL;
    g_autoptr(GString) text = g_string_new(NULL);

    adopt_entry(widget, data, error);
    for (guint i = 0; warnings != NULL && i < MIN(warnings->len, MAX_SHOWN_WARNINGS); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                               g_array_index(warnings, OcMapWarning, i).message);
    if (text->len > 0)
        oc_show_error(widget, _("Part of the Deck Has No Effect"), text->str);
}

static void on_file_to_open(GtkWidget *widget, const char *path, gpointer unused)
{
    if (path != NULL)
        run(widget, (OcJob){NULL, _("Cannot Use the Deck"), load_entry, on_file_opened},
            oc_deck_entry_new(path, NULL));
}

static void open_deck(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_file_dialog_open(widget, OC_FILE_DECK, on_file_to_open, NULL);
}

static gboolean export_entry(gpointer data, OcProgress *progress, GError **error)
{
    const OcDeckEntry *entry = data;

    return oc_deck_save(entry->deck, entry->path, error);
}

static void on_file_to_export(GtkWidget *widget, const char *path, gpointer unused)
{
    if (path != NULL)
        run(widget, (OcJob){NULL, _("Cannot Save the Deck"), export_entry, .writes = TRUE},
            oc_deck_entry_new(path, oc_deck_chooser_get_deck(OC_DECK_CHOOSER(widget))));
}

static void export_deck(GtkWidget *widget, const char *action, GVariant *parameter)
{
    oc_file_dialog_save(widget, OC_FILE_DECK,
                        oc_text_get(&oc_deck_chooser_get_deck(OC_DECK_CHOOSER(widget))->name), NULL,
                        on_file_to_export, NULL);
}

static gboolean restore_entry(gpointer entry, OcProgress *progress, GError **error)
{
    return oc_store_restore(((OcDeckEntry *)entry)->path, error) &&
           load_entry(entry, progress, error);
}

static void on_undo(OcDeckChooser *self, AdwToast *toast)
{
    run(GTK_WIDGET(self),
        (OcJob){NULL, _("Cannot Restore the Deck"), restore_entry, adopt_entry, .writes = TRUE},
        oc_deck_entry_new(g_object_get_data(G_OBJECT(toast), "path"), NULL));
}

static gboolean delete_entry(gpointer entry, OcProgress *progress, GError **error)
{
    return oc_store_delete(((OcDeckEntry *)entry)->path, error);
}

static void on_deleted(GtkWidget *widget, gpointer data, const GError *error)
{
    const OcDeckEntry *entry = data;
    g_autofree char *message =
        g_strdup_printf(_("Deck “%s” deleted"), oc_text_get(&entry->deck->name));
    AdwToast *toast = error == NULL ? oc_show_toast(widget, message) : NULL;

    if (error == NULL)
        adopt(widget, NULL, OC_DECK_KEY_STANDARD, NULL);
    if (toast == NULL)
        return;
    adw_toast_set_button_label(toast, _("_Undo"));
    g_object_set_data_full(G_OBJECT(toast), "path", g_strdup(entry->path), g_free);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(on_undo), widget,
                            G_CONNECT_SWAPPED);
}

static void delete_deck(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const OcDeckEntry *chosen = OC_DECK_CHOOSER(widget)->chosen;

    run(widget,
        (OcJob){NULL, _("Cannot Delete the Deck"), delete_entry, on_deleted, .writes = TRUE},
        oc_deck_entry_new(chosen->path, chosen->deck));
}

/* The library is listed whenever the row appears, because another row may have changed it. */
static void oc_deck_chooser_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_deck_chooser_parent_class)->map(widget);
    refresh_library(OC_DECK_CHOOSER(widget));
}

static void oc_deck_chooser_dispose(GObject *object)
{
    /* The list reports a change as it is destroyed. */
    OC_DECK_CHOOSER(object)->updating = TRUE;
    G_OBJECT_CLASS(oc_deck_chooser_parent_class)->dispose(object);
}

static void oc_deck_chooser_finalize(GObject *object)
{
    OcDeckChooser *self = OC_DECK_CHOOSER(object);

    g_clear_pointer(&self->map_deck, oc_deck_unref);
    g_ptr_array_unref(self->library);
    g_ptr_array_unref(self->choices);
    oc_deck_entry_free(self->chosen);
    G_OBJECT_CLASS(oc_deck_chooser_parent_class)->finalize(object);
}

static void oc_deck_chooser_class_init(OcDeckChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_deck_chooser_dispose;
    G_OBJECT_CLASS(klass)->finalize = oc_deck_chooser_finalize;
    widget_class->map = oc_deck_chooser_map;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "decks.edit", NULL, edit_deck);
    gtk_widget_class_install_action(widget_class, "decks.new", NULL, new_deck);
    gtk_widget_class_install_action(widget_class, "decks.open", NULL, open_deck);
    gtk_widget_class_install_action(widget_class, "decks.export", NULL, export_deck);
    gtk_widget_class_install_action(widget_class, "decks.delete", NULL, delete_deck);
}

static GtkWidget *menu_button_new(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    GtkWidget *button;

    g_menu_append(menu, _("_Edit This Deck…"), "decks.edit");
    g_menu_append(menu, _("_New Deck…"), "decks.new");
    g_menu_append(menu, _("_Open a Deck File…"), "decks.open");
    g_menu_append(menu, _("E_xport This Deck…"), "decks.export");
    g_menu_append(menu, _("_Delete This Deck"), "decks.delete");
    button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "document-edit-symbolic", "menu-model",
                          menu, "valign", GTK_ALIGN_CENTER, "tooltip-text", _("Edit Decks"), NULL);
    gtk_widget_add_css_class(button, "flat");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Edit Decks"), -1);
    return button;
}

static void oc_deck_chooser_init(OcDeckChooser *self)
{
    self->library = g_ptr_array_new();
    self->choices = g_ptr_array_new_with_free_func((GDestroyNotify)oc_deck_entry_free);
    g_object_set(self, "title", C_("set-up", "Deck"), "use-markup", FALSE, "use-subtitle", TRUE,
                 "subtitle-lines", 1, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self), menu_button_new());
    store_choice(self, OC_DECK_KEY_STANDARD, NULL);
    show_choices(self);
    g_signal_connect(self, "notify::selected", G_CALLBACK(on_selected), NULL);
}
