/* "Place tokens and ships for me". */
#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "engine/map/fair.h"
#include "engine/mapgen/place.h"
#include "tests/support/design-maps.h"

static void test_fair_spots(void)
{
    g_autoptr(OcMap) map = oc_fixture_draw("      o o o\n"
                                           "     o o o o\n"
                                           "  a o o o o o b\n"
                                           " a a o o o o b b\n"
                                           "  a o o o o o b\n"
                                           "     o o o o\n"
                                           "      o o o\n");
    g_autoptr(OcCellTable) from_a = oc_map_measure_from_side(map, OC_SIDE_A);
    g_autoptr(OcCellTable) from_b = oc_map_measure_from_side(map, OC_SIDE_B);

    g_assert_true(oc_place_tokens_and_ships(map, NULL));
    for (guint i = 0; i < OC_TOKENS; i++) {
        const OcCell token = oc_map_token(map, i);
        g_assert_cmpint(ABS(oc_cell_table_get(from_a, token) - oc_cell_table_get(from_b, token)),
                        <=, 1);
        g_assert_cmpuint(oc_cell_distance(token, oc_map_token(map, (i + 1) % OC_TOKENS)), >=, 2);
    }
    g_assert_cmpuint(oc_cell_distance(oc_map_ship(map, 0)->at, oc_map_ship(map, 1)->at), >=, 4);
    g_assert_cmpfloat_with_epsilon(oc_fixture_play(map, OC_LINEUP_EASY, 1000).wins[OC_SIDE_A], 500,
                                   100);
}

static void test_replaces_on_every_builtin(void)
{
    for (const char *const *id = oc_builtin_map_ids(); *id != NULL; id++) {
        g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map(*id));
        if (map->mode != OC_MODE_DUEL)
            continue;

        oc_map_add_token(map, oc_cell(900, 0));
        oc_map_add_ship(map, OC_SIDE_B, oc_cell(900, 1));
        g_assert_true(oc_place_tokens_and_ships(map, NULL));

        g_autoptr(OcBoard) board = oc_board_new(map, NULL);
        g_assert_nonnull(board);
    }
}

static void test_refusals_change_nothing(void)
{
    const struct {
        const char *drawing, *reason;
    } cases[] = {
        {"", "at least one hex"},
        {"a a T\n o o o", "at least one hex"},
        {"a a T\n b b o", "three grey hexes"},
        {"a a T o b b     o\n a o o o b", "one piece"},
        {"  T o o b\n o a o b b\n  o o o o A", "room for two ships"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OcMap) map = oc_fixture_draw(cases[i].drawing);
        g_autoptr(OcMap) before = oc_map_copy(map);
        g_autoptr(GError) error = NULL;

        g_assert_false(oc_place_tokens_and_ships(map, &error));
        g_assert_error(error, OC_ERROR, OC_ERROR_FAULTS);
        g_assert_nonnull(strstr(error->message, cases[i].reason));
        g_assert_true(oc_map_equal(map, before));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/place/fair-spots", test_fair_spots);
    g_test_add_func("/place/replaces-on-every-builtin", test_replaces_on_every_builtin);
    g_test_add_func("/place/refusals-change-nothing", test_refusals_change_nothing);
    return g_test_run();
}
