/* Shorthand for driving the editor's tools by cells. */
#pragma once

#include "editor/model/cells.h"
#include "editor/model/tools.h"

#define AT(q, r) oc_cell_centre(oc_cell(q, r))

/* Tools on an empty map. */
OcTools *oc_hand_new(OcMode mode);

/* Tools on a map of tests/data/maps, or on a built-in one. */
OcTools *oc_hand_open(const char *name);

/* Changes one field of the options. */
#define OC_HAND_SET(tools, field, value)                                                           \
    G_STMT_START                                                                                   \
    {                                                                                              \
        OcToolOptions options_ = *oc_tools_get_options(tools);                                     \
        options_.field = (value);                                                                  \
        oc_tools_set_options(tools, &options_);                                                    \
    }                                                                                              \
    G_STMT_END

void oc_hand_click(OcTools *tools, OcTool tool, OcPoint at);
void oc_hand_drag(OcTools *tools, OcTool tool, OcPoint from, OcPoint to);

/* Paints rows of hexes from the origin with the brush. */
void oc_hand_paint_block(OcTools *tools, int width, int height);

/* The reason for the last refusal, which is then forgotten; or NULL. */
char *oc_hand_take_refusal(OcTools *tools);

/* How many steps can be undone. */
guint oc_hand_count_steps(OcTools *tools);

/* Fails the test unless the map, once written, reads back the same. */
void oc_assert_map_survives(const OcMap *map);
