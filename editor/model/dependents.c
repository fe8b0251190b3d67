#include "editor/model/dependents.h"

#include "editor/model/start-position.h"
#include "engine/map/borders.h"

/* Returns whether two maps differ in anything but their texts and their puzzle marks. */
static gboolean play_differently(const OcMap *a, const OcMap *b)
{
    g_autoptr(OcMap) renamed = oc_map_copy(a);
    oc_text_assign(&renamed->name, &b->name);
    oc_text_assign(&renamed->author, &b->author);
    oc_text_assign(&renamed->description, &b->description);
    renamed->is_puzzle = b->is_puzzle;
    renamed->puzzle_chance = b->puzzle_chance;
    return !oc_map_equal(renamed, b);
}

OcMap *oc_update_dependents(const OcMap *before, const OcMap *after)
{
    if (after->one_way->len == 0 && !after->position && !after->is_puzzle)
        return oc_map_ref(after);

    OcMap *map = oc_map_copy(after);
    oc_map_prune_one_way(map);
    oc_start_position_prune(map);

    if (!map->position || (map->is_puzzle && play_differently(before, map))) {
        map->is_puzzle = FALSE;
        map->puzzle_chance = 0;
    }
    return map;
}
