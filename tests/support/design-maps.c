#include "tests/support/design-maps.h"

#include "engine/formats/options.h"

#define FRESH_SEED 20260101
#define EASY_GAMES 1000

OcMap *oc_fixture_draw(const char *drawing)
{
    g_auto(GStrv) rows = g_strsplit(drawing, "\n", -1);
    OcMap *map = oc_map_new(OC_MODE_DUEL);

    for (int r = 0; rows[r] != NULL; r++)
        for (int x = r % 2; x < (int)strlen(rows[r]); x += 2) {
            const OcCell cell = oc_cell((x - r) / 2, r);
            const char mark = rows[r][x];

            if (mark == 'A' || mark == 'B')
                oc_map_add_ship(map, mark - 'A', cell);
            else if (mark == 'a' || mark == 'b')
                oc_map_add_tile(map, mark - 'a', &cell, 1);
            else if (mark != ' ')
                oc_map_add_tile(map, OC_SIDE_NEUTRAL, &cell, 1);
            if (mark == 'T')
                oc_map_add_token(map, cell);
        }
    return map;
}

OcMap *oc_fixture_unfair(void)
{
    return oc_fixture_draw("  A a T o o o b B\n"
                           "   a a T o o b b\n"
                           "  A a T o o o b B\n");
}

OcRules *oc_fixture_rules(const OcMap *map)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) with_ports = oc_balance_map_with_ports(map);
    g_autoptr(OcBoard) board = oc_board_new(with_ports, &error);

    g_assert_no_error(error);

    const OcSetup setup = oc_setup_for_board(board, oc_balance_default_players(board));
    OcRules *rules = oc_rules_new(board, &setup, &error);

    g_assert_no_error(error);
    return rules;
}

OcResults oc_fixture_play(const OcMap *map, OcLineup lineup, guint games)
{
    g_autoptr(OcRules) rules = oc_fixture_rules(map);
    g_autoptr(OcBalanceRun) run = oc_balance_run_new(rules, lineup, FRESH_SEED);
    OcResults results;

    g_assert_true(oc_balance_run_play(run, games, &results, NULL, NULL));
    g_assert_cmpuint(results.games, ==, games);
    return results;
}

OcBalance oc_fixture_check(const OcMap *map, guint strong_games)
{
    g_autoptr(OcRules) rules = oc_fixture_rules(map);
    const OcBalanceOptions options = {FRESH_SEED, EASY_GAMES, strong_games};
    OcBalance balance;

    g_assert_true(oc_balance_measure(rules, &options, &balance, NULL, NULL, NULL, NULL));
    return balance;
}

void oc_fixture_assert_real_tiles(const OcMap *map)
{
    for (guint t = 0; t < map->tiles->len; t++) {
        const GArray *hexes = oc_map_tile(map, t)->hexes;
        const OcCell *cells = &g_array_index(hexes, OcCell, 0);

        for (guint i = 0; i < hexes->len; i++)
            for (guint j = 0; j < i; j++)
                g_assert_cmpuint(oc_cell_distance(cells[i], cells[j]), ==, 1);
    }
}

void oc_fixture_keep_result(GObject *source, GAsyncResult *result, gpointer slot)
{
    *(GAsyncResult **)slot = g_object_ref(result);
}
