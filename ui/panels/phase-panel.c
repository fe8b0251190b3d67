#include "ui/panels/phase-panel.h"

#include "engine/rules/scoring.h"
#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define MOST_STEPS 4

struct _OcPhasePanel {
    OcPanel parent_instance;
    OcFigure *badge;
    GtkWidget *name, *count, *detail, *round, *strip, *closing;
    GtkWidget *steps[MOST_STEPS];
};

G_DEFINE_FINAL_TYPE(OcPhasePanel, oc_phase_panel, OC_TYPE_PANEL)

/* The steps on show. */
typedef struct {
    guint n_steps, current;
    const char *labels[MOST_STEPS];
    const char *names[MOST_STEPS]; /* These are the labels in full. */
    gboolean skipped[MOST_STEPS];
} Strip;

static void add_step(Strip *strip, const char *label, const char *name)
{
    strip->labels[strip->n_steps] = label;
    strip->names[strip->n_steps++] = name ? name : label;
}

static Strip read_laying(OcGame *game)
{
    Strip strip = {.current = oc_game_get_lay(game)->step};

    add_step(&strip, C_("step", "Tiles"), NULL);
    add_step(&strip, C_("step", "Ships"), NULL);
    add_step(&strip, C_("step", "Tokens"), NULL);
    return strip;
}

static Strip read_deployment(OcGame *game)
{
    const gboolean chosen = oc_game_get_setup(game)->deal == OC_DEAL_CHOOSE;
    Strip strip = {.current = oc_game_get_phase(game) == OC_PHASE_CHOOSE ? 0 : 1};

    add_step(&strip, chosen ? C_("step", "Choose") : C_("step", "Deal"), NULL);
    add_step(&strip, oc_phase_name(OC_PHASE_DEPLOY), NULL);
    add_step(&strip, C_("step", "First turn"), NULL);
    return strip;
}

/* Returns whether a finished phase of this turn passed without any action by the player. */
static gboolean passed_by_itself(OcGame *game, OcPhase phase)
{
    const guint32 turn = oc_game_get_state(game)->turn;

    for (guint i = oc_game_count_actions(game); i > 0; i--) {
        const OcReport *report = oc_game_get_report(game, i - 1);
        if (report->turn != turn)
            break;
        if (report->phase == phase && !report->automatic)
            return FALSE;
    }
    return TRUE;
}

static Strip read_turn(OcGame *game)
{
    static const struct {
        OcPhase phase;
        const char *label;
    } steps[MOST_STEPS] = {
        {OC_PHASE_REINFORCE, NC_("step", "Reinforce")},
        {OC_PHASE_SAIL, NC_("step", "Sail")},
        {OC_PHASE_ATTACK, NC_("step", "Attack")},
        {OC_PHASE_FORTIFY, NC_("step", "Move")},
    };
    const OcPhase now = oc_game_get_phase(game);
    const OcPhase marked = now == OC_PHASE_OCCUPY ? OC_PHASE_ATTACK : now;
    Strip strip = {0};

    for (guint i = 0; i < MOST_STEPS; i++) {
        const OcPhase phase = steps[i].phase;
        if (phase == OC_PHASE_SAIL && !oc_panel_is_duel(game))
            continue;
        if (phase == marked)
            strip.current = strip.n_steps;
        strip.skipped[strip.n_steps] = phase < marked && passed_by_itself(game, phase);
        add_step(&strip, g_dpgettext2(GETTEXT_PACKAGE, "step", steps[i].label),
                 oc_phase_name(phase));
    }
    return strip;
}

static void show_strip(OcPhasePanel *self, const Strip *strip)
{
    gtk_widget_set_visible(self->strip, strip->n_steps > 0);
    for (guint i = 0; i < MOST_STEPS; i++) {
        GtkWidget *step = self->steps[i];

        oc_part_show_text(step, strip->labels[i]);
        if (i >= strip->n_steps)
            continue;

        g_autofree char *name = g_strdup_printf(i == strip->current ? _("%s: now")
                                                : strip->skipped[i] ? _("%s: skipped")
                                                                    : "%s",
                                                strip->names[i]);
        oc_part_set_class(step, "current", i == strip->current);
        oc_part_set_class(step, "done", i < strip->current);
        oc_part_set_class(step, "skipped", strip->skipped[i]);
        oc_part_explain(step, name);
    }
}

static void show_count(OcPhasePanel *self, OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    if (!state || state->turn == 0)
        oc_part_print(self->count, "%s", C_("before turn 1", "Set-up"));
    else
        oc_part_print(self->count, _("Turn %u"), state->turn);
}

/* Only the classic game counts rounds. */
static char *write_round(OcGame *game)
{
    if (!oc_panel_is_classic(game) || oc_game_get_state(game)->turn == 0)
        return NULL;

    const OcSetup *setup = &oc_game_get_rules(game)->setup;
    const guint round = oc_game_get_state(game)->round;

    const guint last = oc_game_get_state(game)->closing.last_round;

    if (last > 0 && round <= last)
        return g_strdup_printf(_("Round %u of %u"), round, last);
    if (setup->goal != OC_GOAL_POINTS)
        return g_strdup_printf(_("Round %u"), round);
    return round <= setup->rounds ? g_strdup_printf(_("Round %u of %u"), round, setup->rounds)
                                  : g_strdup(_("Tie-break"));
}

/* Tells whether a tournament's turn ends with the closing roll, and what would end the match. */
static void show_closing(OcPhasePanel *self, OcGame *game)
{
    const OcState *state = oc_game_get_state(game);
    const gboolean due =
        state && state->phase != OC_PHASE_OVER && oc_closing_is_due(oc_game_get_rules(game), state);

    gtk_widget_set_visible(self->closing, due);
    if (!due)
        return;

    g_autofree char *chance = oc_format_percent(oc_closing_chance(state->closing.threshold), 0);

    if (state->conquered >= OC_CONQUESTS_TO_FORFEIT)
        oc_part_print(self->closing, "%s", _("This turn’s closing roll is forfeited."));
    else
        /* Translators: the total of two dice, and a percentage. */
        oc_part_print(self->closing, _("Closing roll: %u or less ends the match (%s)."),
                      state->closing.threshold, chance);
}

/* Names the phase or, until somebody acts again, says which phase has just passed by itself. */
static void show_detail(OcPhasePanel *self, OcGame *game)
{
    const guint n_actions = oc_game_count_actions(game);
    const OcReport *last = n_actions > 0 ? oc_game_get_report(game, n_actions - 1) : NULL;
    const OcPhase phase = oc_game_get_phase(game);
    const gboolean skipped = last && last->automatic && phase != OC_PHASE_OVER;
    g_autofree char *round = skipped || phase == OC_PHASE_OVER ? NULL : write_round(game);

    if (phase == OC_PHASE_OVER) {
        g_autofree char *victory = oc_sentence_phase(game);
        oc_part_print(self->detail, "%s", victory);
    } else if (!skipped) {
        oc_part_print(self->detail, "%s", oc_phase_name(phase));
    } else if (last->phase == OC_PHASE_LAY) {
        oc_part_print(self->detail, "%s", _("Passed: no tile could be laid"));
    } else if (last->phase == OC_PHASE_SAIL) {
        oc_part_print(self->detail, "%s", _("Passed: no ship could sail"));
    } else if (last->phase == OC_PHASE_ATTACK) {
        oc_part_print(self->detail, "%s", _("Passed: no attack was possible"));
    } else {
        oc_part_print(self->detail, "%s", _("Passed: no army could move"));
    }
    oc_part_set_class(self->detail, "accent", skipped);
    oc_part_show_text(self->round, round);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcPhasePanel *self = OC_PHASE_PANEL(panel);
    const OcPhase phase = oc_game_get_phase(game);
    const OcState *state = oc_game_get_state(game);
    const OcPlayer player =
        phase == OC_PHASE_OVER && state ? state->winner : oc_game_get_player(game);
    g_autofree char *sentence = oc_sentence_phase(game);
    Strip strip = {0};

    if (phase == OC_PHASE_LAY)
        strip = read_laying(game);
    else if (phase == OC_PHASE_DEPLOY || phase == OC_PHASE_CHOOSE)
        strip = read_deployment(game);
    else if (phase != OC_PHASE_OVER)
        strip = read_turn(game);

    oc_figure_show_badge(self->badge, oc_panel_colour(game, player));
    oc_part_print(self->name, "%s",
                  player == OC_NOBODY ? C_("result", "Draw") : oc_game_get_name(game, player));
    oc_part_name(GTK_WIDGET(self), sentence);
    show_count(self, game);
    show_detail(self, game);
    show_strip(self, &strip);
    show_closing(self, game);
}

static void oc_phase_panel_class_init(OcPhasePanelClass *klass)
{
    static const char *const signals[] = {"phase-changed", "acted", NULL};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    OC_PANEL_CLASS(klass)->signals = signals;
    OC_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("phase-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcPhasePanel, badge);
    gtk_widget_class_bind_template_child(widget_class, OcPhasePanel, name);
    gtk_widget_class_bind_template_child(widget_class, OcPhasePanel, count);
    gtk_widget_class_bind_template_child(widget_class, OcPhasePanel, detail);
    gtk_widget_class_bind_template_child(widget_class, OcPhasePanel, round);
    gtk_widget_class_bind_template_child(widget_class, OcPhasePanel, strip);
}

static void oc_phase_panel_init(OcPhasePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->closing = oc_part_paragraph(GTK_WIDGET(self), "caption accent");
    for (guint i = 0; i < MOST_STEPS; i++) {
        self->steps[i] = oc_part_label(self->strip, "caption");
        g_object_set(self->steps[i], "hexpand", TRUE, "xalign", 0.5, NULL);
    }
}
