/* Geometry, validation and the compiled board. */
#include <string.h>

#include "engine/base/error.h"
#include "engine/map/board.h"
#include "engine/map/fair.h"
#include "engine/map/validate.h"
#include "tests/support/maps.h"

/* `expected` lists the different codes, in order, parted by spaces. */
static void assert_faults(const OcMap *map, const char *expected)
{
    g_autoptr(GArray) faults = oc_map_validate(map);
    g_autoptr(GString) codes = g_string_new(NULL);

    for (guint i = 0; i < faults->len; i++) {
        const OcFault *fault = &g_array_index(faults, OcFault, i);
        g_assert_true(g_str_has_suffix(fault->message, "."));
        if (!strstr(codes->str, oc_fault_keyword(fault->code)))
            g_string_append_printf(codes, " %s", oc_fault_keyword(fault->code));
    }
    g_assert_cmpstr(g_strchug(codes->str), ==, expected);
}

static void test_geometry(void)
{
    OcRng rng = oc_rng_new(1, 0);

    for (guint i = 0; i < 1000; i++) {
        const int q = (int)oc_rng_below(&rng, 2001) - 1000;
        const OcCell cell = oc_cell(q, (int)oc_rng_below(&rng, 2001) - 1000);
        const OcPoint centre = oc_cell_centre(cell);

        g_assert_true(oc_cell_equal(oc_cell_turn(oc_cell_turn(cell, 5), 1), cell));
        g_assert_true(oc_cell_equal(oc_cell_mirror(oc_cell_mirror(cell)), cell));
        g_assert_cmpfloat_with_epsilon(oc_cell_centre(oc_cell_mirror(cell)).x, -centre.x, 1e-9);
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcPoint corner = oc_cell_corner(cell, d), next = oc_cell_corner(cell, d + 1);
            const OcPoint inside = {corner.x + (centre.x - corner.x) * 1e-6,
                                    corner.y + (centre.y - corner.y) * 1e-6};
            const OcPoint across = {corner.x + next.x - centre.x, corner.y + next.y - centre.y};
            g_assert_true(oc_cell_equal(oc_cell_at(inside), cell));
            g_assert_true(oc_cell_equal(oc_cell_at(across), oc_cell_neighbour(cell, d)));
        }
    }
}

static void test_cell_table(void)
{
    enum {
        SIDE = 41
    };
    g_autoptr(OcCellTable) table = oc_cell_table_new();
    OcRng rng = oc_rng_new(1, 0);
    guint marks[SIDE][SIDE] = {0}; /* the numbers plus one */
    guint size = 0;

    for (guint step = 0; step < 20000; step++) {
        const guint q = oc_rng_below(&rng, SIDE), r = oc_rng_below(&rng, SIDE);
        const OcCell cell = oc_cell((int)q - SIDE / 2, 50 * ((int)r - SIDE / 2));

        g_assert_cmpint(oc_cell_table_get(table, cell), ==, (int)marks[q][r] - 1);
        size -= marks[q][r] > 0;
        marks[q][r] = oc_rng_below(&rng, 3);
        size += marks[q][r] > 0;
        if (marks[q][r] > 0)
            oc_cell_table_set(table, cell, marks[q][r] - 1);
        else
            oc_cell_table_remove(table, cell);
        g_assert_cmpuint(oc_cell_table_size(table), ==, size);
    }

    g_autoptr(GArray) cells = oc_cell_table_cells(table);
    g_assert_cmpuint(cells->len, ==, size);
}

static void test_samples(void)
{
    static const char *const codes[] = {"disconnected", "overlap", "ships",
                                        "tile-shape",   "tokens",  "two-neighbours"};
    g_autoptr(OcMap) island = test_map_sample("island");
    g_autoptr(OcMap) inlet = test_map_sample("inlet");

    assert_faults(island, "");
    assert_faults(inlet, "");
    g_assert_cmpuint(oc_map_count_hexes(island), ==, 32);
    for (gsize i = 0; i < G_N_ELEMENTS(codes); i++) {
        g_autofree char *name = g_strconcat("faulty/", codes[i], NULL);
        g_autoptr(OcMap) map = test_map_sample(name);
        g_autoptr(GError) error = NULL;
        assert_faults(map, codes[i]);
        g_assert_null(oc_board_new(map, &error));
        g_assert_error(error, OC_ERROR, OC_ERROR_FAULTS);
    }
}

static void test_duel_faults(void)
{
    g_autoptr(OcMap) empty = oc_map_new(OC_MODE_DUEL);
    g_autoptr(OcMap) map = test_map_sample("inlet");

    assert_faults(empty, "disconnected no-home tokens");

    oc_map_token(map, 0) = oc_map_token(map, 1);
    assert_faults(map, "tokens");
    oc_map_token(map, 0) = oc_cell(0, 3);
    assert_faults(map, "tokens");
    oc_map_token(map, 0) = oc_cell(1, -1);

    oc_map_ship(map, 1)->at = oc_map_ship(map, 0)->at;
    assert_faults(map, "ships");
    oc_map_ship(map, 1)->at = oc_cell(0, 2); /* enclosed once the inlet is shut */
    oc_map_ship(map, 0)->at = oc_cell(-1, 5);
    assert_faults(map, "");
    oc_map_add_tile(map, OC_SIDE_NEUTRAL, &(OcCell){-1, 3}, 1);
    assert_faults(map, "ships");

    for (guint i = 0; i < 4; i++)
        oc_map_tile(map, i)->side = OC_SIDE_NEUTRAL;
    assert_faults(map, "no-home ships");
}

static void test_fault_cells(void)
{
    g_autoptr(OcMap) map = test_map_sample("faulty/two-neighbours");
    g_autoptr(GArray) faults = oc_map_validate(map);
    const GArray *cells = g_array_index(faults, OcFault, 0).cells;

    g_assert_cmpuint(cells->len, ==, 1);
    g_assert_true(oc_cell_equal(g_array_index(cells, OcCell, 0), oc_cell(3, 0)));
}

static void test_classic_faults(void)
{
    g_autoptr(OcMap) world = test_map_builtin("world");
    g_autoptr(OcMap) walled = oc_map_copy(world);
    g_autoptr(OcMap) continents = oc_map_copy(world);
    g_autoptr(OcMap) ports = oc_map_copy(world);

    g_assert_true(oc_map_equal(world, walled));
    oc_map_add_wall(walled, "argentina", "peru");
    g_assert_false(oc_map_equal(world, walled));
    assert_faults(walled, "two-neighbours");
    oc_map_add_wall(walled, "brasile", "argentina");
    assert_faults(walled, "two-neighbours disconnected");

    oc_map_add_continent(continents, "antartide", &(OcText){0}, 1);
    assert_faults(continents, "continents");
    g_array_remove_range(continents->continents, 5, 2);
    assert_faults(continents, "continents");

    g_clear_pointer(&oc_map_port(ports, 0)->upgraded_link, g_free);
    assert_faults(ports, "ports");
    g_array_remove_range(ports->ports, 1, 7);
    assert_faults(ports, "ports");
    g_array_set_size(ports->ports, 0);
    assert_faults(ports, "");
    oc_map_add_port(ports, "A", "siam", "B", NULL);
    oc_map_add_port(ports, "B", "siam", "A", NULL);
    assert_faults(ports, "ports");
}

static void test_shore(void)
{
    g_autoptr(OcMap) map = test_map_sample("inlet");
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    const OcShore *shore = board->shore;

    g_assert_cmpuint(board->berths[oc_shore_find(shore, oc_cell(-1, 3))].n_appearances, ==, 2);
    for (guint from = 0; from < shore->berths->len; from++) {
        const OcBerth to = (OcBerth)((from + 3) % shore->berths->len);
        g_autoptr(GArray) course = oc_shore_course(shore, (OcBerth)from, to);
        const OcCell *cells = (const OcCell *)course->data;

        g_assert_cmpuint(oc_shore_find(shore, cells[0]), ==, from);
        g_assert_cmpuint(oc_shore_find(shore, cells[course->len - 1]), ==, to);
        for (guint i = 1; i < course->len; i++)
            g_assert_cmpuint(oc_cell_distance(cells[i - 1], cells[i]), ==, 1);
    }
}

static void test_board(void)
{
    g_autoptr(OcMap) map = test_map_sample("inlet");
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    g_autofree char *hex = oc_board_name(board, oc_board_find(board, "0,0"));
    g_autofree char *ship = oc_board_name(board, oc_board_find(board, "b1"));

    g_assert_cmpstr(hex, ==, "B3");
    g_assert_cmpstr(ship, ==, "Ship 3");
    g_assert_cmpuint(oc_board_find(board, "9,9"), ==, OC_NO_TERRITORY);
    g_assert_cmpuint(oc_set_count(&board->borders[oc_board_find(board, "0,0")], 1), ==, 5);
}

static void test_suits_shared_evenly(void)
{
    OcRng rng = oc_rng_new(2, 0);
    g_autoptr(OcMap) map = test_map_random_classic(&rng, 30);
    guint counts[OC_SUIT_ANY + 1] = {0};

    for (guint t = 20; t < 27; t++)
        oc_map_territory(map, t)->suit = OC_SUIT_CANNON;
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    for (guint t = 0; t < 30; t++)
        counts[board->territories[t].suit]++;
    g_assert_cmpuint(counts[OC_SUIT_INFANTRY], ==, 10);
    g_assert_cmpuint(counts[OC_SUIT_CAVALRY], ==, 10);
    g_assert_cmpuint(counts[OC_SUIT_CANNON], ==, 10);
}

static void test_fair_tokens(void)
{
    g_autoptr(OcMap) map = test_map_sample("island");
    g_autoptr(OcCellTable) from_a = oc_map_measure_from_side(map, OC_SIDE_A);
    g_autoptr(OcCellTable) from_b = oc_map_measure_from_side(map, OC_SIDE_B);
    OcCell tokens[OC_TOKENS];

    g_assert_true(oc_map_propose_tokens(map, tokens));
    for (guint i = 0; i < OC_TOKENS; i++) {
        const int lead =
            oc_cell_table_get(from_a, tokens[i]) - oc_cell_table_get(from_b, tokens[i]);
        g_assert_cmpint(ABS(lead), <=, 1);
        g_assert_cmpuint(oc_cell_distance(tokens[i], tokens[(i + 1) % OC_TOKENS]), >=, 4);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/map/geometry", test_geometry);
    g_test_add_func("/map/cell-table", test_cell_table);
    g_test_add_func("/map/samples", test_samples);
    g_test_add_func("/map/duel-faults", test_duel_faults);
    g_test_add_func("/map/fault-cells", test_fault_cells);
    g_test_add_func("/map/classic-faults", test_classic_faults);
    g_test_add_func("/map/shore", test_shore);
    g_test_add_func("/map/board", test_board);
    g_test_add_func("/map/suits-shared-evenly", test_suits_shared_evenly);
    g_test_add_func("/map/fair-tokens", test_fair_tokens);
    return g_test_run();
}
