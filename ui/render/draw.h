/* Plane geometry and Cairo helpers that all the painting code shares.
 *
 * Never paint with CAIRO_ANTIALIAS_FAST: Cairo 1.16 then writes past a buffer on long shallow
 * edges. */
#pragma once

#include <math.h>

#include "ui/render/theme.h"

#define OC_SQRT3 1.7320508075688772

typedef struct {
    double x0, y0, x1, y1;
} OcBox;

#define OC_EMPTY_BOX ((OcBox){INFINITY, INFINITY, -INFINITY, -INFINITY})

#define OC_INFINITE_BOX ((OcBox){-INFINITY, -INFINITY, INFINITY, INFINITY})

static inline double oc_box_width(OcBox box)
{
    return box.x1 - box.x0;
}

static inline double oc_box_height(OcBox box)
{
    return box.y1 - box.y0;
}

static inline OcBox oc_box_move(OcBox box, double dx, double dy)
{
    return (OcBox){box.x0 + dx, box.y0 + dy, box.x1 + dx, box.y1 + dy};
}

/* The result has a negative width or height if the boxes do not meet. */
static inline OcBox oc_box_intersect(OcBox a, OcBox b)
{
    return (OcBox){MAX(a.x0, b.x0), MAX(a.y0, b.y0), MIN(a.x1, b.x1), MIN(a.y1, b.y1)};
}

/* Returns the smallest box with whole coordinates that contains a box. */
static inline OcBox oc_box_round_out(OcBox box)
{
    return (OcBox){floor(box.x0), floor(box.y0), ceil(box.x1), ceil(box.y1)};
}

static inline gboolean oc_box_contains(OcBox outer, OcBox inner)
{
    return outer.x0 <= inner.x0 && inner.x1 <= outer.x1 && outer.y0 <= inner.y0 &&
           inner.y1 <= outer.y1;
}

static inline gboolean oc_box_is_empty(OcBox box)
{
    return box.x0 > box.x1;
}

static inline OcBox oc_box_around(OcPoint centre, double half_width, double half_height)
{
    return (OcBox){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                   centre.y + half_height};
}

static inline OcBox oc_box_union(OcBox a, OcBox b)
{
    return (OcBox){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

static inline OcBox oc_box_add(OcBox box, OcPoint point)
{
    return oc_box_union(box, oc_box_around(point, 0, 0));
}

static inline OcBox oc_box_grow(OcBox box, double by)
{
    return (OcBox){box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by};
}

static inline gboolean oc_box_meets(OcBox a, OcBox b)
{
    return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
}

static inline gboolean oc_box_has(OcBox box, OcPoint point)
{
    return oc_box_meets(box, oc_box_around(point, 0, 0));
}

static inline OcPoint oc_box_centre(OcBox box)
{
    return (OcPoint){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
}

static inline OcBox oc_cell_box(OcCell cell)
{
    return oc_box_around(oc_cell_centre(cell), OC_SQRT3 / 2, 1);
}

static inline OcPoint oc_point_mix(OcPoint from, OcPoint to, double share)
{
    return (OcPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline double oc_point_distance(OcPoint a, OcPoint b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline double oc_point_heading(OcPoint from, OcPoint to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

static inline OcPoint oc_point_step(OcPoint from, double heading, double length)
{
    return (OcPoint){from.x + cos(heading) * length, from.y + sin(heading) * length};
}

/* A cubic Bézier curve. */
typedef struct {
    OcPoint p[4];
} OcCurve;

/* Returns a curve whose two control points stand aside from the straight line by `first` and
 * `second` times its length. */
OcCurve oc_curve_bent(OcPoint from, OcPoint to, double first, double second);

/* Returns the point of a curve at a parameter from 0 to 1. */
OcPoint oc_curve_at(const OcCurve *curve, double along);

/* Returns the distance from a point to the largest capsule that fits a box, which is negative
 * inside it. Badges, tokens and tags are roughly capsules. */
double oc_capsule_distance(OcBox box, OcPoint point);

/* Returns a pseudo-random number from 0 to 1 that depends only on the arguments. */
double oc_noise(int x, int y, guint salt);

/* Saves the context, and makes the square of side `size` around a point run from -50 to 50, with
 * round joins and caps. End with cairo_restore(). */
void oc_draw_begin(cairo_t *cr, double x, double y, double size);

/* Adds a figure to the path. It is written in whole numbers, after a letter that holds until the
 * next: M x y, L x y, C x1 y1 x2 y2 x y and Z as in SVG, and O x y radius for a circle. */
void oc_draw_figure(cairo_t *cr, const char *figure);

/* Each of these adds a shape to the path. */
void oc_draw_circle(cairo_t *cr, double x, double y, double radius);
void oc_draw_box(cairo_t *cr, OcBox box);
void oc_draw_rounded(cairo_t *cr, OcBox box, double radius);
void oc_draw_star(cairo_t *cr, double x, double y, guint points, double outer, double inner);
void oc_draw_hex(cairo_t *cr, OcCell cell, double radius);
void oc_draw_arrowhead(cairo_t *cr, OcPoint tip, double heading, double length);

/* Continues the path around the corner `at`, with a curve that takes the fraction `round` of the
 * edges to the points before and after it. */
void oc_draw_corner(cairo_t *cr, OcPoint before, OcPoint at, OcPoint after, double round);

/* These paint the path and clear it. */
void oc_fill(cairo_t *cr, OcRgb colour, double alpha);
void oc_stroke(cairo_t *cr, OcRgb colour, double alpha, double width);
void oc_fill_edged(cairo_t *cr, OcRgb colour, OcRgb edge, double width);

/* Strokes the path and keeps it, so that more can be painted on top. */
void oc_stroke_under(cairo_t *cr, OcRgb colour, double alpha, double width);
