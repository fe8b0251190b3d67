/* A match session without widgets: vetoes, notices, the summary of a turn, the defender's roll, and
 * the rule options that change what a person may choose. */
#include <math.h>

#include "app/match/clock.h"
#include "app/match/placement.h"
#include "app/match/prompt.h"
#include "app/match/queries.h"
#include "app/match/recap.h"
#include "engine/game/match-info.h"
#include "engine/rules/start.h"
#include "tests/match/fixtures.h"
#include "tests/support/queries.h"

static OcMatchSession *start(OcGame *game)
{
    OcMatchSession *session = oc_match_session_new(game);

    oc_match_session_set_speed(session, 0);
    oc_match_session_set_paused(session, OC_PAUSE_HIDDEN, FALSE);
    return session;
}

static void choose(OcMatchSession *session, const char *id)
{
    OcGame *game = oc_match_session_get_game(session);

    oc_match_session_click(session, find(game, id), oc_query_cell(game, find(game, id)), 1);
}

static void pass(OcMatchSession *session)
{
    oc_match_session_act(session, &(OcAction){.kind = OC_ACTION_PASS});
}

static void assert_notice(OcMatchSession *session, OcNoticeKind kind, OcPlayer player)
{
    g_assert_nonnull(oc_match_session_get_notice(session));
    g_assert_cmpint(oc_match_session_get_notice(session)->kind, ==, kind);
    g_assert_cmpint(oc_match_session_get_notice(session)->player, ==, player);
    g_assert_false(oc_match_session_awaits_person(session));
}

static gboolean veto(OcAction *seen, const OcAction *action)
{
    *seen = *action;
    return TRUE;
}

static void test_veto(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 9, 3);
    g_autoptr(OcMatchSession) session = start(game);
    OcAction seen = {0};

    g_signal_connect_swapped(session, "action-proposed", G_CALLBACK(veto), &seen);
    choose(session, "siam");
    choose(session, "siam");
    g_assert_cmpint(seen.kind, ==, OC_ACTION_ATTACK);
    g_assert_false(oc_match_session_get_input(session)->fighting);
    g_assert_cmpuint(oc_game_count_actions(game), ==, 0);
}

static void test_turn_passes_between_people(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 40, 1);
    g_autoptr(OcMatchSession) session = start(game);

    conquer(game, "indonesia", "siam");
    pass(session);
    pass(session);
    assert_notice(session, OC_NOTICE_CARD_DRAWN, 0);
    g_assert_cmpuint(oc_match_session_get_notice(session)->card, ==,
                     oc_query_last_report(game)->drawn);

    /* A click dismisses a notice, and does nothing else. */
    const guint n_actions = oc_game_count_actions(game);

    choose(session, "india");
    assert_notice(session, OC_NOTICE_TURN_BEGINS, 1);
    choose(session, "india");
    g_assert_true(oc_match_session_awaits_person(session));
    g_assert_cmpuint(oc_game_count_actions(game), ==, n_actions);

    g_auto(OcRecap) recap = oc_recap_of_turn(game);
    g_auto(OcPrompt) prompt = oc_prompt_of_session(session, TRUE);

    g_assert_cmpuint(oc_set_count(&recap.lost, OC_SET_WORDS), ==, 1);
    g_assert_true(oc_set_has(&recap.lost, find(game, "siam")));
    g_assert_cmpstr(recap.lines[0], ==, "You have lost Siam.");
    g_assert_true(
        g_strv_contains((const char *const *)recap.lines, "You have lost control of Asia."));
    g_assert_true(g_str_has_prefix(prompt.line, "Yellow · "));
}

static void test_take_back_removes_the_notice(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 5, 1);
    g_autoptr(OcMatchSession) session = start(game);

    pass(session);
    pass(session);
    assert_notice(session, OC_NOTICE_TURN_BEGINS, 1);
    g_assert_true(oc_game_take_back(game));
    g_assert_true(oc_match_session_awaits_person(session));
}

static void test_hint_keeps_the_objective(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 9, 1);
    g_autoptr(OcMatchSession) session = start(game);
    const OcAdvice advice = {
        {OC_ACTION_ATTACK, 3, .from = find(game, "indonesia"), .to = find(game, "siam")},
        OC_REASON_ATTACK_FOR_CONTINENT,
        .n_attacks = 2};

    oc_match_session_show_hint(session, &advice);
    g_assert_cmpint(oc_match_session_get_hint(session)->reason, ==, OC_REASON_NONE);
    g_assert_cmpuint(oc_match_session_get_hint(session)->n_attacks, ==, 0);

    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    oc_game_set_level(game, 2, OC_LEVEL_EASY);
    oc_match_session_show_hint(session, &advice);
    g_assert_cmpint(oc_match_session_get_hint(session)->reason, ==, advice.reason);
}

/* Each roll waits for the defender, and the battle is the one that it would have been anyway. */
static void test_defender_rolls(gconstpointer by_computer)
{
    g_autoptr(OcGame) game = new_battle_game("", 30, 4);
    g_autoptr(OcMatchSession) session = start(game);

    oc_match_session_set_defender_rolls(session, TRUE);
    if (by_computer) {
        oc_game_set_level(game, 0, OC_LEVEL_EASY);
    } else {
        choose(session, "siam");
        choose(session, "siam");
    }

    g_autoptr(OcGame) expected = oc_game_fork(game, 0);

    for (guint n_rolls = 0; n_rolls < 2; n_rolls++) {
        RUN_UNTIL(oc_match_session_get_waiting_attack(session));
        g_assert_cmpuint(oc_game_count_actions(game), ==, n_rolls);
        oc_game_act(expected, oc_match_session_get_waiting_attack(session));
        g_assert_true(oc_match_session_go_on(session));
        RUN_UNTIL(oc_game_count_actions(game) > n_rolls);
        g_assert_true(test_state_equal(oc_game_get_state(game), oc_game_get_state(expected)));
    }
}

/* The odds on show are the share of fights that Fight On wins, and it keeps what it was told to. */
static void test_odds_match_fight_on(gconstpointer rules)
{
    enum {
        FIGHTS = 1500,
        KEEP = 2
    };
    g_autoptr(OcGame) first = new_battle_game(rules, 8, 4);
    const OcTerritory from = find(first, "indonesia"), to = find(first, "siam");
    OcState state = *oc_game_get_state(first);
    guint won = 0;

    for (guint i = 0; i < FIGHTS; i++) {
        OcSetup setup = *oc_game_get_setup(first);

        setup.seed = i;
        state.rng = oc_rng_new(i, 0);

        g_autoptr(OcGame) game = oc_game_new_at(oc_game_get_map(first), &setup, &state, NULL);
        g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

        oc_turn_input_aim(input, from, to);
        oc_turn_input_set_armies(input, KEEP);
        do
            oc_turn_input_fight(input);
        while (input->fighting);
        g_assert_cmpuint(oc_query_armies(game, from), >=, KEEP);
        won += input->stage == OC_STAGE_OCCUPY;
    }
    g_assert_cmpfloat_with_epsilon((double)won / FIGHTS, oc_query_odds(first, from, to, 3, KEEP),
                                   0.04);
}

static void test_limits_follow_the_rules(void)
{
    g_autoptr(OcGame) weak = new_battle_game("attack-dice=match", 3, 3);
    g_autoptr(OcTurnInput) refused = oc_turn_input_new(weak);

    g_assert_cmpint(refused->stage, ==, OC_STAGE_IDLE);
    g_assert_cmpint(oc_query_check_attack(weak, find(weak, "indonesia"), find(weak, "siam")), ==,
                    OC_REFUSED_MATCH_DICE);

    g_autoptr(OcGame) game = new_battle_game("attack-dice=match,garrison=2", 30, 2);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    g_assert_null(click(input, "siam"));
    oc_turn_input_set_dice(input, 1);
    g_assert_cmpuint(oc_turn_input_count_dice(input), ==, 2);
    conquer(game, "indonesia", "siam");
    while (oc_game_check(game, &(OcAction){OC_ACTION_ATTACK, 3, .from = find(game, "siam"),
                                           .to = find(game, "india")}) == OC_ALLOWED)
        act(game, "attack siam india 3");

    /* Siam still borders China, so two armies must stay. */
    g_assert_cmpint(input->stage, ==, OC_STAGE_OCCUPY);
    g_assert_cmpuint(input->armies.most, ==, oc_query_armies(game, find(game, "siam")) - 2);
}

static void test_choosing_territories(void)
{
    g_autoptr(OcGame) game = new_ruled_game("deal=choose");
    g_autoptr(OcMatchSession) session = start(game);
    OcTurnInput *input = oc_match_session_get_input(session);

    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    oc_game_set_level(game, 2, OC_LEVEL_EASY);
    choose(session, "siam");
    g_assert_cmpint(oc_game_get_state(game)->territories[find(game, "siam")].owner, ==, 0);
    RUN_UNTIL(input->stage == OC_STAGE_CLAIM);
    choose(session, "siam");
    g_assert_nonnull(oc_match_session_get_refusal(session));

    oc_turn_input_delegate(input);
    oc_match_session_set_skipping(session, TRUE);
    RUN_UNTIL(input->stage == OC_STAGE_PLACE);
    g_assert_cmpint(input->phase, ==, OC_PHASE_DEPLOY);
}

/* The tournament has one round, in which nobody attacks, so the second has closing rolls.
 */
static void test_closing_rounds(void)
{
    g_autoptr(OcGame) game = new_battle_game("goal=tournament,rounds=1", 60, 1);

    while (oc_game_get_state(game)->round < 2 || oc_game_get_phase(game) != OC_PHASE_ATTACK) {
        g_assert_cmpint(oc_game_get_phase(game), !=, OC_PHASE_OVER);
        if (oc_game_act(game, &(OcAction){.kind = OC_ACTION_PASS}) != OC_ALLOWED)
            act_sensibly(game);
    }

    g_autoptr(OcMatchSession) session = start(game);
    const OcTurnInput *input = oc_match_session_get_input(session);

    conquer(game, "indonesia", "siam");
    g_assert_false(oc_turn_input_would_forfeit(input));
    conquer(game, "siam", "india");

    g_auto(OcPrompt) prompt = oc_prompt_of_session(session, TRUE);

    g_assert_cmpint(prompt.tone, ==, OC_TONE_WARNING);
    g_assert_nonnull(strstr(prompt.detail, "forfeits your closing roll"));
    pass(session);
    pass(session);
    oc_match_session_go_on(session);
    assert_notice(session, OC_NOTICE_CLOSING_ROLL, 0);
}

static void test_clock(void)
{
    g_autoptr(OcGame) game = new_battle_game("goal=tournament,minutes=1", 5, 1);
    g_autoptr(OcMatchSession) session = oc_match_session_new(game);

    oc_game_set_elapsed(game, 59);

    g_autoptr(OcMatchClock) clock = oc_match_clock_new(session);

    g_assert_false(oc_match_clock_is_running(clock));
    oc_match_session_set_paused(session, OC_PAUSE_HIDDEN, FALSE);
    oc_notices_add_pause(oc_match_session_get_notices(session));
    oc_match_session_emit_changed(session);
    g_assert_false(oc_match_clock_is_running(clock));
    g_assert_cmpuint(oc_match_clock_get_seconds_left(clock), ==, 1);

    oc_match_session_go_on(session);
    RUN_UNTIL(oc_game_count_actions(game) > 0);
    g_assert_cmpint(oc_query_last_report(game)->action.kind, ==, OC_ACTION_TIME);
    g_assert_cmpuint(oc_game_get_info(game)->elapsed, ==, 60);
    assert_notice(session, OC_NOTICE_TIME_UP, 0);
    oc_match_session_emit_changed(session);
    g_assert_false(oc_match_clock_is_running(clock));
}

static void test_box_avoids_obstacles(void)
{
    const graphene_rect_t area = GRAPHENE_RECT_INIT(0, 80, 520, 410);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint i = 0; i < 200; i++) {
        const float x = g_rand_int_range(random, 0, 400), y = g_rand_int_range(random, 80, 400);
        const graphene_rect_t sides[] = {GRAPHENE_RECT_INIT(x, y, 70, 80),
                                         GRAPHENE_RECT_INIT(x + 50, y + 10, 70, 80)};
        const graphene_rect_t box = oc_place_box(GRAPHENE_SIZE_INIT(190, 135), &area, sides, 2,
                                                 GRAPHENE_POINT_INIT(x + 60, y + 45));

        g_assert_true(graphene_rect_contains_rect(&area, &box));
        g_assert_false(graphene_rect_intersection(&box, &sides[0], NULL));
        g_assert_false(graphene_rect_intersection(&box, &sides[1], NULL));
        g_assert_cmpfloat(hypotf(box.origin.x + 95 - x - 60, box.origin.y + 67 - y - 45), <, 200);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/veto", test_veto);
    g_test_add_func("/session/turn-passes-between-people", test_turn_passes_between_people);
    g_test_add_func("/session/take-back", test_take_back_removes_the_notice);
    g_test_add_func("/session/hint-keeps-the-objective", test_hint_keeps_the_objective);
    g_test_add_data_func("/session/defender-rolls/person", NULL, test_defender_rolls);
    g_test_add_data_func("/session/defender-rolls/computer", "yes", test_defender_rolls);
    g_test_add_data_func("/session/odds/standard", "", test_odds_match_fight_on);
    g_test_add_data_func("/session/odds/two-dice", "defence-dice=2", test_odds_match_fight_on);
    g_test_add_func("/session/limits-follow-the-rules", test_limits_follow_the_rules);
    g_test_add_func("/session/choosing-territories", test_choosing_territories);
    g_test_add_func("/session/closing-rounds", test_closing_rounds);
    g_test_add_func("/session/clock", test_clock);
    g_test_add_func("/session/box-avoids-obstacles", test_box_avoids_obstacles);
    g_test_add_data_func("/session/odds/match-dice", "attack-dice=match", test_odds_match_fight_on);
    return g_test_run();
}
