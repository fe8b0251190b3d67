#include "engine/import/hex-sample.h"

#include <math.h>

/* These are measured in the plane of hex.h. */
#define CELL_AREA 2.598076211353316
#define CELL_WIDTH 1.7320508075688772
#define ROW_HEIGHT 1.5

#define MAX_CELLS_ACROSS 300
#define MARGIN_CELLS 14
#define SAMPLES_PER_CELL 10
#define CANDIDATES_PER_CELL 4

/* A cell is land if territories cover at least this share of it. */
#define LEAST_COVER 0.42

/* How much of one cell each territory covers, as a share of its area. */
typedef struct {
    guint16 owners[CANDIDATES_PER_CELL];
    float shares[CANDIDATES_PER_CELL];
} Cover;

typedef struct {
    const OcRaster *raster;
    const OcCartogram *cartogram;
    OcPoint low, high; /* These are the corners of the distorted land. */
    double area;       /* This is the area of the distorted land, in square pixels. */
    double scale;      /* This converts distorted pixels to the plane of the hexes. */
    OcCell origin;     /* This is the cell of `low`. */
    OcHexGrid *grid;
} Sampler;

static void measure_land(Sampler *sampler)
{
    const OcRaster *raster = sampler->raster;

    sampler->low = (OcPoint){INFINITY, INFINITY};
    sampler->high = (OcPoint){-INFINITY, -INFINITY};
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            OcPoint at;

            if (raster->owners[y * raster->width + x] == OC_SEA)
                continue;
            at = oc_cartogram_move(sampler->cartogram, (OcPoint){x + 0.5, y + 0.5});
            sampler->low = (OcPoint){MIN(sampler->low.x, at.x - 1), MIN(sampler->low.y, at.y - 1)};
            sampler->high =
                (OcPoint){MAX(sampler->high.x, at.x + 1), MAX(sampler->high.y, at.y + 1)};
            sampler->area += oc_cartogram_pixel_area(sampler->cartogram, x, y);
        }
    }
}

/* Returns the inner cell on which a point of the raster falls. */
static int cell_under(const Sampler *sampler, OcPoint point)
{
    const OcPoint at = oc_cartogram_move(sampler->cartogram, point);
    const OcCell cell = oc_cell_at((OcPoint){(at.x - sampler->low.x) * sampler->scale,
                                             (at.y - sampler->low.y) * sampler->scale});
    const OcHexGrid *grid = sampler->grid;

    return CLAMP(cell.r + sampler->origin.r, 1, grid->height - 2) * grid->width +
           CLAMP(cell.q + sampler->origin.q, 1, grid->width - 2);
}

static void add_cover(Cover *cover, guint16 owner, double share)
{
    for (guint i = 0; i < CANDIDATES_PER_CELL; i++) {
        if (cover->shares[i] == 0 || cover->owners[i] == owner) {
            cover->owners[i] = owner;
            cover->shares[i] += (float)share;
            return;
        }
    }
}

/* Adds one pixel to the cells under it. A pixel that is large beside a cell is subdivided. */
static void add_pixel(const Sampler *sampler, int x, int y, Cover *covers)
{
    const guint16 owner = sampler->raster->owners[y * sampler->raster->width + x];
    const double cells = oc_cartogram_pixel_area(sampler->cartogram, x, y) * sampler->scale *
                         sampler->scale / CELL_AREA;
    const int parts = 1 + (int)sqrt(cells * SAMPLES_PER_CELL);

    for (int i = 0; i < parts; i++) {
        for (int j = 0; j < parts; j++) {
            const OcPoint point = {x + (i + 0.5) / parts, y + (j + 0.5) / parts};

            add_cover(&covers[cell_under(sampler, point)], owner, cells / (parts * parts));
        }
    }
}

static guint16 main_owner(const Cover *cover)
{
    guint best = 0;
    double total = 0;

    for (guint i = 0; i < CANDIDATES_PER_CELL; i++) {
        total += cover->shares[i];
        if (cover->shares[i] > cover->shares[best])
            best = i;
    }
    return total >= LEAST_COVER ? cover->owners[best] : OC_SEA;
}

/* Gives a territory that won no cell the one nearest to its shape that can be spared. */
static void seed_territory(const Sampler *sampler, guint16 territory, OcPoint label,
                           const Cover *covers)
{
    OcHexGrid *grid = sampler->grid;
    int wanted = cell_under(sampler, label), best = wanted;
    guint least = G_MAXUINT;
    float most = 0;

    for (int cell = 0; cell < oc_hex_grid_count_cells(grid); cell++) {
        for (guint i = 0; i < CANDIDATES_PER_CELL && covers[cell].shares[i] > 0; i++) {
            if (covers[cell].owners[i] == territory && covers[cell].shares[i] > most) {
                most = covers[cell].shares[i];
                wanted = cell;
            }
        }
    }
    for (int r = -MARGIN_CELLS; r <= MARGIN_CELLS; r++) {
        for (int q = -MARGIN_CELLS; q <= MARGIN_CELLS; q++) {
            const int cell = wanted + r * grid->width + q;
            const guint distance = oc_cell_distance(oc_cell(q, r), oc_cell(0, 0));

            if (distance < least && oc_hex_grid_is_inner(grid, cell) &&
                (grid->owners[cell] == OC_SEA || grid->sizes[grid->owners[cell]] > 1)) {
                least = distance;
                best = cell;
            }
        }
    }
    oc_hex_grid_set(grid, best, territory);
}

OcHexGrid *oc_hex_sample(const OcSourceMap *source, const OcCartogram *cartogram, guint n_cells)
{
    const OcRaster *raster = source->raster;
    Sampler sampler = {.raster = raster, .cartogram = cartogram};
    g_autofree Cover *covers = NULL;
    OcPoint size;
    int columns, rows;

    measure_land(&sampler);
    size = (OcPoint){sampler.high.x - sampler.low.x, sampler.high.y - sampler.low.y};
    sampler.scale = MIN(sqrt(n_cells * CELL_AREA / sampler.area),
                        MAX_CELLS_ACROSS * CELL_WIDTH / MAX(size.x, size.y));
    columns = (int)(size.x * sampler.scale / CELL_WIDTH) + 2 * MARGIN_CELLS;
    rows = (int)(size.y * sampler.scale / ROW_HEIGHT) + 2 * MARGIN_CELLS;
    /* Each row starts half a cell further right than the one above, so the grid is wider. */
    sampler.origin = oc_cell(MARGIN_CELLS + rows / 2, MARGIN_CELLS);
    sampler.grid = oc_hex_grid_new(columns + rows / 2 + 2, rows + 2, source->territories->len);

    covers = g_new0(Cover, oc_hex_grid_count_cells(sampler.grid));
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            if (raster->owners[y * raster->width + x] != OC_SEA)
                add_pixel(&sampler, x, y, covers);
    for (int cell = 0; cell < oc_hex_grid_count_cells(sampler.grid); cell++)
        if (main_owner(&covers[cell]) != OC_SEA)
            oc_hex_grid_set(sampler.grid, cell, main_owner(&covers[cell]));
    for (guint t = 0; t < source->territories->len; t++)
        if (sampler.grid->sizes[t] == 0)
            seed_territory(&sampler, (guint16)t, oc_source_territory(source, t)->label, covers);
    return sampler.grid;
}
