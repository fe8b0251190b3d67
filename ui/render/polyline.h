/* A polyline is a GArray of OcPoint. Routes and arrows are polylines whose points lie close
 * together, and are drawn as smooth curves. */
#pragma once

#include "ui/render/draw.h"

#define oc_polyline_point(line, i) g_array_index(line, OcPoint, i)
#define oc_polyline_last(line) oc_polyline_point(line, (line)->len - 1)

GArray *oc_polyline_new(void);

/* Returns `n_segments` + 1 points along a curve. */
GArray *oc_polyline_from_curve(const OcCurve *curve, guint n_segments);

/* Returns a copy with evenly spaced points, in the opposite direction if `reverse` is set. */
GArray *oc_polyline_resample(const GArray *line, guint n_segments, gboolean reverse);

double oc_polyline_length(const GArray *line);
OcBox oc_polyline_box(const GArray *line);

/* Returns the point at a distance from the start. The distance is clamped to the line. */
OcPoint oc_polyline_at(const GArray *line, double distance);

/* Adds the line to the path, with its corners rounded. */
void oc_draw_polyline(cairo_t *cr, const GArray *line);
