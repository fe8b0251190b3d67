/* The duel, rule by rule, on the sample maps. */
#include "tests/support/maps.h"
#include "tests/support/table.h"

static TestTable *new_duel(const char *sample)
{
    const OcSetup setup = oc_setup_default(2);
    return test_table_new(test_map_sample(sample), &setup);
}

static void assert_legal(const TestTable *table, const char *expected)
{
    g_autofree char *legal = test_table_legal(table);
    g_assert_cmpstr(legal, ==, expected);
}

static void assert_territory(const TestTable *table, const char *id, OcPlayer owner, guint32 armies)
{
    g_assert_cmpint(test_table_territory(table, id)->owner, ==, owner);
    g_assert_cmpuint(test_table_territory(table, id)->armies, ==, armies);
}

static void test_start(void)
{
    g_autoptr(TestTable) table = new_duel("island");
    guint starts = 0;

    assert_territory(table, "2,2", 0, 3);
    assert_territory(table, "b2", 1, 3);
    assert_territory(table, "0,0", OC_NOBODY, 1);
    assert_territory(table, "1,1", OC_NOBODY, 0);
    g_assert_cmpuint(table->state.turn, ==, 1);
    g_assert_cmpint(table->state.phase, ==, OC_PHASE_SAIL);
    g_assert_cmpuint(table->state.reserve, ==, 0);

    for (guint64 seed = 0; seed < 1000; seed++) {
        oc_rules_start(table->rules, &table->state, seed, OC_NOBODY);
        starts += table->state.player == 0;
    }
    g_assert_cmpfloat_with_epsilon(starts, 500, 60);
}

static void test_sample_routes(void)
{
    g_autoptr(TestTable) island = new_duel("island");
    g_autoptr(TestTable) inlet = new_duel("inlet");

    assert_legal(island, "sail a1 3,-1; sail a1 3,2; sail a2 3,5; sail a2 4,2; pass");
    assert_legal(inlet, "sail a1 -3,3; sail a1 0,2; sail a1 1,4; sail a2 0,2; sail a2 1,4; pass");
}

static void test_reinforcements(void)
{
    g_autoptr(TestTable) table = new_duel("island");

    test_table_put(table, "1,6", 1, 2);
    test_table_skip_to(table, 1);
    g_assert_cmpuint(table->report.income.territories, ==, 9);
    g_assert_cmpuint(table->report.income.on_tokens, ==, 1);
    g_assert_cmpuint(table->state.reserve, ==, 4);
    assert_territory(table, "1,6", 1, 3);

    g_assert_cmpint(test_table_check(table, "pass"), ==, OC_REFUSED_MUST_PLACE);
    g_assert_cmpint(test_table_check(table, "place b1 5"), ==, OC_REFUSED_RESERVE);
    g_assert_cmpint(test_table_check(table, "place b1 0"), ==, OC_REFUSED_ZERO);
    g_assert_cmpint(test_table_check(table, "place a1 1"), ==, OC_REFUSED_NOT_YOURS);
    test_table_play(table, "place b1 3");
    g_assert_cmpint(table->state.phase, ==, OC_PHASE_REINFORCE);
    test_table_play(table, "place 1,6 1");
    g_assert_cmpint(table->state.phase, ==, OC_PHASE_SAIL);
    assert_territory(table, "b1", 1, 6);
}

static void test_armies_never_wrap(void)
{
    g_autoptr(TestTable) table = new_duel("island");

    test_table_put(table, "1,6", 1, OC_MAX_ARMIES);
    test_table_skip_to(table, 1);
    test_table_play(table, "place 1,6 4");
    assert_territory(table, "1,6", 1, OC_MAX_ARMIES);
}

static void test_sailing(void)
{
    g_autoptr(TestTable) table = new_duel("island");

    g_assert_cmpint(test_table_check(table, "sail b1 3,2"), ==, OC_REFUSED_NOT_YOURS);
    g_assert_cmpint(test_table_check(table, "sail 2,2 3,2"), ==, OC_REFUSED_NOT_A_SHIP);
    g_assert_cmpint(test_table_check(table, "sail a1 4,2"), ==, OC_REFUSED_OUT_OF_REACH);
    test_table_play(table, "sail a1 3,-1");
    g_assert_cmpint(table->state.phase, ==, OC_PHASE_ATTACK);
    g_assert_cmpint(test_table_check(table, "sail a2 4,2"), ==, OC_REFUSED_WRONG_PHASE);
    g_assert_cmpint(test_table_check(table, "attack a1 3,-2 2"), ==, OC_ALLOWED);
    g_assert_cmpint(test_table_check(table, "attack a1 1,1 2"), ==, OC_REFUSED_NOT_ADJACENT);
}

static void test_sailing_beyond_the_last_coordinate(void)
{
    const OcCell shift = oc_cell(0, OC_MAX_COORDINATE - 4);
    const OcSetup setup = oc_setup_default(2);
    OcMap *map = test_map_sample("inlet");

    oc_map_ship(map, 1)->at = oc_cell(1, 4);
    for (guint i = 0; i < map->tiles->len; i++) {
        OcCell *hex = &g_array_index(oc_map_tile(map, i)->hexes, OcCell, 0);
        *hex = oc_cell_add(*hex, shift);
    }
    for (guint i = 0; i < OC_TOKENS; i++)
        oc_map_token(map, i) = oc_cell_add(oc_map_token(map, i), shift);
    for (guint i = 0; i < OC_SHIPS; i++)
        oc_map_ship(map, i)->at = oc_cell_add(oc_map_ship(map, i)->at, shift);

    g_autoptr(TestTable) table = test_table_new(map, &setup);
    g_assert_cmpint(test_table_check(table, "sail a2 -1,1001"), ==, OC_ALLOWED);
}

static void test_capturing_a_ship(void)
{
    g_autoptr(TestTable) table = new_duel("inlet");

    test_table_put(table, "b2", 1, 1);
    test_table_play(table, "pass");
    test_table_win_roll(table, "attack a1 b2 2");
    test_table_play(table, "occupy 1");
    assert_territory(table, "b2", 0, 1);
    test_table_skip_to(table, 0);
    g_assert_cmpuint(table->report.income.territories, ==, 7);
    test_table_play(table, "place b2 3");
    test_table_play(table, "sail b2 -3,3");
}

static void test_empty_token_hex(void)
{
    g_autoptr(TestTable) table = new_duel("island");

    test_table_play(table, "pass");
    const OcRng dice = table->state.rng;
    test_table_play(table, "attack a1 1,1 2");
    g_assert_cmpuint(table->report.roll.n_attack + table->report.roll.n_defence, ==, 0);
    g_assert_cmpuint(table->state.rng.state, ==, dice.state);
    assert_legal(table, "occupy 2");
    g_assert_cmpint(test_table_check(table, "pass"), ==, OC_REFUSED_MUST_OCCUPY);
    g_assert_cmpint(test_table_check(table, "occupy 0"), ==, OC_REFUSED_ZERO);
    g_assert_cmpint(test_table_check(table, "occupy 3"), ==, OC_REFUSED_MUST_LEAVE_ONE);
    test_table_play(table, "occupy 1");
    assert_territory(table, "1,1", 0, 1);
    assert_territory(table, "a1", 0, 2);
}

static void test_strategic_move(void)
{
    OcSetup setup = oc_setup_default(2);
    g_autoptr(TestTable) table = new_duel("island");

    test_table_put(table, "3,3", 0, 1);
    test_table_put(table, "0,0", 0, 2);
    table->state.phase = OC_PHASE_FORTIFY;
    g_assert_cmpint(test_table_check(table, "move a1 a2 2"), ==, OC_REFUSED_ONE_ARMY_ONLY);
    g_assert_cmpint(test_table_check(table, "move 3,3 a2 1"), ==, OC_REFUSED_MUST_LEAVE_ONE);
    g_assert_cmpint(test_table_check(table, "move a1 0,0 1"), ==, OC_REFUSED_NO_CHAIN);
    g_assert_cmpint(test_table_check(table, "move a1 a1 1"), ==, OC_REFUSED_SAME_TERRITORY);
    test_table_play(table, "move a1 a2 1");
    assert_territory(table, "a2", 0, 4);
    g_assert_cmpint(table->state.player, ==, 1);

    g_assert_true(oc_setup_apply_rule(&setup, "strategic-move=any", NULL));
    g_autoptr(TestTable) house = test_table_new(test_map_sample("island"), &setup);
    house->state.phase = OC_PHASE_FORTIFY;
    g_assert_cmpint(test_table_check(house, "move a1 1,3 3"), ==, OC_REFUSED_MUST_LEAVE_ONE);
    test_table_play(house, "move a1 1,3 2");
}

static void test_victory_by_tokens(void)
{
    g_autoptr(TestTable) table = new_duel("island");

    test_table_put(table, "1,6 5,-5", 0, 1);
    test_table_play(table, "pass");
    test_table_play(table, "attack a1 1,1 1");
    g_assert_cmpint(table->state.winner, ==, OC_NOBODY);
    test_table_play(table, "occupy 1");
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_TOKENS);
    g_assert_cmpint(table->state.winner, ==, 0);
    assert_legal(table, "");
    g_assert_cmpint(test_table_check(table, "pass"), ==, OC_REFUSED_GAME_OVER);
}

static void test_victory_by_home(void)
{
    g_autoptr(TestTable) table = new_duel("island");

    test_table_put(table, "-1,3 -2,4 -1,4 -2,3 -1,5", 0, 4);
    test_table_play(table, "pass");
    test_table_win_roll(table, "attack -1,5 0,5 3");
    test_table_play(table, "occupy 1");
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_HOME);
    assert_territory(table, "b1", 1, 3);
}

static void test_resignation(void)
{
    g_autoptr(TestTable) table = new_duel("island");

    g_assert_cmpint(test_table_check(table, "resign 2"), ==, OC_REFUSED_NOT_PLAYING);
    test_table_play(table, "pass");
    test_table_play(table, "attack a1 1,1 1");
    test_table_play(table, "resign 1");
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_RESIGNATION);
    g_assert_cmpint(table->state.winner, ==, 0);
    assert_territory(table, "1,1", 0, 1);
}

static void test_malformed_actions(void)
{
    static const char *const texts[] = {
        "",
        "fly",
        "pass 1",
        "place 2,2",
        "place 9,9 1",
        "occupy -1",
        "occupy 1x",
        "sail a1 9,9",
        "sail a1 one",
        "ship 1002,0",
        "lay red 0,0",
        "\xff\xfe",
        "occupy 4294967297",
        "lay a",
        "lay a 0,0 0,1 1,0 1,1",
    };
    g_autoptr(TestTable) table = new_duel("island");

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        OcAction action;
        g_assert_false(oc_action_parse(texts[i], table->board, &action, &error));
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
    }
    test_table_play(table, "  SAIL\ta1  3,2\r\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/duel/start", test_start);
    g_test_add_func("/duel/sample-routes", test_sample_routes);
    g_test_add_func("/duel/reinforcements", test_reinforcements);
    g_test_add_func("/duel/armies-never-wrap", test_armies_never_wrap);
    g_test_add_func("/duel/sailing", test_sailing);
    g_test_add_func("/duel/sailing-beyond-the-last-coordinate",
                    test_sailing_beyond_the_last_coordinate);
    g_test_add_func("/duel/capturing-a-ship", test_capturing_a_ship);
    g_test_add_func("/duel/empty-token-hex", test_empty_token_hex);
    g_test_add_func("/duel/strategic-move", test_strategic_move);
    g_test_add_func("/duel/victory-by-tokens", test_victory_by_tokens);
    g_test_add_func("/duel/victory-by-home", test_victory_by_home);
    g_test_add_func("/duel/resignation", test_resignation);
    g_test_add_func("/duel/malformed-actions", test_malformed_actions);
    return g_test_run();
}
