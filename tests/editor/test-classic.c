/* The classic game's tools. */
#include "tests/editor/tool-driver.h"

#include "editor/model/classic.h"
#include "editor/model/faults.h"
#include "editor/model/land.h"
#include "editor/model/proposals.h"
#include "editor/model/routes.h"
#include "editor/model/rule-edits.h"
#include "engine/formats/builtin.h"

#define MAP oc_tools_get_map(tools)

static OcPoint in(const OcMap *map, const char *id)
{
    return oc_cell_centre(oc_cells_at(oc_land_hexes(map, oc_map_find_territory(map, id)), 0));
}

static guint count_faults(const OcMap *map)
{
    g_autoptr(GArray) faults = oc_map_validate(map);
    return faults->len;
}

static void draw_territory(OcTools *tools, const OcMap *model, guint index)
{
    const OcMapTerritory *wanted = oc_map_territory(model, index);
    OC_SET_TOOL_OPTION(tools, continent, oc_classic_continent_of(model, index));
    oc_tool_driver_click(tools, OC_TOOL_TERRITORY, oc_cell_centre(oc_cells_at(wanted->hexes, 0)));
    OC_SET_TOOL_OPTION(tools, tool, OC_TOOL_BRUSH);
    for (guint i = 1; i < wanted->hexes->len; i++)
        oc_tools_click(tools, oc_cell_centre(oc_cells_at(wanted->hexes, i)), OC_PRESS_EXTEND);

    g_autoptr(OcMap) map = oc_map_copy(MAP);
    oc_classic_name_territory(map, index, &wanted->name);
    g_assert_true(oc_classic_set_territory_id(map, index, wanted->id, NULL));
    oc_map_territory(map, index)->suit = wanted->suit;
    g_assert_true(oc_tools_edit(tools, map, NULL));
}

static void draw_pairs(OcTools *tools, OcTool tool, const GArray *pairs)
{
    for (guint i = 0; i < pairs->len; i++) {
        oc_tool_driver_click(tools, tool, in(MAP, g_array_index(pairs, OcMapPair, i).a));
        oc_tool_driver_click(tools, tool, in(MAP, g_array_index(pairs, OcMapPair, i).b));
    }
}

static guint port_like(const OcMap *map, const OcMap *model, int port)
{
    return (guint)oc_routes_port_of(
        map, (guint)oc_map_find_territory(map, oc_map_port(model, port)->territory));
}

static void draw_ports(OcTools *tools, const OcMap *model)
{
    for (guint i = 0; i < model->ports->len; i++) {
        const int other = oc_routes_linked_port(model, i, OC_LINK_FIRST);
        if (other > (int)i)
            oc_tool_driver_drag(tools, OC_TOOL_PORT, in(MAP, oc_map_port(model, i)->territory),
                                in(MAP, oc_map_port(model, other)->territory));
    }
    g_autoptr(OcMap) map = oc_map_copy(MAP);
    for (guint i = 0; i < model->ports->len; i++) {
        const guint port = port_like(map, model, (int)i);
        const int other = oc_routes_linked_port(model, i, OC_LINK_UPGRADED);
        g_assert_true(oc_routes_set_letter(map, port, oc_map_port(model, i)->letter, NULL));
        oc_routes_link(map, port, other < 0 ? -1 : (int)port_like(map, model, other),
                       OC_LINK_UPGRADED, NULL);
    }
    g_assert_true(oc_map_asks_for(map, OC_VARIANT_PORTS));
    oc_map_rules_set_variant(map, OC_VARIANT_PORTS, oc_map_asks_for(model, OC_VARIANT_PORTS));
    g_assert_true(oc_tools_edit(tools, map, NULL));
}

static int compare_ports(gconstpointer a, gconstpointer b)
{
    return strcmp(((const OcMapPort *)a)->letter, ((const OcMapPort *)b)->letter);
}

static void test_built_in_maps_can_be_drawn(gconstpointer id)
{
    const OcMap *model = oc_builtin_map(id);
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    g_autoptr(OcMap) map = oc_map_copy(MAP);
    oc_text_assign(&map->name, &model->name);
    oc_text_assign(&map->author, &model->author);
    oc_text_assign(&map->description, &model->description);
    for (guint c = 0; c < model->continents->len; c++) {
        oc_classic_name_continent(map, oc_classic_add_continent(map),
                                  &oc_map_continent(model, c)->name);
        g_assert_true(oc_classic_set_continent_id(map, c, oc_map_continent(model, c)->id, NULL));
        oc_map_continent(map, c)->bonus = oc_map_continent(model, c)->bonus;
    }
    for (guint i = 0; i < model->objectives->len; i++) {
        const OcMapObjective *wanted = oc_map_objective(model, i);
        oc_map_add_objective(map, wanted->others);
        for (guint c = 0; c < wanted->continents->len; c++)
            oc_classic_toggle_objective(
                map, i, (guint)oc_map_find_continent(map, g_ptr_array_index(wanted->continents, c)),
                NULL);
    }
    oc_tools_edit(tools, map, NULL);

    OC_SET_TOOL_OPTION(tools, radius, 0);
    for (guint t = 0; t < model->territories->len; t++)
        draw_territory(tools, model, t);
    draw_pairs(tools, OC_TOOL_LANE, model->lanes);
    draw_pairs(tools, OC_TOOL_WALL, model->walls);
    draw_ports(tools, model);

    g_autofree char *refusal = oc_tool_driver_take_refusal(tools);
    g_autoptr(OcMap) drawn = oc_map_copy(MAP);
    g_array_sort(drawn->ports, compare_ports);
    g_assert_cmpstr(refusal, ==, NULL);
    g_assert_true(oc_map_equal(drawn, model));
}

static void test_changing_the_ports_of_the_world(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_open("world");
    oc_tool_driver_drag(tools, OC_TOOL_PORT, in(MAP, "giappone"), in(MAP, "siam"));
    g_assert_cmpstr(oc_map_port(MAP, oc_map_find_port(MAP, "B"))->territory, ==, "siam");

    oc_tool_driver_drag(tools, OC_TOOL_PORT, in(MAP, "siam"), in(MAP, "quebec"));
    g_assert_cmpstr(oc_map_port(MAP, oc_map_find_port(MAP, "E"))->link, ==, "B");
    g_assert_cmpstr(oc_map_port(MAP, oc_map_find_port(MAP, "A"))->link, ==, "F");
    g_assert_cmpuint(count_faults(MAP), ==, 0);

    oc_tool_driver_click(tools, OC_TOOL_SELECT, in(MAP, "quebec"));
    oc_tools_delete(tools);
    g_assert_cmpuint(MAP->ports->len, ==, 6);
    g_assert_cmpuint(count_faults(MAP), ==, 0);
    oc_assert_map_survives(MAP);
}

static void test_dragging_a_port_by_its_token(void)
{
    static const OcTool dragging[] = {OC_TOOL_PORT, OC_TOOL_SELECT};
    for (guint i = 0; i < G_N_ELEMENTS(dragging); i++) {
        g_autoptr(OcTools) tools = oc_tool_driver_open("world");
        OC_SET_TOOL_OPTION(tools, tool, dragging[i]);
        oc_tools_set_hit(tools, (OcHit){1, -1, -1});
        oc_tools_begin_drag(tools, AT(500, 0), OC_PRESS_PLAIN);
        oc_tools_set_hit(tools, OC_NO_HIT);
        oc_tools_drag(tools, in(MAP, "siam"));
        oc_tools_end_drag(tools);
        g_assert_cmpstr(oc_map_port(MAP, 1)->territory, ==, "siam");
    }
}

static void test_new_ports_get_upgraded_links(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    for (int i = 0; i < 4; i++)
        oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(5 * i, 0));
    oc_tool_driver_drag(tools, OC_TOOL_PORT, AT(0, 0), AT(5, 0));
    oc_tool_driver_drag(tools, OC_TOOL_PORT, AT(10, 0), AT(15, 0));
    for (guint port = 0; port < 4; port++)
        g_assert_cmpint(oc_routes_linked_port(MAP, port, OC_LINK_UPGRADED), ==, 3 - (int)port);
}

static void test_one_way_borders_and_labels_follow_edits(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(0, 0));
    oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(3, 0));
    oc_tool_driver_drag(tools, OC_TOOL_ONE_WAY, AT(0, 0), AT(3, 0));
    g_assert_true(oc_routes_is_one_way(MAP, 0, 1));
    oc_tool_driver_drag(tools, OC_TOOL_ONE_WAY, AT(3, 0), AT(0, 0));
    g_assert_true(oc_routes_is_one_way(MAP, 1, 0) && MAP->one_way->len == 1);

    g_autoptr(OcMap) map = oc_map_copy(MAP);
    g_assert_true(oc_classic_set_territory_id(map, 0, "west", NULL));
    g_assert_true(oc_tools_edit(tools, map, NULL) && oc_routes_is_one_way(MAP, 1, 0));

    oc_tool_driver_drag(tools, OC_TOOL_LABEL, AT(3, 0), AT(3, 4));
    oc_tool_driver_drag(tools, OC_TOOL_SELECT, AT(3, 0), AT(9, 0));
    g_assert_true(oc_cell_equal(oc_map_territory(MAP, 1)->label, oc_cell(9, 4)));
    g_assert_cmpuint(MAP->one_way->len, ==, 0);
    oc_assert_map_survives(MAP);
}

static void test_only_chosen_rules_are_stored(void)
{
    const OcRuleOption *dice = oc_rule_find("defence-dice"), *deal = oc_rule_find("deal");
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("world"));
    oc_map_rules_set(map, dice, 2);
    g_assert_cmpuint(oc_map_rules_get_setup(map).defence_dice, ==, 2);
    oc_assert_map_survives(map);
    oc_map_rules_set(map, dice, 3);
    g_assert_true(oc_map_equal(map, oc_builtin_map("world")));

    oc_dict_set(&map->rules, "preset", "tournament");
    oc_map_rules_set(map, deal, OC_DEAL_RANDOM);
    g_assert_cmpint(oc_map_rules_get_setup(map).deal, ==, OC_DEAL_RANDOM);
}

static void test_identifiers(void)
{
    static const char *const names[][2] = {
        {"Valle d’Aosta", "valle_d_aosta"}, {"Joker", "land"}, {"海", "land"}, {"Perù", "peru"}};
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(0, 0));
    oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(9, 0));
    oc_tool_driver_drag(tools, OC_TOOL_LANE, AT(0, 0), AT(9, 0));

    g_autoptr(OcMap) map = oc_map_copy(MAP);
    OcText name = {NULL};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        oc_text_set(&name, names[i][0], NULL);
        oc_classic_name_territory(map, 0, &name);
        g_assert_cmpstr(oc_map_territory(map, 0)->id, ==, names[i][1]);
    }
    oc_classic_name_territory(map, 1, &name);
    oc_text_clear(&name);
    g_assert_cmpstr(g_array_index(map->lanes, OcMapPair, 0).b, ==, "peru_2");
    g_assert_false(oc_classic_set_territory_id(map, 1, "peru", NULL));
    g_assert_false(oc_classic_set_territory_id(map, 1, "two words", NULL));
    oc_assert_map_survives(map);
}

static void test_islands_become_playable(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    for (int i = 0; i < 9; i++)
        oc_tool_driver_click(tools, OC_TOOL_TERRITORY, AT(i / 3 * 40 + i % 3 * 5, i % 2 * 4));
    g_autoptr(OcMap) map = oc_map_copy(MAP);
    oc_classic_remove_continent(map, 0);
    oc_classic_add_continent(map);
    oc_classic_add_continent(map);
    oc_classic_add_territory(map, 0);
    oc_map_add_port(map, "A", "territory_1", "Z", NULL);

    g_autoptr(GError) error = NULL;
    oc_fix_all_faults(map, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(map->territories->len, ==, 9);
    g_assert_cmpuint(count_faults(map), ==, 0);
}

static void test_pasting_brings_the_routes(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_open("world");
    const OcMap *world = oc_builtin_map("world");
    oc_tools_select_all(tools);
    oc_tools_copy(tools);
    oc_tools_paste(tools);
    oc_tools_click(tools, AT(400, 0), OC_PRESS_PLAIN);
    g_assert_cmpuint(MAP->territories->len, ==, 2 * world->territories->len);
    g_assert_cmpuint(MAP->lanes->len, ==, 2 * world->lanes->len);
    g_assert_cmpuint(MAP->ports->len, ==, 2 * world->ports->len);
    g_assert_cmpuint(count_faults(MAP), ==, 1);
    oc_assert_map_survives(MAP);
}

static void test_proposals(void)
{
    const OcMap *world = oc_builtin_map("world");
    g_autoptr(OcMap) map = oc_map_copy(world), empty = oc_map_new(OC_MODE_CLASSIC);
    g_assert_false(oc_classic_propose_continents(empty, NULL));

    /* The proposed bonuses of the world's own continents are within one army of the real ones. */
    for (guint c = 0; c < map->continents->len; c++)
        oc_map_continent(map, c)->bonus = 50;
    g_assert_true(oc_classic_propose_bonuses(map, NULL));
    for (guint c = 0; c < map->continents->len; c++)
        g_assert_cmpfloat_with_epsilon((double)oc_map_continent(map, c)->bonus,
                                       (double)oc_map_continent(world, c)->bonus, 1.5);

    oc_classic_remove_continent(map, 0);
    g_assert_false(oc_classic_propose_bonuses(map, NULL));
    g_assert_true(oc_classic_propose_continents(map, NULL));
    g_assert_cmpuint(map->continents->len, ==, 6);
    g_assert_cmpuint(map->objectives->len, >=, 3);
    for (guint c = 0; c < map->continents->len; c++)
        g_assert_cmpuint(oc_classic_count_members(map, c), >=, 3);
    g_assert_cmpuint(count_faults(map), ==, 0);
    oc_assert_map_survives(map);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/classic/draw-the-world", "world", test_built_in_maps_can_be_drawn);
    g_test_add_data_func("/classic/draw-italy", "italy", test_built_in_maps_can_be_drawn);
    g_test_add_func("/classic/changing-the-ports", test_changing_the_ports_of_the_world);
    g_test_add_func("/classic/dragging-a-port-by-its-token", test_dragging_a_port_by_its_token);
    g_test_add_func("/classic/new-ports", test_new_ports_get_upgraded_links);
    g_test_add_func("/classic/one-way-and-labels", test_one_way_borders_and_labels_follow_edits);
    g_test_add_func("/classic/rules", test_only_chosen_rules_are_stored);
    g_test_add_func("/classic/identifiers", test_identifiers);
    g_test_add_func("/classic/islands-become-playable", test_islands_become_playable);
    g_test_add_func("/classic/pasting-brings-the-routes", test_pasting_brings_the_routes);
    g_test_add_func("/classic/proposals", test_proposals);
    return g_test_run();
}
