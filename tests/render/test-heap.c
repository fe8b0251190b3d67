/* Paints awkward shapes at many zooms, in the small squares that the canvas uses. Cairo 1.16 writes
 * past a buffer on some of them under CAIRO_ANTIALIAS_FAST. A sanitizer cannot see inside a system
 * library, so Meson runs this test under glibc's heap check, which aborts on such a write. */
#include "tests/render/image.h"

#include "engine/base/i18n.h"
#include "ui/render/painter.h"

#define SQUARE 161 /* pixels */

typedef enum {
    SHAPE_STRIP,
    SHAPE_DIAGONAL,
    SHAPE_COMB,
    SHAPE_SPECKS,
    N_SHAPES,
} Shape;

static OcCell nth_cell(Shape shape, int n, OcRng *rng)
{
    switch (shape) {
    case SHAPE_STRIP:
        return oc_cell(n / 2, n % 2);
    case SHAPE_DIAGONAL:
        return oc_cell(n % 2, n / 2);
    case SHAPE_COMB:
        return oc_cell(n / 4 * 2 + (n % 4 == 3), n % 4 % 3);
    default:
        return oc_cell(n / 2, (int)oc_rng_below(rng, 5));
    }
}

static OcMap *make_map(OcMode mode, Shape shape, OcRng *rng)
{
    OcMap *map = oc_map_new(mode);

    for (int n = 0; n < 240; n++) {
        const OcCell cell = nth_cell(shape, n, rng);

        if (mode == OC_MODE_DUEL) {
            oc_map_add_tile(map, (OcSide)oc_rng_below(rng, 3), &cell, 1);
            continue;
        }
        if (n % 40 == 0)
            oc_map_add_territory(map, "", &(OcText){.en = (char *)"Mmmmmm Mmmmmm"}, "");
        g_array_append_val(oc_map_territory(map, n / 40)->hexes, cell);
    }
    return map;
}

static void paint_square(const OcPainter *painter, OcPoint centre)
{
    g_autoptr(cairo_t) cr = image_begin(SQUARE);

    cairo_translate(cr, SQUARE / 2.0, SQUARE / 2.0);
    cairo_scale(cr, painter->scale, painter->scale);
    cairo_translate(cr, -centre.x, -centre.y);
    oc_painter_paint_background(painter, cr);
    oc_painter_paint_foreground(painter, cr, NULL, 0);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
}

static void test_shapes(gconstpointer mode)
{
    OcRng rng = oc_rng_new(1, 0);

    for (Shape shape = 0; shape < N_SHAPES; shape++) {
        g_autoptr(OcMap) map = make_map((OcMode)GPOINTER_TO_INT(mode), shape, &rng);
        g_autoptr(OcScene) scene = oc_scene_new(map);
        const OcPicture picture = oc_picture_of_map(map);
        g_auto(OcPainter) painter;

        oc_painter_init(&painter, &picture, scene);
        for (guint zoom = 0; zoom < 40; zoom++) {
            OcPoint centre = oc_cell_centre(nth_cell(shape, (int)oc_rng_below(&rng, 240), &rng));

            centre.y += oc_rng_below(&rng, 100) / 100.0;
            oc_painter_arrange(&painter, 0.5 * pow(1.11, zoom));
            paint_square(&painter, centre);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    oc_i18n_init("en");
    g_test_add_data_func("/heap/duel", GINT_TO_POINTER(OC_MODE_DUEL), test_shapes);
    g_test_add_data_func("/heap/classic", GINT_TO_POINTER(OC_MODE_CLASSIC), test_shapes);
    return g_test_run();
}
