/* A raster is a picture in which each pixel holds the number of the region that covers it. Every
 * importer draws its shapes into one, and the hex grid is then sampled from it. */
#pragma once

#include "engine/map/hex.h"

/* The owner of a pixel or a cell that no region covers. */
#define OC_SEA G_MAXUINT16

/* The longest side of a raster, in pixels. Larger pictures are scaled down to it. */
#define OC_RASTER_MAX_SIDE 1200

typedef struct {
    int width, height;
    guint16 *owners; /* The pixels are stored row by row. */
} OcRaster;

/* Returns a raster that is all sea. */
OcRaster *oc_raster_new(int width, int height);
OcRaster *oc_raster_copy(const OcRaster *raster);
void oc_raster_free(OcRaster *raster);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcRaster, oc_raster_free)

static inline gboolean oc_raster_contains(const OcRaster *raster, int x, int y)
{
    return x >= 0 && y >= 0 && x < raster->width && y < raster->height;
}

/* Returns the area in pixels of each of the regions, as a new array. */
guint *oc_raster_measure_areas(const OcRaster *raster, guint n_regions);

/* Gives the sea every piece of a region that is nowhere three pixels wide, unless it is the
 * region's largest. A picture that was smoothed or scaled has such pieces along its edges. */
void oc_raster_remove_strays(OcRaster *raster, guint n_regions);

/* Gives `owner` every pixel within `radius` pixels of a point. */
void oc_raster_draw_disc(OcRaster *raster, OcPoint centre, double radius, guint16 owner);

/* Gives `owner` a line one pixel wide. */
void oc_raster_draw_line(OcRaster *raster, OcPoint from, OcPoint to, guint16 owner);

/* Fills a polygon by the even-odd rule. Each of `rings` is a GArray of OcPoint. */
void oc_raster_fill_polygon(OcRaster *raster, const GPtrArray *rings, guint16 owner);

/* The land pixel that is nearest to some pixel. */
typedef struct {
    gint16 x, y;
    guint16 owner;           /* The owner is OC_SEA if the raster has no land. */
    gint32 distance_squared; /* The unit is square pixels. */
} OcNearestLand;

/* Computes the distance transform: a new array with the nearest land of each pixel. */
OcNearestLand *oc_raster_find_nearest_land(const OcRaster *raster);
