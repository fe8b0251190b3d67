#include "ui/panels/balance-figures.h"

#include "engine/analysis/balance-report.h"
#include "engine/base/i18n.h"
#include "engine/rules/victory.h"
#include "ui/panels/share-bar.h"

/* With fewer games than this, the figures of `hard` are too rough to replace those of `easy`. */
#define LEAST_STRONG_GAMES 80

/* A table is a grid that grows a row at a time. */
typedef struct {
    GtkGrid *grid;
    int n_rows;
} Table;

OcLineup oc_balance_figures_lineup(const OcBalance *balance)
{
    return balance->by[OC_LINEUP_HARD].games >= LEAST_STRONG_GAMES || balance->progress == 1
               ? OC_LINEUP_HARD
               : OC_LINEUP_EASY;
}

static Table new_table(GtkWidget *box)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);

    gtk_box_append(GTK_BOX(box), GTK_WIDGET(grid));
    return (Table){grid, 0};
}

static GtkWidget *new_label(const char *text, float xalign, const char *style)
{
    GtkWidget *label = gtk_label_new(text);

    gtk_label_set_xalign(GTK_LABEL(label), xalign);
    gtk_label_set_wrap(GTK_LABEL(label), xalign == 0);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

static void add_heading(Table *table, const char *text)
{
    GtkWidget *label = new_label(text, 0, "caption-heading");

    gtk_widget_set_margin_top(label, table->n_rows > 0 ? 8 : 0);
    gtk_grid_attach(table->grid, label, 0, table->n_rows++, 3, 1);
}

/* In a row without a bar, the name takes the bar's room too. */
static void add_row(Table *table, const char *name, GtkWidget *bar, const char *value)
{
    gtk_grid_attach(table->grid, new_label(name, 0, NULL), 0, table->n_rows, bar != NULL ? 1 : 2,
                    1);
    if (bar != NULL)
        gtk_grid_attach(table->grid, bar, 1, table->n_rows, 1, 1);
    gtk_grid_attach(table->grid, new_label(value, 1, "numeric"), 2, table->n_rows++, 1, 1);
}

static void add_share(Table *table, const char *name, OcEstimate share, double even,
                      OcColour colour)
{
    g_autofree char *value = oc_estimate_format(share);

    add_row(table, name, oc_share_bar_new(share, even, colour), value);
}

static void add_wins(Table *table, const OcBalance *balance, OcLineup lineup)
{
    const OcResults *results = &balance->by[lineup];
    const OcSetup setup = oc_setup_default(balance->n_players);
    const double even = 1.0 / balance->n_players;

    add_heading(table, lineup == OC_LINEUP_HARD ? _("Games won, between strong players")
                                                : _("Games won, between beginners"));
    for (guint seat = 0; seat < balance->n_players; seat++)
        add_share(table, oc_colour_name(setup.colours[seat]),
                  oc_results_share(results, results->wins[seat]), even, setup.colours[seat]);
    add_share(table, C_("balance", "First player"),
              oc_results_share(results, results->first_player_wins), even, OC_COLOUR_NEUTRAL);
}

static void add_lengths(Table *table, const OcResults *results, OcMode mode)
{
    g_autofree char *median = oc_format_count(results->median_turns);
    g_autofree char *shortest = oc_format_count(results->short_turns);
    g_autofree char *longest = oc_format_count(results->long_turns);
    g_autofree char *range = g_strdup_printf("%s–%s", shortest, longest);
    g_autofree char *quick = oc_results_format_share(results, results->quick_games);

    add_heading(table, _("Length in turns"));
    add_row(table, _("A typical game"), NULL, median);
    add_row(table, _("Four games in five"), NULL, range);
    add_row(table,
            mode == OC_MODE_DUEL ? _("Over within four turns") : _("Over within four rounds"), NULL,
            quick);
}

static void add_ending(Table *table, const OcResults *results, OcVictory victory, guint games)
{
    g_autofree char *value = oc_results_format_share(results, games);

    if (games > 0)
        add_row(table, oc_victory_name(victory),
                oc_share_bar_new(oc_results_share(results, games), 0, OC_COLOUR_NEUTRAL), value);
}

/* A line-up that has not played yet has a row of dots, so that the table keeps its height. */
static void add_comparison_row(Table *table, const OcBalance *balance, OcLineup lineup)
{
    GtkWidget *name = new_label(oc_lineup_name(lineup), 0, NULL);

    gtk_widget_set_hexpand(name, TRUE);
    gtk_grid_attach(table->grid, name, 0, table->n_rows, 1, 1);
    for (guint column = 0; column < OC_COMPARISON_COLUMNS; column++) {
        g_autofree char *share =
            oc_format_percent(oc_comparison_share(balance, lineup, column).value, 0);

        if (oc_comparison_has_share(balance->mode, lineup, column))
            gtk_grid_attach(table->grid,
                            new_label(balance->by[lineup].games > 0 ? share : "…", 1, "numeric"),
                            (int)column + 1, table->n_rows, 1, 1);
    }
    table->n_rows++;
}

static void add_comparison(Table *table, const OcBalance *balance)
{
    gtk_grid_attach(table->grid, new_label(_("Levels and styles"), 0, "caption-heading"), 0, 0, 1,
                    1);
    for (guint column = 0; column < OC_COMPARISON_COLUMNS; column++)
        gtk_grid_attach(table->grid,
                        new_label(oc_comparison_heading(balance->mode, column), 1, "caption"),
                        (int)column + 1, 0, 1, 1);
    table->n_rows++;
    for (gboolean styles = FALSE; styles <= TRUE; styles++)
        for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++)
            if (oc_lineup_plays(lineup, balance->mode) && oc_lineup_is_style(lineup) == styles)
                add_comparison_row(table, balance, lineup);
}

GtkWidget *oc_balance_figures_new(const OcBalance *balance)
{
    const OcLineup lineup = oc_balance_figures_lineup(balance);
    const OcResults *results = &balance->by[lineup];
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    Table details = new_table(box);
    Table comparison = new_table(box);

    add_wins(&details, balance, lineup);
    add_lengths(&details, results, balance->mode);
    add_heading(&details, _("How games end"));
    for (OcVictory victory = OC_VICTORY_NONE + 1; victory < OC_N_VICTORIES; victory++)
        add_ending(&details, results, victory, results->victories[victory]);
    add_ending(&details, results, OC_VICTORY_NONE, results->unfinished);
    add_comparison(&comparison, balance);
    return box;
}
