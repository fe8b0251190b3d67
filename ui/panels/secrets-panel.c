#include "ui/panels/secrets-panel.h"

#include "engine/rules/objectives.h"
#include "ui/panels/hand.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

struct _OcSecretsPanel {
    OcPanel parent_instance;
    GtkWidget *hide_button, *cover, *cover_label, *objective, *objective_label, *progress;
    OcMeter *meter;
    OcHand *hand;
    OcPlayer uncovered_for;
    guint32 uncovered_in; /* the turn */
};

G_DEFINE_FINAL_TYPE(OcSecretsPanel, oc_secrets_panel, OC_TYPE_PANEL)

static gboolean is_person(OcGame *game, OcPlayer player)
{
    return oc_game_get_level(game, player) == OC_LEVEL_HUMAN &&
           !oc_game_get_state(game)->players[player].out;
}

static OcPlayer find_person(OcGame *game)
{
    for (guint player = 0; player < oc_game_get_setup(game)->n_players; player++)
        if (is_person(game, (OcPlayer)player))
            return (OcPlayer)player;
    return OC_NOBODY;
}

static gboolean applies(OcGame *game)
{
    return oc_panel_is_classic(game) && find_person(game) != OC_NOBODY;
}

/* At once and for every change, as even a turn that comes round again before the next frame has
 * passed. */
static void guard(OcSecretsPanel *self)
{
    OcGame *game = oc_panel_get_game(OC_PANEL(self));

    if (!game || !oc_panel_is_classic(game))
        return;

    const OcState *state = oc_game_get_state(game);
    if (state->player != self->uncovered_for || state->turn != self->uncovered_in ||
        !is_person(game, state->player))
        self->uncovered_for = OC_NOBODY;
}

void oc_secrets_panel_toggle(OcSecretsPanel *self)
{
    g_return_if_fail(OC_IS_SECRETS_PANEL(self));

    OcGame *game = oc_panel_get_game(OC_PANEL(self));

    if (!game || !applies(game))
        return;
    self->uncovered_for = self->uncovered_for == OC_NOBODY ? oc_game_get_player(game) : OC_NOBODY;
    self->uncovered_in = oc_game_get_state(game)->turn;
    guard(self);
    oc_panel_queue_update(OC_PANEL(self));
}

static OcSet objective_places(OcGame *game, const OcObjective *objective)
{
    if (objective->kind == OC_OBJECTIVE_DESTROY)
        return oc_game_get_state(game)->players[objective->target].held;
    if (objective->kind == OC_OBJECTIVE_CONTINENTS)
        return oc_game_get_board(game)->objectives[objective->index].territories;
    return (OcSet){0};
}

static void show_objective(OcSecretsPanel *self, OcGame *game, OcPlayer owner)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    const OcObjective *objective = owner == OC_NOBODY ? NULL : &state->players[owner].objective;
    const gboolean shown = objective && objective->kind != OC_OBJECTIVE_NONE;
    const OcSet places = shown ? objective_places(game, objective) : (OcSet){0};

    gtk_widget_set_visible(self->objective, shown);
    oc_panel_point_from(OC_PANEL(self), self->objective, &places);
    if (!shown) {
        oc_part_show_text(self->objective_label, NULL);
        oc_part_show_text(self->progress, NULL);
        return;
    }

    const OcProgress progress = oc_objective_progress(rules, state, owner, objective);
    const guint left = progress.need - MIN(progress.have, progress.need);
    g_autofree char *text = oc_objective_describe(rules, objective);
    g_autofree char *to_go =
        g_strdup_printf(oc_ngettext("%u territory to go", "%u territories to go", left), left);

    oc_part_show_text(self->objective_label, text);
    oc_part_show_text(self->progress, left > 0 ? to_go : C_("objective", "Complete"));

    /* A player to be destroyed never held the whole board: count from an even share of it. */
    const guint share = (rules->board->n_territories - 1) / rules->setup.n_players + 1;
    const guint total = objective->kind == OC_OBJECTIVE_DESTROY ? MAX(share, left) : progress.need;
    oc_meter_set(self->meter, oc_panel_colour(game, owner), total - left, total);
}

static void show_cover(OcSecretsPanel *self, OcGame *game, gboolean covered)
{
    const OcPlayer player = oc_game_get_player(game);
    const gboolean may_ask = is_person(game, player);
    const gboolean had_focus =
        gtk_widget_is_focus(self->cover) || gtk_widget_is_focus(self->hide_button);

    if (may_ask)
        oc_part_print(self->cover_label, _("Show (for %s only)"), oc_game_get_name(game, player));
    else
        oc_part_print(self->cover_label, "%s", _("Covered while the computer plays"));
    oc_part_name(self->cover, gtk_label_get_text(GTK_LABEL(self->cover_label)));
    gtk_widget_set_sensitive(self->cover, may_ask);
    gtk_widget_set_visible(self->cover, covered);
    gtk_widget_set_visible(self->hide_button, !covered && oc_game_is_shared(game));
    if (had_focus)
        gtk_widget_grab_focus(covered ? self->cover : self->hide_button);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcSecretsPanel *self = OC_SECRETS_PANEL(panel);
    const OcPlayer owner = oc_game_is_shared(game) ? self->uncovered_for : find_person(game);

    show_cover(self, game, owner == OC_NOBODY);
    show_objective(self, game, owner);
    oc_hand_show(self->hand, owner);
    gtk_widget_set_visible(GTK_WIDGET(self->hand), owner != OC_NOBODY);
}

static void build(OcPanel *panel, OcGame *game)
{
    const gboolean objectives = oc_game_get_rules(game)->setup.goal == OC_GOAL_OBJECTIVES;

    oc_hand_show(OC_SECRETS_PANEL(panel)->hand, OC_NOBODY);
    g_object_set(panel, "title",
                 objectives ? C_("panel", "Objective and cards") : C_("panel", "Your cards"), NULL);
}

static void forget(OcPanel *panel)
{
    OcSecretsPanel *self = OC_SECRETS_PANEL(panel);

    self->uncovered_for = OC_NOBODY;
    guard(self);
}

static void oc_secrets_panel_class_init(OcSecretsPanelClass *klass)
{
    static const char *const signals[] = {"secrets-changed", "territory-changed",
                                          "player-eliminated", "phase-changed", NULL};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    panel_class->signals = signals;
    panel_class->applies = applies;
    panel_class->forget = forget;
    panel_class->build = build;
    panel_class->update = update;

    g_type_ensure(OC_TYPE_HAND);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                OC_PANEL_RESOURCE("secrets-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, hide_button);
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, cover);
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, cover_label);
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, objective);
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, objective_label);
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, progress);
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, meter);
    gtk_widget_class_bind_template_child(widget_class, OcSecretsPanel, hand);
    gtk_widget_class_bind_template_callback(widget_class, oc_secrets_panel_toggle);
}

static void oc_secrets_panel_init(OcSecretsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->uncovered_for = OC_NOBODY;
    oc_panel_connect(OC_PANEL(self), "changed", G_CALLBACK(guard));
}
