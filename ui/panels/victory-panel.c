#include "ui/panels/victory-panel.h"

#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"
#include "ui/panels/sentences.h"

#define DUELLISTS 2

typedef enum {
    GOAL_TOKENS,
    GOAL_HOME,
    N_GOALS,
} Goal;

/* One player's way to one victory. */
typedef struct {
    GtkWidget *box, *count;
    OcMeter *meter;
} Progress;

struct _OcVictoryPanel {
    OcPanel parent_instance;
    OcFigure *badges[DUELLISTS];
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
    g_autofree char *sentence = g_strdup_printf(
        goal == GOAL_TOKENS
            ? oc_ngettext("%s holds %u token out of %u.", "%s holds %u tokens out of %u.", have)
            : oc_ngettext("%s holds %u hex of the opponent’s colour out of %u.",
                          "%s holds %u hexes of the opponent’s colour out of %u.", have),
        oc_game_get_name(game, player), have, need);

    oc_meter_set(progress->meter, oc_panel_colour(game, player), have, need);
    oc_part_print(progress->count, "%u/%u", have, need);
    oc_part_set_class(progress->count, "close", have > 0 && have + 1 >= need);
    oc_part_explain(progress->box, sentence);
    oc_panel_point_from(OC_PANEL(self), progress->box, places);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcVictoryPanel *self = OC_VICTORY_PANEL(panel);

    for (OcPlayer player = 0; player < DUELLISTS; player++) {
        oc_figure_show_badge(self->badges[player], oc_panel_colour(game, player));
        for (Goal goal = 0; goal < N_GOALS; goal++)
            show_progress(self, game, player, goal);
    }
}

static void oc_victory_panel_class_init(OcVictoryPanelClass *klass)
{
    static const char *const signals[] = {"territory-changed", NULL};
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

static void oc_victory_panel_init(OcVictoryPanel *self)
{
    const char *const titles[N_GOALS] = {C_("victory", "Tokens"),
                                         C_("victory", "Enemy home hexes")};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL);

    g_object_set(self, "title", C_("panel", "Ways to win"), NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
    for (int goal = 0; goal < N_GOALS; goal++)
        oc_part_print(oc_part_paragraph(add_cell(grid, goal + 1, 0), "caption quiet"), "%s",
                      titles[goal]);
    for (int player = 0; player < DUELLISTS; player++) {
        self->badges[player] = oc_part_figure(add_cell(grid, 0, player + 1), "");
        for (int goal = 0; goal < N_GOALS; goal++) {
            Progress *progress = &self->progress[player][goal];
            progress->box = add_cell(grid, goal + 1, player + 1);
            progress->meter = oc_part_meter(progress->box);
            progress->count = oc_part_number(progress->box, "caption count");
        }
    }
}
