/* The log, its sentences and the announcer. */
#include "engine/base/i18n.h"
#include "engine/story/sentences.h"
#include "tests/panels/host.h"
#include "ui/panels/log-model.h"

static char *read_model(OcLogModel *model, OcGame *game)
{
    GString *all = g_string_new(NULL);

    for (guint i = 0; oc_log_model_get_line(model, i); i++) {
        g_autofree char *text = oc_log_line_text(oc_log_model_get_line(model, i), game);
        g_assert_true(text && *text);
        g_string_append_printf(all, "%s\n", text);
    }
    return g_string_free(all, FALSE);
}

static char *read_afresh(OcGame *game)
{
    g_autoptr(OcLogModel) model = g_object_new(OC_TYPE_LOG_MODEL, NULL);

    oc_log_model_sync(model, game, FALSE);
    return read_model(model, game);
}

static void assert_as_afresh(OcLogModel *model, OcGame *game)
{
    g_autofree char *followed = read_model(model, game);
    g_autofree char *afresh = read_afresh(game);

    g_assert_cmpstr(followed, ==, afresh);
}

static void follow_a_match(OcGame *game, guint most_actions)
{
    g_autoptr(OcLogModel) model = g_object_new(OC_TYPE_LOG_MODEL, NULL);

    for (guint i = 0; i < most_actions && oc_game_get_phase(game) != OC_PHASE_OVER; i++) {
        test_host_step(game);
        oc_log_model_sync(model, game, FALSE);
        if (i % 5 == 0 && oc_game_undo(game))
            oc_log_model_sync(model, game, TRUE);
        if (i % 4 == 0)
            assert_as_afresh(model, game);
    }

    g_autoptr(OcGame) replay = oc_game_fork(game, G_MAXUINT);
    for (guint i = 1; i < 12; i++) {
        oc_game_seek(replay, game, i * 37 % (oc_game_count_actions(game) + 1));
        oc_log_model_sync(model, replay, TRUE);
        assert_as_afresh(model, replay);
    }
    g_object_unref(game);
}

static void test_follows_undo_and_seek(void)
{
    follow_a_match(test_host_duel(1, TRUE), 300);
    follow_a_match(test_host_laying(1), 120);
    follow_a_match(test_host_world(1, 4, 1, OC_GOAL_DEFAULT), 300);
}

static void test_words(void)
{
    g_autoptr(OcGame) game = test_host_world(1, 3, 3, OC_GOAL_DEFAULT);
    const OcBoard *board = oc_game_get_board(game);
    const OcSet *held = &oc_game_get_state(game)->players[0].held;
    const OcTerritory first = oc_set_next(held, 1, 0);
    const OcTerritory second = oc_set_next(held, 1, first + 1U);
    const struct {
        const char *language, *one, *three;
    } cases[] = {
        {"it", "Ada piazza 1 armata nei ", "Schieramento\nAda piazza 3 armate: "},
        {"en", "Ada places 1 army on the ", "Deployment\nAda places 3 armies: "},
    };

    oc_game_act(game, &(OcAction){.kind = OC_ACTION_PLACE, .to = first, .count = 1});
    oc_game_act(game, &(OcAction){.kind = OC_ACTION_PLACE, .to = second, .count = 1});
    oc_game_act(game, &(OcAction){.kind = OC_ACTION_PLACE, .to = first, .count = 1});
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        oc_i18n_init(cases[i].language);

        g_autofree char *a = oc_board_name(board, first);
        g_autofree char *b = oc_board_name(board, second);
        g_autofree char *one = g_strconcat(cases[i].one, a, ".", NULL);
        g_autofree char *three =
            g_strconcat(cases[i].three, a, "\u00a0+2, ", b, "\u00a0+1.\n", NULL);
        g_autofree char *told = oc_sentence_actions(game, 0, 1);
        g_autofree char *log = read_afresh(game);

        g_assert_cmpstr(told, ==, one);
        g_assert_cmpstr(log, ==, three);
    }
}

static guint count(const char *text, const char *part)
{
    guint n = 0;

    for (const char *at = text; (at = strstr(at, part)); at++)
        n++;
    return n;
}

/* A card is only ever "a card", and an event has no name until it is turned over. */
static void test_keeps_secrets(void)
{
    g_autoptr(OcGame) game = test_host_world(4, 4, 4, OC_GOAL_DEFAULT);
    const OcState *state = oc_game_get_state(game);
    guint draws = 0;
    guint conquests = 0;

    while (state->turn < 9) {
        const OcReport *report = test_host_step(game);
        g_autofree char *told = oc_sentence_actions(game, oc_game_count_actions(game) - 1, 1);

        if (report->drawn != OC_NO_CARD && report->action.kind == OC_ACTION_PASS)
            g_assert_true(g_pattern_match_simple("* draws a card.", told) && count(told, " ") == 3);
        draws += report->drawn != OC_NO_CARD;
        conquests += report->conquered != FALSE;
    }

    g_autofree char *log = read_afresh(game);
    g_assert_cmpuint(draws, >, 0);
    g_assert_cmpuint(count(log, " draws a card.\n"), ==, draws);
    g_assert_cmpuint(count(log, " conquers "), ==, conquests);
    g_assert_cmpuint(count(log, "\nTurn "), ==, 9);
    for (guint i = 0; i < OC_EVENT_TOKENS; i++) {
        const OcEvent *event = oc_deck_event(oc_game_get_setup(game)->deck, state->events[i].event);
        g_assert_cmpint(strstr(log, event->name.en) != NULL, ==, state->events[i].revealed);
    }
}

static gboolean is_at_the_end(gpointer panel)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(
        GTK_SCROLLED_WINDOW(oc_driver_find(panel, "#scroller")));

    for (guint frame = 0; frame < 4; frame++)
        oc_driver_settle();
    return gtk_adjustment_get_value(scroll) + gtk_adjustment_get_page_size(scroll) + 2 >=
           gtk_adjustment_get_upper(scroll);
}

static gboolean scroll_to_start(gpointer panel)
{
    oc_driver_click_at(panel, 100, 100, 4);
    oc_driver_settle();
    return strstr(test_host_read(panel, FALSE), "Turn 1:") != NULL;
}

static void test_panel(void)
{
    g_autoptr(OcGame) game = test_host_duel(1, FALSE);

    for (guint i = 0; i < 3000; i++)
        test_host_dawdle(game);

    gpointer panel = test_host_show(OC_TYPE_LOG_PANEL, game);
    g_assert_true(is_at_the_end(panel));
    g_assert_cmpuint(count(test_host_read(panel, TRUE), "\n"), <, 100);
    for (guint i = 0; i < 8; i++) {
        test_host_step(game);
        g_assert_true(is_at_the_end(panel));
    }

    oc_game_set_name(game, 0, "<i>Ada</i> & %s");
    assert_shows(panel, ": <i>Ada</i> & %s\n");
    g_assert_true(is_at_the_end(panel));

    for (guint i = 0; i < 3; i++)
        oc_driver_click_at(panel, 100, 100, 4);
    test_host_step(game);
    g_assert_false(is_at_the_end(panel));

    /* Scrolling back brings earlier lines, all the way to the first. */
    g_autoptr(OcGame) replay = oc_game_fork(game, 250);
    oc_panel_set_game(panel, replay);
    g_assert_true(is_at_the_end(panel));
    assert_hides(panel, "Turn 1:");
    OC_WAIT_UNTIL(scroll_to_start(panel));
    oc_game_seek(replay, game, 2);
    g_assert_true(is_at_the_end(panel));
    assert_hides(panel, "Turn 2:");
    oc_game_seek(replay, game, 2000);
    g_assert_true(is_at_the_end(panel));
    assert_hides(panel, "Turn 1:");
    test_host_close(panel);
}

static void assert_announced(gpointer announcer, const char *text)
{
    oc_driver_settle();
    gtk_test_accessible_assert_property(announcer, GTK_ACCESSIBLE_PROPERTY_LABEL, text);
}

static void test_announcer(void)
{
    g_autoptr(OcGame) game = test_host_duel(1, FALSE);
    gpointer announcer = test_host_show(OC_TYPE_ANNOUNCER, game);

    assert_announced(announcer, "Ada to play: Sail.");
    test_host_act(game, "pass");
    oc_announcer_say(announcer, "Not there.");
    assert_announced(announcer, "Ada to play: Attack. Not there.");
    oc_announcer_say(announcer, "Again.");
    assert_announced(announcer, "Again.");
    oc_announcer_say(announcer, "Again.");
    assert_announced(announcer, "Again. ");
    oc_game_undo(game);
    assert_announced(announcer, "Ada to play: Sail.");
    oc_announcer_say(announcer, "Never heard.");
    test_host_close(announcer);
}

int main(int argc, char **argv)
{
    g_setenv("GTK_A11Y", "test", TRUE);
    oc_driver_init(&argc, &argv);
    g_test_add_func("/log/follows-undo-and-seek", test_follows_undo_and_seek);
    g_test_add_func("/log/words", test_words);
    g_test_add_func("/log/keeps-secrets", test_keeps_secrets);
    g_test_add_func("/log/panel", test_panel);
    g_test_add_func("/log/announcer", test_announcer);
    return g_test_run();
}
