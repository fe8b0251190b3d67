/* The popover that lists what the editor can open: recent files, the user's library and the
 * built-in maps. It reads the list when it is shown, so make a new one each time.
 *
 * Signals:
 *   "chosen" (const char *path, const char *builtin_id)  The user chose a map. One of the two
 *                                                        arguments is NULL. */
#pragma once

#include <gtk/gtk.h>

#define OC_TYPE_OPEN_POPOVER (oc_open_popover_get_type())
G_DECLARE_FINAL_TYPE(OcOpenPopover, oc_open_popover, OC, OPEN_POPOVER, GtkPopover)

/* Puts a map file at the top of the recent ones. */
void oc_remember_recent_map(const char *path);
