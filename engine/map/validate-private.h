/* What the two games' map checks share. */
#pragma once

#include "engine/map/validate.h"

/* Adds a fault with no cells yet, and returns its array of cells. */
GArray *oc_faults_add(GArray *faults, OcFaultCode code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void oc_validate_duel(const OcMap *map, const OcCellTable *land, GArray *faults);
void oc_validate_classic(const OcMap *map, GArray *faults);
