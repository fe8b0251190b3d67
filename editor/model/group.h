/* Edits of groups. A group is a set of whole tiles or territories, with their tokens, and of ships.
 * It is given as the array of OcCell that its members stand on. The selection and the clipboard
 * work on groups. */
#pragma once

#include "editor/model/symmetry.h"

/* A rigid motion of the grid. It mirrors about `from` if asked, then turns about it, and then moves
 * `from` to `to`. */
typedef struct {
    OcCell from, to;
    int turns; /* The turn is clockwise, from 0 to 5 sixths of a full turn. */
    gboolean mirrored;
} OcTransform;

/* Returns a new array with each of the cells transformed. */
GArray *oc_transform_apply_all(const OcTransform *transform, const GArray *cells);

/* These extend the transform by a clockwise turn, or by a mirroring from left to right. */
void oc_transform_turn(OcTransform *transform, int sixths);
void oc_transform_mirror(OcTransform *transform);

/* Returns the group of everything that stands on any of the cells. */
GArray *oc_group_at(const OcMap *map, const GArray *cells);

/* Moves a group. It replaces the land that it covers, and a ship that it covers moves to the
 * nearest berth. Under a symmetry, the group's image moves in the same way on the other side,
 * unless the two share a tile. */
void oc_group_move(OcMap *map, const GArray *group, const OcTransform *transform,
                   const OcSymmetry *symmetry);

/* Returns a map that holds only the group. */
OcMap *oc_group_copy(const OcMap *map, const GArray *group);

/* Adds a copy of `part`, a map of the same mode, in place of the land that it covers. Its tokens
 * and ships are added as long as the map has fewer than it needs. */
void oc_group_paste(OcMap *map, const OcMap *part, const OcTransform *transform);

/* Erases a group, and under a symmetry its image too. */
void oc_group_erase(OcMap *map, const GArray *group, const OcSymmetry *symmetry);

/* Gives a colour to the tiles of a duel's group. Under a symmetry, their images get the opposite
 * colour. */
void oc_group_recolour(OcMap *map, const GArray *group, OcSide side, const OcSymmetry *symmetry);

/* Exchanges the two players' colours on the tiles and ships of a duel's group. */
void oc_group_swap_colours(OcMap *map, const GArray *group);

/* Adds the image of a duel's group, with the players' colours swapped. Where the image overlaps the
 * group itself, the group stays as it is. */
void oc_group_add_image(OcMap *map, const GArray *group, const OcSymmetry *symmetry);
