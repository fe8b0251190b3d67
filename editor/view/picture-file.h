/* Reads a picture to trace from any file that GdkPixbuf can decode. Any thread may call these. */
#pragma once

#include "editor/model/segmentation.h"

/* A picture with more million pixels than this is refused before it is decoded. */
#define OC_MAX_TRACING_MEGAPIXELS 64

/* Returns whether a file begins as a picture does. */
gboolean oc_picture_file_recognise(const char *path);

/* Decodes and segments a picture. A large one is scaled down, and transparency becomes white. */
OcSegmentedImage *oc_picture_file_load(const char *path, GError **error);
