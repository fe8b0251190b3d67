#include "editor/model/tracing.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"

#include <math.h>

/* The distances between the centres of hexes in a row, and between rows, in units of the plane. */
#define HEX_WIDTH 1.7320508075688772
#define ROW_HEIGHT 1.5

/* A new picture covers about this many cells. That is fine enough to follow its borders, and leaves
 * room within the limit of OC_MAX_CLASSIC_HEXES. */
#define FIRST_AREA_CELLS 4500.0

#define FIRST_OPACITY 0.55

struct _OcTracing {
    GObject parent_instance;

    OcSegmentedImage *picture; /* This may be NULL. */
    OcPoint top_left;
    double pixel_size; /* One pixel of the picture is this many units of the plane. */
    double opacity;
};

G_DEFINE_FINAL_TYPE(OcTracing, oc_tracing, G_TYPE_OBJECT)

static guint changed_signal;

static void oc_tracing_finalize(GObject *object)
{
    g_clear_pointer(&OC_TRACING(object)->picture, oc_segmented_image_free);
    G_OBJECT_CLASS(oc_tracing_parent_class)->finalize(object);
}

static void oc_tracing_class_init(OcTracingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_tracing_finalize;
    changed_signal = g_signal_new("changed", OC_TYPE_TRACING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void oc_tracing_init(OcTracing *self)
{
    self->opacity = FIRST_OPACITY;
}

OcTracing *oc_tracing_new(void)
{
    return g_object_new(OC_TYPE_TRACING, NULL);
}

static double pixel_size_for(OcTracing *self, double columns)
{
    return CLAMP(columns, OC_TRACING_MIN_COLUMNS, OC_TRACING_MAX_COLUMNS) * HEX_WIDTH /
           self->picture->width;
}

static void place_over(OcTracing *self, const OcMap *map)
{
    g_autoptr(GArray) cells = oc_land_used_cells(map);
    OcPoint low = cells->len > 0 ? oc_cell_centre(oc_cells_at(cells, 0)) : (OcPoint){0, 0};
    OcPoint high = low;
    for (guint i = 1; i < cells->len; i++) {
        const OcPoint at = oc_cell_centre(oc_cells_at(cells, i));
        low = (OcPoint){MIN(low.x, at.x), MIN(low.y, at.y)};
        high = (OcPoint){MAX(high.x, at.x), MAX(high.y, at.y)};
    }

    const double width = self->picture->width, height = self->picture->height;
    const double usual = sqrt(FIRST_AREA_CELLS * HEX_WIDTH * ROW_HEIGHT / (width * height));
    const double covering = MAX((high.x - low.x) / width, (high.y - low.y) / height);
    self->pixel_size = pixel_size_for(self, MAX(usual, covering) * width / HEX_WIDTH);
    self->top_left = (OcPoint){(low.x + high.x - width * self->pixel_size) / 2,
                               (low.y + high.y - height * self->pixel_size) / 2};
}

void oc_tracing_set_picture(OcTracing *self, OcSegmentedImage *picture, const OcMap *map)
{
    g_clear_pointer(&self->picture, oc_segmented_image_free);
    self->picture = picture;
    self->opacity = FIRST_OPACITY;
    if (picture)
        place_over(self, map);
    g_signal_emit(self, changed_signal, 0);
}

const OcSegmentedImage *oc_tracing_get_picture(OcTracing *self)
{
    return self->picture;
}

void oc_tracing_get_corners(OcTracing *self, OcPoint *top_left, OcPoint *bottom_right)
{
    *top_left = self->top_left;
    *bottom_right = (OcPoint){self->top_left.x + self->picture->width * self->pixel_size,
                              self->top_left.y + self->picture->height * self->pixel_size};
}

void oc_tracing_move_to(OcTracing *self, OcPoint top_left)
{
    self->top_left = (OcPoint){CLAMP(top_left.x, -OC_MAX_COORDINATE, OC_MAX_COORDINATE),
                               CLAMP(top_left.y, -OC_MAX_COORDINATE, OC_MAX_COORDINATE)};
    g_signal_emit(self, changed_signal, 0);
}

double oc_tracing_get_columns(OcTracing *self)
{
    return self->picture ? self->picture->width * self->pixel_size / HEX_WIDTH : 0;
}

void oc_tracing_set_columns(OcTracing *self, double columns, OcPoint fixed)
{
    if (!self->picture)
        return;
    const double factor = pixel_size_for(self, columns) / self->pixel_size;
    self->pixel_size *= factor;
    oc_tracing_move_to(self, (OcPoint){fixed.x + (self->top_left.x - fixed.x) * factor,
                                       fixed.y + (self->top_left.y - fixed.y) * factor});
}

double oc_tracing_get_opacity(OcTracing *self)
{
    return self->opacity;
}

void oc_tracing_set_opacity(OcTracing *self, double opacity)
{
    self->opacity = CLAMP(opacity, 0, 1);
    g_signal_emit(self, changed_signal, 0);
}

/* Returns the region of the picture under a cell's centre, or OC_NO_REGION outside the picture. */
static guint32 region_at(OcTracing *self, OcCell cell)
{
    const OcPoint at = oc_cell_centre(cell);
    const double x = floor((at.x - self->top_left.x) / self->pixel_size);
    const double y = floor((at.y - self->top_left.y) / self->pixel_size);
    if (x < 0 || y < 0 || x >= self->picture->width || y >= self->picture->height)
        return OC_NO_REGION;
    return self->picture->regions[(gsize)y * self->picture->width + (gsize)x];
}

GArray *oc_tracing_find_region(OcTracing *self, OcCell start, const OcCellTable *land)
{
    const guint32 region =
        self->picture && self->opacity > 0 ? region_at(self, start) : OC_NO_REGION;
    if (region == OC_NO_REGION)
        return oc_cells_new(NULL, 0);

    /* The search takes steps of up to two cells, because a part of the region that is narrower than
     * a hex can fall between the centres of cells. It stops once the region is too large to add. */
    g_autoptr(GArray) steps = oc_cells_disc(oc_cell(0, 0), 2);
    g_autoptr(OcCellTable) seen = oc_cell_table_new();
    GArray *cells = oc_cells_new(&start, 1);
    oc_cell_table_set(seen, start, 0);
    for (guint at = 0; at < cells->len && cells->len <= OC_MAX_CLASSIC_HEXES; at++) {
        for (guint i = 0; i < steps->len; i++) {
            const OcCell next = oc_cell_add(oc_cells_at(cells, at), oc_cells_at(steps, i));
            if (oc_cell_table_has(seen, next))
                continue;
            oc_cell_table_set(seen, next, 0);
            if (!oc_cell_table_has(land, next) && region_at(self, next) == region)
                oc_cells_add(cells, next);
        }
    }
    return cells;
}
