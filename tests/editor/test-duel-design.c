/* Symmetric editing, starting positions, and recutting a duel map to fit someone's tiles. */
#include "tests/editor/tool-driver.h"

#include "editor/model/faults.h"
#include "editor/model/land.h"
#include "editor/model/recut.h"
#include "editor/model/start-position.h"
#include "engine/formats/builtin.h"

#define MAP oc_tools_get_map(tools)

static OcSide side_at(const OcMap *map, OcCell cell)
{
    OcSide side = OC_SIDE_NEUTRAL;
    g_assert_true(oc_duel_side_at(map, cell, &side));
    return side;
}

static void assert_symmetric(OcTools *tools)
{
    const OcSymmetry *symmetry = &oc_tools_get_options(tools)->symmetry;
    g_autoptr(OcCellTable) land = oc_map_index_land(MAP);
    g_autoptr(GArray) hexes = oc_cell_table_cells(land);
    for (guint i = 0; i < hexes->len; i++)
        g_assert_cmpint(side_at(MAP, oc_symmetry_cell(symmetry, oc_cells_at(hexes, i))), ==,
                        oc_side_swap(side_at(MAP, oc_cells_at(hexes, i))));
}

static void test_dragging_lays_many_tiles(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_drag(tools, OC_TOOL_TILE, AT(0, 0), AT(6, 0));
    g_assert_cmpuint(oc_tile_counts_of_map(MAP).tiles[OC_SIDE_NEUTRAL][OC_SHAPE_TRIANGLE], ==, 4);
    g_assert_cmpuint(MAP->tiles->len, ==, 4);
    g_assert_cmpuint(oc_tool_driver_count_steps(tools), ==, 1);
}

static void test_other_half_and_its_twins(void)
{
    for (OcSymmetryKind kind = OC_SYMMETRY_HALF_TURN; kind <= OC_SYMMETRY_TOP_BOTTOM; kind++) {
        g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
        oc_tool_driver_paint_block(tools, 4, 4);
        oc_tool_driver_click(tools, OC_TOOL_SELECT, AT(0, 0));
        oc_tools_recolour_selection(tools, OC_SIDE_A);
        g_assert_cmpint(side_at(MAP, oc_cell(2, 0)), ==, OC_SIDE_A);

        oc_tools_add_other_half(tools, kind);
        g_assert_cmpuint(oc_map_count_hexes(MAP), ==, kind == OC_SYMMETRY_TOP_BOTTOM ? 28 : 32);
        assert_symmetric(tools);
        g_autoptr(GArray) hexes = oc_land_used_cells(MAP);
        g_autoptr(GPtrArray) islands = oc_cells_components(hexes);
        g_assert_cmpuint(islands->len, ==, 1);

        oc_tool_driver_drag(tools, OC_TOOL_SELECT, AT(0, 0), AT(-3, -1));
        g_assert_cmpint(side_at(MAP, oc_cell(-3, -1)), ==, OC_SIDE_A);
        oc_tools_turn(tools, 1);
        assert_symmetric(tools);
        oc_tools_recolour_selection(tools, OC_SIDE_B);
        assert_symmetric(tools);
        oc_tools_delete(tools);
        assert_symmetric(tools);
    }
}

static void test_symmetric_tokens_stay(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_paint_block(tools, 7, 5);
    OC_SET_TOOL_OPTION(tools, symmetry, ((OcSymmetry){OC_SYMMETRY_HALF_TURN, oc_cell(4, 4)}));
    oc_tool_driver_click(tools, OC_TOOL_TOKEN, AT(0, 2));

    g_autoptr(GArray) faults = oc_find_fault_groups(MAP);
    for (guint i = 0; i < faults->len; i++)
        g_assert_cmpuint(g_array_index(faults, OcFaultGroup, i).cells->len, ==, 0);

    oc_tool_driver_click(tools, OC_TOOL_TOKEN, AT(1, 2));
    g_assert_true(oc_cells_have(MAP->tokens, oc_cell(0, 2)));
    g_assert_true(oc_cells_have(MAP->tokens, oc_cell(4, 2)));
    g_assert_true(oc_cells_have(MAP->tokens, oc_cell(1, 2)));
}

static void test_covered_ship_moves_aside(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_open("crossing");
    const OcCell berth = oc_map_ship(MAP, 0)->at;
    g_autoptr(GArray) grey = oc_duel_hexes_of_side(MAP, OC_SIDE_NEUTRAL);
    oc_tool_driver_drag(tools, OC_TOOL_SELECT, oc_cell_centre(oc_cells_middle(grey)),
                        oc_cell_centre(berth));
    g_assert_cmpint(oc_land_piece_at(MAP, berth), >=, 0);
    g_assert_cmpuint(MAP->ships->len, ==, OC_SHIPS);
    g_assert_cmpint(oc_land_piece_at(MAP, oc_map_ship(MAP, 0)->at), <, 0);
}

static void mark_as_puzzle(OcTools *tools)
{
    g_autoptr(OcMap) map = oc_map_copy(MAP);
    map->is_puzzle = TRUE;
    map->puzzle_chance = 0.5;
    g_assert_true(oc_tools_edit(tools, map, NULL) && MAP->is_puzzle);
}

static void test_starting_position(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_open("crossing");
    const OcCell token = oc_map_token(MAP, 0), ship = oc_map_ship(MAP, 0)->at;
    OC_SET_TOOL_OPTION(tools, side, OC_SIDE_A);
    oc_tool_driver_click(tools, OC_TOOL_ARMIES, oc_cell_centre(token));
    oc_tool_driver_drag(tools, OC_TOOL_ARMIES, oc_cell_centre(ship), oc_cell_centre(token));
    g_assert_cmpuint(MAP->position->territories->len, ==, 1);
    g_assert_cmpuint(MAP->position->ships->len, ==, 1);
    g_assert_true(oc_cell_equal(oc_map_ship(MAP, 0)->at, ship));

    /* A new name leaves the puzzle as it is. Moving the land takes the position along. */
    mark_as_puzzle(tools);
    g_autoptr(OcMap) renamed = oc_map_copy(MAP);
    oc_text_set(&renamed->name, "Puzzle", NULL);
    g_assert_true(oc_tools_edit(tools, renamed, NULL) && MAP->is_puzzle);
    oc_tools_select_all(tools);
    oc_tools_turn(tools, 1);
    oc_tools_mirror(tools);
    g_autoptr(GArray) faults = oc_find_fault_groups(MAP);
    g_assert_cmpuint(faults->len, ==, 0);
    g_assert_false(MAP->is_puzzle);
    oc_assert_map_survives(MAP);

    OC_SET_TOOL_OPTION(tools, tool, OC_TOOL_ARMIES);
    oc_tools_click(tools, oc_cell_centre(oc_map_token(MAP, 0)), OC_PRESS_ERASE);
    g_assert_cmpuint(MAP->position->territories->len, ==, 0);
    g_assert_cmpuint(MAP->tokens->len, ==, OC_TOKENS);
}

/* Each built-in map is split into single hexes, and must be recut into exactly its own tiles. */
static void test_recutting(void)
{
    for (const char *const *id = oc_builtin_map_ids(); *id; id++) {
        const OcMap *original = oc_builtin_map(*id);
        const OcTileCounts owned = oc_tile_counts_of_map(original);
        g_autoptr(GError) error = NULL;
        g_autoptr(OcMap) map = oc_map_copy(original);
        for (guint tile = 0; tile < original->tiles->len; tile++)
            oc_duel_split(map, tile);

        oc_recut(map, &owned, NULL, &error);
        g_assert_no_error(error);
        const OcTileCounts used = oc_tile_counts_of_map(map);
        g_assert_cmpmem(&used, sizeof used, &owned, sizeof owned);
        for (guint tile = 0; tile < map->tiles->len; tile++)
            g_assert_cmpint(side_at(original, oc_cells_at(oc_land_hexes(map, tile), 0)), ==,
                            oc_map_tile(map, tile)->side);
        g_assert_cmpuint(map->tokens->len, ==, original->tokens->len);
    }
}

static void test_impossible_recutting(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_paint_block(tools, 6, 1);
    const OcTileCounts owned = {{[OC_SIDE_NEUTRAL] = {[OC_SHAPE_TRIANGLE] = 9}}};
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_map_copy(MAP);
    g_assert_cmpuint(oc_recut_count_excess_hexes(map, &owned, OC_SIDE_NEUTRAL), ==, 0);
    g_assert_false(oc_recut(map, &owned, NULL, &error));
    g_assert_true(g_str_has_prefix(error->message, "Your tiles cannot cover"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/duel-design/dragging-lays-many-tiles", test_dragging_lays_many_tiles);
    g_test_add_func("/duel-design/other-half-and-its-twins", test_other_half_and_its_twins);
    g_test_add_func("/duel-design/symmetric-tokens-stay", test_symmetric_tokens_stay);
    g_test_add_func("/duel-design/covered-ship-moves-aside", test_covered_ship_moves_aside);
    g_test_add_func("/duel-design/starting-position", test_starting_position);
    g_test_add_func("/duel-design/recutting", test_recutting);
    g_test_add_func("/duel-design/impossible-recutting", test_impossible_recutting);
    return g_test_run();
}
