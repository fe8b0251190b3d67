/* The piece in hand while the board is being laid. */
#include "app/match/laying.h"
#include "tests/match/fixtures.h"

static OcCell first_spot(const OcLaying *laying, OcGame *game)
{
    g_autoptr(GArray) spots = oc_laying_spots(laying, game);

    g_assert_cmpuint(spots->len, >, 0);
    return g_array_index(spots, OcCell, 0);
}

/* The ghost turns itself to fit on every lit cell, and on no other. */
static void test_lit_cells_fit(void)
{
    const OcSetup setup = oc_setup_default(2);
    OcTileCounts tiles = oc_tile_set_counts(OC_TILE_SET_SMALL);

    tiles.tiles[OC_SIDE_NEUTRAL][OC_SHAPE_LINE] = 1;
    tiles.tiles[OC_SIDE_NEUTRAL][OC_SHAPE_BEND] = 1;

    g_autoptr(OcGame) game = oc_game_new_laying_tiles(&tiles, &setup, NULL);

    while (oc_game_get_lay(game)->step == OC_LAY_TILES) {
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
            OcLaying laying = {0};
            guint n_fitting = 0;

            oc_laying_hold(&laying, OC_SIDE_NEUTRAL, shape);

            g_autoptr(GArray) spots = oc_laying_spots(&laying, game);

            for (int i = 0; i < 25 * 25; i++) {
                OcAction action;

                oc_laying_hover(&laying, oc_cell(i / 25 - 12, i % 25 - 12));
                g_assert_true(oc_laying_preview(&laying, game, &action));
                if (oc_game_check(game, &action) != OC_ALLOWED)
                    continue;
                g_assert_true(g_array_binary_search(spots, &laying.anchor, oc_cell_compare, NULL));
                n_fitting++;
            }
            g_assert_cmpuint(n_fitting, ==, spots->len);
        }
        act_sensibly(game);
    }
}

static void test_turning(void)
{
    g_autoptr(OcGame) game = new_laying_game(1);
    OcLaying laying = {0};
    OcAction before, after;

    oc_laying_hold(&laying, OC_SIDE_A, OC_SHAPE_PAIR);
    oc_laying_hover(&laying, first_spot(&laying, game));
    for (guint i = 0; i < OC_DIRECTIONS; i++) {
        oc_laying_preview(&laying, game, &before);
        oc_laying_turn(&laying, game, 1);
        oc_laying_preview(&laying, game, &after);
        g_assert_true(
            oc_cell_equal(oc_cell_turn(oc_cell_subtract(before.cells[1], laying.anchor), 1),
                          oc_cell_subtract(after.cells[1], laying.anchor)));
    }
}

static void test_tap_twice(void)
{
    g_autoptr(OcGame) game = new_laying_game(1);
    OcLaying laying = {0};

    oc_laying_hold(&laying, OC_SIDE_A, OC_SHAPE_TRIANGLE);
    g_assert_cmpstr(oc_laying_click(&laying, game, oc_cell(20, 20)), ==,
                    oc_refusal_message(OC_REFUSED_NOT_TOUCHING));

    const OcCell spot = first_spot(&laying, game);

    g_assert_null(oc_laying_click(&laying, game, spot));
    g_assert_cmpuint(oc_game_count_actions(game), ==, 0);
    g_assert_null(oc_laying_click(&laying, game, spot));
    g_assert_cmpuint(oc_game_get_lay(game)->n_tiles, ==, 2);
}

static void test_tokens(void)
{
    g_autoptr(OcGame) game = new_laying_game(2);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    OcLaying laying = {0};

    while (oc_game_get_lay(game)->step != OC_LAY_TOKENS)
        act_sensibly(game);

    /* Even with the computer on turn, the person is asked. */
    oc_game_set_level(game, oc_game_get_player(game), OC_LEVEL_EASY);
    g_assert_cmpint(input->stage, ==, OC_STAGE_LAY_TOKENS);

    g_assert_cmpstr(oc_laying_click(&laying, game, oc_cell(20, 20)), ==,
                    "First choose the token to move.");
    g_assert_null(oc_laying_click(&laying, game, first_spot(&laying, game)));

    const OcCell place = first_spot(&laying, game);

    g_assert_null(oc_laying_click(&laying, game, place));

    g_autoptr(GArray) tokens = oc_laying_spots(&laying, game);

    g_assert_cmpuint(tokens->len, ==, OC_TOKENS);
    g_assert_true(g_array_binary_search(tokens, &place, oc_cell_compare, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/laying/lit-cells-fit", test_lit_cells_fit);
    g_test_add_func("/laying/turning", test_turning);
    g_test_add_func("/laying/tap-twice", test_tap_twice);
    g_test_add_func("/laying/tokens", test_tokens);
    return g_test_run();
}
