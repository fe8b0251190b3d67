/* Checks a map against the rules that it must keep before it can be played. A broken rule is
 * called a fault. docs/formats.md lists them. */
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
    OC_FAULT_POSITION,
} OcFaultCode;

typedef struct {
    OcFaultCode code;
    char *message; /* A translated sentence, in plain text. */
    GArray *cells; /* The OcCells at fault. There are none if something is missing. */
} OcFault;

/* Returns an array of OcFault, which is empty if the map can be compiled into a board. */
GArray *oc_map_validate(const OcMap *map);

/* Adds a fault that has no cells yet, and returns its array of cells. */
GArray *oc_faults_add(GArray *faults, OcFaultCode code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Adds a fault that concerns one cell. */
void oc_faults_add_at(GArray *faults, OcFaultCode code, const char *message, OcCell cell);

/* Returns the code as `oceano-cli check` prints it, such as "two-neighbours". */
const char *oc_fault_keyword(OcFaultCode code);
