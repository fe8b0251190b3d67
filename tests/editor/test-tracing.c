/* Tracing a picture, filling lakes, and finding territories that miss each other. */
#include "tests/editor/tool-driver.h"

#include "editor/model/faults.h"
#include "editor/model/land.h"
#include "editor/model/water.h"
#include "engine/map/borders.h"

#define MAP oc_tools_get_map(tools)

#define COLUMNS 5
#define ROWS 3
#define SQUARE 60 /* pixels */
#define WIDTH ((COLUMNS + 2) * SQUARE)
#define HEIGHT ((ROWS + 2) * SQUARE)

/* Draws white squares on a white sea, with black borders, a gap in each border, a word in each
 * square, and noise. */
static OcSegmentedImage *grid_picture(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint8 *pixels = g_malloc((gsize)WIDTH * HEIGHT * 3);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const int u = x % SQUARE, v = y % SQUARE;
            const gboolean inside =
                x >= SQUARE && y >= SQUARE && x < WIDTH - SQUARE + 3 && y < HEIGHT - SQUARE + 3;
            const gboolean border = (u < 3 && v != 30) || (v < 3 && u != 30);
            const gboolean word = u > 15 && u < 45 && v > 24 && v < 36 && u % 4 < 2;
            for (int channel = 0; channel < 3; channel++)
                pixels[(y * WIDTH + x) * 3 + channel] =
                    (guint8)((inside && (border || word) ? 10 : 245) +
                             g_rand_int_range(rand, -5, 6));
        }
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, (gsize)WIDTH * HEIGHT * 3);
    return oc_segmented_image_new(bytes, WIDTH, HEIGHT);
}

static OcPoint middle_of_square(OcTracing *tracing, guint square)
{
    const guint column = square % COLUMNS, row = square / COLUMNS;
    OcPoint low, high;
    oc_tracing_get_corners(tracing, &low, &high);
    return (OcPoint){low.x + (high.x - low.x) * (column + 1.5) / (COLUMNS + 2),
                     low.y + (high.y - low.y) * (row + 1.5) / (ROWS + 2)};
}

static void test_one_click_for_each_region(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    OcTracing *tracing = oc_tools_get_tracing(tools);
    oc_tracing_set_picture(tracing, grid_picture(), MAP);

    /* The middle square comes last, when it is a lake. */
    for (guint i = 0; i < COLUMNS * ROWS; i++)
        oc_tool_driver_click(tools, OC_TOOL_FILL, middle_of_square(tracing, (i + 8) % 15));
    g_assert_cmpuint(MAP->territories->len, ==, COLUMNS * ROWS);

    guint n_lakes = 0;
    g_autoptr(GArray) lakes = oc_water_find_small_lakes(MAP, &n_lakes);
    g_autoptr(GArray) faults = oc_find_fault_groups(MAP);
    g_autofree OcSet *neighbours = oc_map_find_neighbours(MAP);
    g_assert_cmpuint(n_lakes + faults->len, ==, 0);
    for (guint square = 0; square + COLUMNS < COLUMNS * ROWS; square++)
        g_assert_true(oc_set_has(&neighbours[(square + 7) % 15], (square + COLUMNS + 7) % 15));

    oc_tools_click(tools, middle_of_square(tracing, 6), OC_PRESS_EXTEND);
    g_assert_cmpuint(MAP->territories->len, ==, COLUMNS * ROWS - 1);
}

static void test_moving_and_scaling_the_picture(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    OcTracing *tracing = oc_tools_get_tracing(tools);
    oc_tracing_set_picture(tracing, grid_picture(), MAP);
    const OcPoint before = middle_of_square(tracing, 0);

    oc_tracing_set_columns(tracing, 30, before);
    g_assert_cmpfloat_with_epsilon(oc_tracing_get_columns(tracing), 30, 1e-9);
    oc_tool_driver_drag(tools, OC_TOOL_PICTURE, (OcPoint){0, 0}, (OcPoint){2.5, -1});
    g_assert_cmpfloat_with_epsilon(middle_of_square(tracing, 0).x, before.x + 2.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(middle_of_square(tracing, 0).y, before.y - 1, 1e-9);
    g_assert_cmpuint(oc_tool_driver_count_steps(tools), ==, 0);
}

static void test_lakes_go_to_the_land_round_them(void)
{
    static const OcTool filling[] = {OC_TOOL_FILL, OC_TOOL_BRUSH};
    for (guint i = 0; i < G_N_ELEMENTS(filling); i++) {
        g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
        OC_SET_TOOL_OPTION(tools, radius, 2);
        oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(0, 0));
        oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(20, 0));
        OC_SET_TOOL_OPTION(tools, radius, 1);
        oc_tool_driver_click(tools, OC_TOOL_ERASER, AT(0, 0));
        g_assert_cmpint(oc_tools_get_options(tools)->territory, ==, 1);

        oc_tool_driver_drag(tools, filling[i], AT(1, 0), AT(0, 0));
        g_assert_cmpuint(oc_land_hexes(MAP, 0)->len, ==, 19);
        g_assert_cmpuint(oc_land_hexes(MAP, 1)->len, ==, 19);

        oc_tool_driver_click(tools, OC_TOOL_FILL, AT(10, 0));
        g_autofree char *refusal = oc_tool_driver_take_refusal(tools);
        g_assert_true(g_str_has_prefix(refusal, "This is the open sea."));
    }
}

static void test_near_misses(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    static const int centres[] = {0, 4, 8, 11, 16};
    for (guint i = 0; i < G_N_ELEMENTS(centres); i++)
        oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(centres[i], 0));
    oc_tool_driver_drag(tools, OC_TOOL_LANE, AT(4, 0), AT(8, 0));
    oc_tool_driver_drag(tools, OC_TOOL_WALL, AT(8, 0), AT(11, 0));

    g_autoptr(GArray) misses = oc_water_find_near_misses(MAP);
    g_assert_cmpuint(misses->len, ==, 1);
    g_autoptr(OcMap) map = oc_map_copy(MAP);
    oc_water_close_gap(map, &g_array_index(misses, OcNearMiss, 0));
    g_autofree OcSet *neighbours = oc_map_find_neighbours(map);
    g_assert_true(oc_set_has(&neighbours[0], 1));
}

/* Territory 1 is an enclave by a lake inside territory 0, and the others lie along the coast. */
static void test_no_lane_crosses_land(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    OC_SET_TOOL_OPTION(tools, radius, 2);
    oc_tool_driver_drag(tools, OC_TOOL_TERRITORY, AT(-3, 0), AT(3, 0));
    OC_SET_TOOL_OPTION(tools, radius, 0);
    oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(0, 0));
    oc_tool_driver_click(tools, OC_TOOL_ERASER, AT(1, 0));
    for (int q = -2; q < 2; q++)
        oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(q, 3));

    g_autoptr(OcMap) map = oc_map_copy(MAP);
    g_assert_true(oc_fix_all_faults(map, NULL));
    g_assert_cmpuint(map->territories->len, ==, 6);
    g_assert_cmpuint(map->lanes->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tracing/one-click-for-each-region", test_one_click_for_each_region);
    g_test_add_func("/tracing/moving-and-scaling", test_moving_and_scaling_the_picture);
    g_test_add_func("/tracing/lakes", test_lakes_go_to_the_land_round_them);
    g_test_add_func("/tracing/near-misses", test_near_misses);
    g_test_add_func("/tracing/no-lane-crosses-land", test_no_lane_crosses_land);
    return g_test_run();
}
