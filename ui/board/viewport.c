#include "ui/board/viewport.h"

#define FIT_MARGIN 6    /* The unit is pixels. */
#define MAX_SCALE 200.0 /* The unit is pixels per unit. */

/* A point of the plane is shown at point × scale + pan, with `pan` rounded to whole pixels. */
struct _OcViewport {
    GObject parent_instance;
    double scale;
    OcPoint pan;
    int width, height;
    GtkBorder insets;
    OcViewLimits limits;
    gboolean fitted;
};

G_DEFINE_FINAL_TYPE(OcViewport, oc_viewport, G_TYPE_OBJECT)

static guint changed_signal;

static void oc_viewport_class_init(OcViewportClass *klass)
{
    changed_signal = g_signal_new("changed", OC_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void oc_viewport_init(OcViewport *self)
{
    self->scale = 1;
    self->fitted = TRUE;
}

OcViewport *oc_viewport_new(void)
{
    return g_object_new(OC_TYPE_VIEWPORT, NULL);
}

double oc_viewport_get_scale(OcViewport *self)
{
    return self->scale;
}

OcBox oc_viewport_get_area(OcViewport *self)
{
    return (OcBox){0, 0, self->width, self->height};
}

OcPoint oc_viewport_to_widget(OcViewport *self, OcPoint point)
{
    return (OcPoint){point.x * self->scale + round(self->pan.x),
                     point.y * self->scale + round(self->pan.y)};
}

OcPoint oc_viewport_to_plane(OcViewport *self, OcPoint pixel)
{
    return (OcPoint){(pixel.x - round(self->pan.x)) / self->scale,
                     (pixel.y - round(self->pan.y)) / self->scale};
}

OcBox oc_viewport_box_to_widget(OcViewport *self, OcBox box)
{
    const OcPoint from = oc_viewport_to_widget(self, (OcPoint){box.x0, box.y0});
    const OcPoint to = oc_viewport_to_widget(self, (OcPoint){box.x1, box.y1});

    return (OcBox){from.x, from.y, to.x, to.y};
}

cairo_t *oc_viewport_append_pixels(OcViewport *self, GtkSnapshot *snapshot, OcBox pixels)
{
    const OcBox shown = oc_box_intersect(oc_box_round_out(pixels), oc_viewport_get_area(self));

    if (shown.x0 >= shown.x1 || shown.y0 >= shown.y1)
        return NULL;
    return gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT(shown.x0, shown.y0, oc_box_width(shown), oc_box_height(shown)));
}

cairo_t *oc_viewport_append_plane(OcViewport *self, GtkSnapshot *snapshot, OcBox box)
{
    cairo_t *cr = oc_viewport_append_pixels(self, snapshot, oc_viewport_box_to_widget(self, box));

    if (cr) {
        cairo_translate(cr, round(self->pan.x), round(self->pan.y));
        cairo_scale(cr, self->scale, self->scale);
    }
    return cr;
}

/* Returns the part of the widget that no bar covers. */
static OcBox free_area(OcViewport *self)
{
    const OcBox area = {self->insets.left, self->insets.top, self->width - self->insets.right,
                        self->height - self->insets.bottom};

    if (oc_box_width(area) < self->width / 4.0 || oc_box_height(area) < self->height / 4.0)
        return oc_viewport_get_area(self);
    return oc_box_grow(area, -FIT_MARGIN);
}

static double scale_to_fit(OcViewport *self, OcBox box)
{
    const OcBox area = free_area(self);

    return MAX(0.05, MIN(oc_box_width(area) / oc_box_width(box),
                         oc_box_height(area) / oc_box_height(box)));
}

static OcPoint pan_to_centre(OcViewport *self, OcBox box, double scale)
{
    const OcPoint middle = oc_box_centre(free_area(self));
    const OcPoint centre = oc_box_centre(box);

    return (OcPoint){middle.x - centre.x * scale, middle.y - centre.y * scale};
}

static void move(OcViewport *self, double scale, OcPoint pan)
{
    if (scale == self->scale && pan.x == self->pan.x && pan.y == self->pan.y)
        return;
    self->scale = scale;
    self->pan = pan;
    g_signal_emit(self, changed_signal, 0);
}

/* A move by the user ends the fitting, and keeps the centre of the view over the board. */
static void move_within_reach(OcViewport *self, double scale, OcPoint pan)
{
    const OcPoint middle = oc_box_centre(free_area(self));
    const OcBox reach = self->limits.reach;

    pan.x = CLAMP(pan.x, middle.x - reach.x1 * scale, middle.x - reach.x0 * scale);
    pan.y = CLAMP(pan.y, middle.y - reach.y1 * scale, middle.y - reach.y0 * scale);
    self->fitted = FALSE;
    move(self, scale, pan);
}

static void refit(OcViewport *self)
{
    if (self->fitted && self->width > 0) {
        const double scale = scale_to_fit(self, self->limits.fit);
        move(self, scale, pan_to_centre(self, self->limits.fit, scale));
    }
}

double oc_viewport_predict_scale(OcViewport *self, const OcViewLimits *limits)
{
    return self->fitted && self->width > 0 ? scale_to_fit(self, limits->fit) : self->scale;
}

void oc_viewport_set_limits(OcViewport *self, const OcViewLimits *limits)
{
    self->limits = *limits;
    refit(self);
}

void oc_viewport_set_size(OcViewport *self, int width, int height)
{
    const OcPoint pan = {self->pan.x + (width - self->width) / 2.0,
                         self->pan.y + (height - self->height) / 2.0};

    self->width = width;
    self->height = height;
    if (self->fitted)
        refit(self);
    else
        move(self, self->scale, pan);
}

void oc_viewport_set_insets(OcViewport *self, GtkBorder insets)
{
    self->insets = insets;
    refit(self);
}

void oc_viewport_set_fitted(OcViewport *self, gboolean fitted)
{
    self->fitted = fitted;
}

void oc_viewport_fit(OcViewport *self)
{
    self->fitted = TRUE;
    refit(self);
}

void oc_viewport_pan_by(OcViewport *self, double dx, double dy)
{
    move_within_reach(self, self->scale, (OcPoint){self->pan.x + dx, self->pan.y + dy});
}

void oc_viewport_zoom_about(OcViewport *self, double factor, OcPoint fixed)
{
    if (self->width == 0)
        return;

    const double whole = scale_to_fit(self, self->limits.widest);
    const double least = MIN(MIN(whole / 2, self->limits.min_scale), self->scale);
    const double scale = CLAMP(self->scale * factor, least, MAX(MAX_SCALE, whole));

    move_within_reach(self, scale, oc_point_mix(fixed, self->pan, scale / self->scale));
}

void oc_viewport_zoom_by(OcViewport *self, double factor)
{
    oc_viewport_zoom_about(self, factor, oc_box_centre(free_area(self)));
}

/* Returns the smallest shift that brings the range from `from` to `to` between two bounds. */
static double shift_into(double from, double to, double low, double high)
{
    return from < low ? low - from : to > high ? high - to : 0;
}

void oc_viewport_show(OcViewport *self, OcBox box)
{
    const OcBox area = free_area(self);
    const OcBox roomy = oc_box_grow(box, self->limits.margin);

    if (self->width == 0 || oc_box_is_empty(box) ||
        oc_box_contains(oc_box_grow(area, FIT_MARGIN), oc_viewport_box_to_widget(self, box)))
        return;

    const double scale = scale_to_fit(self, roomy);
    const OcBox pixels = oc_viewport_box_to_widget(self, roomy);

    if (scale < self->scale)
        move_within_reach(self, scale, pan_to_centre(self, roomy, scale));
    else
        oc_viewport_pan_by(self, shift_into(pixels.x0, pixels.x1, area.x0, area.x1),
                           shift_into(pixels.y0, pixels.y1, area.y0, area.y1));
}
