/* The map generator dialog makes duel maps from a size, a style, a symmetry and a seed, and shows
 * each one. Changing a choice cancels the search and starts another.
 *
 * Signal:
 *   map-chosen  (const OcMap *)  The person accepted a map. The window then closes itself. */
#pragma once

#include <adwaita.h>

#include "engine/mapgen/generate.h"

#define OC_TYPE_GENERATOR_DIALOG (oc_generator_dialog_get_type())
G_DECLARE_FINAL_TYPE(OcGeneratorDialog, oc_generator_dialog, OC, GENERATOR_DIALOG, AdwWindow)

/* Connect to "map-chosen", then call gtk_window_present(). Take a reference to keep the map. */
GtkWindow *oc_generator_dialog_new(GtkWindow *parent);
