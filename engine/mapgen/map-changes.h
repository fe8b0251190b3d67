/* A map change is one of the small edits that Make It Fair may make to a duel map: it moves a token
 * or a ship, or gives a tile another colour. The land never changes. */
#pragma once

#include "engine/map/board.h"
#include "engine/mapgen/isometry.h"

typedef enum {
    OC_CHANGE_TOKEN,
    OC_CHANGE_SHIP,
    OC_CHANGE_TILE,
} OcMapChangeKind;

typedef struct {
    OcMapChangeKind kind;
    guint index; /* This indexes the map's tokens, ships or tiles. */
    OcCell to;   /* A token or a ship moves to this cell. */
    OcSide side; /* A tile gets this colour. */
} OcMapChange;

/* Returns an array of OcMapChange with every move of a token to a free grey hex. Unless
 * `only_tokens` is set, it also has every move of a ship to another berth by its colour, and every
 * tile that could join or leave a home. Some of the changes may give the map a fault. */
GArray *oc_map_changes_list(const OcBoard *board, gboolean only_tokens);

/* Returns an array of OcMapChange that leads from one map to another of the same land. */
GArray *oc_map_changes_between(const OcMap *before, const OcMap *after);

void oc_map_change_apply(const OcMapChange *change, OcMap *map);

/* Returns the cell of the token or the ship that a change moves, or the first hex of its tile. */
OcCell oc_map_change_origin(const OcMapChange *change, const OcMap *map);

/* Gives the change that does the same on the other side of a symmetric map. Returns FALSE if there
 * is none, or if it would concern the same piece. */
gboolean oc_map_change_mirror(const OcMapChange *change, const OcMap *map,
                              const OcIsometry *symmetry, OcMapChange *mirrored);

/* Returns how large a change looks to the map's designer. A move by one step is about 1. */
double oc_map_change_size(const OcMapChange *change, const OcMap *map);

/* Returns a translated sentence that describes a change to the map of `board`. */
char *oc_map_change_describe(const OcMapChange *change, const OcBoard *board);
