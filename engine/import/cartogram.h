/* A cartogram is a smooth distortion of a map that changes the areas of its regions and keeps
 * their neighbours. The importer uses one to make room in regions too small to hold pieces. */
#pragma once

#include "engine/import/raster.h"

typedef struct OcCartogram OcCartogram;

/* Computes a distortion that brings each region's area towards the range from `least` to `most`,
 * both given as multiples of the mean area. */
OcCartogram *oc_cartogram_new(const OcRaster *raster, guint n_regions, double least, double most);
void oc_cartogram_free(OcCartogram *cartogram);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcCartogram, oc_cartogram_free)

/* Returns where a point of the raster moves to. */
OcPoint oc_cartogram_move(const OcCartogram *cartogram, OcPoint point);

/* Returns the area that one pixel of the raster has after the distortion, in square pixels. */
double oc_cartogram_pixel_area(const OcCartogram *cartogram, int x, int y);
