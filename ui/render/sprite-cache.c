#include "ui/render/sprite-cache.h"

#include "ui/render/pieces.h"

/* The cache is emptied when it holds this many pixels, and keeps no sprite above a share of that.
 */
#define MAX_PIXELS 1500000
#define MAX_SPRITE_PIXELS (MAX_PIXELS / 30.0)

struct OcSpriteCache {
    GHashTable *images; /* cairo_surface_t, by the sprite's key and size */
    double pixels;
};

OcSpriteCache *oc_sprite_cache_new(void)
{
    OcSpriteCache *cache = g_new0(OcSpriteCache, 1);

    cache->images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify)cairo_surface_destroy);
    return cache;
}

void oc_sprite_cache_free(OcSpriteCache *cache)
{
    g_hash_table_unref(cache->images);
    g_free(cache);
}

void oc_sprite_cache_paint(OcSpriteCache *cache, cairo_t *cr, OcBox box, const char *key,
                           OcSpriteFunc paint, gconstpointer data)
{
    cairo_surface_t *target = cairo_get_target(cr);
    OcPoint size = {oc_box_width(box), oc_box_height(box)};
    OcPoint at = oc_box_centre(box);
    OcPoint density;

    cairo_user_to_device_distance(cr, &size.x, &size.y);
    cairo_surface_get_device_scale(target, &density.x, &density.y);

    const OcPoint half = {ceil(size.x / 2 + size.y / 4) + 1, ceil(size.y * 0.75) + 1};
    const double pixels = 4 * half.x * half.y * density.x * density.y;

    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE || pixels > MAX_SPRITE_PIXELS) {
        paint(cr, box, data);
        return;
    }

    g_autofree char *full_key = g_strdup_printf("%ld %ld %ld %s", lround(size.x * 50),
                                                lround(size.y * 50), lround(density.x * 100), key);
    cairo_surface_t *image = g_hash_table_lookup(cache->images, full_key);

    if (!image) {
        image = cairo_surface_create_similar(target, CAIRO_CONTENT_COLOR_ALPHA, 2 * (int)half.x,
                                             2 * (int)half.y);

        cairo_t *own = cairo_create(image);
        paint(own, oc_box_around(half, size.x / 2, size.y / 2), data);
        cairo_destroy(own);
        cache->pixels += pixels;
        if (cache->pixels > MAX_PIXELS) {
            g_hash_table_remove_all(cache->images);
            cache->pixels = pixels;
        }
        g_hash_table_insert(cache->images, g_steal_pointer(&full_key), image);
    }

    cairo_user_to_device(cr, &at.x, &at.y);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    /* Adding not quite a half rounds a sprite between two pixels the same way in every square. */
    cairo_set_source_surface(cr, image, floor(at.x + 0.499) - half.x, floor(at.y + 0.499) - half.y);
    cairo_paint(cr);
    cairo_restore(cr);
}

typedef struct {
    OcColour colour;
    guint32 armies;
    guint most;
} Armies;

static void paint_count(cairo_t *cr, OcBox box, gconstpointer data)
{
    const Armies *armies = data;
    const double size = MIN(oc_box_height(box) * 0.93,
                            oc_box_width(box) / oc_count_aspect(armies->colour, armies->armies));

    oc_paint_count(cr, oc_box_centre(box).x, oc_box_centre(box).y, size, armies->colour,
                   armies->armies);
}

void oc_sprite_cache_paint_count(OcSpriteCache *cache, cairo_t *cr, OcBox box, OcColour colour,
                                 guint32 armies)
{
    char key[32];

    g_snprintf(key, sizeof key, "count %d %u", colour, armies);
    oc_sprite_cache_paint(cache, cr, box, key, paint_count, &(Armies){colour, armies});
}

static void paint_troops(cairo_t *cr, OcBox box, gconstpointer data)
{
    const Armies *armies = data;
    const double size = MIN(oc_box_width(box) * 0.96, oc_box_height(box) * 1.85);

    oc_paint_troops(cr, oc_box_centre(box).x, oc_box_centre(box).y, size, armies->colour,
                    armies->armies, armies->most);
}

void oc_sprite_cache_paint_troops(OcSpriteCache *cache, cairo_t *cr, OcBox box, OcColour colour,
                                  guint32 armies, guint most)
{
    /* Numbers of armies that make the same group of figures share a sprite. */
    const guint32 alike = MIN(armies / 10, most) * 10 + MIN(armies % 10, most);
    char key[32];

    g_snprintf(key, sizeof key, "troops %d %u %u", colour, alike, most);
    oc_sprite_cache_paint(cache, cr, box, key, paint_troops, &(Armies){colour, alike, most});
}
