/* A map as its file holds it. It may break any rule: validate.h says which, and board.h compiles
 * one that breaks none. A map that has been shared (with a board, a game or a thread) is never
 * changed again; change a copy. */
#pragma once

#include "engine/base/text.h"
#include "engine/map/cell-table.h"

#define OC_MAX_DUEL_HEXES 500
#define OC_MAX_CLASSIC_TERRITORIES 500
#define OC_MAX_CLASSIC_HEXES 10000
#define OC_MAX_CONTINENTS 500
#define OC_MAX_CONTINENT_BONUS 1000
#define OC_MAX_OBJECTIVES 500
#define OC_MAX_NAME_LENGTH 200
#define OC_MAX_TILE_HEXES 3
#define OC_TOKENS 3
#define OC_SHIPS_EACH 2
#define OC_SHIPS 4

typedef enum {
    OC_MODE_DUEL,
    OC_MODE_CLASSIC,
} OcMode;

/* The colour printed on a tile. Sides a and b are players 0 and 1. */
typedef enum {
    OC_SIDE_A,
    OC_SIDE_B,
    OC_SIDE_NEUTRAL,
} OcSide;

typedef enum {
    OC_SUIT_INFANTRY,
    OC_SUIT_CAVALRY,
    OC_SUIT_CANNON,
    OC_SUIT_JOKER,
    OC_SUIT_ANY, /* left out of the file: the board shares the three suits evenly */
} OcSuit;

typedef struct {
    OcSide side;
    GArray *hexes; /* OcCell */
} OcTile;

typedef struct {
    OcSide side;
    OcCell at;
} OcMapShip;

typedef struct {
    char *id;
    OcText name;
    guint bonus;
} OcMapContinent;

/* Ids are unique, hold no white space, and are never "joker". */
typedef struct {
    char *id;
    OcText name;
    char *continent; /* an id; in a draft, "" or an unknown one */
    OcSuit suit;
    GArray *hexes; /* OcCell */
} OcMapTerritory;

/* A lane or a wall: the ids of two different territories of the map. */
typedef struct {
    char *a, *b;
} OcMapPair;

typedef struct {
    char *letter;
    char *territory;     /* an id */
    char *link;          /* a letter */
    char *upgraded_link; /* a letter, or NULL */
} OcMapPort;

typedef struct {
    GPtrArray *continents; /* ids of continents of the map */
    guint others;          /* how many more continents, of the player's choice */
} OcMapObjective;

/* Every array exists in both modes, and frees what an element owns when it is removed. */
typedef struct {
    OcMode mode;
    OcText name, author, description;

    GArray *tiles;  /* OcTile */
    GArray *tokens; /* OcCell */
    GArray *ships;  /* OcMapShip */

    GArray *continents;  /* OcMapContinent */
    GArray *territories; /* OcMapTerritory */
    GArray *lanes;       /* OcMapPair */
    GArray *walls;       /* OcMapPair */
    GArray *ports;       /* OcMapPort */
    GArray *objectives;  /* OcMapObjective */
} OcMap;

OcMap *oc_map_new(OcMode mode);
OcMap *oc_map_copy(const OcMap *map);
OcMap *oc_map_ref(const OcMap *map);
void oc_map_unref(OcMap *map);
gboolean oc_map_equal(const OcMap *a, const OcMap *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMap, oc_map_unref)

/* These copy their arguments. A returned pointer holds until its array next changes. */
OcTile *oc_map_add_tile(OcMap *map, OcSide side, const OcCell *hexes, guint n_hexes);
void oc_map_add_token(OcMap *map, OcCell at);
void oc_map_add_ship(OcMap *map, OcSide side, OcCell at);
OcMapContinent *oc_map_add_continent(OcMap *map, const char *id, const OcText *name, guint bonus);
OcMapTerritory *oc_map_add_territory(OcMap *map, const char *id, const OcText *name,
                                     const char *continent);
void oc_map_add_lane(OcMap *map, const char *a, const char *b);
void oc_map_add_wall(OcMap *map, const char *a, const char *b);
OcMapPort *oc_map_add_port(OcMap *map, const char *letter, const char *territory, const char *link,
                           const char *upgraded_link);
OcMapObjective *oc_map_add_objective(OcMap *map, guint others);

/* An index into the array in question, or -1. */
int oc_map_find_territory(const OcMap *map, const char *id);
int oc_map_find_continent(const OcMap *map, const char *id);
int oc_map_find_port(const OcMap *map, const char *letter);

/* The pieces of land: a duel's tiles, or a classic map's territories. */
guint oc_map_count_pieces(const OcMap *map);
const GArray *oc_map_piece_hexes(const OcMap *map, guint piece);
guint oc_map_count_hexes(const OcMap *map);

/* For each cell of land, the index of the first tile (duel) or territory (classic) to use it. */
OcCellTable *oc_map_index_land(const OcMap *map);

/* How many hexes of a side lie round a cell of a duel map. `land` is its oc_map_index_land(). */
guint oc_map_count_side_around(const OcMap *map, const OcCellTable *land, OcCell cell, OcSide side);

/* The keywords of files and commands: "duel", "a", "neutral", "fante"… */
const char *oc_mode_keyword(OcMode mode);
const char *oc_side_keyword(OcSide side);
const char *oc_suit_keyword(OcSuit suit);

#define oc_map_tile(map, i) (&g_array_index((map)->tiles, OcTile, i))
#define oc_map_token(map, i) (g_array_index((map)->tokens, OcCell, i))
#define oc_map_ship(map, i) (&g_array_index((map)->ships, OcMapShip, i))
#define oc_map_continent(map, i) (&g_array_index((map)->continents, OcMapContinent, i))
#define oc_map_territory(map, i) (&g_array_index((map)->territories, OcMapTerritory, i))
#define oc_map_port(map, i) (&g_array_index((map)->ports, OcMapPort, i))
#define oc_map_objective(map, i) (&g_array_index((map)->objectives, OcMapObjective, i))
