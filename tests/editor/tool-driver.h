/* Helpers that drive the editor's tools by cells, without a window. */
#pragma once

#include "editor/model/cells.h"
#include "editor/model/tools.h"

#define AT(q, r) oc_cell_centre(oc_cell(q, r))

/* Returns tools on an empty map. */
OcTools *oc_tool_driver_new(OcMode mode);

/* Returns tools on a map of tests/data/maps, or on a built-in one. */
OcTools *oc_tool_driver_open(const char *name);

/* Changes one field of the options. */
#define OC_SET_TOOL_OPTION(tools, field, value)                                                    \
    G_STMT_START                                                                                   \
    {                                                                                              \
        OcToolOptions options_ = *oc_tools_get_options(tools);                                     \
        options_.field = (value);                                                                  \
        oc_tools_set_options(tools, &options_);                                                    \
    }                                                                                              \
    G_STMT_END

void oc_tool_driver_click(OcTools *tools, OcTool tool, OcPoint at);
void oc_tool_driver_drag(OcTools *tools, OcTool tool, OcPoint from, OcPoint to);

/* Paints rows of hexes from the origin with the brush. */
void oc_tool_driver_paint_block(OcTools *tools, int width, int height);

/* Returns the reason for the last refusal and forgets it, or returns NULL. */
char *oc_tool_driver_take_refusal(OcTools *tools);

/* Returns how many steps can be undone. */
guint oc_tool_driver_count_steps(OcTools *tools);

/* Fails the test unless the map, once written, reads back the same. */
void oc_assert_map_survives(const OcMap *map);
