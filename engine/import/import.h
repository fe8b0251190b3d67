/* Imports classic maps from other formats: the maps of the games Domination and Conquest, and real
 * places in GeoJSON or TopoJSON. A file is first read, and can then be converted any number of
 * times with different options. No file is ever written. Both steps may take a second, so the
 * window runs them in a thread. docs/importing.md describes the formats, the method and the limits.
 */
#pragma once

#include <gio/gio.h>

#include "engine/map/map.h"

#define OC_IMPORT_MAX_FILE_MEGABYTES 48
#define OC_IMPORT_MIN_TERRITORIES 2

typedef enum {
    OC_IMPORT_DOMINATION,
    OC_IMPORT_CONQUEST,
    OC_IMPORT_PLACES, /* GeoJSON or TopoJSON */
} OcImportFormat;

/* A file that has been read. It never changes, so threads may share it. */
typedef struct OcImportFile OcImportFile;

/* Returns whether a file looks like one to import rather than one of Oceano's own. It reads at most
 * the start of the file, and is quick enough for the main thread. */
gboolean oc_import_recognises(const char *path);

OcImportFile *oc_import_file_load(const char *path, GError **error);

/* `path` gives the map's name and the folder of its picture and cards. It may be NULL. */
OcImportFile *oc_import_file_new(GBytes *bytes, const char *path, GError **error);
OcImportFile *oc_import_file_ref(OcImportFile *file);
void oc_import_file_unref(OcImportFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcImportFile, oc_import_file_unref)

OcImportFormat oc_import_file_get_format(const OcImportFile *file);

/* Returns the names of the features' properties. Another game's map has none. */
GStrv oc_import_file_list_fields(const OcImportFile *file);

/* Returns the different values of a property, sorted for the user's language. */
GStrv oc_import_file_list_values(const OcImportFile *file, const char *field);

/* This is called in the converting thread with the share of the work that is done, from 0 to 1. */
typedef void (*OcImportProgress)(double done, gpointer user_data);

/* Zeroed options are the defaults. All but the last two apply to real places only. */
typedef struct {
    /* This property names a region. NULL means to guess, and "" means none. */
    const char *name_field;
    /* This property gives a region's continent, with the same special values. */
    const char *group_field;
    /* Unless this is NULL, only regions whose property of this name is `only_value` are used. */
    const char *only_field;
    const char *only_value;
    guint territories; /* Regions are merged down to this many. 0 keeps all that fit. */
    OcImportProgress progress;
    gpointer user_data;
} OcImportOptions;

typedef struct {
    OcMap *map;       /* This is a classic map without faults. */
    GPtrArray *notes; /* These translated sentences say what had to be changed or chosen. */

    /* These describe real places only. */
    char *name_field, *group_field; /* These properties were used. NULL means none. */
    guint n_regions;                /* This many regions passed the filter, before any merging. */
} OcImportResult;

/* The same file and options always give the same map. */
OcImportResult *oc_import_convert(const OcImportFile *file, const OcImportOptions *options,
                                  GCancellable *cancellable, GError **error);
void oc_import_result_free(OcImportResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcImportResult, oc_import_result_free)
