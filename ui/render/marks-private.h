/* What a list of marks holds, for the code that paints it and for the canvas. */
#pragma once

#include "ui/render/painter.h"

/* Of a mark's sign, which may stand just above a territory's name. */
#define OC_MAX_SIGN_SIZE 1.6

typedef enum {
    OC_FIGURE_RIM, /* of a kind */
    OC_FIGURE_HOVER,
    OC_FIGURE_FOCUS,
    OC_FIGURE_CAPTION,
    OC_FIGURE_ARROW,
    OC_FIGURE_GHOST_TILE,
    OC_FIGURE_GHOST_SHIP,
    OC_FIGURE_GHOST_TOKEN,
    OC_FIGURE_TINT,
    OC_FIGURE_BAND,
} OcFigure;

/* It is on `territory` if it has no cells. */
typedef struct {
    OcFigure figure;
    OcMarkKind kind;
    OcTerritory territory, to;
    OcCell *cells;
    guint n_cells;
    char *label;
    OcSide side;
    gboolean good;
    OcRgb colour;
    double alpha;
    OcBox box;    /* of its cells, or the band */
    guint digest; /* of all the above */
} OcMark;

struct OcMarks {
    GArray *list; /* OcMark */
};

#define oc_marks_get(marks, i) (&g_array_index((marks)->list, OcMark, i))

/* The canvas's own figures, on a territory or, for OC_NO_TERRITORY, on a cell. */
void oc_marks_add_cursor(OcMarks *marks, OcFigure figure, OcTerritory territory, OcCell cell);

typedef void (*OcMarkFunc)(const OcMark *mark, gpointer user_data);

/* Each mark that is in only one of two lists. Either may be NULL. */
void oc_marks_foreach_difference(const OcMarks *a, const OcMarks *b, OcMarkFunc func,
                                 gpointer user_data);

/* All that a mark paints lies within this; it is empty for one that has no place on the board. */
OcBox oc_mark_extent(const OcMark *mark, const OcPainter *painter);
