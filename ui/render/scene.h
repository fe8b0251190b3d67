/* A scene is the geometry of a map that does not depend on the zoom: the outlines of its land, the
 * courses of its routes, and the places of its ports. It is computed once for each map. All
 * coordinates and lengths are in the plane of hex.h, where a hex has radius 1. */
#pragma once

#include "engine/map/map.h"
#include "engine/map/set.h"
#include "ui/render/outline.h"
#include "ui/render/polyline.h"

/* The number of bands of shallow water that are painted around the land. */
#define OC_SHORE_BANDS 4

/* The fraction of a hex's edge that is taken by the rounding of a tile's corner. */
#define OC_TILE_ROUND 0.13

/* A route that wraps around the world leaves the map this far beyond the land. */
#define OC_WRAP_MARGIN 2.6

/* A tile of a duel map, or a territory of a classic one. */
typedef struct {
    OcOutline *outline;  /* its corners are marked where two continents meet */
    const GArray *hexes; /* OcCell; they belong to the map */
    OcPoint centre;      /* classic: the point that is furthest from its borders */
    int continent;       /* classic: an index, or -1 */
    OcSet unrouted;      /* classic: the territories that it has a lane to that is not drawn */
} OcRegion;

typedef enum {
    OC_ROUTE_LANE,
    OC_ROUTE_PORT,
    OC_ROUTE_UPGRADED, /* opens once a port is upgraded */
    OC_ROUTE_BRIDGE,   /* a lane between territories that nearly touch, with land between them */
} OcRouteKind;

/* A route has one leg, or two if it leaves by one edge of the map and comes back by the other. Both
 * run from `from` towards `to`. */
typedef struct {
    OcRouteKind kind;
    guint from, to;   /* territories for a lane or a bridge, and otherwise ports */
    gboolean one_way; /* it can be crossed only from `from` to `to` */
    guint n_legs;
    GArray *legs[2]; /* polylines */
    OcBox boxes[2];
} OcRoute;

typedef enum {
    OC_SIGN_ONE_WAY, /* an arrow across a land border that can be crossed in one direction only */
    OC_SIGN_LANE,    /* one end of a lane that has no course over the sea */
} OcSignKind;

typedef struct {
    OcSignKind kind;
    OcPoint at;
    double heading;   /* in radians: across the border, or towards the lane's other end */
    guint number;     /* shared by a lane's two ends; 0 stands for several further lanes */
    gboolean outward; /* the lane can be crossed from this end */
} OcSign;

/* Where a port's token stands. */
typedef struct {
    int territory; /* or -1 if the port cannot be shown */
    OcPoint at;    /* on the water, unless the territory is landlocked */
    OcPoint quay;  /* the nearest point of the territory's outline */
} OcPortSite;

typedef struct {
    OcMap *map;
    OcCellTable *land;     /* the region of each cell of land */
    OcBox land_box;        /* empty if there is no land */
    OcBox box;             /* the land and the sea that belongs to it: what a view fits */
    double territory_size; /* the width of a typical territory */
    guint n_regions;
    OcRegion *regions;
    OcOutline *coast;
    OcOutline *bands[OC_SHORE_BANDS]; /* from the shore outwards */
    OcPoint rose;                     /* the centre of the compass rose */
    double rose_radius;

    /* A classic map has an OcOutline for each continent, and then one for the land of none. */
    GPtrArray *continents;
    GArray *routes;           /* OcRoute */
    OcCellTable *route_cells; /* the OcRouteKind of each cell that a route crosses */
    GArray *signs;            /* OcSign */
    GArray *wall_points;      /* OcPoint: the middle of each hex edge that a wall runs along */
    OcPortSite *ports;        /* one for each port of the map */
    double port_room;         /* the largest diameter at which no two port tokens overlap */
} OcScene;

OcScene *oc_scene_new(const OcMap *map);
void oc_scene_free(OcScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcScene, oc_scene_free)

#define oc_scene_route(scene, i) (&g_array_index((scene)->routes, OcRoute, i))
#define oc_scene_sign(scene, i) (&g_array_index((scene)->signs, OcSign, i))

/* Returns the region under a point, or -1 on the sea. */
static inline int oc_scene_region_at(const OcScene *scene, OcPoint point)
{
    return oc_cell_table_get(scene->land, oc_cell_at(point));
}

static inline gboolean oc_route_joins_ports(const OcRoute *route)
{
    return route->kind == OC_ROUTE_PORT || route->kind == OC_ROUTE_UPGRADED;
}

/* Returns the heading of a ship on a cell, in radians: it lies along the coast. */
double oc_scene_heading(const OcScene *scene, OcCell cell);
