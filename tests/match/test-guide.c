/* The lessons of the guided match. */
#include "app/match/guide.h"
#include "engine/ai/player.h"
#include "engine/formats/game-file.h"
#include "engine/rules/cards.h"
#include "tests/match/fixtures.h"
#include "tests/support/queries.h"

static void test_lessons_in_order(void)
{
    g_autoptr(OcGame) game = oc_guide_game_new(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_TOKENS);
    g_assert_cmpint(oc_guide_lesson(input, 1), ==, OC_LESSON_HOME);
    g_assert_cmpint(oc_guide_lesson(input, 2), ==, OC_LESSON_REINFORCE);

    /* Playing is as good as pressing Next. */
    act(game, "place -2,0 1");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_REINFORCE);
    act(game, "place -2,0 2");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_SAIL);
    act(game, "pass");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_ATTACK);
    g_assert_null(click(input, "-1,0"));
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_DICE);
    while (input->stage == OC_STAGE_BATTLE)
        oc_turn_input_fight(input);
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_OCCUPY);
    act(game, "occupy 1; pass");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_MOVE);
    act(game, "pass");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_WATCH);

    /* Only what was skipped is taught again. */
    act(game, "place 3,0 2; pass; pass; pass");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_WIN);
    act(game, "place -2,0 4");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_SAIL);
}

static void test_dice_wait_for_a_fight(void)
{
    g_autoptr(OcGame) game = oc_guide_game_new(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    act(game, "place -2,0 3; sail a1 -1,-2");
    g_assert_null(click(input, "0,-2"));
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_ATTACK);
    g_assert_null(click(input, "0,-2"));
    act(game, "occupy 1; pass; pass; place 3,0 2; pass; pass; pass; place -2,0 4; pass");
    g_assert_null(click(input, "-1,0"));
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_DICE);
}

/* Plays a whole guided match as some level would, and returns the closing lesson. */
static OcLesson play_through(guint64 seed, OcLevel learner, guint32 *turns)
{
    g_autoptr(OcGame) game = oc_guide_game_new(seed);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    while (input->stage != OC_STAGE_OVER) {
        const OcLevel level = oc_turn_input_level(input, game);
        const OcAdvice advice = oc_player_advise(game, level == OC_LEVEL_HUMAN ? learner : level);

        g_assert_cmpint(oc_guide_lesson(input, OC_GUIDE_OPENING), <, OC_LESSON_WON);
        oc_game_act(game, &advice.action);
    }
    *turns = input->turn;
    return oc_guide_lesson(input, 0);
}

static void test_short_and_kind(void)
{
    guint won = 0, brief = 0, lost_at_random = 0;

    for (guint seed = 0; seed < 100; seed++) {
        guint32 turns;

        won += play_through(seed, OC_LEVEL_EASY, &turns) == OC_LESSON_WON;
        brief += turns > 1 && turns <= 11;
        lost_at_random += play_through(seed, OC_LEVEL_RANDOM, &turns) == OC_LESSON_LOST;
    }
    g_test_message("of 100: %u won, %u in 2 to 6 turns of the learner's", won, brief);
    g_assert_cmpuint(won, >=, 80);
    g_assert_cmpuint(brief, >=, 70);
    g_assert_cmpuint(lost_at_random, >, 0);
}

/* Does what the lessons of the first turn say, up to the first roll. */
static void follow_classic_lessons(OcTurnInput *input)
{
    OcGame *game = input->game;
    OcAction trade = {.kind = OC_ACTION_TRADE};

    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_OBJECTIVE);
    g_assert_cmpint(oc_guide_lesson(input, 1), ==, OC_LESSON_CONTINENTS);
    g_assert_cmpint(oc_guide_lesson(input, 2), ==, OC_LESSON_TRADE);
    g_assert_cmpuint(
        oc_cards_best_set(oc_game_get_rules(game), oc_game_get_state(game), 0, trade.cards), ==,
        10);
    oc_game_act(game, &trade);
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_PORTS);
    act(game, "place giappone 18");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_UPGRADE);
    act(game, "upgrade giappone");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_EVENTS);
    act(game, "attack giappone australia_orientale 3");
    g_assert_cmpint(oc_guide_lesson(input, 0), ==, OC_LESSON_DRAW);
}

/* A learner who follows the lessons and then plays no better than `easy` should win within a few
 * turns, but seldom in the first. That level uses no network, so training cannot change this. */
static void test_classic_short_and_kind(void)
{
    enum {
        GAMES = 100,
        ROUNDS = 4,
    };
    guint won_in_round[ROUNDS + 1] = {0};

    for (guint seed = 0; seed < GAMES; seed++) {
        g_autoptr(OcGame) game = oc_guide_classic_game_new(seed);
        g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
        const OcState *state = oc_game_get_state(game);

        follow_classic_lessons(input);
        while (state->phase != OC_PHASE_OVER && state->round <= ROUNDS) {
            const OcAdvice advice = oc_player_advise(game, OC_LEVEL_EASY);

            oc_game_act(game, &advice.action);
        }
        if (oc_guide_lesson(input, 0) == OC_LESSON_CLASSIC_WON)
            won_in_round[MIN(state->round, ROUNDS)]++;
    }
    g_test_message("of %d, won in rounds 1 to 4: %u %u %u %u", GAMES, won_in_round[1],
                   won_in_round[2], won_in_round[3], won_in_round[4]);
    g_assert_cmpuint(won_in_round[1], <=, GAMES / 3);
    g_assert_cmpuint(won_in_round[1] + won_in_round[2] + won_in_round[3] + won_in_round[4], >=,
                     GAMES * 3 / 4);
}

/* The lessons explain the count of reinforcements, so the first turn must show it. */
static void test_first_reinforcements_are_counted(void)
{
    g_autoptr(OcGame) duel = oc_guide_game_new(1);
    g_autoptr(OcGame) classic = oc_guide_classic_game_new(1);

    g_assert_cmpuint(oc_game_get_income(duel)->from_territories, ==, 3);
    g_assert_cmpuint(oc_game_get_income(classic)->from_continents, ==, 5);
}

static void test_classic_known_after_saving(void)
{
    g_autoptr(OcGame) guided = oc_guide_classic_game_new(1);
    g_autoptr(GBytes) bytes = oc_game_to_bytes(guided, NULL);
    g_autoptr(OcGame) loaded = oc_game_from_bytes(bytes, NULL);
    g_autoptr(OcGame) other = new_battle_game("", 3, 1);

    g_assert_true(oc_guide_made(loaded));
    g_assert_true(test_state_equal(oc_game_get_state(loaded), oc_game_get_state(guided)));
    g_assert_false(oc_guide_made(other));
}

static void test_known_from_version_1(void)
{
    g_autoptr(OcGame) guided = oc_guide_game_new(1);
    OcSetup setup = *oc_game_get_setup(guided);

    setup.first = 1;

    g_autoptr(OcGame) old = oc_game_new(oc_game_get_map(guided), &setup, NULL);

    act(old, "pass; pass; pass");
    g_assert_true(oc_guide_made(old));
}

static void test_known_after_saving(void)
{
    g_autoptr(OcGame) guided = oc_guide_game_new(1);
    g_autoptr(OcGame) other = new_small_duel(1);
    g_autoptr(OcGame) rematch =
        oc_game_new(oc_game_get_map(guided), oc_game_get_setup(guided), NULL);

    g_assert_false(oc_guide_made(rematch));
    for (guint i = 0; i < 8; i++) {
        g_autoptr(GBytes) bytes = oc_game_to_bytes(guided, NULL);
        g_autoptr(OcGame) loaded = oc_game_from_bytes(bytes, NULL);

        g_assert_true(oc_guide_made(loaded));
        g_assert_false(oc_guide_made(other));
        act_sensibly(guided);
        act_sensibly(rematch);
    }
    g_assert_false(oc_guide_made(rematch));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/guide/lessons-in-order", test_lessons_in_order);
    g_test_add_func("/guide/dice-wait-for-a-fight", test_dice_wait_for_a_fight);
    g_test_add_func("/guide/short-and-kind", test_short_and_kind);
    g_test_add_func("/guide/known-after-saving", test_known_after_saving);
    g_test_add_func("/guide/known-from-version-1", test_known_from_version_1);
    g_test_add_func("/guide/classic-known-after-saving", test_classic_known_after_saving);
    g_test_add_func("/guide/classic-short-and-kind", test_classic_short_and_kind);
    g_test_add_func("/guide/first-reinforcements", test_first_reinforcements_are_counted);
    return g_test_run();
}
