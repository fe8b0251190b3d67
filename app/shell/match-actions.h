/* The commands on saved matches: open-match, replay-match, delete-match and restore-match. Each
 * takes the path of a match as a byte string, and does its reading and writing on a worker thread.
 * They belong to the window, so that a toast's Undo outlives the start page. */
#pragma once

#include "app/shell/navigator.h"

/* The navigator must live as long as `actions`. */
void oc_add_match_actions(GActionMap *actions, OcNavigator *navigator);
