#include "ui/render/outline.h"

#include "engine/map/cell-table.h"

/* One loop of an outline. */
typedef struct {
    OcCorner *corners;
    guint count;
} Loop;

/* Steps to the next loop, from a zeroed one. */
static gboolean next_loop(const OcOutline *outline, Loop *loop)
{
    const guint start =
        loop->corners ? (guint)(loop->corners - oc_outline_corner(outline, 0)) + loop->count : 0;

    if (start >= outline->corners->len)
        return FALSE;
    loop->corners = oc_outline_corner(outline, start);
    loop->count = 1;
    while (!loop->corners[loop->count - 1].last)
        loop->count++;
    return TRUE;
}

static OcPoint before(const Loop *loop, guint i)
{
    return loop->corners[i ? i - 1 : loop->count - 1].at;
}

static OcPoint after(const Loop *loop, guint i)
{
    return loop->corners[i + 1 < loop->count ? i + 1 : 0].at;
}

static void measure(OcOutline *outline)
{
    outline->box = OC_EMPTY_BOX;
    for (guint i = 0; i < outline->corners->len; i++)
        outline->box = oc_box_add(outline->box, oc_outline_corner(outline, i)->at);
}

/* Walks along the edge of the group until it meets an edge that it has seen. */
static void trace_loop(OcOutline *outline, const OcCellTable *members, guint8 *seen, OcCell cell,
                       guint direction, double round)
{
    int index = oc_cell_table_get(members, cell);

    while (!(seen[index] >> direction & 1)) {
        const OcCorner corner = {oc_cell_corner(cell, direction), (float)round, FALSE};
        const OcCell ahead = oc_cell_neighbour(cell, direction + 1);
        const int other = oc_cell_table_get(members, ahead);

        seen[index] |= 1U << direction;
        g_array_append_val(outline->corners, corner);
        if (other >= 0) {
            cell = ahead;
            index = other;
        }
        direction = (direction + (other >= 0 ? OC_DIRECTIONS - 1 : 1)) % OC_DIRECTIONS;
    }
    oc_outline_corner(outline, outline->corners->len - 1)->last = TRUE;
}

OcOutline *oc_outline_new(const OcCell *cells, guint n_cells, double round)
{
    OcOutline *outline = g_new(OcOutline, 1);
    g_autoptr(OcCellTable) members = oc_cell_table_new();
    g_autofree guint8 *seen = g_new0(guint8, n_cells + 1);

    outline->corners = g_array_new(FALSE, FALSE, sizeof(OcCorner));
    for (guint i = 0; i < n_cells; i++)
        oc_cell_table_set(members, cells[i], i);
    for (guint i = 0; i < n_cells; i++) {
        const int index = oc_cell_table_get(members, cells[i]);
        for (guint d = 0; d < OC_DIRECTIONS; d++)
            if (!(seen[index] >> d & 1) &&
                !oc_cell_table_has(members, oc_cell_neighbour(cells[i], d)))
                trace_loop(outline, members, seen, cells[i], d, round);
    }
    measure(outline);
    return outline;
}

void oc_outline_free(OcOutline *outline)
{
    if (!outline)
        return;
    g_array_unref(outline->corners);
    g_free(outline);
}

static OcPoint inward(OcPoint from, OcPoint to)
{
    const double length = MAX(oc_point_distance(from, to), 1e-9);

    return (OcPoint){(to.y - from.y) / length, (from.x - to.x) / length};
}

OcOutline *oc_outline_inset(const OcOutline *outline, double distance)
{
    return oc_outline_inset_marked(outline, distance, distance);
}

OcOutline *oc_outline_inset_marked(const OcOutline *outline, double distance,
                                   double marked_distance)
{
    OcOutline *copy = g_new(OcOutline, 1);
    guint n = 0;

    copy->corners = g_array_copy(outline->corners);
    for (Loop loop = {0}; next_loop(outline, &loop);) {
        for (guint i = 0; i < loop.count; i++) {
            const OcPoint at = loop.corners[i].at;
            const OcPoint a = inward(before(&loop, i), at);
            const OcPoint b = inward(at, after(&loop, i));
            const double mitre = (loop.corners[i].marked ? marked_distance : distance) /
                                 MAX(1 + a.x * b.x + a.y * b.y, 0.6);
            oc_outline_corner(copy, n++)->at =
                (OcPoint){at.x + (a.x + b.x) * mitre, at.y + (a.y + b.y) * mitre};
        }
    }
    measure(copy);
    return copy;
}

void oc_outline_drop_small_loops(OcOutline *outline, guint corners)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(OcCorner));

    for (Loop loop = {0}; next_loop(outline, &loop);)
        if (loop.count >= corners)
            g_array_append_vals(kept, loop.corners, loop.count);
    g_array_unref(outline->corners);
    outline->corners = kept;
}

void oc_outline_smooth(OcOutline *outline, guint passes)
{
    for (Loop loop = {0}; next_loop(outline, &loop);) {
        for (guint pass = 0; pass < passes; pass++) {
            const OcPoint first = loop.corners[0].at;
            OcPoint previous = before(&loop, 0);
            for (guint i = 0; i < loop.count; i++) {
                const OcPoint at = loop.corners[i].at;
                const OcPoint next = i + 1 < loop.count ? after(&loop, i) : first;
                loop.corners[i].at = oc_point_mix(at, oc_point_mix(previous, next, 0.5), 0.5);
                previous = at;
            }
        }
    }
    measure(outline);
}

/* A corner of the grid that some outline passes through. */
typedef struct {
    OcPoint at, next;
    guint links[3];
    guint n_links;
} Vertex;

static OcCell vertex_key(OcPoint corner)
{
    return oc_cell((int)lround(corner.x * 2 / OC_SQRT3), (int)lround(corner.y * 2));
}

static guint find_vertex(GArray *vertices, OcCellTable *by_key, OcPoint corner)
{
    const OcCell key = vertex_key(corner);
    const int found = oc_cell_table_get(by_key, key);

    if (found >= 0)
        return (guint)found;

    const Vertex vertex = {.at = {corner.x + (oc_noise(key.q, key.r, 1) - 0.5) * 0.5,
                                  corner.y + (oc_noise(key.q, key.r, 2) - 0.5) * 0.5}};
    oc_cell_table_set(by_key, key, vertices->len);
    g_array_append_val(vertices, vertex);
    return vertices->len - 1;
}

static void link_to(Vertex *vertex, guint other)
{
    for (guint i = 0; i < vertex->n_links; i++)
        if (vertex->links[i] == other)
            return;
    if (vertex->n_links < G_N_ELEMENTS(vertex->links))
        vertex->links[vertex->n_links++] = other;
}

/* Moves each vertex a share of the way to the middle of those that it is linked to. */
static void relax(GArray *array, double share)
{
    Vertex *vertices = (Vertex *)array->data;

    for (guint i = 0; i < array->len; i++) {
        OcPoint middle = {0, 0};
        for (guint l = 0; l < vertices[i].n_links; l++)
            middle = oc_point_mix(middle, vertices[vertices[i].links[l]].at, 1.0 / (l + 1));
        vertices[i].next = oc_point_mix(vertices[i].at, middle, share);
    }
    for (guint i = 0; i < array->len; i++)
        vertices[i].at = vertices[i].next;
}

void oc_outlines_smooth_together(OcOutline *const *outlines, guint n_outlines)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    g_autoptr(OcCellTable) by_key = oc_cell_table_new();

    for (guint o = 0; o < n_outlines; o++) {
        for (Loop loop = {0}; next_loop(outlines[o], &loop);) {
            guint previous = find_vertex(vertices, by_key, before(&loop, 0));
            for (guint i = 0; i < loop.count; i++) {
                const guint vertex = find_vertex(vertices, by_key, loop.corners[i].at);
                link_to(&g_array_index(vertices, Vertex, vertex), previous);
                link_to(&g_array_index(vertices, Vertex, previous), vertex);
                previous = vertex;
            }
        }
    }

    /* Pushing back out keeps small islands from shrinking. */
    relax(vertices, 0.5);
    relax(vertices, 0.5);
    relax(vertices, 0.5);
    relax(vertices, -0.75);
    relax(vertices, -0.6);

    for (guint o = 0; o < n_outlines; o++) {
        for (guint i = 0; i < outlines[o]->corners->len; i++) {
            OcCorner *corner = oc_outline_corner(outlines[o], i);
            const Vertex *vertex =
                &g_array_index(vertices, Vertex, find_vertex(vertices, by_key, corner->at));
            corner->at = vertex->at;
            corner->round = vertex->n_links > 2 ? 0.0F : 0.5F;
        }
        measure(outlines[o]);
    }
}

/* Returns a bit for each side of the box that a point lies beyond. */
static guint beyond(const OcBox *box, OcPoint at)
{
    if (!box)
        return 0;
    return (at.x < box->x0 ? 1U : 0) | (at.x > box->x1 ? 2U : 0) | (at.y < box->y0 ? 4U : 0) |
           (at.y > box->y1 ? 8U : 0);
}

void oc_draw_outline(cairo_t *cr, const OcOutline *outline, const OcBox *within)
{
    if (within && !oc_box_meets(outline->box, *within))
        return;
    for (Loop loop = {0}; next_loop(outline, &loop);) {
        guint previous = beyond(within, before(&loop, 0));
        guint here = beyond(within, loop.corners[0].at);
        guint drawn = 0; /* where the last corner that was drawn lies */

        cairo_new_sub_path(cr);
        for (guint i = 0; i < loop.count; i++) {
            const guint next = beyond(within, after(&loop, i));
            const gboolean hidden = (previous & here & next) != 0;

            if (!hidden) {
                oc_draw_corner(cr, before(&loop, i), loop.corners[i].at, after(&loop, i),
                               loop.corners[i].round);
                drawn = 0;
            } else if (!(drawn & here & next) || i + 1 == loop.count) {
                cairo_line_to(cr, loop.corners[i].at.x, loop.corners[i].at.y);
                drawn = here;
            }
            previous = here;
            here = next;
        }
        cairo_close_path(cr);
    }
}
