#include "ui/decks/deck-editor.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/storage/deck-library.h"
#include "ui/decks/event-form.h"
#include "ui/decks/token-view.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/progress.h"

#define ROW_TOKEN_SIZE 38
#define DEFAULT_WIDTH 860
#define DEFAULT_HEIGHT 660

struct _OcDeckEditor {
    AdwWindow parent_instance;

    GtkEditable *deck_name;
    GtkListBox *events;
    GtkLabel *count;
    OcEventForm *form;

    OcDeck *deck;     /* This is the working copy. */
    OcDeck *original; /* This is the working copy as it began, to tell whether it has changed. */
    OcDeck *removed;  /* These are the events that were removed, the latest last. */
    GtkWidget *owner; /* This is a weak pointer. */
    OcDeckDoneFunc done;
    gpointer user_data;
    gboolean in_library;
    char *path; /* This is the deck's file in the library, or NULL for a new deck. */
};

G_DEFINE_FINAL_TYPE(OcDeckEditor, oc_deck_editor, ADW_TYPE_WINDOW)

static gboolean is_blank(const OcText *name)
{
    g_autofree char *text = g_strstrip(g_strdup(oc_text_get(name)));

    return *text == '\0';
}

/* Returns why the deck cannot be saved, or NULL if it can. */
static const char *find_obstacle(const OcDeck *deck)
{
    if (deck->events->len < OC_EVENT_TOKENS)
        return _("A deck needs at least five events.");
    if (is_blank(&deck->name))
        return _("The deck needs a name.");
    for (guint i = 0; i < deck->events->len; i++)
        if (is_blank(&oc_deck_event(deck, i)->name))
            return _("Every event needs a name.");
    return NULL;
}

static void show_status(OcDeckEditor *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const guint n = self->deck->events->len;
    const char *obstacle = find_obstacle(self->deck);
    g_autofree char *count = g_strdup_printf(oc_ngettext("%u event", "%u events", n), n);

    gtk_label_set_text(self->count, obstacle != NULL ? obstacle : count);
    gtk_widget_set_css_classes(GTK_WIDGET(self->count),
                               (const char *[]){obstacle != NULL ? "error" : "dim-label", NULL});
    gtk_widget_action_set_enabled(widget, "deck.save", obstacle == NULL);
    gtk_widget_action_set_enabled(widget, "deck.add", n < OC_MAX_DECK_EVENTS);
    gtk_widget_action_set_enabled(widget, "deck.duplicate", n < OC_MAX_DECK_EVENTS);
    gtk_widget_action_set_enabled(widget, "deck.remove", n > 1);
    gtk_widget_action_set_enabled(widget, "deck.restore",
                                  n < OC_MAX_DECK_EVENTS && self->removed->events->len > 0);
}

static GtkWidget *line_new(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){style, NULL}, NULL);
}

static void fill_row(GtkListBoxRow *row, const OcEvent *event)
{
    g_autofree char *sentence = oc_event_describe(event);
    GtkBox *content =
        g_object_new(GTK_TYPE_BOX, "spacing", 10, "margin-top", 3, "margin-bottom", 3, NULL);
    GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
    GtkWidget *token = oc_token_view_new(ROW_TOKEN_SIZE);

    oc_token_view_set_event(OC_TOKEN_VIEW(token), event);
    gtk_box_append(lines, line_new(oc_text_get(&event->name), "heading"));
    gtk_box_append(lines, line_new(sentence, "caption"));
    gtk_box_append(content, token);
    gtk_box_append(content, GTK_WIDGET(lines));
    gtk_list_box_row_set_child(row, GTK_WIDGET(content));
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), sentence);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   oc_text_get(&event->name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   sentence, -1);
}

static GtkListBoxRow *append_row(OcDeckEditor *self, const OcEvent *event)
{
    GtkListBoxRow *row = GTK_LIST_BOX_ROW(gtk_list_box_row_new());

    fill_row(row, event);
    gtk_list_box_append(self->events, GTK_WIDGET(row));
    return row;
}

static OcEvent *event_of(const OcDeckEditor *self, GtkListBoxRow *row)
{
    return row != NULL ? oc_deck_event(self->deck, gtk_list_box_row_get_index(row)) : NULL;
}

static void on_row_selected(OcDeckEditor *self, GtkListBoxRow *row)
{
    if (self->deck != NULL)
        oc_event_form_set_event(self->form, event_of(self, row));
}

static void on_event_changed(OcDeckEditor *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->events);

    fill_row(row, event_of(self, row));
    show_status(self);
}

static void on_deck_name_changed(OcDeckEditor *self)
{
    const char *name = gtk_editable_get_text(self->deck_name);

    if (self->deck == NULL)
        return;
    if (!g_str_equal(name, oc_text_get(&self->deck->name))) {
        oc_text_clear(&self->deck->name);
        oc_text_set(&self->deck->name, name, NULL);
    }
    show_status(self);
}

static gboolean has_id(const OcDeck *deck, const char *id)
{
    for (guint i = 0; i < deck->events->len; i++)
        if (g_ascii_strcasecmp(oc_deck_event(deck, i)->id, id) == 0)
            return TRUE;
    return FALSE;
}

static void scroll_to_end(GtkAdjustment *adjustment)
{
    g_signal_handlers_disconnect_by_func(adjustment, scroll_to_end, NULL);
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
}

/* Appends and selects a copy of an event, with a new id if the deck already has its id. */
static void append_event(OcDeckEditor *self, OcEvent event)
{
    g_autofree char *id = g_strdup(event.id);

    for (guint number = 1; id == NULL || has_id(self->deck, id); number++) {
        g_free(id);
        id = g_strdup_printf("event-%u", number);
    }
    event.id = id;
    /* The events may move in memory, so the form must let go of its event first. */
    oc_event_form_set_event(self->form, NULL);
    oc_deck_add(self->deck, &event);
    gtk_list_box_select_row(self->events, append_row(self, &event));
    g_signal_connect_after(gtk_list_box_get_adjustment(self->events), "changed",
                           G_CALLBACK(scroll_to_end), NULL);
    show_status(self);
}

static void add_event(GtkWidget *widget, const char *action, GVariant *parameter)
{
    append_event(OC_DECK_EDITOR(widget), (OcEvent){.name = {.en = _("New Event")}, .amount = 1});
    oc_event_form_focus_name(OC_DECK_EDITOR(widget)->form);
}

static void duplicate_event(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcDeckEditor *self = OC_DECK_EDITOR(widget);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->events);

    if (row != NULL)
        append_event(self, *event_of(self, row));
}

static void remove_event(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcDeckEditor *self = OC_DECK_EDITOR(widget);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->events);
    g_autofree char *message = NULL;
    AdwToast *toast;
    int index;

    if (row == NULL)
        return;
    index = gtk_list_box_row_get_index(row);
    message = g_strdup_printf(_("Event “%s” removed"), oc_text_get(&event_of(self, row)->name));
    oc_deck_add(self->removed, event_of(self, row));
    gtk_list_box_remove(self->events, GTK_WIDGET(row));
    g_array_remove_index(self->deck->events, (guint)index);
    gtk_list_box_select_row(
        self->events,
        gtk_list_box_get_row_at_index(self->events, MIN(index, (int)self->deck->events->len - 1)));
    show_status(self);
    toast = oc_show_toast(GTK_WIDGET(self->events), message);
    /* The latest toast comes first, just as the latest event is restored first. */
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "deck.restore");
}

static void restore_event(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcDeckEditor *self = OC_DECK_EDITOR(widget);
    const guint last = self->removed->events->len - 1;

    append_event(self, *oc_deck_event(self->removed, last));
    g_array_remove_index(self->removed->events, last);
    show_status(self);
}

static void finish(OcDeckEditor *editor, const OcDeck *deck, const char *path)
{
    g_autoptr(OcDeckEditor) self = g_object_ref(editor);
    GtkWidget *owner = self->owner;

    gtk_window_destroy(GTK_WINDOW(self));
    if (owner != NULL && gtk_widget_get_root(owner) != NULL)
        self->done(owner, deck, path, self->user_data);
}

static void on_saved(GtkWidget *widget, gpointer data, const GError *error)
{
    const OcDeckEntry *entry = data;

    gtk_widget_set_sensitive(widget, TRUE);
    if (error == NULL)
        finish(OC_DECK_EDITOR(widget), entry->deck, entry->path);
}

static gboolean write_deck(gpointer entry, OcProgress *progress, GError **error)
{
    return oc_deck_library_save(entry, error);
}

static void save(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcDeckEditor *self = OC_DECK_EDITOR(widget);
    g_autoptr(OcDeck) deck = NULL;

    /* A spin button commits its text as it loses the focus. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    deck = oc_deck_copy(self->deck);
    if (!self->in_library) {
        finish(self, deck, NULL);
        return;
    }
    gtk_widget_set_sensitive(widget, FALSE);
    oc_job_run(widget,
               &(OcJob){_("Saving the Deck…"), _("Cannot Save the Deck"), write_deck, on_saved,
                        (GDestroyNotify)oc_deck_entry_free, .writes = TRUE},
               oc_deck_entry_new(self->path, deck));
}

static void on_close_response(OcDeckEditor *self, const char *response, GtkWindow *question)
{
    /* GTK 4.8 may keep the closed question for longer than the editor, and then uses its parent. */
    gtk_window_set_transient_for(question, NULL);
    if (g_str_equal(response, "discard"))
        gtk_window_destroy(GTK_WINDOW(self));
    else if (g_str_equal(response, "save"))
        gtk_widget_activate_action(GTK_WIDGET(self), "deck.save", NULL);
}

static gboolean oc_deck_editor_close_request(GtkWindow *window)
{
    OcDeckEditor *self = OC_DECK_EDITOR(window);
    AdwMessageDialog *question;

    if (oc_deck_equal(self->deck, self->original))
        return GDK_EVENT_PROPAGATE;
    question =
        oc_question_new(GTK_WIDGET(self), _("Save the Deck?"),
                        _("Your changes will be lost if you do not save them."), _("_Cancel"));
    adw_message_dialog_add_responses(question, "discard", _("_Discard"), "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(question, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(question, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_response_enabled(question, "save", find_obstacle(self->deck) == NULL);
    g_signal_connect_object(question, "response", G_CALLBACK(on_close_response), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(question));
    return GDK_EVENT_STOP;
}

static void oc_deck_editor_dispose(GObject *object)
{
    OcDeckEditor *self = OC_DECK_EDITOR(object);

    if (self->deck != NULL)
        oc_event_form_set_event(self->form, NULL);
    g_clear_pointer(&self->deck, oc_deck_unref);
    g_clear_pointer(&self->original, oc_deck_unref);
    g_clear_pointer(&self->removed, oc_deck_unref);
    g_clear_pointer(&self->path, g_free);
    g_clear_weak_pointer(&self->owner);
    G_OBJECT_CLASS(oc_deck_editor_parent_class)->dispose(object);
}

static void oc_deck_editor_class_init(OcDeckEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_deck_editor_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = oc_deck_editor_close_request;
    g_type_ensure(OC_TYPE_EVENT_FORM);
    gtk_widget_class_install_action(widget_class, "deck.add", NULL, add_event);
    gtk_widget_class_install_action(widget_class, "deck.duplicate", NULL, duplicate_event);
    gtk_widget_class_install_action(widget_class, "deck.remove", NULL, remove_event);
    gtk_widget_class_install_action(widget_class, "deck.restore", NULL, restore_event);
    gtk_widget_class_install_action(widget_class, "deck.save", NULL, save);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "deck.save",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "deck.add",
                                        NULL);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/decks/deck-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, OcDeckEditor, deck_name);
    gtk_widget_class_bind_template_child(widget_class, OcDeckEditor, events);
    gtk_widget_class_bind_template_child(widget_class, OcDeckEditor, count);
    gtk_widget_class_bind_template_child(widget_class, OcDeckEditor, form);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_event_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_deck_name_changed);
}

static void oc_deck_editor_init(OcDeckEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_text_set_max_length(GTK_TEXT(gtk_editable_get_delegate(self->deck_name)),
                            OC_MAX_NAME_LENGTH);
    self->removed = oc_deck_new();
}

static OcDeckEditor *present(GtkWidget *owner, const OcDeck *start, OcDeckDoneFunc done,
                             gpointer user_data)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(owner));
    OcDeckEditor *self =
        g_object_new(OC_TYPE_DECK_EDITOR, "transient-for", window, "default-width",
                     MIN(DEFAULT_WIDTH, gtk_widget_get_width(window)), "default-height",
                     MIN(DEFAULT_HEIGHT, gtk_widget_get_height(window)), NULL);

    g_set_weak_pointer(&self->owner, owner);
    self->done = done;
    self->user_data = user_data;
    self->deck = oc_deck_copy(start);
    /* A changed copy of the standard deck must not pass for the standard one. */
    if (oc_text_equal(&start->name, &oc_builtin_deck()->name)) {
        oc_text_clear(&self->deck->name);
        oc_text_set(&self->deck->name, _("My Events"), NULL);
    }
    self->original = oc_deck_copy(self->deck);
    gtk_editable_set_text(self->deck_name, oc_text_get(&self->deck->name));
    for (guint i = 0; i < self->deck->events->len; i++)
        append_row(self, oc_deck_event(self->deck, i));
    gtk_list_box_select_row(self->events, gtk_list_box_get_row_at_index(self->events, 0));
    show_status(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(gtk_list_box_get_selected_row(self->events)));
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

void oc_deck_editor_open(GtkWidget *owner, const OcDeck *start, OcDeckDoneFunc done,
                         gpointer user_data)
{
    present(owner, start, done, user_data);
}

void oc_deck_editor_open_in_library(GtkWidget *owner, const OcDeck *start, const char *path,
                                    OcDeckDoneFunc done, gpointer user_data)
{
    OcDeckEditor *self = present(owner, start, done, user_data);

    self->in_library = TRUE;
    self->path = g_strdup(path);
}
