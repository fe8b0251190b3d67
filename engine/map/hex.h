/* Geometry of the grid: pointy-top hexes in axial coordinates, r growing downwards. */
#pragma once

#include <glib.h>

#define OC_DIRECTIONS 6
#define OC_MAX_COORDINATE 1000

typedef struct {
    gint16 q, r;
} OcCell;

/* A point of the plane in which a hex measures 1 from its centre to a corner, y downwards. */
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

/* Directions go anticlockwise from 0, east; they are taken modulo 6. */
OcCell oc_cell_neighbour(OcCell cell, guint direction);
guint oc_cell_distance(OcCell a, OcCell b);

/* Turned about the origin by sixths of a turn, clockwise on the screen. */
OcCell oc_cell_turn(OcCell cell, int sixths);

/* Mirrored left to right about the origin. */
OcCell oc_cell_mirror(OcCell cell);

gboolean oc_cell_in_bounds(OcCell cell);

/* Orders two `const OcCell *` by q, then r. */
int oc_cell_compare(gconstpointer a, gconstpointer b);

/* Reads the form "q,r", within the bounds. */
gboolean oc_cell_parse(const char *text, OcCell *cell);

OcPoint oc_cell_centre(OcCell cell);

/* The edge towards a direction runs from the corner of that number to the next one. */
OcPoint oc_cell_corner(OcCell cell, guint corner);

/* The cell that contains a point. */
OcCell oc_cell_at(OcPoint point);

/* A new array of OcCell holding a copy of `cells`, which may be NULL if there are none. */
GArray *oc_cells_new(const OcCell *cells, guint n_cells);
