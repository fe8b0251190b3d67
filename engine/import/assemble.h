/* The last step of an import: it makes the Oceano map from a source map and its hexes. */
#pragma once

#include "engine/import/hex-grid.h"
#include "engine/import/source-map.h"

/* Returns a map with exactly the source's borders. Lanes and walls make up for whatever the hexes
 * get wrong. Continents without a territory are left out, with a note. */
OcMap *oc_assemble_map(OcSourceMap *source, const OcHexGrid *grid);
