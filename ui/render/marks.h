/* Marks are the highlights, arrows and previews that are drawn over a board. Their owner builds a
 * list, and hands it to the canvas or to a picture. The kinds differ in shape as well as colour. */
#pragma once

#include "ui/render/palette.h"

typedef enum {
    OC_MARK_CHOICE,      /* A white outline says that the place can be clicked. */
    OC_MARK_SELECTED,    /* A heavy outline says that it is selected. */
    OC_MARK_TARGET,      /* A dashed outline says that it can be attacked. */
    OC_MARK_DESTINATION, /* A dotted outline says that armies, a ship or a tile can go there. */
    OC_MARK_POINTED,     /* A glowing outline says that a hint or a panel refers to it. */
    OC_MARK_FAULT,       /* Red hatching and a warning sign say that it breaks a rule. */
    OC_MARK_SUGGESTED,   /* A plus sign says that land there would mend a fault. */
    OC_MARK_REFUSED,     /* A cross says that it cannot be used. */
    OC_MARK_LOST,        /* Dark hatching says that the player lost it since their last turn. */
    OC_MARK_OBJECTIVE,   /* A gold outline and label say that the objective includes it. */
    OC_MARK_DIMMED,      /* the place does not matter now: it is darkened */
    OC_N_MARK_KINDS,
} OcMarkKind;

typedef enum {
    OC_BORDER_BY_LAND, /* The line is solid. */
    OC_BORDER_BY_SEA,  /* The line is dashed. */
    OC_BORDER_ONE_WAY, /* The line has an arrowhead. */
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
