/* The board's page and the set-up sheet of a printout, on paper of a size in points. */
#pragma once

#include "ui/render/picture.h"

guint oc_sheet_count_pages(const OcPicture *picture, double width, double height);
void oc_sheet_paint_page(const OcPicture *picture, guint page, cairo_t *cr, double width,
                         double height);
