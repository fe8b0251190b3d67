/* An unbounded painted surface, kept as small squares of pixels. Panning paints only the squares
 * that come into view, and a change only the pixels that it touches. Boxes are in the surface's
 * pixels.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/draw.h"

typedef struct OcMosaic OcMosaic;

/* Paints what the clip shows. */
typedef void (*OcMosaicFunc)(cairo_t *cr, gpointer user_data);

/* A square is painted in two coats. The first covers all of it, and may run on several threads at
 * once while the caller's waits; the second is always on the caller's. */
OcMosaic *oc_mosaic_new(OcMosaicFunc first_coat, OcMosaicFunc second_coat, gpointer user_data);
void oc_mosaic_free(OcMosaic *mosaic);

void oc_mosaic_forget(OcMosaic *mosaic, OcBox box);
void oc_mosaic_forget_all(OcMosaic *mosaic);

/* Appends the squares that `view` shows, and drops those that are well out of it. */
void oc_mosaic_snapshot(OcMosaic *mosaic, GtkSnapshot *snapshot, OcBox view, GtkWidget *widget);

/* Paints at most one square that `ahead` will need, to spread the cost of panning over frames. */
void oc_mosaic_prepare(OcMosaic *mosaic, OcBox ahead);
