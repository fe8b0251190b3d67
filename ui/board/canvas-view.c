/* Zooming, panning and fitting. */
#include "ui/board/canvas-private.h"

#define FIT_MARGIN 6
#define MIN_SCALE 2.5
#define MAX_SCALE 200.0
#define SETTLE_MS 120

/* While a gesture lasts, what is already painted is stretched, within these bounds. */
#define MIN_STRETCH 0.78
#define MAX_STRETCH 1.9

OcPoint oc_canvas_to_widget(OcCanvas *self, OcPoint point)
{
    return (OcPoint){point.x * self->scale + round(self->pan.x),
                     point.y * self->scale + round(self->pan.y)};
}

OcPoint oc_canvas_to_plane(OcCanvas *self, double x, double y)
{
    return (OcPoint){(x - round(self->pan.x)) / self->scale,
                     (y - round(self->pan.y)) / self->scale};
}

OcCanvasEvent oc_canvas_pick(OcCanvas *self, double x, double y)
{
    const OcPoint point = oc_canvas_to_plane(self, x, y);

    return (OcCanvasEvent){oc_cell_at(point), oc_painter_pick(&self->painter, point), point, x, y};
}

OcPoint oc_canvas_place_point(OcCanvas *self, OcPlace place)
{
    if (oc_canvas_has_territory(self, place.territory))
        return oc_painter_spot(&self->painter, place.territory);
    return oc_cell_centre(place.cell);
}

GdkRectangle oc_canvas_place_rectangle(OcCanvas *self, OcPlace place)
{
    const OcPoint at = oc_canvas_to_widget(self, oc_canvas_place_point(self, place));
    const double half = self->scene->map->mode == OC_MODE_DUEL ? 0.7 : self->painter.piece * 0.6;
    const int reach = MAX(1, (int)(half * self->scale));

    return (GdkRectangle){(int)lround(at.x) - reach, (int)lround(at.y) - reach, 2 * reach,
                          2 * reach};
}

/* The part of the widget that no bar covers. */
static OcBox free_area(OcCanvas *self)
{
    const OcBox area = {self->insets.left, self->insets.top, self->width - self->insets.right,
                        self->height - self->insets.bottom};

    if (area.x1 - area.x0 < self->width / 4.0 || area.y1 - area.y0 < self->height / 4.0)
        return (OcBox){0, 0, self->width, self->height};
    return oc_box_grow(area, -FIT_MARGIN);
}

static double scale_to_fit(OcCanvas *self, OcBox box)
{
    const OcBox area = free_area(self);

    return MAX(0.05, MIN((area.x1 - area.x0) / (box.x1 - box.x0),
                         (area.y1 - area.y0) / (box.y1 - box.y0)));
}

static gboolean settle(gpointer data)
{
    OcCanvas *self = data;

    self->settle_source = 0;
    if (self->painter.scale != self->scale)
        oc_canvas_rearrange(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

static void move_view(OcCanvas *self, double scale, OcPoint pan, gboolean gradual)
{
    const double stretch = scale / self->painter.scale;
    const gboolean moved = scale != self->scale || pan.x != self->pan.x || pan.y != self->pan.y;

    self->scale = scale;
    self->pan = pan;
    if (stretch != 1 && (!gradual || stretch < MIN_STRETCH || stretch > MAX_STRETCH))
        oc_canvas_rearrange(self);
    if (!moved)
        return;
    g_clear_handle_id(&self->settle_source, g_source_remove);
    self->settle_source = g_timeout_add(SETTLE_MS, settle, self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, oc_canvas_signals[OC_CANVAS_VIEW_CHANGED], 0);
}

/* The user's own moves never lose the board: the middle of the view stays over it. */
static void steer_view(OcCanvas *self, double scale, OcPoint pan, gboolean gradual)
{
    const OcPoint middle = oc_box_centre(free_area(self));
    const double far = OC_MAX_COORDINATE * 1.5;
    const OcBox box = self->editing ? oc_box_around((OcPoint){0, 0}, far * OC_SQRT3, far)
                                    : oc_box_union(self->scene->box, self->laying_box);

    pan.x = CLAMP(pan.x, middle.x - box.x1 * scale, middle.x - box.x0 * scale);
    pan.y = CLAMP(pan.y, middle.y - box.y1 * scale, middle.y - box.y0 * scale);
    self->fitted = FALSE;
    move_view(self, scale, pan, gradual);
    oc_canvas_update_hover(self);
}

/* A board that is still growing gets room to grow, and the view moves only when that runs out. */
static OcBox box_to_fit(OcCanvas *self)
{
    const OcBox box = self->scene->box;
    const gboolean blank = self->editing && oc_box_is_empty(self->scene->land_box);
    const double room = !blank ? 7 : self->scene->map->mode == OC_MODE_CLASSIC ? 20 : 9.5;
    const OcBox roomy = oc_box_union(box, oc_box_around(oc_box_centre(box), room * 1.3, room));

    if (!self->game || self->rules) {
        self->laying_box = OC_EMPTY_BOX;
        return self->editing ? oc_box_grow(roomy, 1.2) : box;
    }
    if (oc_box_is_empty(self->laying_box))
        self->laying_box = roomy;
    self->laying_box = oc_box_union(self->laying_box, oc_box_grow(self->scene->land_box, 3.2));
    return self->laying_box;
}

static OcPoint pan_to_centre(OcCanvas *self, OcBox box, double scale)
{
    const OcPoint middle = oc_box_centre(free_area(self));
    const OcPoint centre = oc_box_centre(box);

    return (OcPoint){middle.x - centre.x * scale, middle.y - centre.y * scale};
}

static void fit_view(OcCanvas *self, gboolean gradual)
{
    const OcBox box = box_to_fit(self);

    if (self->fitted && self->width > 0) {
        const double scale = scale_to_fit(self, box);
        move_view(self, scale, pan_to_centre(self, box, scale), gradual);
    }
}

void oc_canvas_refit(OcCanvas *self)
{
    fit_view(self, FALSE);
}

void oc_canvas_fit(OcCanvas *self)
{
    self->fitted = TRUE;
    oc_canvas_refit(self);
    oc_canvas_update_hover(self);
}

void oc_canvas_resize(OcCanvas *self, int width, int height)
{
    const OcPoint pan = {self->pan.x + (width - self->width) / 2.0,
                         self->pan.y + (height - self->height) / 2.0};

    if (width == self->width && height == self->height)
        return;
    self->width = width;
    self->height = height;
    /* Only the second of two quick resizes shows that the window's edge is being dragged. */
    if (self->fitted)
        fit_view(self, self->settle_source != 0);
    else
        move_view(self, self->scale, pan, TRUE);
}

void oc_canvas_set_insets(OcCanvas *self, int top, int right, int bottom, int left)
{
    self->insets = (GtkBorder){(gint16)left, (gint16)right, (gint16)top, (gint16)bottom};
    oc_canvas_refit(self);
}

void oc_canvas_pan_by(OcCanvas *self, double dx, double dy)
{
    steer_view(self, self->scale, (OcPoint){self->pan.x + dx, self->pan.y + dy}, TRUE);
}

void oc_canvas_zoom_about(OcCanvas *self, double factor, OcPoint fixed)
{
    if (self->width == 0)
        return;

    const double whole = scale_to_fit(self, self->scene->box);
    const double least = MIN(self->editing ? MIN(MIN_SCALE, whole) : whole / 2, self->scale);
    const double scale = CLAMP(self->scale * factor, least, MAX(MAX_SCALE, whole));

    steer_view(self, scale, oc_point_mix(fixed, self->pan, scale / self->scale), TRUE);
}

void oc_canvas_zoom_by(OcCanvas *self, double factor)
{
    oc_canvas_zoom_about(self, factor, oc_box_centre(free_area(self)));
}

/* The least shift that brings a stretch within bounds. */
static double shift_into(double from, double to, double low, double high)
{
    return from < low ? low - from : to > high ? high - to : 0;
}

/* Moves the view only if `needed` is not all in it, and then leaves some room round it. */
static void show_box(OcCanvas *self, OcBox needed)
{
    const OcBox area = free_area(self);
    const OcBox box = oc_box_grow(needed, self->scene->grain * 0.6);

    if (self->width == 0 || oc_box_is_empty(needed))
        return;

    OcPoint from = oc_canvas_to_widget(self, (OcPoint){needed.x0, needed.y0});
    OcPoint to = oc_canvas_to_widget(self, (OcPoint){needed.x1, needed.y1});
    if (oc_box_has(oc_box_grow(area, FIT_MARGIN), from) &&
        oc_box_has(oc_box_grow(area, FIT_MARGIN), to))
        return;

    const double scale = scale_to_fit(self, box);
    if (scale < self->scale) {
        steer_view(self, scale, pan_to_centre(self, box, scale), FALSE);
        return;
    }
    from = oc_canvas_to_widget(self, (OcPoint){box.x0, box.y0});
    to = oc_canvas_to_widget(self, (OcPoint){box.x1, box.y1});
    oc_canvas_pan_by(self, shift_into(from.x, to.x, area.x0, area.x1),
                     shift_into(from.y, to.y, area.y0, area.y1));
}

void oc_canvas_show_cells(OcCanvas *self, const OcCell *cells, guint n_cells)
{
    OcBox box = OC_EMPTY_BOX;

    for (guint i = 0; i < n_cells; i++)
        box = oc_box_union(box, oc_cell_box(cells[i]));
    show_box(self, box);
}

void oc_canvas_show_place(OcCanvas *self, OcPlace place)
{
    show_box(self, oc_box_around(oc_canvas_place_point(self, place), 0.8, 0.8));
}

void oc_canvas_show_territory(OcCanvas *self, OcTerritory territory)
{
    if (oc_canvas_has_territory(self, territory))
        oc_canvas_show_place(self, (OcPlace){territory});
}
