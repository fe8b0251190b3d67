/* A picture to trace a classic map from: its pixels, where it lies on the board, and how opaque it
 * is. The picture is an aid for one editing session and is not part of the map.
 *
 * Signals:
 *   "changed" ()  The picture, its place or its opacity changed. */
#pragma once

#include "editor/model/segmentation.h"
#include "engine/map/map.h"

#include <glib-object.h>

/* The range of a picture's width on the board, in hexes. */
#define OC_TRACING_MIN_COLUMNS 10
#define OC_TRACING_MAX_COLUMNS 400

#define OC_TYPE_TRACING (oc_tracing_get_type())
G_DECLARE_FINAL_TYPE(OcTracing, oc_tracing, OC, TRACING, GObject)

/* Returns an object with no picture. */
OcTracing *oc_tracing_new(void);

/* Takes ownership of a picture, or removes the present one for NULL. The picture is laid over the
 * land of `map`, or centred at a size that suits painting if the map has little land. */
void oc_tracing_set_picture(OcTracing *self, OcSegmentedImage *picture, const OcMap *map);

/* Returns the picture, or NULL. */
const OcSegmentedImage *oc_tracing_get_picture(OcTracing *self);

/* Finds the picture's corners, in the plane of engine/map/hex.h. There must be a picture. */
void oc_tracing_get_corners(OcTracing *self, OcPoint *top_left, OcPoint *bottom_right);

void oc_tracing_move_to(OcTracing *self, OcPoint top_left);

/* The picture's width is measured in hexes. Setting it leaves the point `fixed` where it is. */
double oc_tracing_get_columns(OcTracing *self);
void oc_tracing_set_columns(OcTracing *self, double columns, OcPoint fixed);

/* The opacity runs from 0, hidden, to 1. */
double oc_tracing_get_opacity(OcTracing *self);
void oc_tracing_set_opacity(OcTracing *self, double opacity);

/* Returns the cells outside `land` that lie on the same region of the picture as `start`, as an
 * array of OcCell. The array is empty if `start` is not on a visible picture. */
GArray *oc_tracing_find_region(OcTracing *self, OcCell start, const OcCellTable *land);
