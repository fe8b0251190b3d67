#include "ui/board/texture.h"

#include <adwaita.h>

OcLook oc_look_current(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();

    return (adw_style_manager_get_dark(style) ? OC_LOOK_DARK : OC_LOOK_LIGHT) |
           (adw_style_manager_get_high_contrast(style) ? OC_LOOK_HIGH_CONTRAST : 0);
}

GdkTexture *oc_texture_for_image(cairo_surface_t *image)
{
    const int height = cairo_image_surface_get_height(image);
    const gsize stride = (gsize)cairo_image_surface_get_stride(image);

    cairo_surface_flush(image);

    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(image), stride * (gsize)height,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(image));
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

GdkTexture *oc_picture_to_texture(const OcPicture *picture, int width, int height, int scale)
{
    cairo_surface_t *image = oc_picture_to_image(picture, MAX(width, 1), MAX(height, 1), scale);
    GdkTexture *texture = oc_texture_for_image(image);

    cairo_surface_destroy(image);
    return texture;
}
