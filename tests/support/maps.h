/* Maps for tests: the samples of tests/data/maps, the built-in ones, and random valid ones. */
#pragma once

#include "engine/base/rng.h"
#include "engine/map/map.h"

/* "island", "faulty/ships"… */
OcMap *test_map_sample(const char *name);
OcMap *test_map_builtin(const char *id);

/* A ragged island of single hexes, with inlets and lakes; 12 hexes or more. */
OcMap *test_map_random_duel(OcRng *rng, guint n_hexes);

/* One hex to a territory, with continents, objectives, lanes, walls and four ports. */
OcMap *test_map_random_classic(OcRng *rng, guint n_territories);
