#include "ui/render/printout.h"

#include "engine/base/i18n.h"
#include "ui/render/card-pages.h"
#include "ui/render/poster.h"
#include "ui/render/setup-sheet.h"

/* A board that is wider than this many times its height is printed in landscape orientation. */
#define LANDSCAPE_ASPECT 1.1

/* Paper shows finer detail than a screen, so the first page is laid out at this many pixels to the
 * point. */
#define FINENESS 1.6

/* Each of the parts is NULL if the picture has none. */
struct OcPrintout {
    OcPicture *picture;
    OcPaper paper;
    OcSetupSheet *sheet;
    OcPoster *poster;
    OcCardPages *cards;
};

gboolean oc_printout_prefers_landscape(const OcPicture *picture)
{
    return oc_picture_aspect(picture) > LANDSCAPE_ASPECT;
}

OcPrintout *oc_printout_new(const OcPicture *picture, OcPaper paper)
{
    OcPrintout *printout = g_new(OcPrintout, 1);

    *printout = (OcPrintout){oc_picture_copy(picture), paper};
    printout->picture->look = OC_LOOK_PAPER;
    if (picture->state)
        return printout;

    const gboolean classic = picture->map->mode == OC_MODE_CLASSIC;
    g_autoptr(OcBoard) board = classic ? oc_board_new(picture->map, NULL) : NULL;

    printout->sheet = oc_setup_sheet_new(printout->picture, board, paper);
    if (classic && oc_map_count_hexes(picture->map) > 0)
        printout->poster = oc_poster_new(printout->picture, paper);
    if (board)
        printout->cards = oc_card_pages_new(board, oc_poster_get_scene(printout->poster), paper);
    return printout;
}

void oc_printout_free(OcPrintout *printout)
{
    g_clear_pointer(&printout->cards, oc_card_pages_free);
    g_clear_pointer(&printout->poster, oc_poster_free);
    g_clear_pointer(&printout->sheet, oc_setup_sheet_free);
    oc_picture_free(printout->picture);
    g_free(printout);
}

/* The number of the first page of each part, and the number of pages in all. */
typedef struct {
    guint sheet, poster, cards, end;
} Contents;

static Contents find_contents(const OcPrintout *printout)
{
    Contents first = {.sheet = 1};

    first.poster =
        first.sheet + (printout->sheet ? oc_setup_sheet_count_pages(printout->sheet) : 0);
    first.cards = first.poster + (printout->poster ? oc_poster_count_pages(printout->poster) : 0);
    first.end = first.cards + (printout->cards ? oc_card_pages_count(printout->cards) : 0);
    return first;
}

guint oc_printout_count_pages(const OcPrintout *printout)
{
    return find_contents(printout).end;
}

static void paint_first_page(const OcPrintout *printout, cairo_t *cr)
{
    const OcMap *map = printout->picture->map;
    const char *author = oc_text_get(&map->author);
    g_autofree char *credit = *author ? g_strdup_printf(_("A map by %s"), author) : NULL;
    g_autoptr(OcMarks) numbers = printout->sheet ? oc_setup_sheet_number_tiles(map) : NULL;
    const OcBox body = oc_page_body(printout->paper);
    const OcBox board = {0, 0, oc_box_width(body) * FINENESS, oc_box_height(body) * FINENESS};
    OcPicture numbered = *printout->picture;

    numbered.marks = numbers;
    oc_page_paint_heading(cr, printout->paper, map,
                          credit ? credit : oc_text_get(&map->description));
    cairo_translate(cr, body.x0, body.y0);
    cairo_scale(cr, 1 / FINENESS, 1 / FINENESS);
    oc_picture_paint(&numbered, cr, board.x1, board.y1);
    oc_draw_box(cr, board);
    oc_stroke(cr, OC_NAVY, 1, 0.8);
    oc_draw_box(cr, oc_box_grow(board, 4));
    oc_stroke(cr, OC_NAVY, 1, 2);
}

void oc_printout_paint_page(const OcPrintout *printout, guint page, cairo_t *cr)
{
    const Contents first = find_contents(printout);

    g_return_if_fail(page < first.end);

    cairo_save(cr);
    if (page >= first.cards)
        oc_card_pages_paint(printout->cards, page - first.cards, cr);
    else if (page >= first.poster)
        oc_poster_paint_page(printout->poster, page - first.poster, cr);
    else if (page >= first.sheet)
        oc_setup_sheet_paint_page(printout->sheet, page - first.sheet, cr);
    else
        paint_first_page(printout, cr);
    cairo_restore(cr);
}
