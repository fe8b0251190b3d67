/* Divides a picture of a map into regions, so that the fill tool can turn one into a territory. A
 * region is a connected area of about one colour. Border lines, lettering and other thin marks are
 * shared out among the regions next to them, so neighbouring regions touch. */
#pragma once

#include <glib.h>

#define OC_NO_REGION 0

typedef struct {
    guint width, height; /* in pixels */
    GBytes *pixels;      /* red, green and blue bytes for each pixel, row by row, without padding */
    guint32 *regions;    /* each pixel's region; all OC_NO_REGION if the picture has no even area */
} OcSegmentedImage;

/* Segments a picture and keeps a reference to `pixels`. Any thread may call this. */
OcSegmentedImage *oc_segmented_image_new(GBytes *pixels, guint width, guint height);
void oc_segmented_image_free(OcSegmentedImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcSegmentedImage, oc_segmented_image_free)
