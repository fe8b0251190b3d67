#include "ui/panels/victory-panel.h"

#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define DUELLISTS 2

typedef enum {
    GOAL_TOKENS,
    GOAL_HOME,
    N_GOALS,
} Goal;

/* The widgets that show how near one player is to one victory. */
typedef struct {
    GtkWidget *box, *count;
    OcMeter *meter;
} Progress;

struct _OcVictoryPanel {
    OcPanel parent_instance;
    OcFigure *badges[DUELLISTS];
    GtkWidget *armies[DUELLISTS], *income[DUELLISTS];
    Progress progress[DUELLISTS][N_GOALS];
};

G_DEFINE_FINAL_TYPE(OcVictoryPanel, oc_victory_panel, OC_TYPE_PANEL)

static void show_progress(OcVictoryPanel *self, OcGame *game, OcPlayer player, Goal goal)
{
    const OcBoard *board = oc_game_get_board(game);
    const OcSet *places = goal == GOAL_TOKENS ? &board->tokens : &board->homes[1 - player];
    const guint need = oc_set_count(places, board->n_words);
    const guint have =
        oc_rules_count_held(oc_game_get_rules(game), oc_game_get_state(game), player, places);
    const Progress *progress = &self->progress[player][goal];
    g_autofree char *sentence = oc_sentence(
        goal == GOAL_TOKENS
            ? oc_ngettext("%s holds %u token out of %u.", "%s holds %u tokens out of %u.", have)
            : oc_ngettext("%s holds %u hex of the opponent’s colour out of %u.",
                          "%s holds %u hexes of the opponent’s colour out of %u.", have),
        oc_game_noun(game, player), have, need);

    oc_meter_set(progress->meter, oc_panel_colour(game, player), have, need);
    oc_part_print(progress->count, "%u/%u", have, need);
    oc_part_set_class(progress->count, "close", have > 0 && have + 1 >= need);
    oc_part_explain(progress->box, sentence);
    oc_panel_point_from(OC_PANEL(self), progress->box, places);
}

static void show_forces(OcVictoryPanel *self, OcGame *game, OcPlayer player)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    const OcIncome income = oc_rules_income(rules, state, player);
    const guint32 armies = oc_rules_count_armies(rules, state, player);
    const guint gain = (guint)MAX((gint64)income.to_place + income.on_tokens + income.on_events, 0);
    const char *who = oc_game_noun(game, player);
    g_autofree char *armies_words =
        oc_sentence(oc_ngettext("%s has %u army.", "%s has %u armies.", armies), who, armies);
    g_autofree char *income_words = oc_sentence(
        oc_ngettext("%s gets %u army each turn.", "%s gets %u armies each turn.", gain), who, gain);

    oc_part_print(self->armies[player], "%u", armies);
    oc_part_print(self->income[player], "+%u", gain);
    oc_part_explain(self->armies[player], armies_words);
    oc_part_explain(self->income[player], income_words);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcVictoryPanel *self = OC_VICTORY_PANEL(panel);

    for (OcPlayer player = 0; player < DUELLISTS; player++) {
        oc_figure_show_badge(self->badges[player], oc_panel_colour(game, player));
        show_forces(self, game, player);
        for (Goal goal = 0; goal < N_GOALS; goal++)
            show_progress(self, game, player, goal);
    }
}

static void oc_victory_panel_class_init(OcVictoryPanelClass *klass)
{
    static const char *const signals[] = {"territory-changed", "event-revealed", NULL};
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    panel_class->signals = signals;
    panel_class->applies = oc_panel_is_duel;
    panel_class->update = update;
}

static GtkWidget *add_cell(GtkGrid *grid, int column, int row)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    gtk_grid_attach(grid, box, column, row, 1, 1);
    return box;
}

static GtkWidget *add_number(GtkGrid *grid, int column, int row, const char *classes)
{
    GtkWidget *cell = add_cell(grid, column, row);

    g_object_set(cell, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    return oc_part_number(cell, classes);
}

static void oc_victory_panel_init(OcVictoryPanel *self)
{
    enum {
        COLUMN_BADGE,
        COLUMN_ARMIES,
        COLUMN_INCOME,
        COLUMN_GOALS
    };
    const char *const titles[N_GOALS] = {C_("victory", "Tokens"),
                                         C_("victory", "Enemy home hexes")};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);

    g_object_set(self, "title", C_("panel", "Forces and ways to win"), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "victory");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
    oc_part_print(add_number(grid, COLUMN_ARMIES, 0, "tiny quiet"), "%s", C_("column", "Army"));
    oc_part_print(add_number(grid, COLUMN_INCOME, 0, "tiny quiet"), "%s", C_("column", "Gets"));
    for (int goal = 0; goal < N_GOALS; goal++)
        g_object_set(oc_part_paragraph(add_cell(grid, COLUMN_GOALS + goal, 0), "tiny quiet"),
                     "label", titles[goal], "yalign", 1.0, "max-width-chars", 8, NULL);

    for (int player = 0; player < DUELLISTS; player++) {
        const int row = player + 1;

        self->badges[player] = oc_part_figure(add_cell(grid, COLUMN_BADGE, row), "");
        self->armies[player] = add_number(grid, COLUMN_ARMIES, row, "cell");
        self->income[player] = add_number(grid, COLUMN_INCOME, row, "cell");
        for (int goal = 0; goal < N_GOALS; goal++) {
            Progress *progress = &self->progress[player][goal];

            progress->box = add_cell(grid, COLUMN_GOALS + goal, row);
            progress->meter = oc_part_meter(progress->box);
            progress->count = oc_part_number(progress->box, "caption count");
        }
    }
}
