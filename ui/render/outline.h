/* The closed lines round a group of cells: a tile, a territory, a coast. */
#pragma once

#include "ui/render/draw.h"

typedef struct {
    OcPoint at;
    float round;   /* the share of each adjoining edge that the corner's curve takes, up to 0.5 */
    gboolean last; /* of its loop */
} OcCorner;

typedef struct {
    GArray *corners; /* OcCorner, loop after loop, with the inside on the left */
    OcBox box;
} OcOutline;

/* Cells may repeat. */
OcOutline *oc_outline_new(const OcCell *cells, guint n_cells, double round);
void oc_outline_free(OcOutline *outline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcOutline, oc_outline_free)

/* A copy that lies `distance` further in, or further out if that is negative. */
OcOutline *oc_outline_inset(const OcOutline *outline, double distance);

/* Removes the loops that have fewer than so many corners. */
void oc_outline_drop_small_loops(OcOutline *outline, guint corners);

/* Irons out the hexes' corners, more with each pass. */
void oc_outline_smooth(OcOutline *outline, guint passes);

/* Turns the hexes' zigzag into a natural line, in such a way that outlines which shared an edge
 * still do. */
void oc_outlines_smooth_together(OcOutline *const *outlines, guint n_outlines);

/* Adds the outline to the path. With `within`, what lies outside that box is cut short, which
 * changes nothing inside it but the phase of dashes. */
void oc_draw_outline(cairo_t *cr, const OcOutline *outline, const OcBox *within);

#define oc_outline_corner(outline, i) (&g_array_index((outline)->corners, OcCorner, i))
