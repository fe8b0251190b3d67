/* The commands on maps that the start page offers: making, editing, copying, renaming, exporting
 * and deleting them. Those on one map take its key (see map-item.h) as a byte string. Files are
 * written on a worker thread. The commands belong to the window, so that a toast's Undo outlives
 * the start page. */
#pragma once

#include "app/shell/navigator.h"

/* The navigator must live as long as `actions`. */
void oc_add_map_actions(GActionMap *actions, OcNavigator *navigator);
