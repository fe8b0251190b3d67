#include "engine/map/hex.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ROOT_3 1.7320508075688772

static const OcCell steps[OC_DIRECTIONS] = {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}};

static const OcPoint corners[OC_DIRECTIONS] = {
    {ROOT_3 / 2, 0.5}, {ROOT_3 / 2, -0.5}, {0, -1}, {-ROOT_3 / 2, -0.5}, {-ROOT_3 / 2, 0.5}, {0, 1},
};

OcCell oc_cell_neighbour(OcCell cell, guint direction)
{
    return oc_cell_add(cell, steps[direction % OC_DIRECTIONS]);
}

guint oc_cell_distance(OcCell a, OcCell b)
{
    const int q = a.q - b.q, r = a.r - b.r;
    return (guint)(abs(q) + abs(r) + abs(q + r)) / 2;
}

OcCell oc_cell_turn(OcCell cell, int sixths)
{
    for (int left = (sixths % 6 + 6) % 6; left > 0; left--)
        cell = oc_cell(-cell.r, cell.q + cell.r);
    return cell;
}

OcCell oc_cell_mirror(OcCell cell)
{
    return oc_cell(-cell.q - cell.r, cell.r);
}

gboolean oc_cell_in_bounds(OcCell cell)
{
    return abs(cell.q) <= OC_MAX_COORDINATE && abs(cell.r) <= OC_MAX_COORDINATE;
}

int oc_cell_compare(gconstpointer a, gconstpointer b)
{
    const OcCell *first = a, *second = b;
    return first->q != second->q ? first->q - second->q : first->r - second->r;
}

static gboolean parse_coordinate(const char *text, gint64 *value)
{
    /* The berths of land on the very edge lie one step beyond it. */
    const int limit = OC_MAX_COORDINATE + 1;
    return g_ascii_string_to_signed(text, 10, -limit, limit, value, NULL);
}

gboolean oc_cell_parse(const char *text, OcCell *cell)
{
    const char *comma = strchr(text, ',');
    gint64 q = 0, r = 0;

    if (!comma)
        return FALSE;
    g_autofree char *first = g_strndup(text, (gsize)(comma - text));
    if (!parse_coordinate(first, &q) || !parse_coordinate(comma + 1, &r))
        return FALSE;
    *cell = oc_cell((int)q, (int)r);
    return TRUE;
}

OcPoint oc_cell_centre(OcCell cell)
{
    return (OcPoint){ROOT_3 * (cell.q + cell.r / 2.0), 1.5 * cell.r};
}

OcPoint oc_cell_corner(OcCell cell, guint corner)
{
    const OcPoint centre = oc_cell_centre(cell), offset = corners[corner % OC_DIRECTIONS];
    return (OcPoint){centre.x + offset.x, centre.y + offset.y};
}

OcCell oc_cell_at(OcPoint point)
{
    /* The limit is far outside the bounds, but still fits a cell's 16 bits. */
    const double limit = 8 * OC_MAX_COORDINATE;
    const double r = CLAMP(point.y / 1.5, -limit, limit);
    const double q = CLAMP(point.x / ROOT_3 - r / 2, -limit, limit);
    const double s = -q - r;
    double near_q = round(q), near_r = round(r);
    const double near_s = round(s);
    const double off_q = fabs(near_q - q), off_r = fabs(near_r - r), off_s = fabs(near_s - s);

    /* The three cube coordinates must add up to 0, so the one that rounding changed most is
     * recomputed. */
    if (off_q > off_r && off_q > off_s)
        near_q = -near_r - near_s;
    else if (off_r > off_s)
        near_r = -near_q - near_s;
    return oc_cell((int)near_q, (int)near_r);
}

GArray *oc_cells_new(const OcCell *cells, guint n_cells)
{
    return g_array_append_vals(g_array_sized_new(FALSE, FALSE, sizeof(OcCell), n_cells), cells,
                               n_cells);
}
