/* The pages of a PDF file or a print job. The first page shows the board under its name. A map
 * without a position adds the set-up sheet, which lists what it takes to lay the map on a table. */
#pragma once

#include "ui/render/picture.h"

/* The size of a page, in points. */
typedef struct {
    double width, height;
} OcPaper;

/* Returns the upright paper size of the user's locale: US Letter in the countries that use it, and
 * A4 elsewhere. */
OcPaper oc_paper_of_locale(void);

/* Returns whether a board is wide enough to be printed in landscape orientation. */
gboolean oc_printout_prefers_landscape(const OcPicture *picture);

typedef struct OcPrintout OcPrintout;

/* Lays out the pages. The printout keeps its own copy of the picture. */
OcPrintout *oc_printout_new(const OcPicture *picture, OcPaper paper);
void oc_printout_free(OcPrintout *printout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcPrintout, oc_printout_free)

guint oc_printout_count_pages(const OcPrintout *printout);

/* Paints a page, counted from 0, on a context whose unit is the point. Any thread may call it. */
void oc_printout_paint_page(const OcPrintout *printout, guint page, cairo_t *cr);
