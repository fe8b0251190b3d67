#include <math.h>

#include "engine/analysis/simulate.h"
#include "engine/formats/builtin.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

static OcSimulation plan(const TestTable *table, OcLevel first, OcLevel others, guint64 n_games)
{
    return (OcSimulation){.rules = table->rules,
                          .levels = {first, others, others, others, others, others},
                          .seed = 5,
                          .n_games = n_games,
                          .n_threads = 1};
}

static OcTally run(OcSimulation simulation)
{
    OcTally tally = {0};

    g_assert_true(oc_simulate(&simulation, &tally, NULL));
    g_assert_cmpuint(tally.games, ==, simulation.n_games);
    return tally;
}

static double share_of_first_seat(OcSimulation simulation)
{
    return (double)run(simulation).wins[0] / (double)simulation.n_games;
}

static TestTable *island(void)
{
    const OcSetup setup = oc_setup_default(2);

    return test_table_new(test_map_sample("island"), &setup);
}

static void test_threads_and_batches(void)
{
    g_autoptr(TestTable) table = island();
    OcSimulation simulation = plan(table, OC_LEVEL_EASY, OC_LEVEL_EASY, 3000);
    const OcTally whole = run(simulation);
    OcTally batches = {0};

    for (simulation.n_threads = 0; simulation.n_threads < 8; simulation.n_threads += 3) {
        const OcTally tally = run(simulation);
        g_assert_cmpmem(&tally, sizeof tally, &whole, sizeof whole);
    }
    simulation.n_games = 1000;
    for (; simulation.first_game < 3000; simulation.first_game += 1000)
        oc_simulate(&simulation, &batches, NULL);
    g_assert_cmpmem(&batches, sizeof batches, &whole, sizeof whole);
}

static void test_totals_agree(void)
{
    g_autoptr(TestTable) table = island();
    const OcTally tally = run(plan(table, OC_LEVEL_EASY, OC_LEVEL_EASY, 1000));
    const guint median = oc_tally_median_turns(&tally);
    guint64 heat = 0;

    for (guint t = 0; t < table->board->n_territories; t++)
        heat += tally.heat[t];
    g_assert_cmpuint(heat, ==, tally.rolls);
    g_assert_cmpuint(tally.wins[0] + tally.wins[1], ==, 1000);
    g_assert_cmpuint(tally.victories[OC_VICTORY_HOME] + tally.victories[OC_VICTORY_TOKENS], ==,
                     1000);
    g_assert_cmpuint(oc_tally_ended_within(&tally, median), >=, 500);
    g_assert_cmpuint(oc_tally_ended_within(&tally, median - 1), <, 500);
    g_assert_cmpuint(oc_tally_ended_within(&tally, G_MAXUINT), ==, 1000);
}

/* Subtracting luck must leave the games as they are, and must not move their mean result. */
static void test_estimated_wins(void)
{
    const guint n_games = 40;
    g_autoptr(TestTable) table = island();
    OcSimulation simulation = plan(table, OC_LEVEL_EASY, OC_LEVEL_EASY, 1);
    double luck = 0, luck_squares = 0;

    for (; simulation.first_game < n_games; simulation.first_game++) {
        simulation.estimate = FALSE;
        const OcTally plain = run(simulation);
        simulation.estimate = TRUE;
        const OcTally tally = run(simulation);
        const double estimate = OC_ESTIMATE_UNIT * (double)tally.estimated_wins[0];
        const double game_luck = (double)tally.wins[0] - estimate;

        g_assert_cmpmem(&tally, offsetof(OcTally, estimated_wins), &plain,
                        offsetof(OcTally, estimated_wins));
        g_assert_cmpfloat_with_epsilon(OC_ESTIMATE_UNIT * (double)tally.estimated_wins[1],
                                       1 - estimate, 1e-5);
        g_assert_cmpint(tally.estimated_first_player_wins, ==,
                        tally.estimated_wins[simulation.first_game % 2]);
        luck += game_luck;
        luck_squares += game_luck * game_luck;
    }
    g_assert_cmpfloat(luck_squares / n_games, >, 0.01);
    g_assert_cmpfloat(fabs(luck), <, 3.5 * sqrt(luck_squares));
}

static void test_starts_alternate(void)
{
    g_autoptr(TestTable) table = island();
    OcSimulation simulation = plan(table, OC_LEVEL_EASY, OC_LEVEL_EASY, 1);

    for (; simulation.first_game < 20; simulation.first_game++) {
        const OcTally tally = run(simulation);
        g_assert_cmpuint(tally.first_player_wins, ==, tally.wins[simulation.first_game % 2]);
    }
}

static void cancel(guint64 done, guint64 total, gpointer user_data)
{
    g_assert_cmpuint(done, <, total);
    g_cancellable_cancel(user_data);
}

static void test_progress_and_cancelling(void)
{
    g_autoptr(TestTable) table = island();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    OcSimulation simulation = plan(table, OC_LEVEL_EASY, OC_LEVEL_HARD, G_MAXUINT32);
    OcTally tally = {0};

    simulation.n_threads = 2;
    simulation.progress = cancel;
    simulation.user_data = cancellable;
    g_assert_false(oc_simulate(&simulation, &tally, cancellable));
    g_assert_cmpuint(tally.games, ==, 0);
}

static void test_interval(void)
{
    g_assert_cmpfloat_with_epsilon(oc_share_interval(50, 100).low, 0.4038, 1e-4);
    g_assert_cmpfloat_with_epsilon(oc_share_interval(0, 100).high, 0.0370, 1e-4);
    g_assert_cmpfloat(oc_share_interval(0, 0).high, ==, 1);
}

static void test_easy_games_end(void)
{
    for (guint variants = 0; variants < 4; variants++) {
        for (guint n_players = 2; n_players <= OC_MAX_PLAYERS; n_players++) {
            OcSetup setup = oc_setup_default(n_players);

            setup.ports = variants & 1;
            setup.deck = variants & 2 ? oc_builtin_deck() : NULL;

            g_autoptr(TestTable) table = test_table_new(test_map_builtin("world"), &setup);
            g_assert_cmpuint(run(plan(table, OC_LEVEL_EASY, OC_LEVEL_EASY, 300)).unfinished, ==, 0);
        }
    }
}

/* The same island with its tiles listed backwards and its colours swapped. */
static void test_easy_is_impartial(void)
{
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(TestTable) table = island();
    const OcMap *map = table->board->map;
    OcMap *twin = oc_map_new(OC_MODE_DUEL);

    for (guint i = map->tiles->len; i > 0; i--) {
        const OcTile *tile = oc_map_tile(map, i - 1);
        oc_map_add_tile(twin, tile->side == OC_SIDE_NEUTRAL ? tile->side : 1 - tile->side,
                        &g_array_index(tile->hexes, OcCell, 0), tile->hexes->len);
    }
    for (guint i = OC_SHIPS; i > 0; i--)
        oc_map_add_ship(twin, 1 - oc_map_ship(map, i - 1)->side, oc_map_ship(map, i - 1)->at);
    for (guint i = 0; i < OC_TOKENS; i++)
        oc_map_add_token(twin, oc_map_token(map, i));

    g_autoptr(TestTable) swapped = test_table_new(twin, &setup);
    g_assert_cmpfloat_with_epsilon(
        share_of_first_seat(plan(table, OC_LEVEL_EASY, OC_LEVEL_EASY, 20000)),
        1 - share_of_first_seat(plan(swapped, OC_LEVEL_EASY, OC_LEVEL_EASY, 20000)), 0.015);
}

/* Small matches that catch a broken level. The arena measures them properly. */
static void test_ladder(void)
{
    const OcSetup setup = oc_setup_default(4);
    g_autoptr(TestTable) duel = island();
    g_autoptr(TestTable) world = test_table_new(test_map_builtin("world"), &setup);

    g_assert_cmpfloat(share_of_first_seat(plan(duel, OC_LEVEL_EASY, OC_LEVEL_RANDOM, 1000)), >,
                      0.9);
    g_assert_cmpfloat(share_of_first_seat(plan(duel, OC_LEVEL_NORMAL, OC_LEVEL_EASY, 100)), >, 0.6);
    g_assert_cmpfloat(share_of_first_seat(plan(duel, OC_LEVEL_HARD, OC_LEVEL_EASY, 60)), >, 0.7);
    g_assert_cmpfloat(share_of_first_seat(plan(world, OC_LEVEL_HARD, OC_LEVEL_EASY, 200)), >, 0.45);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simulate/threads-and-batches", test_threads_and_batches);
    g_test_add_func("/simulate/totals-agree", test_totals_agree);
    g_test_add_func("/simulate/estimated-wins", test_estimated_wins);
    g_test_add_func("/simulate/starts-alternate", test_starts_alternate);
    g_test_add_func("/simulate/progress-and-cancelling", test_progress_and_cancelling);
    g_test_add_func("/simulate/interval", test_interval);
    g_test_add_func("/simulate/easy-games-end", test_easy_games_end);
    g_test_add_func("/simulate/easy-is-impartial", test_easy_is_impartial);
    g_test_add_func("/simulate/ladder", test_ladder);
    return g_test_run();
}
