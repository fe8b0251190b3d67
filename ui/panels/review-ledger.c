#include "ui/panels/review-ledger.h"

#include <math.h>

#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

typedef enum {
    LINE_START,
    LINE_LUCK,
    LINE_OWN,
    LINE_OTHERS,
    LINE_REMAINDER,
    LINE_END,
    N_LINES,
} Line;

static const struct {
    const char *label, *explanation;
} lines[N_LINES] = {
    [LINE_START] = {NC_("review", "Start"), N_("The chance to win when play began")},
    [LINE_LUCK] = {NC_("review", "Luck"),
                   N_("What dice and cards gave, minus what they give on average")},
    [LINE_OWN] = {NC_("review", "Own decisions"),
                  N_("What the player gave up, compared with the computer’s best moves")},
    [LINE_OTHERS] = {NC_("review", "Others’ decisions"),
                     N_("What the other players’ mistakes gave this player")},
    [LINE_REMAINDER] = {NC_("review", "Remainder"),
                        N_("Changes in the computer’s estimate that neither luck nor a decision "
                           "explains")},
    [LINE_END] = {NC_("review", "End"), N_("The result; the players share a draw equally")},
};

static const char *label_of(Line line)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "review", lines[line].label);
}

char *oc_review_format_swing(double swing)
{
    const long points = lround(swing * 100);

    return points == 0 ? g_strdup("0") : oc_part_signed(points);
}

static double round_to_points(double chance)
{
    return round(chance * 100) / 100;
}

/* The remainder takes up the rounding of the other lines. */
static char *format_cell(const OcReview *review, guint player, Line line)
{
    double values[N_LINES] = {
        [LINE_START] = review->start.of[player],
        [LINE_LUCK] = review->luck.of[player],
        [LINE_OWN] = review->decisions[player].of[player],
        [LINE_END] = review->end.of[player],
    };

    for (guint other = 0; other < review->n_players; other++)
        if (other != player)
            values[LINE_OTHERS] += review->decisions[other].of[player];
    values[LINE_REMAINDER] = round_to_points(values[LINE_END]);
    for (Line each = LINE_START; each < LINE_REMAINDER; each++)
        values[LINE_REMAINDER] -= round_to_points(values[each]);

    if (line == LINE_START || line == LINE_END)
        return oc_format_count((guint64)lround(values[line] * 100));
    return oc_review_format_swing(values[line]);
}

static void add_label(GtkGrid *grid, const char *text, int column, Line line)
{
    GtkWidget *label = gtk_label_new(text);

    g_object_set(label, "xalign", column == 0 ? 0.0 : 1.0, "wrap", column == 0, "hexpand",
                 column == 0, "tooltip-text", _(lines[line].explanation), NULL);
    gtk_widget_add_css_class(label, line == LINE_END ? "caption-heading" : "caption");
    gtk_widget_add_css_class(label, "numeric");
    gtk_grid_attach(grid, label, column, (int)line + 1, 1, 1);
}

GtkWidget *oc_review_ledger_new(const OcReview *review, OcGame *game)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", review->n_players > 4 ? 5 : 14,
                                 "row-spacing", 1, "hexpand", TRUE, NULL);

    for (Line line = 0; line < N_LINES; line++)
        add_label(grid, label_of(line), 0, line);
    for (guint player = 0; player < review->n_players; player++) {
        OcFigure *badge = g_object_new(OC_TYPE_FIGURE, "halign", GTK_ALIGN_END, "tooltip-text",
                                       oc_game_get_name(game, (OcPlayer)player), NULL);

        oc_figure_show_badge(badge, oc_panel_colour(game, (OcPlayer)player));
        gtk_grid_attach(grid, GTK_WIDGET(badge), (int)player + 1, 0, 1, 1);
        for (Line line = 0; line < N_LINES; line++) {
            g_autofree char *cell = format_cell(review, player, line);

            add_label(grid, cell, (int)player + 1, line);
        }
    }
    return GTK_WIDGET(grid);
}

char *oc_review_ledger_describe(const OcReview *review, OcGame *game)
{
    GString *text = g_string_new(NULL);

    for (guint player = 0; player < review->n_players; player++) {
        g_autoptr(GString) cells = g_string_new(NULL);

        for (Line line = 0; line < N_LINES; line++) {
            g_autofree char *cell = format_cell(review, player, line);

            oc_sentence_add(cells, ", ", "%s %s", label_of(line), cell);
        }
        oc_sentence_add(text, " ", "%s: %s.", oc_game_get_name(game, (OcPlayer)player), cells->str);
    }
    return g_string_free(text, FALSE);
}
