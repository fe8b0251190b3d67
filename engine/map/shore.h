/* The outer shore of an island: where ships may stand, and the route that they follow. */
#pragma once

#include "engine/map/cell-table.h"

/* An index into a shore's berths. */
typedef guint16 OcBerth;

#define OC_NO_BERTH G_MAXUINT16

typedef struct {
    GArray *walk;   /* OcCell: the sea cells met on one anticlockwise walk round the shore */
    GArray *berths; /* OcCell, sorted: the cells of the walk that touch 2 or more hexes */
    GArray *ring;   /* OcBerth, in the order of the walk; an inlet's berth appears once a shore */
} OcShore;

/* The shore of the land in the table, which should be one piece. No land gives an empty shore. */
OcShore *oc_shore_new(const OcCellTable *land);
void oc_shore_free(OcShore *shore);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcShore, oc_shore_free)

/* The berth on a cell, or OC_NO_BERTH. */
OcBerth oc_shore_find(const OcShore *shore, OcCell cell);

static inline OcCell oc_shore_cell(const OcShore *shore, OcBerth berth)
{
    return g_array_index(shore->berths, OcCell, berth);
}

/* The shortest stretch of the walk from one berth to another, both included: an array of OcCell. */
GArray *oc_shore_course(const OcShore *shore, OcBerth from, OcBerth to);
