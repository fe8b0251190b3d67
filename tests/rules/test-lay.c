/* Laying the board together. */
#include "engine/game/game.h"
#include "engine/map/validate.h"
#include "tests/support/queries.h"

static OcAction parse(const char *text)
{
    OcAction action = {0};

    g_assert_true(oc_action_parse(text, NULL, &action, NULL));
    return action;
}

static OcRefusal check(const OcLay *lay, const char *text)
{
    const OcAction action = parse(text);
    return oc_lay_check(lay, &action);
}

static void play(OcLay *lay, const char *text)
{
    const OcAction action = parse(text);

    g_assert_cmpint(oc_lay_check(lay, &action), ==, OC_ALLOWED);
    oc_lay_apply(lay, &action, NULL);
}

static void test_tiles(void)
{
    OcLay lay;

    test_lay_start(&lay, OC_TILE_SET_STANDARD, 0, 0);
    g_assert_cmpint(check(&lay, "lay b 1,1"), ==, OC_REFUSED_OPPONENTS_TILE);
    g_assert_cmpint(check(&lay, "lay a 1,1 2,1 3,1"), ==, OC_REFUSED_NO_SUCH_TILE);
    g_assert_cmpint(check(&lay, "lay a 1,1 1,1"), ==, OC_REFUSED_NO_SUCH_TILE);
    g_assert_cmpint(check(&lay, "lay a 1,0"), ==, OC_REFUSED_CELL_TAKEN);
    g_assert_cmpint(check(&lay, "lay a 5,5 6,5 5,6"), ==, OC_REFUSED_NOT_TOUCHING);
    g_assert_cmpint(check(&lay, "lay a 2,0"), ==, OC_REFUSED_TWO_NEIGHBOURS);
    g_assert_cmpint(check(&lay, "lay a 1,1 2,1"), ==, OC_REFUSED_TWO_NEIGHBOURS);
    g_assert_cmpint(check(&lay, "pass"), ==, OC_REFUSED_MUST_LAY);
    play(&lay, "lay a 1,1");
    play(&lay, "lay neutral 2,0 2,1");
    g_assert_cmpint(check(&lay, "lay a 1,-1"), ==, OC_REFUSED_NO_SUCH_TILE);
    g_assert_cmpint(check(&lay, "lay neutral 0,2"), ==, OC_REFUSED_NO_ROOM_FOR_SHIPS);
}

static void test_both_must_pass(void)
{
    const OcAction pass = parse("pass");
    OcReport report;
    OcLay lay;

    test_lay_start(&lay, OC_TILE_SET_STANDARD, 0, 0);
    play(&lay, "lay a 1,1");
    lay.left = (OcTileCounts){0};
    play(&lay, "pass");
    oc_lay_apply(&lay, &pass, &report);
    g_assert_true(report.taken_back);
    g_assert_cmpuint(lay.n_tiles, ==, 1);
    g_assert_cmpuint(oc_lay_count_left(&lay, OC_SIDE_A, 1), ==, 1);
}

static gboolean is_listed(const GArray *legal, const OcAction *action)
{
    for (guint i = 0; i < legal->len; i++)
        if (oc_action_equal(&g_array_index(legal, OcAction, i), action))
            return TRUE;
    return FALSE;
}

static void probe_near(OcGame *game, const GArray *legal, OcAction probe, OcRng *rng)
{
    const guint way = oc_rng_below(rng, OC_DIRECTIONS);

    probe.cells[0] = oc_cell_neighbour(probe.cells[0], oc_rng_below(rng, OC_DIRECTIONS));
    probe.cells[1] = oc_cell_neighbour(probe.cells[0], way);
    probe.cells[2] = oc_cell_neighbour(probe.cells[0], way + 1);
    g_assert_cmpint(oc_game_check(game, &probe) == OC_ALLOWED, ==, is_listed(legal, &probe));
}

static void test_random_laying_ends_valid(void)
{
    static const guint hexes[OC_N_TILE_SETS] = {32, 24, 48};
    OcSetup setup = oc_setup_default(2);
    guint64 proposals = 0;

    for (setup.seed = 0; setup.seed < 45; setup.seed++) {
        const OcTileSet set = (OcTileSet)(setup.seed % OC_N_TILE_SETS);
        g_autoptr(OcGame) game = oc_game_new_laying(set, &setup, NULL);
        OcRng rng = oc_rng_new(setup.seed, 7);

        while (oc_game_get_phase(game) == OC_PHASE_LAY) {
            g_autoptr(GArray) legal = oc_game_list_legal(game);
            const OcLay *lay = oc_game_get_lay(game);
            guint choice = oc_rng_below(&rng, legal->len);

            if (lay->step == OC_LAY_TOKENS && oc_rng_below(&rng, 2) == 0)
                choice = legal->len - 1;
            for (guint i = 0; i < 10; i++)
                probe_near(game, legal, g_array_index(legal, OcAction, choice), &rng);
            g_autofree char *text =
                oc_action_to_text(&g_array_index(legal, OcAction, choice), NULL);
            g_assert_true(oc_game_act_text(game, text, NULL));
            for (guint i = 0; i < OC_TOKENS; i++)
                proposals = proposals * 31 + (guint64)(lay->tokens[i].q * 64 + lay->tokens[i].r);
        }

        g_autoptr(GArray) faults = oc_map_validate(oc_game_get_map(game));
        g_assert_cmpuint(faults->len, ==, 0);
        g_assert_cmpuint(oc_tile_set_hexes(set), ==, hexes[set]);
        g_assert_cmpuint(oc_map_count_hexes(oc_game_get_map(game)), ==, hexes[set]);
        g_assert_cmpuint(oc_game_get_state(game)->turn, ==, 1);

        g_autoptr(OcGame) fork = oc_game_fork(game, G_MAXUINT);
        g_assert_true(test_state_equal(oc_game_get_state(fork), oc_game_get_state(game)));
        oc_game_seek(fork, game, 3);
        g_assert_null(oc_game_get_state(fork));
    }

    /* Saved games replay the proposal of the tokens, so it may never change. */
    g_assert_cmphex(proposals, ==, G_GUINT64_CONSTANT(0xcb8ef89afd70878e));
}

static void test_custom_tiles(void)
{
    OcTileCounts tiles = oc_tile_set_counts(OC_TILE_SET_SMALL);
    OcSetup setup = oc_setup_default(2);

    tiles.tiles[OC_SIDE_A][OC_SHAPE_BEND] = 1;
    tiles.tiles[OC_SIDE_NEUTRAL][OC_SHAPE_BEND] = 2;
    tiles.tiles[OC_SIDE_NEUTRAL][OC_SHAPE_LINE] = 2;
    for (setup.seed = 0; setup.seed < 6; setup.seed++) {
        g_autoptr(OcGame) game = oc_game_new_laying_tiles(&tiles, &setup, NULL);
        OcRng rng = oc_rng_new(setup.seed, 7);

        while (oc_game_get_phase(game) == OC_PHASE_LAY) {
            g_autoptr(GArray) legal = oc_game_list_legal(game);
            const guint choice = oc_game_get_lay(game)->step == OC_LAY_TOKENS
                                     ? legal->len - 1
                                     : oc_rng_below(&rng, legal->len);

            g_assert_cmpint(oc_game_act(game, &g_array_index(legal, OcAction, choice)), ==,
                            OC_ALLOWED);
        }

        const OcTileCounts laid = oc_tile_counts_of_map(oc_game_get_map(game));
        g_assert_cmpmem(&laid, sizeof laid, &tiles, sizeof tiles);
    }
}

static void test_unusable_tiles(void)
{
    const OcTileCounts small = oc_tile_set_counts(OC_TILE_SET_SMALL);
    OcTileCounts faulty[] = {small, small, small, {.tiles = {{1}, {1}, {2}}}};

    faulty[0].tiles[OC_SIDE_NEUTRAL][OC_SHAPE_TRIANGLE] = 0;
    memset(faulty[1].tiles[OC_SIDE_B], 0, sizeof faulty[1].tiles[OC_SIDE_B]);
    faulty[2].tiles[OC_SIDE_NEUTRAL][OC_SHAPE_SINGLE] = G_MAXUINT;
    g_assert_true(oc_lay_check_tiles(&small, NULL));
    for (guint i = 0; i < G_N_ELEMENTS(faulty); i++)
        g_assert_false(oc_lay_check_tiles(&faulty[i], NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lay/tiles", test_tiles);
    g_test_add_func("/lay/both-must-pass", test_both_must_pass);
    g_test_add_func("/lay/random-laying-ends-valid", test_random_laying_ends_valid);
    g_test_add_func("/lay/custom-tiles", test_custom_tiles);
    g_test_add_func("/lay/unusable-tiles", test_unusable_tiles);
    return g_test_run();
}
