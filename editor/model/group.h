/* Groups: whole tiles or territories, with their tokens, and ships, named by the cells that they
 * stand on. Selecting, moving, turning, mirroring, copying and pasting work on them. */
#pragma once

#include "engine/map/map.h"

/* Takes `from` to `to`; the rest is mirrored about it, if asked, and then turned clockwise. */
typedef struct {
    OcCell from, to;
    int turns; /* 0 to 5 */
    gboolean mirrored;
} OcMotion;

GArray *oc_motion_apply_all(const OcMotion *motion, const GArray *cells);

/* These add to the motion: a turn by sixths, and a mirroring from left to right. */
void oc_motion_turn(OcMotion *motion, int sixths);
void oc_motion_mirror(OcMotion *motion);

/* The group of everything that stands on any of the cells. */
GArray *oc_group_at(const OcMap *map, const GArray *cells);

/* Moves a group, which replaces whatever it lands on. */
void oc_group_move(OcMap *map, const GArray *group, const OcMotion *motion);

/* A map of the group alone. */
OcMap *oc_group_copy(const OcMap *map, const GArray *group);

/* Adds a copy of `part`, a map of the same mode, in place of whatever was there. Tokens and ships
 * come along as long as the map has room for them. */
void oc_group_paste(OcMap *map, const OcMap *part, const OcMotion *motion);
