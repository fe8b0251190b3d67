/* OcWindow is the main window. It remembers its size, has the commands that work on every page, and
 * opens what the command line asks for. Its pages are held by an OcNavigator. */
#pragma once

#include <adwaita.h>

#include "app/shell/launch.h"

#define OC_TYPE_WINDOW (oc_window_get_type())
G_DECLARE_FINAL_TYPE(OcWindow, oc_window, OC, WINDOW, AdwApplicationWindow)

/* Shows a new window with what the command line asks for. If that cannot be opened, the window
 * shows the start page and the reason. */
OcWindow *oc_window_launch(GtkApplication *application, const OcLaunch *launch);

/* Rebuilds the pages and dialogs in the current language, as they stand. */
void oc_window_retranslate(OcWindow *self);

/* Closes without a question: a match is saved, and an unsaved map stays as a recovery draft. */
void oc_window_close_now(OcWindow *self);
