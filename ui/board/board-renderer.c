#include "ui/board/board-renderer.h"

#include "ui/board/render-cache.h"

/* Painting at a new scale starts once the scale has stayed the same for this long. */
#define SETTLE_MS 50

/* A frame, and a slice of idle time, may go on painting for this long. */
#define FRAME_BUDGET (45 * G_TIME_SPAN_MILLISECOND)
#define SLICE_BUDGET (6 * G_TIME_SPAN_MILLISECOND)

/* An unfinished picture is shown this often, so that frames leave time to finish it. */
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

/* How many pixels ahead of a pan the picture is painted. */
#define LOOKAHEAD 150

struct OcBoardRenderer {
    GtkWidget *widget;
    OcCanvasModel *model;
    OcViewport *viewport;
    /* The cache has the painter's scale, which lags behind the viewport's in a zoom. */
    OcRenderCache *cache;

    GskRenderNode *shown; /* This is the cache's picture in the last frame, or NULL. */
    double shown_scale;
    OcBox shown_view;
    gint64 shown_at;  /* in monotonic time */
    gboolean zooming; /* `shown` is stretched until the cache is complete again */
    guint source;     /* This is the timeout that waits for a zoom to end, or the idle painting. */
};

static const OcPainter *painter_of(const OcBoardRenderer *self)
{
    return oc_canvas_model_get_painter(self->model);
}

static void paint_background(cairo_t *cr, gpointer renderer)
{
    const OcPainter *painter = painter_of(renderer);

    cairo_scale(cr, painter->scale, painter->scale);
    oc_painter_paint_background(painter, cr);
}

static void paint_foreground(cairo_t *cr, gpointer renderer)
{
    const OcBoardRenderer *self = renderer;
    const OcPainter *painter = painter_of(self);

    cairo_scale(cr, painter->scale, painter->scale);
    oc_painter_paint_foreground(painter, cr, oc_canvas_model_get_marks(self->model),
                                OC_LAYER_POINTER);
}

/* Returns the widget's area in the cache's pixels. The two scales must be equal. */
static OcBox view_of(const OcBoardRenderer *self)
{
    const OcPoint origin = oc_viewport_to_widget(self->viewport, (OcPoint){0, 0});

    return oc_box_move(oc_viewport_get_area(self->viewport), -origin.x, -origin.y);
}

static void adopt_scale(OcBoardRenderer *self)
{
    const double scale = oc_viewport_get_scale(self->viewport);

    if (painter_of(self)->scale == scale)
        return;
    oc_canvas_model_set_scale(self->model, scale);
    oc_render_cache_clear(self->cache);
}

static gboolean paint_slice(gpointer renderer)
{
    OcBoardRenderer *self = renderer;
    const gboolean finished =
        oc_render_cache_update(self->cache, view_of(self), self->widget, SLICE_BUDGET);

    if (finished) {
        self->zooming = FALSE;
        self->source = 0;
    }
    if (finished || (!self->zooming && g_get_monotonic_time() - self->shown_at > PROGRESS_INTERVAL))
        gtk_widget_queue_draw(self->widget);
    return !finished;
}

static void settle(gpointer renderer)
{
    OcBoardRenderer *self = renderer;

    adopt_scale(self);
    self->source = g_idle_add(paint_slice, self);
}

static void on_view_changed(OcBoardRenderer *self)
{
    gtk_widget_queue_draw(self->widget);
    if (painter_of(self)->scale == oc_viewport_get_scale(self->viewport))
        return;
    g_clear_handle_id(&self->source, g_source_remove);
    self->zooming = self->shown != NULL;
    if (self->zooming)
        self->source = g_timeout_add_once(SETTLE_MS, settle, self);
    else
        adopt_scale(self);
}

static void on_damaged(OcBoardRenderer *self, const OcBox *box)
{
    const double scale = painter_of(self)->scale;
    const OcBox pixels = {box->x0 * scale, box->y0 * scale, box->x1 * scale, box->y1 * scale};

    oc_render_cache_invalidate(self->cache, oc_box_grow(pixels, 2));
    gtk_widget_queue_draw(self->widget);
}

void oc_board_renderer_clear(OcBoardRenderer *self)
{
    g_clear_handle_id(&self->source, g_source_remove);
    g_clear_pointer(&self->shown, gsk_render_node_unref);
    self->zooming = FALSE;
    oc_render_cache_clear(self->cache);
    adopt_scale(self);
    gtk_widget_queue_draw(self->widget);
}

gboolean oc_board_renderer_is_busy(const OcBoardRenderer *self)
{
    return self->source != 0;
}

static double sign_of(double value)
{
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

/* Brings `shown` up to date as far as one frame allows, and leaves the rest to idle time. */
static void update_shown(OcBoardRenderer *self, gboolean panning)
{
    const OcBox view = view_of(self);

    if (!self->source && !oc_render_cache_update(self->cache, view, self->widget, FRAME_BUDGET))
        self->source = g_idle_add(paint_slice, self);
    if (panning && !self->source)
        oc_render_cache_prefetch(
            self->cache, oc_box_move(view, LOOKAHEAD * sign_of(view.x0 - self->shown_view.x0),
                                     LOOKAHEAD * sign_of(view.y0 - self->shown_view.y0)));
    g_clear_pointer(&self->shown, gsk_render_node_unref);
    self->shown = oc_render_cache_to_node(self->cache, view);
    self->shown_scale = painter_of(self)->scale;
    self->shown_view = view;
    self->shown_at = g_get_monotonic_time();
}

void oc_board_renderer_snapshot(OcBoardRenderer *self, GtkSnapshot *snapshot, gboolean panning)
{
    const OcBox area = oc_viewport_get_area(self->viewport);
    const OcPoint origin = oc_viewport_to_widget(self->viewport, (OcPoint){0, 0});
    const OcRgb sea = painter_of(self)->theme.deep;

    if (!self->zooming)
        update_shown(self, panning);
    if (self->source)
        gtk_snapshot_append_color(snapshot, &(GdkRGBA){(float)sea.r, (float)sea.g, (float)sea.b, 1},
                                  &GRAPHENE_RECT_INIT(0, 0, area.x1, area.y1));
    if (!self->shown)
        return;

    const float stretch = (float)(oc_viewport_get_scale(self->viewport) / self->shown_scale);

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(origin.x, origin.y));
    if (self->zooming)
        gtk_snapshot_scale(snapshot, stretch, stretch);
    gtk_snapshot_append_node(snapshot, self->shown);
    gtk_snapshot_restore(snapshot);
}

OcBoardRenderer *oc_board_renderer_new(GtkWidget *widget, OcCanvasModel *model,
                                       OcViewport *viewport)
{
    OcBoardRenderer *self = g_new(OcBoardRenderer, 1);

    *self = (OcBoardRenderer){widget, model, viewport,
                              oc_render_cache_new(paint_background, paint_foreground, self)};
    g_signal_connect_swapped(model, "damaged", G_CALLBACK(on_damaged), self);
    g_signal_connect_swapped(model, "replaced", G_CALLBACK(oc_board_renderer_clear), self);
    g_signal_connect_swapped(viewport, "changed", G_CALLBACK(on_view_changed), self);
    return self;
}

void oc_board_renderer_free(OcBoardRenderer *self)
{
    g_signal_handlers_disconnect_by_data(self->model, self);
    g_signal_handlers_disconnect_by_data(self->viewport, self);
    g_clear_handle_id(&self->source, g_source_remove);
    g_clear_pointer(&self->shown, gsk_render_node_unref);
    oc_render_cache_free(self->cache);
    g_free(self);
}
