/* Companion files are the picture and the cards that a Domination or Conquest map names. They are
 * only ever read from the map's own folder. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "engine/import/line-reader.h"

#define OC_IMPORT_MAX_PICTURE_MEGAPIXELS 40
#define OC_IMPORT_MAX_PICTURE_MEGABYTES 128

/* Looks in `folder` for the file that the reader's current line names, in any letter case. Sets
 * `path` to NULL if there is no such file or if `folder` is NULL. Fails if the name, or a symbolic
 * link of that name, leads out of the folder. */
gboolean oc_companion_find(const OcLineReader *reader, const char *folder, const char *name,
                           char **path, GError **error);

/* Decodes a GIF, PNG, BMP or JPEG file. A picture beyond the limit is refused before decoding. */
GdkPixbuf *oc_companion_load_picture(const char *path, GError **error);
