#include "tests/editor/tool-driver.h"

#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "tests/support/maps.h"

static void on_refused(OcTools *tools, const char *reason)
{
    g_object_set_data_full(G_OBJECT(tools), "refusal", g_strdup(reason), g_free);
}

static OcTools *start(const OcMap *map)
{
    OcTools *tools = oc_tools_new();
    oc_tools_start(tools, map, TRUE);
    g_signal_connect(tools, "refused", G_CALLBACK(on_refused), NULL);
    return tools;
}

OcTools *oc_tool_driver_new(OcMode mode)
{
    g_autoptr(OcMap) map = oc_map_new(mode);
    oc_text_set(&map->name, "Test", NULL);
    return start(map);
}

OcTools *oc_tool_driver_open(const char *name)
{
    if (oc_builtin_map(name))
        return start(oc_builtin_map(name));

    g_autoptr(OcMap) map = test_map_sample(name);
    return start(map);
}

void oc_tool_driver_click(OcTools *tools, OcTool tool, OcPoint at)
{
    OC_SET_TOOL_OPTION(tools, tool, tool);
    oc_tools_click(tools, at, OC_PRESS_PLAIN);
}

void oc_tool_driver_drag(OcTools *tools, OcTool tool, OcPoint from, OcPoint to)
{
    OC_SET_TOOL_OPTION(tools, tool, tool);
    g_assert_true(oc_tools_begin_drag(tools, from, OC_PRESS_PLAIN));
    oc_tools_drag(tools, to);
    oc_tools_end_drag(tools);
}

void oc_tool_driver_paint_block(OcTools *tools, int width, int height)
{
    for (int r = 0; r < height; r++)
        oc_tool_driver_drag(tools, OC_TOOL_BRUSH, AT(-r / 2, r), AT(width - 1 - r / 2, r));
}

char *oc_tool_driver_take_refusal(OcTools *tools)
{
    return g_object_steal_data(G_OBJECT(tools), "refusal");
}

guint oc_tool_driver_count_steps(OcTools *tools)
{
    OcDocument *document = oc_tools_get_document(tools);
    guint steps = 0;
    for (; oc_document_can_undo(document); steps++)
        oc_document_undo(document);
    for (guint i = 0; i < steps; i++)
        oc_document_redo(document);
    return steps;
}

void oc_assert_map_survives(const OcMap *map)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = oc_map_to_bytes(map);
    g_autoptr(OcMap) reopened = oc_map_from_bytes(bytes, &error);
    g_assert_no_error(error);
    g_assert_true(oc_map_equal(map, reopened));
}
