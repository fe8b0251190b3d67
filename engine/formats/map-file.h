/* The .oceano-map format, for both games. Any map that keeps the promises of map.h, drafts
 * included, reads back equal to what was written. */
#pragma once

#include "engine/formats/values.h"
#include "engine/map/map.h"

#define OC_MAP_FORMAT "oceano-map"
#define OC_MAP_SUFFIX ".oceano-map"

/* The newest version. A map that needs nothing of it is written as version 1. */
#define OC_MAP_VERSION 2

/* In characters. Names, authors and ids are limited by OC_MAX_NAME_LENGTH. */
#define OC_MAX_DESCRIPTION_LENGTH 10000

/* Of each list of tiles, tokens, ships or ports, and of lanes or walls. They lie far beyond any
 * playable map, so that a draft with too many has a fault and still opens. */
#define OC_MAX_MAP_PIECES 1000
#define OC_MAX_MAP_PAIRS 10000

OcMap *oc_map_load(const char *path, GError **error);

/* Atomic. It refuses a map that could not be opened again, such as one beyond a limit. */
gboolean oc_map_save(const OcMap *map, const char *path, GError **error);

OcMap *oc_map_from_bytes(GBytes *bytes, GError **error);
GBytes *oc_map_to_bytes(const OcMap *map);

/* Returns the oldest version of the format that can hold the map. */
int oc_map_file_version(const OcMap *map);

/* A map as a value inside another document. */
OcMap *oc_map_read_json(OcJson object, GError **error);
void oc_map_write_json(const OcMap *map, OcJsonWriter *writer, const char *key);

/* Parts of a map that a position quotes. */
void oc_map_tiles_write_json(const OcMap *map, OcJsonWriter *writer, const char *key);
void oc_map_objective_write_json(const OcMapObjective *objective, OcJsonWriter *writer,
                                 const char *key);
