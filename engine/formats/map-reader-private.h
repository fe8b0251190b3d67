/* OcMapReader holds a map while its file is being read. The readers of duel maps and of classic
 * maps share it. */
#pragma once

#include "engine/formats/map-file.h"
#include "engine/formats/map-keys-private.h"

typedef struct {
    OcMap *map;                                     /* The map that is being filled in. */
    int version;                                    /* The version that the file declares. */
    guint n_hexes;                                  /* The hexes read so far. */
    GHashTable *continents, *territories, *letters; /* The ids of a classic map read so far. */
    GError **error;
} OcMapReader;

typedef gboolean (*OcMapReadFunc)(OcMapReader *reader, OcJson item);

/* Calls `read_item` on each item of a list, until one fails. */
gboolean oc_map_reader_list(OcMapReader *reader, OcJson list, guint max_items,
                            OcMapReadFunc read_item);

/* Appends a list of cells to `hexes`. It fails if the map then has more hexes than its limit. */
gboolean oc_map_reader_hexes(OcMapReader *reader, OcJson list, GArray *hexes);

/* These read the members of the map's object that belong to one game. */
gboolean oc_map_read_duel(OcMapReader *reader, OcJson object);
gboolean oc_map_read_classic(OcMapReader *reader, OcJson object);
