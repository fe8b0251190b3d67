/* The outer shore of a duel's island. It gives the berths, which are the cells where ships may
 * stand, and the route that ships follow between them. */
#pragma once

#include "engine/map/cell-table.h"

/* An index into a shore's berths. */
typedef guint16 OcBerth;

#define OC_NO_BERTH G_MAXUINT16

typedef struct {
    GArray *walk;   /* The OcCells of sea along one anticlockwise walk round the island. */
    GArray *berths; /* The OcCells of the walk that touch 2 or more hexes, sorted. */
    GArray *ring;   /* The OcBerths in walking order. One in an inlet can appear repeatedly. */
} OcShore;

/* Traces the shore of the land in the table, which should be in one piece. Without land, the shore
 * is empty. */
OcShore *oc_shore_new(const OcCellTable *land);
void oc_shore_free(OcShore *shore);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcShore, oc_shore_free)

/* Returns the berth on a cell, or OC_NO_BERTH. */
OcBerth oc_shore_find(const OcShore *shore, OcCell cell);

static inline OcCell oc_shore_cell(const OcShore *shore, OcBerth berth)
{
    return g_array_index(shore->berths, OcCell, berth);
}

/* Returns the shortest stretch of the walk from one berth to another, both included, as a new array
 * of OcCell. */
GArray *oc_shore_course(const OcShore *shore, OcBerth from, OcBerth to);
