#include "ui/panels/players-panel.h"

#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

typedef enum {
    COLUMN_TERRITORIES,
    COLUMN_ARMIES,
    COLUMN_INCOME,
    COLUMN_CARDS,
    COLUMN_PORTS,
    COLUMN_POINTS,
    N_COLUMNS,
} Column;

typedef struct {
    GtkWidget *row, *name;
    GtkWidget *cells[N_COLUMNS];
} PlayerRow;

struct _OcPlayersPanel {
    OcPanel parent_instance;
    GtkWidget *list, *notes;
    GtkWidget *headings[N_COLUMNS];
    GtkSizeGroup *widths[N_COLUMNS];
    PlayerRow rows[OC_MAX_PLAYERS];
};

G_DEFINE_FINAL_TYPE(OcPlayersPanel, oc_players_panel, OC_TYPE_PANEL)

static const struct {
    const char *heading, *name;
} columns[N_COLUMNS] = {
    /* Translators: the headings of narrow columns, five letters at most. */
    {NC_("column", "Terr."), NC_("column in full", "Territories")},
    {NC_("column", "Army"), NC_("column in full", "Armies")},
    {NC_("column", "Gets"), NC_("column in full", "Reinforcements each turn")},
    {NC_("column", "Cards"), NC_("column in full", "Cards")},
    {NC_("column", "Ports"), NC_("column in full", "Ports")},
    {NC_("column", "Pts"), NC_("column in full", "Points")},
};

static const char *column_name(Column column)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "column in full", columns[column].name);
}

static gboolean has_column(const OcRules *rules, Column column)
{
    if (column == COLUMN_PORTS)
        return rules->setup.ports;
    return column != COLUMN_POINTS || rules->setup.goal == OC_GOAL_POINTS;
}

static void count_figures(OcGame *game, OcPlayer player, gint64 figures[N_COLUMNS])
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    const OcPlayerState *seat = &state->players[player];
    const OcIncome income = oc_rules_income(rules, state, player);

    figures[COLUMN_TERRITORIES] = seat->n_held;
    figures[COLUMN_ARMIES] = oc_rules_count_armies(rules, state, player);
    figures[COLUMN_INCOME] = (gint64)income.to_place + income.on_ports + income.on_events;
    figures[COLUMN_CARDS] = seat->n_cards;
    figures[COLUMN_PORTS] =
        oc_rules_count_held(rules, state, player, &rules->board->port_territories);
    figures[COLUMN_POINTS] = oc_rules_points(rules, state, player);
}

/* Marks, and warns of, a player who lacks no more than a quarter of the ports. */
static void warn_of_ports(const PlayerRow *row, OcGame *game, OcPlayer player, guint held,
                          GString *notes)
{
    const guint n_ports = oc_game_get_board(game)->n_ports;
    const guint missing = n_ports - held;
    const gboolean near = oc_game_get_setup(game)->ports &&
                          oc_game_get_phase(game) != OC_PHASE_OVER && held > 0 &&
                          missing <= (n_ports + 3) / 4;

    oc_part_set_class(row->cells[COLUMN_PORTS], "close", near);
    if (near && missing > 0)
        oc_sentence_add(
            notes, "\n",
            oc_ngettext("%s needs %u more port to win.", "%s needs %u more ports to win.", missing),
            oc_game_noun(game, player), missing);
}

static void show_player(OcPlayersPanel *self, OcGame *game, OcPlayer player, GString *notes)
{
    const OcState *state = oc_game_get_state(game);
    const PlayerRow *row = &self->rows[player];
    const gboolean out = state->players[player].out;
    const char *name = oc_game_get_name(game, player);
    g_autoptr(GString) words = g_string_new(NULL);
    gint64 figures[N_COLUMNS];

    count_figures(game, player, figures);
    g_string_printf(words, "%s (%s)", name, oc_level_name(oc_game_get_level(game, player)));
    if (out)
        oc_sentence_add(words, "\n", _("%s is out of the game."), oc_game_noun(game, player));
    for (Column column = 0; column < N_COLUMNS; column++) {
        g_autofree char *figure = column == COLUMN_INCOME ? oc_part_signed(figures[column])
                                                          : oc_format_count(figures[column]);
        oc_part_print(row->cells[column], "%s", out ? "–" : figure);
        if (!out && has_column(oc_game_get_rules(game), column))
            oc_sentence_add(words, "\n", "%s: %s", column_name(column), figure);
    }
    warn_of_ports(row, game, player, (guint)figures[COLUMN_PORTS], notes);
    oc_part_print(row->name, "%s", name);
    oc_part_set_class(row->row, "on-turn", player == state->player);
    oc_part_set_class(row->row, "out", out);
    oc_part_explain(row->row, words->str);
    oc_panel_point_from(OC_PANEL(self), row->row, &state->players[player].held);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcPlayersPanel *self = OC_PLAYERS_PANEL(panel);
    const OcSetup *setup = &oc_game_get_rules(game)->setup;
    const OcState *state = oc_game_get_state(game);
    g_autoptr(GString) notes = g_string_new(NULL);

    for (guint player = 0; player < setup->n_players; player++)
        show_player(self, game, (OcPlayer)player, notes);
    if (setup->goal == OC_GOAL_POINTS && state->phase != OC_PHASE_OVER) {
        const guint round = MAX(state->round, 1);
        const guint left = round < setup->rounds ? setup->rounds - round + 1 : 1;
        oc_sentence_add(notes, "\n",
                        oc_ngettext("The most points wins, with %u round to go.",
                                    "The most points wins, with %u rounds to go.", left),
                        left);
    }
    oc_part_show_text(self->notes, notes->str);
}

static void build(OcPanel *panel, OcGame *game)
{
    OcPlayersPanel *self = OC_PLAYERS_PANEL(panel);
    const OcRules *rules = oc_game_get_rules(game);

    oc_part_clear(self->list);
    for (Column column = 0; column < N_COLUMNS; column++)
        gtk_widget_set_visible(self->headings[column], has_column(rules, column));
    for (guint player = 0; player < rules->setup.n_players; player++) {
        PlayerRow *row = &self->rows[player];
        GtkWidget *box = oc_part_row(self->list);

        row->row = gtk_widget_get_parent(box);
        oc_figure_show_badge(oc_part_figure(box, ""), rules->setup.colours[player]);
        row->name = oc_part_label(box, "name");
        g_object_set(row->name, "hexpand", TRUE, "max-width-chars", 4, NULL);
        for (Column column = 0; column < N_COLUMNS; column++) {
            row->cells[column] = oc_part_number(box, "cell");
            gtk_widget_set_visible(row->cells[column], has_column(rules, column));
            gtk_size_group_add_widget(self->widths[column], row->cells[column]);
        }
    }
}

static void oc_players_panel_finalize(GObject *object)
{
    for (Column column = 0; column < N_COLUMNS; column++)
        g_object_unref(OC_PLAYERS_PANEL(object)->widths[column]);
    G_OBJECT_CLASS(oc_players_panel_parent_class)->finalize(object);
}

static void oc_players_panel_class_init(OcPlayersPanelClass *klass)
{
    static const char *const signals[] = {"territory-changed", "secrets-changed",
                                          "player-eliminated", "event-revealed",
                                          "phase-changed",     NULL};
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_players_panel_finalize;
    panel_class->signals = signals;
    panel_class->applies = oc_panel_is_classic;
    panel_class->build = build;
    panel_class->update = update;
}

static void oc_players_panel_init(OcPlayersPanel *self)
{
    oc_part_name(GTK_WIDGET(self), C_("panel", "Players"));
    /* The header has no title, but holds the headings of the columns. */
    gtk_widget_set_visible(oc_panel_get_header(OC_PANEL(self)), TRUE);
    for (Column column = 0; column < N_COLUMNS; column++) {
        GtkWidget *heading = oc_part_number(oc_panel_get_header(OC_PANEL(self)), "tiny quiet");

        oc_part_print(heading, "%s",
                      g_dpgettext2(GETTEXT_PACKAGE, "column", columns[column].heading));
        oc_part_explain(heading, column_name(column));
        self->headings[column] = heading;
        self->widths[column] = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
        gtk_size_group_add_widget(self->widths[column], heading);
    }
    self->list = oc_part_list(GTK_WIDGET(self), C_("panel", "Players"));
    self->notes = oc_part_paragraph(GTK_WIDGET(self), "caption");
}
