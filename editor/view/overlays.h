/* Overlays are what the editor draws over the map, such as previews and faults. Each function
 * returns a list of marks for one layer of the canvas, except the last, which paints with Cairo. */
#pragma once

#include "editor/model/tools.h"
#include "ui/board/canvas.h"

/* Marks what a click would do. */
OcMarks *oc_overlay_preview(OcTools *tools);

/* Marks the selection, the current territory, and the berths or continent that the tool uses. */
OcMarks *oc_overlay_choices(OcTools *tools);

/* Marks the cells at fault and those where land would help, from an array of OcFaultGroup. */
OcMarks *oc_overlay_faults(const OcMap *map, const GArray *groups);

/* Marks every border of a classic map, and the cells of an array of OcNearMiss. */
OcMarks *oc_overlay_borders(const OcMap *map, const GArray *near_misses);

/* Tints each hex of a duel map in the colour of the side that is nearer to it. */
OcMarks *oc_overlay_nearness(const OcMap *map);

/* Tints each hex by how much fighting it sees, as the balance panel reports it. */
OcMarks *oc_overlay_heat(const OcCellTable *heat);

/* Adds an outline round each connected part of an array of OcCell, which may be empty. The outline
 * of a whole territory follows its drawn coast. */
void oc_overlay_add_group(OcMarks *marks, OcMarkKind kind, const OcMap *map, const GArray *cells);

/* Paints the axis or the centre of a symmetry, in the canvas's widget coordinates. */
void oc_overlay_paint_symmetry(cairo_t *cr, OcCanvas *canvas, const OcSymmetry *symmetry);
