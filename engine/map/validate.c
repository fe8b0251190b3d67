#include "engine/map/validate-private.h"

#include "engine/base/i18n.h"

static void clear_fault(gpointer data)
{
    OcFault *fault = data;

    g_free(fault->message);
    g_array_unref(fault->cells);
}

static void check_overlap(const OcMap *map, GArray *faults)
{
    g_autoptr(OcCellTable) seen = oc_cell_table_new();
    g_autoptr(OcCellTable) twice = oc_cell_table_new();

    for (guint i = 0; i < oc_map_count_pieces(map); i++) {
        const GArray *hexes = oc_map_piece_hexes(map, i);
        for (guint h = 0; h < hexes->len; h++) {
            const OcCell hex = g_array_index(hexes, OcCell, h);
            oc_cell_table_set(oc_cell_table_has(seen, hex) ? twice : seen, hex, 0);
        }
    }

    g_autoptr(GArray) cells = oc_cell_table_cells(twice);
    if (cells->len > 0)
        g_array_append_vals(oc_faults_add(faults, OC_FAULT_OVERLAP,
                                          oc_ngettext("%u cell is used twice.",
                                                      "%u cells are used twice.", cells->len),
                                          cells->len),
                            cells->data, cells->len);
}

GArray *oc_map_validate(const OcMap *map)
{
    GArray *faults = g_array_new(FALSE, FALSE, sizeof(OcFault));
    g_autoptr(OcCellTable) land = oc_map_index_land(map);

    g_array_set_clear_func(faults, clear_fault);
    if (oc_cell_table_size(land) == 0)
        oc_faults_add(faults, OC_FAULT_DISCONNECTED, "%s", _("The map has no land."));
    if (oc_cell_table_size(land) != oc_map_count_hexes(map))
        check_overlap(map, faults);
    if (map->mode == OC_MODE_DUEL)
        oc_validate_duel(map, land, faults);
    else
        oc_validate_classic(map, faults);
    return faults;
}
