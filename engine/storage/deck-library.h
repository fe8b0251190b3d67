/* The user's own event decks, in their data folder. A deck's name never chooses its file's name.
 * A deck is deleted and restored with the functions of store.h. Any thread may call these. */
#pragma once

#include "engine/map/deck.h"

/* A choice of deck is stored as a key, which is the path of a file or one of these two. */
#define OC_DECK_KEY_STANDARD ""

/* This key stands for the map's own deck, or for the standard deck if the map has none. */
#define OC_DECK_KEY_MAP ":map"

gboolean oc_deck_key_is_path(const char *key);

/* A deck and the file that holds it. */
typedef struct {
    char *path;
    OcDeck *deck;
} OcDeckEntry;

/* Copies the path and takes a reference to the deck. Either may be NULL. */
OcDeckEntry *oc_deck_entry_new(const char *path, const OcDeck *deck);
void oc_deck_entry_free(OcDeckEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcDeckEntry, oc_deck_entry_free)

/* Returns an array of OcDeckEntry pointers, sorted by name. Files that cannot be read are left
 * out, and stay where they are. */
GPtrArray *oc_deck_library_list(void);

/* Returns whether a path lies in the library's folder. */
gboolean oc_deck_library_contains(const char *path);

/* Writes an entry's deck to its path. An entry without a path is given a new one in the library. */
gboolean oc_deck_library_save(OcDeckEntry *entry, GError **error);

/* Writes a deck atomically to any path. It refuses a deck that could not be opened again. */
gboolean oc_deck_save(const OcDeck *deck, const char *path, GError **error);
