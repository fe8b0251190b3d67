/* Make It Fair: the changes that it may make, and the search among them. */
#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "engine/mapgen/map-changes.h"
#include "engine/mapgen/rebalance.h"
#include "tests/support/design-maps.h"

#define FEW_GAMES 8

static double lead_of_a(const OcMap *map)
{
    return oc_fixture_play(map, OC_LINEUP_EASY, 1000).wins[OC_SIDE_A] / 1000.0 - 0.5;
}

static void test_mends_a_lopsided_map(void)
{
    g_autoptr(OcMap) map = oc_fixture_unfair();
    g_autoptr(OcRules) rules = oc_fixture_rules(map);
    const OcRebalanceOptions options = {.only_tokens = TRUE, .strong_games = FEW_GAMES};
    g_autoptr(GAsyncResult) result = NULL;
    OcBalance balance;
    g_autoptr(OcMap) mended = oc_rebalance(rules, &options, &balance, NULL, NULL, NULL, NULL);
    g_autoptr(GArray) changes = oc_map_changes_between(map, mended);

    g_assert_cmpfloat(lead_of_a(map), >, 0.3);
    g_assert_cmpfloat(ABS(lead_of_a(mended)), <, 0.2);
    g_assert_cmpuint(changes->len, >, 0);
    for (guint i = 0; i < changes->len; i++)
        g_assert_cmpint(g_array_index(changes, OcMapChange, i).kind, ==, OC_CHANGE_TOKEN);

    oc_rebalance_async(rules, &options, NULL, NULL, oc_fixture_keep_result, &result);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(OcMap) again = oc_rebalance_finish(result, &balance, NULL);
    g_assert_true(oc_map_equal(mended, again));
}

/* Every change is found again by comparing the maps, and with its mirror image keeps the symmetry.
 */
static void test_changes(void)
{
    g_autoptr(OcBoard) board = oc_board_new(oc_builtin_map("skerry"), NULL);
    g_autoptr(GArray) changes = oc_map_changes_list(board, FALSE);
    guint symmetric[OC_CHANGE_TILE + 1] = {0};
    OcIsometry symmetry;

    g_assert_true(oc_map_find_symmetry(board->map, &symmetry));
    for (guint i = 0; i < changes->len; i++) {
        const OcMapChange *change = &g_array_index(changes, OcMapChange, i);
        g_autoptr(OcMap) map = oc_map_copy(board->map);
        g_autofree char *sentence = oc_map_change_describe(change, board);
        OcMapChange mirrored;

        oc_map_change_apply(change, map);

        g_autoptr(GArray) found = oc_map_changes_between(board->map, map);
        g_assert_cmpuint(found->len, ==, 1);
        g_assert_cmpuint(g_array_index(found, OcMapChange, 0).index, ==, change->index);
        g_assert_true(g_str_has_prefix(sentence, "The "));
        if (oc_map_change_mirror(change, board->map, &symmetry, &mirrored)) {
            g_assert_false(oc_map_find_symmetry(map, NULL));
            oc_map_change_apply(&mirrored, map);
            symmetric[change->kind] += oc_map_find_symmetry(map, NULL);
        }
    }
    for (guint kind = 0; kind < G_N_ELEMENTS(symmetric); kind++)
        g_assert_cmpuint(symmetric[kind], >, 0);
}

static void test_refusals(void)
{
    g_autoptr(OcRules) classic = oc_fixture_rules(oc_builtin_map("italy"));
    g_autoptr(OcRules) duel = oc_fixture_rules(oc_builtin_map("skerry"));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    const OcRebalanceOptions options = {0};
    OcBalance balance;

    g_assert_null(oc_rebalance(classic, &options, &balance, NULL, NULL, NULL, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_SETUP);
    g_clear_error(&error);
    g_cancellable_cancel(cancellable);
    g_assert_null(oc_rebalance(duel, &options, &balance, cancellable, NULL, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rebalance/changes", test_changes);
    g_test_add_func("/rebalance/mends-a-lopsided-map", test_mends_a_lopsided_map);
    g_test_add_func("/rebalance/refusals", test_refusals);
    return g_test_run();
}
