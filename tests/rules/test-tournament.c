/* The tournament's objectives, its deal, its closing roll and its scores. */
#include "engine/rules/objectives.h"
#include "engine/rules/scoring.h"
#include "engine/rules/victory.h"
#include "engine/rules/view.h"
#include "tests/support/maps.h"
#include "tests/support/queries.h"
#include "tests/support/table.h"

static TestTable *new_table(OcMap *map, guint n_players, const char *rules, guint64 seed)
{
    OcSetup setup = test_setup_with_rules(n_players, rules);

    setup.seed = seed;
    setup.first = 1;
    return test_table_new(map, &setup);
}

static TestTable *new_world(const char *rules, guint64 seed)
{
    return new_table(test_map_builtin("world"), 4, rules, seed);
}

static gboolean is_connected(const OcBoard *board, const OcSet *territories)
{
    OcSet reached = {0};

    oc_set_add(&reached, oc_set_nth(territories, 0));
    for (guint step = 0; step < board->n_territories; step++)
        OC_SET_FOREACH (t, &reached, board->n_words)
            for (guint w = 0; w < board->n_words; w++)
                reached.words[w] |= board->neighbours[t].words[w] & territories->words[w];
    return oc_set_covers(&reached, territories, board->n_words);
}

static void test_world_objectives(void)
{
    g_autoptr(TestTable) table = new_table(test_map_builtin("world"), 6, "goal=tournament", 0);
    guint dealt = 0;

    g_assert_cmpuint(table->rules->n_tournament_objectives, ==, 16);
    for (guint i = 0; i < 16; i++)
        g_assert_cmpuint(oc_rules_sum_points(table->rules, &table->rules->tournament_objectives[i]),
                         ==, 86);
    for (guint64 seed = 0; seed < 50; seed++) {
        guint in_game = 0;

        oc_rules_start(table->rules, &table->state, seed, OC_NOBODY);
        for (guint p = 0; p < 6; p++)
            in_game |= 1U << table->state.players[p].objective.index;
        g_assert_cmpuint(oc_word_count(in_game), ==, 6);
        dealt |= in_game;
    }
    g_assert_cmphex(dealt, ==, 0xffff);
}

static void test_objectives_of_other_maps(void)
{
    OcRng rng = oc_rng_new(5, 0);
    guint64 signature = 0;

    for (guint n = 12; n <= 192; n *= 2) {
        g_autoptr(TestTable) table =
            new_table(test_map_random_classic(&rng, n), 4, "goal=tournament", 0);
        const OcRules *rules = table->rules;
        const double total = oc_rules_sum_points(rules, &table->board->all);

        g_assert_cmpuint(rules->n_tournament_objectives, >=, OC_MAX_PLAYERS);
        for (guint i = 0; i < rules->n_tournament_objectives; i++) {
            const OcSet *objective = &rules->tournament_objectives[i];

            g_assert_true(is_connected(table->board, objective));
            g_assert_cmpfloat_with_epsilon(oc_rules_sum_points(rules, objective) / total, 0.52,
                                           0.03);
            signature = signature * 31 + objective->words[0];
        }
    }
    /* Saved games name no objectives, so a map's must stay the same in every release. */
    g_assert_cmphex(signature, ==, G_GUINT64_CONSTANT(0xe0b825e9e8da766a));
}

static void test_deal(void)
{
    for (guint n = 2; n <= OC_MAX_PLAYERS; n++) {
        g_autoptr(TestTable) table = new_table(test_map_builtin("world"), n, "deal=tournament", 0);
        const OcBoard *board = table->board;
        guint alaska[OC_MAX_PLAYERS] = {0};

        for (guint64 seed = 0; seed < 100; seed++) {
            oc_rules_start(table->rules, &table->state, seed, 1);
            alaska[test_table_territory(table, "alaska")->owner]++;
            for (guint order = 0; order < n; order++) {
                const OcPlayer player = (OcPlayer)((1 + order) % n);

                g_assert_cmpuint(table->state.players[player].n_held, ==,
                                 42 / n + (order >= n - 42 % n));
                for (guint c = 0; c < board->n_continents; c++)
                    g_assert_cmpuint(oc_rules_count_held(table->rules, &table->state, player,
                                                         &board->continents[c].territories),
                                     <=, (board->continents[c].size + (n == 2)) / 2U);
            }
        }
        for (guint p = 0; p < n; p++)
            g_assert_cmpuint(alaska[p], >, 40 / n);
    }
}

static void test_holding_the_objective_wins(void)
{
    g_autoptr(TestTable) table = new_world("goal=tournament", 1);

    test_table_skip_to(table, 1);
    const OcSet *objective =
        oc_objective_territories(table->rules, &table->state.players[2].objective);
    OC_SET_FOREACH (t, objective, table->board->n_words)
        oc_state_set_owner(&table->state, t, 2);
    test_table_skip_to(table, 2);
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_OBJECTIVE);
    g_assert_cmpint(table->state.winner, ==, 2);
    g_assert_cmpuint(oc_rules_score(table->rules, &table->state, 2), ==, 86);
}

/* Plays the current turn up to its last action. */
static void reach_end_of_turn(TestTable *table)
{
    while (table->state.phase != OC_PHASE_FORTIFY) {
        const OcTerritory first = oc_set_nth(&table->state.players[table->state.player].held, 0);
        g_autofree char *place = g_strdup_printf("place %s 1", table->board->territories[first].id);

        test_table_play(table, table->state.reserve > 0 ? place : "pass");
    }
}

/* Ends the turn with dice that do not end the match, and returns the threshold that they had. */
static guint survive_turn(TestTable *table)
{
    reach_end_of_turn(table);

    const OcState before = table->state;
    guint64 seed = 0;
    do {
        table->state = before;
        table->state.rng = oc_rng_new(seed++, 0);
        test_table_play(table, "pass");
    } while (table->state.phase == OC_PHASE_OVER);
    return table->report.closing.threshold;
}

static void assert_thresholds(TestTable *table, const char *expected)
{
    for (const char *digit = expected; *digit; digit++)
        if (*digit != ' ')
            g_assert_cmpuint(survive_turn(table), ==, (guint)g_ascii_digit_value(*digit));
}

static void test_thresholds(void)
{
    g_autoptr(TestTable) table = new_world("goal=tournament rounds=2", 1);

    assert_thresholds(table, "0000");
    g_assert_true(oc_closing_has_begun(&table->state));
    assert_thresholds(table, "0004 4445 5556 6667 7777 7777");
}

static void test_thresholds_with_players_out(void)
{
    g_autoptr(TestTable) early = new_world("goal=tournament rounds=2", 1);
    g_autoptr(TestTable) late = new_world("goal=tournament rounds=2", 1);

    /* Seat 0 plays last. Once it is out, the rolls start with the seat before it. */
    test_table_skip_to(early, 1);
    test_table_play(early, "resign 0");
    assert_thresholds(early, "000 004 445 556");

    assert_thresholds(late, "0000 0004 4");
    test_table_play(late, "resign 0");
    assert_thresholds(late, "44 555 666 777");
}

static void test_chances_of_closing(void)
{
    static const guint in_36[] = {[4] = 6, [5] = 10, [6] = 15, [7] = 21};
    g_autoptr(TestTable) table = new_world("goal=tournament rounds=1", 1);

    assert_thresholds(table, "000");
    reach_end_of_turn(table);
    for (guint8 threshold = OC_FIRST_THRESHOLD; threshold <= OC_LAST_THRESHOLD; threshold++) {
        const OcState before = table->state;
        guint ended = 0;

        for (guint64 seed = 0; seed < 7200; seed++) {
            table->state.closing.threshold = threshold;
            table->state.rng = oc_rng_new(seed, threshold);
            test_table_play(table, "pass");

            const OcClosingRoll *roll = &table->report.closing;
            g_assert_cmpint(table->state.victory == OC_VICTORY_POINTS, ==,
                            roll->dice[0] + roll->dice[1] <= threshold);
            ended += table->state.phase == OC_PHASE_OVER;
            oc_state_copy(&table->state, &before);
        }
        g_assert_cmpfloat(oc_closing_chance(threshold), ==, in_36[threshold] / 36.0);
        g_assert_cmpfloat_with_epsilon(ended / 7200.0, in_36[threshold] / 36.0, 0.02);
    }
}

static void test_three_conquests_forfeit_the_roll(void)
{
    static const char *const attacks[] = {"attack madagascar africa_del_sud 3",
                                          "attack africa_del_sud congo 3",
                                          "attack congo africa_del_nord 3"};
    static const char *const moves_in[] = {"occupy 19", "occupy 18", "occupy 17"};
    const OcSetup setup = test_setup_with_rules(3, "goal=tournament rounds=5");

    for (guint n = 2; n <= 3; n++) {
        g_autoptr(TestTable) table = test_table_new_world(&setup);

        table->state.first = 1;
        test_table_put(table, "madagascar", 0, 20);
        for (guint i = 0; i < n; i++) {
            g_assert_cmpint(oc_closing_next_conquest_forfeits(table->rules, &table->state), ==,
                            i == 2);
            test_table_win_roll(table, attacks[i]);
            test_table_play(table, moves_in[i]);
        }
        g_assert_cmpuint(survive_turn(table), ==, 4);
        g_assert_cmpint(table->report.closing.forfeited, ==, n == 3);
        g_assert_cmpint(table->report.closing.dice[0] == 0, ==, n == 3);
        g_assert_cmpint(table->state.closing.seat, ==, 0);
    }
}

static void test_clock(void)
{
    g_autoptr(TestTable) table = new_world("goal=tournament minutes=90 rounds=1", 1);
    g_autoptr(TestTable) without = new_world("goal=tournament", 1);

    g_assert_cmpint(test_table_check(table, "time"), ==, OC_REFUSED_WRONG_PHASE);
    assert_thresholds(table, "0000 0");
    test_table_play(table, "time");
    g_assert_cmpint(test_table_check(table, "time"), ==, OC_REFUSED_TIME_IS_UP);
    g_assert_false(oc_closing_has_begun(&table->state));
    assert_thresholds(table, "000 0004 4");

    test_table_skip_to(without, 1);
    g_assert_cmpint(test_table_check(without, "time"), ==, OC_REFUSED_NO_CLOCK);
}

static void assert_result(const TestTable *table, OcPlayer winner, const char *last_words)
{
    OcState end = table->state;

    end.phase = OC_PHASE_OVER;
    end.victory = OC_VICTORY_POINTS;
    end.winner = oc_rules_leader(table->rules, &end);
    g_assert_cmpint(end.winner, ==, winner);

    g_autofree char *explanation = oc_victory_explain(table->rules, &end);
    g_assert_true(g_str_has_suffix(explanation, last_words));
}

static void test_ties(void)
{
    const OcSetup setup = test_setup_with_rules(3, "goal=tournament");
    g_autoptr(TestTable) table = test_table_new_world(&setup);
    OcState *state = &table->state;

    /* The first objective has Alaska, Venezuela and Siam, and not Madagascar or Japan. */
    for (OcTerritory t = 0; t < state->n_territories; t++)
        oc_state_set_owner(state, t, OC_NOBODY);
    for (guint p = 0; p < 3; p++)
        state->players[p].objective = (OcObjective){.kind = OC_OBJECTIVE_HOLD};
    test_table_put(table, "alaska", 0, 1);
    test_table_put(table, "venezuela", 1, 1);
    test_table_put(table, "ucraina cina madagascar", 2, 1);
    assert_result(table, 1, "turn order.");
    state->first = 1;
    assert_result(table, 0, "turn order.");
    test_table_put(table, "giappone", 1, 1);
    assert_result(table, 1, "outside their objective.");
    test_table_put(table, "siam", 0, 1);
    assert_result(table, 0, "has 6 points.");
}

static void test_view_hides_objectives(void)
{
    g_autoptr(TestTable) table = new_world("preset=tournament", 1);
    OcState view, other_view;

    oc_view_take(table->rules, &table->state, 0, &view);
    for (guint p = 1; p < 4; p++)
        table->state.players[p].objective.index ^= 1;
    oc_view_take(table->rules, &table->state, 0, &other_view);
    g_assert_true(test_state_equal(&view, &other_view));
    g_assert_cmpuint(oc_rules_score(table->rules, &view, 1), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tournament/world-objectives", test_world_objectives);
    g_test_add_func("/tournament/deal", test_deal);
    g_test_add_func("/tournament/holding-the-objective", test_holding_the_objective_wins);
    g_test_add_func("/tournament/thresholds", test_thresholds);
    g_test_add_func("/tournament/thresholds-with-players-out", test_thresholds_with_players_out);
    g_test_add_func("/tournament/chances-of-closing", test_chances_of_closing);
    g_test_add_func("/tournament/three-conquests", test_three_conquests_forfeit_the_roll);
    g_test_add_func("/tournament/clock", test_clock);
    g_test_add_func("/tournament/ties", test_ties);
    g_test_add_func("/tournament/view", test_view_hides_objectives);
    g_test_add_func("/tournament/other-maps", test_objectives_of_other_maps);
    return g_test_run();
}
