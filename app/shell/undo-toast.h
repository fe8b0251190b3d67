/* The toast that offers to undo a deletion on the start page. Ctrl+Z does the same while it shows.
 */
#pragma once

#include "app/shell/navigator.h"

/* Shows `text` with an Undo button, which activates the window's `action` with `path`. */
void oc_undo_toast_show(OcNavigator *navigator, const char *text, const char *action,
                        const char *path);

/* Does what the latest toast's button does. Returns FALSE if there is no such toast, or if the
 * start page is not in front. */
gboolean oc_undo_toast_activate(OcNavigator *navigator);
