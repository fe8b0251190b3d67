#include "editor/model/classic.h"

#include "editor/model/cells.h"
#include "editor/model/identifiers.h"
#include "editor/model/land.h"
#include "editor/model/refusal.h"
#include "engine/base/i18n.h"

/* The bonus that a new continent starts with, in armies. */
#define FIRST_BONUS 2

static void replace(char **field, const char *value)
{
    char *copy = g_strdup(value);
    g_free(*field);
    *field = copy;
}

/* Updates a reference to an id that is being changed. */
static void follow(char **reference, const char *old_id, const char *new_id)
{
    if (g_str_equal(*reference, old_id))
        replace(reference, new_id);
}

/* Finds the first of "Territory 7", "Territory 8"… whose id is free, and returns that id. */
static char *next_name(const OcMap *map, gboolean territory, OcText *name)
{
    for (guint n = (territory ? map->territories : map->continents)->len + 1;; n++) {
        g_autofree char *text = territory ? g_strdup_printf(_("Territory %u"), n)
                                          : g_strdup_printf(_("Continent %u"), n);
        oc_text_set(name, text, NULL);
        g_autofree char *id = oc_id_for_name(name);
        if ((territory ? oc_map_find_territory : oc_map_find_continent)(map, id) < 0)
            return g_steal_pointer(&id);
    }
}

guint oc_classic_add_territory(OcMap *map, int continent)
{
    const guint home = continent < 0 ? oc_classic_add_continent(map) : (guint)continent;
    OcText name = {NULL};
    g_autofree char *id = next_name(map, TRUE, &name);
    oc_map_add_territory(map, id, &name, oc_map_continent(map, home)->id)->suit = OC_SUIT_ANY;
    oc_text_clear(&name);
    return map->territories->len - 1;
}

void oc_classic_paint(OcMap *map, guint territory, const GArray *cells)
{
    GArray *hexes = oc_map_territory(map, territory)->hexes;
    g_autoptr(OcCellTable) held = oc_cells_index(hexes);
    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = oc_cells_at(cells, i);
        if (!oc_cell_table_has(held, cell)) {
            oc_cell_table_set(held, cell, hexes->len);
            oc_cells_add(hexes, cell);
        }
    }
    oc_land_carve(map, cells, (int)territory);
}

static void follow_pairs(GArray *pairs, const char *old_id, const char *new_id)
{
    for (guint i = 0; i < pairs->len; i++) {
        follow(&g_array_index(pairs, OcMapPair, i).a, old_id, new_id);
        follow(&g_array_index(pairs, OcMapPair, i).b, old_id, new_id);
    }
}

gboolean oc_classic_set_territory_id(OcMap *map, guint territory, const char *id, GError **error)
{
    if (!oc_id_check(map, oc_map_find_territory, territory, id, error))
        return FALSE;

    char **own = &oc_map_territory(map, territory)->id;
    follow_pairs(map->lanes, *own, id);
    follow_pairs(map->walls, *own, id);
    follow_pairs(map->one_way, *own, id);
    for (guint i = 0; i < map->ports->len; i++)
        follow(&oc_map_port(map, i)->territory, *own, id);
    replace(own, id);
    return TRUE;
}

void oc_classic_name_territory(OcMap *map, guint territory, const OcText *name)
{
    OcMapTerritory *own = oc_map_territory(map, territory);
    g_autofree char *id =
        oc_id_after_renaming(map, oc_map_find_territory, own->id, &own->name, name);
    oc_classic_set_territory_id(map, territory, id, NULL);
    oc_text_assign(&own->name, name);
}

void oc_classic_set_continent(OcMap *map, guint territory, int continent)
{
    replace(&oc_map_territory(map, territory)->continent,
            continent < 0 ? "" : oc_map_continent(map, continent)->id);
}

int oc_classic_continent_of(const OcMap *map, guint territory)
{
    return oc_map_find_continent(map, oc_map_territory(map, territory)->continent);
}

guint oc_classic_count_members(const OcMap *map, guint continent)
{
    const char *id = oc_map_continent(map, continent)->id;
    guint count = 0;
    for (guint t = 0; t < map->territories->len; t++)
        count += g_str_equal(oc_map_territory(map, t)->continent, id);
    return count;
}

guint oc_classic_add_continent(OcMap *map)
{
    OcText name = {NULL};
    g_autofree char *id = next_name(map, FALSE, &name);
    oc_map_add_continent(map, id, &name, FIRST_BONUS);
    oc_text_clear(&name);
    return map->continents->len - 1;
}

static void move_members(OcMap *map, const char *old_id, const char *new_id)
{
    for (guint t = 0; t < map->territories->len; t++)
        follow(&oc_map_territory(map, t)->continent, old_id, new_id);
}

static int place_in_objective(const OcMap *map, guint objective, guint continent)
{
    guint place = 0;
    return g_ptr_array_find_with_equal_func(oc_map_objective(map, objective)->continents,
                                            oc_map_continent(map, continent)->id, g_str_equal,
                                            &place)
               ? (int)place
               : -1;
}

gboolean oc_classic_objective_has(const OcMap *map, guint objective, guint continent)
{
    return place_in_objective(map, objective, continent) >= 0;
}

void oc_classic_remove_continent(OcMap *map, guint continent)
{
    move_members(map, oc_map_continent(map, continent)->id, "");
    for (guint i = map->objectives->len; i-- > 0;)
        if (oc_classic_objective_has(map, i, continent))
            g_array_remove_index(map->objectives, i);
    g_array_remove_index(map->continents, continent);

    for (guint i = 0; i < map->objectives->len; i++) {
        OcMapObjective *objective = oc_map_objective(map, i);
        objective->others =
            MIN(objective->others, map->continents->len - objective->continents->len);
    }
}

gboolean oc_classic_set_continent_id(OcMap *map, guint continent, const char *id, GError **error)
{
    if (!oc_id_check(map, oc_map_find_continent, continent, id, error))
        return FALSE;

    OcMapContinent *own = oc_map_continent(map, continent);
    move_members(map, own->id, id);
    for (guint i = 0; i < map->objectives->len; i++) {
        GPtrArray *ids = oc_map_objective(map, i)->continents;
        for (guint j = 0; j < ids->len; j++)
            follow((char **)&g_ptr_array_index(ids, j), own->id, id);
    }
    replace(&own->id, id);
    return TRUE;
}

void oc_classic_name_continent(OcMap *map, guint continent, const OcText *name)
{
    OcMapContinent *own = oc_map_continent(map, continent);
    g_autofree char *id =
        oc_id_after_renaming(map, oc_map_find_continent, own->id, &own->name, name);
    oc_classic_set_continent_id(map, continent, id, NULL);
    oc_text_assign(&own->name, name);
}

gboolean oc_classic_toggle_objective(OcMap *map, guint objective, guint continent, GError **error)
{
    OcMapObjective *own = oc_map_objective(map, objective);
    const int place = place_in_objective(map, objective, continent);
    if (place < 0)
        g_ptr_array_add(own->continents, g_strdup(oc_map_continent(map, continent)->id));
    else if (own->continents->len > 1)
        g_ptr_array_remove_index(own->continents, (guint)place);
    else
        return oc_refuse(error, _("An objective names at least one continent."));
    own->others = MIN(own->others, map->continents->len - own->continents->len);
    return TRUE;
}
