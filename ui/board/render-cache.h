/* An unbounded painted surface, kept as small squares of pixels. Panning paints only the squares
 * that come into view, and a change only the pixels that it touches. Boxes are in the surface's
 * pixels.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/draw.h"

typedef struct OcRenderCache OcRenderCache;

/* Paints what the clip shows. */
typedef void (*OcRenderCacheFunc)(cairo_t *cr, gpointer user_data);

/* A square is painted in two coats. The first covers all of it, and may run on several threads at
 * once while the caller's waits; the second is always on the caller's. */
OcRenderCache *oc_render_cache_new(OcRenderCacheFunc first_coat, OcRenderCacheFunc second_coat,
                                   gpointer user_data);
void oc_render_cache_free(OcRenderCache *cache);

void oc_render_cache_forget(OcRenderCache *cache, OcBox box);
void oc_render_cache_forget_all(OcRenderCache *cache);

/* Appends the squares that `view` shows, and drops those that are well out of it. */
void oc_render_cache_snapshot(OcRenderCache *cache, GtkSnapshot *snapshot, OcBox view,
                              GtkWidget *widget);

/* Paints at most one square that `ahead` will need, to spread the cost of panning over frames. */
void oc_render_cache_prepare(OcRenderCache *cache, OcBox ahead);
