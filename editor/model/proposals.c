#include "editor/model/proposals.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/refusal.h"
#include "engine/base/i18n.h"
#include "engine/import/propose.h"
#include "engine/map/borders.h"

/* This many territories are enough for two players. */
#define LEAST_TERRITORIES 6

static gboolean check_size(const OcMap *map, GError **error)
{
    return map->territories->len >= LEAST_TERRITORIES ||
           oc_refuse(error, _("Draw at least six territories first."));
}

/* Returns the map's territories and borders in the importer's form, without any continent. */
static OcSourceMap *describe_territories(const OcMap *map)
{
    g_autofree OcSet *neighbours = oc_map_find_neighbours(map);
    OcSourceMap *source = oc_source_map_new();
    for (guint t = 0; t < map->territories->len; t++) {
        const OcMapTerritory *territory = oc_map_territory(map, t);
        OcSourceTerritory *described = oc_source_map_add_territory(source, territory->id);
        described->attacks = neighbours[t];
        if (territory->hexes->len > 0)
            described->label = oc_cell_centre(oc_cells_middle(territory->hexes));
    }
    return source;
}

gboolean oc_classic_propose_continents(OcMap *map, GError **error)
{
    if (!check_size(map, error))
        return FALSE;

    g_autoptr(OcSourceMap) source = describe_territories(map);
    g_autofree guint *sizes = g_new(guint, map->territories->len);
    for (guint t = 0; t < map->territories->len; t++)
        sizes[t] = oc_map_territory(map, t)->hexes->len;
    oc_propose_continents(source, sizes);

    while (map->continents->len > 0)
        oc_classic_remove_continent(map, map->continents->len - 1);
    for (guint c = 0; c < source->continents->len; c++) {
        /* The source's territories are named by their ids, so its continents are too. */
        const int largest = oc_map_find_territory(map, oc_source_continent(source, c)->name);
        const guint continent = oc_classic_add_continent(map);
        if (largest >= 0)
            oc_classic_name_continent(map, continent, &oc_map_territory(map, largest)->name);
    }
    for (guint t = 0; t < map->territories->len; t++)
        oc_classic_set_continent(map, t, (int)oc_source_territory(source, t)->continent);
    return oc_classic_propose_bonuses(map, error);
}

gboolean oc_classic_propose_bonuses(OcMap *map, GError **error)
{
    if (!check_size(map, error))
        return FALSE;

    g_autoptr(OcSourceMap) source = describe_territories(map);
    for (guint c = 0; c < map->continents->len; c++)
        oc_source_map_add_continent(source, oc_map_continent(map, c)->id);
    for (guint t = 0; t < map->territories->len; t++) {
        const int continent = oc_classic_continent_of(map, t);
        if (continent < 0)
            return oc_refuse(error, _("Put every territory in a continent first."));
        oc_source_territory(source, t)->continent = (guint)continent;
    }
    oc_propose_bonuses(source);
    oc_propose_objectives(source);

    for (guint c = 0; c < map->continents->len; c++)
        oc_map_continent(map, c)->bonus = oc_source_continent(source, c)->bonus;
    g_array_set_size(map->objectives, 0);
    for (guint i = 0; i < source->objectives->len; i++) {
        const GArray *continents = oc_source_objective(source, i)->continents;
        oc_map_add_objective(map, 0);
        for (guint k = 0; k < continents->len; k++)
            oc_classic_toggle_objective(map, i, g_array_index(continents, guint, k), NULL);
    }
    return TRUE;
}
