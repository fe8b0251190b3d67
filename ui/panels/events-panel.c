#include "ui/panels/events-panel.h"

#include "engine/map/nouns.h"
#include "engine/rules/events.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

typedef struct {
    GtkWidget *row, *name, *scope, *effect;
    OcFigure *token;
    guint index; /* The row shows this token of the state. */
} EventRow;

struct _OcEventsPanel {
    OcPanel parent_instance;
    GtkWidget *count;
    EventRow rows[OC_EVENT_TOKENS];
    int opened; /* Only this token's row gives its effect, to keep the panel low. It may be -1. */
};

G_DEFINE_FINAL_TYPE(OcEventsPanel, oc_events_panel, OC_TYPE_PANEL)

static void show_token(OcEventsPanel *self, EventRow *row, OcGame *game, guint index)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcEventToken *token = &oc_game_get_state(game)->events[index];
    const OcEvent *event = oc_events_revealed(rules, oc_game_get_state(game), index);
    g_autofree char *place = oc_board_name(rules->board, token->territory);
    const char *noun = oc_board_noun(rules->board, token->territory);
    g_autofree char *effect = event ? oc_event_describe(event) : NULL;
    g_autofree char *words = NULL;
    OcSet places = {0};

    if (event) {
        const char *name = oc_text_get(&event->name);
        /* Translators: an event, a territory, and the sentence that gives the effect. */
        words = oc_sentence(event->global ? _("%s, a global event found in %s. %s")
                                          : _("%s, a territory event in %s. %s"),
                            name, noun, effect);
        oc_figure_show_event(row->token, rules->setup.deck, token->event);
        oc_part_print(row->name, "%s", name);
        oc_part_print(row->scope, "%s", event->global ? C_("event", "Global") : place);
    } else {
        words = oc_sentence(_("A face-down event token lies on %s."), noun);
        oc_figure_show_event(row->token, NULL, 0);
        oc_part_print(row->name, "%s", place);
        oc_part_print(row->scope, "%s", C_("event token", "Face down"));
    }
    oc_part_show_text(row->effect, (int)index == self->opened ? effect : NULL);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row->row), event != NULL);
    row->index = index;
    oc_part_set_class(row->row, "in-force", event != NULL);
    oc_part_explain(row->row, words);
    oc_set_add(&places, token->territory);
    oc_panel_point_from(OC_PANEL(self), row->row, &places);
}

/* The tokens in force are listed first. */
static void update(OcPanel *panel, OcGame *game)
{
    OcEventsPanel *self = OC_EVENTS_PANEL(panel);
    const OcEventToken *tokens = oc_game_get_state(game)->events;
    guint n_rows = 0;

    for (guint i = 0; i < OC_EVENT_TOKENS; i++)
        if (tokens[i].revealed)
            show_token(self, &self->rows[n_rows++], game, i);
    oc_part_print(self->count, oc_ngettext("%u of %u in force", "%u of %u in force", n_rows),
                  n_rows, OC_EVENT_TOKENS);
    for (guint i = 0; i < OC_EVENT_TOKENS; i++)
        if (!tokens[i].revealed)
            show_token(self, &self->rows[n_rows++], game, i);
}

static void open_token(OcEventsPanel *self, guint index)
{
    self->opened = (int)index;
    oc_panel_queue_update(OC_PANEL(self));
}

static void on_row_activated(OcEventsPanel *self, GtkListBoxRow *row)
{
    open_token(self, self->rows[gtk_list_box_row_get_index(row)].index);
}

/* At first, the row that gives its effect is that of the token revealed last. */
static void build(OcPanel *panel, OcGame *game)
{
    OcEventsPanel *self = OC_EVENTS_PANEL(panel);

    self->opened = -1;
    for (guint i = oc_game_count_actions(game); i > 0 && self->opened < 0; i--)
        self->opened = (int)oc_game_get_report(game, i - 1)->revealed;
}

static gboolean applies(OcGame *game)
{
    return oc_panel_is_playing(game) && oc_game_get_state(game)->n_events > 0;
}

static void oc_events_panel_class_init(OcEventsPanelClass *klass)
{
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    panel_class->build = build;
    panel_class->applies = applies;
    panel_class->update = update;
}

static void oc_events_panel_init(OcEventsPanel *self)
{
    GtkWidget *list =
        oc_part_list(oc_panel_make_foldable(OC_PANEL(self)), C_("panel", "Event tokens"));

    g_object_set(self, "title", C_("panel", "Events"), NULL);
    oc_panel_connect(OC_PANEL(self), "event-revealed", G_CALLBACK(open_token));
    g_signal_connect_object(list, "row-activated", G_CALLBACK(on_row_activated), self,
                            G_CONNECT_SWAPPED);
    self->count = oc_part_number(oc_panel_get_header(OC_PANEL(self)), "caption quiet");
    for (guint i = 0; i < OC_EVENT_TOKENS; i++) {
        EventRow *row = &self->rows[i];
        GtkWidget *box = oc_part_row(list);

        row->row = gtk_widget_get_parent(box);
        row->token = oc_part_figure(box, "event");

        GtkWidget *text = oc_part_box(box, GTK_ORIENTATION_VERTICAL, 0);
        GtkWidget *line = oc_part_box(text, GTK_ORIENTATION_HORIZONTAL, 6);

        row->name = oc_part_label(line, "name");
        row->scope = oc_part_label(line, "caption quiet");
        row->effect = oc_part_paragraph(text, "caption");
        gtk_widget_set_hexpand(row->name, TRUE);
        gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    }
}
