#include "editor/model/symmetry.h"

#include "editor/model/cells.h"

/* A better centre is sought up to this many half hexes from the middle of the land. */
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

/* Returns along how many edges the image of the cells touches them, or -1 if the two overlap. */
static int count_contacts(const OcSymmetry *symmetry, const GArray *cells, const OcCellTable *table)
{
    int contacts = 0;
    for (guint i = 0; i < cells->len; i++) {
        const OcCell image = oc_symmetry_cell(symmetry, oc_cells_at(cells, i));
        if (oc_cell_table_has(table, image))
            return -1;
        contacts += (int)oc_cell_table_count_around(table, image);
    }
    return contacts;
}

/* Returns the cell that lies farthest to the right, or farthest down. */
static OcCell last_cell(const GArray *cells, gboolean downwards)
{
    OcCell last = oc_cells_at(cells, 0);
    for (guint i = 1; i < cells->len; i++) {
        const OcPoint at = oc_cell_centre(oc_cells_at(cells, i)), best = oc_cell_centre(last);
        if (downwards ? at.y > best.y : at.x > best.x)
            last = oc_cells_at(cells, i);
    }
    return last;
}

OcSymmetry oc_symmetry_beside(OcSymmetryKind kind, const GArray *cells)
{
    g_autoptr(OcCellTable) table = oc_cells_index(cells);
    const OcCell edge = last_cell(cells, kind == OC_SYMMETRY_TOP_BOTTOM);

    /* A mirror's axis from side to side runs through a row of hexes, so the last row is shared. */
    if (kind == OC_SYMMETRY_TOP_BOTTOM)
        return (OcSymmetry){kind, oc_cell_add(edge, edge)};

    OcSymmetry best = {kind, oc_cell(2 * edge.q + 1, 2 * edge.r)};
    if (kind == OC_SYMMETRY_LEFT_RIGHT)
        return best;

    /* A half-turn's centre may lie on any eastern edge of the right half of the land. */
    const double middle = oc_cell_centre(oc_cells_middle(cells)).x;
    int most = count_contacts(&best, cells, table);
    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = oc_cells_at(cells, i);
        const OcSymmetry candidate = {kind, oc_cell(2 * cell.q + 1, 2 * cell.r)};
        if (oc_cell_centre(cell).x < middle)
            continue;
        const int contacts = count_contacts(&candidate, cells, table);
        if (contacts > most) {
            most = contacts;
            best = candidate;
        }
    }
    return best;
}
