/* What a list of marks holds, for the code that paints it and for the canvas. */
#pragma once

#include "ui/render/painter.h"

/* Of a mark's sign, which may stand just above a territory's name. */
#define OC_MAX_SIGN_SIZE 1.6

typedef enum {
    OC_MARK_TYPE_OUTLINE, /* of a kind */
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

/* It is on `territory` if it has no cells. */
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
    OcBox box;    /* of its cells, or the band */
    guint digest; /* of all the above */
} OcMark;

struct OcMarks {
    GArray *list; /* OcMark */
};

/* Returns the number of marks in a list, which may be NULL. */
static inline guint oc_marks_count(const OcMarks *marks)
{
    return marks ? marks->list->len : 0;
}

/* Returns whether a mark shows a place that the user may want to go to. */
static inline gboolean oc_mark_is_selectable(const OcMark *mark)
{
    return mark->type == OC_MARK_TYPE_OUTLINE && mark->kind != OC_MARK_REFUSED;
}

#define oc_marks_get(marks, i) (&g_array_index((marks)->list, OcMark, i))

/* The canvas's own figures, on a territory or, for OC_NO_TERRITORY, on a cell. */
void oc_marks_add_cursor(OcMarks *marks, OcMarkType type, OcTerritory territory, OcCell cell);

typedef void (*OcMarkFunc)(const OcMark *mark, gpointer user_data);

/* Each mark that is in only one of two lists. Either may be NULL. */
void oc_marks_foreach_difference(const OcMarks *a, const OcMarks *b, OcMarkFunc func,
                                 gpointer user_data);

/* All that a mark paints lies within this; it is empty for one that has no place on the board. */
OcBox oc_mark_extent(const OcMark *mark, const OcPainter *painter);
