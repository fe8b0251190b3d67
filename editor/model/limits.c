#include "editor/model/limits.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"

static guint longest_name(const OcMap *map)
{
    guint longest = MAX(oc_text_max_length(&map->name), oc_text_max_length(&map->author));
    for (guint i = 0; i < map->territories->len; i++)
        longest = MAX(longest, oc_text_max_length(&oc_map_territory(map, i)->name));
    for (guint i = 0; i < map->continents->len; i++)
        longest = MAX(longest, oc_text_max_length(&oc_map_continent(map, i)->name));
    return longest;
}

static guint highest_bonus(const OcMap *map)
{
    guint highest = 0;
    for (guint i = 0; i < map->continents->len; i++)
        highest = MAX(highest, oc_map_continent(map, i)->bonus);
    return highest;
}

static guint farthest_coordinate(const OcMap *map)
{
    g_autoptr(GArray) cells = oc_land_used_cells(map);
    for (guint i = 0; i < map->territories->len; i++)
        if (oc_map_territory(map, i)->has_label)
            oc_cells_add(cells, oc_map_territory(map, i)->label);
    for (guint i = 0; i < map->continents->len; i++)
        if (oc_map_continent(map, i)->has_label)
            oc_cells_add(cells, oc_map_continent(map, i)->label);

    int farthest = 0;
    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = oc_cells_at(cells, i);
        farthest = MAX(farthest, MAX(ABS(cell.q), ABS(cell.r)));
    }
    return (guint)farthest;
}

gboolean oc_limits_check(const OcMap *map, GError **error)
{
    const struct {
        guint value, limit;
        const char *message;
    } limits[] = {
        {oc_map_count_hexes(map),
         map->mode == OC_MODE_DUEL ? OC_MAX_DUEL_HEXES : OC_MAX_CLASSIC_HEXES,
         N_("This map can have at most %s hexes.")},
        {farthest_coordinate(map), OC_MAX_COORDINATE,
         N_("A map can reach at most %s hexes from the middle of the sea.")},
        {map->territories->len, OC_MAX_CLASSIC_TERRITORIES,
         N_("A map can have at most %s territories.")},
        {map->continents->len, OC_MAX_CONTINENTS, N_("A map can have at most %s continents.")},
        {map->objectives->len, OC_MAX_OBJECTIVES, N_("A map can have at most %s objectives.")},
        {MAX(map->lanes->len, map->walls->len), OC_MAX_MAP_PAIRS,
         N_("A map can have at most %s sea lanes, and as many walls.")},
        {map->one_way->len, OC_MAX_MAP_PAIRS, N_("A map can have at most %s one-way borders.")},
        {MAX(map->tiles->len, map->ports->len), OC_MAX_MAP_PIECES,
         N_("A map can have at most %s tiles or ports.")},
        {highest_bonus(map), OC_MAX_CONTINENT_BONUS, N_("A bonus can be at most %s armies.")},
        {longest_name(map), OC_MAX_NAME_LENGTH, N_("A name can have at most %s characters.")},
        {oc_text_max_length(&map->description), OC_MAX_DESCRIPTION_LENGTH,
         N_("A description can have at most %s characters.")},
    };

    for (guint i = 0; i < G_N_ELEMENTS(limits); i++) {
        if (limits[i].value > limits[i].limit) {
            g_autofree char *limit = oc_format_count(limits[i].limit);
            g_autoptr(GString) message = g_string_new(_(limits[i].message));
            g_string_replace(message, "%s", limit, 1);
            g_set_error_literal(error, OC_ERROR, OC_ERROR_LIMIT, message->str);
            return FALSE;
        }
    }
    return TRUE;
}
