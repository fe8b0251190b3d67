/* A match that starts from a given position, one that ends in a draw, and the take-back. */
#include "engine/base/error.h"
#include "engine/formats/game-file.h"
#include "engine/rules/faults.h"
#include "engine/rules/start.h"
#include "engine/rules/victory.h"
#include "tests/support/maps.h"
#include "tests/support/queries.h"
#include "tests/support/table.h"

static void act(OcGame *game, const char *actions)
{
    g_auto(GStrv) list = g_strsplit(actions, "; ", -1);

    for (GStrv text = list; *text; text++) {
        g_autoptr(GError) error = NULL;

        oc_game_act_text(game, *text, &error);
        g_assert_no_error(error);
    }
}

/* Places the reserve on the player's first territory, or passes. */
static void idle(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);
    const OcAction action = {.kind = state->reserve > 0 ? OC_ACTION_PLACE : OC_ACTION_PASS,
                             .to = oc_set_nth(&state->players[state->player].held, 0),
                             .count = state->reserve};

    g_assert_cmpint(oc_game_act(game, &action), ==, OC_ALLOWED);
}

static OcGame *reload(OcGame *game)
{
    g_autoptr(GBytes) bytes = oc_game_to_bytes(game, NULL);
    g_autoptr(GError) error = NULL;
    OcGame *loaded = oc_game_from_bytes(bytes, &error);

    g_assert_no_error(error);
    g_assert_true(test_state_equal(oc_game_get_state(loaded), oc_game_get_state(game)));
    return loaded;
}

static OcGame *new_duel(const OcMap *map)
{
    OcSetup setup = oc_setup_default(2);

    setup.first = 0;
    return oc_game_new(map, &setup, NULL);
}

static void test_position_of_a_map(void)
{
    g_autoptr(OcMap) map = test_map_sample("island");

    map->position = oc_map_position_new();
    map->position->player = 1;
    map->position->phase = OC_START_REINFORCE;
    map->position->reserve = 2;
    oc_map_position_set_territory(map->position, "1,1", 1, 7);
    oc_map_position_set_ship(map->position, "a1", oc_cell(5, 3));
    oc_map_position_set_ship(map->position, "a2", oc_cell(2, 1));

    g_autoptr(OcGame) game = new_duel(map);
    const OcState *state = oc_game_get_state(game);
    const OcTerritory token = oc_board_find(oc_game_get_board(game), "1,1");

    g_assert_cmpuint(state->turn, ==, 1);
    g_assert_cmpint(state->player, ==, 1);
    g_assert_cmpuint(state->territories[token].armies, ==, 7);
    g_assert_cmpuint(oc_game_get_income(game)->to_place, ==, 2);
    g_assert_true(oc_rules_reaches(oc_game_get_rules(game), state, token, 1));
    g_assert_false(oc_rules_reaches(oc_game_get_rules(game), state, token, 0));
    act(game, "place 1,1 2; pass; pass; pass");
    g_assert_cmpuint(state->reserve, >, 0);
    g_object_unref(reload(game));
}

static void test_won_position_is_a_fault(void)
{
    g_autoptr(OcMap) map = test_map_sample("island");

    map->position = oc_map_position_new();
    for (guint i = 0; i < OC_TOKENS; i++) {
        g_autofree char *id =
            g_strdup_printf("%d,%d", oc_map_token(map, i).q, oc_map_token(map, i).r);
        oc_map_position_set_territory(map->position, id, 1, 1);
    }

    g_autoptr(GArray) faults = oc_map_faults(map);
    g_assert_cmpuint(faults->len, ==, 1);
    g_assert_cmpint(g_array_index(faults, OcFault, 0).code, ==, OC_FAULT_POSITION);
    g_assert_null(new_duel(map));
}

/* Three players hold a territory each with one army, and the rest of the world is neutral. */
static TestTable *new_empty_world(const OcSetup *setup)
{
    TestTable *table = test_table_new(test_map_builtin("world"), setup);

    for (OcTerritory t = 0; t < table->state.n_territories; t++)
        oc_start_put(&table->state, t, t < 3 ? (OcPlayer)t : OC_NOBODY, 1);
    oc_start_open_turn(table->rules, &table->state, 0, OC_PHASE_ATTACK, 0);
    return table;
}

static void test_impossible_positions(void)
{
    const OcSetup setup = test_setup_with_rules(3, "goal=world army-cap=40");
    g_autoptr(TestTable) table = new_empty_world(&setup);

    g_assert_true(oc_start_check(table->rules, &table->state, NULL));
    for (guint flaw = 0; flaw < 7; flaw++) {
        g_autoptr(GError) error = NULL;
        OcState state = table->state;

        state.phase = flaw == 0 ? OC_PHASE_SAIL : state.phase;
        state.reserve = flaw == 1;
        state.territories[7].armies = flaw != 2;
        state.territories[1].armies = flaw == 3 ? 41 : 1;
        state.players[0].objective.kind = flaw == 4 ? OC_OBJECTIVE_HOLD : OC_OBJECTIVE_NONE;
        oc_state_set_owner(&state, flaw == 5 ? 2 : 0, 0);
        oc_state_set_owner(&state, 9, flaw == 6 ? 5 : OC_NOBODY);
        g_assert_null(oc_game_new_at(table->board->map, &setup, &state, &error));
        g_assert_error(error, OC_ERROR, OC_ERROR_SETUP);
    }
}

static void test_stalemate(void)
{
    const OcSetup setup = test_setup_with_rules(3, "goal=world");
    g_autoptr(TestTable) table = new_empty_world(&setup);
    g_autoptr(OcGame) game = oc_game_new_at(table->board->map, &setup, &table->state, NULL);

    act(game, "pass");
    g_assert_true(oc_game_settle_draw(game));
    g_assert_cmpint(oc_game_get_phase(game), ==, OC_PHASE_OVER);
    g_assert_cmpint(oc_game_get_state(game)->winner, ==, OC_NOBODY);
    g_assert_false(oc_game_undo(game) || oc_game_take_back(game) || oc_game_settle_draw(game));

    g_autoptr(OcGame) loaded = reload(game);
    g_autofree char *sentence = oc_victory_announce(oc_game_get_state(loaded), NULL);
    g_assert_cmpstr(sentence, ==, "Nobody can attack any more, so the match is a draw.");
}

static void test_turn_limit(void)
{
    g_autoptr(OcMap) map = test_map_sample("island");
    g_autoptr(OcGame) game = new_duel(map);

    oc_game_set_level(game, 0, OC_LEVEL_EASY);
    oc_game_lend_seat(game, 1, OC_LEVEL_EASY);
    while (oc_game_find_draw(game) == OC_DRAW_NONE)
        idle(game);
    g_assert_cmpuint(oc_game_get_state(game)->turn, ==, 1000);

    /* A person may play on, and a match that went further still opens. */
    oc_game_lend_seat(game, 1, OC_LEVEL_HUMAN);
    while (oc_game_get_state(game)->turn < 1003) {
        g_assert_false(oc_game_settle_draw(game));
        idle(game);
    }
    g_autoptr(OcGame) loaded = reload(game);
    oc_game_set_level(loaded, 1, OC_LEVEL_EASY);
    g_assert_true(oc_game_settle_draw(loaded));
    g_assert_cmpint(oc_game_get_state(loaded)->draw, ==, OC_DRAW_TURN_LIMIT);
}

static void test_take_back_end_of_turn(void)
{
    g_autoptr(OcMap) map = test_map_sample("island");
    g_autoptr(OcGame) game = new_duel(map);

    act(game, "pass; attack 2,2 1,2 1");
    if (oc_game_get_phase(game) == OC_PHASE_OCCUPY)
        act(game, "occupy 1");
    g_assert_cmpint(oc_game_find_take_back(game), ==, OC_NOBODY);
    act(game, "pass");

    const OcState before = *oc_game_get_state(game);
    act(game, "pass");
    g_assert_false(oc_game_undo(game));
    idle(game);
    g_assert_false(oc_game_take_back(game));
    g_assert_true(oc_game_undo(game));

    g_assert_cmpint(oc_game_find_take_back(game), ==, 0);
    g_assert_true(oc_game_take_back(game));
    g_assert_true(test_state_equal(oc_game_get_state(game), &before));
    g_assert_true(oc_game_undo(game));
    g_assert_true(oc_game_redo(game) && oc_game_redo(game));
    g_assert_cmpint(oc_game_get_player(game), ==, 1);
}

static void test_no_take_back_after_a_card(void)
{
    const OcSetup setup = test_setup_with_rules(3, "goal=world");
    g_autoptr(TestTable) table = new_empty_world(&setup);

    test_table_put(table, "siam", 0, 99);
    g_autoptr(OcGame) game = oc_game_new_at(table->board->map, &setup, &table->state, NULL);
    while (oc_game_get_phase(game) == OC_PHASE_ATTACK)
        act(game, "attack siam india 3");
    act(game, "occupy 3; pass; pass");
    g_assert_false(oc_game_take_back(game));
}

static void test_take_back_tile(void)
{
    OcSetup setup = oc_setup_default(2);

    setup.first = 0;
    g_autoptr(OcGame) game = oc_game_new_laying(OC_TILE_SET_SMALL, &setup, NULL);
    g_assert_false(oc_game_take_back(game));
    act(game, "lay a 1,1");
    g_assert_false(oc_game_undo(game));
    g_assert_true(oc_game_take_back(game));
    g_assert_cmpuint(oc_game_get_map(game)->tiles->len, ==, 1);
    g_assert_cmpint(oc_game_get_lay(game)->set, ==, OC_TILE_SET_SMALL);
    act(game, "lay a 1,1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/start/position-of-a-map", test_position_of_a_map);
    g_test_add_func("/start/won-position", test_won_position_is_a_fault);
    g_test_add_func("/start/impossible-positions", test_impossible_positions);
    g_test_add_func("/draw/stalemate", test_stalemate);
    g_test_add_func("/draw/turn-limit", test_turn_limit);
    g_test_add_func("/take-back/end-of-turn", test_take_back_end_of_turn);
    g_test_add_func("/take-back/card", test_no_take_back_after_a_card);
    g_test_add_func("/take-back/tile", test_take_back_tile);
    return g_test_run();
}
