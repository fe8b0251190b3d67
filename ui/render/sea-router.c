#include "ui/render/sea-router.h"

/* A map that is spread over more cells than this gets no grid, and so only plain curves. */
#define MAX_GRID_CELLS 160000

/* The number of cells and points that all the searches of one router may examine. */
#define WORK_LIMIT 300000

/* A course keeps this far from the centre of any land cell, whose corners are at distance 1. */
#define CLEARANCE 1.65

/* Within this distance of its ends, a course may touch the shore. */
#define LANDING 1.4

#define SMOOTHING_PASSES 40

typedef struct {
    int water;   /* This is the body of water, or -1 for land and for cells outside the limits. */
    guint8 toll; /* This is the extra cost of passing close to land, in tenths of a step. */
    gint16 obstacles; /* how many obstacles cover the cell */
    guint search;     /* This search reached the cell last. The next fields hold what it found. */
    guint cost;
    guint8 came_from; /* The search came from this direction. */
} GridCell;

struct OcSeaRouter {
    const OcCellTable *land;
    OcBox limits;
    GridCell *grid; /* row by row, or NULL */
    int first_row, first_column, rows, columns;
    guint n_searches, work;
};

/* Returns NULL for a cell outside the grid. */
static GridCell *grid_at(const OcSeaRouter *router, OcCell cell)
{
    const int row = cell.r - router->first_row;
    const int column = cell.q + (cell.r - (cell.r & 1)) / 2 - router->first_column;

    if (!router->grid || row < 0 || row >= router->rows || column < 0 || column >= router->columns)
        return NULL;
    return &router->grid[row * router->columns + column];
}

static OcCell cell_of_index(const OcSeaRouter *router, int index)
{
    const int r = router->first_row + index / router->columns;

    return oc_cell(router->first_column + index % router->columns - (r - (r & 1)) / 2, r);
}

#define UNNUMBERED G_MAXINT

static void flood(OcSeaRouter *router, OcCell start, int water, GArray *queue)
{
    g_array_set_size(queue, 0);
    g_array_append_val(queue, start);
    grid_at(router, start)->water = water;
    for (guint i = 0; i < queue->len; i++) {
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell next = oc_cell_neighbour(g_array_index(queue, OcCell, i), d);
            GridCell *cell = grid_at(router, next);

            if (cell && cell->water == UNNUMBERED) {
                cell->water = water;
                g_array_append_val(queue, next);
            }
        }
    }
}

static void fill_grid(OcSeaRouter *router)
{
    const int count = router->rows * router->columns;
    g_autoptr(GArray) queue = oc_cells_new(NULL, 0);
    int n_waters = OC_OCEAN;

    router->grid = g_new0(GridCell, (gsize)count);
    for (int i = 0; i < count; i++) {
        const OcCell cell = cell_of_index(router, i);
        const gboolean dry = oc_cell_table_has(router->land, cell);

        router->grid[i].water =
            dry || !oc_box_has(router->limits, oc_cell_centre(cell)) ? -1 : UNNUMBERED;
        for (guint d = 0; dry && d < OC_DIRECTIONS; d++) {
            GridCell *near = grid_at(router, oc_cell_neighbour(cell, d));
            if (near)
                near->toll += 5;
        }
    }
    for (int i = 0; i < count; i++)
        if (router->grid[i].water == UNNUMBERED)
            flood(router, cell_of_index(router, i), n_waters++, queue);
}

OcSeaRouter *oc_sea_router_new(const OcCellTable *land, OcBox limits)
{
    OcSeaRouter *router = g_new(OcSeaRouter, 1);

    *router = (OcSeaRouter){land, limits};
    if (oc_box_is_empty(limits))
        return router;
    router->first_row = (int)floor(limits.y0 / 1.5);
    router->first_column = (int)floor(limits.x0 / OC_SQRT3);
    router->rows = (int)(oc_box_height(limits) / 1.5) + 2;
    router->columns = (int)(oc_box_width(limits) / OC_SQRT3) + 2;
    if (router->rows * router->columns <= MAX_GRID_CELLS)
        fill_grid(router);
    return router;
}

void oc_sea_router_free(OcSeaRouter *router)
{
    g_free(router->grid);
    g_free(router);
}

int oc_sea_router_get_water(const OcSeaRouter *router, OcCell cell)
{
    const GridCell *found = grid_at(router, cell);

    return found ? found->water : oc_cell_table_has(router->land, cell) ? -1 : OC_OCEAN;
}

void oc_sea_router_avoid(OcSeaRouter *router, OcPoint at, double radius, int count)
{
    const OcCell middle = oc_cell_at(at);
    const int reach = MIN((int)(radius / 1.5) + 1, 8);

    for (int q = -reach; q <= reach; q++) {
        for (int r = -reach; r <= reach; r++) {
            const OcCell cell = oc_cell_add(middle, oc_cell(q, r));
            GridCell *found = grid_at(router, cell);

            if (found && oc_point_distance(oc_cell_centre(cell), at) < radius)
                found->obstacles = (gint16)(found->obstacles + count);
        }
    }
}

static gboolean is_obstructed(const OcSeaRouter *router, OcPoint point)
{
    const GridCell *cell = grid_at(router, oc_cell_at(point));

    return cell && cell->obstacles > 0;
}

static gboolean is_off_shore(OcSeaRouter *router, OcPoint point, double clearance)
{
    const OcCell middle = oc_cell_at(point);

    router->work++;
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const OcCell cell = oc_cell_neighbour(middle, d);

        if (oc_cell_table_has(router->land, cell) &&
            oc_point_distance(oc_cell_centre(cell), point) < clearance)
            return FALSE;
    }
    return !oc_cell_table_has(router->land, middle) && oc_box_has(router->limits, point);
}

static gboolean is_curve_clear(OcSeaRouter *router, const OcCurve *curve, guint samples)
{
    for (guint i = 1; i < samples; i++) {
        const OcPoint at = oc_curve_at(curve, (double)i / samples);
        const double from_end =
            MIN(oc_point_distance(at, curve->p[0]), oc_point_distance(at, curve->p[3]));

        if (from_end > LANDING / 2 && oc_cell_table_has(router->land, oc_cell_at(at)))
            return FALSE;
        if (from_end > LANDING && !is_off_shore(router, at, 1.3))
            return FALSE;
        if (from_end > 2 * LANDING && is_obstructed(router, at))
            return FALSE;
    }
    return TRUE;
}

static GArray *find_curve(OcSeaRouter *router, OcPoint from, OcPoint to)
{
    static const double bends[] = {0.14, -0.14, 0, 0.28, -0.28};
    const double length = oc_point_distance(from, to);
    const double upwards = from.x <= to.x ? 1 : -1;

    for (guint i = 0; i < G_N_ELEMENTS(bends); i++) {
        const OcCurve curve = oc_curve_bent(from, to, bends[i] * upwards, bends[i] * upwards);

        if (is_curve_clear(router, &curve, 4 + (guint)(3 * length)))
            return oc_polyline_from_curve(&curve, 4 + (guint)(length / 1.5));
    }
    return NULL;
}

/* An entry of the search's priority queue, which is a binary heap in a GArray. */
typedef struct {
    guint priority;
    OcCell cell;
} Entry;

static void heap_push(GArray *heap, Entry entry)
{
    guint i = heap->len;

    g_array_set_size(heap, i + 1);

    Entry *entries = (Entry *)heap->data;
    for (; i > 0 && entries[(i - 1) / 2].priority > entry.priority; i = (i - 1) / 2)
        entries[i] = entries[(i - 1) / 2];
    entries[i] = entry;
}

static Entry heap_pop(GArray *heap)
{
    Entry *entries = (Entry *)heap->data;
    const guint count = heap->len - 1;
    const Entry top = entries[0];
    guint i = 0;

    for (guint child = 1; child < count; child = 2 * i + 1) {
        child += child + 1 < count && entries[child + 1].priority < entries[child].priority;
        if (entries[child].priority >= entries[count].priority)
            break;
        entries[i] = entries[child];
        i = child;
    }
    entries[i] = entries[count];
    g_array_set_size(heap, count);
    return top;
}

/* Runs A* from `start` until it reaches `goal`, and leaves the way back in the grid. Costs are in
 * tenths of a step. The estimate is the straight distance, which favours straight courses. */
static gboolean search(OcSeaRouter *router, OcCell start, OcCell goal, double max_length)
{
    g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Entry));
    const guint id = ++router->n_searches;

    grid_at(router, start)->search = id;
    grid_at(router, start)->cost = 0;
    heap_push(heap, (Entry){0, start});
    while (heap->len > 0 && router->work++ < WORK_LIMIT) {
        const OcCell here = heap_pop(heap).cell;
        const guint cost_here = grid_at(router, here)->cost;

        if (oc_cell_equal(here, goal))
            return TRUE;
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell next = oc_cell_neighbour(here, d);
            GridCell *cell = grid_at(router, next);

            if (!cell || cell->water < 0)
                continue;

            const guint cost = cost_here + 10 + cell->toll + (cell->obstacles > 0 ? 60 : 0);
            const double left = oc_point_distance(oc_cell_centre(next), oc_cell_centre(goal));

            if ((cell->search == id && cell->cost <= cost) || left > max_length)
                continue;
            cell->search = id;
            cell->cost = cost;
            cell->came_from = (guint8)(d + OC_DIRECTIONS / 2);
            heap_push(heap, (Entry){cost + (guint)(left * 10 / OC_SQRT3), next});
        }
    }
    return FALSE;
}

/* Moves each point towards the middle of its neighbours, as far as the sea allows. */
static void smooth(OcSeaRouter *router, GArray *line)
{
    OcPoint *points = &oc_polyline_point(line, 0);

    for (guint pass = 0; pass < MIN(SMOOTHING_PASSES, 2 * line->len); pass++) {
        for (guint i = 1; i + 1 < line->len; i++) {
            const OcPoint moved =
                oc_point_mix(points[i], oc_point_mix(points[i - 1], points[i + 1], 0.5), 0.6);

            if (is_off_shore(router, moved, CLEARANCE) &&
                (!is_obstructed(router, moved) || is_obstructed(router, points[i])))
                points[i] = moved;
        }
    }
}

static GArray *find_by_search(OcSeaRouter *router, OcCourseEnd from, OcCourseEnd to,
                              double max_length)
{
    const GridCell *first = grid_at(router, from.water);
    const GridCell *last = grid_at(router, to.water);

    /* The search runs backwards, so that the way back is the course in order. */
    if (!first || !last || first->water < 0 || first->water != last->water ||
        !search(router, to.water, from.water, max_length))
        return NULL;

    GArray *line = oc_polyline_new();

    g_array_append_val(line, from.at);
    for (OcCell cell = from.water;;
         cell = oc_cell_neighbour(cell, grid_at(router, cell)->came_from)) {
        const OcPoint centre = oc_cell_centre(cell);

        g_array_append_val(line, centre);
        if (oc_cell_equal(cell, to.water))
            break;
    }
    g_array_append_val(line, to.at);
    smooth(router, line);
    if (oc_polyline_length(line) > max_length)
        g_clear_pointer(&line, g_array_unref);
    return line;
}

GArray *oc_sea_router_find(OcSeaRouter *router, OcCourseEnd from, OcCourseEnd to, double max_length)
{
    if (router->work >= WORK_LIMIT)
        return NULL;

    GArray *curve = find_curve(router, from.at, to.at);

    return curve ? curve : find_by_search(router, from, to, max_length);
}
