/* The main window. It shows one page at a time (the start page, a match or the editor), moves
 * between them without losing anything, and opens files. */
#pragma once

#include <adwaita.h>

#include "app/shell/launch.h"

#define OC_TYPE_WINDOW (oc_window_get_type())
G_DECLARE_FINAL_TYPE(OcWindow, oc_window, OC, WINDOW, AdwApplicationWindow)

/* Shows a new window on what the command line asks for, or on the start page with the reason why
 * that cannot be had. */
OcWindow *oc_window_launch(GtkApplication *application, const OcLaunch *launch);

/* Rebuilds the pages and dialogs in the current language, as they stand. */
void oc_window_retranslate(OcWindow *self);

/* Closes without a question: a match is saved, and an unsaved map stays as a recovery draft. */
void oc_window_close_now(OcWindow *self);
