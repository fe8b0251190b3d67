/* The parts of oc_map_validate(). Each adds the faults that it finds to `faults`. `land` is the
 * map's oc_map_index_land(). */
#pragma once

#include "engine/map/validate.h"

void oc_validate_duel(const OcMap *map, const OcCellTable *land, GArray *faults);
void oc_validate_classic(const OcMap *map, GArray *faults);

/* The ships are checked only if the land is `connected`, as only then does it have one shore. */
void oc_validate_position(const OcMap *map, const OcCellTable *land, gboolean connected,
                          GArray *faults);
