/* An unbounded picture, kept as small squares of pixels. Panning paints only the squares that come
 * into view, and a change repaints only the pixels that it touches. Boxes are in the picture's
 * pixels, before the display's scale factor. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/draw.h"

typedef struct OcRenderCache OcRenderCache;

/* Paints the part of the picture that the context's clip shows. */
typedef void (*OcRenderCacheFunc)(cairo_t *cr, gpointer user_data);

/* Each square is painted in two passes. `background` must cover the clip, and runs on several
 * threads at once while the caller waits. `foreground` runs on the caller's thread. */
OcRenderCache *oc_render_cache_new(OcRenderCacheFunc background, OcRenderCacheFunc foreground,
                                   gpointer user_data);
void oc_render_cache_free(OcRenderCache *cache);

/* Marks a box as out of date. Its old pixels are shown until they are painted again. */
void oc_render_cache_invalidate(OcRenderCache *cache, OcBox box);

/* Drops every square. */
void oc_render_cache_clear(OcRenderCache *cache);

/* Paints the squares of `view` that are missing or out of date, for a widget's display, and drops
 * those that are far outside it. It stops once `budget` microseconds have passed, and returns
 * whether it finished. */
gboolean oc_render_cache_update(OcRenderCache *cache, OcBox view, GtkWidget *widget,
                                GTimeSpan budget);

/* Paints at most one square of a box that is about to come into view. */
void oc_render_cache_prefetch(OcRenderCache *cache, OcBox ahead);

/* Returns a new node that shows the painted squares of a box, or NULL if there are none. */
GskRenderNode *oc_render_cache_to_node(OcRenderCache *cache, OcBox box);
