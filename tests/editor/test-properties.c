/* Random use of every tool: each gesture is at most one step, everything undoes to the start, and
 * every map on the way can be saved and opened again. */
#include "tests/editor/tool-driver.h"

#include "editor/model/classic.h"
#include "editor/model/faults.h"
#include "editor/model/hint.h"
#include "editor/model/routes.h"

#define ROUNDS 25
#define GESTURES 150

static guint below(GRand *rand, guint bound)
{
    return (guint)g_rand_int_range(rand, 0, (int)bound);
}

static OcPoint somewhere(GRand *rand)
{
    return (OcPoint){g_rand_double_range(rand, -10, 14), g_rand_double_range(rand, -8, 10)};
}

static void choose_options(OcTools *tools, GRand *rand)
{
    OcToolOptions options = *oc_tools_get_options(tools);
    do
        options.tool = below(rand, OC_N_TOOLS);
    while (!oc_tool_suits(options.tool, oc_tools_get_map(tools)->mode));
    options.side = below(rand, 3);
    options.shape = below(rand, OC_N_SHAPES);
    options.radius = below(rand, 2);
    options.symmetry = oc_symmetry_fit(below(rand, 4), oc_tools_get_map(tools));
    oc_tools_set_options(tools, &options);
}

static void drag(OcTools *tools, GRand *rand)
{
    oc_tools_begin_drag(tools, somewhere(rand), below(rand, 5) ? OC_PRESS_PLAIN : below(rand, 3));
    for (guint n = below(rand, 4); n > 0; n--) {
        oc_tools_drag(tools, somewhere(rand));
        if (oc_tools_is_dragging(tools) && below(rand, 4) == 0)
            oc_tools_turn(tools, 1);
    }
    if (below(rand, 8) == 0)
        oc_tools_cancel(tools);
    oc_tools_end_drag(tools);
}

static void fix_something(OcTools *tools, GRand *rand)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_tools_get_map(tools));
    g_autoptr(GArray) faults = oc_find_fault_groups(map);
    if (faults->len > 0 &&
        oc_fault_group_fix(&g_array_index(faults, OcFaultGroup, below(rand, faults->len)), map,
                           NULL))
        g_assert_true(oc_tools_edit(tools, map, NULL));
}

static void edit_lists(OcMap *map, GRand *rand, const OcText *name)
{
    const guint continent = below(rand, map->continents->len);
    switch (below(rand, 6)) {
    case 0:
        oc_classic_name_territory(map, below(rand, map->territories->len), name);
        break;
    case 1:
        oc_classic_name_continent(map, continent, name);
        break;
    case 2:
        oc_classic_remove_continent(map, continent);
        break;
    case 3:
        oc_map_add_objective(map, below(rand, 2));
        oc_classic_toggle_objective(map, map->objectives->len - 1, continent, NULL);
        break;
    case 4:
        oc_classic_add_continent(map);
        break;
    default:
        if (map->ports->len > 0) {
            oc_routes_link(map, below(rand, map->ports->len),
                           (int)below(rand, map->ports->len + 1) - 1, below(rand, 2), NULL);
            oc_routes_set_letter(map, below(rand, map->ports->len), "b", NULL);
        }
    }
}

static void edit_fields(OcTools *tools, GRand *rand)
{
    static const char *const words[] = {"Niccolò <b>&%s", "Perù/海", "joker", " ", "", "Elba"};
    g_autoptr(OcMap) map = oc_map_copy(oc_tools_get_map(tools));
    OcText *const fields[] = {&map->name, &map->author, &map->description};
    OcText *field = fields[below(rand, G_N_ELEMENTS(fields))];
    oc_text_set(field, words[below(rand, G_N_ELEMENTS(words))], below(rand, 2) ? "Città" : NULL);
    if (map->territories->len > 0 && map->continents->len > 0)
        edit_lists(map, rand, field);
    g_assert_true(oc_tools_edit(tools, map, NULL));
}

static void gesture(OcTools *tools, GRand *rand)
{
    static void (*const commands[])(OcTools *) = {oc_tools_mirror, oc_tools_copy, oc_tools_paste,
                                                  oc_tools_delete, oc_tools_leave};
    const guint choice = below(rand, 16);
    if (choice < 4)
        choose_options(tools, rand);
    else if (choice < 8)
        oc_tools_click(tools, somewhere(rand), below(rand, 5) ? OC_PRESS_PLAIN : below(rand, 3));
    else if (choice < 11)
        drag(tools, rand);
    else if (choice < 13)
        commands[below(rand, G_N_ELEMENTS(commands))](tools);
    else if (choice < 14)
        oc_tools_hover(tools, somewhere(rand));
    else if (choice < 15)
        fix_something(tools, rand);
    else
        edit_fields(tools, rand);
}

/* The tools cannot make these faults; only a file can bring them. */
static void assert_well_formed(const OcMap *map)
{
    g_autoptr(GArray) faults = oc_map_validate(map);
    for (guint i = 0; i < faults->len; i++) {
        const OcFaultCode code = g_array_index(faults, OcFault, i).code;
        if (code == OC_FAULT_OVERLAP || code == OC_FAULT_TILE_SHAPE || code == OC_FAULT_PORTS)
            g_assert_cmpstr(g_array_index(faults, OcFault, i).message, ==, NULL);
    }
}

static void play_round(OcTools *tools, guint32 seed, gboolean well_formed)
{
    OcDocument *document = oc_tools_get_document(tools);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func((GDestroyNotify)oc_map_unref);
    g_ptr_array_add(steps, oc_map_copy(oc_tools_get_map(tools)));

    for (guint i = 0; i < GESTURES; i++) {
        gboolean warning = FALSE;
        gesture(tools, rand);
        g_assert_nonnull(oc_tools_hint(tools, &warning));
        const OcMap *map = oc_tools_get_map(tools);
        if (oc_map_equal(map, g_ptr_array_index(steps, steps->len - 1)))
            continue;
        g_ptr_array_add(steps, oc_map_copy(map));
        oc_assert_map_survives(map);
        if (well_formed)
            assert_well_formed(map);
        g_assert_cmpint(oc_document_is_unsaved(document), ==,
                        !oc_map_equal(map, g_ptr_array_index(steps, 0)));
    }

    g_assert_cmpuint(steps->len, >, 3);
    for (guint i = steps->len - 1; i-- > 0;) {
        oc_document_undo(document);
        g_assert_true(oc_map_equal(oc_tools_get_map(tools), g_ptr_array_index(steps, i)));
    }
    g_assert_false(oc_document_can_undo(document) || oc_document_is_unsaved(document));
    for (guint i = 1; i < steps->len; i++) {
        oc_document_redo(document);
        g_assert_true(oc_map_equal(oc_tools_get_map(tools), g_ptr_array_index(steps, i)));
    }
    g_assert_false(oc_document_can_redo(document));
}

static void test_from_the_empty_sea(void)
{
    for (guint32 seed = 0; seed < (g_test_slow() ? 40 : 2) * ROUNDS; seed++) {
        g_autoptr(OcTools) tools = oc_tool_driver_new(seed % 2 ? OC_MODE_CLASSIC : OC_MODE_DUEL);
        play_round(tools, seed, TRUE);
    }
}

static void test_from_files(void)
{
    static const char *const names[] = {"island", "faulty/overlap", "faulty/tile-shape",
                                        "faulty/ships", "italy"};
    for (guint32 seed = 0; seed < (g_test_slow() ? 10 : 1) * ROUNDS; seed++) {
        const char *name = names[seed % G_N_ELEMENTS(names)];
        g_autoptr(OcTools) tools = oc_tool_driver_open(name);
        play_round(tools, seed, !g_str_has_prefix(name, "faulty"));
    }
}

/* Gives every part of a map that can have one an unknown key, and every name a German text. */
static void add_unknown_parts(OcMap *map)
{
    oc_dict_set(&map->extras, "notes", "\"kept\"");
    oc_text_set_in(&map->name, "de", "Karte");
    for (guint i = 0; i < map->tiles->len; i++)
        oc_dict_set(&oc_map_tile(map, i)->extras, "note", "1");
    for (guint i = 0; i < map->ships->len; i++)
        oc_dict_set(&oc_map_ship(map, i)->extras, "note", "1");
    for (guint i = 0; i < map->territories->len; i++) {
        oc_dict_set(&oc_map_territory(map, i)->extras, "note", "1");
        oc_text_set_in(&oc_map_territory(map, i)->name, "de", "Gebiet");
    }
}

/* A part that was there before a gesture and is still there afterwards keeps what it had. */
static void assert_unknown_parts_kept(const OcMap *before, const OcMap *after)
{
    g_assert_cmpstr(oc_dict_get(after->extras, "notes"), ==, "\"kept\"");
    g_assert_cmpstr(oc_text_in(&after->name, "de"), ==, "Karte");
    for (guint i = 0; i < after->ships->len && after->ships->len == before->ships->len; i++)
        g_assert_nonnull(oc_map_ship(after, i)->extras);
    for (guint i = 0; i < after->territories->len; i++) {
        const OcMapTerritory *territory = oc_map_territory(after, i);
        if (oc_map_find_territory(before, territory->id) < 0)
            continue;
        g_assert_nonnull(territory->extras);
        g_assert_cmpstr(oc_text_in(&territory->name, "de"), ==, "Gebiet");
    }
}

static void test_unknown_parts_survive(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (guint round = 0; round < 12 * ROUNDS; round++) {
        g_autoptr(OcTools) tools = oc_tool_driver_open(round % 2 ? "italy" : "crossing");
        g_autoptr(OcMap) before = oc_map_copy(oc_tools_get_map(tools));
        add_unknown_parts(before);
        oc_tools_start(tools, before, TRUE);
        choose_options(tools, rand);
        drag(tools, rand);
        assert_unknown_parts_kept(before, oc_tools_get_map(tools));
        oc_assert_map_survives(oc_tools_get_map(tools));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/properties/from-the-empty-sea", test_from_the_empty_sea);
    g_test_add_func("/properties/from-files", test_from_files);
    g_test_add_func("/properties/unknown-parts-survive", test_unknown_parts_survive);
    return g_test_run();
}
