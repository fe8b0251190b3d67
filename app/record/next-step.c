#include "app/record/next-step.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"

/* Returns the highest level among the computer's own seats, or OC_LEVEL_HUMAN if it has none. */
static OcLevel find_opposition(OcGame *game)
{
    OcLevel highest = OC_LEVEL_HUMAN;

    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++)
        if (!oc_game_belongs_to_person(game, (OcPlayer)p))
            highest = MAX(highest, oc_game_get_level(game, (OcPlayer)p));
    return highest;
}

/* Returns a new match like `game` on `map`, with every computer at `level`. Returns NULL if the
 * rules do not suit that map. */
static OcGame *create_match(OcGame *game, const OcMap *map, OcLevel level)
{
    OcSetup setup = *oc_game_get_setup(game);

    setup.seed = oc_setup_random_seed();
    OcGame *next = oc_game_new(map, &setup, NULL);
    for (OcPlayer p = 0; next && p < (OcPlayer)setup.n_players; p++) {
        oc_game_set_name(next, p, oc_game_get_chosen_name(game, p));
        oc_game_set_level(next, p, oc_game_belongs_to_person(game, p) ? OC_LEVEL_HUMAN : level);
    }
    return next;
}

/* Against the computer, a map is new until that level has been beaten on it. Among people, it is
 * new until it has been played. */
static gboolean is_new_map(const OcMap *map, const OcPersonStats *person, OcLevel level)
{
    g_autofree char *key = oc_record_map_key(map);

    if (level != OC_LEVEL_HUMAN)
        return oc_person_stats_best_level(person, key) < level;
    for (guint i = 0; i < person->history->len; i++)
        if (g_str_equal(g_array_index(person->history, OcHistoryEntry, i).match->map_key, key))
            return FALSE;
    return TRUE;
}

static OcNextStep suggest_map(OcGame *game, const OcPersonStats *person, OcLevel level)
{
    const OcMap *played = oc_game_get_map(game);

    for (const char *const *id = oc_builtin_map_ids(); *id; id++) {
        const OcMap *map = oc_builtin_map(*id);
        OcGame *next = map->mode == played->mode && !oc_map_equal(map, played) &&
                               is_new_map(map, person, level)
                           ? create_match(game, map, level)
                           : NULL;
        if (next)
            return (OcNextStep){g_strdup_printf(_("Next Map: %s"), oc_text_get(&map->name)), next};
    }
    return (OcNextStep){0};
}

OcNextStep oc_next_step_suggest(OcGame *game, const OcPersonStats *person)
{
    const OcPlayer winner = oc_game_get_state(game)->winner;
    const OcLevel opposition = find_opposition(game);

    if (winner == OC_NOBODY || !oc_game_belongs_to_person(game, winner))
        return (OcNextStep){0};
    if (opposition == OC_LEVEL_HUMAN || opposition == OC_LEVEL_BEST)
        return suggest_map(game, person, opposition);

    const OcLevel higher = opposition + 1;
    OcGame *next = create_match(game, oc_game_get_map(game), higher);
    return (OcNextStep){next ? g_strdup_printf(_("Next Level: %s"), oc_level_name(higher)) : NULL,
                        next};
}

void oc_next_step_clear(OcNextStep *step)
{
    g_clear_pointer(&step->label, g_free);
    g_clear_object(&step->game);
}
