#include "app/record/record-window.h"

#include "app/record/person-view.h"
#include "app/record/record-texts.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"

#define MIN_HEIGHT 480
#define MAX_HEIGHT 760
#define HEIGHT_MARGIN 60 /* The window is this many pixels shorter than its parent. */

struct _OcRecordWindow {
    AdwWindow parent_instance;
    GtkMenuButton *people_button;
    GtkLabel *person_label;
    AdwBin *body;
    GSimpleAction *show_action; /* Its state is the number of the person on show. */
    char *name;                 /* This is the name of the person to show. */
};

G_DEFINE_FINAL_TYPE(OcRecordWindow, oc_record_window, ADW_TYPE_WINDOW)

static const OcRecordStats *get_stats(void)
{
    return oc_record_keeper_get_stats(oc_record_keeper_get());
}

static void set_name(OcRecordWindow *self, const char *name)
{
    g_autofree char *previous = self->name;

    self->name = g_strdup(name);
}

static void show_status(OcRecordWindow *self, const char *icon, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);

    gtk_widget_hide(GTK_WIDGET(self->people_button));
    adw_bin_set_child(self->body, g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title",
                                               title, "description", markup, NULL));
}

static void fill_menu(OcRecordWindow *self, const OcRecord *record)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) people = g_menu_new();
    g_autoptr(GMenu) commands = g_menu_new();

    for (guint number = 1; number <= record->people->len; number++) {
        g_autoptr(GString) label = g_string_new(oc_person_title(record, number));
        g_autofree char *action = g_strdup_printf("record.show(uint32 %u)", number);

        g_string_replace(label, "_", "__", 0); /* A single underscore would mark a mnemonic. */
        if (oc_record_get_person(record, number)->name)
            g_menu_append(people, label->str, action);
    }
    g_menu_append(commands, _("_Rename…"), "record.rename");
    g_menu_append(commands, _("_Forget…"), "record.forget");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(people));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(commands));
    gtk_menu_button_set_menu_model(self->people_button, G_MENU_MODEL(menu));
}

/* Returns the number of the person with this name, or else of anyone who is remembered. */
static guint choose_person(const OcRecord *record, const char *name)
{
    guint chosen = oc_record_find_person(record, name);

    for (guint number = 1; chosen == OC_RECORD_NO_PERSON && number <= record->people->len; number++)
        if (oc_record_get_person(record, number)->name)
            chosen = number;
    return chosen;
}

static void show_person(OcRecordWindow *self, guint number)
{
    const OcRecordStats *stats = get_stats();
    const char *title = oc_person_title(stats->record, number);

    set_name(self, oc_record_get_person(stats->record, number)->name);
    g_simple_action_set_state(self->show_action, g_variant_new_uint32(number));
    gtk_label_set_text(self->person_label, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->people_button),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    adw_bin_set_child(self->body, oc_person_view_new(stats, number));
}

static void on_record_changed(OcRecordWindow *self)
{
    const OcRecordStats *stats = get_stats();
    if (!stats)
        return;

    const guint number = choose_person(stats->record, self->name);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (number == OC_RECORD_NO_PERSON) {
        show_status(self, "oc-trophy-symbolic", _("No Results Yet"),
                    _("Finish a match or solve a puzzle, and it will appear here. Give the players "
                      "names to keep a record for each."));
        return;
    }
    fill_menu(self, stats->record);
    show_person(self, number);
    gtk_widget_show(GTK_WIDGET(self->people_button));
    gtk_widget_grab_focus(GTK_WIDGET(self->people_button));
}

static void on_record_failed(OcRecordWindow *self, const char *message)
{
    show_status(self, "dialog-warning-symbolic", _("Cannot Use the Record"), message);
}

static void on_show(GSimpleAction *action, GVariant *number, gpointer self)
{
    show_person(self, g_variant_get_uint32(number));
}

static void rename_person(OcRecordWindow *self, const char *new_name)
{
    oc_record_keeper_rename(oc_record_keeper_get(), self->name, new_name);
    set_name(self, new_name);
}

static void on_merge_confirmed(GObject *dialog, const char *response, OcRecordWindow *self)
{
    rename_person(self, g_object_get_data(dialog, "name"));
}

/* Makes a question whose response "confirm" cannot be undone. */
static AdwMessageDialog *final_question_new(OcRecordWindow *self, const char *heading,
                                            const char *body, const char *confirm_label)
{
    AdwMessageDialog *dialog = oc_question_new(GTK_WIDGET(self), heading, body, _("_Cancel"));

    adw_message_dialog_add_response(dialog, "confirm", confirm_label);
    adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
    return dialog;
}

static void on_named(GtkWidget *window, const char *new_name, const char *unused)
{
    OcRecordWindow *self = OC_RECORD_WINDOW(window);
    const OcRecord *record = get_stats()->record;
    const guint namesake = oc_record_find_person(record, new_name);

    if (namesake == OC_RECORD_NO_PERSON || namesake == oc_record_find_person(record, self->name)) {
        rename_person(self, new_name);
        return;
    }

    g_autofree char *body = g_strdup_printf(
        _("There is already a player called “%s”. The two records will become one for good."),
        new_name);
    AdwMessageDialog *dialog = final_question_new(self, _("Merge the Players?"), body, _("_Merge"));
    g_object_set_data_full(G_OBJECT(dialog), "name", g_strdup(new_name), g_free);
    g_signal_connect_object(dialog, "response::confirm", G_CALLBACK(on_merge_confirmed), self, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const OcNameQuestion question = {_("Rename the Player"), NULL, _("_Rename")};

    oc_ask_name(self, &question, _("Name of the player"), OC_RECORD_WINDOW(self)->name, on_named,
                NULL);
}

static void on_forget_confirmed(OcRecordWindow *self)
{
    oc_record_keeper_forget(oc_record_keeper_get(), self->name);
}

static void on_forget(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    OcRecordWindow *self = window;
    g_autofree char *body =
        g_strdup_printf(_("The rating, results and solved puzzles of “%s” will be erased for good. "
                          "The saved matches stay."),
                        gtk_label_get_text(self->person_label));
    AdwMessageDialog *dialog =
        final_question_new(self, _("Forget the Player?"), body, _("_Forget"));

    g_signal_connect_object(dialog, "response::confirm", G_CALLBACK(on_forget_confirmed), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void oc_record_window_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(oc_record_keeper_get(), object);
    g_clear_pointer(&OC_RECORD_WINDOW(object)->name, g_free);
    G_OBJECT_CLASS(oc_record_window_parent_class)->dispose(object);
}

static void oc_record_window_class_init(OcRecordWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_record_window_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/record/record-window.ui");
    gtk_widget_class_bind_template_child(widget_class, OcRecordWindow, people_button);
    gtk_widget_class_bind_template_child(widget_class, OcRecordWindow, person_label);
    gtk_widget_class_bind_template_child(widget_class, OcRecordWindow, body);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void oc_record_window_init(OcRecordWindow *self)
{
    static const GActionEntry entries[] = {
        {"show", NULL, "u", "uint32 0", on_show},
        {"rename", on_rename},
        {"forget", on_forget},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    OcRecordKeeper *keeper = oc_record_keeper_get();

    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "record", G_ACTION_GROUP(actions));
    self->show_action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), "show"));
    self->name = g_strdup(oc_record_keeper_get_player(keeper));

    /* The page waits for a fresh reading, so that it is not rebuilt while the person is using
     * it. */
    adw_bin_set_child(self->body, g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "halign",
                                               GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL));
    g_signal_connect_swapped(keeper, "changed", G_CALLBACK(on_record_changed), self);
    g_signal_connect_swapped(keeper, "failed", G_CALLBACK(on_record_failed), self);
    oc_record_keeper_refresh(keeper);
}

void oc_record_window_present(GtkWindow *parent)
{
    const int height = gtk_widget_get_height(GTK_WIDGET(parent)) - HEIGHT_MARGIN;

    gtk_window_present(g_object_new(OC_TYPE_RECORD_WINDOW, "transient-for", parent,
                                    "default-height", CLAMP(height, MIN_HEIGHT, MAX_HEIGHT), NULL));
}
