/* The user's own maps, in their data folder. A map's name never chooses its file's. To change a
 * map of the library, save over its path with oc_map_save(). */
#pragma once

#include "engine/map/map.h"

typedef struct {
    char *path;
    GDateTime *modified; /* in local time */
    OcMap *map;          /* NULL if the file is broken… */
    char *problem;       /* …for this reason */
} OcLibraryEntry;

/* The library's folder, which may not exist yet. */
char *oc_library_folder(void);

/* An array of OcLibraryEntry pointers, the latest first. Any thread may list. */
GPtrArray *oc_library_list(void);

/* These two return the new file's path. A duplicate is named as a copy. */
char *oc_library_add(const OcMap *map, GError **error);
char *oc_library_duplicate(const OcMap *map, GError **error);

gboolean oc_library_rename(const char *path, const char *name, GError **error);

/* Deleting can be undone by restoring the same path. */
gboolean oc_library_delete(const char *path, GError **error);
gboolean oc_library_restore(const char *path, GError **error);
