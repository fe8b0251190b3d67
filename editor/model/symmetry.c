#include "editor/model/symmetry.h"

#include "editor/model/cells.h"

/* How far from the middle of the land a better centre is sought, in half hexes. */
#define FIT_RADIUS 3

OcCell oc_symmetry_cell(const OcSymmetry *symmetry, OcCell cell)
{
    const OcCell twice = symmetry->twice_centre;
    const int row = twice.r / 2;

    switch (symmetry->kind) {
    case OC_SYMMETRY_HALF_TURN:
        return oc_cell_subtract(twice, cell);
    case OC_SYMMETRY_LEFT_RIGHT:
        return oc_cell(twice.q + row - cell.q - cell.r, cell.r);
    case OC_SYMMETRY_TOP_BOTTOM:
        return oc_cell(cell.q + cell.r - row, 2 * row - cell.r);
    default:
        return cell;
    }
}

GArray *oc_symmetry_cells(const OcSymmetry *symmetry, const GArray *cells)
{
    GArray *images = oc_cells_new(NULL, 0);
    for (guint i = 0; i < cells->len; i++)
        oc_cells_add(images, oc_symmetry_cell(symmetry, oc_cells_at(cells, i)));
    return images;
}

OcPoint oc_symmetry_centre(const OcSymmetry *symmetry)
{
    const OcCell near = oc_cell(symmetry->twice_centre.q / 2, symmetry->twice_centre.r / 2);
    const OcPoint a = oc_cell_centre(near), b = oc_cell_centre(oc_symmetry_cell(symmetry, near));
    return (OcPoint){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

OcSymmetry oc_symmetry_fit(OcSymmetryKind kind, const OcMap *map)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GArray) hexes = oc_cell_table_cells(land);
    OcSymmetry best = {kind, {0, 0}};
    if (kind == OC_SYMMETRY_NONE || hexes->len == 0)
        return best;

    const OcCell middle = oc_cells_middle(hexes);
    g_autoptr(GArray) centres = oc_cells_disc(oc_cell_add(middle, middle), FIT_RADIUS);
    guint most = 0;
    for (guint c = 0; c < centres->len; c++) {
        const OcSymmetry candidate = {kind, oc_cells_at(centres, c)};
        guint matches = 0;
        for (guint i = 0; i < hexes->len; i++)
            matches += oc_cell_table_has(land, oc_symmetry_cell(&candidate, oc_cells_at(hexes, i)));
        if (matches > most) {
            most = matches;
            best = candidate;
        }
    }
    return best;
}
