/* What happens without a click. */
#include "app/match/autoplay.h"
#include "app/match/queries.h"
#include "engine/formats/builtin.h"
#include "tests/match/fixtures.h"
#include "tests/support/queries.h"

/* So slow that nothing paced happens within a test. */
#define CRAWL 0.001

static OcAutoplay *start(OcTurnInput *input, double speed)
{
    OcAutoplay *autoplay = oc_autoplay_new(input);

    oc_autoplay_set_speed(autoplay, speed);
    oc_autoplay_set_running(autoplay, TRUE);
    return autoplay;
}

static void set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static void run_briefly(void)
{
    gboolean done = FALSE;

    g_timeout_add_once(150, set_flag, &done);
    RUN_UNTIL(done);
}

/* Thinking ahead and skipping give the match that asking move by move gives. */
static void test_same_match(void)
{
    g_autoptr(OcGame) expected = new_small_duel(3);

    while (oc_game_get_phase(expected) != OC_PHASE_OVER)
        act_sensibly(expected);

    for (guint skipping = 0; skipping < 2; skipping++) {
        g_autoptr(OcGame) game = new_small_duel(3);
        g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
        g_autoptr(OcAutoplay) autoplay = start(input, skipping ? CRAWL : 500);

        oc_game_set_level(game, 0, OC_LEVEL_EASY);
        oc_game_set_level(game, 1, OC_LEVEL_EASY);
        oc_autoplay_set_skipping(autoplay, (gboolean)skipping);
        RUN_UNTIL(input->stage == OC_STAGE_OVER);
        g_assert_true(test_state_equal(oc_game_get_state(game), oc_game_get_state(expected)));
        g_assert_false(oc_autoplay_get_skipping(autoplay));
    }
}

/* On a crowded board, with a deck of famines. */
static OcGame *find_standstill(void)
{
    g_autoptr(OcDeck) deck = oc_deck_new();
    OcSetup setup = oc_setup_default(6);

    for (guint i = 0; i < OC_EVENT_TOKENS; i++) {
        char id[] = {(char)('a' + i), '\0'};

        oc_deck_add(deck, &(OcEvent){id, {id}, NULL, TRUE, OC_EFFECT_REINFORCEMENTS, -3});
    }
    for (setup.deck = deck; setup.seed < 50; setup.seed++) {
        g_autoptr(OcGame) game = oc_game_new(oc_builtin_map("italy"), &setup, NULL);

        while (oc_game_get_phase(game) != OC_PHASE_OVER && oc_game_get_state(game)->round < 80) {
            if (oc_game_find_draw(game) == OC_DRAW_STALEMATE)
                return g_steal_pointer(&game);
            act_sensibly(game);
        }
    }
    g_assert_not_reached();
}

static void test_standstill(void)
{
    g_autoptr(OcGame) game = find_standstill();
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_autoptr(OcAutoplay) autoplay = start(input, CRAWL);

    RUN_UNTIL(input->stage == OC_STAGE_OVER);
    g_assert_cmpint(oc_game_get_state(game)->draw, ==, OC_DRAW_STALEMATE);
}

static void test_turn_limit(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 2, 1);

    while (oc_game_get_state(game)->turn < OC_DRAW_TURN - 1)
        if (oc_game_act(game, &(OcAction){.kind = OC_ACTION_PASS}) != OC_ALLOWED)
            act_sensibly(game);

    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_autoptr(OcAutoplay) autoplay = start(input, 0);

    for (OcPlayer seat = 0; seat < 3; seat++)
        oc_game_set_level(game, seat, OC_LEVEL_RANDOM);
    RUN_UNTIL(input->stage == OC_STAGE_OVER);
    g_assert_cmpint(oc_game_get_state(game)->draw, ==, OC_DRAW_TURN_LIMIT);
    g_assert_cmpuint(oc_game_get_state(game)->turn, ==, OC_DRAW_TURN);
}

static void count_failure(guint *n_failures)
{
    (*n_failures)++;
}

static void test_refused_action(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 5, 1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_autoptr(OcAutoplay) autoplay = start(input, 0);
    guint n_failures = 0;

    g_signal_connect_swapped(autoplay, "failed", G_CALLBACK(count_failure), &n_failures);
    oc_game_set_level(game, 0, OC_LEVEL_EASY);
    oc_autoplay_decide(autoplay, &(OcAction){.kind = OC_ACTION_OCCUPY, .count = 1});
    oc_autoplay_reschedule(autoplay);
    run_briefly();
    g_assert_cmpuint(n_failures, ==, 1);
    g_assert_cmpuint(oc_game_count_actions(game), ==, 0);

    oc_game_set_level(game, 0, OC_LEVEL_RANDOM);
    RUN_UNTIL(oc_game_count_actions(game) > 0);
}

static void test_take_back(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_autoptr(OcAutoplay) autoplay = start(input, CRAWL);
    const guint n_actions = oc_game_count_actions(game);

    oc_game_set_level(game, 0, OC_LEVEL_EASY);
    run_briefly();
    oc_game_set_level(game, 0, OC_LEVEL_HUMAN);
    oc_autoplay_set_speed(autoplay, 0);
    run_briefly();
    g_assert_cmpuint(oc_game_count_actions(game), ==, n_actions);
}

static void test_leave_while_thinking(void)
{
    g_autoptr(OcGame) game = new_world_game(4, 1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    oc_game_set_level(game, 0, OC_LEVEL_HARD);

    OcAutoplay *autoplay = start(input, 0);

    oc_autoplay_set_running(autoplay, FALSE);
    run_briefly();
    oc_autoplay_set_running(autoplay, TRUE);
    g_assert_finalize_object(autoplay);
    run_briefly();
    g_assert_cmpuint(oc_game_count_actions(game), ==, 0);
}

static void pause_autoplay(OcAutoplay *autoplay)
{
    oc_autoplay_set_running(autoplay, FALSE);
}

/* As when the last person is eliminated: nothing that was decided ahead may follow. */
static void test_pause_in_mid_flow(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_autoptr(OcAutoplay) autoplay = start(input, CRAWL);
    const guint n_actions = oc_game_count_actions(game);

    oc_game_set_level(game, 0, OC_LEVEL_EASY);
    run_briefly();
    g_signal_connect_object(game, "acted", G_CALLBACK(pause_autoplay), autoplay, G_CONNECT_SWAPPED);
    oc_autoplay_set_speed(autoplay, 0);
    RUN_UNTIL(oc_game_count_actions(game) > n_actions);
    run_briefly();
    g_assert_cmpuint(oc_game_count_actions(game), ==, n_actions + 1);
}

static void test_deploy_in_one_click(void)
{
    g_autoptr(OcGame) game = new_world_game(3, 1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_autoptr(OcAutoplay) autoplay = start(input, CRAWL);

    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    oc_game_set_level(game, 2, OC_LEVEL_EASY);
    oc_turn_input_delegate(input);
    oc_autoplay_set_skipping(autoplay, TRUE);
    RUN_UNTIL(input->phase != OC_PHASE_DEPLOY);
    g_assert_cmpint(input->stage, ==, OC_STAGE_PLACE);
    g_assert_cmpuint(input->turn, ==, 1);
    g_assert_false(oc_autoplay_get_skipping(autoplay));
}

static void test_idle_phase_passes(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    /* Attacking for as long as anything can attack leaves nothing to do. */
    act(game, "place -3,0 3; pass");
    while (input->stage != OC_STAGE_IDLE) {
        g_autoptr(GArray) legal = oc_game_list_legal(game);

        oc_game_act(game, &g_array_index(legal, OcAction, 0));
    }
    g_assert_cmpint(input->phase, ==, OC_PHASE_ATTACK);

    g_autoptr(OcAutoplay) autoplay = start(input, 0);

    RUN_UNTIL(input->stage == OC_STAGE_MOVE);
    g_assert_true(oc_query_last_report(game)->automatic);
}

static void test_forced_move_in(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_autoptr(OcAutoplay) autoplay = start(input, 0);

    act(game, "place -2,0 3; pass");
    g_assert_null(click(input, "-1,0"));
    g_assert_null(click(input, "-1,0"));
    oc_autoplay_reschedule(autoplay);
    RUN_UNTIL(input->stage == OC_STAGE_OCCUPY);
    act(game, "occupy 2; attack -1,0 0,0 1");
    RUN_UNTIL(input->stage == OC_STAGE_ATTACK);
    g_assert_cmpuint(oc_query_armies(game, find(game, "0,0")), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/autoplay/same-match", test_same_match);
    g_test_add_func("/autoplay/take-back", test_take_back);
    g_test_add_func("/autoplay/leave-while-thinking", test_leave_while_thinking);
    g_test_add_func("/autoplay/pause-in-mid-flow", test_pause_in_mid_flow);
    g_test_add_func("/autoplay/deploy-in-one-click", test_deploy_in_one_click);
    g_test_add_func("/autoplay/idle-phase-passes", test_idle_phase_passes);
    g_test_add_func("/autoplay/forced-move-in", test_forced_move_in);
    g_test_add_func("/autoplay/standstill", test_standstill);
    g_test_add_func("/autoplay/turn-limit", test_turn_limit);
    g_test_add_func("/autoplay/refused-action", test_refused_action);
    return g_test_run();
}
