/* OcApplication sets up the language, the style and the keyboard shortcuts, and opens the window.
 * Every start is a process of its own, so that it keeps its own arguments,
 * environment and language; the stores on disk are safe to share. */
#pragma once

#include <adwaita.h>

#include "app/shell/launch.h"

#define OC_TYPE_APPLICATION (oc_application_get_type())
G_DECLARE_FINAL_TYPE(OcApplication, oc_application, OC, APPLICATION, AdwApplication)

/* Running the application opens a window for `launch`, which must outlive the run. */
OcApplication *oc_application_new(const OcLaunch *launch);

/* Switches to the language chosen in Preferences. It needs no display. */
void oc_application_apply_language(void);
