#include "engine/import/label-shapes.h"

#include <math.h>

#include "engine/base/i18n.h"
#include "engine/import/graph-layout.h"

#define CANVAS_SIDE 720
#define DOT_RADIUS 2.5

/* These lengths are multiples of the usual distance from a label to the nearest other label. */
#define LAND_RADIUS 0.72
#define LONGEST_LAND_BORDER 2.7
#define STRAIT_WIDTH 0.2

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

/* Returns whether a third label lies so near the middle of two that it should part them. */
static gboolean has_label_between(const OcSourceMap *source, guint a, guint b)
{
    const OcPoint from = *label_of(source, a), to = *label_of(source, b);
    const OcPoint middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};

    for (guint t = 0; t < source->territories->len; t++)
        if (distance(*label_of(source, t), middle) < 0.36 * distance(from, to))
            return TRUE;
    return FALSE;
}

/* Draws a line from each label half-way to every near neighbour, so that their land will meet. */
static void draw_skeletons(OcSourceMap *source, double spacing)
{
    for (guint a = 0; a < source->territories->len; a++) {
        for (guint b = 0; b < source->territories->len; b++) {
            const OcPoint from = *label_of(source, a), to = *label_of(source, b);
            const OcPoint end = {from.x + (to.x - from.x) * 0.4, from.y + (to.y - from.y) * 0.4};

            if (oc_source_map_borders(source, a, b) &&
                distance(from, to) < LONGEST_LAND_BORDER * spacing &&
                !has_label_between(source, a, b))
                oc_raster_draw_line(source->raster, from, end, (guint16)a);
        }
    }
    for (guint t = 0; t < source->territories->len; t++)
        oc_raster_draw_disc(source->raster, *label_of(source, t), DOT_RADIUS, (guint16)t);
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
    g_autofree OcNearestLand *nearest = NULL;

    draw_skeletons(source, spacing);
    nearest = oc_raster_find_nearest_land(raster);
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            const OcNearestLand *land = &nearest[y * raster->width + x];
            const double away = sqrt(land->distance_squared) / (LAND_RADIUS * spacing);

            if (away < 1.3 && away < 1 + 0.3 * coast_noise(x / spacing, y / spacing) &&
                !faces_stranger(source, nearest, x, y, (int)(STRAIT_WIDTH * spacing)))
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

void oc_source_map_complete_shapes(OcSourceMap *source)
{
    const guint missing = source->raster != NULL ? count_missing_shapes(source) : 0;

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
    if (source->raster == NULL) {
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
}
