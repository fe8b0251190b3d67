/* The steps that the Domination and Conquest readers share. Each concerns the reader's current
 * line, and names that line in its errors and notes. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "engine/import/line-reader.h"
#include "engine/import/source-map.h"

/* Adds a continent. A bonus beyond what Oceano allows is brought into range, with a note. */
OcSourceContinent *oc_map_line_add_continent(const OcLineReader *reader, OcSourceMap *source,
                                             const char *name, const char *bonus, GError **error);

/* Adds a territory with its label at x, y. */
OcSourceTerritory *oc_map_line_add_territory(const OcLineReader *reader, OcSourceMap *source,
                                             const char *name, const char *x, const char *y,
                                             GError **error);

/* Lets `from` attack `to`. A border from a territory to itself is left out, with a note. */
void oc_map_line_add_border(guint line, OcSourceMap *source, guint from, guint to);

/* Loads the picture that the line names into `picture`. A missing one is left NULL, with a note. */
gboolean oc_map_line_load_picture(const OcLineReader *reader, OcSourceMap *source,
                                  const char *folder, GdkPixbuf **picture, GError **error);

/* Replaces the map's raster with a picture's owners, given for each pixel. The raster and the
 * labels are scaled down if it is large, and stray pixels are removed. */
void oc_source_map_take_raster(OcSourceMap *source, OcRaster *raster);
