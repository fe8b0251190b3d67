/* Trying the costliest decisions of a match again. */
#include "app/match/practice-window.h"
#include "app/match/view.h"
#include "engine/formats/builtin.h"
#include "tests/window/driver.h"

/* Red holds two tokens and stands next to the empty third, but ends the attacks instead of winning.
 */
static OcGame *new_missed_win(void)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("skerry"));
    const OcSetup setup = oc_setup_default(2);

    map->position = oc_map_position_new();
    map->position->phase = OC_START_ATTACK;
    oc_map_position_set_territory(map->position, "2,0", 0, 1);
    oc_map_position_set_territory(map->position, "4,0", 0, 1);
    oc_map_position_set_territory(map->position, "2,4", 1, 30);

    OcGame *game = oc_game_new(map, &setup, NULL);
    g_assert_true(oc_game_act_text(game, "pass", NULL));
    g_assert_true(oc_game_act_text(game, "resign 0", NULL));
    return game;
}

static void act(OcPracticeWindow *window, const OcAction *action)
{
    OcMatchView *view = OC_MATCH_VIEW(oc_driver_find(window, "@OcMatchView"));

    oc_match_session_act(oc_board_view_get_session(oc_match_view_get_board(view)), action);
}

static void test_try_again(void)
{
    g_autoptr(OcGame) match = new_missed_win();
    g_autoptr(OcReview) review = oc_review_game(match, NULL, NULL, NULL, NULL);
    g_autoptr(GArray) decisions = g_array_new(FALSE, FALSE, sizeof(OcMoment));
    GtkWidget *parent = gtk_label_new("");
    GtkWindow *host = oc_driver_host(parent, 1000, 680);

    for (guint i = 0; i < review->moments->len; i++)
        if (oc_review_moment(review, i)->first == 0 && oc_review_moment(review, i)->has_better)
            for (guint copies = 0; copies < 2; copies++)
                g_array_append_val(decisions, *oc_review_moment(review, i));
    g_assert_cmpuint(decisions->len, ==, 2);

    const OcMoment *decision = &g_array_index(decisions, OcMoment, 0);
    OcPracticeWindow *window = oc_practice_window_present(parent, match, decisions);

    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    oc_driver_find(window, "*Find a better move.");
    g_assert_null(oc_driver_lookup(window, "Better: *"));
    act(window, &decision->played);
    oc_driver_find(window, "Not yet");
    oc_driver_screenshot(GTK_WINDOW(window), "practice-missed");

    oc_driver_press(window, "Try Again");
    oc_driver_find(window, "*Find a better move.");
    act(window, &decision->better.action);
    oc_driver_find(window, "Well done");
    g_assert_cmpuint(oc_game_count_actions(oc_practice_window_get_attempt(window)), ==, 0);

    oc_driver_press(window, "Next");
    oc_driver_find(window, "Decision 2 of 2");
    oc_driver_press(window, "Show the Answer");
    oc_driver_find(window, "Better: *");
    oc_driver_screenshot(GTK_WINDOW(window), "practice-answer");
    oc_driver_press(window, "Finish");
    OC_WAIT_UNTIL(window == NULL);
    g_assert_cmpuint(oc_game_count_actions(match), ==, 2);
    oc_driver_close(host);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/practice/try-again", test_try_again);
    return g_test_run();
}
