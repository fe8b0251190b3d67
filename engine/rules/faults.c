#include "engine/rules/faults.h"

#include "engine/rules/rules.h"

GArray *oc_map_faults(const OcMap *map)
{
    GArray *faults = oc_map_validate(map);

    if (faults->len > 0 || !map->position)
        return faults;

    const OcSetup setup = oc_setup_default(2);
    g_autoptr(GError) error = NULL;
    g_autoptr(OcBoard) board = oc_board_new(map, &error);
    g_autoptr(OcRules) rules = board ? oc_rules_new(board, &setup, &error) : NULL;

    if (!rules)
        oc_faults_add(faults, OC_FAULT_POSITION, "%s", error->message);
    return faults;
}
