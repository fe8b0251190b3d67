/* GTK 4.8 has no live regions, and Orca speaks a change only on the object that has the focus. So
 * the text becomes this widget's own name, for anything that watches the status, and for a moment
 * the description of the focused widget. A GTK that can announce is asked to instead. */
#include "ui/panels/announcer.h"

#include <dlfcn.h>

#include "engine/story/sentences.h"

#define MOST_ACTIONS_TOLD 6 /* Only the last few actions of a burst are announced. */
#define DESCRIPTION_KEY "oc-description"
#define RESTORE_SECONDS 2
#define PRIORITY_MEDIUM 1 /* GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM */

typedef void (*AnnounceFunc)(GtkAccessible *accessible, const char *text, int priority);

struct _OcAnnouncer {
    GtkWidget parent_instance;
    OcGame *game;
    GSignalGroup *group;
    guint n_told; /* This many actions of the history have been announced. */
    gboolean phase_changed;
    GString *pending;
    char *last;
    guint flush_id, restore_id;
    GtkWidget *speaker; /* A weak pointer to the widget whose description is the announcement. */
};

G_DEFINE_FINAL_TYPE(OcAnnouncer, oc_announcer, GTK_TYPE_WIDGET)

static GParamSpec *game_pspec;
static AnnounceFunc announce; /* It is NULL before GTK 4.14. */

static void apply_description(GtkWidget *widget, const char *description)
{
    if (description)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       description, -1);
    else
        gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void oc_set_accessible_description(GtkWidget *widget, const char *description)
{
    g_object_set_data_full(G_OBJECT(widget), DESCRIPTION_KEY, g_strdup(description), g_free);
    apply_description(widget, description);
}

static void restore_description(OcAnnouncer *self)
{
    g_clear_handle_id(&self->restore_id, g_source_remove);
    if (self->speaker)
        apply_description(self->speaker,
                          g_object_get_data(G_OBJECT(self->speaker), DESCRIPTION_KEY));
    g_clear_weak_pointer(&self->speaker);
}

static void on_restore_due(gpointer data)
{
    OcAnnouncer *self = data;

    self->restore_id = 0;
    restore_description(self);
}

static void speak_as_description(OcAnnouncer *self, const char *text)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

    restore_description(self);
    if (!root)
        return;

    GtkWidget *focus = gtk_root_get_focus(root);
    g_set_weak_pointer(&self->speaker, focus ? focus : GTK_WIDGET(root));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->speaker),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    self->restore_id = g_timeout_add_once(RESTORE_SECONDS * 1000, on_restore_due, self);
}

static void add(GString *text, char *sentence)
{
    if (sentence)
        oc_sentence_add(text, " ", "%s", sentence);
    g_free(sentence);
}

/* Returns the index of the first action that is told in one sentence with action `end` - 1. */
static guint gather_back(OcAnnouncer *self, guint end)
{
    guint first = end - 1;

    while (first > self->n_told && oc_sentence_gathers(oc_game_get_report(self->game, first - 1),
                                                       oc_game_get_report(self->game, first)))
        first--;
    return first;
}

static void tell_news(OcAnnouncer *self, GString *text)
{
    const guint n_actions = oc_game_count_actions(self->game);
    guint bounds[MOST_ACTIONS_TOLD + 1] = {n_actions};
    guint n = 0;

    for (; n < MOST_ACTIONS_TOLD && bounds[n] > self->n_told; n++)
        bounds[n + 1] = gather_back(self, bounds[n]);
    for (; n > 0; n--) {
        add(text, oc_sentence_actions(self->game, bounds[n], bounds[n - 1] - bounds[n]));
        add(text,
            oc_sentence_income(self->game, oc_game_get_report(self->game, bounds[n - 1] - 1)));
    }
    if (self->phase_changed)
        add(text, oc_sentence_phase(self->game));
    self->n_told = n_actions;
    self->phase_changed = FALSE;
}

static void flush(gpointer data)
{
    OcAnnouncer *self = data;
    g_autoptr(GString) text = g_string_new(NULL);

    self->flush_id = 0;
    if (self->game)
        tell_news(self, text);
    if (self->pending->len > 0)
        oc_sentence_add(text, " ", "%s", self->pending->str);
    g_string_truncate(self->pending, 0);
    if (text->len == 0)
        return;

    /* A reader drops a change to the same text, but two equal rolls are both news. */
    if (g_strcmp0(text->str, self->last) == 0)
        g_string_append_c(text, ' ');
    g_free(self->last);
    self->last = g_strdup(text->str);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->last,
                                   -1);

    /* The window speaks: GTK drops what is announced by a widget that no reader has visited. */
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

    if (announce && root)
        announce(GTK_ACCESSIBLE(root), self->last, PRIORITY_MEDIUM);
    else
        speak_as_description(self, self->last);
}

static void queue_flush(OcAnnouncer *self)
{
    if (self->flush_id == 0)
        self->flush_id = g_idle_add_once(flush, self);
}

static void on_phase_changed(OcAnnouncer *self)
{
    self->phase_changed = TRUE;
    queue_flush(self);
}

static void on_rewound(OcAnnouncer *self)
{
    self->n_told = oc_game_count_actions(self->game);
}

void oc_announcer_say(OcAnnouncer *self, const char *text)
{
    g_return_if_fail(OC_IS_ANNOUNCER(self));

    oc_sentence_add(self->pending, " ", "%s", text);
    queue_flush(self);
}

void oc_announcer_set_game(OcAnnouncer *self, OcGame *game)
{
    g_return_if_fail(OC_IS_ANNOUNCER(self));

    if (!g_set_object(&self->game, game))
        return;
    g_signal_group_set_target(self->group, game);
    if (game) {
        on_rewound(self);
        on_phase_changed(self);
    }
    g_object_notify_by_pspec(G_OBJECT(self), game_pspec);
}

static void oc_announcer_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_object(value, OC_ANNOUNCER(object)->game);
}

static void oc_announcer_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *pspec)
{
    oc_announcer_set_game(OC_ANNOUNCER(object), g_value_get_object(value));
}

static void oc_announcer_dispose(GObject *object)
{
    OcAnnouncer *self = OC_ANNOUNCER(object);

    restore_description(self);
    g_clear_handle_id(&self->flush_id, g_source_remove);
    g_signal_group_set_target(self->group, NULL);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(oc_announcer_parent_class)->dispose(object);
}

static void oc_announcer_finalize(GObject *object)
{
    OcAnnouncer *self = OC_ANNOUNCER(object);

    g_object_unref(self->group);
    g_string_free(self->pending, TRUE);
    g_free(self->last);
    G_OBJECT_CLASS(oc_announcer_parent_class)->finalize(object);
}

static void oc_announcer_class_init(OcAnnouncerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = oc_announcer_get_property;
    object_class->set_property = oc_announcer_set_property;
    object_class->dispose = oc_announcer_dispose;
    object_class->finalize = oc_announcer_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_STATUS);

    game_pspec =
        g_param_spec_object("game", NULL, NULL, OC_TYPE_GAME,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, game_pspec);

    announce = (AnnounceFunc)dlsym(RTLD_DEFAULT, "gtk_accessible_announce");
}

static void oc_announcer_init(OcAnnouncer *self)
{
    self->pending = g_string_new(NULL);
    self->group = g_signal_group_new(OC_TYPE_GAME);
    g_signal_group_connect_swapped(self->group, "acted", G_CALLBACK(queue_flush), self);
    g_signal_group_connect_swapped(self->group, "phase-changed", G_CALLBACK(on_phase_changed),
                                   self);
    g_signal_group_connect_swapped(self->group, "rewound", G_CALLBACK(on_rewound), self);
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
