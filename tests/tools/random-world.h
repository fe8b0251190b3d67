/* Random classic maps for training and measuring. Like a real one, each has continents that meet at
 * a few borders, bonuses that follow their size, objectives and ports. */
#pragma once

#include "engine/base/rng.h"
#include "engine/map/map.h"

/* Returns a valid map of 24 to about 66 territories. One in six has dead ends and one-way borders.
 */
OcMap *random_world_new(OcRng *rng);
