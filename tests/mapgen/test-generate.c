/* The generator: what it promises of every map, and what sets the styles apart. */
#include "engine/base/error.h"
#include "engine/map/shore.h"
#include "engine/mapgen/generate-private.h"
#include "tests/support/design-maps.h"

static void check_recipe(guint hexes, OcStyle style, guint64 seed)
{
    g_autoptr(OcMap) map = oc_generate(&(OcRecipe){hexes, style, seed}, NULL, NULL);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);

    g_test_message("%u hexes, %s, seed %u", hexes, oc_style_keyword(style), (guint)seed);
    g_assert_cmpuint(oc_map_count_hexes(map), ==, hexes);
    g_assert_cmpuint(map->tiles->len * 10, <, hexes * 7);
    g_assert_true(map->name.en && map->name.it && map->description.en && map->description.it);
    oc_fixture_assert_real_tiles(map);
    oc_fixture_assert_fair(map, 4000);
    g_assert_cmpuint(oc_set_count(&board->homes[0], board->n_words), ==,
                     oc_set_count(&board->homes[1], board->n_words));
}

static void test_promises(void)
{
    for (OcStyle style = 0; style < OC_N_STYLES; style++) {
        check_recipe(OC_GENERATE_MIN_HEXES, style, 1);
        check_recipe(OC_GENERATE_DEFAULT_HEXES, style, 2);
    }
}

/* With `-m slow`. */
static void test_many_recipes(void)
{
    for (guint hexes = OC_GENERATE_MIN_HEXES; hexes < OC_GENERATE_MAX_HEXES; hexes += hexes / 4)
        for (OcStyle style = 0; style < OC_N_STYLES; style++)
            check_recipe(hexes, style, hexes);
    check_recipe(OC_GENERATE_MAX_HEXES, OC_STYLE_BAYS, 1);
}

/* The search would never end for a size that some style cannot reach. */
static void test_every_size_has_candidates(void)
{
    for (guint hexes = OC_GENERATE_MIN_HEXES; hexes <= OC_GENERATE_MAX_HEXES;
         hexes += hexes < 100 ? 1 : 20)
        for (OcStyle style = 0; style < OC_N_STYLES; style++) {
            OcRng rng = oc_rng_new(hexes, style);
            g_autoptr(OcMap) map = NULL;

            for (guint tries = 0; map == NULL; tries++) {
                g_autoptr(GArray) land = oc_island_shape(hexes, style, &rng);
                g_assert_cmpuint(tries, <, 500);
                map = land != NULL ? oc_island_populate(land, FALSE, &rng) : NULL;
            }

            g_autoptr(OcBoard) board = oc_board_new(map, NULL);
            g_assert_nonnull(board);
            g_assert_cmpuint(oc_map_count_hexes(map), ==, hexes);
        }
}

/* The length of the outer shore, and how many edges of land face a lake, over ten islands. */
static void measure_style(OcStyle style, guint *shore_length, guint *lakeside)
{
    OcRng rng = oc_rng_new(3, 0);

    for (guint made = 0; made < 10;) {
        g_autoptr(GArray) cells = oc_island_shape(80, style, &rng);
        if (cells == NULL)
            continue;

        g_autoptr(OcCellTable) land = oc_cell_table_new();
        g_autoptr(OcCellTable) known = oc_cell_table_new();
        for (guint i = 0; i < cells->len; i++) {
            oc_cell_table_set(land, g_array_index(cells, OcCell, i), 0);
            oc_cell_table_set(known, g_array_index(cells, OcCell, i), 0);
        }

        g_autoptr(OcShore) shore = oc_shore_new(land);
        for (guint i = 0; i < shore->walk->len; i++)
            oc_cell_table_set(known, g_array_index(shore->walk, OcCell, i), 0);
        for (guint i = 0; i < cells->len; i++)
            *lakeside +=
                OC_DIRECTIONS - oc_cell_table_count_around(known, g_array_index(cells, OcCell, i));
        *shore_length += shore->walk->len;
        made++;
    }
}

static void test_styles_differ(void)
{
    guint shore[OC_N_STYLES] = {0}, lakeside[OC_N_STYLES] = {0};

    for (OcStyle style = 0; style < OC_N_STYLES; style++) {
        measure_style(style, &shore[style], &lakeside[style]);
        g_assert_cmpint(lakeside[style] > 0, ==, style == OC_STYLE_LAKES);
    }
    g_assert_cmpfloat(shore[OC_STYLE_BAYS], >, 1.3 * shore[OC_STYLE_COMPACT]);
    g_assert_cmpfloat(shore[OC_STYLE_STRAITS], >, 1.3 * shore[OC_STYLE_COMPACT]);
}

static void test_seed_decides(void)
{
    const OcRecipe recipe = {32, OC_STYLE_BAYS, 5};
    g_autoptr(OcMap) map = oc_generate(&recipe, NULL, NULL);
    g_autoptr(OcMap) other = oc_generate(&(OcRecipe){32, OC_STYLE_BAYS, 6}, NULL, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    OcBalance balance;

    oc_generate_async(&recipe, NULL, oc_fixture_keep_result, &result);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(OcMap) again = oc_generate_finish(result, &balance, NULL);
    g_assert_true(oc_map_equal(map, again));
    g_assert_cmpuint(balance.games, >=, OC_BALANCE_FIRST_GAMES);
    g_assert_cmpint(memcmp(map->tokens->data, other->tokens->data, OC_TOKENS * sizeof(OcCell)), !=,
                    0);
}

static void test_refusals(void)
{
    const guint sizes[] = {0, OC_GENERATE_MIN_HEXES - 1, OC_GENERATE_MAX_HEXES + 1};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    OcStyle style = OC_STYLE_COMPACT;

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_assert_null(oc_generate(&(OcRecipe){sizes[i]}, NULL, &error));
        g_assert_error(error, OC_ERROR, OC_ERROR_LIMIT);
        g_clear_error(&error);
    }
    g_cancellable_cancel(cancellable);
    g_assert_null(oc_generate(&(OcRecipe){OC_GENERATE_MAX_HEXES}, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);

    g_assert_true(oc_style_parse(" Lakes ", &style, NULL));
    g_assert_cmpint(style, ==, OC_STYLE_LAKES);
    g_assert_false(oc_style_parse("fjords", &style, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_INVALID);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generate/promises", test_promises);
    g_test_add_func("/generate/every-size-has-candidates", test_every_size_has_candidates);
    g_test_add_func("/generate/styles-differ", test_styles_differ);
    g_test_add_func("/generate/seed-decides", test_seed_decides);
    g_test_add_func("/generate/refusals", test_refusals);
    if (g_test_slow())
        g_test_add_func("/generate/many-recipes", test_many_recipes);
    return g_test_run();
}
