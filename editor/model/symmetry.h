/* Symmetric drawing, which repeats each edit of a duel map on the other side with the two players'
 * colours swapped. The "image" of a cell is the cell on which the symmetry puts it. */
#pragma once

#include "engine/map/map.h"

typedef enum {
    OC_SYMMETRY_NONE,
    OC_SYMMETRY_HALF_TURN,
    OC_SYMMETRY_LEFT_RIGHT,
    OC_SYMMETRY_TOP_BOTTOM,
} OcSymmetryKind;

typedef struct {
    OcSymmetryKind kind;
    OcCell twice_centre; /* The coordinates are doubled so that the centre can lie between hexes. */
} OcSymmetry;

/* Returns the symmetry of this kind that the map's land comes closest to having. */
OcSymmetry oc_symmetry_fit(OcSymmetryKind kind, const OcMap *map);

/* Returns the symmetry of this kind whose image of `cells`, a non-empty array of OcCell, touches
 * them on their right. For OC_SYMMETRY_TOP_BOTTOM the image lies below and shares the last row. */
OcSymmetry oc_symmetry_beside(OcSymmetryKind kind, const GArray *cells);

/* These return images. With OC_SYMMETRY_NONE, a cell is its own image. */
OcCell oc_symmetry_cell(const OcSymmetry *symmetry, OcCell cell);
GArray *oc_symmetry_cells(const OcSymmetry *symmetry, const GArray *cells);

/* Returns the centre of the half-turn, or a point on the mirror's axis. */
OcPoint oc_symmetry_centre(const OcSymmetry *symmetry);

/* Returns the other player's colour. Grey stays grey. */
static inline OcSide oc_side_swap(OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? side : side == OC_SIDE_A ? OC_SIDE_B : OC_SIDE_A;
}
