#include "ui/board/render-cache.h"

#include "ui/board/texture.h"

#define SIDE 160

/* Squares overlap, so that no seam opens when they are stretched or the display's scale is not a
 * whole number. */
#define OVERLAP 1

/* A thread is worth starting for this many squares. */
#define SQUARES_PER_THREAD 6
#define MAX_THREADS 6

typedef struct {
    gint64 key;
    int column, row;
    cairo_surface_t *image;
    OcBox stale;         /* the part to paint again, in whole pixels */
    GskRenderNode *node; /* NULL while any is stale */
} Square;

struct OcRenderCache {
    OcRenderCacheFunc first_coat, second_coat;
    gpointer user_data;
    GHashTable *squares; /* a set of Square */
    int scale_factor;
    gboolean software;
};

static void square_free(gpointer data)
{
    Square *square = data;

    g_clear_pointer(&square->node, gsk_render_node_unref);
    cairo_surface_destroy(square->image);
    g_free(square);
}

static gint64 key_of(int column, int row)
{
    return (gint64)row * 0x10000019 + column;
}

OcRenderCache *oc_render_cache_new(OcRenderCacheFunc first_coat, OcRenderCacheFunc second_coat,
                                   gpointer user_data)
{
    OcRenderCache *cache = g_new(OcRenderCache, 1);

    *cache =
        (OcRenderCache){first_coat, second_coat, user_data,
                        g_hash_table_new_full(g_int64_hash, g_int64_equal, square_free, NULL), 1};
    return cache;
}

void oc_render_cache_free(OcRenderCache *cache)
{
    g_hash_table_unref(cache->squares);
    g_free(cache);
}

static OcBox box_of(const Square *square)
{
    const double x = (double)square->column * SIDE;
    const double y = (double)square->row * SIDE;

    return (OcBox){x, y, x + SIDE + OVERLAP, y + SIDE + OVERLAP};
}

static gboolean is_outside(gpointer key, gpointer value, gpointer box)
{
    return !oc_box_meets(*(const OcBox *)box, box_of(key));
}

static void spoil(gpointer key, gpointer value, gpointer user_data)
{
    Square *square = key;
    const OcBox *box = user_data;
    const OcBox all = box_of(square);
    const OcBox part = {MAX(floor(box->x0), all.x0), MAX(floor(box->y0), all.y0),
                        MIN(ceil(box->x1), all.x1), MIN(ceil(box->y1), all.y1)};

    if (part.x0 < part.x1 && part.y0 < part.y1) {
        square->stale = oc_box_union(square->stale, part);
        g_clear_pointer(&square->node, gsk_render_node_unref);
    }
}

void oc_render_cache_forget(OcRenderCache *cache, OcBox box)
{
    g_hash_table_foreach(cache->squares, spoil, &box);
}

void oc_render_cache_forget_all(OcRenderCache *cache)
{
    g_hash_table_remove_all(cache->squares);
}

static Square *find_square(OcRenderCache *cache, int column, int row)
{
    const gint64 key = key_of(column, row);

    return g_hash_table_lookup(cache->squares, &key);
}

/* GTK 4.8's Cairo renderer converts every texture anew in every frame, even those outside the part
 * that it redraws, whereas it uses the image in a Cairo node as it is. With a GPU it is the other
 * way round. */
static GskRenderNode *wrap_image(OcRenderCache *cache, cairo_surface_t *image,
                                 const graphene_rect_t *bounds)
{
    if (!cache->software) {
        g_autoptr(GdkTexture) texture = oc_texture_for_image(image);
        return gsk_texture_node_new(texture, bounds);
    }

    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    cairo_set_source_surface(cr, image, bounds->origin.x, bounds->origin.y);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    cairo_destroy(cr);
    return node;
}

static graphene_rect_t bounds_of(const Square *square)
{
    const OcBox box = box_of(square);

    return GRAPHENE_RECT_INIT(box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
}

static void coat(const OcRenderCache *cache, const Square *square, OcRenderCacheFunc paint)
{
    const graphene_rect_t bounds = bounds_of(square);
    const OcBox stale = square->stale;
    cairo_t *cr = cairo_create(square->image);

    cairo_translate(cr, -bounds.origin.x, -bounds.origin.y);
    cairo_rectangle(cr, stale.x0, stale.y0, stale.x1 - stale.x0, stale.y1 - stale.y0);
    cairo_clip(cr);
    paint(cr, cache->user_data);
    cairo_destroy(cr);
}

typedef struct {
    const OcRenderCache *cache;
    GPtrArray *squares;
    int next; /* atomic */
} Batch;

static gpointer apply_first_coats(gpointer data)
{
    Batch *batch = data;

    for (guint i; (i = (guint)g_atomic_int_add(&batch->next, 1)) < batch->squares->len;)
        coat(batch->cache, batch->squares->pdata[i], batch->cache->first_coat);
    return NULL;
}

static void paint_squares(OcRenderCache *cache, GPtrArray *squares)
{
    const guint wanted = MIN(squares->len / SQUARES_PER_THREAD, MAX_THREADS);
    const guint n_threads = wanted > 1 ? MIN(wanted, g_get_num_processors()) : 1;
    Batch batch = {cache, squares};
    GThread *threads[MAX_THREADS] = {NULL};

    /* If a thread cannot be had, the others take its share. */
    for (guint i = 1; i < n_threads; i++)
        threads[i] = g_thread_try_new("mosaic", apply_first_coats, &batch, NULL);
    apply_first_coats(&batch);
    for (guint i = 1; i < n_threads; i++)
        g_clear_pointer(&threads[i], g_thread_join);

    for (guint i = 0; i < squares->len; i++) {
        Square *square = squares->pdata[i];
        const graphene_rect_t bounds = bounds_of(square);

        coat(cache, square, cache->second_coat);
        square->node = wrap_image(cache, square->image, &bounds);
        square->stale = OC_EMPTY_BOX;
    }
}

/* Never the image that it had, as a frame on its way to the screen may still hold that. */
static void renew_image(const OcRenderCache *cache, Square *square)
{
    const int pixels = (SIDE + OVERLAP) * cache->scale_factor;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);

    if (square->image) {
        memcpy(cairo_image_surface_get_data(image), cairo_image_surface_get_data(square->image),
               (gsize)cairo_image_surface_get_stride(image) * (gsize)pixels);
        cairo_surface_mark_dirty(image);
        cairo_surface_destroy(square->image);
    }
    cairo_surface_set_device_scale(image, cache->scale_factor, cache->scale_factor);
    square->image = image;
}

static Square *add_square(OcRenderCache *cache, int column, int row)
{
    Square *square = g_new(Square, 1);

    *square = (Square){key_of(column, row), column, row};
    square->stale = box_of(square);
    g_hash_table_add(cache->squares, square);
    return square;
}

/* Paints at most so many of the squares in a box that are missing or stale. */
static void fill_in(OcRenderCache *cache, OcBox box, guint most)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new();

    for (int row = (int)floor(box.y0 / SIDE); row * SIDE < box.y1; row++) {
        for (int column = (int)floor(box.x0 / SIDE); column * SIDE < box.x1; column++) {
            Square *square = find_square(cache, column, row);

            if (missing->len == most || (square && square->node))
                continue;
            if (!square)
                square = add_square(cache, column, row);
            renew_image(cache, square);
            g_ptr_array_add(missing, square);
        }
    }
    paint_squares(cache, missing);
}

void oc_render_cache_snapshot(OcRenderCache *cache, GtkSnapshot *snapshot, OcBox view,
                              GtkWidget *widget)
{
    const int scale_factor = gtk_widget_get_scale_factor(widget);
    GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(widget));
    OcBox kept = oc_box_grow(view, SIDE);

    if (scale_factor != cache->scale_factor)
        oc_render_cache_forget_all(cache);
    cache->scale_factor = scale_factor;
    cache->software = GSK_IS_CAIRO_RENDERER(renderer);
    g_hash_table_foreach_remove(cache->squares, is_outside, &kept);
    fill_in(cache, view, G_MAXUINT);

    for (int row = (int)floor(view.y0 / SIDE); row * SIDE < view.y1; row++)
        for (int column = (int)floor(view.x0 / SIDE); column * SIDE < view.x1; column++)
            gtk_snapshot_append_node(snapshot, find_square(cache, column, row)->node);
}

void oc_render_cache_prepare(OcRenderCache *cache, OcBox ahead)
{
    fill_in(cache, ahead, 1);
}
