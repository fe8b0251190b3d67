#include "editor/model/segmentation.h"

#define CHANNELS 3

/* Colour differences are sums over the three channels, each from 0 to 255. A pixel lies on an edge
 * if it differs by more than this from a pixel near it. */
#define EDGE_DIFFERENCE 36

/* A region holds no pixel that differs by more than this from the region's mean colour. */
#define REGION_DIFFERENCE 72

/* Pixels are compared with those this many pixels away. That also closes gaps of twice this width
 * in border lines. */
#define EDGE_REACH 2

/* An area smaller than this fraction of the picture is a mark, such as the inside of a letter. */
#define MIN_REGION_FRACTION 0.0002

/* These values stand in `regions` only while the work is in progress. */
#define UNVISITED G_MAXUINT32
#define EDGE OC_NO_REGION

/* The image being segmented, with a queue that can hold the index of every pixel. */
typedef struct {
    OcSegmentedImage *image;
    const guint8 *rgb;
    guint32 *queue;
} Segmenter;

static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* Finds the pixel that lies `distance` pixels away along one of `steps`. Returns FALSE if that is
 * outside the picture. */
static gboolean find_neighbour(const OcSegmentedImage *image, guint32 pixel, guint step,
                               int distance, guint32 *neighbour)
{
    const int x = (int)(pixel % image->width) + steps[step][0] * distance;
    const int y = (int)(pixel / image->width) + steps[step][1] * distance;
    *neighbour = (guint32)y * image->width + (guint32)x;
    return x >= 0 && y >= 0 && x < (int)image->width && y < (int)image->height;
}

static const guint8 *colour_of(const Segmenter *segmenter, guint32 pixel)
{
    return segmenter->rgb + (gsize)pixel * CHANNELS;
}

static int difference(const guint8 *a, const guint8 *b)
{
    return ABS(a[0] - b[0]) + ABS(a[1] - b[1]) + ABS(a[2] - b[2]);
}

static gboolean is_edge(const Segmenter *segmenter, guint32 pixel)
{
    guint32 other = 0;
    for (guint step = 0; step < G_N_ELEMENTS(steps); step++)
        for (int distance = 1; distance <= EDGE_REACH; distance++)
            if (find_neighbour(segmenter->image, pixel, step, distance, &other) &&
                difference(colour_of(segmenter, pixel), colour_of(segmenter, other)) >
                    EDGE_DIFFERENCE)
                return TRUE;
    return FALSE;
}

/* Flood-fills a region from a pixel. Leaves its pixels in the queue and returns their number. */
static guint32 grow_region(const Segmenter *segmenter, guint32 start, guint32 region)
{
    guint32 *regions = segmenter->image->regions, length = 1, next = 0;
    guint64 sums[CHANNELS] = {0};
    segmenter->queue[0] = start;
    regions[start] = region;

    for (guint32 at = 0; at < length; at++) {
        guint8 mean[CHANNELS];
        for (guint channel = 0; channel < CHANNELS; channel++) {
            sums[channel] += colour_of(segmenter, segmenter->queue[at])[channel];
            mean[channel] = (guint8)(sums[channel] / (at + 1));
        }
        for (guint step = 0; step < G_N_ELEMENTS(steps); step++) {
            if (find_neighbour(segmenter->image, segmenter->queue[at], step, 1, &next) &&
                regions[next] == UNVISITED &&
                difference(colour_of(segmenter, next), mean) <= REGION_DIFFERENCE) {
                regions[next] = region;
                segmenter->queue[length++] = next;
            }
        }
    }
    return length;
}

/* Returns whether the pixels in the queue form a thick line rather than an area: most of them lie
 * within EDGE_REACH pixels of their outline. */
static gboolean is_line(const Segmenter *segmenter, guint32 size, guint32 region)
{
    guint32 inner = 0, other = 0;
    for (guint32 i = 0; i < size; i++) {
        guint inside = 0;
        for (guint step = 0; step < G_N_ELEMENTS(steps); step++)
            inside +=
                find_neighbour(segmenter->image, segmenter->queue[i], step, EDGE_REACH, &other) &&
                segmenter->image->regions[other] == region;
        inner += inside == G_N_ELEMENTS(steps);
    }
    return inner < size / 5;
}

/* Gives every pixel outside the regions to the nearest region, by a breadth-first search. */
static void share_out_edges(const Segmenter *segmenter, guint32 n_pixels)
{
    guint32 *regions = segmenter->image->regions, length = 0, next = 0;
    for (guint32 pixel = 0; pixel < n_pixels; pixel++)
        if (regions[pixel] != EDGE)
            segmenter->queue[length++] = pixel;

    for (guint32 at = 0; at < length; at++) {
        for (guint step = 0; step < G_N_ELEMENTS(steps); step++) {
            if (find_neighbour(segmenter->image, segmenter->queue[at], step, 1, &next) &&
                regions[next] == EDGE) {
                regions[next] = regions[segmenter->queue[at]];
                segmenter->queue[length++] = next;
            }
        }
    }
}

OcSegmentedImage *oc_segmented_image_new(GBytes *pixels, guint width, guint height)
{
    const guint32 n_pixels = width * height;
    g_return_val_if_fail(n_pixels > 0 && g_bytes_get_size(pixels) == (gsize)n_pixels * CHANNELS,
                         NULL);

    OcSegmentedImage *image = g_new(OcSegmentedImage, 1);
    *image = (OcSegmentedImage){width, height, g_bytes_ref(pixels), g_new0(guint32, n_pixels)};
    g_autofree guint32 *queue = g_new(guint32, n_pixels);
    const Segmenter segmenter = {image, g_bytes_get_data(pixels, NULL), queue};

    for (guint32 pixel = 0; pixel < n_pixels; pixel++)
        image->regions[pixel] = is_edge(&segmenter, pixel) ? EDGE : UNVISITED;

    guint32 region = OC_NO_REGION;
    for (guint32 pixel = 0; pixel < n_pixels; pixel++) {
        if (image->regions[pixel] != UNVISITED)
            continue;
        const guint32 size = grow_region(&segmenter, pixel, ++region);
        if (size < MIN_REGION_FRACTION * n_pixels || is_line(&segmenter, size, region))
            for (guint32 i = 0; i < size; i++)
                image->regions[queue[i]] = EDGE;
    }
    share_out_edges(&segmenter, n_pixels);
    return image;
}

void oc_segmented_image_free(OcSegmentedImage *image)
{
    g_bytes_unref(image->pixels);
    g_free(image->regions);
    g_free(image);
}
