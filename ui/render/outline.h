/* An outline is the set of closed loops around a group of cells: a tile, a territory or a coast. */
#pragma once

#include "ui/render/draw.h"

typedef struct {
    OcPoint at;
    float round;    /* The corner's curve takes this fraction of each adjoining edge, up to 0.5. */
    guint last : 1; /* The corner is the last of its loop. */
    guint marked : 1; /* oc_outline_inset_marked() moves a marked corner by another distance. */
} OcCorner;

typedef struct {
    GArray *corners; /* The OcCorners go loop after loop, with the inside on the left. */
    OcBox box;
} OcOutline;

#define oc_outline_corner(outline, i) (&g_array_index((outline)->corners, OcCorner, i))

/* Traces the edge of some cells, which may repeat. Every corner gets the rounding `round`. */
OcOutline *oc_outline_new(const OcCell *cells, guint n_cells, double round);
void oc_outline_free(OcOutline *outline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcOutline, oc_outline_free)

/* Returns a copy that lies `distance` further in, or further out if that is negative. */
OcOutline *oc_outline_inset(const OcOutline *outline, double distance);

/* Does the same, but moves the marked corners by `marked_distance`. */
OcOutline *oc_outline_inset_marked(const OcOutline *outline, double distance,
                                   double marked_distance);

/* Removes the loops that have fewer than `corners` corners. */
void oc_outline_drop_small_loops(OcOutline *outline, guint corners);

/* Smooths away the corners of the hexes, more with each pass. */
void oc_outline_smooth(OcOutline *outline, guint passes);

/* Turns the zigzag of the hexes into natural lines, in such a way that outlines which shared an
 * edge still do. */
void oc_outlines_smooth_together(OcOutline *const *outlines, guint n_outlines);

/* Adds the outline to the path. If `within` is given, the parts outside that box are simplified,
 * which changes nothing inside it except the phase of dashes. */
void oc_draw_outline(cairo_t *cr, const OcOutline *outline, const OcBox *within);
