/* The readers of other games' maps. Domination and Conquest both use the suffix ".map", and are
 * told apart by their sections. docs/importing.md describes the two formats. */
#pragma once

#include "engine/import/line-reader.h"
#include "engine/import/source-map.h"

/* Each reader looks for the picture and the cards in `folder`, which may be NULL for none. */
OcSourceMap *oc_domination_read(OcLineReader *reader, const char *folder, GError **error);
OcSourceMap *oc_conquest_read(OcLineReader *reader, const char *folder, GError **error);

/* Reads a Domination ".cards" file into the suits and objectives of a map. `by_number` gives the
 * territory of each country number, plus one. */
gboolean oc_domination_read_cards(GBytes *bytes, OcSourceMap *source, GHashTable *by_number,
                                  GError **error);
