/* Finds the faults of a classic map: in its territories, its continents and its ports. */
#include "engine/map/validate-private.h"

#include "engine/base/i18n.h"
#include "engine/map/borders.h"

static void add_hexes(GArray *cells, const OcMap *map, int territory)
{
    if (territory >= 0) {
        const GArray *hexes = oc_map_territory(map, territory)->hexes;
        g_array_append_vals(cells, hexes->data, hexes->len);
    }
}

static void check_territories(const OcMap *map, const OcSet *borders, GArray *faults)
{
    for (guint t = 0; t < map->territories->len; t++) {
        const OcMapTerritory *territory = oc_map_territory(map, t);
        const char *name = oc_map_territory_name(territory);

        if (territory->hexes->len == 0)
            oc_faults_add(faults, OC_FAULT_DISCONNECTED, _("The territory “%s” has no land."),
                          name);
        if (oc_set_count(&borders[t], OC_SET_WORDS) < (map->dead_ends ? 1U : 2U))
            add_hexes(oc_faults_add(faults, OC_FAULT_TWO_NEIGHBOURS,
                                    map->dead_ends
                                        ? _("The territory “%s” borders no other.")
                                        : _("The territory “%s” borders fewer than two others."),
                                    name),
                      map, (int)t);
        if (oc_map_find_continent(map, territory->continent) < 0)
            add_hexes(oc_faults_add(faults, OC_FAULT_CONTINENTS,
                                    _("The territory “%s” belongs to no continent."), name),
                      map, (int)t);
    }
}

static void check_connected(const OcMap *map, const OcSet *borders, GArray *faults)
{
    const guint n = map->territories->len;
    OcSet seen = {0}, largest = {0};
    guint n_groups = 0;

    for (guint t = 0; t < n; t++) {
        if (oc_set_has(&seen, t))
            continue;
        const OcSet group = oc_borders_reach(borders, (OcTerritory)t);
        for (guint w = 0; w < OC_SET_WORDS; w++)
            seen.words[w] |= group.words[w];
        if (oc_set_count(&group, OC_SET_WORDS) > oc_set_count(&largest, OC_SET_WORDS))
            largest = group;
        n_groups++;
    }
    if (n_groups <= 1)
        return;

    GArray *cells = oc_faults_add(
        faults, OC_FAULT_DISCONNECTED,
        oc_ngettext("The territories form %u separate group: join them by land or by sea lanes.",
                    "The territories form %u separate groups: join them by land or by sea lanes.",
                    n_groups),
        n_groups);
    for (guint t = 0; t < n; t++)
        if (!oc_set_has(&largest, t))
            add_hexes(cells, map, (int)t);
}

static void check_continents(const OcMap *map, GArray *faults)
{
    for (guint c = 0; c < map->continents->len; c++) {
        const OcMapContinent *continent = oc_map_continent(map, c);
        gboolean used = FALSE;

        for (guint t = 0; t < map->territories->len && !used; t++)
            used = g_strcmp0(oc_map_territory(map, t)->continent, continent->id) == 0;
        if (!used)
            oc_faults_add(faults, OC_FAULT_CONTINENTS, _("The continent “%s” has no territory."),
                          oc_map_continent_name(continent));
    }
}

/* Returns the port that a link leads to, or NULL if it leads nowhere or back to the same port. */
static const OcMapPort *far_end(const OcMap *map, const OcMapPort *port, const char *letter)
{
    const int far = oc_map_find_port(map, letter);
    return far >= 0 && g_strcmp0(letter, port->letter) != 0 ? oc_map_port(map, far) : NULL;
}

static gboolean shares_territory(const OcMap *map, guint index)
{
    for (guint i = 0; i < index; i++)
        if (g_strcmp0(oc_map_port(map, i)->territory, oc_map_port(map, index)->territory) == 0)
            return TRUE;
    return FALSE;
}

static void check_port(const OcMap *map, guint index, GArray *faults)
{
    const OcMapPort *port = oc_map_port(map, index);
    const OcMapPort *link = far_end(map, port, port->link);
    const OcMapPort *upgraded = far_end(map, port, port->upgraded_link);
    const int territory = oc_map_find_territory(map, port->territory);
    const guint first_fault = faults->len;
    const char *letter = port->letter;

    if (oc_map_find_port(map, letter) != (int)index)
        oc_faults_add(faults, OC_FAULT_PORTS, _("Two ports have the letter %s."), letter);
    if (territory < 0)
        oc_faults_add(faults, OC_FAULT_PORTS, _("Port %s is not on a territory."), letter);
    else if (shares_territory(map, index))
        oc_faults_add(faults, OC_FAULT_PORTS, _("Port %s shares its territory with another port."),
                      letter);
    if (map->ports->len == 1)
        oc_faults_add(faults, OC_FAULT_PORTS,
                      _("Port %s is the only one: a map has no ports, or at least two."), letter);
    else if (!link || g_strcmp0(link->link, letter) != 0)
        oc_faults_add(faults, OC_FAULT_PORTS,
                      _("Port %s is not linked to another port that links back."), letter);
    if (port->upgraded_link && (!upgraded || g_strcmp0(upgraded->upgraded_link, letter) != 0))
        oc_faults_add(faults, OC_FAULT_PORTS,
                      _("The second link of port %s is not to another port that links back."),
                      letter);

    for (guint i = first_fault; i < faults->len; i++)
        add_hexes(g_array_index(faults, OcFault, i).cells, map, territory);
}

void oc_validate_classic(const OcMap *map, GArray *faults)
{
    g_autofree OcSet *borders = oc_map_find_neighbours(map);

    check_territories(map, borders, faults);
    check_connected(map, borders, faults);
    check_continents(map, faults);
    for (guint i = 0; i < map->ports->len; i++)
        check_port(map, i, faults);
}
