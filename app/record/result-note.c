#include "app/record/result-note.h"

#include "app/record/next-step.h"
#include "app/record/record-texts.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"

struct _OcResultNote {
    GtkBox parent_instance;
    GtkLabel *line;
    GtkButton *button;
    OcGame *game;
    char *fingerprint;
    OcNextStep next;
};

G_DEFINE_FINAL_TYPE(OcResultNote, oc_result_note, GTK_TYPE_BOX)

static guint play_signal;

static const OcHistoryEntry *find_entry(const OcPersonStats *person, const OcRecordMatch *match)
{
    const OcHistoryEntry *entry = &g_array_index(person->history, OcHistoryEntry, 0);

    while (entry->match != match)
        entry++;
    return entry;
}

static char *describe_for_one(const OcHistoryEntry *entry)
{
    g_autofree char *rating = oc_format_rating(entry->rating);
    g_autofree char *change = oc_format_rating_change(entry);

    if (entry->new_best_level == OC_LEVEL_HUMAN)
        return g_strdup_printf(_("Your rating is now %s (%s)."), rating, change);
    return g_strdup_printf(_("Your first win here at level %s. Your rating is now %s (%s)."),
                           oc_level_name(entry->new_best_level), rating, change);
}

static char *describe_for_several(const OcRecordStats *stats, const OcRecordMatch *match,
                                  const guint *people, guint n_people)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < n_people; i++) {
        const OcHistoryEntry *entry = find_entry(&stats->people[people[i]], match);
        g_autofree char *rating = oc_format_rating(entry->rating);
        g_autofree char *change = oc_format_rating_change(entry);

        g_string_append_printf(list, "%s%s %s (%s)", i > 0 ? ", " : "",
                               oc_person_title(stats->record, people[i]), rating, change);
    }
    return g_strdup_printf(_("New ratings: %s."), list->str);
}

static void on_record_changed(OcResultNote *self)
{
    const OcRecordStats *stats = oc_record_keeper_get_stats(oc_record_keeper_get());
    const OcRecordMatch *match =
        stats ? g_hash_table_lookup(stats->record->match_index, self->fingerprint) : NULL;
    guint people[OC_MAX_PLAYERS], n_people = 0;

    for (guint p = 0; match && p < match->n_seats; p++) {
        const guint number = match->seats[p].person;
        if (number != OC_RECORD_NO_PERSON && oc_record_get_person(stats->record, number)->name)
            people[n_people++] = number;
    }
    gtk_widget_set_visible(GTK_WIDGET(self), n_people > 0);
    if (n_people == 0)
        return;

    const OcPersonStats *person = &stats->people[people[0]];
    const OcHistoryEntry *entry = find_entry(person, match);
    g_autofree char *text = !entry->rated ? g_strdup(oc_explain_unrated(match))
                            : oc_game_is_shared(self->game)
                                ? describe_for_several(stats, match, people, n_people)
                                : describe_for_one(entry);

    gtk_label_set_text(self->line, text);
    oc_next_step_clear(&self->next);
    if (entry->rated)
        self->next = oc_next_step_suggest(self->game, person);
    gtk_button_set_label(self->button,
                         self->next.game ? self->next.label : _("See What Decided the Match"));
    gtk_widget_show(GTK_WIDGET(self->button));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void on_record_failed(OcResultNote *self, const char *message)
{
    g_autofree char *text = g_strdup_printf(_("This match is not in your record. %s"), message);

    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    gtk_label_set_text(self->line, text);
    gtk_widget_hide(GTK_WIDGET(self->button));
    gtk_widget_show(GTK_WIDGET(self));
}

static void on_clicked(OcResultNote *self)
{
    if (self->next.game)
        g_signal_emit(self, play_signal, 0, self->next.game);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "match.review", NULL);
}

static void oc_result_note_finalize(GObject *object)
{
    OcResultNote *self = OC_RESULT_NOTE(object);

    oc_next_step_clear(&self->next);
    g_object_unref(self->game);
    g_free(self->fingerprint);
    G_OBJECT_CLASS(oc_result_note_parent_class)->finalize(object);
}

static void oc_result_note_class_init(OcResultNoteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_result_note_finalize;
    play_signal = g_signal_new("play", OC_TYPE_RESULT_NOTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, OC_TYPE_GAME);
}

static void oc_result_note_init(OcResultNote *self)
{
    self->line = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, NULL);
    self->button = g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self->button), (const char *[]){"flat", "accent", NULL});
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->line));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
    gtk_widget_add_css_class(GTK_WIDGET(self), "result-note");
}

GtkWidget *oc_result_note_new(OcGame *game, const char *fingerprint)
{
    OcResultNote *self = g_object_new(OC_TYPE_RESULT_NOTE, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 2, NULL);

    self->game = g_object_ref(game);
    self->fingerprint = g_strdup(fingerprint);
    g_object_connect(oc_record_keeper_get(), "swapped-object-signal::changed", on_record_changed,
                     self, "swapped-object-signal::failed", on_record_failed, self, NULL);
    on_record_changed(self);
    return GTK_WIDGET(self);
}
