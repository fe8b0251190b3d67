/* A map as its file describes it. It may break the rules for maps: validate.h finds the faults, and
 * board.h compiles a map that has none into the form that is played on. Once a map is shared with a
 * board, a game or another thread it must not change; change a copy instead.
 *
 * A field called `extras` holds the keys of that part of the file that Oceano does not know, each
 * with its value as JSON text, so that saving loses nothing. */
#pragma once

#include "engine/base/text.h"
#include "engine/map/cell-table.h"
#include "engine/map/deck.h"
#include "engine/map/position.h"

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
    OC_SUIT_ANY, /* The file names no suit, so the board shares out the three suits evenly. */
} OcSuit;

typedef struct {
    OcSide side;
    GArray *hexes; /* OcCell */
    OcDict *extras;
} OcTile;

typedef struct {
    OcSide side;
    OcCell at;
    OcDict *extras;
} OcMapShip;

typedef struct {
    char *id;
    OcText name;
    guint bonus;         /* The armies that its holder gets each turn. */
    gboolean has_colour; /* If this is FALSE, the painter chooses the colour. */
    guint32 colour;      /* 0xRRGGBB */
    gboolean has_label;  /* If this is FALSE, the painter chooses where the name goes. */
    OcCell label;        /* The cell on which the name is centred. */
    OcDict *extras;
} OcMapContinent;

typedef struct {
    char *id; /* The id is unique, holds no white space, and is never "joker". */
    OcText name;
    char *continent; /* The id of its continent. A map with faults may have "" or an unknown id. */
    OcSuit suit;
    GArray *hexes;      /* OcCell */
    gboolean has_label; /* If this is FALSE, the painter chooses where the name goes. */
    OcCell label;       /* The cell on which the name is centred. */
    OcDict *extras;
} OcMapTerritory;

/* The ids of two different territories, for a lane, a wall, or a one-way border from a to b. */
typedef struct {
    char *a, *b;
} OcMapPair;

typedef struct {
    char *letter;
    char *territory;     /* The id of its territory. */
    char *link;          /* The letter of the port that it is linked to. */
    char *upgraded_link; /* The letter of the port that an upgrade links it to, or NULL. */
    OcDict *extras;
} OcMapPort;

/* The objective of holding certain continents. */
typedef struct {
    GPtrArray *continents; /* The ids of the continents to hold. */
    guint others;          /* How many more continents, of the player's choice, must be held. */
    OcDict *extras;
} OcMapObjective;

/* Every array exists in both modes, and frees what an element owns when it is removed. */
typedef struct {
    OcMode mode;
    OcText name, author, description;
    OcDict *rules; /* The map's own defaults for rule options, such as "ports" to "true". */
    OcDeck *deck;  /* The map's own event deck, or NULL. The map holds a reference. */
    OcDict *extras, *rules_extras, *puzzle_extras;

    /* Only a duel map uses these. */
    GArray *tiles;           /* OcTile */
    GArray *tokens;          /* OcCell */
    GArray *ships;           /* OcMapShip */
    OcMapPosition *position; /* Where the match starts, or NULL for the usual start. */
    gboolean is_puzzle;      /* The task is to win from the position in one turn. */
    double puzzle_chance;    /* The best chance of doing so, from 0 to 1. */

    /* Only a classic map uses these. */
    GArray *continents;  /* OcMapContinent */
    GArray *territories; /* OcMapTerritory */
    GArray *lanes;       /* OcMapPair: borders over the sea. */
    GArray *walls;       /* OcMapPair: territories that touch but do not border each other. */
    GArray *one_way;     /* OcMapPair: borders that can be crossed only from a to b. */
    GArray *ports;       /* OcMapPort */
    GArray *objectives;  /* OcMapObjective */
    gboolean dead_ends;  /* A territory may have a single neighbour. */
} OcMap;

OcMap *oc_map_new(OcMode mode);
OcMap *oc_map_copy(const OcMap *map);
OcMap *oc_map_ref(const OcMap *map);
void oc_map_unref(OcMap *map);
gboolean oc_map_equal(const OcMap *a, const OcMap *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMap, oc_map_unref)

/* These append an element, copying their arguments. The pointer that they return is valid until
 * that array next changes. */
OcTile *oc_map_add_tile(OcMap *map, OcSide side, const OcCell *hexes, guint n_hexes);
void oc_map_add_token(OcMap *map, OcCell at);
OcMapShip *oc_map_add_ship(OcMap *map, OcSide side, OcCell at);
OcMapContinent *oc_map_add_continent(OcMap *map, const char *id, const OcText *name, guint bonus);
OcMapTerritory *oc_map_add_territory(OcMap *map, const char *id, const OcText *name,
                                     const char *continent);
void oc_map_add_lane(OcMap *map, const char *a, const char *b);
void oc_map_add_wall(OcMap *map, const char *a, const char *b);
void oc_map_add_one_way(OcMap *map, const char *from, const char *to);
OcMapPort *oc_map_add_port(OcMap *map, const char *letter, const char *territory, const char *link,
                           const char *upgraded_link);
OcMapObjective *oc_map_add_objective(OcMap *map, guint others);

/* Replaces the map's own deck with a reference to `deck`, which may be NULL. */
void oc_map_set_deck(OcMap *map, const OcDeck *deck);

/* These return the name in the interface's language, or the id if there is no name. */
const char *oc_map_territory_name(const OcMapTerritory *territory);
const char *oc_map_continent_name(const OcMapContinent *continent);

/* These return an index into the map's array, or -1 if nothing has that id or letter. */
int oc_map_find_territory(const OcMap *map, const char *id);
int oc_map_find_continent(const OcMap *map, const char *id);
int oc_map_find_port(const OcMap *map, const char *letter);

/* A piece is a tile of a duel map or a territory of a classic map. */
guint oc_map_count_pieces(const OcMap *map);
const GArray *oc_map_piece_hexes(const OcMap *map, guint piece);
guint oc_map_count_hexes(const OcMap *map);

/* Returns a table from each cell of land to the index of the first piece that uses it. */
OcCellTable *oc_map_index_land(const OcMap *map);

/* Counts the hexes of one colour next to a cell of a duel map. `land` is the map's
 * oc_map_index_land(). */
guint oc_map_count_side_around(const OcMap *map, const OcCellTable *land, OcCell cell, OcSide side);

/* These return the keywords of files and commands, such as "duel", "neutral" and "fante". */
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
