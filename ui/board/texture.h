/* The painting code's link to GTK: the look in force, and pictures as textures. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/picture.h"

/* Light or dark, and high contrast, as the style manager has them now. Main thread only. */
OcLook oc_look_current(void);

/* A thumbnail of `width` × `scale` by `height` × `scale` pixels. Safe on any thread. */
GdkTexture *oc_picture_to_texture(const OcPicture *picture, int width, int height, int scale);

/* A texture that shares the pixels of an image surface, which must not be drawn on again. */
GdkTexture *oc_texture_for_image(cairo_surface_t *image);
