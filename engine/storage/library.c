#include "engine/storage/library.h"

#include "engine/base/file.h"
#include "engine/formats/map-file.h"
#include "engine/storage/store.h"

char *oc_library_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "oceano", "maps", NULL);
}

static gpointer entry_new(char *path, GDateTime *modified)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = oc_file_read(path, &error);
    OcLibraryEntry entry = {path, modified};

    if (bytes != NULL)
        entry.map = oc_map_from_bytes(bytes, &error);
    if (entry.map == NULL)
        entry.problem = g_strdup(error->message);
    return g_memdup2(&entry, sizeof entry);
}

static void entry_free(gpointer data)
{
    OcLibraryEntry *entry = data;

    g_free(entry->path);
    g_date_time_unref(entry->modified);
    g_clear_pointer(&entry->map, oc_map_unref);
    g_free(entry->problem);
    g_free(entry);
}

GPtrArray *oc_library_list(void)
{
    g_autofree char *folder = oc_library_folder();

    return oc_store_list(folder, OC_MAP_SUFFIX, entry_new, entry_free);
}

char *oc_library_add(const OcMap *map, GError **error)
{
    g_autofree char *folder = oc_library_folder();
    g_autofree char *path = oc_store_new_path(folder, OC_MAP_SUFFIX);

    if (!oc_store_prepare(path, error) || !oc_map_save(map, path, error))
        return NULL;
    return g_steal_pointer(&path);
}

/* Appends a mark to a name, and shortens the name if both would exceed the limit. */
static char *mark_name(const char *name, const char *mark)
{
    const glong room = OC_MAX_NAME_LENGTH - g_utf8_strlen(mark, -1);
    g_autofree char *start = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), room));

    return g_strconcat(start, mark, NULL);
}

/* The copy is named in both languages, so that the file does not depend on the one in use. */
char *oc_library_duplicate(const OcMap *map, GError **error)
{
    const char *english = map->name.en != NULL ? map->name.en : oc_text_get(&map->name);
    const char *italian = oc_text_in(&map->name, "it");
    g_autofree char *en = mark_name(english, " (copy)");
    g_autofree char *it = mark_name(italian != NULL ? italian : english, " (copia)");
    g_autoptr(OcMap) copy = oc_map_copy(map);

    oc_text_set(&copy->name, en, it);
    return oc_library_add(copy, error);
}

gboolean oc_library_rename(const char *path, const char *name, GError **error)
{
    g_autoptr(OcMap) map = oc_map_load(path, error);

    if (map == NULL)
        return FALSE;
    oc_text_clear(&map->name);
    oc_text_set(&map->name, name, NULL);
    return oc_map_save(map, path, error);
}

gboolean oc_library_delete(const char *path, GError **error)
{
    return oc_store_delete(path, error);
}

gboolean oc_library_restore(const char *path, GError **error)
{
    return oc_store_restore(path, error);
}
