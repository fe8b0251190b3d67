#include "ui/panels/luck-panel.h"

#include "engine/analysis/luck.h"
#include "engine/story/sentences.h"
#include "ui/board/texture.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"
#include "ui/render/pieces.h"

/* With fewer rolls than this, the panel does not say whether a player is lucky. */
#define FEWEST_ROLLS 5

typedef struct {
    OcPlayerLuck luck;
    OcColour colour;
    GtkWidget *row, *name, *rating, *faces, *losses;
    OcFigure *badge;
} LuckRow;

struct _OcLuckPanel {
    OcPanel parent_instance;
    GtkWidget *note;
    LuckRow rows[OC_MAX_PLAYERS + 1]; /* The last row is for the neutral armies. */
};

G_DEFINE_FINAL_TYPE(OcLuckPanel, oc_luck_panel, OC_TYPE_PANEL)

/* Draws a bar for each face, above its die and its count, and a line at the expected count. */
static void draw_faces(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const LuckRow *row = data;
    const double pitch = (double)width / OC_DIE_FACES;
    const double die = height * 0.3;
    const double base = height - die - 3;
    guint64 total = 0;
    guint64 most = 1;

    for (guint face = 0; face < OC_DIE_FACES; face++) {
        total += row->luck.faces[face];
        most = MAX(most, row->luck.faces[face]);
    }

    const double scale = (base - 1) / (double)most;
    for (guint face = 0; face < OC_DIE_FACES; face++) {
        const double x = round(face * pitch);
        const double bar = round(scale * (double)row->luck.faces[face]);
        g_autofree char *count = oc_format_count(row->luck.faces[face]);

        oc_set_source(cr, oc_palette_accent(row->colour, oc_look_current()), 0.85);
        cairo_rectangle(cr, x + 1, base - bar, round(pitch) - 5, bar);
        cairo_fill(cr);
        oc_paint_die(cr, x + 1 + die / 2, height - die / 2 - 1, die, OC_COLOUR_NEUTRAL, face + 1,
                     0);
        oc_part_set_ink(GTK_WIDGET(area), cr, 1);
        oc_part_draw_text(GTK_WIDGET(area), cr, x + die + 4, height - die / 2 - 1, 0, 0.72, count);
    }
    cairo_set_dash(cr, (const double[]){3, 3}, 2, 0);
    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, 0, round(base - scale * (double)total / OC_DIE_FACES) + 0.5);
    cairo_rel_line_to(cr, width, 0);
    cairo_stroke(cr);
}

static const char *rate_luck(const OcPlayerLuck *luck)
{
    if (luck->rolls < FEWEST_ROLLS)
        return C_("luck", "Too early to say");

    const double percentile = oc_luck_percentile(luck);
    if (percentile > 0.95)
        return C_("luck", "Very lucky");
    if (percentile > 0.75)
        return C_("luck", "Lucky");
    if (percentile < 0.05)
        return C_("luck", "Very unlucky");
    return percentile < 0.25 ? C_("luck", "Unlucky") : C_("luck", "About as expected");
}

static char *write_losses(const OcPlayerLuck *luck)
{
    g_autofree char *lost = oc_format_count(luck->lost);
    g_autofree char *destroyed = oc_format_count(luck->destroyed);
    g_autofree char *due_lost = oc_format_decimal(luck->expected_lost, 1);
    g_autofree char *due_destroyed = oc_format_decimal(luck->expected_destroyed, 1);
    GString *text = g_string_new(NULL);

    oc_sentence_add(text, "\n", _("Armies lost: %s (expected: %s)"), lost, due_lost);
    oc_sentence_add(text, "\n", _("Armies destroyed: %s (expected: %s)"), destroyed, due_destroyed);
    return g_string_free(text, FALSE);
}

static void show_row(LuckRow *row, OcGame *game, OcPlayer player, const OcPlayerLuck *luck)
{
    gtk_widget_set_visible(row->row, luck->rolls > 0);
    if (luck->rolls == 0)
        return;

    const char *name = oc_sentence_name(game, player);
    g_autofree char *losses = write_losses(luck);
    g_autoptr(GString) counts = g_string_new(NULL);
    g_autoptr(GString) words = g_string_new(NULL);

    row->luck = *luck;
    row->colour = oc_panel_colour(game, player);
    oc_figure_show_badge(row->badge, row->colour);
    oc_part_print(row->name, "%s", name);
    oc_part_print(row->rating, "%s", rate_luck(luck));
    oc_part_print(row->losses, "%s", losses);
    gtk_widget_queue_draw(row->faces);

    for (guint face = 0; face < OC_DIE_FACES; face++)
        oc_sentence_add(counts, ", ", "%" G_GUINT64_FORMAT, luck->faces[face]);
    g_string_printf(words, "%s: %s\n%s", name, rate_luck(luck), losses);
    oc_sentence_add(words, "\n", _("Times each face came up, from 1 to 6: %s"), counts->str);
    oc_part_name(row->row, words->str);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcLuckPanel *self = OC_LUCK_PANEL(panel);
    OcLuck luck = {0};
    gboolean any = FALSE;

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    for (guint i = 0; i < oc_game_count_actions(game); i++)
        oc_luck_add(&luck, oc_game_get_report(game, i));
    for (OcPlayer player = 0; player < OC_MAX_PLAYERS; player++) {
        show_row(&self->rows[player], game, player, &luck.players[player]);
        any = any || luck.players[player].rolls > 0;
    }
    show_row(&self->rows[OC_MAX_PLAYERS], game, OC_NOBODY, &luck.neutrals);
    oc_part_print(
        self->note, "%s",
        any ? _("The dashed line is the fair share of each face. The expected figures are "
                "the exact averages for the same rolls.")
            : _("No dice have been rolled yet."));
}

/* The panel counts the rolls only while it is visible. */
static void oc_luck_panel_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_luck_panel_parent_class)->map(widget);
    oc_panel_queue_update(OC_PANEL(widget));
}

static void oc_luck_panel_class_init(OcLuckPanelClass *klass)
{
    static const char *const signals[] = {"dice-rolled", NULL};

    GTK_WIDGET_CLASS(klass)->map = oc_luck_panel_map;
    OC_PANEL_CLASS(klass)->signals = signals;
    OC_PANEL_CLASS(klass)->update = update;
}

static void oc_luck_panel_init(OcLuckPanel *self)
{
    GtkWidget *list = oc_part_list(GTK_WIDGET(self), C_("panel", "Luck"));

    g_object_set(self, "title", C_("panel", "Luck"), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "luck");
    self->note = oc_part_paragraph(GTK_WIDGET(self), "caption quiet");
    for (guint i = 0; i < G_N_ELEMENTS(self->rows); i++) {
        LuckRow *row = &self->rows[i];
        GtkWidget *box = oc_part_row(list);
        GtkWidget *line = oc_part_box(box, GTK_ORIENTATION_HORIZONTAL, 6);

        g_object_set(box, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
        row->row = gtk_widget_get_parent(box);
        row->badge = oc_part_figure(line, "");
        row->name = oc_part_label(line, "heading");
        row->rating = oc_part_number(line, "caption");
        row->faces = g_object_new(GTK_TYPE_DRAWING_AREA, "css-name", "faces", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_box_append(GTK_BOX(box), row->faces);
        row->losses = oc_part_paragraph(box, "caption numeric");
        g_object_set(row->name, "hexpand", TRUE, "max-width-chars", 8, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(row->faces), draw_faces, row, NULL);
        gtk_widget_set_visible(row->row, FALSE);
    }
}
