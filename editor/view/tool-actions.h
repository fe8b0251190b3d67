/* The actions "tools.*", which choose a tool and its options and run the commands of OcTools. */
#pragma once

#include "editor/model/tools.h"

#include <gtk/gtk.h>

/* Inserts the actions into a widget with their keyboard shortcuts, and returns their group, which
 * the widget owns. The actions' states follow the tools from then on. */
GActionMap *oc_tool_actions_install(GtkWidget *widget, OcTools *tools);
