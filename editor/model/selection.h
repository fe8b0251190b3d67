/* The selected group of tiles or territories (see group.h). While a selection is moved or turned
 * again and again, every step is computed from the map as it was before the first, so land that the
 * selection passes over comes back. Every GArray in this header is an array of OcCell. */
#pragma once

#include "editor/model/group.h"

typedef struct OcSelection OcSelection;

/* Returns an empty selection. */
OcSelection *oc_selection_new(void);
void oc_selection_free(OcSelection *selection);

/* Returns the selected cells. The array is valid until the selection next changes. */
const GArray *oc_selection_get_cells(const OcSelection *selection);

void oc_selection_clear(OcSelection *selection);

/* Adds everything that stands on any of the cells. */
void oc_selection_add(OcSelection *selection, const OcMap *map, const GArray *cells);

/* Adds what stands on one cell, or removes it if it is selected. */
void oc_selection_toggle(OcSelection *selection, const OcMap *map, OcCell cell);

/* Returns how the selection, which must not be empty, has been moved so far. The first call
 * remembers `map` as the one from which moves are computed. */
OcTransform oc_selection_get_transform(OcSelection *selection, const OcMap *map);

/* Returns a new map in which the selection has undergone `transform`, a changed copy of what
 * oc_selection_get_transform() returned. */
OcMap *oc_selection_move(const OcSelection *selection, const OcTransform *transform,
                         const OcSymmetry *symmetry);

/* Moves the selected cells along, once the document has accepted that map. */
void oc_selection_set_transform(OcSelection *selection, const OcTransform *transform);

/* Returns the group that lies within a rubber band with the corners `a` and `b`. */
GArray *oc_selection_find_in_band(const OcMap *map, OcPoint a, OcPoint b);
