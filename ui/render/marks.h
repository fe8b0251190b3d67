/* Marks are the highlights, arrows and previews that are drawn over a board. Their owner builds a
 * list, and hands it to the canvas or to a picture. The kinds differ in shape as well as colour. */
#pragma once

#include "ui/render/palette.h"

typedef enum {
    OC_MARK_CHOICE,      /* the place can be clicked: a white outline */
    OC_MARK_SELECTED,    /* the place is selected: a heavy outline */
    OC_MARK_TARGET,      /* the place can be attacked: a dashed outline */
    OC_MARK_DESTINATION, /* armies, a ship or a tile can go there: a dotted outline */
    OC_MARK_POINTED,     /* a hint or a panel refers to the place: a glowing outline */
    OC_MARK_FAULT,       /* the place breaks a rule: red hatching and a warning sign */
    OC_MARK_SUGGESTED,   /* land there would mend a fault: a plus sign */
    OC_MARK_REFUSED,     /* the place cannot be used: a cross */
    OC_MARK_LOST,        /* the player lost it since their last turn: dark hatching */
    OC_MARK_OBJECTIVE,   /* it is part of the player's objective: a gold outline and label */
    OC_MARK_DIMMED,      /* the place does not matter now: it is darkened */
    OC_N_MARK_KINDS,
} OcMarkKind;

typedef enum {
    OC_BORDER_BY_LAND, /* a solid line */
    OC_BORDER_BY_SEA,  /* a dashed line */
    OC_BORDER_ONE_WAY, /* a line with an arrowhead */
} OcBorderKind;

typedef struct OcMarks OcMarks;

OcMarks *oc_marks_new(void);
void oc_marks_free(OcMarks *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMarks, oc_marks_free)

/* Marks a territory of the board, ships included. On a classic map without a game, `territory` is
 * an index into the map's territories. A `label`, here and below, is a few characters of plain text
 * such as "64%", or NULL. A territory shows one label: that of the last mark with an outline, or
 * else that of the last arrow that leads to it. */
void oc_marks_add_territory(OcMarks *marks, OcMarkKind kind, OcTerritory territory,
                            const char *label);

/* Marks one cell of land or sea. */
void oc_marks_add_cell(OcMarks *marks, OcMarkKind kind, OcCell cell, const char *label);

/* Marks several cells with one outline around them all, and one sign. */
void oc_marks_add_cells(OcMarks *marks, OcMarkKind kind, const OcCell *cells, guint n_cells);

/* Adds a label to the top of a cell, without an outline. */
void oc_marks_add_caption(OcMarks *marks, OcCell cell, const char *label);

/* These add an arrow between two territories or two cells. */
void oc_marks_add_arrow(OcMarks *marks, OcTerritory from, OcTerritory to, const char *label);
void oc_marks_add_cell_arrow(OcMarks *marks, OcCell from, OcCell to, const char *label);

/* Adds a thin straight line between the centres of two territories of a classic map. */
void oc_marks_add_border(OcMarks *marks, OcBorderKind kind, OcTerritory from, OcTerritory to);

/* These add a translucent preview of what a click would put down, crossed out unless `good`. */
void oc_marks_add_ghost_tile(OcMarks *marks, OcSide side, const OcCell *cells, guint n_cells,
                             gboolean good);
void oc_marks_add_ghost_ship(OcMarks *marks, OcSide side, OcCell cell, gboolean good);
void oc_marks_add_ghost_token(OcMarks *marks, OcCell cell, gboolean good);

/* Tints a cell with a colour, at an opacity from 0 to 1. */
void oc_marks_add_tint(OcMarks *marks, OcCell cell, OcRgb colour, double alpha);

/* Adds a selection rectangle between two opposite corners, in the plane of hex.h. */
void oc_marks_add_band(OcMarks *marks, OcPoint from, OcPoint to);
