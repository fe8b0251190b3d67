#include "ui/board/tracing.h"

#include "ui/board/texture.h"

void oc_tracing_layer_set(OcTracingLayer *tracing, GdkTexture *texture, OcBox box, double opacity)
{
    if (g_set_object(&tracing->texture, texture))
        g_clear_pointer(&tracing->node, gsk_render_node_unref);
    tracing->box = box;
    tracing->opacity = opacity;
}

static GskRenderNode *make_node(GdkTexture *texture, GtkWidget *widget)
{
    const int width = gdk_texture_get_width(texture);
    const int height = gdk_texture_get_height(texture);

    if (!oc_renders_in_software(widget))
        return gsk_texture_node_new(texture, &GRAPHENE_RECT_INIT(0, 0, width, height));

    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

    if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS) {
        gdk_texture_download(texture, cairo_image_surface_get_data(image),
                             (gsize)cairo_image_surface_get_stride(image));
        cairo_surface_mark_dirty(image);
    }

    GskRenderNode *node = oc_image_to_node(image, (OcBox){0, 0, width, height}, TRUE);
    cairo_surface_destroy(image);
    return node;
}

void oc_tracing_layer_snapshot(OcTracingLayer *tracing, GtkSnapshot *snapshot, GtkWidget *widget,
                               OcViewport *viewport)
{
    const OcBox pixels = oc_viewport_box_to_widget(viewport, tracing->box);

    if (!tracing->texture || oc_box_width(pixels) < 1 || oc_box_height(pixels) < 1)
        return;
    if (!tracing->node)
        tracing->node = make_node(tracing->texture, widget);
    gtk_snapshot_push_opacity(snapshot, tracing->opacity);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(pixels.x0, pixels.y0));
    gtk_snapshot_scale(snapshot,
                       (float)(oc_box_width(pixels) / gdk_texture_get_width(tracing->texture)),
                       (float)(oc_box_height(pixels) / gdk_texture_get_height(tracing->texture)));
    gtk_snapshot_append_node(snapshot, tracing->node);
    gtk_snapshot_restore(snapshot);
    gtk_snapshot_pop(snapshot);
}
