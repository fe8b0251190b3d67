/* What is drawn over a board to guide the eye: a list that its owner builds, and then hands to the
 * canvas or to a picture. The kinds differ in shape as well as in colour. */
#pragma once

#include "ui/render/palette.h"

typedef enum {
    OC_MARK_CHOICE,      /* it can be clicked: a calm light rim */
    OC_MARK_SELECTED,    /* a heavy rim */
    OC_MARK_TARGET,      /* it can be attacked: a broken rim */
    OC_MARK_DESTINATION, /* armies, a ship or a tile can go here: a dotted rim */
    OC_MARK_POINTED,     /* "this one": a halo */
    OC_MARK_FAULT,       /* hatched, with a warning sign */
    OC_MARK_SUGGESTED,   /* land here would mend a fault: a plus sign */
    OC_MARK_REFUSED,     /* crossed out */
} OcMarkKind;

typedef struct OcMarks OcMarks;

OcMarks *oc_marks_new(void);
void oc_marks_free(OcMarks *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMarks, oc_marks_free)

/* A territory of the board, ships included; on a bare classic map, an index into its territories.
 * A `label`, here and below, is a few characters of plain text such as "64%", or NULL. */
void oc_marks_add_territory(OcMarks *marks, OcMarkKind kind, OcTerritory territory,
                            const char *label);

/* One cell, of land or of sea. */
void oc_marks_add_cell(OcMarks *marks, OcMarkKind kind, OcCell cell, const char *label);

/* Several cells with one rim round them all, and one sign. */
void oc_marks_add_cells(OcMarks *marks, OcMarkKind kind, const OcCell *cells, guint n_cells);

/* A label alone. */
void oc_marks_add_caption(OcMarks *marks, OcCell cell, const char *label);

/* A curved arrow, between territories or between cells. */
void oc_marks_add_arrow(OcMarks *marks, OcTerritory from, OcTerritory to, const char *label);
void oc_marks_add_cell_arrow(OcMarks *marks, OcCell from, OcCell to, const char *label);

/* A see-through preview of what a click would put down; crossed out unless `good`. */
void oc_marks_add_ghost_tile(OcMarks *marks, OcSide side, const OcCell *cells, guint n_cells,
                             gboolean good);
void oc_marks_add_ghost_ship(OcMarks *marks, OcSide side, OcCell cell, gboolean good);
void oc_marks_add_ghost_token(OcMarks *marks, OcCell cell, gboolean good);

/* A wash of colour over a cell. */
void oc_marks_add_tint(OcMarks *marks, OcCell cell, OcRgb colour, double alpha);

/* A rubber band between two opposite corners, in the plane of hex.h. */
void oc_marks_add_band(OcMarks *marks, OcPoint from, OcPoint to);
