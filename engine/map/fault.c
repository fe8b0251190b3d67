/* The functions of validate.h that record and name faults. */
#include "engine/map/validate.h"

GArray *oc_faults_add(GArray *faults, OcFaultCode code, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    const OcFault fault = {code, g_strdup_vprintf(format, args), oc_cells_new(NULL, 0)};
    va_end(args);
    g_array_append_val(faults, fault);
    return fault.cells;
}

void oc_faults_add_at(GArray *faults, OcFaultCode code, const char *message, OcCell cell)
{
    g_array_append_val(oc_faults_add(faults, code, "%s", message), cell);
}

const char *oc_fault_keyword(OcFaultCode code)
{
    static const char *const keywords[] = {
        [OC_FAULT_TWO_NEIGHBOURS] = "two-neighbours",
        [OC_FAULT_DISCONNECTED] = "disconnected",
        [OC_FAULT_OVERLAP] = "overlap",
        [OC_FAULT_TILE_SHAPE] = "tile-shape",
        [OC_FAULT_NO_HOME] = "no-home",
        [OC_FAULT_TOKENS] = "tokens",
        [OC_FAULT_SHIPS] = "ships",
        [OC_FAULT_CONTINENTS] = "continents",
        [OC_FAULT_PORTS] = "ports",
        [OC_FAULT_POSITION] = "position",
    };
    return keywords[code];
}
