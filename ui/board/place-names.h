/* What a screen reader says of a place on the board, in the current language. No secret is told. */
#pragma once

#include "ui/render/marks-private.h"

/* A territory or a ship: its name, holder and armies, and whatever else is there. */
char *oc_describe_territory(OcGame *game, OcTerritory territory);

/* A cell of a bare map, or a cell of sea. */
char *oc_describe_cell(const OcPainter *painter, OcCell cell);

/* What a mark means, with its label; NULL if it needs no words. */
char *oc_describe_mark(const OcMark *mark);
