/* The largest maps that the file format allows, for benchmarks. */
#pragma once

#include "engine/map/map.h"

/* Returns 500 territories of 20 hexes each, `gap` cells apart, with 10,000 lanes. */
OcMap *test_map_largest_classic(int gap, guint n_continents);
