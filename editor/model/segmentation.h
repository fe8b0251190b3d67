/* Divides a picture of a map into regions, so that the fill tool can turn one into a territory. A
 * region is a connected area of about one colour. Border lines, lettering and other thin marks are
 * shared out among the regions next to them, so neighbouring regions touch. */
#pragma once

#include <glib.h>

#define OC_NO_REGION 0

typedef struct {
    guint width, height; /* The size is in pixels. */
    /* Each pixel has a red, a green and a blue byte, row by row and without padding. */
    GBytes *pixels;
    /* Each pixel has a region. All are OC_NO_REGION if no area is of one colour. */
    guint32 *regions;
} OcSegmentedImage;

/* Segments a picture and keeps a reference to `pixels`. Any thread may call this. */
OcSegmentedImage *oc_segmented_image_new(GBytes *pixels, guint width, guint height);
void oc_segmented_image_free(OcSegmentedImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcSegmentedImage, oc_segmented_image_free)
