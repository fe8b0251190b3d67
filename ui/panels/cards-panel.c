#include "ui/panels/cards-panel.h"

#include "engine/game/nouns.h"
#include "ui/panels/hand.h"
#include "ui/panels/objective-panel.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

struct _OcCardsPanel {
    OcPanel parent_instance;
    GtkWidget *hide_button, *cover, *cover_label;
    OcObjectivePanel *objective;
    OcHand *hand;
    OcPlayer uncovered_for;
    guint32 uncovered_in; /* The cards were uncovered in this turn. */
};

G_DEFINE_FINAL_TYPE(OcCardsPanel, oc_cards_panel, OC_TYPE_PANEL)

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

/* Covers the cards if their turn has passed. This runs at every change and not at the next update,
 * by which time the same player could be on turn again. */
static void cover_if_turn_passed(OcCardsPanel *self)
{
    OcGame *game = oc_panel_get_game(OC_PANEL(self));

    if (!game || !oc_panel_is_classic(game))
        return;

    const OcState *state = oc_game_get_state(game);
    if (state->player != self->uncovered_for || state->turn != self->uncovered_in ||
        !is_person(game, state->player))
        self->uncovered_for = OC_NOBODY;
}

void oc_cards_panel_toggle(OcCardsPanel *self)
{
    g_return_if_fail(OC_IS_CARDS_PANEL(self));

    OcGame *game = oc_panel_get_game(OC_PANEL(self));

    if (!game || !applies(game))
        return;
    self->uncovered_for = self->uncovered_for == OC_NOBODY ? oc_game_get_player(game) : OC_NOBODY;
    self->uncovered_in = oc_game_get_state(game)->turn;
    cover_if_turn_passed(self);
    oc_panel_queue_update(OC_PANEL(self));
}

static void show_cover(OcCardsPanel *self, OcGame *game, gboolean covered)
{
    const OcPlayer player = oc_game_get_player(game);
    const gboolean may_ask = is_person(game, player);
    const gboolean had_focus =
        gtk_widget_is_focus(self->cover) || gtk_widget_is_focus(self->hide_button);

    if (may_ask)
        oc_part_print(self->cover_label, _("Show (for %s only)"), oc_game_noun(game, player));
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
    OcCardsPanel *self = OC_CARDS_PANEL(panel);
    const gboolean lone = !oc_game_is_shared(game);
    const OcPlayer owner = lone ? find_person(game) : self->uncovered_for;

    show_cover(self, game, owner == OC_NOBODY);
    oc_objective_panel_set_player(self->objective, lone ? owner : OC_NOBODY);
    oc_panel_set_game(OC_PANEL(self->objective), lone ? game : NULL);
    g_object_set(panel, "title",
                 gtk_widget_get_visible(GTK_WIDGET(self->objective))
                     ? C_("panel", "Objective and cards")
                     : C_("panel", "Your cards"),
                 NULL);
    oc_hand_show(self->hand, owner);
    gtk_widget_set_visible(GTK_WIDGET(self->hand), owner != OC_NOBODY);
}

static void build(OcPanel *panel, OcGame *game)
{
    oc_hand_show(OC_CARDS_PANEL(panel)->hand, OC_NOBODY);
}

static void forget(OcPanel *panel)
{
    OcCardsPanel *self = OC_CARDS_PANEL(panel);

    self->uncovered_for = OC_NOBODY;
    cover_if_turn_passed(self);
}

static void oc_cards_panel_class_init(OcCardsPanelClass *klass)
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
    g_type_ensure(OC_TYPE_OBJECTIVE_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("cards-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcCardsPanel, hide_button);
    gtk_widget_class_bind_template_child(widget_class, OcCardsPanel, cover);
    gtk_widget_class_bind_template_child(widget_class, OcCardsPanel, cover_label);
    gtk_widget_class_bind_template_child(widget_class, OcCardsPanel, objective);

    gtk_widget_class_bind_template_child(widget_class, OcCardsPanel, hand);
    gtk_widget_class_bind_template_callback(widget_class, oc_cards_panel_toggle);
}

static void on_objective_pointed(OcCardsPanel *self, const OcSet *places)
{
    g_signal_emit_by_name(self, "places-pointed", places);
}

static void oc_cards_panel_init(OcCardsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(self->objective, "places-pointed", G_CALLBACK(on_objective_pointed),
                            self, G_CONNECT_SWAPPED);
    self->uncovered_for = OC_NOBODY;
    oc_panel_connect(OC_PANEL(self), "changed", G_CALLBACK(cover_if_turn_passed));
}
