/* The shapes that a duel's tiles can have, and counts of tiles by colour and shape. Counts describe
 * both what a map needs and what a person's box holds. */
#pragma once

#include "engine/map/map.h"

/* Every shape of one to three joined hexes. Each can be turned in six directions. */
typedef enum {
    OC_SHAPE_TRIANGLE,
    OC_SHAPE_LINE,
    OC_SHAPE_BEND,
    OC_SHAPE_PAIR,
    OC_SHAPE_SINGLE,
    OC_N_SHAPES,
} OcShape;

/* Returns a new array of OcCell: the hexes of a shape that has one hex on `at` and is turned
 * clockwise about it by `turns` sixths of a turn. */
GArray *oc_shape_cells(OcShape shape, int turns, OcCell at);

guint oc_shape_count_hexes(OcShape shape);

/* Finds the shape of an array of OcCell. Returns FALSE unless they are one to three joined hexes.
 */
gboolean oc_shape_identify(const GArray *hexes, OcShape *shape);

/* Returns "triangle", "line", "bend", "pair" or "single". */
const char *oc_shape_keyword(OcShape shape);

/* Returns the translated name, such as "Line of Three". */
const char *oc_shape_name(OcShape shape);

typedef struct {
    guint tiles[OC_SIDE_NEUTRAL + 1][OC_N_SHAPES]; /* The indices are OcSide, then OcShape. */
} OcTileCounts;

/* Counts the tiles of a duel map. A faulty tile that has no valid shape is left out. */
OcTileCounts oc_tile_counts_of_map(const OcMap *map);

/* Returns how many hexes the tiles of one colour cover together. */
guint oc_tile_counts_side_hexes(const OcTileCounts *counts, OcSide side);

/* Returns how many hexes the tiles of all colours cover together. */
guint oc_tile_counts_hexes(const OcTileCounts *counts);
