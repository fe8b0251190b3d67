#include "engine/storage/deck-library.h"

#include "engine/base/file.h"
#include "engine/formats/deck-file.h"
#include "engine/storage/store.h"

static char *library_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "oceano", "decks", NULL);
}

gboolean oc_deck_key_is_path(const char *key)
{
    return !g_str_equal(key, OC_DECK_KEY_MAP) && !g_str_equal(key, OC_DECK_KEY_STANDARD);
}

OcDeckEntry *oc_deck_entry_new(const char *path, const OcDeck *deck)
{
    OcDeckEntry *entry = g_new(OcDeckEntry, 1);

    *entry = (OcDeckEntry){g_strdup(path), deck != NULL ? oc_deck_ref(deck) : NULL};
    return entry;
}

void oc_deck_entry_free(OcDeckEntry *entry)
{
    g_free(entry->path);
    g_clear_pointer(&entry->deck, oc_deck_unref);
    g_free(entry);
}

static gpointer load_entry(char *path, GDateTime *modified)
{
    g_autoptr(OcDeck) deck = oc_deck_load(path, NULL);
    OcDeckEntry *entry = deck != NULL ? oc_deck_entry_new(path, deck) : NULL;

    g_free(path);
    g_date_time_unref(modified);
    return entry;
}

static int compare_names(gconstpointer first, gconstpointer second)
{
    const OcDeckEntry *a = *(OcDeckEntry *const *)first, *b = *(OcDeckEntry *const *)second;

    return g_utf8_collate(oc_text_get(&a->deck->name), oc_text_get(&b->deck->name));
}

GPtrArray *oc_deck_library_list(void)
{
    g_autofree char *folder = library_folder();
    GPtrArray *entries =
        oc_store_list(folder, OC_DECK_SUFFIX, load_entry, (GDestroyNotify)oc_deck_entry_free);

    g_ptr_array_sort(entries, compare_names);
    return entries;
}

gboolean oc_deck_library_contains(const char *path)
{
    g_autofree char *folder = library_folder();
    g_autofree char *parent = g_path_get_dirname(path);

    return g_str_equal(parent, folder);
}

gboolean oc_deck_library_save(OcDeckEntry *entry, GError **error)
{
    g_autofree char *folder = library_folder();

    if (entry->path == NULL)
        entry->path = oc_store_new_path(folder, OC_DECK_SUFFIX);
    return oc_store_prepare(entry->path, error) && oc_deck_save(entry->deck, entry->path, error);
}

gboolean oc_deck_save(const OcDeck *deck, const char *path, GError **error)
{
    OcJsonWriter *writer = oc_json_writer_new();
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(OcDeck) reopened = NULL;

    oc_deck_write_json(deck, writer, NULL);
    bytes = oc_json_writer_finish(writer);
    reopened = oc_deck_from_bytes(bytes, error);
    if (reopened == NULL)
        oc_file_prefix_save_error(error, path);
    return reopened != NULL && oc_file_write(path, bytes, error);
}
