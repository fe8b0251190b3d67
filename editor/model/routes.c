#include "editor/model/routes.h"

#include "editor/model/cells.h"
#include "editor/model/identifiers.h"
#include "editor/model/refusal.h"
#include "engine/base/i18n.h"

#define N_LETTERS 26

static const char *id_of(const OcMap *map, guint territory)
{
    return oc_map_territory(map, territory)->id;
}

/* Returns the index in `pairs` of two territories, in either order, or -1. */
static int find_pair(const OcMap *map, const GArray *pairs, guint a, guint b)
{
    for (guint i = 0; i < pairs->len; i++) {
        const OcMapPair *pair = &g_array_index(pairs, OcMapPair, i);
        if ((g_str_equal(pair->a, id_of(map, a)) && g_str_equal(pair->b, id_of(map, b))) ||
            (g_str_equal(pair->a, id_of(map, b)) && g_str_equal(pair->b, id_of(map, a))))
            return (int)i;
    }
    return -1;
}

static gboolean remove_pair(OcMap *map, GArray *pairs, guint a, guint b)
{
    const guint before = pairs->len;
    for (int index = 0; (index = find_pair(map, pairs, a, b)) >= 0;)
        g_array_remove_index(pairs, (guint)index);
    return pairs->len < before;
}

static gboolean touch(const OcMap *map, guint a, guint b)
{
    g_autoptr(OcCellTable) first = oc_cells_index(oc_map_territory(map, a)->hexes);
    const GArray *second = oc_map_territory(map, b)->hexes;
    for (guint i = 0; i < second->len; i++)
        if (oc_cell_table_count_around(first, oc_cells_at(second, i)) > 0)
            return TRUE;
    return FALSE;
}

gboolean oc_routes_toggle_lane(OcMap *map, guint a, guint b, GError **error)
{
    if (remove_pair(map, map->lanes, a, b))
        return TRUE;
    if (touch(map, a, b))
        return oc_refuse(error, _("These territories touch, so they need no sea lane."));
    oc_map_add_lane(map, id_of(map, a), id_of(map, b));
    return TRUE;
}

gboolean oc_routes_toggle_wall(OcMap *map, guint a, guint b, GError **error)
{
    if (remove_pair(map, map->walls, a, b))
        return TRUE;
    if (!touch(map, a, b))
        return oc_refuse(error, _("A wall goes between two territories that touch."));
    oc_map_add_wall(map, id_of(map, a), id_of(map, b));
    return TRUE;
}

gboolean oc_routes_is_one_way(const OcMap *map, guint from, guint to)
{
    const int index = find_pair(map, map->one_way, from, to);
    return index >= 0 &&
           g_str_equal(g_array_index(map->one_way, OcMapPair, index).a, id_of(map, from));
}

gboolean oc_routes_toggle_one_way(OcMap *map, guint from, guint to, GError **error)
{
    const gboolean by_land = touch(map, from, to) && find_pair(map, map->walls, from, to) < 0;
    if (!by_land && find_pair(map, map->lanes, from, to) < 0)
        return oc_refuse(error, _("These territories do not border each other."));

    const gboolean was_one_way = oc_routes_is_one_way(map, from, to);
    remove_pair(map, map->one_way, from, to);
    if (!was_one_way)
        oc_map_add_one_way(map, id_of(map, from), id_of(map, to));
    return TRUE;
}

void oc_routes_open_border(OcMap *map, guint a, guint b)
{
    remove_pair(map, map->walls, a, b);
    if (!touch(map, a, b) && find_pair(map, map->lanes, a, b) < 0)
        oc_map_add_lane(map, id_of(map, a), id_of(map, b));
}

int oc_routes_port_of(const OcMap *map, guint territory)
{
    for (guint i = 0; i < map->ports->len; i++)
        if (g_str_equal(oc_map_port(map, i)->territory, id_of(map, territory)))
            return (int)i;
    return -1;
}

static char **link_of(const OcMap *map, guint port, OcLinkKind kind)
{
    OcMapPort *own = oc_map_port(map, port);
    return kind == OC_LINK_FIRST ? &own->link : &own->upgraded_link;
}

int oc_routes_linked_port(const OcMap *map, guint port, OcLinkKind kind)
{
    const char *letter = *link_of(map, port, kind);
    return letter ? oc_map_find_port(map, letter) : -1;
}

/* Returns the port that a link leads to if the link is mutual, and otherwise -1. */
static int partner_of(const OcMap *map, guint port, OcLinkKind kind)
{
    const int other = oc_routes_linked_port(map, port, kind);
    return other >= 0 && other != (int)port &&
                   oc_routes_linked_port(map, (guint)other, kind) == (int)port
               ? other
               : -1;
}

static void set_link(OcMap *map, int port, int other, OcLinkKind kind)
{
    /* A port always names a first link, even while it leads nowhere. */
    if (port < 0 || (other < 0 && kind == OC_LINK_FIRST))
        return;
    char **link = link_of(map, (guint)port, kind);
    g_free(*link);
    *link = other < 0 ? NULL : g_strdup(oc_map_port(map, other)->letter);
}

gboolean oc_routes_link(OcMap *map, guint port, int other, OcLinkKind kind, GError **error)
{
    if (other == (int)port || (other < 0 && kind == OC_LINK_FIRST))
        return oc_refuse(error, _("A port must be linked to another port."));
    const int left = partner_of(map, port, kind);
    if (left == other && other >= 0)
        return TRUE;

    const int other_left = other < 0 ? -1 : partner_of(map, (guint)other, kind);
    set_link(map, left, other_left, kind);
    set_link(map, other_left, left, kind);
    set_link(map, (int)port, other, kind);
    set_link(map, other, (int)port, kind);
    return TRUE;
}

char *oc_routes_free_letter(const OcMap *map)
{
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->ports->len; i++)
        g_hash_table_add(used, oc_map_port(map, i)->letter);

    for (guint n = 0;; n++) {
        const char letters[] = {(char)('A' + n / N_LETTERS - 1), (char)('A' + n % N_LETTERS), '\0'};
        const char *letter = n < N_LETTERS ? letters + 1 : letters;
        if (!g_hash_table_contains(used, letter))
            return g_strdup(letter);
    }
}

static int add_port(OcMap *map, guint territory)
{
    g_autofree char *letter = oc_routes_free_letter(map);
    oc_map_add_port(map, letter, id_of(map, territory), letter, NULL);
    return (int)map->ports->len - 1;
}

/* Gives a new pair of ports upgraded links to the first other pair that has none. The links cross,
 * as on the world map: with the pairs A–B and C–D, A gains D and B gains C. */
static void add_upgraded_links(OcMap *map, guint first, guint second)
{
    for (guint port = 0; port < first; port++) {
        const int partner = partner_of(map, port, OC_LINK_FIRST);
        if (partner >= 0 && !oc_map_port(map, port)->upgraded_link &&
            !oc_map_port(map, partner)->upgraded_link) {
            oc_routes_link(map, port, (int)second, OC_LINK_UPGRADED, NULL);
            oc_routes_link(map, (guint)partner, (int)first, OC_LINK_UPGRADED, NULL);
            return;
        }
    }
}

gboolean oc_routes_draw_port(OcMap *map, guint from, guint to, GError **error)
{
    int start = oc_routes_port_of(map, from), end = oc_routes_port_of(map, to);
    if (start < 0 && end >= 0)
        return oc_refuse(error, _("That territory already has a port."));
    if (start >= 0 && end < 0) {
        g_free(oc_map_port(map, start)->territory);
        oc_map_port(map, start)->territory = g_strdup(id_of(map, to));
        return TRUE;
    }
    if (start < 0) {
        start = add_port(map, from);
        end = add_port(map, to);
        add_upgraded_links(map, (guint)start, (guint)end);
    }
    return oc_routes_link(map, (guint)start, end, OC_LINK_FIRST, error);
}

static void exchange(char **letter, const char *a, const char *b)
{
    if (g_strcmp0(*letter, a) != 0 && g_strcmp0(*letter, b) != 0)
        return;
    char *other = g_strdup(g_str_equal(*letter, a) ? b : a);
    g_free(*letter);
    *letter = other;
}

gboolean oc_routes_set_letter(OcMap *map, guint port, const char *letter, GError **error)
{
    if (!oc_is_identifier(letter) || g_utf8_strlen(letter, -1) > 2)
        return oc_refuse(error, _("A port is marked with one or two letters."));

    g_autofree char *before = g_strdup(oc_map_port(map, port)->letter);
    g_autofree char *after = g_ascii_strup(letter, -1);
    for (guint i = 0; i < map->ports->len; i++) {
        exchange(&oc_map_port(map, i)->letter, before, after);
        exchange(&oc_map_port(map, i)->link, before, after);
        exchange(&oc_map_port(map, i)->upgraded_link, before, after);
    }
    return TRUE;
}

static void drop_port(OcMap *map, guint port)
{
    set_link(map, partner_of(map, port, OC_LINK_UPGRADED), -1, OC_LINK_UPGRADED);
    g_array_remove_index(map->ports, port);
}

void oc_routes_remove_port(OcMap *map, guint port)
{
    const int partner = partner_of(map, port, OC_LINK_FIRST);
    drop_port(map, port);
    if (partner >= 0)
        drop_port(map, (guint)partner - (partner > (int)port));
}

static void remove_pairs_of(GArray *pairs, GHashTable *ids)
{
    for (guint i = pairs->len; i-- > 0;) {
        const OcMapPair *pair = &g_array_index(pairs, OcMapPair, i);
        if (g_hash_table_contains(ids, pair->a) || g_hash_table_contains(ids, pair->b))
            g_array_remove_index(pairs, i);
    }
}

void oc_routes_remove_for_territories(OcMap *map, GHashTable *ids)
{
    remove_pairs_of(map->lanes, ids);
    remove_pairs_of(map->walls, ids);
    remove_pairs_of(map->one_way, ids);
    /* A port is removed with its partner, so the list can shrink by two at a time. */
    for (guint i = map->ports->len; i-- > 0;)
        if (i < map->ports->len && g_hash_table_contains(ids, oc_map_port(map, i)->territory))
            oc_routes_remove_port(map, i);
}

void oc_routes_prune_ports(OcMap *map)
{
    for (guint i = map->ports->len; i-- > 0;) {
        const OcMapPort *port = oc_map_port(map, i);
        const int territory = oc_map_find_territory(map, port->territory);
        if (territory < 0 || oc_routes_port_of(map, (guint)territory) != (int)i ||
            oc_map_find_port(map, port->letter) != (int)i)
            g_array_remove_index(map->ports, i);
    }
    for (guint i = map->ports->len; i-- > 0;)
        if (partner_of(map, i, OC_LINK_FIRST) < 0)
            g_array_remove_index(map->ports, i);
    for (guint i = 0; i < map->ports->len; i++)
        if (partner_of(map, i, OC_LINK_UPGRADED) < 0)
            set_link(map, (int)i, -1, OC_LINK_UPGRADED);
}
