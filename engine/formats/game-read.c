#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/game-log.h"
#include "engine/formats/map-file.h"

typedef struct {
    OcLevel level;
    gboolean lent;
    const char *name; /* or NULL */
} Seat;

static gboolean read_seat(OcJson object, OcColour *colour, Seat *seat, GError **error)
{
    const OcJson name = oc_json_get(object, "name");
    const OcJson lent = oc_json_get(object, "lent");
    const char *colours[OC_N_COLOURS + 1] = {NULL};
    const char *levels[OC_N_LEVELS + 1] = {NULL};
    int colour_index = 0;
    int level_index = 0;

    for (int i = 0; i < OC_N_COLOURS; i++)
        colours[i] = oc_colour_keyword((OcColour)i);
    for (int i = 0; i < OC_N_LEVELS; i++)
        levels[i] = oc_level_keyword((OcLevel)i);
    if (!oc_json_read_object(object, error) ||
        !oc_json_read_keyword(oc_json_get(object, "colour"), colours, &colour_index, error) ||
        !oc_json_read_keyword(oc_json_get(object, "level"), levels, &level_index, error) ||
        (oc_json_exists(lent) && !oc_json_read_boolean(lent, &seat->lent, error)))
        return FALSE;
    *colour = (OcColour)colour_index;
    seat->level = (OcLevel)level_index;
    return !oc_json_exists(name) ||
           oc_json_read_string(name, OC_MAX_NAME_LENGTH, &seat->name, error);
}

static gboolean read_seats(OcJson list, OcSetup *setup, Seat seats[OC_MAX_PLAYERS], GError **error)
{
    guint p = 0;

    if (!oc_json_read_array(list, OC_MAX_PLAYERS, error))
        return FALSE;
    if (oc_json_length(list) < 2)
        return oc_json_fail(list, error, OC_ERROR_INVALID, _("a match needs at least two seats."));
    *setup = oc_setup_default(oc_json_length(list));
    OC_JSON_FOREACH (item, list) {
        if (!read_seat(item, &setup->colours[p], &seats[p], error))
            return FALSE;
        p++;
    }
    return TRUE;
}

static gboolean read_setup(OcJson object, OcSetup *setup, GError **error)
{
    const OcJson starter = oc_json_get(object, "first");
    const char *const goals[] = {
        oc_goal_keyword(OC_GOAL_DEFAULT), oc_goal_keyword(OC_GOAL_OBJECTIVES),
        oc_goal_keyword(OC_GOAL_WORLD), oc_goal_keyword(OC_GOAL_POINTS), NULL};
    int first = OC_NOBODY;
    int defence_dice = 0;
    int goal = 0;
    int rounds = 0;

    if (!oc_json_read_object(object, error) ||
        !oc_json_read_uint64(oc_json_get(object, "seed"), &setup->seed, error) ||
        (oc_json_exists(starter) &&
         !oc_json_read_int(starter, 0, (int)setup->n_players - 1, &first, error)) ||
        !oc_json_read_boolean(oc_json_get(object, "ports"), &setup->ports, error) ||
        !oc_json_read_int(oc_json_get(object, "defence_dice"), 2, OC_MAX_DICE, &defence_dice,
                          error) ||
        !oc_json_read_keyword(oc_json_get(object, "strategic_move"), oc_save_moves,
                              &setup->move_any, error) ||
        !oc_json_read_keyword(oc_json_get(object, "goal"), goals, &goal, error) ||
        !oc_json_read_int(oc_json_get(object, "rounds"), 1, OC_MAX_ROUNDS, &rounds, error))
        return FALSE;
    setup->first = (OcPlayer)first;
    setup->defence_dice = (guint)defence_dice;
    setup->goal = (OcGoal)goal;
    setup->rounds = (guint)rounds;
    return TRUE;
}

/* The game before its first action. */
static OcGame *start_game(OcJson save, const OcSetup *setup, GError **error)
{
    const OcJson setup_field = oc_json_get(save, "setup");
    const OcJson map_field = oc_json_get(save, "map");
    const OcJson lay = oc_json_get(setup_field, "lay");
    const char *sets[OC_N_TILE_SETS + 1] = {NULL};
    g_autoptr(OcMap) map = oc_map_read_json(map_field, error);
    g_autoptr(GError) cause = NULL;
    OcGame *game;
    int set = 0;

    for (int i = 0; i < OC_N_TILE_SETS; i++)
        sets[i] = oc_tile_set_keyword((OcTileSet)i);
    if (map == NULL || (oc_json_exists(lay) && !oc_json_read_keyword(lay, sets, &set, error)))
        return NULL;
    game = oc_json_exists(lay) ? oc_game_new_laying((OcTileSet)set, setup, &cause)
                               : oc_game_new(map, setup, &cause);
    if (game == NULL)
        oc_json_fail(g_error_matches(cause, OC_ERROR, OC_ERROR_FAULTS) ? map_field : setup_field,
                     error, OC_ERROR_INVALID, "%s", cause->message);
    return game;
}

OcGame *oc_game_read_json(OcJson object, GError **error)
{
    const OcJson deck_field = oc_json_get(object, "deck");
    g_autoptr(OcDeck) deck = NULL;
    g_autoptr(OcGame) game = NULL;
    Seat seats[OC_MAX_PLAYERS] = {0};
    OcSetup setup = {0};

    if (!oc_json_read_header(object, OC_GAME_FORMAT, OC_GAME_VERSION, error) ||
        !read_seats(oc_json_get(object, "seats"), &setup, seats, error) ||
        !read_setup(oc_json_get(object, "setup"), &setup, error))
        return NULL;
    if (oc_json_exists(deck_field)) {
        setup.deck = deck = oc_deck_read_json(deck_field, error);
        if (deck == NULL)
            return NULL;
    }
    game = start_game(object, &setup, error);
    if (game == NULL || !oc_log_play_json(game, object, error) ||
        !oc_game_verify(game, object, error))
        return NULL;
    for (guint p = 0; p < setup.n_players; p++) {
        oc_game_set_seat(game, (OcPlayer)p, seats[p].level, seats[p].lent);
        oc_game_set_name(game, (OcPlayer)p, seats[p].name);
    }
    return g_steal_pointer(&game);
}

OcGame *oc_game_from_bytes(GBytes *bytes, GError **error)
{
    g_autoptr(OcJsonDocument) document = oc_json_parse_bytes(bytes, error);

    return document != NULL ? oc_game_read_json(oc_json_root(document), error) : NULL;
}

OcGame *oc_game_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_file_read(path, error);
    OcGame *game;

    if (bytes == NULL)
        return NULL;
    game = oc_game_from_bytes(bytes, error);
    if (game == NULL)
        oc_file_prefix_error(error, path);
    return game;
}
