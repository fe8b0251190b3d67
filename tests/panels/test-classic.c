/* The panels of the classic game and its variants, against real games. */
#include "engine/rules/cards.h"
#include "engine/rules/events.h"
#include "engine/rules/objectives.h"
#include "tests/panels/host.h"

static char *describe_objective(OcGame *game, OcPlayer player)
{
    return oc_objective_describe(oc_game_get_rules(game),
                                 &oc_game_get_state(game)->players[player].objective);
}

/* Hidden labels count too, as a screen reader may reach them. */
static void check_secrets(gpointer panel, OcGame *game, OcPlayer owner)
{
    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++) {
        const OcPlayer player = (OcPlayer)p;
        g_autofree char *objective = describe_objective(game, player);
        g_autofree char *own = owner == OC_NOBODY ? NULL : describe_objective(game, owner);
        OcCard hand[OC_MAX_HAND];
        const guint n_cards = oc_cards_hand(oc_game_get_state(game), player, hand);

        test_host_check(panel, objective,
                        !oc_game_is_shared(game) && g_strcmp0(objective, own) == 0, G_STRLOC);
        for (guint i = 0; i < n_cards && hand[i] != OC_CARD_JOKER; i++) {
            g_autofree char *name = oc_board_name(oc_game_get_board(game), hand[i]);
            g_autofree char *line = g_strdup_printf("\n%s\n", name);
            test_host_check(panel, line, player == owner, G_STRLOC);
        }
    }
}

static void test_one_person(void)
{
    g_autoptr(OcGame) game = test_host_world(1, 4, 1, OC_GOAL_DEFAULT);
    gpointer panel = test_host_show(OC_TYPE_CARDS_PANEL, game);

    while (oc_game_get_state(game)->turn < 14 && oc_game_get_phase(game) != OC_PHASE_OVER) {
        test_host_step(game);
        check_secrets(panel, game, 0);
    }
    oc_game_set_level(game, 0, OC_LEVEL_EASY);
    g_assert_false(gtk_widget_get_visible(panel));
    test_host_close(panel);
}

static void test_several_people(void)
{
    g_autoptr(OcGame) game = NULL;

    FIND_GAME(game, test_host_world(seed, 3, 2, OC_GOAL_DEFAULT),
              oc_game_get_state(game)->turn == 7 && oc_game_get_phase(game) != OC_PHASE_OVER);

    const OcState *state = oc_game_get_state(game);

    gpointer panel = test_host_show(OC_TYPE_CARDS_PANEL, game);
    check_secrets(panel, game, OC_NOBODY);
    oc_driver_press(panel, "Show (for Ada only)");
    check_secrets(panel, game, 0);
    oc_driver_key("space"); /* the focus has gone to Cover */
    check_secrets(panel, game, OC_NOBODY);
    oc_driver_key("space");
    while (state->player == 0) {
        check_secrets(panel, game, 0);
        test_host_dawdle(game);
    }
    check_secrets(panel, game, OC_NOBODY);

    oc_cards_panel_toggle(panel);
    check_secrets(panel, game, 1);
    while (state->turn < 11) /* a whole round between two frames */
        test_host_dawdle(game);
    check_secrets(panel, game, OC_NOBODY);

    /* Bruno hands over his seat, but still sees the screen. */
    oc_game_lend_seat(game, 1, OC_LEVEL_EASY);
    oc_cards_panel_toggle(panel);
    check_secrets(panel, game, OC_NOBODY);
    assert_shows(panel, "Covered while the computer plays");
    test_host_close(panel);
}

static void keep_action(OcAction *kept, const OcAction *action)
{
    *kept = *action;
}

static void test_trade(void)
{
    g_autoptr(OcGame) game = NULL;

    FIND_GAME(game, test_host_world(seed, 3, 1, OC_GOAL_WORLD), test_host_can_trade(game));

    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    OcCard best[OC_SET_CARDS];
    OcAction asked = {0};

    const guint worth = oc_cards_best_set(rules, state, 0, best);
    const guint n_actions = oc_game_count_actions(game);
    gpointer panel = test_host_show(OC_TYPE_CARDS_PANEL, game);
    g_autofree char *offer = g_strdup_printf("Trade for %u armies", worth);
    g_autofree char *card = oc_board_name(rules->board, MIN(best[0], best[1]));

    g_signal_connect_swapped(panel, "action-requested", G_CALLBACK(keep_action), &asked);
    assert_shows(panel, offer);
    oc_driver_press(panel, card);
    assert_shows(panel, "Pick three cards to trade.");
    oc_driver_click(test_host_named(panel, "*: a set worth *"));
    oc_driver_press(panel, offer);
    g_assert_cmpuint(oc_game_count_actions(game), ==, n_actions);
    g_assert_cmpint(oc_game_act(game, &asked), ==, OC_ALLOWED);
    g_assert_cmpuint(oc_game_get_report(game, n_actions)->traded_for, ==, worth);
    assert_hides(panel, card);
    test_host_close(panel);

    g_autofree char *term = g_strdup_printf("+%u for a set of cards", worth);
    panel = test_host_show(OC_TYPE_REINFORCEMENTS_PANEL, game);
    assert_shows(panel, term);
    test_host_close(panel);
}

/* The terms on show add up to what the rules gave, and stay as they were during the attacks. */
static void test_reinforcements_add_up(void)
{
    gpointer panel = test_host_show(OC_TYPE_REINFORCEMENTS_PANEL, NULL);
    g_autoptr(GRegex) modifiers = g_regex_new("(= |\\+|−)(\\d+)", 0, 0, NULL);
    guint continents = 0;
    guint events = 0;

    for (guint seed = 0; seed < 3; seed++) {
        g_autoptr(OcGame) game = test_host_world(seed, 3, 3, OC_GOAL_WORLD);
        const OcState *state = oc_game_get_state(game);
        gint64 traded = 0;

        oc_panel_set_game(panel, game);
        assert_shows(panel, "3 to place\n18 more starting armies will follow.");
        PLAY_UNTIL(game, state->turn == 1);
        while (state->phase != OC_PHASE_OVER && state->turn < 30) {
            const OcIncome *income = oc_game_get_income(game);
            g_autoptr(GMatchInfo) match = NULL;
            gint64 sum = 0;

            for (g_regex_match(modifiers, test_host_read(panel, FALSE), 0, &match);
                 g_match_info_matches(match); g_match_info_next(match, NULL)) {
                g_autofree char *sign = g_match_info_fetch(match, 1);
                g_autofree char *digits = g_match_info_fetch(match, 2);
                sum += g_ascii_strtoll(digits, NULL, 10) * (g_str_equal(sign, "−") ? -1 : 1);
            }
            g_assert_cmpint(sum, ==,
                            traded + income->to_place + income->on_ports + income->on_events);
            continents += income->continents;
            events += income->events != 0;

            const OcReport *report = test_host_step(game);
            traded = report->turn_began ? 0 : traded + report->traded_for;
        }
    }
    g_assert_true(continents > 0 && events > 0);
    test_host_close(panel);
}

static void test_players(void)
{
    g_autoptr(OcGame) game = test_host_world(1, 3, 1, OC_GOAL_POINTS);
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    gpointer panel = test_host_show(OC_TYPE_PLAYERS_PANEL, game);

    assert_shows(panel, "Ada\n14\n14\n");
    assert_shows(panel, "with 10 rounds to go");
    PLAY_UNTIL(game, state->round == 2);

    g_autofree char *figures =
        g_strdup_printf("\n%u\n%u\n%u\nBruno\n", state->players[0].n_cards,
                        oc_rules_count_held(rules, state, 0, &rules->board->port_territories),
                        oc_rules_points(rules, state, 0));
    assert_shows(panel, figures);
    assert_shows(panel, "with 9 rounds to go");
    oc_game_act(game, &(OcAction){.kind = OC_ACTION_RESIGN, .count = 1});
    assert_shows(panel, "Bruno\n–\n");
    test_host_close(panel);
}

static guint count_ports(OcGame *game)
{
    return oc_rules_count_held(oc_game_get_rules(game), oc_game_get_state(game),
                               oc_game_get_player(game),
                               &oc_game_get_board(game)->port_territories);
}

static void test_close_to_every_port(void)
{
    g_autoptr(OcGame) game = NULL;

    FIND_GAME(game, test_host_world(seed, 3, 1, OC_GOAL_WORLD), count_ports(game) == 7);

    gpointer panel = test_host_show(OC_TYPE_PLAYERS_PANEL, game);

    g_autofree char *warning = g_strdup_printf("%s needs 1 more port to win.",
                                               oc_game_get_name(game, oc_game_get_player(game)));
    assert_shows(panel, warning);
    PLAY_UNTIL(game, oc_game_get_phase(game) == OC_PHASE_OVER);
    assert_hides(panel, "to win.");
    test_host_close(panel);
}

static void keep_places(OcSet *kept, const OcSet *places)
{
    *kept = places ? *places : (OcSet){0};
}

static void test_continents(void)
{
    g_autoptr(OcGame) game = test_host_world(1, 3, 1, OC_GOAL_WORLD);
    gpointer panel = test_host_show(OC_TYPE_CONTINENTS_PANEL, game);
    OcSet lit = {0};

    g_signal_connect_swapped(panel, "places-pointed", G_CALLBACK(keep_places), &lit);

    assert_shows(panel, "Asia\n+7\n");
    oc_driver_move_to(oc_driver_find(panel, "Asia"), 3, 3);
    g_assert_cmpuint(oc_set_count(&lit, 1), ==, 12);
    FIND_GAME(game, test_host_world(seed, 3, 1, OC_GOAL_WORLD),
              oc_game_get_income(game) && oc_game_get_income(game)->from_continents == 2);
    oc_panel_set_game(panel, game);
    assert_shows(panel, "+2\n4/4\n");
    test_host_close(panel);
    g_assert_cmpuint(oc_set_count(&lit, 1), ==, 0);
}

static guint count_revealed(OcGame *game)
{
    guint revealed = 0;

    for (guint i = 0; i < OC_EVENT_TOKENS; i++)
        revealed += oc_game_get_state(game)->events[i].revealed;
    return revealed;
}

static void test_events(void)
{
    g_autoptr(OcGame) game = test_host_world(1, 4, 1, OC_GOAL_WORLD);
    const OcState *state = oc_game_get_state(game);
    const OcDeck *deck = oc_game_get_setup(game)->deck;
    gpointer panel = test_host_show(OC_TYPE_EVENTS_PANEL, game);
    OcSet lit = {0};

    g_signal_connect_swapped(panel, "places-pointed", G_CALLBACK(keep_places), &lit);
    assert_shows(panel, "0 of 5 in force");
    oc_driver_move_to(oc_driver_find(panel, "0 of 5 in force"), 1, 1);
    gtk_widget_grab_focus(test_host_named(panel, "A face-down event token lies on *"));

    oc_driver_key("Down");
    g_assert_true(oc_set_has(&lit, state->events[1].territory));
    g_assert_cmpuint(oc_set_count(&lit, 1), ==, 1);
    oc_driver_key(
        "Tab"); /* leaves the list, and with nothing else in the window comes back to it */
    g_assert_false(oc_set_has(&lit, state->events[2].territory));

    FIND_GAME(game, test_host_world(seed, 4, 1, OC_GOAL_WORLD), count_revealed(game) == 3);
    oc_panel_set_game(panel, game);
    state = oc_game_get_state(game);
    for (guint i = 0; i < OC_EVENT_TOKENS; i++) {
        const OcEvent *event = oc_deck_event(deck, state->events[i].event);
        g_autofree char *effect = oc_event_describe(event);
        test_host_check(panel, event->name.en, state->events[i].revealed, G_STRLOC);
        if (state->events[i].revealed)
            oc_driver_press(panel, event->name.en);
        test_host_check(panel, effect, state->events[i].revealed, G_STRLOC);
    }

    g_autoptr(OcGame) replay = oc_game_fork(game, G_MAXUINT);
    oc_panel_set_game(panel, replay);
    assert_shows(panel, "3 of 5 in force");
    oc_game_seek(replay, game, 0);
    assert_shows(panel, "0 of 5 in force");
    test_host_close(panel);
}

/* The event that the last action turned over, if it has no bearing on the dice. */
static const OcEvent *revealed_aside(OcGame *game)
{
    const guint n_actions = oc_game_count_actions(game);
    const OcReport *last = n_actions > 0 ? oc_game_get_report(game, n_actions - 1) : NULL;

    if (!last || last->revealed < 0 || last->roll.modifiers.events != 0)
        return NULL;
    return oc_events_revealed(oc_game_get_rules(game), oc_game_get_state(game),
                              (guint)last->revealed);
}

static void test_dice_name_a_revealed_event(void)
{
    g_autoptr(OcGame) game = NULL;

    FIND_GAME(game, test_host_world(seed, 4, 1, OC_GOAL_WORLD), revealed_aside(game) != NULL);

    gpointer panel = test_host_show(OC_TYPE_DICE_PANEL, game);
    assert_shows(panel, revealed_aside(game)->name.en);
    test_host_close(panel);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/panels/secrets/one-person", test_one_person);
    g_test_add_func("/panels/secrets/several-people", test_several_people);
    g_test_add_func("/panels/secrets/trade", test_trade);
    g_test_add_func("/panels/reinforcements/add-up", test_reinforcements_add_up);
    g_test_add_func("/panels/players/figures", test_players);
    g_test_add_func("/panels/players/close-to-every-port", test_close_to_every_port);
    g_test_add_func("/panels/continents", test_continents);
    g_test_add_func("/panels/events", test_events);
    g_test_add_func("/panels/dice/name-a-revealed-event", test_dice_name_a_revealed_event);
    return g_test_run();
}
