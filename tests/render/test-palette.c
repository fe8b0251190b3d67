/* Players, marks and tokens can be told apart, with or without colour. With $OCEANO_SCREENSHOTS, it
 * also saves a board as each kind of vision sees it. */
#include "tests/render/image.h"

#include <math.h>

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "ui/render/pieces.h"

#define SIDE 48

typedef struct {
    const char *name;
    double matrix[3][3]; /* on linear RGB */
    double least;        /* CIELAB distance between two players */
} Vision;

/* The three dichromacies are Machado, Oliveira and Fernandes's (2009), at full severity. */
static const Vision VISIONS[] = {
    {"normal", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, 45},
    {"greyscale", {{0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}}, 11},
    {"protanopia", {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}, 20},
    {"deuteranopia", {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}, 20},
    {"tritanopia", {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}, 20},
};

static const Vision *const GREY = &VISIONS[1];

static double to_linear(double value)
{
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static guint32 to_byte(double linear)
{
    return (guint32)lround(
        255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055));
}

/* In linear RGB. */
static OcRgb see(const Vision *vision, OcRgb colour)
{
    double seen[3];

    for (guint i = 0; i < 3; i++) {
        const double *row = vision->matrix[i];
        seen[i] = fmin(1, fmax(0, row[0] * to_linear(colour.r) + row[1] * to_linear(colour.g) +
                                      row[2] * to_linear(colour.b)));
    }
    return (OcRgb){seen[0], seen[1], seen[2]};
}

static void see_image(const Vision *vision, cairo_surface_t *image)
{
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);

    for (int i = 0;
         i < cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image); i++) {
        const OcRgb seen = see(vision, oc_rgb(pixels[i]));
        pixels[i] = (pixels[i] & 0xff000000) | to_byte(seen.r) << 16 | to_byte(seen.g) << 8 |
                    to_byte(seen.b);
    }
    cairo_surface_mark_dirty(image);
}

static void to_lab(OcRgb c, double lab[3])
{
    double f[3] = {(0.4124 * c.r + 0.3576 * c.g + 0.1805 * c.b) / 0.9505,
                   0.2126 * c.r + 0.7152 * c.g + 0.0722 * c.b,
                   (0.0193 * c.r + 0.1192 * c.g + 0.9505 * c.b) / 1.089};

    for (guint i = 0; i < 3; i++)
        f[i] = f[i] > 0.008856 ? cbrt(f[i]) : 7.787 * f[i] + 16 / 116.0;
    lab[0] = 116 * f[1] - 16;
    lab[1] = 500 * (f[0] - f[1]);
    lab[2] = 200 * (f[1] - f[2]);
}

static void test_distances(gconstpointer data)
{
    const Vision *vision = data;
    double lab[OC_N_COLOURS][3];
    double least = INFINITY;

    for (OcColour a = 0; a < OC_N_COLOURS; a++) {
        to_lab(see(vision, oc_palette_player(a)), lab[a]);
        for (OcColour b = 0; b < a; b++)
            least = fmin(least, hypot(lab[a][0] - lab[b][0],
                                      hypot(lab[a][1] - lab[b][1], lab[a][2] - lab[b][2])));
    }
    g_test_message("least distance: %.1f", least);
    g_assert_cmpfloat(least, >=, vision->least);

    if (g_getenv("OCEANO_SCREENSHOTS")) {
        g_autoptr(OcGame) game = game_in_progress(oc_builtin_map("world"), 6, 150);
        g_autoptr(OcMarks) marks = oc_marks_new();
        OcPicture picture = oc_picture_of_game(game);
        g_autofree char *path =
            g_strdup_printf("%s/vision-%s.png", g_getenv("OCEANO_SCREENSHOTS"), vision->name);

        for (OcMarkKind kind = 0; kind <= OC_MARK_POINTED; kind++)
            oc_marks_add_territory(marks, kind, (OcTerritory)(18 + kind), NULL);
        picture.marks = marks;

        g_autoptr(cairo_surface_t) image = oc_picture_to_image(&picture, 1000, 600, 1);
        see_image(vision, image);
        cairo_surface_write_to_png(image, path);
    }
}

static double contrast(OcRgb a, OcRgb b)
{
    const double ratio = (see(GREY, a).g + 0.05) / (see(GREY, b).g + 0.05);

    return fmax(ratio, 1 / ratio);
}

static void test_contrast(void)
{
    for (OcColour c = 0; c <= OC_COLOUR_NEUTRAL; c++) {
        g_assert_cmpfloat(contrast(oc_palette_player(c), oc_palette_on_player(c)), >=, 4.5);
        g_assert_cmpfloat(contrast(oc_palette_accent(c, OC_LOOK_LIGHT), oc_rgb(0xfafafa)), >=, 3);
        g_assert_cmpfloat(contrast(oc_palette_accent(c, OC_LOOK_DARK), oc_rgb(0x242424)), >=, 3);
    }
}

/* Takes the images, and checks that every two differ in at least a share of their pixels. */
static void expect_all_different(GPtrArray *images, double share)
{
    for (guint a = 0; a < images->len; a++)
        for (guint b = 0; b < a; b++) {
            const double difference = image_difference(images->pdata[a], images->pdata[b]);
            if (difference < share)
                g_test_fail_printf("%u and %u differ in only %.4f", b, a, difference);
        }
    g_ptr_array_set_free_func(images, (GDestroyNotify)cairo_surface_destroy);
    g_ptr_array_unref(images);
}

static void test_badge_shapes(void)
{
    GPtrArray *shapes = g_ptr_array_new();

    for (OcColour c = 0; c <= OC_COLOUR_NEUTRAL; c++) {
        g_autoptr(cairo_t) cr = image_begin(SIDE);
        oc_paint_badge(cr, SIDE / 2.0, SIDE / 2.0, SIDE, c);
        cairo_set_operator(cr, CAIRO_OPERATOR_IN);
        cairo_paint(cr);
        g_ptr_array_add(shapes, cairo_surface_reference(cairo_get_target(cr)));
    }
    expect_all_different(shapes, 0.07);
}

static void test_emblems(void)
{
    const OcDeck *deck = oc_builtin_deck();
    GPtrArray *faces = g_ptr_array_new();

    for (guint i = 0; i <= deck->events->len; i++) {
        g_autoptr(cairo_t) cr = image_begin(SIDE);
        oc_paint_event(cr, SIDE / 2.0, SIDE / 2.0, SIDE,
                       i < deck->events->len ? oc_deck_event(deck, i) : NULL);
        see_image(GREY, cairo_get_target(cr));
        g_ptr_array_add(faces, cairo_surface_reference(cairo_get_target(cr)));
    }
    expect_all_different(faces, 0.07);
}

static void test_marks_in_grey(void)
{
    g_autoptr(OcMap) map = oc_map_new(OC_MODE_DUEL);
    OcPicture picture = oc_picture_of_map(map);
    GPtrArray *images = g_ptr_array_new();
    const OcCell cell = {0, 0};

    oc_map_add_tile(map, OC_SIDE_A, &cell, 1);
    for (int kind = -1; kind < OC_N_MARK_KINDS; kind++) {
        g_autoptr(OcMarks) marks = oc_marks_new();
        if (kind >= 0)
            oc_marks_add_cell(marks, (OcMarkKind)kind, cell, NULL);
        picture.marks = marks;
        g_ptr_array_add(images, oc_picture_to_image(&picture, 200, 200, 1));
        see_image(GREY, images->pdata[kind + 1]);
    }
    /* The hex's rim is about 3% of the picture. */
    expect_all_different(images, 0.008);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    oc_i18n_init("en");
    for (guint i = 0; i < G_N_ELEMENTS(VISIONS); i++) {
        g_autofree char *path = g_strconcat("/palette/distances/", VISIONS[i].name, NULL);
        g_test_add_data_func(path, &VISIONS[i], test_distances);
    }
    g_test_add_func("/palette/contrast", test_contrast);
    g_test_add_func("/palette/badge-shapes", test_badge_shapes);
    g_test_add_func("/palette/emblems", test_emblems);
    g_test_add_func("/palette/marks-in-grey", test_marks_in_grey);
    return g_test_run();
}
