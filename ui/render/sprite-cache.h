/* A board shows the same few pieces hundreds of times, so on an image each is painted once and then
 * copied, to the nearest pixel. On any other surface they are painted as ever. */
#pragma once

#include "ui/render/pieces.h"

typedef struct OcSpriteCache OcSpriteCache;

OcSpriteCache *oc_sprite_cache_new(void);
void oc_sprite_cache_free(OcSpriteCache *sprites);

/* As oc_paint_count() and oc_paint_troops(), on a context that is scaled evenly and not turned. */
void oc_sprite_cache_paint_count(OcSpriteCache *sprites, cairo_t *cr, OcPoint at, double size,
                                 OcColour colour, guint32 armies);
void oc_sprite_cache_paint_troops(OcSpriteCache *sprites, cairo_t *cr, OcPoint at, double size,
                                  OcColour colour, guint32 armies, guint most);
