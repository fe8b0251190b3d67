#include "app/match/control-bar.h"

#include "app/match/prompt.h"
#include "app/match/queries.h"
#include "engine/base/i18n.h"
#include "engine/game/nouns.h"
#include "engine/rules/cards.h"

struct _OcControlBar {
    AdwBin parent_instance;

    GtkStack *stack;
    GtkAdjustment *armies;
    GtkWidget *dice1, *dice2, *dice3, *keep, *slider, *follow_hint, *delegate, *take_back;
    GtkWidget *rematch;
    GtkButton *fight, *move, *pass, *cards, *skip;
    GtkMenuButton *upgrade;

    gboolean showing; /* The adjustment is being set here, and not by the player. */
    OcSet upgrades;   /* The menu lists these ports. */
};

G_DEFINE_FINAL_TYPE(OcControlBar, oc_control_bar, ADW_TYPE_BIN)

static void armies_changed(OcControlBar *self)
{
    if (!self->showing)
        gtk_widget_activate_action(GTK_WIDGET(self), "turn.armies", "u",
                                   (guint32)(gtk_adjustment_get_value(self->armies) + 0.5));
}

/* A typed number counts at once: the buttons take no focus, so the entry would never commit it. */
static void keep_typed(OcControlBar *self)
{
    guint64 number;

    if (!self->showing && gtk_widget_get_mapped(self->keep) &&
        g_ascii_string_to_unsigned(gtk_editable_get_text(GTK_EDITABLE(self->keep)), 10, 1,
                                   (guint64)gtk_adjustment_get_upper(self->armies), &number, NULL))
        gtk_adjustment_set_value(self->armies, (double)number);
}

static const char *page_for(OcMatchSession *session)
{
    const OcTurnInput *input = oc_match_session_get_input(session);

    if (oc_match_session_get_waiting_attack(session))
        return "defend";
    if (oc_match_session_get_notice(session))
        return "none";
    if (oc_turn_input_move_is_forced(input) && !oc_game_can_redo(input->game))
        return "none";

    switch (input->stage) {
    case OC_STAGE_COMPUTER:
        return "computer";
    case OC_STAGE_LAY_TILE:
        return "tile";
    case OC_STAGE_LAY_TOKENS:
        return "tokens";
    case OC_STAGE_CLAIM:
        return "claim";
    case OC_STAGE_PLACE:
        return "place";
    case OC_STAGE_BATTLE:
        return oc_turn_input_aims_at_empty(input) ? "empty" : "battle";
    case OC_STAGE_OCCUPY:
    case OC_STAGE_MOVE_ARMIES:
        return "move";

    case OC_STAGE_OVER:
        return "over";
    default:
        return "none";
    }
}

static void show_armies(OcControlBar *self, const OcTurnInput *input)
{
    const OcArmyRange *armies = &input->armies;

    self->showing = TRUE;
    gtk_adjustment_configure(self->armies, armies->value, armies->least, armies->most, 1, 5, 0);
    self->showing = FALSE;
    gtk_widget_set_sensitive(self->keep, armies->least < armies->most);
    gtk_widget_set_visible(self->slider, armies->least < armies->most);
}

static void show_battle(OcControlBar *self, const OcTurnInput *input)
{
    GtkWidget *const buttons[OC_MAX_DICE] = {self->dice1, self->dice2, self->dice3};

    show_armies(self, input);
    for (guint dice = 1; dice <= OC_MAX_DICE; dice++)
        gtk_widget_set_sensitive(buttons[dice - 1], oc_query_clamp_dice(input->game, input->from,
                                                                        input->to, dice) == dice);
    gtk_button_set_label(self->fight, input->fighting ? C_("fight", "Stop") : _("Fight On"));
}

static char *describe_upgrade(const OcBoard *board, OcTerritory territory)
{
    const guint port = board->territories[territory].port;
    const OcTerritory far = board->ports[port].upgraded_link;
    const char *letter = oc_map_port(board->map, port)->letter;

    if (far == OC_NO_TERRITORY)
        /* Translators: a port's letter and its territory. */
        return oc_sentence(_("Upgrade port %s in %s"), letter, oc_board_noun(board, territory));
    /* Translators: a port's letter, its territory, and another territory. */
    return oc_sentence(_("Upgrade port %s in %s, and open a link to %s"), letter,
                       oc_board_noun(board, territory), oc_board_noun(board, far));
}

static void show_move(OcControlBar *self, const OcTurnInput *input)
{
    const guint32 armies = input->armies.value;
    g_autofree char *label =
        g_strdup_printf(oc_ngettext("Move %u Army", "Move %u Armies", armies), armies);

    show_armies(self, input);
    gtk_button_set_label(self->move, label);
}

/* With several people at the screen, the button must not tell what the cards are worth. */
static void show_cards(OcControlBar *self, const OcTurnInput *input, gboolean deciding)
{
    const gboolean reinforcing = deciding && input->phase == OC_PHASE_REINFORCE;
    g_autofree char *label = NULL;

    if (reinforcing) {
        const OcState *state = oc_game_get_state(input->game);
        OcCard cards[OC_SET_CARDS];
        const gboolean enough = state->players[state->player].n_cards >= OC_SET_CARDS;
        const guint worth =
            enough ? oc_cards_best_set(oc_game_get_rules(input->game), state, state->player, cards)
                   : 0;

        if (enough && oc_game_is_shared(input->game))
            label = g_strdup(_("Your Cards"));
        else if (worth > 0)
            label = g_strdup_printf(_("Trade a Set: +%u"), worth);
    }
    if (label)
        gtk_button_set_label(self->cards, label);
    gtk_widget_set_visible(GTK_WIDGET(self->cards), label != NULL);
}

static void show_upgrades(OcControlBar *self, const OcTurnInput *input, gboolean room)
{
    const OcBoard *board = oc_game_get_board(input->game);
    const OcSet upgrades =
        board && oc_turn_input_awaits_person(input) ? oc_query_upgrades(input->game) : (OcSet){0};

    gtk_widget_set_visible(GTK_WIDGET(self->upgrade),
                           room && oc_set_count(&upgrades, OC_SET_WORDS) > 0);
    if (!board || memcmp(&upgrades, &self->upgrades, sizeof upgrades) == 0)
        return;
    self->upgrades = upgrades;

    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) ports = g_menu_new();

    OC_SET_FOREACH (t, &upgrades, OC_SET_WORDS) {
        g_autofree char *sentence = describe_upgrade(board, t);
        g_autoptr(GString) label = g_string_new(sentence);

        g_string_replace(label, "_", "__", 0);

        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

        g_menu_item_set_action_and_target(item, "turn.upgrade", "u", (guint32)t);
        g_menu_append_item(ports, item);
    }
    g_menu_append_section(menu, _("Pay 2 armies there, for 1 more each turn"), G_MENU_MODEL(ports));
    gtk_menu_button_set_menu_model(self->upgrade, G_MENU_MODEL(menu));
}

static void show_pass(OcControlBar *self, const OcTurnInput *input, gboolean deciding)
{
    const char *label = deciding ? oc_prompt_pass_label(input) : NULL;

    if (label)
        gtk_button_set_label(self->pass, label);
    gtk_widget_set_visible(GTK_WIDGET(self->pass), label != NULL);
    if (input->stage == OC_STAGE_LAY_TOKENS)
        gtk_widget_add_css_class(GTK_WIDGET(self->pass), "suggested-action");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self->pass), "suggested-action");
}

static void show_take_back(OcControlBar *self, OcGame *game)
{
    const OcPlayer lent = oc_query_lent_seat(game);
    g_autofree char *label =
        lent != OC_NOBODY && oc_game_is_shared(game)
            ? oc_sentence(_("Give the Seat Back to %s"), oc_game_noun(game, lent))
            : g_strdup(_("Take Back Your Seat"));

    gtk_button_set_label(GTK_BUTTON(self->take_back), label);
    gtk_widget_set_visible(self->take_back, lent != OC_NOBODY);
}

void oc_control_bar_show(OcControlBar *self, OcMatchSession *session)
{
    const OcTurnInput *input = oc_match_session_get_input(session);
    const gboolean deciding = oc_match_session_awaits_person(session);
    const gboolean has_hint = oc_match_session_get_hint(session) != NULL;

    if (input->stage == OC_STAGE_BATTLE)
        show_battle(self, input);
    else if (input->stage == OC_STAGE_OCCUPY || input->stage == OC_STAGE_MOVE_ARMIES)
        show_move(self, input);

    gtk_button_set_label(self->skip, oc_query_count_people(input->game, NULL) > 0
                                         ? C_("computer’s turn", "Skip")
                                         : _("Skip to the Result"));
    show_take_back(self, input->game);
    gtk_widget_set_visible(self->delegate, input->phase == OC_PHASE_DEPLOY);
    gtk_widget_set_visible(self->follow_hint, has_hint);
    show_cards(self, input, deciding);
    show_upgrades(self, input, deciding && !has_hint && input->to == OC_NO_TERRITORY);
    show_pass(self, input, deciding);
    gtk_stack_set_visible_child_name(self->stack, page_for(session));
}

void oc_control_bar_offer_upgrades(OcControlBar *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->upgrade)))
        gtk_menu_button_popup(self->upgrade);
}

static void oc_control_bar_class_init(OcControlBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/match/control-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, stack);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, armies);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, dice1);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, dice2);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, dice3);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, keep);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, slider);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, follow_hint);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, delegate);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, take_back);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, rematch);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, fight);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, move);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, pass);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, cards);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, skip);
    gtk_widget_class_bind_template_child(widget_class, OcControlBar, upgrade);
    gtk_widget_class_bind_template_callback(widget_class, armies_changed);
    gtk_widget_class_bind_template_callback(widget_class, keep_typed);
}

static void oc_control_bar_init(OcControlBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* A page without a rematch, such as a puzzle's, shows none of the buttons of a finished match.
     */
    g_object_bind_property(self->rematch, "sensitive", gtk_widget_get_parent(self->rematch),
                           "visible", G_BINDING_SYNC_CREATE);
}
