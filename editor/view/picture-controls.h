/* The options of the picture tool: buttons that choose and remove the picture to trace, a slider
 * for its opacity, and a field for its width in hexes. */
#pragma once

#include "editor/model/tools.h"

#include <gtk/gtk.h>

#define OC_TYPE_PICTURE_CONTROLS (oc_picture_controls_get_type())
G_DECLARE_FINAL_TYPE(OcPictureControls, oc_picture_controls, OC, PICTURE_CONTROLS, GtkBox)

void oc_picture_controls_bind(OcPictureControls *self, OcTools *tools);
