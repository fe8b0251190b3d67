#include "ui/render/poster.h"

#include "engine/base/i18n.h"
#include "ui/render/painter.h"

#define MIN_PAGES 2
#define MAX_PAGES 36

/* These are in points. */
#define TERRITORY_WIDTH 156.0 /* 55 mm */
#define BORDER 14.0           /* This is the sea between the board and the poster's edge. */
#define BLEED 4.0             /* The picture goes this far beyond a line to be cut or joined. */
#define CROP_MARK 9.0

struct OcPoster {
    const OcPicture *picture;
    OcScene *scene;
    OcPaper paper;
    guint columns, rows;
    double scale; /* points per unit */
};

static double scale_to_fit(const OcPoster *poster, guint columns, guint rows)
{
    const OcBox area = oc_page_cut_area(poster->paper);

    return MIN((columns * oc_box_width(area) - 2 * BORDER) / oc_box_width(poster->scene->box),
               (rows * oc_box_height(area) - 2 * BORDER) / oc_box_height(poster->scene->box));
}

OcPoster *oc_poster_new(const OcPicture *picture, OcPaper paper)
{
    OcPoster *poster = g_new(OcPoster, 1);

    *poster = (OcPoster){picture, oc_scene_new(picture->map), paper};
    for (guint pages = MIN_PAGES;
         pages <= MAX_PAGES && poster->scale * poster->scene->territory_size < TERRITORY_WIDTH;
         pages++) {
        for (guint columns = 1; columns <= pages; columns++) {
            const guint rows = pages / columns;
            const double scale = scale_to_fit(poster, columns, rows);

            if (columns * rows == pages && scale > poster->scale)
                *poster = (OcPoster){picture, poster->scene, paper, columns, rows, scale};
        }
    }
    return poster;
}

void oc_poster_free(OcPoster *poster)
{
    oc_scene_free(poster->scene);
    g_free(poster);
}

const OcScene *oc_poster_get_scene(const OcPoster *poster)
{
    return poster->scene;
}

guint oc_poster_count_pages(const OcPoster *poster)
{
    return poster->columns * poster->rows;
}

static void paint_crop_marks(cairo_t *cr, OcBox area)
{
    for (guint corner = 0; corner < 4; corner++) {
        const OcPoint at = {corner & 1 ? area.x1 : area.x0, corner & 2 ? area.y1 : area.y0};
        const OcPoint out = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};

        cairo_move_to(cr, at.x + out.x * BLEED, at.y);
        cairo_rel_line_to(cr, out.x * CROP_MARK, 0);
        cairo_move_to(cr, at.x, at.y + out.y * BLEED);
        cairo_rel_line_to(cr, 0, out.y * CROP_MARK);
    }
    oc_stroke(cr, OC_NIGHT, 1, 0.4);
}

void oc_poster_paint_page(const OcPoster *poster, guint page, cairo_t *cr)
{
    const OcBox area = oc_page_cut_area(poster->paper);
    const guint row = page / poster->columns;
    const guint column = page % poster->columns;
    /* This is the whole poster, in the coordinates of this page. */
    const OcBox whole = oc_box_move(
        (OcBox){0, 0, poster->columns * oc_box_width(area), poster->rows * oc_box_height(area)},
        area.x0 - column * oc_box_width(area), area.y0 - row * oc_box_height(area));
    const OcPoint centre = oc_box_centre(poster->scene->box);
    g_autofree char *note = g_strdup_printf(
        _("Poster, row %u of %u, column %u of %u. Trim at the corner marks, and join the pages."),
        row + 1, poster->rows, column + 1, poster->columns);
    g_auto(OcPainter) painter;

    oc_page_paint_caption(cr, poster->paper, poster->picture->map, note);
    paint_crop_marks(cr, area);
    oc_painter_init(&painter, poster->picture, poster->scene);
    oc_painter_arrange(&painter, poster->scale);

    cairo_save(cr);
    oc_draw_box(cr, oc_box_grow(area, BLEED));
    cairo_clip(cr);
    cairo_save(cr);
    cairo_translate(cr, oc_box_centre(whole).x, oc_box_centre(whole).y);
    cairo_scale(cr, poster->scale, poster->scale);
    cairo_translate(cr, -centre.x, -centre.y);
    oc_painter_paint_background(&painter, cr);
    oc_painter_paint_foreground(&painter, cr, NULL, 0);
    cairo_restore(cr);
    oc_draw_box(cr, whole);
    oc_stroke(cr, OC_NAVY, 1, 2 * BLEED);
    oc_draw_box(cr, oc_box_grow(whole, -BLEED - 2.5));
    oc_stroke(cr, OC_NAVY, 1, 0.8);
    cairo_restore(cr);
}
