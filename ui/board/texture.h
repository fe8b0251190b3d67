/* Connects the painting code to GTK: the colour scheme in force, and images as textures or nodes.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/draw.h"
#include "ui/render/picture.h"

/* Returns the style manager's current choice of dark and high contrast. Main thread only. */
OcLook oc_look_current(void);

/* Paints a texture of `width` × `scale` by `height` × `scale` pixels. Any thread may call it. For a
 * widget that does this in the background, see thumbnail.h. */
GdkTexture *oc_picture_to_texture(const OcPicture *picture, int width, int height, int scale);

/* Returns whether a realized widget is drawn by GTK's Cairo renderer rather than by a GPU. */
gboolean oc_renders_in_software(GtkWidget *widget);

/* Returns a node that shows an image in a box of the image's own size. The node shares the pixels,
 * so the image must not be drawn on again. */
GskRenderNode *oc_image_to_node(cairo_surface_t *image, OcBox box, gboolean software);
