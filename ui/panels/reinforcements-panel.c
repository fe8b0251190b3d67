#include "ui/panels/reinforcements-panel.h"

#include "engine/rules/events.h"
#include "engine/story/roll.h"
#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define add_term(sum, ...) oc_sentence_add(sum, ", ", __VA_ARGS__)

struct _OcReinforcementsPanel {
    OcPanel parent_instance;
    OcFigure *tank;
    GtkWidget *left, *sum;
};

G_DEFINE_FINAL_TYPE(OcReinforcementsPanel, oc_reinforcements_panel, OC_TYPE_PANEL)

/* What the player has done since the turn began. */
typedef struct {
    OcSet held_at_start;
    guint n_trades, traded_for;
} Turn;

static Turn read_turn(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);
    Turn turn = {.held_at_start = state->players[state->player].held};

    for (guint i = oc_game_count_actions(game); i > 0; i--) {
        const OcReport *report = oc_game_get_report(game, i - 1);
        if (report->turn != state->turn)
            break;
        if (report->action.kind == OC_ACTION_OCCUPY)
            oc_set_remove(&turn.held_at_start, report->to);
        if (report->action.kind == OC_ACTION_TRADE) {
            turn.n_trades++;
            turn.traded_for += report->traded_for;
        }
    }
    return turn;
}

static void add_continents(GString *sum, const OcBoard *board, const OcSet *held)
{
    for (guint c = 0; c < board->n_continents; c++) {
        const OcBoardContinent *continent = &board->continents[c];
        if (continent->bonus > 0 && oc_set_covers(held, &continent->territories, board->n_words))
            /* Translators: armies, and the name of a continent. */
            add_term(sum, _("+%u for %s"), continent->bonus, oc_map_continent_noun(board->map, c));
    }
}

/* Events act either on the armies to place or on those standing in a territory. */
static void add_events(GString *sum, OcGame *game, const OcIncome *income, gboolean on_board)
{
    OcEventMask tokens = 0;

    for (guint token = 0; token < OC_EVENT_TOKENS; token++) {
        if (!(income->events >> token & 1))
            continue;
        const OcEvent *event =
            oc_events_revealed(oc_game_get_rules(game), oc_game_get_state(game), token);
        if ((event->effect == OC_EFFECT_GARRISON) == on_board)
            tokens |= 1U << token;
    }
    if (tokens == 0)
        return;

    g_autofree char *names = oc_event_names(game, tokens);
    g_autofree char *armies = oc_part_signed(on_board ? income->on_events : income->from_events);
    /* Translators: armies such as "+1", and the names of events. */
    add_term(sum, on_board ? _("%s on the board (%s)") : _("%s from events (%s)"), armies, names);
}

static void count_income(GString *sum, OcGame *game, const OcIncome *income)
{
    const Turn turn = read_turn(game);

    add_term(sum,
             oc_ngettext("%u territory ÷ %u = %u", "%u territories ÷ %u = %u", income->territories),
             income->territories, income->divisor, income->from_territories);
    if (income->from_minimum > 0)
        add_term(sum, _("+%u to reach the minimum"), income->from_minimum);
    add_continents(sum, oc_game_get_board(game), &turn.held_at_start);
    add_events(sum, game, income, FALSE);
    if (income->over_cap > 0)
        add_term(sum, _("−%u over the army limit"), income->over_cap);
    if (turn.n_trades > 0)
        add_term(sum, oc_ngettext("+%u for a set of cards", "+%u for sets of cards", turn.n_trades),
                 turn.traded_for);
    if (income->on_tokens > 0)
        add_term(sum, oc_ngettext("+%u on a token", "+%u on tokens", income->on_tokens),
                 income->on_tokens);
    if (income->on_ports > 0)
        add_term(sum,
                 oc_ngettext("+%u on an upgraded port", "+%u on upgraded ports", income->on_ports),
                 income->on_ports);
    add_events(sum, game, income, TRUE);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcReinforcementsPanel *self = OC_REINFORCEMENTS_PANEL(panel);
    const OcState *state = oc_game_get_state(game);
    const OcIncome *income = oc_game_get_income(game);
    const guint to_come = state->players[state->player].to_deploy;
    g_autoptr(GString) sum = g_string_new(NULL);

    if (state->phase == OC_PHASE_DEPLOY && to_come == 0)
        add_term(sum, "%s", _("These are the last of the starting armies."));
    else if (state->phase == OC_PHASE_DEPLOY)
        add_term(sum,
                 oc_ngettext("%u more starting army will follow.",
                             "%u more starting armies will follow.", to_come),
                 to_come);
    else if (income && income->given)
        add_term(sum, "%s", _("The starting position sets this turn’s reinforcements."));
    else if (!income || income->skipped)
        add_term(sum, "%s", _("The first turn has no reinforcements."));
    else
        count_income(sum, game, income);
    oc_part_print(self->sum, "%s", sum->str);

    if (state->reserve > 0)
        oc_part_print(self->left, oc_ngettext("%u to place", "%u to place", state->reserve),
                      state->reserve);
    else
        oc_part_print(self->left, "%s", _("None to place"));
    oc_part_set_class(self->left, "heading", state->reserve > 0);
    oc_part_set_class(self->left, "caption", state->reserve == 0);
    oc_part_set_class(self->left, "quiet", state->reserve == 0);
    oc_part_set_class(self->sum, "quiet", state->reserve == 0);
    oc_figure_show_tank(self->tank, oc_panel_colour(game, state->player));
    gtk_widget_set_opacity(GTK_WIDGET(self->tank), state->reserve > 0 ? 1 : 0);
}

static gboolean applies(OcGame *game)
{
    return oc_panel_is_playing(game) && oc_game_get_phase(game) != OC_PHASE_OVER &&
           oc_game_get_phase(game) != OC_PHASE_CHOOSE;
}

static void oc_reinforcements_panel_class_init(OcReinforcementsPanelClass *klass)
{
    static const char *const signals[] = {"reinforcements-changed", "phase-changed", NULL};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    panel_class->signals = signals;
    panel_class->applies = applies;
    panel_class->update = update;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                OC_PANEL_RESOURCE("reinforcements-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcReinforcementsPanel, tank);
    gtk_widget_class_bind_template_child(widget_class, OcReinforcementsPanel, left);
    gtk_widget_class_bind_template_child(widget_class, OcReinforcementsPanel, sum);
}

static void oc_reinforcements_panel_init(OcReinforcementsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
