/* The pages of a PDF file or a print job. The first page shows the board under its name, and is all
 * that a game has. A map adds its set-up sheet. A classic map then adds the board as a poster over
 * several pages and, if it has no faults, its territory cards and objective cards. */
#pragma once

#include "ui/render/page.h"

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
