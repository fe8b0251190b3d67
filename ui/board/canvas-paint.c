/* A frame: the still board from the mosaic, and over it, each in a node no larger than itself,
 * whatever follows the pointer or is in motion. */
#include "ui/board/canvas-private.h"

/* How far ahead of a pan the mosaic is painted. */
#define LOOKAHEAD 150

void oc_canvas_paint_ground(cairo_t *cr, gpointer canvas)
{
    const OcCanvas *self = canvas;

    cairo_scale(cr, self->painter.scale, self->painter.scale);
    oc_painter_paint_ground(&self->painter, cr);
}

void oc_canvas_paint_rest(cairo_t *cr, gpointer canvas)
{
    OcCanvas *self = canvas;

    cairo_scale(cr, self->painter.scale, self->painter.scale);
    oc_painter_paint_rest(&self->painter, cr, (const OcMarks *const *)self->marks,
                          OC_LAYER_POINTER);
}

void oc_canvas_repaint(OcCanvas *self, OcBox box)
{
    const double scale = self->painter.scale;
    const OcBox pixels = {box.x0 * scale, box.y0 * scale, box.x1 * scale, box.y1 * scale};

    oc_render_cache_forget(self->cache, oc_box_grow(pixels, 2));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_canvas_repaint_all(OcCanvas *self)
{
    oc_render_cache_forget_all(self->cache);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_canvas_rearrange(OcCanvas *self)
{
    oc_painter_arrange(&self->painter, self->scale);
    oc_canvas_repaint_all(self);
}

/* NULL if the box, in the widget's coordinates, is out of view. */
static cairo_t *append_box(OcCanvas *self, GtkSnapshot *snapshot, OcBox box)
{
    const OcBox shown = {MAX(floor(box.x0), 0), MAX(floor(box.y0), 0),
                         MIN(ceil(box.x1), self->width), MIN(ceil(box.y1), self->height)};

    if (shown.x0 >= shown.x1 || shown.y0 >= shown.y1)
        return NULL;
    return gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT(shown.x0, shown.y0, shown.x1 - shown.x0, shown.y1 - shown.y0));
}

cairo_t *oc_canvas_append_plane(OcCanvas *self, GtkSnapshot *snapshot, OcBox box)
{
    const OcPoint origin = oc_canvas_to_widget(self, (OcPoint){0, 0});
    const OcPoint from = oc_canvas_to_widget(self, (OcPoint){box.x0, box.y0});
    const OcPoint to = oc_canvas_to_widget(self, (OcPoint){box.x1, box.y1});
    cairo_t *cr = append_box(self, snapshot, (OcBox){from.x, from.y, to.x, to.y});

    if (cr) {
        cairo_translate(cr, origin.x, origin.y);
        cairo_scale(cr, self->scale, self->scale);
    }
    return cr;
}

static double sign_of(double value)
{
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

static void snapshot_still(OcCanvas *self, GtkSnapshot *snapshot)
{
    const double stretch = self->scale / self->painter.scale;
    const OcPoint origin = oc_canvas_to_widget(self, (OcPoint){0, 0});
    const OcBox view = {-origin.x / stretch, -origin.y / stretch,
                        (self->width - origin.x) / stretch, (self->height - origin.y) / stretch};
    const double dx = LOOKAHEAD * sign_of(self->painted_pan.x - self->pan.x);
    const double dy = LOOKAHEAD * sign_of(self->painted_pan.y - self->pan.y);

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(origin.x, origin.y));
    if (stretch != 1)
        gtk_snapshot_scale(snapshot, (float)stretch, (float)stretch);
    oc_render_cache_snapshot(self->cache, snapshot, view, GTK_WIDGET(self));
    gtk_snapshot_restore(snapshot);

    if (self->drag == OC_DRAG_PANNING && stretch == 1)
        oc_render_cache_prepare(self->cache,
                                (OcBox){view.x0 + dx, view.y0 + dy, view.x1 + dx, view.y1 + dy});
    self->painted_pan = self->pan;
}

static void snapshot_marks(OcCanvas *self, GtkSnapshot *snapshot, const OcMarks *marks)
{
    OcBox box = OC_EMPTY_BOX;

    for (guint i = 0; marks && i < marks->list->len; i++)
        box = oc_box_union(box, oc_mark_extent(oc_marks_get(marks, i), &self->painter));

    cairo_t *cr = oc_canvas_append_plane(self, snapshot, box);
    if (cr) {
        oc_painter_paint_marks(&self->painter, cr, marks);
        /* No ring may cover a target's odds. */
        if (self->marks[OC_LAYER_CHOICES])
            oc_painter_paint_labels(&self->painter, cr, self->marks[OC_LAYER_CHOICES]);
        cairo_destroy(cr);
    }
}

static void snapshot_cursor(OcCanvas *self, GtkSnapshot *snapshot, OcFigure figure, OcPlace place)
{
    g_autoptr(OcMarks) marks = oc_marks_new();

    oc_marks_add_cursor(marks, figure, place.territory, place.cell);
    snapshot_marks(self, snapshot, marks);
}

static void snapshot_cursors(OcCanvas *self, GtkSnapshot *snapshot)
{
    const OcMarks *following = self->marks[OC_LAYER_POINTER];

    if (self->hovering && self->drag != OC_DRAG_PANNING) {
        if (self->editing && !(following && following->list->len > 0))
            snapshot_cursor(self, snapshot, OC_FIGURE_HOVER,
                            (OcPlace){OC_NO_TERRITORY, self->hovered.cell});
        else if (!self->editing && self->hovered.territory != OC_NO_TERRITORY)
            snapshot_cursor(self, snapshot, OC_FIGURE_HOVER, self->hovered);
    }
    snapshot_marks(self, snapshot, following);
    if (self->focus_shown && oc_canvas_has_focus(self))
        snapshot_cursor(self, snapshot, OC_FIGURE_FOCUS, self->focus);
}

/* The owner's drawing is recorded first, to learn how much of the widget it takes. */
static void snapshot_owners(OcCanvas *self, GtkSnapshot *snapshot)
{
    const guint signal = oc_canvas_signals[OC_CANVAS_DRAW_OVER];
    const cairo_rectangle_t all = {0, 0, self->width, self->height};
    cairo_rectangle_t ink;

    if (!g_signal_has_handler_pending(self, signal, 0, FALSE))
        return;

    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &all);
    cairo_t *cr = cairo_create(recording);
    g_signal_emit(self, signal, 0, cr);
    cairo_destroy(cr);

    cairo_recording_surface_ink_extents(recording, &ink.x, &ink.y, &ink.width, &ink.height);
    cr = append_box(self, snapshot, (OcBox){ink.x, ink.y, ink.x + ink.width, ink.y + ink.height});
    if (cr) {
        cairo_set_source_surface(cr, recording, 0, 0);
        cairo_paint(cr);
        cairo_destroy(cr);
    }
    cairo_surface_destroy(recording);
}

void oc_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcCanvas *self = OC_CANVAS(widget);

    snapshot_still(self, snapshot);
    snapshot_cursors(self, snapshot);
    oc_canvas_snapshot_effects(self, snapshot);
    snapshot_owners(self, snapshot);
}
