/* A board shows the same few badges and tanks hundreds of times, and repaints its names often. On
 * an image surface this cache paints each such sprite once, and then copies it to the nearest
 * pixel. On any other surface, and at large sizes, it paints the sprite directly. */
#pragma once

#include "ui/render/draw.h"

typedef struct OcSpriteCache OcSpriteCache;

OcSpriteCache *oc_sprite_cache_new(void);
void oc_sprite_cache_free(OcSpriteCache *cache);

/* Paints a sprite so that it fills a box. It may reach a quarter of the box's height beyond it. */
typedef void (*OcSpriteFunc)(cairo_t *cr, OcBox box, gconstpointer data);

/* `key` must identify what `paint` draws with `data`. The context must be scaled evenly and not
 * rotated. */
void oc_sprite_cache_paint(OcSpriteCache *cache, cairo_t *cr, OcBox box, const char *key,
                           OcSpriteFunc paint, gconstpointer data);

/* These paint a badge with a number of armies, and up to `most` tanks and flags, to fit a box. */
void oc_sprite_cache_paint_count(OcSpriteCache *cache, cairo_t *cr, OcBox box, OcColour colour,
                                 guint32 armies);
void oc_sprite_cache_paint_troops(OcSpriteCache *cache, cairo_t *cr, OcBox box, OcColour colour,
                                  guint32 armies, guint most);
