#include "engine/import/raster.h"

#include <math.h>
#include <string.h>

OcRaster *oc_raster_new(int width, int height)
{
    OcRaster *raster = g_new(OcRaster, 1);
    const gsize size = (gsize)width * height * sizeof(guint16);

    *raster = (OcRaster){width, height, g_malloc(size)};
    memset(raster->owners, 0xff, size);
    return raster;
}

OcRaster *oc_raster_copy(const OcRaster *raster)
{
    OcRaster *copy = g_memdup2(raster, sizeof *raster);

    copy->owners = g_memdup2(raster->owners, sizeof(guint16) * raster->width * raster->height);
    return copy;
}

void oc_raster_free(OcRaster *raster)
{
    g_free(raster->owners);
    g_free(raster);
}

guint *oc_raster_measure_areas(const OcRaster *raster, guint n_regions)
{
    guint *areas = g_new0(guint, n_regions);

    for (int i = 0; i < raster->width * raster->height; i++)
        if (raster->owners[i] != OC_SEA)
            areas[raster->owners[i]]++;
    return areas;
}

/* A connected piece of one region. */
typedef struct {
    guint first, size; /* its range in the list of pixels */
    gboolean is_thick; /* one of its pixels has the same region on all four sides */
} Piece;

/* Appends the pixels (int) that are connected to `start` to the list, and marks them as seen. */
static Piece collect_piece(const OcRaster *raster, int start, guint8 *seen, GArray *pixels)
{
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Piece piece = {.first = pixels->len};

    seen[start] = TRUE;
    g_array_append_val(pixels, start);
    for (; piece.first + piece.size < pixels->len; piece.size++) {
        const int pixel = g_array_index(pixels, int, piece.first + piece.size);
        guint alike = 0;

        for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
            const int x = pixel % raster->width + steps[i][0];
            const int y = pixel / raster->width + steps[i][1];
            const int next = y * raster->width + x;

            if (!oc_raster_contains(raster, x, y) || raster->owners[next] != raster->owners[start])
                continue;
            alike++;
            if (!seen[next])
                g_array_append_val(pixels, next);
            seen[next] = TRUE;
        }
        piece.is_thick |= alike == G_N_ELEMENTS(steps);
    }
    return piece;
}

void oc_raster_remove_strays(OcRaster *raster, guint n_regions)
{
    g_autofree guint8 *seen = g_new0(guint8, (gsize)raster->width * raster->height);
    g_autofree Piece *largest = g_new0(Piece, n_regions);
    g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(int));

    for (int start = 0; start < raster->width * raster->height; start++) {
        const guint16 region = raster->owners[start];
        Piece piece, smaller;

        if (region == OC_SEA || seen[start])
            continue;
        piece = collect_piece(raster, start, seen, pixels);
        smaller = piece.size > largest[region].size ? largest[region] : piece;
        if (piece.size > largest[region].size)
            largest[region] = piece;
        for (guint i = 0; i < smaller.size && !smaller.is_thick; i++)
            raster->owners[g_array_index(pixels, int, smaller.first + i)] = OC_SEA;
    }
}

void oc_raster_draw_disc(OcRaster *raster, OcPoint centre, double radius, guint16 owner)
{
    for (int y = (int)(centre.y - radius); y <= (int)(centre.y + radius); y++)
        for (int x = (int)(centre.x - radius); x <= (int)(centre.x + radius); x++)
            if (oc_raster_contains(raster, x, y) && hypot(x - centre.x, y - centre.y) <= radius)
                raster->owners[y * raster->width + x] = owner;
}

void oc_raster_draw_line(OcRaster *raster, OcPoint from, OcPoint to, guint16 owner)
{
    const int steps = 1 + (int)hypot(to.x - from.x, to.y - from.y);

    for (int i = 0; i <= steps; i++) {
        const int x = (int)(from.x + (to.x - from.x) * i / steps);
        const int y = (int)(from.y + (to.y - from.y) * i / steps);

        if (oc_raster_contains(raster, x, y))
            raster->owners[y * raster->width + x] = owner;
    }
}

/* Returns the first pixel of a row or column whose centre is at or after a coordinate. */
static int first_pixel_from(double coordinate, int size)
{
    return (int)CLAMP(ceil(coordinate - 0.5), 0, size);
}

/* A rectangle of pixels that records, for each pixel, whether an odd number of the polygon's
 * edges pass between it and the pixel on its left. */
typedef struct {
    int left, top, right, bottom; /* The right and the bottom are excluded. */
    guint8 *crossings;
} Window;

static Window window_around(const OcRaster *raster, const GPtrArray *rings)
{
    Window window = {raster->width, raster->height, 0, 0, NULL};

    for (guint r = 0; r < rings->len; r++) {
        const GArray *ring = rings->pdata[r];

        for (guint i = 0; i < ring->len; i++) {
            const OcPoint point = g_array_index(ring, OcPoint, i);
            const int x = first_pixel_from(point.x, raster->width);
            const int y = first_pixel_from(point.y, raster->height);

            window = (Window){MIN(window.left, x), MIN(window.top, y), MAX(window.right, x),
                              MAX(window.bottom, y), NULL};
        }
    }
    return window;
}

static void mark_crossings(const OcRaster *raster, const Window *window, OcPoint a, OcPoint b)
{
    const int end = first_pixel_from(MAX(a.y, b.y), raster->height);

    for (int y = first_pixel_from(MIN(a.y, b.y), raster->height); y < end; y++) {
        const double at = a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y);
        const int x = MAX(window->left, first_pixel_from(at, raster->width));

        if (x < window->right)
            window->crossings[(y - window->top) * (window->right - window->left) + x -
                              window->left] ^= 1;
    }
}

void oc_raster_fill_polygon(OcRaster *raster, const GPtrArray *rings, guint16 owner)
{
    Window window = window_around(raster, rings);
    const guint8 *crossing;

    if (window.left >= window.right || window.top >= window.bottom)
        return;
    window.crossings =
        g_malloc0((gsize)(window.right - window.left) * (window.bottom - window.top));
    for (guint r = 0; r < rings->len; r++) {
        const GArray *ring = rings->pdata[r];

        for (guint i = 0; i < ring->len; i++)
            mark_crossings(raster, &window, g_array_index(ring, OcPoint, i),
                           g_array_index(ring, OcPoint, (i + 1) % ring->len));
    }
    crossing = window.crossings;
    for (int y = window.top; y < window.bottom; y++) {
        guint8 inside = 0;

        for (int x = window.left; x < window.right; x++) {
            inside ^= *crossing++;
            if (inside)
                raster->owners[y * raster->width + x] = owner;
        }
    }
    g_free(window.crossings);
}

/* Gives the pixel at x, y its neighbour's nearest land if that is nearer than its own. */
static inline void adopt_if_nearer(OcNearestLand *own, const OcNearestLand *neighbours, int x,
                                   int y)
{
    const int dx = neighbours->x - x, dy = neighbours->y - y;

    if (neighbours->owner != OC_SEA && dx * dx + dy * dy < own->distance_squared) {
        *own = *neighbours;
        own->distance_squared = dx * dx + dy * dy;
    }
}

/* Updates one row from the row before it, and then along itself in both directions. */
static void propagate_row(OcNearestLand *row, const OcNearestLand *previous, int width, int y)
{
    for (int x = 0; x < width; x++) {
        if (previous != NULL)
            adopt_if_nearer(&row[x], &previous[x], x, y);
        if (x > 0)
            adopt_if_nearer(&row[x], &row[x - 1], x, y);
    }
    for (int x = width - 2; x >= 0; x--)
        adopt_if_nearer(&row[x], &row[x + 1], x, y);
}

/* This is Danielsson's vector propagation: one pass down the picture and one pass up. */
OcNearestLand *oc_raster_find_nearest_land(const OcRaster *raster)
{
    const int width = raster->width;
    OcNearestLand *nearest = g_new0(OcNearestLand, (gsize)width * raster->height);

    for (int y = 0; y < raster->height; y++) {
        OcNearestLand *row = &nearest[y * width];

        for (int x = 0; x < width; x++) {
            const guint16 owner = raster->owners[y * width + x];

            row[x] = (OcNearestLand){(gint16)x, (gint16)y, owner, owner == OC_SEA ? G_MAXINT32 : 0};
        }
        propagate_row(row, y > 0 ? row - width : NULL, width, y);
    }
    for (int y = raster->height - 2; y >= 0; y--)
        propagate_row(&nearest[y * width], &nearest[(y + 1) * width], width, y);
    return nearest;
}
