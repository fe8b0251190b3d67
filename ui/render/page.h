/* These functions give all printed pages the same paper, margins and type. Lengths are in
 * points. */
#pragma once

#include "ui/render/picture.h"
#include "ui/render/text.h"

typedef struct {
    double width, height;
} OcPaper;

/* Returns the upright paper size of the user's locale: US Letter in the countries that use it, and
 * A4 elsewhere. */
OcPaper oc_paper_of_locale(void);

/* Returns the part of a page that lies inside the margins and below the heading. */
OcBox oc_page_body(OcPaper paper);

/* Paints the map's name and a subtitle at the top of a page. */
void oc_page_paint_heading(cairo_t *cr, OcPaper paper, const OcMap *map, const char *subtitle);

/* Returns the part of a page that is used by a page to be cut up. It leaves room for a caption. */
OcBox oc_page_cut_area(OcPaper paper);

/* Paints the map's name and a note in small type, above oc_page_cut_area(). */
void oc_page_paint_caption(cairo_t *cr, OcPaper paper, const OcMap *map, const char *note);

/* Paints a line of text that starts at `x`. It is made smaller if it would be wider than `room`. */
void oc_page_write(cairo_t *cr, OcFont font, const char *text, double x, double y, double size,
                   double room);
