/* The library is the store of the user's own maps, in their data folder. A file's name never
 * depends on its map's. To change a map of the library, save over its path with oc_map_save(). */
#pragma once

#include "engine/map/map.h"

typedef struct {
    char *path;
    GDateTime *modified; /* In local time. */
    OcMap *map;          /* This is NULL if the file cannot be read. */
    char *problem;       /* Why the file cannot be read, or NULL. */
} OcLibraryEntry;

/* Returns the library's folder, which may not exist yet. */
char *oc_library_folder(void);

/* Returns an array of OcLibraryEntry pointers, the latest first. Any thread may call it. */
GPtrArray *oc_library_list(void);

/* These add a map, and return the new file's path. A duplicate gets "(copy)" after its name. */
char *oc_library_add(const OcMap *map, GError **error);
char *oc_library_duplicate(const OcMap *map, GError **error);

/* Gives a map one new name for every language. */
gboolean oc_library_rename(const char *path, const char *name, GError **error);

/* Restoring the same path undoes a deletion. */
gboolean oc_library_delete(const char *path, GError **error);
gboolean oc_library_restore(const char *path, GError **error);
