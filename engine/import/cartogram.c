/* The method is the rubber sheet of Dougenik, Chrisman and Niemeyer (1985). A mesh lies over the
 * raster. In each round, every region of the wrong size acts as a disc that swells or shrinks a
 * little, and moves the nodes of the mesh. */
#include "engine/import/cartogram.h"

#include <math.h>

#define MESH_SQUARES_ALONG_SIDE 110
#define ROUNDS 14

/* These limit the change of a region's area in one round, so that the mesh does not fold. */
#define MOST_GROWTH 1.3
#define MOST_SHRINKAGE 0.9

struct OcCartogram {
    int step;          /* This is the side of a square of the mesh, in pixels. */
    int columns, rows; /* The mesh has this many columns and rows of nodes. */
    OcPoint *nodes;
    double *pixel_areas; /* Each square's figure is at the index of its top left node. */
};

/* The part of a region that lies in one square of the mesh. */
typedef struct {
    guint16 region;
    guint pixels;
    OcPoint centre;
} Patch;

typedef struct {
    OcPoint centre;
    double area;
} Disc;

OcPoint oc_cartogram_move(const OcCartogram *cartogram, OcPoint point)
{
    const double x = point.x / cartogram->step, y = point.y / cartogram->step;
    const int column = CLAMP((int)x, 0, cartogram->columns - 2);
    const int row = CLAMP((int)y, 0, cartogram->rows - 2);
    const OcPoint *top = &cartogram->nodes[row * cartogram->columns + column];
    const OcPoint *bottom = top + cartogram->columns;
    const double u = x - column, v = y - row;

    return (OcPoint){
        (1 - v) * ((1 - u) * top[0].x + u * top[1].x) +
            v * ((1 - u) * bottom[0].x + u * bottom[1].x),
        (1 - v) * ((1 - u) * top[0].y + u * top[1].y) +
            v * ((1 - u) * bottom[0].y + u * bottom[1].y),
    };
}

double oc_cartogram_pixel_area(const OcCartogram *cartogram, int x, int y)
{
    return cartogram->pixel_areas[y / cartogram->step * cartogram->columns + x / cartogram->step];
}

static void measure_squares(OcCartogram *cartogram)
{
    for (int row = 0; row + 1 < cartogram->rows; row++) {
        for (int column = 0; column + 1 < cartogram->columns; column++) {
            const OcPoint *top = &cartogram->nodes[row * cartogram->columns + column];
            const OcPoint *bottom = top + cartogram->columns;
            const double cross = (bottom[1].x - top[0].x) * (bottom[0].y - top[1].y) -
                                 (bottom[1].y - top[0].y) * (bottom[0].x - top[1].x);

            cartogram->pixel_areas[row * cartogram->columns + column] =
                fabs(cross) / (2.0 * cartogram->step * cartogram->step);
        }
    }
}

static void add_patches_of_square(GArray *patches, const OcRaster *raster, int left, int top,
                                  int side)
{
    const guint first = patches->len;

    for (int y = top; y < MIN(top + side, raster->height); y++) {
        for (int x = left; x < MIN(left + side, raster->width); x++) {
            const guint16 region = raster->owners[y * raster->width + x];
            guint i = first;
            Patch *patch;

            if (region == OC_SEA)
                continue;
            while (i < patches->len && g_array_index(patches, Patch, i).region != region)
                i++;
            if (i == patches->len)
                g_array_append_val(patches, ((Patch){.region = region}));
            patch = &g_array_index(patches, Patch, i);
            patch->pixels++;
            patch->centre.x += (x + 0.5 - patch->centre.x) / patch->pixels;
            patch->centre.y += (y + 0.5 - patch->centre.y) / patch->pixels;
        }
    }
}

/* Returns the present centre and area of each region. */
static Disc *measure_regions(const OcCartogram *cartogram, const GArray *patches, guint n_regions)
{
    Disc *discs = g_new0(Disc, n_regions);

    for (guint i = 0; i < patches->len; i++) {
        const Patch *patch = &g_array_index(patches, Patch, i);
        const OcPoint at = oc_cartogram_move(cartogram, patch->centre);
        const double area =
            1e-9 + patch->pixels * oc_cartogram_pixel_area(cartogram, (int)patch->centre.x,
                                                           (int)patch->centre.y);
        Disc *disc = &discs[patch->region];

        disc->area += area;
        disc->centre.x += (at.x - disc->centre.x) * area / disc->area;
        disc->centre.y += (at.y - disc->centre.y) * area / disc->area;
    }
    return discs;
}

/* Adds the shift of each node when a disc's area is multiplied by `factor`. The shift grows with
 * the distance inside the disc and falls with it outside, where areas stay as they are. */
static void add_shifts(const OcCartogram *cartogram, Disc disc, double factor, OcPoint *shifts)
{
    const double radius_squared = disc.area / G_PI;
    const double strength = (sqrt(factor) - 1) * radius_squared;

    for (int i = 0; i < cartogram->columns * cartogram->rows; i++) {
        const double dx = cartogram->nodes[i].x - disc.centre.x;
        const double dy = cartogram->nodes[i].y - disc.centre.y;
        const double share = strength / MAX(dx * dx + dy * dy, radius_squared);

        shifts[i].x += dx * share;
        shifts[i].y += dy * share;
    }
}

static void distort(OcCartogram *cartogram, const GArray *patches, guint n_regions, double least,
                    double most)
{
    const int n_nodes = cartogram->columns * cartogram->rows;
    g_autofree Disc *discs = measure_regions(cartogram, patches, n_regions);
    g_autofree OcPoint *shifts = g_new0(OcPoint, n_nodes);
    double mean = 0;

    for (guint r = 0; r < n_regions; r++)
        mean += discs[r].area / n_regions;
    for (guint r = 0; r < n_regions; r++) {
        const double wanted = CLAMP(discs[r].area, least * mean, most * mean);

        if (discs[r].area > 0 && wanted != discs[r].area)
            add_shifts(cartogram, discs[r],
                       CLAMP(wanted / discs[r].area, MOST_SHRINKAGE, MOST_GROWTH), shifts);
    }
    for (int i = 0; i < n_nodes; i++) {
        cartogram->nodes[i].x += shifts[i].x;
        cartogram->nodes[i].y += shifts[i].y;
    }
    measure_squares(cartogram);
}

OcCartogram *oc_cartogram_new(const OcRaster *raster, guint n_regions, double least, double most)
{
    OcCartogram *cartogram = g_new(OcCartogram, 1);
    const int step = 1 + MAX(raster->width, raster->height) / MESH_SQUARES_ALONG_SIDE;
    const int columns = raster->width / step + 2, rows = raster->height / step + 2;
    g_autoptr(GArray) patches = g_array_new(FALSE, FALSE, sizeof(Patch));

    *cartogram = (OcCartogram){step, columns, rows, g_new0(OcPoint, columns * rows),
                               g_new0(double, columns *rows)};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            cartogram->nodes[row * columns + column] = (OcPoint){column * step, row * step};
            add_patches_of_square(patches, raster, column * step, row * step, step);
        }
    }
    measure_squares(cartogram);
    for (guint round = 0; round < ROUNDS; round++)
        distort(cartogram, patches, n_regions, least, most);
    return cartogram;
}

void oc_cartogram_free(OcCartogram *cartogram)
{
    g_free(cartogram->nodes);
    g_free(cartogram->pixel_areas);
    g_free(cartogram);
}
