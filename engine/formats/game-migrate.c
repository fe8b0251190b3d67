/* Migrations change what was read from an older save before its log is replayed. A migration must
 * not change the outcome of any action. */
#include "engine/formats/builtin.h"
#include "engine/formats/game-file-private.h"

/* Returns whether a saved name is a built-in one that lacks only its articles. */
static gboolean lacks_articles(const OcText *saved, const OcText *builtin)
{
    OcText bare = *builtin;

    bare.articles = NULL;
    return oc_text_equal(saved, &bare);
}

static gboolean has_same_places(const OcMap *map, const OcMap *builtin)
{
    if (map->territories->len != builtin->territories->len ||
        map->continents->len != builtin->continents->len)
        return FALSE;
    for (guint t = 0; t < map->territories->len; t++)
        if (!lacks_articles(&oc_map_territory(map, t)->name, &oc_map_territory(builtin, t)->name))
            return FALSE;
    for (guint c = 0; c < map->continents->len; c++)
        if (!lacks_articles(&oc_map_continent(map, c)->name, &oc_map_continent(builtin, c)->name))
            return FALSE;
    return TRUE;
}

/* The first release's classic maps had no articles. A save on one of them takes today's. */
static void add_articles(OcMap *map)
{
    static const char *const first_maps[] = {"world", "italy"};

    for (gsize i = 0; i < G_N_ELEMENTS(first_maps); i++) {
        const OcMap *builtin = oc_builtin_map(first_maps[i]);

        if (!has_same_places(map, builtin))
            continue;
        for (guint t = 0; t < map->territories->len; t++)
            oc_text_assign(&oc_map_territory(map, t)->name, &oc_map_territory(builtin, t)->name);
        for (guint c = 0; c < map->continents->len; c++)
            oc_text_assign(&oc_map_continent(map, c)->name, &oc_map_continent(builtin, c)->name);
    }
}

void oc_save_migrate_map(OcMap *map, int version)
{
    if (version < 2 && map->mode == OC_MODE_CLASSIC)
        add_articles(map);
}
