#include "editor/model/selection.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"

struct OcSelection {
    GArray *cells;
    /* This is the map before the first move, or NULL if there has been none. */
    OcMap *original_map;
    GArray *original_cells; /* This is the selection on that map. */
    OcTransform transform;  /* This transform takes `original_cells` to `cells`. */
};

OcSelection *oc_selection_new(void)
{
    OcSelection *selection = g_new0(OcSelection, 1);
    selection->cells = oc_cells_new(NULL, 0);
    return selection;
}

static void forget_moves(OcSelection *selection)
{
    g_clear_pointer(&selection->original_map, oc_map_unref);
    g_clear_pointer(&selection->original_cells, g_array_unref);
}

void oc_selection_free(OcSelection *selection)
{
    forget_moves(selection);
    g_array_unref(selection->cells);
    g_free(selection);
}

const GArray *oc_selection_get_cells(const OcSelection *selection)
{
    return selection->cells;
}

void oc_selection_clear(OcSelection *selection)
{
    forget_moves(selection);
    g_array_set_size(selection->cells, 0);
}

void oc_selection_add(OcSelection *selection, const OcMap *map, const GArray *cells)
{
    g_autoptr(GArray) wanted = g_steal_pointer(&selection->cells);
    oc_cells_add_all(wanted, cells);
    selection->cells = oc_group_at(map, wanted);
    forget_moves(selection);
}

void oc_selection_toggle(OcSelection *selection, const OcMap *map, OcCell cell)
{
    g_autoptr(GArray) cells = oc_cells_new(&cell, 1);
    if (!oc_cells_have(selection->cells, cell)) {
        oc_selection_add(selection, map, cells);
        return;
    }
    g_autoptr(GArray) group = oc_group_at(map, cells);
    g_autoptr(OcCellTable) gone = oc_cells_index(group);
    oc_cells_remove(selection->cells, gone);
    forget_moves(selection);
}

OcTransform oc_selection_get_transform(OcSelection *selection, const OcMap *map)
{
    if (!selection->original_map) {
        const OcCell middle = oc_cells_middle(selection->cells);
        selection->original_map = oc_map_ref(map);
        selection->original_cells = g_array_copy(selection->cells);
        selection->transform = (OcTransform){.from = middle, .to = middle};
    }
    return selection->transform;
}

OcMap *oc_selection_move(const OcSelection *selection, const OcTransform *transform,
                         const OcSymmetry *symmetry)
{
    OcMap *map = oc_map_copy(selection->original_map);
    oc_group_move(map, selection->original_cells, transform, symmetry);
    return map;
}

void oc_selection_set_transform(OcSelection *selection, const OcTransform *transform)
{
    selection->transform = *transform;
    g_array_unref(selection->cells);
    selection->cells = oc_transform_apply_all(transform, selection->original_cells);
}

GArray *oc_selection_find_in_band(const OcMap *map, OcPoint a, OcPoint b)
{
    /* The band is widened a little, so that one drawn along a row takes that row. */
    const double margin = 0.5;
    g_autoptr(GArray) used = oc_land_used_cells(map);
    g_autoptr(GArray) inside = oc_cells_new(NULL, 0);
    for (guint i = 0; i < used->len; i++) {
        const OcPoint at = oc_cell_centre(oc_cells_at(used, i));
        if (at.x >= MIN(a.x, b.x) - margin && at.x <= MAX(a.x, b.x) + margin &&
            at.y >= MIN(a.y, b.y) - margin && at.y <= MAX(a.y, b.y) + margin)
            oc_cells_add(inside, oc_cells_at(used, i));
    }
    return oc_group_at(map, inside);
}
