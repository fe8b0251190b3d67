/* What the editor draws over the map, as lists of marks for the canvas. */
#pragma once

#include "editor/model/tools.h"
#include "ui/render/marks.h"

/* What a click would do. */
OcMarks *oc_overlay_preview(OcTools *tools);

/* The selection, the current territory, and the berths or continent that the tool is about. */
OcMarks *oc_overlay_choices(OcTools *tools);

/* The cells at fault and those that would mend them, from an array of OcFaultAdvice. */
OcMarks *oc_overlay_faults(const OcMap *map, const GArray *advice);

/* Which player is nearer to each hex of a duel map. */
OcMarks *oc_overlay_nearness(const OcMap *map);

/* The fighting, as the balance panel gives it. */
OcMarks *oc_overlay_heat(const OcCellTable *heat);

/* A rim round each joined part of a list of cells, which may be empty; round whole territories,
 * it follows their coasts. */
void oc_overlay_add_group(OcMarks *marks, OcMarkKind kind, const OcMap *map, const GArray *cells);
