/* Adds the sea lanes that join islands to the rest of a map. */
#pragma once

#include "engine/import/hex-grid.h"
#include "engine/import/source-map.h"

typedef enum {
    OC_LANES_FEWEST,      /* There are just enough lanes for every territory to be reachable. */
    OC_LANES_TWO_WAYS_IN, /* Each island also gets a second lane, if a short one is possible. */
} OcLanePolicy;

/* Adds the shortest lanes as borders of `source`, and notes them. */
void oc_add_lanes(OcSourceMap *source, const OcHexGrid *grid, OcLanePolicy policy);
