/* The borders are drawn greedily from the shortest to the longest: first as straight lines, and
 * then with a bend for those that did not fit. */
#include "engine/import/skeleton.h"

#include <math.h>

/* A border is drawn if it is shorter than this many spacings. If its two territories have a common
 * neighbour, it may instead be as long as this share of the raster's longer side. */
#define LONGEST_LONE_BORDER 2.7
#define LONGEST_BORDER_SHARE 0.45

/* A path stays this many spacings away from the labels of other territories. */
#define CLEARANCE 0.3

/* A map without crossings has at most three borders for each territory. Only this many of the
 * shortest are tried, which bounds the time for a map in which everything borders everything. */
#define CANDIDATES_PER_TERRITORY 8

typedef struct {
    guint a, b;
    double length;
} Border;

static OcPoint label_of(const OcSourceMap *source, guint territory)
{
    return oc_source_territory(source, territory)->label;
}

/* Returns a number whose sign says on which side of the line from `from` to `to` a point lies. */
static double side_of(OcPoint from, OcPoint to, OcPoint point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/* Segments that only share an end do not cross. */
static gboolean segments_cross(OcPoint a, OcPoint b, OcPoint c, OcPoint d)
{
    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

static double distance_to_segment(OcPoint point, OcPoint from, OcPoint to)
{
    const double dx = to.x - from.x, dy = to.y - from.y;
    const double along =
        ((point.x - from.x) * dx + (point.y - from.y) * dy) / MAX(1e-9, dx * dx + dy * dy);

    return hypot(from.x + CLAMP(along, 0, 1) * dx - point.x,
                 from.y + CLAMP(along, 0, 1) * dy - point.y);
}

/* Returns whether the half of `path` that starts at `start` avoids the other paths and labels. */
static gboolean is_half_clear(const OcSourceMap *source, const GArray *paths, OcSkeletonPath path,
                              OcPoint start, double clearance)
{
    for (guint i = 0; i < paths->len; i++) {
        const OcSkeletonPath *other = &g_array_index(paths, OcSkeletonPath, i);

        if (segments_cross(start, path.meeting, label_of(source, other->a), other->meeting) ||
            segments_cross(start, path.meeting, label_of(source, other->b), other->meeting))
            return FALSE;
    }
    for (guint t = 0; t < source->territories->len; t++) {
        const OcPoint label = label_of(source, t);
        /* A label that is crowded against the start needs only a share of its distance from it. */
        const double needed = MIN(clearance, 0.4 * hypot(label.x - start.x, label.y - start.y));

        if (t != path.a && t != path.b && distance_to_segment(label, start, path.meeting) < needed)
            return FALSE;
    }
    return TRUE;
}

/* Adds a border's path if it fits. `bend` moves its middle sideways, as a share of its length. */
static gboolean add_path(const OcSourceMap *source, GArray *paths, const Border *border,
                         double bend, double clearance)
{
    const OcPoint a = label_of(source, border->a), b = label_of(source, border->b);
    const OcSkeletonPath path = {
        border->a,
        border->b,
        {(a.x + b.x) / 2 - bend * (b.y - a.y), (a.y + b.y) / 2 + bend * (b.x - a.x)},
    };

    if (!is_half_clear(source, paths, path, a, clearance) ||
        !is_half_clear(source, paths, path, b, clearance))
        return FALSE;
    g_array_append_val(paths, path);
    return TRUE;
}

static gboolean have_common_neighbour(const OcSourceMap *source, guint a, guint b)
{
    for (guint t = 0; t < source->territories->len; t++)
        if (oc_source_map_borders(source, a, t) && oc_source_map_borders(source, b, t))
            return TRUE;
    return FALSE;
}

static int compare_lengths(gconstpointer first, gconstpointer second)
{
    const Border *a = first, *b = second;

    return (a->length > b->length) - (a->length < b->length);
}

/* Returns the borders that are short enough to be drawn, as an array of Border, shortest first. */
static GArray *list_borders(const OcSourceMap *source, double spacing)
{
    const guint n = source->territories->len;
    const double longest =
        LONGEST_BORDER_SHARE * MAX(source->raster->width, source->raster->height);
    GArray *borders = g_array_new(FALSE, FALSE, sizeof(Border));

    for (guint a = 0; a < n; a++) {
        for (guint b = a + 1; b < n; b++) {
            const OcPoint from = label_of(source, a), to = label_of(source, b);
            const Border border = {a, b, hypot(to.x - from.x, to.y - from.y)};

            if (oc_source_map_borders(source, a, b) &&
                (border.length < LONGEST_LONE_BORDER * spacing ||
                 (border.length < longest && have_common_neighbour(source, a, b))))
                g_array_append_val(borders, border);
        }
    }
    g_array_sort(borders, compare_lengths);
    return g_array_set_size(borders, MIN(borders->len, CANDIDATES_PER_TERRITORY * n));
}

GArray *oc_skeleton_find_paths(const OcSourceMap *source, double spacing)
{
    static const double bends[] = {0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45};
    g_autoptr(GArray) borders = list_borders(source, spacing);
    g_autofree gboolean *drawn = g_new0(gboolean, borders->len + 1);
    GArray *paths = g_array_new(FALSE, FALSE, sizeof(OcSkeletonPath));

    for (guint bend = 0; bend < G_N_ELEMENTS(bends); bend++)
        for (guint i = 0; i < borders->len; i++)
            drawn[i] = drawn[i] || add_path(source, paths, &g_array_index(borders, Border, i),
                                            bends[bend], CLEARANCE * spacing);
    return paths;
}
