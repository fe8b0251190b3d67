#include "editor/view/picture-file.h"

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A picture is scaled down to at most this many pixels on its longer side. */
#define MAX_SIDE 1600

gboolean oc_picture_file_recognise(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && gdk_pixbuf_get_file_info(path, NULL, NULL);
}

static GdkPixbuf *decode(const char *path, GError **error)
{
    int width = 0, height = 0;
    const gboolean known = g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                           gdk_pixbuf_get_file_info(path, &width, &height);
    if (known && (gint64)width * height > (gint64)OC_MAX_TRACING_MEGAPIXELS * 1000 * 1000) {
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT,
                    _("A picture to trace can have at most %u million pixels."),
                    OC_MAX_TRACING_MEGAPIXELS);
        return NULL;
    }

    g_autoptr(GdkPixbuf) decoded = NULL;
    if (known && MAX(width, height) > MAX_SIDE)
        decoded = gdk_pixbuf_new_from_file_at_scale(path, MAX_SIDE, MAX_SIDE, TRUE, NULL);
    else if (known)
        decoded = gdk_pixbuf_new_from_file(path, NULL);
    if (!decoded) {
        g_set_error_literal(
            error, OC_ERROR, OC_ERROR_INVALID,
            _("This is not a picture that Oceano can read. Try a PNG or JPEG file."));
        return NULL;
    }
    return gdk_pixbuf_apply_embedded_orientation(decoded);
}

/* Returns the picture on a white ground, as rows of red, green and blue bytes without padding. */
static GBytes *flatten(const GdkPixbuf *picture)
{
    const int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    const gsize size = (gsize)width * (gsize)height * 3;
    guint8 *pixels = memset(g_malloc(size), 0xff, size);
    g_autoptr(GdkPixbuf) ground = gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, FALSE, 8,
                                                           width, height, width * 3, NULL, NULL);
    gdk_pixbuf_composite(picture, ground, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST,
                         0xff);
    return g_bytes_new_take(pixels, size);
}

OcSegmentedImage *oc_picture_file_load(const char *path, GError **error)
{
    g_autoptr(GdkPixbuf) picture = decode(path, error);
    if (!picture) {
        oc_file_prefix_error(error, path);
        return NULL;
    }
    g_autoptr(GBytes) pixels = flatten(picture);
    return oc_segmented_image_new(pixels, (guint)gdk_pixbuf_get_width(picture),
                                  (guint)gdk_pixbuf_get_height(picture));
}
