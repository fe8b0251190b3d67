/* Edits of the connections between a classic map's territories: sea lanes, walls, one-way borders
 * and ports. Ports are added and removed in pairs, and their links are always mutual. Territories
 * and ports are given by their indices in the map. */
#pragma once

#include "engine/map/map.h"

typedef enum {
    OC_LINK_FIRST,    /* A port has this link from the start. */
    OC_LINK_UPGRADED, /* A port gains this link when it is upgraded. */
} OcLinkKind;

/* These add a lane or a wall between two territories, or remove the one that is there. */
gboolean oc_routes_toggle_lane(OcMap *map, guint a, guint b, GError **error);
gboolean oc_routes_toggle_wall(OcMap *map, guint a, guint b, GError **error);

/* Makes a border passable only from `from` to `to`. If it already is, it becomes two-way again. */
gboolean oc_routes_toggle_one_way(OcMap *map, guint from, guint to, GError **error);

/* Returns whether the border between two territories can be crossed only from `from` to `to`. */
gboolean oc_routes_is_one_way(const OcMap *map, guint from, guint to);

/* Makes two territories border each other, by removing their wall or else by adding a lane. */
void oc_routes_open_border(OcMap *map, guint a, guint b);

/* Removes the lanes, walls, one-way borders and ports of the territories whose ids are the keys of
 * `ids`. */
void oc_routes_remove_for_territories(OcMap *map, GHashTable *ids);

/* Returns the index of a territory's port, or -1. */
int oc_routes_port_of(const OcMap *map, guint territory);

/* Returns the index of the port that a link leads to, or -1. */
int oc_routes_linked_port(const OcMap *map, guint port, OcLinkKind kind);

/* Applies the port tool between two territories. If neither has a port, it adds a linked pair, and
 * gives it upgraded links to another pair that has none. If only `from` has a port, it moves that
 * port. If both have one, it links them. */
gboolean oc_routes_draw_port(OcMap *map, guint from, guint to, GError **error);

/* Links two ports. If both had a partner, the former partners are linked to each other. For an
 * upgraded link, `other` may be -1 to remove the link. */
gboolean oc_routes_link(OcMap *map, guint port, int other, OcLinkKind kind, GError **error);

/* Sets a port's letter. If another port has that letter, the two ports exchange theirs. */
gboolean oc_routes_set_letter(OcMap *map, guint port, const char *letter, GError **error);

/* Removes a port and the port that it is linked to. */
void oc_routes_remove_port(OcMap *map, guint port);

/* Removes the ports and the upgraded links that break a rule. */
void oc_routes_prune_ports(OcMap *map);

/* Returns the first of A, B… Z, AA, AB… that no port has. */
char *oc_routes_free_letter(const OcMap *map);
