/* The column of tool buttons over the editor's board, with the menu of symmetric drawing. It shows
 * the tools that suit the map, and gives each its keyboard shortcut. */
#pragma once

#include "editor/model/tools.h"

#include <gtk/gtk.h>

#define OC_TYPE_TOOL_PALETTE (oc_tool_palette_get_type())
G_DECLARE_FINAL_TYPE(OcToolPalette, oc_tool_palette, OC, TOOL_PALETTE, GtkBox)

/* Makes the palette follow the tools. An ancestor must have the actions of tool-actions.h. */
void oc_tool_palette_bind(OcToolPalette *self, OcTools *tools);
