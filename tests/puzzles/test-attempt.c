/* How an attempt judges a player's choices, without a window. */
#include "app/puzzles/attempt.h"
#include "engine/analysis/solver.h"
#include "engine/formats/builtin.h"

static const OcAction pass = {.kind = OC_ACTION_PASS};

static OcGame *get_game(OcPuzzleAttempt *attempt)
{
    return oc_match_session_get_game(oc_puzzle_attempt_get_session(attempt));
}

static const OcAttemptProgress *await_rating(OcPuzzleAttempt *attempt)
{
    const OcAttemptProgress *progress = oc_puzzle_attempt_get_progress(attempt);

    while (progress->status == OC_ATTEMPT_LOADING || oc_puzzle_attempt_is_checking(attempt))
        g_main_context_iteration(NULL, TRUE);
    return progress;
}

static OcPuzzleAttempt *start(const OcMap *map, guint64 seed)
{
    g_autoptr(OcGame) game = oc_puzzle_game_new(map, seed, NULL);

    return oc_puzzle_attempt_new(game);
}

static const OcAttemptProgress *play_best(OcPuzzleAttempt *attempt)
{
    OcGame *game = get_game(attempt);
    g_autoptr(OcSolver) solver = oc_solver_new(oc_game_get_rules(game), OC_SOLVER_STEPS, NULL);
    OcSolution best;

    while (await_rating(attempt)->status == OC_ATTEMPT_PLAYING) {
        g_assert_true(oc_solver_solve(solver, oc_game_get_state(game), NULL, &best, NULL));
        oc_match_session_act(oc_puzzle_attempt_get_session(attempt), &best.action);
    }
    return oc_puzzle_attempt_get_progress(attempt);
}

static void test_best_play_solves_whatever_the_dice(void)
{
    guint endings[OC_ATTEMPT_UNSOLVABLE + 1] = {0};

    for (guint64 seed = 0; seed < 20; seed++) {
        g_autoptr(OcPuzzleAttempt) attempt = start(oc_builtin_map("landing-1"), seed);

        endings[play_best(attempt)->status]++;
    }
    g_assert_cmpuint(endings[OC_ATTEMPT_WON] + endings[OC_ATTEMPT_UNLUCKY], ==, 20);
    g_assert_cmpuint(endings[OC_ATTEMPT_WON], >, 0);
    g_assert_cmpuint(endings[OC_ATTEMPT_UNLUCKY], >, 0);
}

static void test_mistake_and_retry(void)
{
    const OcMap *map = oc_builtin_map("landing-2");
    g_autoptr(OcPuzzleAttempt) attempt = start(map, 1);
    OcMatchSession *session = oc_puzzle_attempt_get_session(attempt);

    /* Both passes are made before the first has been rated. */
    oc_match_session_act(session, &pass);
    oc_match_session_act(session, &pass);
    const OcAttemptProgress *progress = await_rating(attempt);
    g_assert_cmpint(progress->status, ==, OC_ATTEMPT_MISTAKE);
    g_assert_cmpfloat_with_epsilon(progress->chance, map->puzzle_chance, 1e-6);
    g_assert_cmpfloat(progress->mistake_chance, <, progress->chance - 0.1);
    g_assert_false(progress->fought_on);

    oc_match_session_act(session, &pass);
    g_assert_cmpuint(oc_game_count_actions(get_game(attempt)), ==, 2);
    oc_puzzle_attempt_retry(attempt);
    g_assert_cmpuint(oc_game_count_actions(get_game(attempt)), ==, 0);
    g_assert_false(play_best(attempt)->helped);
    g_assert_cmpint(progress->status, !=, OC_ATTEMPT_MISTAKE);
}

static void test_better_move(void)
{
    g_autoptr(OcPuzzleAttempt) attempt = start(oc_builtin_map("landing-2"), 1);
    OcMatchSession *session = oc_puzzle_attempt_get_session(attempt);

    oc_match_session_act(session, &pass);
    await_rating(attempt);
    oc_puzzle_attempt_show_better(attempt);
    g_assert_cmpint(oc_match_session_get_hint(session)->action.kind, ==, OC_ACTION_SAIL);
    g_assert_true(play_best(attempt)->helped);
}

/* In this puzzle a small stack should only weaken the target, and then leave it to a large one. */
static void test_fighting_on_too_long(void)
{
    guint n_mistakes = 0;

    for (guint64 seed = 0; seed < 30; seed++) {
        g_autoptr(OcPuzzleAttempt) attempt = start(oc_builtin_map("order-2"), seed);
        OcGame *game = get_game(attempt);
        const OcRules *rules = oc_game_get_rules(game);
        const OcState *state = oc_game_get_state(game);
        OcSolution first;

        g_assert_true(oc_solve_map(oc_game_get_map(game), NULL, &first, NULL));
        while (await_rating(attempt)->status == OC_ATTEMPT_PLAYING &&
               oc_game_check(game, &first.action) == OC_ALLOWED) {
            oc_match_session_act(oc_puzzle_attempt_get_session(attempt), &first.action);
            first.action.count =
                oc_rules_max_dice(rules, state, first.action.from, first.action.to);
        }
        if (await_rating(attempt)->status == OC_ATTEMPT_MISTAKE) {
            g_assert_true(await_rating(attempt)->fought_on);
            n_mistakes++;
        }
    }
    g_assert_cmpuint(n_mistakes, >, 0);
}

static void test_undo_before_the_rating(void)
{
    g_autoptr(OcPuzzleAttempt) attempt = start(oc_builtin_map("landing-2"), 1);

    await_rating(attempt);
    oc_match_session_act(oc_puzzle_attempt_get_session(attempt), &pass);
    g_assert_true(oc_game_undo(get_game(attempt)));
    g_assert_cmpint(play_best(attempt)->status, !=, OC_ATTEMPT_MISTAKE);
}

static void test_hopeless_position(void)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("mainland"));

    g_assert_null(oc_puzzle_game_new(map, 0, NULL));
    map->position = oc_map_position_new();

    g_autoptr(OcPuzzleAttempt) attempt = start(map, 0);
    g_assert_cmpint(await_rating(attempt)->status, ==, OC_ATTEMPT_UNSOLVABLE);
    g_assert_nonnull(await_rating(attempt)->problem);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/attempt/best-play", test_best_play_solves_whatever_the_dice);
    g_test_add_func("/attempt/mistake-and-retry", test_mistake_and_retry);
    g_test_add_func("/attempt/better-move", test_better_move);
    g_test_add_func("/attempt/fighting-on", test_fighting_on_too_long);
    g_test_add_func("/attempt/undo-before-the-rating", test_undo_before_the_rating);
    g_test_add_func("/attempt/hopeless-position", test_hopeless_position);
    return g_test_run();
}
