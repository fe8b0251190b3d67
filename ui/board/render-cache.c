#include "ui/board/render-cache.h"

#include "ui/board/texture.h"

#define SIDE 160 /* The unit is pixels. */

/* Squares overlap by this many pixels, so that no seam opens when they are stretched or when the
 * display's scale is not a whole number. */
#define OVERLAP 1

/* The time is checked after each batch of this many squares for each thread. */
#define SQUARES_PER_THREAD 2
#define MAX_THREADS 4

typedef struct {
    gint64 key;
    int column, row;
    cairo_surface_t *image;
    GskRenderNode *node; /* This is NULL until the square is first painted. */
    OcBox stale;         /* This is the part to paint again, in whole pixels. */
} Square;

struct OcRenderCache {
    OcRenderCacheFunc background, foreground;
    gpointer user_data;
    GHashTable *squares; /* This is a set of Square. */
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

static OcBox box_of(const Square *square)
{
    const double x = (double)square->column * SIDE;
    const double y = (double)square->row * SIDE;

    return (OcBox){x, y, x + SIDE + OVERLAP, y + SIDE + OVERLAP};
}

OcRenderCache *oc_render_cache_new(OcRenderCacheFunc background, OcRenderCacheFunc foreground,
                                   gpointer user_data)
{
    OcRenderCache *cache = g_new(OcRenderCache, 1);

    *cache =
        (OcRenderCache){background, foreground, user_data,
                        g_hash_table_new_full(g_int64_hash, g_int64_equal, square_free, NULL), 1};
    return cache;
}

void oc_render_cache_free(OcRenderCache *cache)
{
    g_hash_table_unref(cache->squares);
    g_free(cache);
}

static void invalidate_square(gpointer key, gpointer value, gpointer box)
{
    Square *square = key;
    const OcBox part = oc_box_intersect(*(const OcBox *)box, box_of(square));

    if (part.x0 < part.x1 && part.y0 < part.y1)
        square->stale = oc_box_union(square->stale, part);
}

void oc_render_cache_invalidate(OcRenderCache *cache, OcBox box)
{
    OcBox pixels = oc_box_round_out(box);

    g_hash_table_foreach(cache->squares, invalidate_square, &pixels);
}

void oc_render_cache_clear(OcRenderCache *cache)
{
    g_hash_table_remove_all(cache->squares);
}

static void paint_pass(const OcRenderCache *cache, const Square *square, OcRenderCacheFunc paint)
{
    const OcBox bounds = box_of(square);
    cairo_t *cr = cairo_create(square->image);

    cairo_translate(cr, -bounds.x0, -bounds.y0);
    oc_draw_box(cr, square->stale);
    cairo_clip(cr);
    paint(cr, cache->user_data);
    cairo_destroy(cr);
}

/* Squares whose backgrounds the caller and the thread pool share. It is reference counted, because
 * a thread of the pool may only get to it after the others have finished. */
typedef struct {
    const OcRenderCache *cache;
    Square **squares;
    guint n_squares;
    int next; /* This is the index of the first square that no thread has taken; atomic. */
    GAsyncQueue *painted; /* Square */
} Batch;

static void batch_clear(gpointer batch)
{
    g_async_queue_unref(((Batch *)batch)->painted);
}

static void paint_backgrounds(Batch *batch)
{
    for (guint i; (i = (guint)g_atomic_int_add(&batch->next, 1)) < batch->n_squares;) {
        paint_pass(batch->cache, batch->squares[i], batch->cache->background);
        g_async_queue_push(batch->painted, batch->squares[i]);
    }
}

static void help_with_batch(gpointer batch, gpointer unused)
{
    paint_backgrounds(batch);
    g_atomic_rc_box_release_full(batch, batch_clear);
}

static guint count_threads(void)
{
    static guint count;

    if (count == 0)
        count = MIN(g_get_num_processors(), MAX_THREADS);
    return count;
}

static GThreadPool *get_pool(void)
{
    static GThreadPool *pool;

    if (!pool)
        pool = g_thread_pool_new(help_with_batch, NULL, MAX_THREADS - 1, FALSE, NULL);
    return pool;
}

/* A square gets a new image each time, because a frame on its way to the screen may still hold the
 * old one. */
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

static void paint_batch(OcRenderCache *cache, Square **squares, guint n_squares)
{
    Batch *batch = g_atomic_rc_box_new(Batch);

    *batch = (Batch){cache, squares, n_squares, 0, g_async_queue_new()};
    for (guint i = 0; i < n_squares; i++)
        renew_image(cache, squares[i]);
    for (guint i = 1; i < MIN(n_squares / SQUARES_PER_THREAD, count_threads()); i++)
        g_thread_pool_push(get_pool(), g_atomic_rc_box_acquire(batch), NULL);
    paint_backgrounds(batch);

    for (guint i = 0; i < n_squares; i++) {
        Square *square = g_async_queue_pop(batch->painted);

        paint_pass(cache, square, cache->foreground);
        g_clear_pointer(&square->node, gsk_render_node_unref);
        square->node = oc_image_to_node(square->image, box_of(square), cache->software);
        square->stale = OC_EMPTY_BOX;
    }
    g_atomic_rc_box_release_full(batch, batch_clear);
}

static Square *find_or_add_square(OcRenderCache *cache, int column, int row)
{
    const gint64 key = key_of(column, row);
    Square *square = g_hash_table_lookup(cache->squares, &key);

    if (!square) {
        square = g_new(Square, 1);
        *square = (Square){key, column, row};
        square->stale = box_of(square);
        g_hash_table_add(cache->squares, square);
    }
    return square;
}

/* Returns the squares of a box, row by row: all of them, or only those that need painting. */
static GPtrArray *list_squares(OcRenderCache *cache, OcBox box, gboolean only_stale)
{
    GPtrArray *squares = g_ptr_array_new();

    for (int row = (int)floor(box.y0 / SIDE); row * SIDE < box.y1; row++) {
        for (int column = (int)floor(box.x0 / SIDE); column * SIDE < box.x1; column++) {
            Square *square = find_or_add_square(cache, column, row);

            if (!only_stale || !oc_box_is_empty(square->stale))
                g_ptr_array_add(squares, square);
        }
    }
    return squares;
}

static gboolean is_outside(gpointer square, gpointer value, gpointer box)
{
    return !oc_box_meets(*(const OcBox *)box, box_of(square));
}

gboolean oc_render_cache_update(OcRenderCache *cache, OcBox view, GtkWidget *widget,
                                GTimeSpan budget)
{
    const gint64 start = g_get_monotonic_time();
    const guint batch_size = count_threads() * SQUARES_PER_THREAD;
    OcBox kept = oc_box_grow(view, SIDE);

    if (gtk_widget_get_scale_factor(widget) != cache->scale_factor)
        oc_render_cache_clear(cache);
    cache->scale_factor = gtk_widget_get_scale_factor(widget);
    cache->software = oc_renders_in_software(widget);
    g_hash_table_foreach_remove(cache->squares, is_outside, &kept);

    g_autoptr(GPtrArray) stale = list_squares(cache, view, TRUE);
    for (guint done = 0; done < stale->len;) {
        const GTimeSpan spent = g_get_monotonic_time() - start;
        /* The first square is painted alone, in case the picture is so intricate that it is slow.
         */
        const guint count = done == 0 ? 1 : MIN(batch_size, stale->len - done);

        if (done > 0 && spent + spent / done * count / 2 > budget)
            return FALSE;
        paint_batch(cache, (Square **)stale->pdata + done, count);
        done += count;
    }
    return TRUE;
}

void oc_render_cache_prefetch(OcRenderCache *cache, OcBox ahead)
{
    g_autoptr(GPtrArray) stale = list_squares(cache, ahead, TRUE);

    if (stale->len > 0)
        paint_batch(cache, (Square **)stale->pdata, 1);
}

GskRenderNode *oc_render_cache_to_node(OcRenderCache *cache, OcBox box)
{
    g_autoptr(GPtrArray) squares = list_squares(cache, box, FALSE);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();

    for (guint i = 0; i < squares->len; i++) {
        const Square *square = squares->pdata[i];
        if (square->node)
            g_ptr_array_add(nodes, square->node);
    }
    return nodes->len > 0 ? gsk_container_node_new((GskRenderNode **)nodes->pdata, nodes->len)
                          : NULL;
}
