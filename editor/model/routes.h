/* Edits of what joins and parts a classic map's territories: lanes, walls and ports. Ports come
 * and go in pairs, and links are always made both ways. */
#pragma once

#include "engine/map/map.h"

typedef enum {
    OC_LINK_FIRST,
    OC_LINK_UPGRADED,
} OcLinkKind;

/* These add one if there is none, and take it away if there is. */
gboolean oc_routes_toggle_lane(OcMap *map, guint a, guint b, GError **error);
gboolean oc_routes_toggle_wall(OcMap *map, guint a, guint b, GError **error);

/* Makes two territories border each other: takes down their wall, or else adds a lane. */
void oc_routes_open_border(OcMap *map, guint a, guint b);

/* The index of a territory's port, or -1. */
int oc_routes_port_of(const OcMap *map, guint territory);

/* The port that a link leads to, or -1. */
int oc_routes_linked_port(const OcMap *map, guint port, OcLinkKind kind);

/* What the port tool does between two territories: with no port on either it opens a linked pair,
 * from a port to a territory without one it moves the port, and between two ports it links them. */
gboolean oc_routes_draw_port(OcMap *map, guint from, guint to, GError **error);

/* Links two ports. Their former partners are linked to each other, if both had one. An upgraded
 * link may be given -1, for none. */
gboolean oc_routes_link(OcMap *map, guint port, int other, OcLinkKind kind, GError **error);

/* A letter that another port has is exchanged with it. */
gboolean oc_routes_set_letter(OcMap *map, guint port, const char *letter, GError **error);

/* It goes with the port that it is linked to. */
void oc_routes_remove_port(OcMap *map, guint port);

/* Removes the ports and the upgraded links that break a rule. */
void oc_routes_prune_ports(OcMap *map);

/* The first of A, B… Z, AA, AB… that no port has. */
char *oc_routes_free_letter(const OcMap *map);
