/* Exports a picture of a map or a position as a PNG, SVG or PDF file. */
#pragma once

#include "ui/render/picture.h"

/* The width of a PNG or SVG file, in pixels. */
#define OC_EXPORT_DEFAULT_WIDTH 1600
#define OC_EXPORT_MIN_WIDTH 16
#define OC_EXPORT_MAX_WIDTH 8192

typedef enum {
    OC_EXPORT_PNG,
    OC_EXPORT_SVG,
    OC_EXPORT_PDF, /* This has the pages of printout.h, on the locale's paper size. */
} OcExportFormat;

/* Finds the format from the extension of a file's name, in any letter case. Fails with
 * OC_ERROR_INVALID for any other extension. */
gboolean oc_export_format_for_name(const char *name, OcExportFormat *format, GError **error);

/* Returns the contents of the file, for the caller to write. `width` is in pixels, or 0 for the
 * default; a PDF ignores it. This can take seconds, so a window uses the function below. */
GBytes *oc_export(const OcPicture *picture, OcExportFormat format, int width, GError **error);

/* Copies the picture, then paints it at the default width and writes it to `path` atomically, on
 * another thread. A cancelled export leaves the file as it was. */
void oc_export_to_file_async(const OcPicture *picture, OcExportFormat format, const char *path,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean oc_export_to_file_finish(GAsyncResult *result, GError **error);
