#include "engine/import/assemble.h"

#include "engine/base/i18n.h"

#define MAX_ID_LENGTH 60

/* Returns an id such as "sao_paulo" that is not yet in `used`, which takes it over. */
static const char *make_id(const char *name, const char *fallback, GHashTable *used)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_autoptr(GString) stem = g_string_new(NULL);
    char *id;

    for (const char *at = ascii; *at != '\0' && stem->len < MAX_ID_LENGTH; at++) {
        if (g_ascii_isalnum(*at))
            g_string_append_c(stem, g_ascii_tolower(*at));
        else if (stem->len > 0 && stem->str[stem->len - 1] != '_')
            g_string_append_c(stem, '_');
    }
    if (g_str_has_suffix(stem->str, "_"))
        g_string_truncate(stem, stem->len - 1);
    if (stem->len == 0)
        g_string_assign(stem, fallback);
    id = g_strdup(stem->str);
    for (guint number = 2; g_hash_table_contains(used, id) || g_str_equal(id, "joker"); number++) {
        g_free(id);
        id = g_strdup_printf("%s_%u", stem->str, number);
    }
    g_hash_table_add(used, id);
    return id;
}

/* Returns the id in the map of each continent of the source, or NULL for one that is left out. */
static const char **add_continents(OcMap *map, OcSourceMap *source)
{
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char **ids = g_new0(const char *, source->continents->len);
    OcSet inhabited = {0};

    for (guint t = 0; t < source->territories->len; t++)
        oc_set_add(&inhabited, oc_source_territory(source, t)->continent);
    for (guint c = 0; c < source->continents->len; c++) {
        const OcSourceContinent *from = oc_source_continent(source, c);
        OcMapContinent *continent;

        if (!oc_set_has(&inhabited, c)) {
            oc_source_map_note(source, _("The continent “%s” has no territory, and was left out."),
                               from->name);
            continue;
        }
        continent = oc_map_add_continent(map, make_id(from->name, "continent", used),
                                         &(OcText){.en = from->name}, from->bonus);
        continent->has_colour = from->colour != OC_SOURCE_NO_COLOUR;
        continent->colour = continent->has_colour ? (guint32)from->colour : 0;
        ids[c] = continent->id;
    }
    return ids;
}

static void add_territories(OcMap *map, const OcSourceMap *source, const OcHexGrid *grid,
                            const char *const *continent_ids)
{
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const OcCell middle = oc_cell(grid->width / 2, grid->height / 2);

    for (guint t = 0; t < source->territories->len; t++) {
        const OcSourceTerritory *from = oc_source_territory(source, t);

        oc_map_add_territory(map, make_id(from->name, "territory", used),
                             &(OcText){.en = from->name}, continent_ids[from->continent])
            ->suit = from->suit;
    }
    for (int cell = 0; cell < oc_hex_grid_count_cells(grid); cell++) {
        const OcCell at = oc_cell_subtract(oc_hex_grid_cell(grid, cell), middle);

        if (grid->owners[cell] != OC_SEA)
            g_array_append_val(oc_map_territory(map, grid->owners[cell])->hexes, at);
    }
}

static void add_borders(OcMap *map, const OcSourceMap *source, const OcHexGrid *grid)
{
    for (guint a = 0; a < map->territories->len; a++) {
        map->dead_ends |= oc_source_map_count_neighbours(source, a) < 2;
        for (guint b = a + 1; b < map->territories->len; b++) {
            const char *id_a = oc_map_territory(map, a)->id, *id_b = oc_map_territory(map, b)->id;
            const gboolean forwards = oc_set_has(&oc_source_territory(source, a)->attacks, b);
            const gboolean backwards = oc_set_has(&oc_source_territory(source, b)->attacks, a);
            const gboolean by_land = (forwards || backwards) && oc_hex_grid_touch(grid, a, b) &&
                                     !oc_set_has(&oc_source_territory(source, a)->lanes, b);

            if ((forwards || backwards) && !by_land)
                oc_map_add_lane(map, id_a, id_b);
            if (oc_hex_grid_touch(grid, a, b) && !by_land)
                oc_map_add_wall(map, id_a, id_b);
            if (forwards != backwards)
                oc_map_add_one_way(map, forwards ? id_a : id_b, forwards ? id_b : id_a);
        }
    }
}

static void add_objective(OcMap *map, OcSourceMap *source, const OcSourceObjective *from,
                          const char *const *continent_ids)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < from->continents->len; i++)
        if (continent_ids[g_array_index(from->continents, guint, i)] != NULL)
            g_ptr_array_add(ids,
                            g_strdup(continent_ids[g_array_index(from->continents, guint, i)]));
    if (ids->len + from->others == 0 || ids->len + from->others > map->continents->len)
        oc_source_map_note(source,
                           _("A mission needs continents that the map lacks, and was left out."));
    else
        g_ptr_array_extend_and_steal(oc_map_add_objective(map, from->others)->continents,
                                     g_steal_pointer(&ids));
}

static void set_rule(OcMap *map, const char *key, guint value)
{
    g_autofree char *text = g_strdup_printf("%u", value);

    if (value > 0)
        oc_dict_set(&map->rules, key, text);
}

OcMap *oc_assemble_map(OcSourceMap *source, const OcHexGrid *grid)
{
    OcMap *map = oc_map_new(OC_MODE_CLASSIC);
    g_autofree const char **continent_ids = add_continents(map, source);

    oc_text_set(&map->name, source->name, NULL);
    if (source->author != NULL && *source->author != '\0')
        oc_text_set(&map->author, source->author, NULL);
    oc_text_set(&map->description, source->description, NULL);
    add_territories(map, source, grid, continent_ids);
    add_borders(map, source, grid);
    for (guint i = 0; i < source->objectives->len; i++)
        add_objective(map, source, oc_source_objective(source, i), continent_ids);
    set_rule(map, "objective-territories", source->objective_territories);
    set_rule(map, "objective-garrisons", source->objective_garrisons);
    return map;
}
