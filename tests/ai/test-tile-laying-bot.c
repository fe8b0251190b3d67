/* The computer lays legally, to the end, and better than chance. */
#include "engine/ai/tile-laying-bot.h"
#include "tests/support/design-maps.h"
#include "tests/support/queries.h"

#define BOARDS 20
#define GAMES 100

typedef struct {
    OcRng *rng;
    guint seen;
    OcAction action;
} Draw;

static void draw_action(const OcAction *action, gpointer user_data)
{
    Draw *draw = user_data;

    if (oc_rng_below(draw->rng, ++draw->seen) == 0)
        draw->action = *action;
}

/* The first `n_computers` seats lay with care, the others at random. */
static OcMap *lay_board(OcTileSet set, guint64 seed, int n_computers)
{
    OcRng rng = oc_rng_new(seed, 0);
    OcLay lay;

    test_lay_start(&lay, set, seed, OC_NOBODY);
    for (guint actions = 0; lay.step != OC_LAY_DONE; actions++) {
        Draw draw = {&rng, 0, {.kind = OC_ACTION_PASS}};

        if (lay.player < n_computers)
            draw.action = oc_tile_laying_bot_choose(&lay, &rng);
        else if (lay.step != OC_LAY_TOKENS)
            oc_lay_foreach_legal(&lay, draw_action, &draw);
        g_assert_cmpint(oc_lay_check(&lay, &draw.action), ==, OC_ALLOWED);
        g_assert_cmpuint(actions, <, 200);
        oc_lay_apply(&lay, &draw.action, NULL);
    }
    return oc_lay_to_map(&lay);
}

static void test_ends_in_a_valid_map(void)
{
    for (OcTileSet set = 0; set < OC_N_TILE_SETS; set++)
        for (guint seed = 0; seed < 10; seed++) {
            g_autoptr(OcMap) map = lay_board(set, seed, 1 + seed % 2);
            g_autoptr(OcBoard) board = oc_board_new(map, NULL);

            g_assert_nonnull(board);
            g_assert_cmpuint(oc_map_count_hexes(map), ==, oc_tile_set_hexes(set));
        }
}

static void test_better_than_chance(void)
{
    guint quick[3] = {0}, wins[3] = {0};

    for (int n_computers = 0; n_computers <= 2; n_computers++)
        for (guint seed = 0; seed < BOARDS; seed++) {
            g_autoptr(OcMap) map = lay_board(OC_TILE_SET_STANDARD, seed, n_computers);
            const OcResults results = oc_fixture_play(map, OC_LINEUP_EASY, GAMES);

            quick[n_computers] += results.quick_games;
            wins[n_computers] += results.wins[OC_SIDE_A];
        }
    g_test_message("quick games: %u, %u, %u; wins against chance: %u", quick[0], quick[1], quick[2],
                   wins[1]);
    g_assert_cmpuint(quick[2] * 2, <, quick[0]);
    g_assert_cmpuint(wins[1] * 100, >, BOARDS * GAMES * 45);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layer/ends-in-a-valid-map", test_ends_in_a_valid_map);
    g_test_add_func("/layer/better-than-chance", test_better_than_chance);
    return g_test_run();
}
