/* The geometry of the grid. Hexes have a corner at the top, and are given in axial coordinates: q
 * grows to the east, and r grows downwards. */
#pragma once

#include <glib.h>

#define OC_DIRECTIONS 6
#define OC_MAX_COORDINATE 1000

typedef struct {
    gint16 q, r;
} OcCell;

/* A point of the plane. The unit is the distance from the centre of a hex to a corner, and y grows
 * downwards. */
typedef struct {
    double x, y;
} OcPoint;

static inline OcCell oc_cell(int q, int r)
{
    return (OcCell){(gint16)q, (gint16)r};
}

static inline gboolean oc_cell_equal(OcCell a, OcCell b)
{
    return a.q == b.q && a.r == b.r;
}

static inline OcCell oc_cell_add(OcCell a, OcCell b)
{
    return oc_cell(a.q + b.q, a.r + b.r);
}

static inline OcCell oc_cell_subtract(OcCell a, OcCell b)
{
    return oc_cell(a.q - b.q, a.r - b.r);
}

/* Returns the next cell in a direction. Directions go anticlockwise from 0, which is east, and are
 * taken modulo 6. */
OcCell oc_cell_neighbour(OcCell cell, guint direction);
guint oc_cell_distance(OcCell a, OcCell b);

/* Returns a cell rotated about the origin by sixths of a turn, clockwise on the screen. */
OcCell oc_cell_turn(OcCell cell, int sixths);

/* Returns a cell mirrored from left to right about the origin. */
OcCell oc_cell_mirror(OcCell cell);

gboolean oc_cell_in_bounds(OcCell cell);

/* Orders two `const OcCell *` by q, then r. */
int oc_cell_compare(gconstpointer a, gconstpointer b);

/* Reads a cell written as "q,r". It fails for one that is out of bounds. */
gboolean oc_cell_parse(const char *text, OcCell *cell);

OcPoint oc_cell_centre(OcCell cell);

/* Returns a corner of a cell. The edge that faces direction N runs from corner N to corner N + 1.
 */
OcPoint oc_cell_corner(OcCell cell, guint corner);

/* Returns the cell that contains a point. */
OcCell oc_cell_at(OcPoint point);

/* Returns a new array of OcCell with a copy of `cells`, which may be NULL if there are none. */
GArray *oc_cells_new(const OcCell *cells, guint n_cells);
