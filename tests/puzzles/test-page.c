/* The puzzles' page, driven with real input. */
#include "app/puzzles/page.h"
#include "engine/analysis/solver.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"
#include "tests/window/driver.h"
#include "ui/settings/settings.h"

static OcAttemptStatus get_status(OcPuzzlePage *page)
{
    return oc_puzzle_attempt_get_progress(oc_puzzle_page_get_attempt(page))->status;
}

static void play_best(OcPuzzlePage *page)
{
    OcPuzzleAttempt *attempt = oc_puzzle_page_get_attempt(page);
    OcMatchSession *session = oc_puzzle_attempt_get_session(attempt);
    OcGame *game = oc_match_session_get_game(session);
    g_autoptr(OcSolver) solver = oc_solver_new(oc_game_get_rules(game), OC_SOLVER_STEPS, NULL);
    OcSolution best;

    while (get_status(page) <= OC_ATTEMPT_PLAYING) {
        g_assert_true(oc_solver_solve(solver, oc_game_get_state(game), NULL, &best, NULL));
        oc_match_session_act(session, &best.action);
        OC_WAIT_UNTIL(!oc_puzzle_attempt_is_checking(attempt));
    }
    oc_driver_settle();
}

static void test_from_the_list_to_solved(void)
{
    OcPuzzlePage *page = oc_puzzle_page_new();
    GtkWindow *window = oc_driver_host(GTK_WIDGET(page), 800, 600);

    gtk_widget_grab_focus(GTK_WIDGET(page));
    oc_driver_key("Right");
    oc_driver_key("Return");
    oc_driver_find(page, "* 2");
    OC_WAIT_UNTIL(get_status(page) == OC_ATTEMPT_PLAYING);
    oc_driver_screenshot(window, "puzzle-start");

    /* Not sailing is the mistake, and the focus then waits on Try Again. */
    oc_driver_press(page, "!turn.pass");
    OC_WAIT_UNTIL(get_status(page) == OC_ATTEMPT_MISTAKE);
    oc_driver_screenshot(window, "puzzle-mistake");
    oc_driver_key("Return");
    OC_WAIT_UNTIL(get_status(page) == OC_ATTEMPT_PLAYING);

    oc_driver_press(page, "!turn.pass");
    oc_driver_press(page, _("Show the Better Move"));
    oc_driver_screenshot(window, "puzzle-better");
    play_best(page);
    oc_driver_find(page, _("Finished, with help"));

    oc_driver_key("F5");
    play_best(page);
    OC_WAIT_UNTIL(oc_record_keeper_has_puzzle(oc_record_keeper_get(), "landing-2"));
    oc_driver_screenshot(window, "puzzle-solved");
    oc_driver_key("Return");
    oc_driver_find(page, "* 3");

    oc_driver_key("alt+Left");
    oc_driver_find(page, "*: 1 * 14");
    oc_driver_screenshot(window, "puzzle-list");
    oc_driver_close(window);
    oc_record_keeper_shut_down();
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_settings_set_boolean(oc_settings_get(), OC_SETTING_SOUND, FALSE);
    g_test_add_func("/page/from-the-list-to-solved", test_from_the_list_to_solved);
    return g_test_run();
}
