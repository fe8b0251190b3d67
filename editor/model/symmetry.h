/* Symmetric drawing: each edit is repeated on the other side, with the two colours swapped. */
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
    OcCell twice_centre; /* doubled, so that the centre may lie between two hexes */
} OcSymmetry;

/* The symmetry of that kind which the land comes closest to having. */
OcSymmetry oc_symmetry_fit(OcSymmetryKind kind, const OcMap *map);

/* A cell's image. With no symmetry, that is the cell itself. */
OcCell oc_symmetry_cell(const OcSymmetry *symmetry, OcCell cell);
GArray *oc_symmetry_cells(const OcSymmetry *symmetry, const GArray *cells);

/* The centre of the half-turn, or a point of the mirror's axis. */
OcPoint oc_symmetry_centre(const OcSymmetry *symmetry);

/* The other player's colour. Grey stays grey. */
static inline OcSide oc_side_swap(OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? side : side == OC_SIDE_A ? OC_SIDE_B : OC_SIDE_A;
}
