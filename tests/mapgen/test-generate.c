/* The map generator: what it promises of every map, and what sets the styles apart. */
#include "engine/base/error.h"
#include "engine/map/shore.h"
#include "engine/mapgen/generate.h"
#include "engine/mapgen/isometry.h"
#include "tests/support/design-maps.h"

/* With so few strong games a search takes a moment, and its limits are wide. */
#define FEW_GAMES 8

static void check_shape(const OcRecipe *recipe)
{
    g_autoptr(OcMap) map = oc_generate_unchecked(recipe);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    const gboolean has_central_token =
        recipe->symmetry == OC_ISLAND_MIRROR || recipe->hexes % 2 == 1;
    OcIsometry symmetry;

    g_assert_nonnull(board);
    g_assert_cmpuint(oc_map_count_hexes(map), ==, recipe->hexes);
    g_assert_cmpuint(map->tiles->len * 10, <, recipe->hexes * 8);
    g_assert_nonnull(oc_text_in(&map->name, "it"));
    oc_fixture_assert_real_tiles(map);
    g_assert_cmpuint(oc_set_count(&board->homes[0], board->n_words), ==,
                     oc_set_count(&board->homes[1], board->n_words));
    if (recipe->symmetry == OC_ISLAND_ASYMMETRIC)
        return;
    if (!has_central_token)
        g_array_set_size(map->tokens, 2);
    g_assert_true(oc_map_find_symmetry(map, &symmetry));
    g_assert_true(symmetry.mirrored || recipe->symmetry == OC_ISLAND_HALF_TURN);
}

/* The search would never end for a recipe that no island can follow. */
static void test_every_recipe_has_maps(void)
{
    for (guint hexes = OC_GENERATE_MIN_HEXES; hexes <= OC_GENERATE_MAX_HEXES;
         hexes += hexes < 44 || g_test_thorough() ? 1 : 57)
        for (OcIslandStyle style = 0; style < OC_N_STYLES; style++)
            for (OcIslandSymmetry symmetry = 0; symmetry < OC_N_ISLAND_SYMMETRIES; symmetry++)
                check_shape(&(OcRecipe){hexes, style, hexes, symmetry});
}

/* With `-m thorough`, this confirms full searches on games that took no part in them. */
static void test_fair_on_other_games(void)
{
    for (OcIslandStyle style = 0; style < OC_N_STYLES; style++) {
        const OcRecipe recipe = {OC_GENERATE_DEFAULT_HEXES, style, 2};
        OcBalance balance;
        g_autoptr(OcMap) map = oc_generate_fair(&recipe, &balance, NULL, NULL, NULL, NULL);

        g_assert_true(oc_balance_passes(&balance));
        balance = oc_fixture_check(map, 2 * OC_BALANCE_STRONG_GAMES);
        g_assert_true(oc_balance_passes(&balance));
    }
}

/* The length of the outer shore, and how many edges of land face a lake, over ten islands. */
static void measure_style(OcIslandStyle style, guint *shore_length, guint *lakeside)
{
    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(OcMap) map = oc_generate_unchecked(&(OcRecipe){80, style, seed});
        g_autoptr(OcCellTable) land = oc_map_index_land(map);
        g_autoptr(GArray) cells = oc_cell_table_cells(land);
        g_autoptr(OcCellTable) known = oc_map_index_land(map);
        g_autoptr(OcShore) shore = oc_shore_new(land);
        for (guint i = 0; i < shore->walk->len; i++)
            oc_cell_table_set(known, g_array_index(shore->walk, OcCell, i), 0);
        for (guint i = 0; i < cells->len; i++)
            *lakeside +=
                OC_DIRECTIONS - oc_cell_table_count_around(known, g_array_index(cells, OcCell, i));
        *shore_length += shore->walk->len;
    }
}

static void test_styles_differ(void)
{
    guint shore[OC_N_STYLES] = {0}, lakeside[OC_N_STYLES] = {0};

    for (OcIslandStyle style = 0; style < OC_N_STYLES; style++) {
        measure_style(style, &shore[style], &lakeside[style]);
        g_assert_cmpint(lakeside[style] > 0, ==, style == OC_STYLE_LAKES);
    }
    g_assert_cmpfloat(shore[OC_STYLE_BAYS], >, 1.3 * shore[OC_STYLE_COMPACT]);
    g_assert_cmpfloat(shore[OC_STYLE_STRAITS], >, 1.3 * shore[OC_STYLE_COMPACT]);
}

static void keep_fraction(double fraction, gpointer last)
{
    g_assert_cmpfloat(fraction, >=, *(double *)last);
    *(double *)last = fraction;
}

static void test_seed_decides(void)
{
    const OcRecipe recipe = {32, OC_STYLE_BAYS, 5, OC_ISLAND_MIRROR, FEW_GAMES};
    g_autoptr(GAsyncResult) result = NULL;
    OcBalance balance, balance_again;
    double fraction = 0;
    g_autoptr(OcMap) map =
        oc_generate_fair(&recipe, &balance, NULL, keep_fraction, &fraction, NULL);

    oc_generate_fair_async(&recipe, NULL, NULL, oc_fixture_keep_result, &result);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(OcMap) again = oc_generate_fair_finish(result, &balance_again, NULL);
    g_assert_true(oc_map_equal(map, again));
    g_assert_true(oc_map_find_symmetry(map, NULL));
    g_assert_cmpfloat(fraction, >, 0);
    g_assert_cmpuint(balance.by[OC_LINEUP_HARD].games, >=, FEW_GAMES);
    g_assert_cmpmem(balance.by, sizeof balance.by, balance_again.by, sizeof balance_again.by);
}

static void test_refusals(void)
{
    const guint sizes[] = {0, OC_GENERATE_MIN_HEXES - 1, OC_GENERATE_MAX_HEXES + 1};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    OcIslandStyle style = OC_STYLE_COMPACT;
    OcBalance balance;

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_assert_null(oc_generate_fair(&(OcRecipe){sizes[i]}, &balance, NULL, NULL, NULL, &error));
        g_assert_error(error, OC_ERROR, OC_ERROR_LIMIT);
        g_clear_error(&error);
    }
    g_cancellable_cancel(cancellable);
    g_assert_null(oc_generate_fair(&(OcRecipe){OC_GENERATE_MAX_HEXES}, &balance, cancellable, NULL,
                                   NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);

    g_assert_true(oc_island_style_parse(" Lakes ", &style, NULL));
    g_assert_cmpint(style, ==, OC_STYLE_LAKES);
    g_assert_false(oc_island_style_parse("fjords", &style, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_INVALID);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generate/every-recipe-has-maps", test_every_recipe_has_maps);
    g_test_add_func("/generate/styles-differ", test_styles_differ);
    g_test_add_func("/generate/seed-decides", test_seed_decides);
    g_test_add_func("/generate/refusals", test_refusals);
    if (g_test_thorough())
        g_test_add_func("/generate/fair-on-other-games", test_fair_on_other_games);
    return g_test_run();
}
