/* An OcMapItem is something to play on that has a card on the start page: a map from anywhere, or
 * the tiles to lay. An item never changes, and any thread may make one. */
#pragma once

#include "engine/game/game.h"
#include "engine/storage/library.h"

/* This is the key of the tiles to lay. It is neither a map's id nor an absolute path. */
#define OC_MAP_KEY_TILES ":tiles"

typedef enum {
    OC_MAP_ITEM_BUILT_IN,
    OC_MAP_ITEM_TILES,
    OC_MAP_ITEM_LIBRARY,
    OC_MAP_ITEM_FILE, /* The file was opened from outside the library. */
} OcMapItemKind;

typedef struct {
    OcMapItemKind kind;
    char *key; /* The key is the id of a built-in map, an absolute path, or OC_MAP_KEY_TILES. */
    /* The map is NULL if the file is broken. The tiles have one only as an illustration. */
    OcMap *map;
    char *problem;  /* This says why the map cannot be played, or is NULL. */
    OcBoard *board; /* Only a playable file has this set. Use oc_map_item_dup_board(). */
} OcMapItem;

/* Reads the map with this key. A file that cannot be read still gives an item, with its problem. */
OcMapItem *oc_map_item_new(const char *key);
OcMapItem *oc_map_item_new_for_map(const char *key, const OcMap *map);
OcMapItem *oc_map_item_new_for_entry(const OcLibraryEntry *entry);
OcMapItem *oc_map_item_ref(const OcMapItem *item);
void oc_map_item_unref(OcMapItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMapItem, oc_map_item_unref)

/* Returns a reference to the board, or NULL for the tiles and for a map that cannot be played. */
OcBoard *oc_map_item_dup_board(const OcMapItem *item);

/* Returns a reference to the built-in map with this key, or reads the file. */
OcMap *oc_map_load_key(const char *key, GError **error);

/* Returns the key for what a person names on the command line or in a file chooser. */
char *oc_map_key_for_name(const char *name);

char *oc_map_item_title(const OcMapItem *item);

/* Returns a few words for the card, such as "32 hexes", "42 territories", "Draft". */
char *oc_map_item_summary(const OcMapItem *item);

/* Returns the map's name, or a stand-in if it has none. */
const char *oc_map_title(const OcMap *map);

/* Returns the title of a match, which is that of its map. */
const char *oc_game_title(OcGame *game);
