#include "ui/board/texture.h"

#include <adwaita.h>

OcLook oc_look_current(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();

    return (adw_style_manager_get_dark(style) ? OC_LOOK_DARK : OC_LOOK_LIGHT) |
           (adw_style_manager_get_high_contrast(style) ? OC_LOOK_HIGH_CONTRAST : 0);
}

static GdkTexture *wrap_image(cairo_surface_t *image)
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
    GdkTexture *texture = wrap_image(image);

    cairo_surface_destroy(image);
    return texture;
}

gboolean oc_renders_in_software(GtkWidget *widget)
{
    return GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
}

/* GTK 4.8's Cairo renderer converts every texture again in every frame, but uses the image in a
 * Cairo node as it is. With a GPU it is the other way round. */
GskRenderNode *oc_image_to_node(cairo_surface_t *image, OcBox box, gboolean software)
{
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(box.x0, box.y0, oc_box_width(box), oc_box_height(box));

    if (!software) {
        g_autoptr(GdkTexture) texture = wrap_image(image);
        return gsk_texture_node_new(texture, &bounds);
    }

    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    cairo_set_source_surface(cr, image, box.x0, box.y0);
    /* The default filter is several times slower when the node is shrunk. */
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    cairo_destroy(cr);
    return node;
}
