/* These functions give the words that a screen reader says about a place on the board, in the
 * current language. Each returns a new string, which never gives away a secret. */
#pragma once

#include "ui/render/mark-list.h"

/* Describes a territory or a ship: its name, its holder, its armies and whatever else is there. */
char *oc_describe_territory(OcGame *game, OcTerritory territory);

/* Describes a cell of sea, or any cell of a map without a position. */
char *oc_describe_cell(const OcPainter *painter, OcCell cell);

/* Returns what a mark means, with its label, or NULL if the mark needs no words. */
char *oc_describe_mark(const OcMark *mark);
