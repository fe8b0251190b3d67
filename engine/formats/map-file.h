/* Reads and writes maps of both games, the .oceano-map format. A map that is written reads back
 * equal, even if it has faults. */
#pragma once

#include "engine/formats/values.h"
#include "engine/map/map.h"

#define OC_MAP_FORMAT "oceano-map"
#define OC_MAP_SUFFIX ".oceano-map"

/* The newest version. A map that needs nothing of it is written as version 1. */
#define OC_MAP_VERSION 2

/* The limit on a description, in characters. OC_MAX_NAME_LENGTH limits names, authors and ids. */
#define OC_MAX_DESCRIPTION_LENGTH 10000

/* These limit each list of tiles, tokens, ships or ports, and each list of pairs of territories.
 * They are far above what a playable map needs, so that a map with too many still opens, and shows
 * a fault. */
#define OC_MAX_MAP_PIECES 1000
#define OC_MAX_MAP_PAIRS 10000

OcMap *oc_map_load(const char *path, GError **error);

/* Writes with oc_file_write(). It refuses a map that could not be opened again, such as one that
 * exceeds a limit. */
gboolean oc_map_save(const OcMap *map, const char *path, GError **error);

OcMap *oc_map_from_bytes(GBytes *bytes, GError **error);
GBytes *oc_map_to_bytes(const OcMap *map);

/* Returns the oldest version of the format that can hold the map. */
int oc_map_file_version(const OcMap *map);

/* These read and write a map as a value inside another document. */
OcMap *oc_map_read_json(OcJson object, GError **error);
void oc_map_write_json(const OcMap *map, OcJsonWriter *writer, const char *key);

/* These write the parts of a map that also appear in a match's state. */
void oc_map_tiles_write_json(const OcMap *map, OcJsonWriter *writer, const char *key);
void oc_map_objective_write_json(const OcMapObjective *objective, OcJsonWriter *writer,
                                 const char *key);
