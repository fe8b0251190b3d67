#include "engine/import/label-shapes.h"

#include <math.h>

#include "engine/base/i18n.h"
#include "engine/import/graph-layout.h"
#include "engine/import/skeleton.h"

#define CANVAS_SIDE 720
#define DOT_RADIUS 2.5

/* These lengths are multiples of the usual distance from a label to the nearest other label. */
#define LAND_RADIUS 0.72
#define STRAIT_WIDTH 0.2

/* A territory's land is grown from this share of each of its paths in the skeleton. The rest is
 * left free, so that the boundary with the neighbour crosses the path at a right angle. */
#define DRAWN_SHARE 0.85

static OcPoint *label_of(const OcSourceMap *source, guint territory)
{
    return &oc_source_territory(source, territory)->label;
}

static double distance(OcPoint a, OcPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static double distance_to_nearest_label(const OcSourceMap *source, guint territory)
{
    double least = INFINITY;

    for (guint other = 0; other < source->territories->len; other++)
        if (other != territory)
            least = MIN(least, distance(*label_of(source, territory), *label_of(source, other)));
    return least;
}

/* Returns whether the labels are distinct enough to stand for the territories' places. */
static gboolean labels_are_spread(const OcSourceMap *source)
{
    const OcPoint first = *label_of(source, 0);
    guint repeated = 0;
    gboolean x_varies = FALSE, y_varies = FALSE;

    for (guint t = 0; t < source->territories->len; t++) {
        repeated += distance_to_nearest_label(source, t) == 0;
        x_varies |= label_of(source, t)->x != first.x;
        y_varies |= label_of(source, t)->y != first.y;
    }
    return x_varies && y_varies && repeated * 4 <= source->territories->len;
}

static double mean_spacing(const OcSourceMap *source)
{
    double sum = 0;

    for (guint t = 0; t < source->territories->len; t++)
        sum += distance_to_nearest_label(source, t);
    return sum / source->territories->len;
}

/* Moves and scales the labels on to a new raster, with a margin for the land round them. */
static OcRaster *fit_labels(OcSourceMap *source)
{
    const double margin = 1.5 * mean_spacing(source) + 1e-3;
    OcPoint low = *label_of(source, 0), high = low;
    double scale;

    for (guint t = 0; t < source->territories->len; t++) {
        const OcPoint label = *label_of(source, t);

        low = (OcPoint){MIN(low.x, label.x - margin), MIN(low.y, label.y - margin)};
        high = (OcPoint){MAX(high.x, label.x + margin), MAX(high.y, label.y + margin)};
    }
    scale = CANVAS_SIDE / MAX(high.x - low.x, high.y - low.y);
    for (guint t = 0; t < source->territories->len; t++) {
        OcPoint *label = label_of(source, t);

        *label = (OcPoint){(label->x - low.x) * scale, (label->y - low.y) * scale};
    }
    return oc_raster_new(1 + (int)((high.x - low.x) * scale), 1 + (int)((high.y - low.y) * scale));
}

/* Draws each territory's label, and its half of each of its paths. */
static void draw_skeleton(OcSourceMap *source, const GArray *paths)
{
    for (guint i = 0; i < 2 * paths->len; i++) {
        const OcSkeletonPath *path = &g_array_index(paths, OcSkeletonPath, i / 2);
        const guint territory = i % 2 == 0 ? path->a : path->b;
        const OcPoint from = *label_of(source, territory);
        const OcPoint end = {from.x + (path->meeting.x - from.x) * DRAWN_SHARE,
                             from.y + (path->meeting.y - from.y) * DRAWN_SHARE};

        oc_raster_draw_line(source->raster, from, end, (guint16)territory);
    }
    for (guint t = 0; t < source->territories->len; t++)
        oc_raster_draw_disc(source->raster, *label_of(source, t), DOT_RADIUS, (guint16)t);
}

static void fill_triangle(OcRaster *raster, OcPoint a, OcPoint b, OcPoint c)
{
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(OcPoint));
    g_autoptr(GPtrArray) rings = g_ptr_array_new();

    g_ptr_array_add(rings, g_array_append_vals(ring, ((OcPoint[]){a, b, c}), 3));
    oc_raster_fill_polygon(raster, rings, 0);
}

/* Returns a raster that is sea except between the labels of any three territories that the skeleton
 * joins to one another. Those areas are inland, however far they are from a label. */
static OcRaster *find_inland(const OcSourceMap *source, const GArray *paths)
{
    OcRaster *inland = oc_raster_new(source->raster->width, source->raster->height);
    g_autofree OcSet *joined = g_new0(OcSet, source->territories->len);

    for (guint i = 0; i < paths->len; i++) {
        const OcSkeletonPath *path = &g_array_index(paths, OcSkeletonPath, i);

        OC_SET_FOREACH (third, &joined[path->a], OC_SET_WORDS)
            if (oc_set_has(&joined[path->b], third))
                fill_triangle(inland, *label_of(source, path->a), *label_of(source, path->b),
                              *label_of(source, third));
        oc_set_add(&joined[path->a], path->b);
        oc_set_add(&joined[path->b], path->a);
    }
    return inland;
}

/* Returns a smooth, irregular value from -1 to 1, which keeps coasts from being circles. */
static double coast_noise(double x, double y)
{
    return (sin(2.1 * x + 1.3 * y) + sin(3.3 * y - 1.7 * x + 1) + sin(5.9 * x + 0.9 * y + 2)) / 3;
}

/* Returns whether land that does not border the pixel's own lies within some pixels of it. */
static gboolean faces_stranger(const OcSourceMap *source, const OcNearestLand *nearest, int x,
                               int y, int reach)
{
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const OcRaster *raster = source->raster;
    const guint16 owner = nearest[y * raster->width + x].owner;

    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        const int other_x = x + steps[i][0] * reach, other_y = y + steps[i][1] * reach;
        guint16 other;

        if (!oc_raster_contains(raster, other_x, other_y))
            continue;
        other = nearest[other_y * raster->width + other_x].owner;
        if (other != owner && !oc_source_map_borders(source, owner, other))
            return TRUE;
    }
    return FALSE;
}

static void grow_shapes(OcSourceMap *source)
{
    OcRaster *raster = source->raster = fit_labels(source);
    const double spacing = MAX(mean_spacing(source), 2 * DOT_RADIUS);
    g_autoptr(GArray) paths = oc_skeleton_find_paths(source, spacing);
    g_autoptr(OcRaster) inland = find_inland(source, paths);
    g_autofree OcNearestLand *nearest = NULL;

    draw_skeleton(source, paths);
    nearest = oc_raster_find_nearest_land(raster);
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            const OcNearestLand *land = &nearest[y * raster->width + x];
            const double away = sqrt(land->distance_squared) / (LAND_RADIUS * spacing);

            if (inland->owners[y * raster->width + x] != OC_SEA ||
                (away < 1.3 && away < 1 + 0.3 * coast_noise(x / spacing, y / spacing) &&
                 !faces_stranger(source, nearest, x, y, (int)(STRAIT_WIDTH * spacing))))
                raster->owners[y * raster->width + x] = land->owner;
        }
    }
}

void oc_source_map_mark_missing_shapes(OcSourceMap *source)
{
    g_autofree guint *areas = oc_raster_measure_areas(source->raster, source->territories->len);

    for (guint t = 0; t < source->territories->len; t++)
        if (areas[t] == 0)
            oc_raster_draw_disc(source->raster, *label_of(source, t), DOT_RADIUS, (guint16)t);
}

static guint count_missing_shapes(const OcSourceMap *source)
{
    g_autofree guint *areas = oc_raster_measure_areas(source->raster, source->territories->len);
    guint missing = 0;

    for (guint t = 0; t < source->territories->len; t++)
        missing += areas[t] == 0;
    return missing;
}

gboolean oc_source_map_complete_shapes(OcSourceMap *source)
{
    const guint missing = source->raster != NULL ? count_missing_shapes(source) : 0;
    gboolean grown;

    if (missing * 2 > source->territories->len) {
        oc_source_map_note(source, _("The picture was not used, because it shows fewer than half "
                                     "of the territories."));
        g_clear_pointer(&source->raster, oc_raster_free);
    } else if (missing > 0) {
        oc_source_map_note(
            source,
            oc_ngettext("%u territory is not in the picture, and was drawn at its label.",
                        "%u territories are not in the picture, and were drawn at their labels.",
                        missing),
            missing);
    }
    grown = source->raster == NULL;
    if (grown) {
        if (labels_are_spread(source)) {
            oc_source_map_note(source, _("The shapes were grown from the label points."));
        } else {
            oc_source_map_note(source, _("The territories were placed by their borders, because "
                                         "the file gives no usable label points."));
            oc_graph_layout_place_labels(source);
        }
        grow_shapes(source);
    }
    oc_source_map_mark_missing_shapes(source);
    return grown;
}
