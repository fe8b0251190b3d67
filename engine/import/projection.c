/* A region of the Earth gets Lambert's azimuthal equal-area projection, and a map of
 * most of the world gets Kavrayskiy's seventh. */
#include "engine/import/projection.h"

#include <math.h>

#include "engine/import/shared-edges.h"

#define RADIANS (G_PI / 180)
/* The azimuthal projection is used for up to this many degrees of longitude. */
#define WIDEST_AZIMUTHAL 240
#define MARGIN_PIXELS 8

/* A part with at least this share of the area of its region's largest part is always kept. */
#define MAJOR_SHARE 0.3

/* A vast region is cut off at this share of the other regions' extent beyond them, if the map has
 * enough regions and at most this share of its box is left. */
#define CUT_MARGIN 0.06
#define LEAST_REGIONS_TO_CUT 10
#define MOST_KEPT_BY_CUT 0.7

typedef struct {
    OcPoint low, high;
} Box;

static const Box empty_box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

#define part_at(parts, i) (&g_array_index(parts, OcRegionPart, i))

static void clear_part(gpointer part)
{
    g_clear_pointer(&((OcRegionPart *)part)->rings, g_ptr_array_unref);
}

GArray *oc_region_parts_new(void)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(OcRegionPart));

    g_array_set_clear_func(parts, clear_part);
    return parts;
}

static double box_area(Box box)
{
    return (box.high.x - box.low.x) * (box.high.y - box.low.y);
}

static void extend_box(Box *box, const GPtrArray *rings)
{
    for (guint r = 0; r < rings->len; r++) {
        const GArray *ring = rings->pdata[r];

        for (guint i = 0; i < ring->len; i++) {
            const OcPoint point = g_array_index(ring, OcPoint, i);

            box->low = (OcPoint){MIN(box->low.x, point.x), MIN(box->low.y, point.y)};
            box->high = (OcPoint){MAX(box->high.x, point.x), MAX(box->high.y, point.y)};
        }
    }
}

/* Sets a part's area and centre, in the present unit of its rings. */
static void measure(OcRegionPart *part)
{
    Box box = empty_box;
    double area = oc_ring_area(part->rings->pdata[0]);

    for (guint r = 1; r < part->rings->len; r++)
        area -= oc_ring_area(part->rings->pdata[r]);
    extend_box(&box, part->rings);
    part->area = fabs(area);
    part->centre = (OcPoint){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
}

typedef OcPoint (*PointFunc)(OcPoint point, const void *parameters);

static void transform(OcRegionPart *part, PointFunc func, const void *parameters)
{
    for (guint r = 0; r < part->rings->len; r++) {
        GArray *ring = part->rings->pdata[r];

        for (guint i = 0; i < ring->len; i++)
            g_array_index(ring, OcPoint, i) = func(g_array_index(ring, OcPoint, i), parameters);
    }
    measure(part);
}

/* Returns the longitude that is the same meridian as `longitude` and nearest to `near`. */
static double nearest_turn(double longitude, double near)
{
    return longitude + 360 * round((near - longitude) / 360);
}

/* Removes the jumps of a ring that crosses the 180th meridian. A ring that then fails to close
 * goes round a pole, and is closed through it. */
static void unwrap(GArray *ring, double start)
{
    OcPoint *points = (OcPoint *)ring->data;
    OcPoint first, last;

    for (guint i = 0; i < ring->len; i++)
        points[i].x = nearest_turn(points[i].x, i > 0 ? points[i - 1].x : start);
    first = points[0];
    last = points[ring->len - 1];
    if (fabs(last.x - first.x) > 180) {
        const OcPoint closing[] = {{last.x, copysign(90, first.y)},
                                   {first.x, copysign(90, first.y)}};

        g_array_append_vals(ring, closing, G_N_ELEMENTS(closing));
    }
}

static void copy_outline(OcRegionPart *part, gboolean in_degrees)
{
    const double start = g_array_index((GArray *)part->outline->pdata[0], OcPoint, 0).x;

    part->rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint r = 0; r < part->outline->len; r++) {
        g_ptr_array_add(part->rings, g_array_copy(part->outline->pdata[r]));
        if (in_degrees)
            unwrap(part->rings->pdata[r], start);
    }
    measure(part);
}

static const OcRegionPart **find_largest_parts(const GArray *parts, guint n_regions)
{
    const OcRegionPart **largest = g_new0(const OcRegionPart *, n_regions);

    for (guint i = 0; i < parts->len; i++) {
        const OcRegionPart *part = part_at(parts, i);

        if (largest[part->region] == NULL || part->area > largest[part->region]->area)
            largest[part->region] = part;
    }
    return largest;
}

/* Returns the middle of the longitudes at which there is land, which is opposite the widest
 * ocean. A map of the whole world stays centred on Greenwich. */
static double central_meridian(const GArray *parts)
{
    gboolean has_land[360] = {FALSE};
    int widest = 0, end = 0;

    for (guint i = 0; i < parts->len; i++) {
        Box box = empty_box;

        extend_box(&box, part_at(parts, i)->rings);
        for (int step = 0; step <= MIN(360, box.high.x - box.low.x + 1); step++)
            has_land[((int)floor(fmod(box.low.x, 360)) + step + 360) % 360] = TRUE;
    }
    for (int degree = 0, run = 0; degree < 720; degree++) {
        run = has_land[degree % 360] ? 0 : run + 1;
        if (run > widest) {
            widest = run;
            end = degree;
        }
    }
    return widest > 0 ? nearest_turn(end - widest / 2.0 + 180, 0) : 0;
}

static OcPoint shift_east(OcPoint point, const void *degrees)
{
    return (OcPoint){point.x + *(const double *)degrees, point.y};
}

/* Shifts parts by whole turns, so that each region's parts lie together and the map is not cut. */
static void gather(GArray *parts, const OcRegionPart *const *largest)
{
    const double meridian = central_meridian(parts);

    for (guint pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < parts->len; i++) {
            OcRegionPart *part = part_at(parts, i);
            const OcRegionPart *main_part = largest[part->region];
            const double near = part == main_part ? meridian : main_part->centre.x;
            const double shift = nearest_turn(part->centre.x, near) - part->centre.x;

            if ((part == main_part) == (pass == 0) && fabs(shift) > 180)
                transform(part, shift_east, &shift);
        }
    }
}

/* Leaves out the minor parts that lie beyond the box of the major ones, and returns their number.
 */
static guint leave_out_outliers(GArray *parts, const OcRegionPart *const *largest, Box *box)
{
    guint left_out = 0;
    double margin;

    *box = empty_box;
    for (guint i = 0; i < parts->len; i++) {
        const OcRegionPart *part = part_at(parts, i);

        if (part->has_border || part->area >= MAJOR_SHARE * largest[part->region]->area)
            extend_box(box, part->rings);
    }
    margin = 0.04 * MAX(box->high.x - box->low.x, box->high.y - box->low.y);
    for (guint i = 0; i < parts->len; i++) {
        const OcPoint centre = part_at(parts, i)->centre;

        if (centre.x < box->low.x - margin || centre.x > box->high.x + margin ||
            centre.y < box->low.y - margin || centre.y > box->high.y + margin) {
            clear_part(part_at(parts, i));
            left_out++;
        }
    }
    return left_out;
}

static OcPoint project_azimuthal(OcPoint point, const void *parameters)
{
    const OcPoint *centre = parameters;
    const double longitude = (point.x - centre->x) * RADIANS, latitude = point.y * RADIANS;
    const double sine = sin(centre->y * RADIANS), cosine = cos(centre->y * RADIANS);
    const double toward = cos(latitude) * cos(longitude);
    const double scale = sqrt(2 / MAX(0.05, 1 + sine * sin(latitude) + cosine * toward));

    return (OcPoint){scale * cos(latitude) * sin(longitude),
                     scale * (cosine * sin(latitude) - sine * toward)};
}

static OcPoint project_world(OcPoint point, const void *parameters)
{
    const OcPoint *centre = parameters;
    const double latitude = point.y / 180;

    return (OcPoint){1.5 * (point.x - centre->x) * sqrt(1.0 / 3 - latitude * latitude), point.y};
}

/* Returns the mean of the regions' centres, so that one vast region does not turn the map. */
static OcPoint mean_centre(const OcRegionPart *const *largest, guint n_regions)
{
    OcPoint sum = {0, 0};

    for (guint r = 0; r < n_regions; r++) {
        g_assert(largest[r] != NULL); /* Every region has a part. */
        sum = (OcPoint){sum.x + largest[r]->centre.x, sum.y + largest[r]->centre.y};
    }
    return (OcPoint){sum.x / n_regions, sum.y / n_regions};
}

typedef struct {
    Box box;
    double scale;
} Fit;

static OcPoint to_pixels(OcPoint point, const void *parameters)
{
    const Fit *fit = parameters;

    return (OcPoint){MARGIN_PIXELS + (point.x - fit->box.low.x) * fit->scale,
                     MARGIN_PIXELS + (fit->box.high.y - point.y) * fit->scale};
}

static void transform_all(GArray *parts, PointFunc func, const void *parameters)
{
    for (guint i = 0; i < parts->len; i++)
        if (part_at(parts, i)->rings != NULL)
            transform(part_at(parts, i), func, parameters);
}

/* Returns the box round the parts that were kept, apart from those of the region `excluded`. */
static Box box_of_parts(const GArray *parts, guint excluded)
{
    Box box = empty_box;

    for (guint i = 0; i < parts->len; i++)
        if (part_at(parts, i)->rings != NULL && part_at(parts, i)->region != excluded)
            extend_box(&box, part_at(parts, i)->rings);
    return box;
}

/* Returns the box that the raster is to show. A region larger than all the others together, such
 * as Russia in Europe, is cut off a little way beyond them. */
static Box choose_view(const GArray *parts, guint n_regions, OcProjection *projection)
{
    const Box whole = box_of_parts(parts, G_MAXUINT);
    const OcRegionPart *largest = NULL;
    double total = 0, margin;
    Box view;

    for (guint i = 0; i < parts->len; i++) {
        const OcRegionPart *part = part_at(parts, i);

        total += part->rings != NULL ? part->area : 0;
        if (part->rings != NULL && (largest == NULL || part->area > largest->area))
            largest = part;
    }
    if (largest == NULL || n_regions < LEAST_REGIONS_TO_CUT || !largest->has_border ||
        largest->area <= total / 2)
        return whole;
    view = box_of_parts(parts, largest->region);
    margin = CUT_MARGIN * MAX(view.high.x - view.low.x, view.high.y - view.low.y);
    view =
        (Box){{MAX(whole.low.x, view.low.x - margin), MAX(whole.low.y, view.low.y - margin)},
              {MIN(whole.high.x, view.high.x + margin), MIN(whole.high.y, view.high.y + margin)}};
    if (box_area(view) > box_area(whole) * MOST_KEPT_BY_CUT)
        return whole;
    projection->cut_region = (int)largest->region;
    return view;
}

static void fit_raster(GArray *parts, guint n_regions, OcProjection *projection)
{
    Fit fit = {choose_view(parts, n_regions, projection), 1};
    OcPoint size;

    size = (OcPoint){fit.box.high.x - fit.box.low.x, fit.box.high.y - fit.box.low.y};
    fit.scale = (OC_RASTER_MAX_SIDE - 2 * MARGIN_PIXELS) / MAX(1e-12, MAX(size.x, size.y));
    transform_all(parts, to_pixels, &fit);
    projection->width = (int)(size.x * fit.scale) + 2 * MARGIN_PIXELS;
    projection->height = (int)(size.y * fit.scale) + 2 * MARGIN_PIXELS;
}

OcProjection oc_project_parts(GArray *parts, guint n_regions)
{
    OcProjection projection = {.cut_region = -1};
    g_autofree const OcRegionPart **largest = NULL;
    Box box = empty_box;

    for (guint i = 0; i < parts->len; i++)
        extend_box(&box, part_at(parts, i)->outline);
    projection.was_planar = MAX(-box.low.x, box.high.x) > 361 || MAX(-box.low.y, box.high.y) > 90.1;
    for (guint i = 0; i < parts->len; i++)
        copy_outline(part_at(parts, i), !projection.was_planar);
    largest = find_largest_parts(parts, n_regions);
    if (!projection.was_planar)
        gather(parts, largest);
    projection.n_left_out = leave_out_outliers(parts, largest, &box);
    if (!projection.was_planar) {
        const OcPoint centre = mean_centre(largest, n_regions);
        const gboolean is_world = box.high.x - box.low.x > WIDEST_AZIMUTHAL;

        transform_all(parts, is_world ? project_world : project_azimuthal, &centre);
    }
    fit_raster(parts, n_regions, &projection);
    return projection;
}
