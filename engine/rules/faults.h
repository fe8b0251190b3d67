/* Finds every fault of a map, including those of its start position that only the rules can see. */
#pragma once

#include "engine/map/validate.h"

/* Returns the array of OcFault from oc_map_validate(), with a `position` fault added if the map's
 * position is impossible or already won. The map can be played if the array is empty. */
GArray *oc_map_faults(const OcMap *map);
