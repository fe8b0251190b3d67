/* The page's commands, one by one, through real pointer and key input. */
#include "app/match/guide.h"
#include "app/match/lesson-bar.h"
#include "app/match/queries.h"
#include "app/match/timeline.h"
#include "engine/formats/game-file.h"
#include "engine/game/match-info.h"
#include "engine/rules/objectives.h"
#include "tests/match/fixtures.h"
#include "tests/match/table.h"
#include "tests/support/queries.h"
#include "ui/panels/tray-panel.h"
#include "ui/render/export.h"

static void use_menu(Table *table, const char *item)
{
    oc_driver_press(table->page, "#match_menu_button");
    oc_driver_press(table->page, item);
}

static void test_keys_after_submenu(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(Table) table = table_open(game);

    use_menu(table, "Speed");
    oc_driver_press(table->page, "Instant");
    OC_WAIT_UNTIL(!oc_driver_lookup(table->page, "@GtkPopoverMenu"));
    oc_driver_settle();
    oc_driver_key("F9");
    g_assert_false(oc_driver_lookup(table->page, "@OcSideBar"));
}

static void test_undo(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(Table) table = table_open(game);
    const OcTerritory front = find(game, "-2,0");

    oc_driver_hold("shift", TRUE);
    table_choose(table, front);
    oc_driver_hold("shift", FALSE);
    g_assert_cmpuint(oc_query_armies(game, front), ==, 6);
    oc_driver_press(table->page, "!turn.undo");
    g_assert_cmpuint(oc_query_armies(game, front), ==, 3);
    oc_driver_key("ctrl+shift+z");
    g_assert_cmpuint(oc_query_armies(game, front), ==, 6);

    oc_driver_press(table->page, "Do Not Sail");
    table_choose(table, find(game, "-1,0"));
    oc_driver_key("plus");
    g_assert_cmpuint(table->input->armies.value, ==, 2);
    oc_driver_click_at(oc_driver_find(table->page, "#keep"), 8, 12, 1);
    oc_driver_key("ctrl+a");
    oc_driver_type("4");
    g_assert_cmpuint(table->input->armies.value, ==, 4);
    oc_driver_press(table->page, "#dice2");
    oc_driver_screenshot(table->window, "match-battle");
    oc_driver_press(table->page, "!turn.roll");
    g_assert_cmpuint(oc_query_last_report(game)->roll.n_attack, ==, 2);

    g_assert_cmpstr(gtk_widget_get_tooltip_text(oc_driver_find(table->page, "#undo")), ==,
                    oc_game_why_no_undo(game));
    oc_driver_press(table->page, "!turn.undo");
    oc_driver_find(oc_driver_find(table->page, "@OcPromptBar"), oc_game_why_no_undo(game));
}

static void test_hint(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(Table) table = table_open(game);
    const OcAdvice advice = oc_player_advise(game, OC_LEVEL_BEST);
    g_autofree char *reason = oc_advice_explain(&advice);

    oc_driver_press(table->page, "Hint");
    oc_driver_find(oc_driver_find(table->page, "@OcPromptBar"), reason);
    oc_driver_screenshot(table->window, "match-hint");
    g_assert_true(
        oc_action_equal(&oc_match_session_get_hint(table->session)->action, &advice.action));
    oc_driver_press(table->page, "Follow the Hint");
    g_assert_true(oc_action_equal(&oc_query_last_report(game)->action, &advice.action));
    g_assert_null(oc_driver_lookup(table->page, "Follow the Hint"));
    g_assert_cmpint(oc_game_get_info(game)->marks, ==, OC_MARK_HINT);
}

static void test_hint_picks_the_tile(void)
{
    g_autoptr(OcGame) game = new_laying_game(1);
    g_autoptr(Table) table = table_open(game);

    oc_driver_key("t");
    oc_driver_key("h");
    OC_WAIT_UNTIL(oc_match_session_get_hint(table->session));
    g_assert_cmpint(oc_match_session_get_laying(table->session)->side, ==,
                    oc_match_session_get_hint(table->session)->action.side);
    g_assert_cmpuint(oc_match_session_get_laying(table->session)->shape, ==,
                     oc_tile_shape(&oc_match_session_get_hint(table->session)->action));
}

static void test_resign(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(Table) table = table_open(game);

    use_menu(table, "Resign…");
    oc_driver_press(NULL, "Resign");
    oc_driver_find(table->page, "Blue wins!");
    oc_driver_find(table->page, "The last opponent has resigned.");
}

static void test_hand_over(void)
{
    g_autoptr(OcGame) game = new_world_game(3, 1);
    g_autoptr(Table) table = table_open(game);

    use_menu(table, "Let the Computer Play for Me");
    OC_WAIT_UNTIL(oc_game_get_player(game) == 1);
    use_menu(table, "Take Back Your Seat");
    OC_WAIT_UNTIL(oc_game_get_level(game, 0) == OC_LEVEL_HUMAN);
    g_assert_cmpint(oc_game_get_info(game)->marks, ==, OC_MARK_LENT);
}

static void test_lent_seat_survives_saving(void)
{
    g_autoptr(OcGame) saved = new_world_game(3, 2);

    oc_game_lend_seat(saved, 1, OC_LEVEL_HARD);

    g_autoptr(GBytes) bytes = oc_game_to_bytes(saved, NULL);
    g_autoptr(OcGame) game = oc_game_from_bytes(bytes, NULL);
    g_autoptr(Table) table = table_open(game);
    g_autofree char *objective = oc_objective_describe(
        oc_game_get_rules(game), &oc_game_get_state(game)->players[0].objective);

    g_assert_null(oc_driver_lookup(table->page, objective));
    use_menu(table, "Take Back Your Seat");
    OC_WAIT_UNTIL(oc_game_get_level(game, 1) == OC_LEVEL_HUMAN);
}

static void test_last_person_out(gconstpointer answer)
{
    g_autoptr(OcGame) game = new_world_game(3, 3);

    while (oc_game_get_state(game)->turn == 0)
        act_sensibly(game);
    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    oc_game_set_level(game, 2, OC_LEVEL_EASY);

    g_autoptr(Table) table = table_open(game);

    use_menu(table, "Resign…");
    oc_driver_press(NULL, "Resign");
    oc_driver_find(NULL, "Your Match Is Over");
    g_assert_cmpint(oc_query_last_report(game)->action.kind, ==, OC_ACTION_RESIGN);
    oc_driver_press(NULL, answer);
    if (g_str_equal(answer, "Leave"))
        OC_WAIT_UNTIL(table->n_backs == 1);
    else
        oc_driver_find(oc_driver_find(table->page, "@OcResultCard"), "#standings");
}

static void test_classic_keys(void)
{
    g_autoptr(OcGame) game = new_world_game(3, 3);
    g_autoptr(Table) table = table_open(game);
    const OcState *state = oc_game_get_state(game);
    g_autofree char *objective =
        oc_objective_describe(oc_game_get_rules(game), &state->players[0].objective);

    g_assert_null(oc_driver_lookup(table->page, objective));
    oc_driver_key("o");
    oc_driver_find(table->page, objective);
    oc_driver_key("Escape");
    for (OcPlayer p = 0; p < 3; p++) {
        OC_WAIT_UNTIL(oc_game_get_player(game) == p && table->input->stage == OC_STAGE_PLACE);
        oc_driver_key("d");
    }
    oc_driver_press(table->page, "Begin the Turn");
    g_assert_null(oc_driver_lookup(table->page, objective));

    const OcSet ports = oc_game_get_board(game)->port_territories;

    OC_SET_FOREACH (t, &ports, OC_SET_WORDS)
        if (oc_game_act(game, &(OcAction){.kind = OC_ACTION_PLACE, .to = t, .count = 2}) ==
            OC_ALLOWED)
            break;
    oc_driver_settle();
    oc_driver_key("u");
    oc_driver_find(table->page, "Pay 2 armies there*");
    oc_driver_key("Return");
    OC_WAIT_UNTIL(oc_query_last_report(game)->action.kind == OC_ACTION_UPGRADE);
}

static void test_shared_screen(void)
{
    g_autoptr(OcGame) game = new_world_game(3, 3);
    g_autoptr(Table) table = table_open(game);
    const OcState *state = oc_game_get_state(game);

    /* One person's choice of All is not the next one's. */
    oc_driver_key("a");
    for (OcPlayer p = 0; p < 2; p++) {
        g_assert_cmpint(state->player, ==, p);
        table_choose(table, oc_set_next(&state->players[p].held, OC_SET_WORDS, 0));
    }
    g_assert_cmpuint(state->reserve, ==, 2);

    oc_driver_press(table->page, "#cards_tab");
    oc_driver_find(table->page, "@OcCardsPanel");
    oc_match_page_start_replay(table->page);
    oc_driver_settle();
    g_assert_null(oc_driver_lookup(table->page, "@OcCardsPanel"));
    oc_driver_key("Escape");
    oc_driver_find(table->page, "#cards_tab");
}

static void test_renew(void)
{
    g_autoptr(OcGame) game = oc_guide_game_new(1);
    g_autoptr(Table) table = table_open(game);

    oc_driver_press(table->page, "Next");
    act(game, "place -2,0 1; place -2,0 1; place -2,0 1");
    oc_match_page_start_replay(table->page);
    oc_driver_settle();
    oc_timeline_seek(OC_TIMELINE(oc_driver_find(table->page, "@OcTimeline")), 2);

    OcMatchPage *page = oc_match_page_renew(table->page);
    GtkWindow *window = oc_driver_host(GTK_WIDGET(page), 800, 600);

    oc_driver_find(page, "2. Sail");
    g_assert_cmpuint(oc_lesson_bar_get_n_read(OC_LESSON_BAR(oc_driver_find(page, "@OcLessonBar"))),
                     ==, 1);
    g_assert_true(oc_match_page_get_game(page) == table->game);
    g_assert_cmpuint(
        oc_game_count_actions(oc_match_session_get_shown(oc_match_page_get_session(page))), ==, 2);
    oc_driver_close(window);
}

static void test_replay(void)
{
    g_autoptr(OcGame) game = new_small_duel(3);

    while (oc_game_get_phase(game) != OC_PHASE_OVER)
        act_sensibly(game);

    g_autoptr(Table) table = table_open(game);
    const guint n_actions = oc_game_count_actions(game);

    oc_driver_press(oc_driver_find(table->page, "@OcResultCard"), "Replay");

    OcGame *shown = oc_match_session_get_shown(table->session);

    /* A step goes over the three passes of the first turn, to the first placement. */
    g_assert_cmpuint(oc_game_count_actions(shown), ==, 0);
    oc_driver_press(table->page, "#step_forward");
    g_assert_cmpuint(oc_game_count_actions(shown), ==, 4);
    oc_driver_key("comma");
    g_assert_cmpuint(oc_game_count_actions(shown), ==, 0);
    oc_driver_key("p");
    OC_WAIT_UNTIL(oc_game_count_actions(shown) == n_actions);
    g_assert_true(test_state_equal(oc_game_get_state(shown), oc_game_get_state(game)));

    oc_driver_press(oc_driver_find(table->page, "@OcTimeline"), "Review");
    oc_driver_find(table->page, "@OcReviewPanel");
    oc_driver_press(oc_driver_find(table->page, "@OcTimeline"), "@GtkScale");
    g_assert_cmpuint(oc_game_count_actions(shown), >, 0);
    g_assert_cmpuint(oc_game_count_actions(shown), <, n_actions);
    oc_driver_screenshot(table->window, "match-review");

    oc_driver_press(table->page, "Carry On");
    g_assert_cmpint(oc_game_get_info(table->next_game)->marks, ==, OC_MARK_RESTARTED);
    g_assert_true(test_state_equal(oc_game_get_state(table->next_game), oc_game_get_state(shown)));
    oc_driver_key("Escape");
    oc_driver_find(table->page, "* wins!");
    g_assert_cmpuint(oc_game_count_actions(game), ==, n_actions);
}

static void test_export(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(Table) table = table_open(game);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "position.png", NULL);

    oc_driver_key("ctrl+shift+e");
    oc_driver_choose_file(path);
    oc_driver_find(NULL, "Picture exported");

    g_autoptr(GdkTexture) picture = gdk_texture_new_from_filename(path, NULL);

    g_assert_cmpint(gdk_texture_get_width(picture), ==, OC_EXPORT_DEFAULT_WIDTH);
    g_assert_cmpint(remove(path), ==, 0);
    g_assert_cmpint(remove(folder), ==, 0);
}

int main(int argc, char **argv)
{
    table_init(&argc, &argv);
    g_test_add_func("/commands/undo", test_undo);
    g_test_add_func("/commands/hint", test_hint);
    g_test_add_func("/commands/hint-picks-the-tile", test_hint_picks_the_tile);
    g_test_add_func("/commands/keys-after-submenu", test_keys_after_submenu);
    g_test_add_func("/commands/resign", test_resign);
    g_test_add_func("/commands/hand-over", test_hand_over);
    g_test_add_func("/commands/lent-seat-survives-saving", test_lent_seat_survives_saving);
    g_test_add_data_func("/commands/out/skip", "Skip to the Result", test_last_person_out);
    g_test_add_data_func("/commands/out/leave", "Leave", test_last_person_out);
    g_test_add_func("/commands/classic-keys", test_classic_keys);
    g_test_add_func("/commands/shared-screen", test_shared_screen);
    g_test_add_func("/commands/renew", test_renew);
    g_test_add_func("/commands/replay", test_replay);
    g_test_add_func("/commands/export", test_export);
    return g_test_run();
}
