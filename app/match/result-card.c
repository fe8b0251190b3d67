#include "app/match/result-card.h"

#include <math.h>

#include "engine/base/i18n.h"
#include "engine/rules/objectives.h"
#include "ui/panels/sentences.h"
#include "ui/render/pieces.h"

#define RAYS 18
#define SMALL_EMBLEM 64

struct _OcResultCard {
    AdwBin parent_instance;

    GtkDrawingArea *emblem;
    GtkLabel *title, *how, *figures, *objectives;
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

static char *describe_victory(OcGame *game)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);

    switch (state->victory) {
    case OC_VICTORY_HOME:
        return g_strdup(_("Every hex of the opponent’s colour has fallen."));
    case OC_VICTORY_TOKENS:
        return g_strdup_printf(_("%s holds all three tokens."),
                               oc_game_get_name(game, state->winner));
    case OC_VICTORY_OBJECTIVE: {
        g_autofree char *objective =
            oc_objective_describe(rules, &state->players[state->winner].objective);

        return g_strdup_printf(_("The secret objective is met:\n%s"), objective);
    }
    case OC_VICTORY_PORTS:
        return g_strdup_printf(_("%s holds every port."), oc_game_get_name(game, state->winner));
    case OC_VICTORY_POINTS: {
        const guint points = oc_rules_points(rules, state, state->winner);

        return g_strdup_printf(oc_ngettext("The last round is over, and %u point is the most.",
                                           "The last round is over, and %u points are the most.",
                                           points),
                               points);
    }
    case OC_VICTORY_RESIGNATION:
        return g_strdup(_("The last opponent has resigned."));
    default:
        return g_strdup(_("No opponent is left on the board."));
    }
}

static char *describe_length(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);
    guint conquests = 0;

    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);

        conquests += report->action.kind == OC_ACTION_OCCUPY && report->player == state->winner;
    }

    g_autofree char *turns =
        g_strdup_printf(oc_ngettext("%u turn", "%u turns", state->turn), state->turn);
    g_autofree char *taken =
        g_strdup_printf(oc_ngettext("%u conquest", "%u conquests", conquests), conquests);

    return g_strjoin(" · ", turns, taken, NULL);
}

/* A line for each secret objective that the victory has not told; "" if there are none. */
static char *reveal_objectives(OcGame *game)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    GString *text = g_string_new(NULL);

    for (OcPlayer p = 0; (guint)p < rules->setup.n_players; p++) {
        if (state->players[p].objective.kind == OC_OBJECTIVE_NONE ||
            (p == state->winner && state->victory == OC_VICTORY_OBJECTIVE))
            continue;

        g_autofree char *objective = oc_objective_describe(rules, &state->players[p].objective);

        /* Translators: a player's name, then an objective such as "Hold 24 territories." */
        oc_sentence_add(text, "\n", _("%s’s objective: %s"), oc_game_get_name(game, p), objective);
    }
    return g_string_free(text, FALSE);
}

OcResultCard *oc_result_card_new(OcGame *game)
{
    OcResultCard *self = g_object_new(OC_TYPE_RESULT_CARD, NULL);
    const OcPlayer winner = oc_game_get_state(game)->winner;
    g_autofree char *title = g_strdup_printf(_("%s wins!"), oc_game_get_name(game, winner));
    g_autofree char *how = describe_victory(game);
    g_autofree char *figures = describe_length(game);
    g_autofree char *objectives = reveal_objectives(game);

    self->colour = oc_player_colour(oc_game_get_setup(game), winner);
    gtk_label_set_label(self->title, title);
    gtk_label_set_label(self->how, how);
    gtk_label_set_label(self->figures, figures);
    gtk_label_set_label(self->objectives, objectives);
    gtk_widget_set_visible(GTK_WIDGET(self->objectives), *objectives != '\0');
    /* Many objectives need some of the emblem's room on a small screen. */
    if (*objectives && oc_game_get_setup(game)->n_players > 4)
        gtk_drawing_area_set_content_height(self->emblem, SMALL_EMBLEM);
    return self;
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
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, emblem);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, title);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, how);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, figures);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, objectives);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, note);
    gtk_widget_class_bind_template_child(widget_class, OcResultCard, rematch);
}

static void oc_result_card_init(OcResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->emblem, draw_emblem, self, NULL);
}
