/* Samples a source map's raster on to a hex grid, through a cartogram. */
#pragma once

#include "engine/import/cartogram.h"
#include "engine/import/hex-grid.h"
#include "engine/import/source-map.h"

/* Returns a grid with about `n_cells` cells of land, in which every territory has at least one.
 * It has fewer if the land is so scattered that the grid would be too wide. */
OcHexGrid *oc_hex_sample(const OcSourceMap *source, const OcCartogram *cartogram, guint n_cells);
