/* The controls over the top of the editor's board. They show the options of the current tool: the
 * tile's shape and colour, the brush's size, the current continent, and so on. */
#pragma once

#include "editor/model/tools.h"

#include <gtk/gtk.h>

#define OC_TYPE_TOOL_OPTIONS_BAR (oc_tool_options_bar_get_type())
G_DECLARE_FINAL_TYPE(OcToolOptionsBar, oc_tool_options_bar, OC, TOOL_OPTIONS_BAR, GtkBox)

/* Makes the bar follow the tools. An ancestor must have the actions of tool-actions.h. */
void oc_tool_options_bar_bind(OcToolOptionsBar *self, OcTools *tools);
