/* The shapes of a map, worked out once, in the plane of hex.h. */
#pragma once

#include "engine/map/map.h"
#include "ui/render/outline.h"

#define OC_SHORE_BANDS 4

/* The share of a hex's edge that the rounding of a card tile's corner takes. */
#define OC_TILE_ROUND 0.13

/* A tile of a duel map, or a territory of a classic one. */
typedef struct {
    OcOutline *outline;
    const GArray *hexes; /* OcCell; the map's */
    OcPoint centre;      /* classic: the point furthest from its borders */
    int continent;       /* classic: an index, or -1 */
} OcRegion;

typedef enum {
    OC_ROUTE_LANE,
    OC_ROUTE_PORT,
    OC_ROUTE_UPGRADED,
} OcRouteKind;

/* One curve, or two if it leaves by one edge of the map and comes back by the other. Both run from
 * `from` towards `to`. */
typedef struct {
    OcRouteKind kind;
    guint from, to; /* territories for a lane, otherwise ports */
    guint n_curves;
    OcCurve curves[2];
} OcRoute;

typedef struct {
    int territory; /* or -1 if the port cannot be shown */
    OcPoint at;    /* on the water */
    OcPoint quay;  /* the nearest land */
} OcPortSite;

typedef struct {
    OcMap *map;
    OcCellTable *land;     /* each cell's region */
    OcBox land_box;        /* empty without land */
    OcBox box;             /* with the sea that belongs to the board: what a view fits */
    double territory_size; /* the width of a typical territory */
    guint n_regions;
    OcRegion *regions;
    OcOutline *coast;
    GPtrArray *continents;            /* OcOutline */
    OcOutline *bands[OC_SHORE_BANDS]; /* from the shore outwards */
    OcPoint rose;                     /* the compass rose */
    double rose_radius;
    GArray *routes;    /* OcRoute */
    OcPortSite *ports; /* one for each of the map's ports */
} OcScene;

OcScene *oc_scene_new(const OcMap *map);
void oc_scene_free(OcScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcScene, oc_scene_free)

/* The region under a point, or -1. */
static inline int oc_scene_region_at(const OcScene *scene, OcPoint point)
{
    return oc_cell_table_get(scene->land, oc_cell_at(point));
}

/* The way that a ship on a cell points, along the coast. */
double oc_scene_heading(const OcScene *scene, OcCell cell);

/* Whether the way between two points is by the left and right edges of the map. */
gboolean oc_scene_wraps(const OcScene *scene, OcPoint a, OcPoint b);

/* The way between two points: one curve with a bend, or two by the edges. Returns how many. */
guint oc_scene_join(const OcScene *scene, OcPoint from, OcPoint to, double bend, OcCurve curves[2]);

/* Fills in the routes and ports; a step of oc_scene_new(). */
void oc_scene_chart_routes(OcScene *scene);
