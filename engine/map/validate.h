/* The rules that a map must keep before it can be played. */
#pragma once

#include "engine/map/map.h"

typedef enum {
    OC_FAULT_TWO_NEIGHBOURS,
    OC_FAULT_DISCONNECTED,
    OC_FAULT_OVERLAP,
    OC_FAULT_TILE_SHAPE,
    OC_FAULT_NO_HOME,
    OC_FAULT_TOKENS,
    OC_FAULT_SHIPS,
    OC_FAULT_CONTINENTS,
    OC_FAULT_PORTS,
} OcFaultCode;

typedef struct {
    OcFaultCode code;
    char *message; /* translated, plain text */
    GArray *cells; /* OcCell; empty when the fault is that something is missing */
} OcFault;

/* Every fault of the map: an array of OcFault, empty if the map can be played. */
GArray *oc_map_validate(const OcMap *map);

/* The code as `oceano-cli check` prints it: "two-neighbours"… */
const char *oc_fault_keyword(OcFaultCode code);
