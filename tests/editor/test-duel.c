/* The duel's tools, groups and faults. */
#include "tests/editor/tool-driver.h"

#include "editor/model/faults.h"
#include "editor/model/land.h"
#include "engine/map/shore.h"

#define MAP oc_tools_get_map(tools)

static OcSide side_at(const OcMap *map, OcCell cell)
{
    OcSide side = OC_SIDE_NEUTRAL;
    g_assert_true(oc_duel_side_at(map, cell, &side));
    return side;
}

/* There are 11 ways to join three hexes on the grid, 3 to join two, and 1 single. */
static void test_every_shape(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
        for (int turns = 0; turns < OC_DIRECTIONS; turns++) {
            g_autoptr(GArray) cells = oc_shape_cells(shape, turns, oc_cell(3, -7));
            OcShape found = OC_N_SHAPES;
            g_assert_true(oc_shape_identify(cells, &found));
            g_assert_cmpint(found, ==, shape);
            GString *key = g_string_new(NULL);
            g_array_sort(cells, oc_cell_compare);
            for (guint i = 0; i < cells->len; i++) {
                const OcCell step = oc_cell_subtract(oc_cells_at(cells, i), oc_cells_at(cells, 0));
                g_string_append_printf(key, "%d,%d ", step.q, step.r);
            }
            g_hash_table_add(seen, g_string_free(key, FALSE));
        }
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, 15);
}

static void test_mirroring_the_tile_in_hand(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    for (guint i = 0; i < OC_N_SHAPES * OC_DIRECTIONS; i++) {
        const OcShape shape = i / OC_DIRECTIONS;
        OC_SET_TOOL_OPTION(tools, shape, shape);
        OC_SET_TOOL_OPTION(tools, turns, (int)i % OC_DIRECTIONS);
        g_autoptr(GArray) before = oc_shape_cells(shape, (int)i % OC_DIRECTIONS, oc_cell(0, 0));
        oc_tools_mirror(tools);
        g_autoptr(GArray) after =
            oc_shape_cells(shape, oc_tools_get_options(tools)->turns, oc_cell(0, 0));
        for (guint h = 0; h < before->len; h++)
            g_assert_true(oc_cells_have(after, oc_cell_mirror(oc_cells_at(before, h))));
    }
}

static void test_ghost_tells_the_rule(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    const OcPreview *preview = oc_tools_get_preview(tools);
    oc_tools_hover(tools, AT(0, 0));
    g_assert_cmpuint(oc_map_count_hexes(preview->ghost), ==, 3);
    g_assert_cmpuint(preview->underconnected->len, ==, 0);
    oc_tools_click(tools, AT(0, 0), OC_PRESS_PLAIN);

    OC_SET_TOOL_OPTION(tools, shape, OC_SHAPE_SINGLE);
    oc_tools_hover(tools, AT(1, 1));
    g_assert_cmpuint(preview->underconnected->len, ==, 0);
    oc_tools_hover(tools, AT(2, 0));
    g_assert_cmpuint(preview->underconnected->len, ==, 1);

    OC_SET_TOOL_OPTION(tools, tool, OC_TOOL_ERASER);
    oc_tools_hover(tools, AT(0, 0));
    g_assert_cmpuint(preview->underconnected->len, ==, 2);
    g_assert_cmpuint(oc_tool_driver_count_steps(tools), ==, 1);
}

static void test_paint_join_split(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_drag(tools, OC_TOOL_BRUSH, AT(0, 0), AT(6, 0));
    g_assert_cmpuint(oc_map_count_hexes(MAP), ==, 7);
    g_assert_cmpuint(MAP->tiles->len, ==, 3);

    oc_tool_driver_click(tools, OC_TOOL_JOIN, AT(1, 0));
    g_assert_cmpuint(MAP->tiles->len, ==, 5);
    oc_tool_driver_drag(tools, OC_TOOL_JOIN, AT(1, 0), AT(6, 0));
    g_assert_cmpint(oc_land_piece_at(MAP, oc_cell(1, 0)), ==, oc_land_piece_at(MAP, oc_cell(3, 0)));

    OC_SET_TOOL_OPTION(tools, side, OC_SIDE_B);
    oc_tool_driver_click(tools, OC_TOOL_RECOLOUR, AT(1, 0));
    g_assert_cmpint(side_at(MAP, oc_cell(3, 0)), ==, OC_SIDE_B);
    g_assert_cmpint(side_at(MAP, oc_cell(4, 0)), ==, OC_SIDE_NEUTRAL);

    oc_tools_click(tools, AT(2, 0), OC_PRESS_ERASE);
    g_assert_cmpint(oc_land_piece_at(MAP, oc_cell(1, 0)), !=, oc_land_piece_at(MAP, oc_cell(3, 0)));
    g_assert_cmpuint(oc_tool_driver_count_steps(tools), ==, 5);
}

static void test_tokens_and_ships(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_paint_block(tools, 6, 4);
    OC_SET_TOOL_OPTION(tools, side, OC_SIDE_B);
    oc_tool_driver_drag(tools, OC_TOOL_BRUSH, AT(0, 0), AT(2, 0));

    oc_tool_driver_click(tools, OC_TOOL_TOKEN, AT(0, 0));
    g_autofree char *refusal = oc_tool_driver_take_refusal(tools);
    g_assert_cmpstr(refusal, ==, "A token goes on a grey hex.");
    for (int q = 0; q < 4; q++)
        oc_tool_driver_click(tools, OC_TOOL_TOKEN, AT(q, 2));
    g_assert_cmpuint(MAP->tokens->len, ==, OC_TOKENS);
    g_assert_false(oc_cells_have(MAP->tokens, oc_cell(0, 2)));
    oc_tool_driver_drag(tools, OC_TOOL_TOKEN, AT(1, 2), AT(1, 3));
    oc_tool_driver_click(tools, OC_TOOL_ERASER, AT(1, 3));
    g_assert_cmpuint(MAP->tokens->len, ==, 2);
    g_assert_cmpuint(oc_map_count_hexes(MAP), ==, 24);

    for (int i = 0; i < 3; i++)
        oc_tool_driver_click(tools, OC_TOOL_SHIP, AT(4, -6));
    g_assert_cmpuint(oc_duel_count_ships(MAP, OC_SIDE_B), ==, OC_SHIPS_EACH);
    const OcCell berth = oc_map_ship(MAP, 0)->at;
    oc_tool_driver_click(tools, OC_TOOL_BRUSH, oc_cell_centre(berth));

    g_autoptr(OcCellTable) land = oc_map_index_land(MAP);
    g_autoptr(OcShore) shore = oc_shore_new(land);
    g_assert_false(oc_cell_equal(oc_map_ship(MAP, 0)->at, berth));
    g_assert_cmpuint(oc_shore_find(shore, oc_map_ship(MAP, 0)->at), !=, OC_NO_BERTH);
}

static void test_symmetry_swaps_the_colours(void)
{
    static const OcTool drawing[] = {OC_TOOL_TILE, OC_TOOL_BRUSH, OC_TOOL_ERASER, OC_TOOL_JOIN};
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (guint round = 0; round < 30; round++) {
        g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
        const OcSymmetry symmetry = {OC_SYMMETRY_HALF_TURN + round % 3,
                                     oc_cell((int)round % 4 - 2, (int)round % 5 - 2)};
        OC_SET_TOOL_OPTION(tools, symmetry, symmetry);
        for (guint i = 0; i < 40; i++) {
            const int q = g_rand_int_range(rand, -4, 5), r = g_rand_int_range(rand, -4, 5);
            OC_SET_TOOL_OPTION(tools, side, (OcSide)g_rand_int_range(rand, 0, 3));
            OC_SET_TOOL_OPTION(tools, shape, (OcShape)g_rand_int_range(rand, 0, OC_N_SHAPES));
            oc_tool_driver_drag(tools, drawing[i % G_N_ELEMENTS(drawing)], AT(q, r),
                                AT(q + 2, r - 1));
        }

        g_autoptr(GArray) hexes = oc_land_used_cells(MAP);
        g_assert_cmpuint(hexes->len, >, 0);
        for (guint i = 0; i < hexes->len; i++) {
            const OcCell hex = oc_cells_at(hexes, i);
            g_assert_cmpint(side_at(MAP, oc_symmetry_cell(&symmetry, hex)), ==,
                            oc_side_swap(side_at(MAP, hex)));
        }
    }
}

/* Even when the group sweeps over its neighbours on the way. */
static void test_turns_and_mirrors_come_back(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_open("island");
    g_autoptr(OcMap) original = oc_map_ref(MAP);
    g_autoptr(GArray) hexes = oc_land_used_cells(MAP);
    oc_tools_begin_drag(tools, AT(-30, -30), OC_PRESS_PLAIN);
    oc_tools_drag(tools, oc_cell_centre(oc_cells_middle(hexes)));
    oc_tools_end_drag(tools);
    g_assert_cmpuint(oc_tools_get_selection(tools)->len, >, 3);
    g_assert_cmpuint(oc_tools_get_selection(tools)->len, <, hexes->len);

    for (guint i = 1; i <= OC_DIRECTIONS; i++) {
        oc_tools_turn(tools, 1);
        g_assert_cmpint(oc_map_equal(MAP, original), ==, i == OC_DIRECTIONS);
    }
    oc_tools_turn(tools, 1);
    g_autoptr(OcMap) turned = oc_map_ref(MAP);
    oc_tools_mirror(tools);
    g_assert_false(oc_map_equal(MAP, turned));
    oc_tools_mirror(tools);
    g_assert_true(oc_map_equal(MAP, turned));

    /* A turn in a drag that is given up counts for nothing, and a rubber band turns nothing. */
    for (OcPress press = OC_PRESS_PLAIN; press <= OC_PRESS_EXTEND; press++) {
        oc_tools_begin_drag(tools, oc_cell_centre(oc_cells_at(oc_tools_get_selection(tools), 0)),
                            press);
        oc_tools_drag(tools, AT(20, 20));
        oc_tools_turn(tools, 2);
        oc_tools_cancel(tools);
    }
    oc_tools_turn(tools, -1);
    g_assert_true(oc_map_equal(MAP, original));
}

static void test_paste_keeps_the_shape(void)
{
    static const OcCell places[] = {{0, 0}, {1, 0}, {0, 1}, {-301, 77}, {640, -903}};
    g_autoptr(OcTools) tools = oc_tool_driver_open("inlet");
    g_autoptr(GArray) original = oc_land_used_cells(MAP);
    oc_tools_select_all(tools);
    oc_tools_copy(tools);

    for (guint p = 0; p < G_N_ELEMENTS(places); p++) {
        oc_tools_select_all(tools);
        oc_tools_delete(tools);
        oc_tools_paste(tools);
        oc_tools_click(tools, oc_cell_centre(places[p]), OC_PRESS_PLAIN);

        g_autoptr(GArray) pasted = oc_land_used_cells(MAP);
        g_autoptr(GArray) faults = oc_find_fault_groups(MAP);
        const OcCell shift = oc_cell_subtract(oc_cells_at(pasted, 0), oc_cells_at(original, 0));
        g_assert_cmpuint(faults->len, ==, 0);
        g_assert_cmpuint(pasted->len, ==, original->len);
        for (guint i = 0; i < pasted->len; i++)
            g_assert_true(oc_cell_equal(oc_cells_at(pasted, i),
                                        oc_cell_add(oc_cells_at(original, i), shift)));
    }

    /* A second copy leaves its tokens and ships behind, and its ghost says so. */
    oc_tools_paste(tools);
    oc_tools_hover(tools, AT(0, 0));
    const OcMap *ghost = oc_tools_get_preview(tools)->ghost;
    g_assert_cmpuint(ghost->tiles->len, ==, MAP->tiles->len);
    g_assert_cmpuint(ghost->tokens->len + ghost->ships->len, ==, 0);
}

static void test_suggestions_mend(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_paint_block(tools, 4, 2);
    oc_tool_driver_click(tools, OC_TOOL_BRUSH, AT(-1, 0));
    g_autoptr(GArray) list = oc_find_fault_groups(MAP);
    const OcFaultGroup *faults = &g_array_index(list, OcFaultGroup, 0);
    g_assert_cmpint(faults->code, ==, OC_FAULT_TWO_NEIGHBOURS);

    g_autoptr(GArray) before = oc_land_underconnected_hexes(MAP);
    g_assert_cmpuint(faults->suggested->len, >, 0);
    for (guint i = 0; i < faults->suggested->len; i++) {
        oc_tool_driver_click(tools, OC_TOOL_BRUSH,
                             oc_cell_centre(oc_cells_at(faults->suggested, i)));
        g_autoptr(GArray) after = oc_land_underconnected_hexes(MAP);
        g_assert_cmpuint(after->len, <, before->len);
        oc_document_undo(oc_tools_get_document(tools));
    }
}

static void test_fixes(void)
{
    static const char *const names[] = {"disconnected", "overlap", "ships",
                                        "tile-shape",   "tokens",  "two-neighbours"};
    for (guint n = 0; n < G_N_ELEMENTS(names); n++) {
        g_autofree char *name = g_strconcat("faulty/", names[n], NULL);
        g_autoptr(OcTools) tools = oc_tool_driver_open(name);
        g_autoptr(OcMap) map = oc_map_copy(MAP);
        g_autoptr(GArray) before = oc_find_fault_groups(map);
        const OcFaultGroup *faults = &g_array_index(before, OcFaultGroup, 0);
        g_assert_nonnull(faults->fix);
        g_assert_true(oc_fault_group_fix(faults, map, NULL));

        g_autoptr(GArray) after = oc_find_fault_groups(map);
        for (guint i = 0; i < after->len; i++)
            g_assert_cmpint(g_array_index(after, OcFaultGroup, i).code, !=, faults->code);
        g_assert_true(oc_fix_all_faults(map, NULL));
    }
}

static void test_grey_scribbles_become_playable(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(11);
    for (guint round = 0; round < 200; round++) {
        g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
        while (oc_map_count_hexes(MAP) < 9 + round / 5) {
            OC_SET_TOOL_OPTION(tools, shape, (OcShape)g_rand_int_range(rand, 0, OC_N_SHAPES));
            oc_tool_driver_click(tools, OC_TOOL_TILE,
                                 AT(g_rand_int_range(rand, -4, 5), g_rand_int_range(rand, -4, 5)));
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(OcMap) map = oc_map_copy(MAP);
        oc_fix_all_faults(map, &error);
        g_assert_no_error(error);
        g_autoptr(GArray) faults = oc_map_validate(map);
        g_assert_cmpuint(faults->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/duel/every-shape", test_every_shape);
    g_test_add_func("/duel/mirroring-the-tile-in-hand", test_mirroring_the_tile_in_hand);
    g_test_add_func("/duel/ghost-tells-the-rule", test_ghost_tells_the_rule);
    g_test_add_func("/duel/paint-join-split", test_paint_join_split);
    g_test_add_func("/duel/tokens-and-ships", test_tokens_and_ships);
    g_test_add_func("/duel/symmetry-swaps-the-colours", test_symmetry_swaps_the_colours);
    g_test_add_func("/duel/turns-and-mirrors-come-back", test_turns_and_mirrors_come_back);
    g_test_add_func("/duel/paste-keeps-the-shape", test_paste_keeps_the_shape);
    g_test_add_func("/duel/suggestions-mend", test_suggestions_mend);
    g_test_add_func("/duel/fixes", test_fixes);
    g_test_add_func("/duel/grey-scribbles-become-playable", test_grey_scribbles_become_playable);
    return g_test_run();
}
