/* The editor's board: the canvas with the tools floating over it, and a line that says what to do.
 * Its commands are the actions "tools.*".
 *
 *   territory-activated  ()  the current territory was double-clicked */
#pragma once

#include "editor/model/tools.h"
#include "ui/board/canvas.h"

#include <adwaita.h>

#define OC_TYPE_WORKBENCH (oc_workbench_get_type())
G_DECLARE_FINAL_TYPE(OcWorkbench, oc_workbench, OC, WORKBENCH, AdwBin)

/* Once, before it is shown. */
void oc_workbench_bind(OcWorkbench *self, OcTools *tools);

OcCanvas *oc_workbench_get_canvas(OcWorkbench *self);

/* Puts plain text in the line for a few seconds, or until the tools next change. */
void oc_workbench_tell(OcWorkbench *self, const char *text, gboolean good);

/* Fits the map in view, and puts the keyboard's place in the middle of it. */
void oc_workbench_frame_map(OcWorkbench *self);

/* Brings cells into view, and puts a halo on them until the map changes. */
void oc_workbench_point_out(OcWorkbench *self, const GArray *cells);
