/* Pictures as files and as printed pages. */
#pragma once

#include "ui/render/picture.h"

#define OC_EXPORT_DEFAULT_WIDTH 1600
#define OC_EXPORT_MIN_WIDTH 16
#define OC_EXPORT_MAX_WIDTH 8192

/* A board that is wider than this many times its height is printed sideways. */
#define OC_LANDSCAPE_ASPECT 1.1

typedef enum {
    OC_EXPORT_PNG,
    OC_EXPORT_SVG,
    OC_EXPORT_PDF, /* A4: the board, and then for a bare map its set-up sheet */
} OcExportFormat;

/* By the extension of a file's name, in any letter case; OC_ERROR_INVALID for any other. */
gboolean oc_export_format_for_name(const char *name, OcExportFormat *format, GError **error);

/* The contents of the file, for the caller to write. `width` is in pixels, or 0 for the default; a
 * PDF ignores it. */
GBytes *oc_export(const OcPicture *picture, OcExportFormat format, int width, GError **error);

/* The pages of a PDF or a print-out, on paper of a size in points: the board under its name, and
 * then for a bare map the set-up sheet, which lists what it takes to lay the map on a table. */
guint oc_sheet_count_pages(const OcPicture *picture, double width, double height);
void oc_sheet_paint_page(const OcPicture *picture, guint page, cairo_t *cr, double width,
                         double height);
