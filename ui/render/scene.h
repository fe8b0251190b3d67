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
    OcOutline *outline;  /* The corners are marked where two continents meet. */
    const GArray *hexes; /* These OcCells belong to the map. */
    OcPoint centre;      /* A territory's centre is the point furthest from its borders. */
    int continent;       /* This indexes a territory's continent, or is -1. */
    OcSet unrouted;      /* A territory's lanes to these territories are not drawn as routes. */
} OcRegion;

typedef enum {
    OC_ROUTE_LANE,
    OC_ROUTE_PORT,
    OC_ROUTE_UPGRADED, /* The route opens once a port is upgraded. */
    OC_ROUTE_BRIDGE,   /* The lane joins territories that nearly touch, with land between them. */
} OcRouteKind;

/* A route has one leg, or two if it leaves by one edge of the map and comes back by the other. Both
 * run from `from` towards `to`. */
typedef struct {
    OcRouteKind kind;
    guint from, to;   /* These index territories for a lane or a bridge, and otherwise ports. */
    gboolean one_way; /* The route can be crossed only from `from` to `to`. */
    guint n_legs;
    GArray *legs[2]; /* Each leg is a polyline. */
    OcBox boxes[2];
} OcRoute;

typedef enum {
    OC_SIGN_ONE_WAY, /* An arrow marks a land border that can be crossed in one direction only. */
    OC_SIGN_LANE,    /* The sign marks one end of a lane that has no course over the sea. */
} OcSignKind;

typedef struct {
    OcSignKind kind;
    OcPoint at;
    double heading; /* The sign points across the border or to the lane's other end, in radians. */
    guint number;   /* A lane's two ends share a number. 0 stands for several further lanes. */
    gboolean outward; /* The lane can be crossed from this end. */
} OcSign;

/* A port site says where a port's token stands. */
typedef struct {
    int territory; /* The territory is -1 if the port cannot be shown. */
    OcPoint at;    /* The token is on the water, unless the territory is landlocked. */
    OcPoint quay;  /* This is the nearest point of the territory's outline. */
} OcPortSite;

typedef struct {
    OcMap *map;
    OcCellTable *land; /* This gives the region of each cell of land. */
    OcBox land_box;    /* The box is empty if there is no land. */
    OcBox box;         /* A fitted view shows this box: the land and the sea that belongs to it. */
    double territory_size; /* A typical territory is this wide. */
    guint n_regions;
    OcRegion *regions;
    OcOutline *coast;
    OcOutline *bands[OC_SHORE_BANDS]; /* The bands go from the shore outwards. */
    OcPoint rose;                     /* This is the centre of the compass rose. */
    double rose_radius;

    /* A classic map has an OcOutline for each continent, and then one for the land of none. */
    GPtrArray *continents;
    GArray *routes;           /* OcRoute */
    OcCellTable *route_cells; /* This gives the OcRouteKind of each cell that a route crosses. */
    GArray *signs;            /* OcSign */
    GArray *wall_points;      /* Each OcPoint is the middle of a hex edge that a wall runs along. */
    OcPortSite *ports;        /* There is one for each port of the map. */
    double port_room;         /* Port tokens of up to this diameter do not overlap. */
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
