/* Laying the duel's board together: the tiles, then the ships, then the tokens. */
#pragma once

#include "engine/rules/report.h"

#define OC_LAY_MAX_TILES 24

typedef enum {
    OC_TILE_SET_STANDARD, /* 32 hexes */
    OC_TILE_SET_SMALL,    /* 24 */
    OC_TILE_SET_LARGE,    /* 48 */
    OC_N_TILE_SETS,
} OcTileSet;

typedef enum {
    OC_LAY_TILES,
    OC_LAY_SHIPS,
    OC_LAY_TOKENS,
    OC_LAY_DONE,
} OcLayStep;

/* A single, a pair or a triangle. */
typedef struct {
    OcSide side;
    guint n_cells;
    OcCell cells[OC_MAX_TILE_HEXES];
} OcLaidTile;

/* Plain data, copied by assignment. */
typedef struct {
    OcTileSet set;
    OcLayStep step;
    OcPlayer player;
    guint8 passes;                     /* in a row */
    guint8 tray[3][OC_MAX_TILE_HEXES]; /* tiles left, by OcSide and by number of hexes less 1 */
    guint n_tiles, n_ships;
    OcLaidTile tiles[OC_LAY_MAX_TILES];
    OcMapShip ships[OC_SHIPS];
    OcCell tokens[OC_TOKENS]; /* from OC_LAY_TOKENS on */
} OcLay;

/* Puts down the first grey triangle. `first` may be OC_NOBODY, to draw at random. */
void oc_lay_start(OcLay *lay, OcTileSet set, guint64 seed, OcPlayer first);

OcRefusal oc_lay_check(const OcLay *lay, const OcAction *action);
void oc_lay_foreach_legal(const OcLay *lay, OcActionFunc func, gpointer user_data);

/* Carries out an action that oc_lay_check() allows. `report` may be NULL. */
void oc_lay_apply(OcLay *lay, const OcAction *action, OcReport *report);

/* What lies on the table so far; a valid map from OC_LAY_TOKENS on. */
OcMap *oc_lay_to_map(const OcLay *lay);

const char *oc_tile_set_keyword(OcTileSet set);
guint oc_tile_set_hexes(OcTileSet set);
