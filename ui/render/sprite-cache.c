#include "ui/render/sprite-cache.h"

#include <math.h>

#include "ui/render/pieces.h"

/* Together these bound the memory. Few pieces are in view when they are larger. */
#define MAX_SPRITES 96
#define MAX_PIXELS 100

/* Half the width and height of a piece, in its `size`. */
#define COUNT_REACH ((OcPoint){1, 0.72})
#define TROOPS_REACH ((OcPoint){0.6, 0.4})

typedef struct {
    OcColour colour;
    guint32 armies;
    guint most; /* 0 for the number */
} Piece;

struct OcSpriteCache {
    GHashTable *images; /* cairo_surface_t, by a description of the piece and its size */
};

OcSpriteCache *oc_sprite_cache_new(void)
{
    OcSpriteCache *sprites = g_new(OcSpriteCache, 1);

    sprites->images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                            (GDestroyNotify)cairo_surface_destroy);
    return sprites;
}

void oc_sprite_cache_free(OcSpriteCache *sprites)
{
    g_hash_table_unref(sprites->images);
    g_free(sprites);
}

static void paint(cairo_t *cr, OcPoint at, double size, Piece piece)
{
    if (piece.most == 0)
        oc_paint_count(cr, at.x, at.y, size, piece.colour, piece.armies);
    else
        oc_paint_troops(cr, at.x, at.y, size, piece.colour, piece.armies, piece.most);
}

static void paint_sprite(OcSpriteCache *sprites, cairo_t *cr, OcPoint at, double size, Piece piece,
                         OcPoint reach)
{
    cairo_surface_t *target = cairo_get_target(cr);
    OcPoint extent = {size, 0};
    OcPoint density;
    char key[64];

    cairo_user_to_device_distance(cr, &extent.x, &extent.y);
    cairo_surface_get_device_scale(target, &density.x, &density.y);
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE ||
        extent.x * density.x > MAX_PIXELS) {
        paint(cr, at, size, piece);
        return;
    }

    const OcPoint half = {ceil(extent.x * reach.x) + 1, ceil(extent.x * reach.y) + 1};
    g_snprintf(key, sizeof key, "%d %u %u %ld %ld", piece.colour, piece.armies, piece.most,
               lround(extent.x * 1000), lround(density.x * 100));

    cairo_surface_t *image = g_hash_table_lookup(sprites->images, key);
    if (!image) {
        image = cairo_surface_create_similar(target, CAIRO_CONTENT_COLOR_ALPHA, 2 * (int)half.x,
                                             2 * (int)half.y);

        cairo_t *own = cairo_create(image);
        paint(own, half, extent.x, piece);
        cairo_destroy(own);
        if (g_hash_table_size(sprites->images) >= MAX_SPRITES)
            g_hash_table_remove_all(sprites->images);
        g_hash_table_insert(sprites->images, g_strdup(key), image);
    }

    cairo_user_to_device(cr, &at.x, &at.y);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    /* Not quite a half, so that a piece between two pixels goes the same way in every square. */
    cairo_set_source_surface(cr, image, floor(at.x + 0.499) - half.x, floor(at.y + 0.499) - half.y);
    cairo_paint(cr);
    cairo_restore(cr);
}

void oc_sprite_cache_paint_count(OcSpriteCache *sprites, cairo_t *cr, OcPoint at, double size,
                                 OcColour colour, guint32 armies)
{
    paint_sprite(sprites, cr, at, size, (Piece){colour, armies, 0}, COUNT_REACH);
}

void oc_sprite_cache_paint_troops(OcSpriteCache *sprites, cairo_t *cr, OcPoint at, double size,
                                  OcColour colour, guint32 armies, guint most)
{
    /* Armies that make the same group of figures share a sprite. */
    const guint32 alike = MIN(armies / 10, most) * 10 + MIN(armies % 10, most);

    paint_sprite(sprites, cr, at, size, (Piece){colour, alike, most}, TROOPS_REACH);
}
