#include "app/match/result-card.h"

#include <math.h>

#include "engine/base/i18n.h"
#include "engine/rules/objectives.h"
#include "engine/rules/scoring.h"
#include "engine/rules/victory.h"
#include "engine/story/sentences.h"
#include "ui/board/thumbnail.h"
#include "ui/panels/objective-panel.h"
#include "ui/panels/parts.h"
#include "ui/render/pieces.h"

#define RAYS 18
#define SMALL_EMBLEM 72 /* The emblem is this many pixels high above a list of players. */
#define MAP_WIDTH 140   /* The small map of an objective is this many pixels wide. */

struct _OcResultCard {
    AdwBin parent_instance;

    GtkWidget *frame;
    GtkDrawingArea *emblem;
    GtkLabel *title, *how, *figures;
    GtkWidget *standings;
    GtkWidget *rematch;
    AdwBin *note;

    OcColour colour;
};

G_DEFINE_FINAL_TYPE(OcResultCard, oc_result_card, ADW_TYPE_BIN)

static void draw_emblem(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const OcResultCard *self = data;
    const double x = width / 2.0, y = height / 2.0, size = height;
    const OcRgb gold = oc_rgb(0xe5b43b);
    cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);

    cairo_pattern_add_color_stop_rgba(glow, 0, gold.r, gold.g, gold.b, 0.9);
    cairo_pattern_add_color_stop_rgba(glow, 1, gold.r, gold.g, gold.b, 0);
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, x, y);
    for (int i = 0; i < RAYS; i++) {
        cairo_move_to(cr, 0, 0);
        cairo_arc(cr, 0, 0, 1, 2 * G_PI * i / RAYS, 2 * G_PI * (i + 0.5) / RAYS);
    }
    cairo_set_source(cr, glow);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_pattern_destroy(glow);

    oc_paint_flag(cr, x + size * 0.08, y, size * 0.75, self->colour);
    oc_paint_tank(cr, x + size * 0.58, y + size * 0.22, size * 0.5, self->colour);
    cairo_translate(cr, width, 0);
    cairo_scale(cr, -1, 1);
    oc_paint_tank(cr, x + size * 0.58, y + size * 0.22, size * 0.5, self->colour);
}

static char *describe_length(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);
    guint conquests = 0;

    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);

        conquests += report->action.kind == OC_ACTION_OCCUPY &&
                     (report->player == state->winner || state->winner == OC_NOBODY);
    }

    g_autofree char *turns =
        g_strdup_printf(oc_ngettext("%u turn", "%u turns", state->turn), state->turn);
    g_autofree char *taken =
        g_strdup_printf(oc_ngettext("%u conquest", "%u conquests", conquests), conquests);

    return g_strjoin(" · ", turns, taken, NULL);
}

/* Adds a player's small map of their tournament objective, with their name and score. */
static void add_objective_map(GtkWidget *grid, OcGame *game, OcPlayer player, int place)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    const OcSet places = oc_objective_places(game, player);
    const guint score = oc_rules_score(rules, state, player);
    const int columns = rules->setup.n_players == 4 ? 2 : 3;
    g_autofree char *words = oc_objective_describe(rules, &state->players[player].objective);
    GtkWidget *cell = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *map = oc_thumbnail_new();

    oc_thumbnail_set_map(OC_THUMBNAIL(map), oc_game_get_map(game), NULL);
    oc_thumbnail_set_highlight(OC_THUMBNAIL(map), &places, rules->setup.colours[player]);
    /* The scroller measures the card without a width, so the map must state its own height. */
    gtk_widget_set_size_request(map, MAP_WIDTH, MAP_WIDTH * 5 / 8);
    gtk_widget_set_halign(cell, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(cell), map);
    oc_part_explain(cell, words);

    GtkWidget *row = oc_part_box(cell, GTK_ORIENTATION_HORIZONTAL, 4);

    oc_figure_show_badge(oc_part_figure(row, ""), rules->setup.colours[player]);
    g_object_set(oc_part_label(row, "caption"), "label", oc_game_get_name(game, player), "hexpand",
                 TRUE, "max-width-chars", 6, NULL);
    oc_part_print(oc_part_number(row, "caption-heading"),
                  oc_ngettext("%u point", "%u points", score), score);
    gtk_grid_attach(GTK_GRID(grid), cell, place % columns, place / columns, 1, 1);
    gtk_grid_set_column_homogeneous(GTK_GRID(grid), TRUE);
}

/* Adds a row with a player's name, and their objective or their points. */
static void add_standing(GtkWidget *grid, OcGame *game, OcPlayer player, int place)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    const guint score = oc_rules_has_scores(rules) ? oc_rules_score(rules, state, player) : 0;
    g_autofree char *words =
        oc_rules_has_scores(rules)
            ? g_strdup_printf(oc_ngettext("%u point", "%u points", score), score)
            : oc_objective_describe(rules, &state->players[player].objective);
    GtkWidget *who = g_object_new(GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_START, NULL);
    GtkWidget *what = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    oc_figure_show_badge(oc_part_figure(who, ""), rules->setup.colours[player]);
    g_object_set(oc_part_label(who, "caption-heading"), "label", oc_game_get_name(game, player),
                 "max-width-chars", 12, NULL);
    g_object_set(oc_part_paragraph(what, "caption"), "label", words, "max-width-chars", 48, NULL);
    gtk_grid_attach(GTK_GRID(grid), who, 0, place, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), what, 1, place, 1, 1);
}

/* Returns how many players are listed before this one: the winner, and then those with more
 * points, and then those in earlier seats. */
static int find_place(OcGame *game, OcPlayer player)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    guint ranks[OC_MAX_PLAYERS] = {0};
    int place = 0;

    for (OcPlayer p = 0; (guint)p < rules->setup.n_players; p++)
        if (p == state->winner || oc_rules_has_scores(rules))
            ranks[p] = p == state->winner ? G_MAXUINT : oc_rules_score(rules, state, p);
    for (OcPlayer p = 0; (guint)p < rules->setup.n_players; p++)
        place += ranks[p] > ranks[player] || (ranks[p] == ranks[player] && p < player);
    return place;
}

/* Lists everyone's objective and points. Returns FALSE if the match has neither. */
static gboolean show_standings(OcResultCard *self, OcGame *game)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcObjectiveKind kind = oc_game_get_state(game)->players[0].objective.kind;

    if (kind == OC_OBJECTIVE_NONE && !oc_rules_has_scores(rules))
        return FALSE;
    for (OcPlayer player = 0; (guint)player < rules->setup.n_players; player++) {
        if (kind == OC_OBJECTIVE_HOLD)
            add_objective_map(self->standings, game, player, find_place(game, player));
        else
            add_standing(self->standings, game, player, find_place(game, player));
    }
    return TRUE;
}

OcResultCard *oc_result_card_new(OcGame *game)
{
    OcResultCard *self = g_object_new(OC_TYPE_RESULT_CARD, NULL);
    const OcState *state = oc_game_get_state(game);
    const gboolean drawn = state->winner == OC_NOBODY;
    g_autofree char *title = drawn ? g_strdup(_("The Match Is a Draw"))
                                   : oc_sentence(_("%s wins!"), oc_game_noun(game, state->winner));
    g_autofree char *how = oc_victory_explain(oc_game_get_rules(game), state);
    g_autofree char *figures = describe_length(game);
    const gboolean has_standings = show_standings(self, game);

    self->colour = oc_player_colour(oc_game_get_setup(game), state->winner);
    gtk_label_set_label(self->title, title);
    gtk_label_set_label(self->how, how);
    gtk_label_set_label(self->figures, figures);
    gtk_widget_set_visible(self->standings, has_standings);
    if (has_standings)
        gtk_drawing_area_set_content_height(self->emblem, SMALL_EMBLEM);
    return self;
}

/* A scrolled window measures its child's height without a width, which makes wrapped text far too
 * tall. The next three functions lay out the bin around it, and measure the content instead. */
static GtkSizeRequestMode get_frame_request_mode(GtkWidget *frame)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_frame(GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *scroller = gtk_widget_get_first_child(frame);
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
    const int width = orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1;

    gtk_widget_measure(scroller, orientation, -1, minimum, NULL, NULL, NULL);
    gtk_widget_measure(gtk_viewport_get_child(GTK_VIEWPORT(viewport)), orientation, width, NULL,
                       natural, NULL, NULL);
    *natural = MAX(*natural, *minimum);
}

static void allocate_frame(GtkWidget *frame, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(frame), width, height, baseline, NULL);
}

void oc_result_card_set_note(OcResultCard *self, GtkWidget *note)
{
    if (note != adw_bin_get_child(self->note))
        adw_bin_set_child(self->note, note);
    gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
}

static gboolean oc_result_card_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(OC_RESULT_CARD(widget)->rematch);
}

static void oc_result_card_class_init(OcResultCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->grab_focus = oc_result_card_grab_focus;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/match/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, frame);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, emblem);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, title);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, how);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, figures);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, standings);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, note);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, rematch);
}

static void oc_result_card_init(OcResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->emblem, draw_emblem, self, NULL);
    gtk_widget_set_layout_manager(
        self->frame, gtk_custom_layout_new(get_frame_request_mode, measure_frame, allocate_frame));
}
