#include "engine/import/contacts.h"

#include <math.h>
#include <stdlib.h>

/* These lengths are shares of the side of a territory of average area. */
#define WIDEST_DRAWN_LINE 0.45
#define SHORTEST_WALL 0.2

/* A gap is a drawn line if it is at most this many times as wide as the map's usual line. */
#define LINE_WIDTH_RATIO 2.6

typedef struct {
    OcSourceMap *source;
    OcNearestLand *nearest;
    float *gaps;       /* This is the least distance between each pair's shapes, in pixels. */
    guint *lengths;    /* Only a drawn line parts each pair over this many pixels. */
    double line_width; /* This is the widest gap that counts as a drawn line. */
} Survey;

/* This is called for each two adjacent pixels that are nearest to different territories. */
typedef void (*MidlineFunc)(Survey *survey, int pixel, guint a, guint b, double gap);

static void foreach_midline_pixel(Survey *survey, MidlineFunc func)
{
    const OcRaster *raster = survey->source->raster;

    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            const int pixel = y * raster->width + x;
            const int next[] = {x + 1 < raster->width ? pixel + 1 : pixel,
                                y + 1 < raster->height ? pixel + raster->width : pixel};

            for (guint i = 0; i < G_N_ELEMENTS(next); i++) {
                const OcNearestLand *a = &survey->nearest[pixel], *b = &survey->nearest[next[i]];

                if (a->owner != b->owner)
                    func(survey, pixel, MIN(a->owner, b->owner), MAX(a->owner, b->owner),
                         1 + sqrt(a->distance_squared) + sqrt(b->distance_squared));
            }
        }
    }
}

static void measure_gap(Survey *survey, int pixel, guint a, guint b, double gap)
{
    float *least = &survey->gaps[a * survey->source->territories->len + b];

    if (*least == 0 || gap < *least)
        *least = (float)gap;
}

/* Gives the pixels across a line between two neighbours to the nearer of them. */
static void close_gap(Survey *survey, int pixel, guint a, guint b, double gap)
{
    OcRaster *raster = survey->source->raster;
    const int radius = (int)(gap / 2);
    const int centre_x = pixel % raster->width, centre_y = pixel / raster->width;

    if (gap > survey->line_width)
        return;
    survey->lengths[a * survey->source->territories->len + b]++;
    if (!oc_source_map_borders(survey->source, a, b))
        return;
    for (int y = centre_y - radius; y <= centre_y + radius + 1; y++) {
        for (int x = centre_x - radius; x <= centre_x + radius + 1; x++) {
            const int at = y * raster->width + x;

            if (oc_raster_contains(raster, x, y) &&
                survey->nearest[at].distance_squared <= (radius + 1) * (radius + 1))
                raster->owners[at] = survey->nearest[at].owner;
        }
    }
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Returns the median gap between neighbours that face each other, in pixels. */
static double median_gap(const Survey *survey)
{
    const guint n = survey->source->territories->len;
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(float));

    for (guint a = 0; a < n; a++)
        for (guint b = a + 1; b < n; b++)
            if (survey->gaps[a * n + b] > 0 && oc_source_map_borders(survey->source, a, b))
                g_array_append_val(gaps, survey->gaps[a * n + b]);
    g_array_sort(gaps, compare_floats);
    return gaps->len > 0 ? g_array_index(gaps, float, gaps->len / 2) : 1;
}

static double average_side(const OcSourceMap *source)
{
    g_autofree guint *areas = oc_raster_measure_areas(source->raster, source->territories->len);
    double land = 0;

    for (guint t = 0; t < source->territories->len; t++)
        land += areas[t];
    return sqrt(land / source->territories->len);
}

/* Grows every shape outwards by some pixels. */
static void dilate(const Survey *survey, double distance)
{
    OcRaster *raster = survey->source->raster;

    for (int i = 0; i < raster->width * raster->height; i++)
        if (survey->nearest[i].distance_squared <= distance * distance)
            raster->owners[i] = survey->nearest[i].owner;
}

guint8 *oc_contacts_from_picture(OcSourceMap *source)
{
    const guint n = source->territories->len;
    const double side = average_side(source);
    g_autofree OcNearestLand *nearest = oc_raster_find_nearest_land(source->raster);
    g_autofree float *gaps = g_new0(float, n *n);
    g_autofree guint *lengths = g_new0(guint, n * n);
    Survey survey = {source, nearest, gaps, lengths, 0};
    guint8 *contacts = g_new0(guint8, n * n);
    double usual_gap;

    foreach_midline_pixel(&survey, measure_gap);
    usual_gap = median_gap(&survey);
    if (usual_gap <= WIDEST_DRAWN_LINE * side) {
        survey.line_width = MAX(usual_gap * 1.5, MIN(usual_gap * LINE_WIDTH_RATIO, side / 3)) + 1;
    } else {
        /* The picture shows islands. They stay islands, with more room for their pieces. */
        survey.line_width = 2;
        dilate(&survey, MIN(usual_gap / 5, side / 2));
    }
    foreach_midline_pixel(&survey, close_gap);
    for (guint a = 0; a < n; a++) {
        for (guint b = a + 1; b < n; b++) {
            if (lengths[a * n + b] > 0 && oc_source_map_borders(source, a, b))
                contacts[a * n + b] = contacts[b * n + a] = OC_CONTACT_WANTED;
            else if (lengths[a * n + b] > SHORTEST_WALL * side)
                contacts[a * n + b] = contacts[b * n + a] = OC_CONTACT_ALLOWED;
        }
    }
    return contacts;
}

guint8 *oc_contacts_from_borders(const OcSourceMap *source)
{
    const guint n = source->territories->len;
    guint8 *contacts = g_new0(guint8, n * n);

    for (guint a = 0; a < n; a++)
        for (guint b = 0; b < n; b++)
            if (oc_source_map_borders(source, a, b))
                contacts[a * n + b] = OC_CONTACT_WANTED;
    return contacts;
}
