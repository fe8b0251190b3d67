/* The rules for laying the duel's board, as with the box: the players take turns to lay the tiles,
 * then to place their ships, and then they may move the tokens. */
#pragma once

#include "engine/map/tile-counts.h"
#include "engine/rules/report.h"

#define OC_LAY_MAX_TILES 100
#define OC_LAY_MIN_HEXES 15

typedef enum {
    OC_TILE_SET_STANDARD, /* This set has 32 hexes. */
    OC_TILE_SET_SMALL,    /* This set has 24 hexes. */
    OC_TILE_SET_LARGE,    /* This set has 48 hexes. */
    OC_N_TILE_SETS,       /* This counts the built-in sets above. */
    OC_TILE_SET_CUSTOM = OC_N_TILE_SETS,
} OcTileSet;

typedef enum {
    OC_LAY_TILES,
    OC_LAY_SHIPS,
    OC_LAY_TOKENS,
    OC_LAY_DONE,
} OcLayStep;

typedef struct {
    OcSide side;
    guint n_cells;
    OcCell cells[OC_MAX_TILE_HEXES];
} OcLaidTile;

/* The state of laying is plain data and is copied by assignment. */
typedef struct {
    OcTileSet set;
    OcTileCounts counts; /* This has every tile of the set, laid or not. */
    OcTileCounts left;   /* This has the tiles that are still to be laid. */
    OcLayStep step;
    OcPlayer player;
    guint8 passes; /* This counts the passes since the last tile. */
    guint n_tiles, n_ships;
    OcLaidTile tiles[OC_LAY_MAX_TILES];
    OcMapShip ships[OC_SHIPS]; /* The ships are in the order in which they were placed. */
    /* These two are set from OC_LAY_TOKENS on. */
    OcCell proposal[OC_TOKENS]; /* The program proposed these hexes for the tokens. */
    OcCell tokens[OC_TOKENS];   /* The tokens lie on these hexes now. */
} OcLay;

/* Starts with tiles that oc_lay_check_tiles() accepts, and puts down the first grey triangle.
 * `first` may be OC_NOBODY, to draw the first player at random. */
void oc_lay_start(OcLay *lay, const OcTileCounts *tiles, guint64 seed, OcPlayer first);

/* Checks that a board can be laid with these tiles. Fails with OC_ERROR_SETUP and the reason. */
gboolean oc_lay_check_tiles(const OcTileCounts *tiles, GError **error);

/* These are the counterparts of the functions in rules.h. `report` may be NULL. */
OcRefusal oc_lay_check(const OcLay *lay, const OcAction *action);
void oc_lay_foreach_legal(const OcLay *lay, OcActionFunc func, gpointer user_data);
void oc_lay_apply(OcLay *lay, const OcAction *action, OcReport *report);

/* Returns how many tiles of a colour and a number of hexes are still to be laid. */
guint oc_lay_count_left(const OcLay *lay, OcSide side, guint n_hexes);

/* Replaces the tokens that were just proposed. Returns FALSE, and changes nothing, unless the
 * cells are three different grey hexes. */
gboolean oc_lay_set_proposal(OcLay *lay, const OcCell tokens[OC_TOKENS]);

/* Returns a new map of what lies on the table so far. It is valid from OC_LAY_TOKENS on. */
OcMap *oc_lay_to_map(const OcLay *lay);

/* Returns "standard", "small", "large" or "custom". */
const char *oc_tile_set_keyword(OcTileSet set);

/* These describe a built-in set. */
OcTileCounts oc_tile_set_counts(OcTileSet set);
guint oc_tile_set_hexes(OcTileSet set);
