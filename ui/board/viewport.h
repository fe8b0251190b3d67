/* The zoom and pan of a canvas: the mapping between the plane of hex.h and the widget's pixels. It
 * knows the board only as boxes. The signal "changed" follows every zoom, pan or refit. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/draw.h"

/* The parts of the plane that limit the view. */
typedef struct {
    OcBox fit;        /* A fitted view shows this box. */
    OcBox reach;      /* The centre of the view never leaves this box. */
    OcBox widest;     /* Zooming out stops once this box fills half the view. */
    double min_scale; /* Zooming out may always go down to this many pixels per unit. */
    double margin;    /* This many units are left around a place that is brought into view. */
} OcViewLimits;

#define OC_TYPE_VIEWPORT (oc_viewport_get_type())
G_DECLARE_FINAL_TYPE(OcViewport, oc_viewport, OC, VIEWPORT, GObject)

OcViewport *oc_viewport_new(void);

/* These three fit the view again if it is fitted. */
void oc_viewport_set_limits(OcViewport *self, const OcViewLimits *limits);
void oc_viewport_set_size(OcViewport *self, int width, int height);
void oc_viewport_set_insets(OcViewport *self, GtkBorder insets);

/* Sets whether later changes of the limits or the size fit the view. It moves nothing itself. */
void oc_viewport_set_fitted(OcViewport *self, gboolean fitted);

/* Fits the view, and keeps it fitted until it is zoomed or panned. */
void oc_viewport_fit(OcViewport *self);

/* Moves the board by a distance in pixels. */
void oc_viewport_pan_by(OcViewport *self, double dx, double dy);

/* Multiplies the scale by `factor`, keeping one point of the widget, or its centre, in place. */
void oc_viewport_zoom_about(OcViewport *self, double factor, OcPoint fixed);
void oc_viewport_zoom_by(OcViewport *self, double factor);

/* Pans, and zooms out if necessary, until a box of the plane is in view. */
void oc_viewport_show(OcViewport *self, OcBox box);

/* Returns the number of pixels per unit of the plane. */
double oc_viewport_get_scale(OcViewport *self);

/* Returns the scale that the view would have after oc_viewport_set_limits(). */
double oc_viewport_predict_scale(OcViewport *self, const OcViewLimits *limits);

/* Returns the widget's area in pixels. Its top left corner is (0, 0). */
OcBox oc_viewport_get_area(OcViewport *self);

OcPoint oc_viewport_to_widget(OcViewport *self, OcPoint point);
OcPoint oc_viewport_to_plane(OcViewport *self, OcPoint pixel);
OcBox oc_viewport_box_to_widget(OcViewport *self, OcBox box);

/* Appends a Cairo node for the visible part of a box of the widget. Returns a context in widget
 * coordinates for the caller to destroy, or NULL if the box is out of view. */
cairo_t *oc_viewport_append_pixels(OcViewport *self, GtkSnapshot *snapshot, OcBox pixels);

/* Does the same for a box of the plane, and returns a context in the plane's coordinates. */
cairo_t *oc_viewport_append_plane(OcViewport *self, GtkSnapshot *snapshot, OcBox box);
