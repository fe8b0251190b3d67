/* The history, the saved state and the limits. */
#include "tests/editor/tool-driver.h"

#include "engine/formats/map-file.h"

static void rename_map(OcDocument *document, const char *name, gconstpointer gesture)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_document_get_map(document));
    oc_text_set(&map->name, name, NULL);
    g_assert_true(oc_document_amend(document, map, gesture, NULL));
}

static void test_typing_is_one_step(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    OcDocument *document = oc_tools_get_document(tools);
    rename_map(document, "E", "field");
    rename_map(document, "Elba", "field");
    g_assert_true(oc_document_is_unsaved(document));
    oc_document_close_step(document);
    rename_map(document, "Elba!", "field");
    rename_map(document, "Elba!!", "another field");
    g_assert_cmpuint(oc_tool_driver_count_steps(tools), ==, 3);
}

static void test_saved_state_follows_undo(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    OcDocument *document = oc_tools_get_document(tools);
    g_assert_false(oc_document_is_unsaved(document));
    rename_map(document, "Elba", "field");
    oc_document_close_step(document);
    oc_document_set_saved(document, oc_document_get_map(document));
    rename_map(document, "Capri", "field");
    g_assert_true(oc_document_is_unsaved(document));
    oc_document_undo(document);
    g_assert_false(oc_document_is_unsaved(document));
    oc_document_undo(document);
    g_assert_true(oc_document_is_unsaved(document));

    oc_document_reset(document, oc_document_get_map(document), FALSE);
    g_assert_true(oc_document_is_unsaved(document));
    g_assert_false(oc_document_can_undo(document) || oc_document_can_redo(document));
}

static void test_idle_gestures_leave_no_step(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    OcDocument *document = oc_tools_get_document(tools);
    oc_tool_driver_click(tools, OC_TOOL_TILE, AT(0, 0));
    oc_tool_driver_click(tools, OC_TOOL_TILE, AT(0, 0));
    oc_tool_driver_drag(tools, OC_TOOL_ERASER, AT(5, 5), AT(9, 5));
    oc_tool_driver_click(tools, OC_TOOL_TILE, AT(2, 0));
    oc_document_undo(document);

    OC_SET_TOOL_OPTION(tools, tool, OC_TOOL_BRUSH);
    oc_tools_begin_drag(tools, AT(4, 4), OC_PRESS_PLAIN);
    oc_tools_drag(tools, AT(8, 4));
    g_assert_cmpuint(oc_map_count_hexes(oc_tools_get_map(tools)), ==, 8);
    g_assert_true(oc_tools_cancel(tools));

    g_assert_cmpuint(oc_map_count_hexes(oc_tools_get_map(tools)), ==, 3);
    g_assert_cmpuint(oc_tool_driver_count_steps(tools), ==, 1);
    g_assert_true(oc_document_can_redo(document));
}

static void assert_refused(OcTools *tools, const char *limit)
{
    g_autofree char *refusal = oc_tool_driver_take_refusal(tools);
    g_assert_nonnull(refusal);
    g_assert_nonnull(strstr(refusal, limit));
    oc_assert_map_survives(oc_tools_get_map(tools));
}

static void test_land_limits(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_paint_block(tools, 25, 20);
    oc_tools_hover(tools, AT(-5, 0));
    g_assert_nonnull(oc_tools_get_preview(tools)->refusal);
    oc_tool_driver_click(tools, OC_TOOL_TILE, AT(-5, 0));
    assert_refused(tools, "500");

    oc_tools_select_all(tools);
    oc_tools_copy(tools);
    oc_tool_driver_drag(tools, OC_TOOL_SELECT, AT(0, 0), AT(990, 0));
    assert_refused(tools, "1,000");
    oc_tools_paste(tools);
    oc_tools_click(tools, AT(100, 100), OC_PRESS_PLAIN);
    assert_refused(tools, "500");
    g_assert_cmpuint(oc_map_count_hexes(oc_tools_get_map(tools)), ==, OC_MAX_DUEL_HEXES);

    g_autoptr(OcTools) far = oc_tool_driver_new(OC_MODE_DUEL);
    oc_tool_driver_click(far, OC_TOOL_TILE, (OcPoint){1e12, -1e12});
    assert_refused(far, "1,000");
}

static void test_territory_limit(void)
{
    g_autoptr(OcTools) tools = oc_tool_driver_new(OC_MODE_CLASSIC);
    OC_SET_TOOL_OPTION(tools, radius, 0);
    for (int i = 0; i <= OC_MAX_CLASSIC_TERRITORIES; i++)
        oc_tools_click(tools, AT(i % 25, i / 25), OC_PRESS_PLAIN);
    assert_refused(tools, "500");
    g_assert_cmpuint(oc_tools_get_map(tools)->territories->len, ==, OC_MAX_CLASSIC_TERRITORIES);
}

static void test_text_limits(void)
{
    g_autoptr(OcDocument) document = oc_document_new();
    for (guint field = 0; field < 3; field++) {
        for (guint excess = 0; excess < 2; excess++) {
            g_autoptr(OcMap) map = oc_map_new(OC_MODE_DUEL);
            OcText *const texts[] = {&map->name, &map->author, &map->description};
            const guint limit = field == 2 ? OC_MAX_DESCRIPTION_LENGTH : OC_MAX_NAME_LENGTH;
            g_autoptr(GString) text = g_string_new(NULL);
            for (guint i = 0; i < limit + excess; i++)
                g_string_append(text, "海");
            oc_text_set(&map->name, "Test", NULL);
            oc_text_set(texts[field], "x", text->str);

            g_assert_cmpint(oc_document_amend(document, map, NULL, NULL), ==, excess == 0);
            oc_assert_map_survives(oc_document_get_map(document));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/typing-is-one-step", test_typing_is_one_step);
    g_test_add_func("/document/saved-state-follows-undo", test_saved_state_follows_undo);
    g_test_add_func("/document/idle-gestures-leave-no-step", test_idle_gestures_leave_no_step);
    g_test_add_func("/document/land-limits", test_land_limits);
    g_test_add_func("/document/territory-limit", test_territory_limit);
    g_test_add_func("/document/text-limits", test_text_limits);
    return g_test_run();
}
