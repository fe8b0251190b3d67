/* Something on the start page to play on: a map from anywhere, or tiles yet to be laid. An item
 * never changes, and any thread may make one. */
#pragma once

#include "engine/game/game.h"
#include "engine/storage/library.h"

/* No map has this id, and it is no absolute path. */
#define OC_MAP_KEY_TILES ":tiles"

typedef enum {
    OC_MAP_ITEM_BUILT_IN,
    OC_MAP_ITEM_TILES,
    OC_MAP_ITEM_LIBRARY,
    OC_MAP_ITEM_FILE, /* opened from outside the library */
} OcMapItemKind;

typedef struct {
    OcMapItemKind kind;
    char *key;     /* the id of a built-in map, an absolute path, or OC_MAP_KEY_TILES */
    OcMap *map;    /* NULL if the file is broken; for tiles, only an illustration */
    char *problem; /* why it cannot be played, or NULL */
} OcMapItem;

/* Never NULL: what cannot be read comes back with its problem. */
OcMapItem *oc_map_item_new(const char *key);
OcMapItem *oc_map_item_new_for_entry(const OcLibraryEntry *entry);
OcMapItem *oc_map_item_ref(const OcMapItem *item);
void oc_map_item_unref(OcMapItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMapItem, oc_map_item_unref)

/* The key of what a person names on the command line or in a file chooser. */
char *oc_map_key_for_name(const char *name);

char *oc_map_item_title(const OcMapItem *item);

/* A few words: "32 hexes", "42 territories", "Draft". */
char *oc_map_item_summary(const OcMapItem *item);

/* The map's name, or a stand-in if it has none. */
const char *oc_map_title(const OcMap *map);

/* What to call a match: its map's title. */
const char *oc_game_title(OcGame *game);
