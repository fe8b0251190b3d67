/* The contents of a list of marks, for the code that paints them and for the canvas. Code that only
 * builds a list needs marks.h. */
#pragma once

#include "ui/render/painter.h"

/* The largest size of a mark's sign, in units. A sign may stand just above a territory's name. */
#define OC_MAX_SIGN_SIZE 1.6

typedef enum {
    OC_MARK_TYPE_OUTLINE, /* Its look depends on its OcMarkKind. */
    OC_MARK_TYPE_HOVER,
    OC_MARK_TYPE_FOCUS,
    OC_MARK_TYPE_CAPTION,
    OC_MARK_TYPE_ARROW,
    OC_MARK_TYPE_BORDER,
    OC_MARK_TYPE_GHOST_TILE,
    OC_MARK_TYPE_GHOST_SHIP,
    OC_MARK_TYPE_GHOST_TOKEN,
    OC_MARK_TYPE_TINT,
    OC_MARK_TYPE_BAND,
} OcMarkType;

/* A mark is on its cells, or on `territory` if it has none. The fields are the arguments of the
 * functions in marks.h. */
typedef struct {
    OcMarkType type;
    OcMarkKind kind;
    OcTerritory territory, to;
    OcCell *cells;
    guint n_cells;
    char *label;
    OcBorderKind border;
    OcSide side;
    gboolean good;
    OcRgb colour;
    double alpha;
    OcBox box; /* The box holds its cells, or is the selection rectangle. */
    guint hash;
} OcMark;

struct OcMarks {
    GArray *list; /* OcMark */
};

#define oc_marks_get(marks, i) (&g_array_index((marks)->list, OcMark, i))

/* Returns the number of marks in a list, which may be NULL. */
static inline guint oc_marks_count(const OcMarks *marks)
{
    return marks ? marks->list->len : 0;
}

/* Returns whether a mark shows a place that the user may want to go to. */
static inline gboolean oc_mark_is_selectable(const OcMark *mark)
{
    return mark->type == OC_MARK_TYPE_OUTLINE && mark->kind != OC_MARK_REFUSED &&
           mark->kind != OC_MARK_DIMMED;
}

/* Adds the canvas's hover or focus outline, on a territory or, for OC_NO_TERRITORY, on a cell. */
void oc_marks_add_cursor(OcMarks *marks, OcMarkType type, OcTerritory territory, OcCell cell);

typedef void (*OcMarkFunc)(const OcMark *mark, gpointer user_data);

/* Calls a function for each mark that is in only one of two lists. Either list may be NULL. */
void oc_marks_foreach_difference(const OcMarks *a, const OcMarks *b, OcMarkFunc func,
                                 gpointer user_data);

/* Returns a box that holds everything that a mark paints or hides. It is empty for a mark that has
 * no place on the board. */
OcBox oc_mark_extent(const OcMark *mark, const OcPainter *painter);
