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

/* A table from cells to numbers of 0 and above. */
typedef struct OcCellTable OcCellTable;

OcCellTable *oc_cell_table_new(void);
void oc_cell_table_free(OcCellTable *table);
void oc_cell_table_set(OcCellTable *table, OcCell cell, guint value);
void oc_cell_table_remove(OcCellTable *table, OcCell cell);
guint oc_cell_table_size(const OcCellTable *table);

/* The cell's number, or -1 if it has none. */
int oc_cell_table_get(const OcCellTable *table, OcCell cell);

static inline gboolean oc_cell_table_has(const OcCellTable *table, OcCell cell)
{
    return oc_cell_table_get(table, cell) >= 0;
}

/* How many of the six cells round `cell` are in the table. */
guint oc_cell_table_count_around(const OcCellTable *table, OcCell cell);

/* The cells of the table, sorted: a new array of OcCell. */
GArray *oc_cell_table_cells(const OcCellTable *table);

/* Walks over the cells of `land` from the cells already in `reached`, which hold 0, and gives each
 * cell that it gets to its number of steps. */
void oc_cell_table_flood(const OcCellTable *land, OcCellTable *reached);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcCellTable, oc_cell_table_free)

/* A new array of OcCell holding a copy of `cells`, which may be NULL if there are none. */
GArray *oc_cells_new(const OcCell *cells, guint n_cells);
