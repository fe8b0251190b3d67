#include "app/match/controls.h"

#include "app/match/position.h"
#include "app/match/prompt.h"
#include "engine/base/i18n.h"
#include "engine/rules/cards.h"

struct _OcControls {
    AdwBin parent_instance;

    GtkStack *stack;
    GtkAdjustment *armies;
    GtkWidget *dice2, *dice3, *keep, *slider, *follow_hint, *delegate, *take_back;
    GtkButton *fight, *move, *pass, *cards, *skip;
    GtkMenuButton *upgrade;

    gboolean showing; /* the adjustment is being set, not moved by the player */
    OcSet upgrades;   /* those in the menu */
};

G_DEFINE_FINAL_TYPE(OcControls, oc_controls, ADW_TYPE_BIN)

static void armies_changed(OcControls *self)
{
    if (!self->showing)
        gtk_widget_activate_action(GTK_WIDGET(self), "match.armies", "u",
                                   (guint32)(gtk_adjustment_get_value(self->armies) + 0.5));
}

/* A typed number counts at once: the buttons take no focus, so the entry would never commit it. */
static void keep_typed(OcControls *self)
{
    guint64 number;

    if (!self->showing && gtk_widget_get_mapped(self->keep) &&
        g_ascii_string_to_unsigned(gtk_editable_get_text(GTK_EDITABLE(self->keep)), 10, 1,
                                   (guint64)gtk_adjustment_get_upper(self->armies), &number, NULL))
        gtk_adjustment_set_value(self->armies, (double)number);
}

static const char *page_for(const OcPlay *play)
{
    if (oc_play_move_is_forced(play) && !oc_game_can_redo(play->game))
        return "none";

    switch (play->stage) {
    case OC_STAGE_COMPUTER:
        return "computer";
    case OC_STAGE_LAY_TILE:
        return "tile";
    case OC_STAGE_LAY_TOKENS:
        return "tokens";
    case OC_STAGE_PLACE:
        return "place";
    case OC_STAGE_BATTLE:
        return oc_play_aims_at_empty(play) ? "empty" : "battle";
    case OC_STAGE_OCCUPY:
    case OC_STAGE_MOVE_ARMIES:
        return "move";
    case OC_STAGE_STANDSTILL:
    case OC_STAGE_OVER:
        return "over";
    default:
        return "none";
    }
}

static void show_armies(OcControls *self, const OcPlay *play)
{
    const OcAmount *armies = &play->armies;

    self->showing = TRUE;
    gtk_adjustment_configure(self->armies, armies->value, armies->least, armies->most, 1, 5, 0);
    self->showing = FALSE;
    gtk_widget_set_sensitive(self->keep, armies->least < armies->most);
    gtk_widget_set_visible(self->slider, armies->least < armies->most);
}

static void show_battle(OcControls *self, const OcPlay *play)
{
    const guint dice = oc_rules_max_dice(oc_game_get_rules(play->game),
                                         oc_game_get_state(play->game), play->from, play->to);

    show_armies(self, play);
    gtk_widget_set_sensitive(self->dice2, dice >= 2);
    gtk_widget_set_sensitive(self->dice3, dice >= 3);
    gtk_button_set_label(self->fight, play->fighting ? C_("fight", "Stop") : _("Fight On"));
}

static void show_move(OcControls *self, const OcPlay *play)
{
    const guint32 armies = play->armies.value;
    g_autofree char *label =
        g_strdup_printf(oc_ngettext("Move %u Army", "Move %u Armies", armies), armies);

    show_armies(self, play);
    gtk_button_set_label(self->move, label);
}

/* With several people at the screen, the button must not tell what the cards are worth. */
static void show_cards(OcControls *self, const OcPlay *play)
{
    const gboolean reinforcing = oc_play_awaits_person(play) && play->phase == OC_PHASE_REINFORCE;
    g_autofree char *label = NULL;

    if (reinforcing) {
        const OcState *state = oc_game_get_state(play->game);
        OcCard cards[OC_SET_CARDS];
        const gboolean enough = state->players[state->player].n_cards >= OC_SET_CARDS;
        const guint worth =
            enough ? oc_cards_best_set(oc_game_get_rules(play->game), state, state->player, cards)
                   : 0;

        if (enough && oc_position_count_people(play->game, NULL) > 1)
            label = g_strdup(_("Your Cards"));
        else if (worth > 0)
            label = g_strdup_printf(_("Trade a Set: +%u"), worth);
    }
    if (label)
        gtk_button_set_label(self->cards, label);
    gtk_widget_set_visible(GTK_WIDGET(self->cards), label != NULL);
}

static void show_upgrades(OcControls *self, const OcPlay *play, gboolean room)
{
    const OcBoard *board = oc_game_get_board(play->game);
    const OcSet upgrades =
        board && oc_play_awaits_person(play) ? oc_position_upgrades(play->game) : (OcSet){0};

    gtk_widget_set_visible(GTK_WIDGET(self->upgrade),
                           room && oc_set_count(&upgrades, OC_SET_WORDS) > 0);
    if (!board || memcmp(&upgrades, &self->upgrades, sizeof upgrades) == 0)
        return;
    self->upgrades = upgrades;

    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) ports = g_menu_new();

    OC_SET_FOREACH (t, &upgrades, OC_SET_WORDS) {
        const OcTerritory far = board->ports[board->territories[t].port].upgraded_link;
        g_autofree char *name = oc_board_name(board, t);
        g_autoptr(GString) label = g_string_new(NULL);

        g_string_printf(label, "%s · %s",
                        oc_map_port(board->map, board->territories[t].port)->letter, name);
        if (far != OC_NO_TERRITORY) {
            g_autofree char *far_name = oc_board_name(board, far);

            g_string_append_c(label, ' ');
            /* Translators: it follows a port's name; %s is a territory. */
            g_string_append_printf(label, _("(opens a route to %s)"), far_name);
        }
        g_string_replace(label, "_", "__", 0);

        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

        g_menu_item_set_action_and_target(item, "match.upgrade", "u", (guint32)t);
        g_menu_append_item(ports, item);
    }
    g_menu_append_section(menu, _("Pay 2 armies there, for 1 more each turn"), G_MENU_MODEL(ports));
    gtk_menu_button_set_menu_model(self->upgrade, G_MENU_MODEL(menu));
}

static void show_pass(OcControls *self, const OcPlay *play)
{
    const char *label = oc_play_awaits_person(play) ? oc_prompt_pass_label(play) : NULL;

    if (label)
        gtk_button_set_label(self->pass, label);
    gtk_widget_set_visible(GTK_WIDGET(self->pass), label != NULL);
    if (play->stage == OC_STAGE_LAY_TOKENS)
        gtk_widget_add_css_class(GTK_WIDGET(self->pass), "suggested-action");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self->pass), "suggested-action");
}

void oc_controls_show(OcControls *self, const OcPlay *play, gboolean has_hint)
{
    if (play->stage == OC_STAGE_BATTLE)
        show_battle(self, play);
    else if (play->stage == OC_STAGE_OCCUPY || play->stage == OC_STAGE_MOVE_ARMIES)
        show_move(self, play);

    gtk_button_set_label(self->skip, oc_position_count_people(play->game, NULL) > 0
                                         ? C_("computer’s turn", "Skip")
                                         : _("Skip to the Result"));
    gtk_widget_set_visible(self->take_back, gtk_widget_get_sensitive(self->take_back));
    gtk_widget_set_visible(self->delegate, play->phase == OC_PHASE_DEPLOY);
    gtk_widget_set_visible(self->follow_hint, has_hint);
    show_cards(self, play);
    show_upgrades(self, play, !has_hint && play->to == OC_NO_TERRITORY);
    show_pass(self, play);
    gtk_stack_set_visible_child_name(self->stack, page_for(play));
}

void oc_controls_name_lender(OcControls *self, const char *name)
{
    g_autofree char *label = name ? g_strdup_printf(_("Give the Seat Back to %s"), name)
                                  : g_strdup(_("Take Back Your Seat"));

    gtk_button_set_label(GTK_BUTTON(self->take_back), label);
}

void oc_controls_offer_upgrades(OcControls *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->upgrade)))
        gtk_menu_button_popup(self->upgrade);
}

static void oc_controls_class_init(OcControlsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/match/controls.ui");
    gtk_widget_class_bind_template_child(widget_class, OcControls, stack);
    gtk_widget_class_bind_template_child(widget_class, OcControls, armies);
    gtk_widget_class_bind_template_child(widget_class, OcControls, dice2);
    gtk_widget_class_bind_template_child(widget_class, OcControls, dice3);
    gtk_widget_class_bind_template_child(widget_class, OcControls, keep);
    gtk_widget_class_bind_template_child(widget_class, OcControls, slider);
    gtk_widget_class_bind_template_child(widget_class, OcControls, follow_hint);
    gtk_widget_class_bind_template_child(widget_class, OcControls, delegate);
    gtk_widget_class_bind_template_child(widget_class, OcControls, take_back);
    gtk_widget_class_bind_template_child(widget_class, OcControls, fight);
    gtk_widget_class_bind_template_child(widget_class, OcControls, move);
    gtk_widget_class_bind_template_child(widget_class, OcControls, pass);
    gtk_widget_class_bind_template_child(widget_class, OcControls, cards);
    gtk_widget_class_bind_template_child(widget_class, OcControls, skip);
    gtk_widget_class_bind_template_child(widget_class, OcControls, upgrade);
    gtk_widget_class_bind_template_callback(widget_class, armies_changed);
    gtk_widget_class_bind_template_callback(widget_class, keep_typed);
}

static void oc_controls_init(OcControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
