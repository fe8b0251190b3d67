/* Loads a saved game: it starts the match again, replays the log and checks the result. */
#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/game-log.h"
#include "engine/formats/map-file.h"

/* Returns the game as it was before its first action. */
static OcGame *start_game(OcJson save, int version, const OcSetup *setup, GError **error)
{
    const OcJson setup_field = oc_json_get(save, "setup");
    const OcJson map_field = oc_json_get(save, "map");
    const OcJson start = oc_json_get(save, "start");
    g_autoptr(OcMap) map = oc_map_read_json(map_field, error);
    g_autoptr(GError) cause = NULL;
    g_autoptr(OcGame) game = NULL;

    if (map == NULL)
        return NULL;
    if (oc_json_exists(oc_json_get(setup_field, "lay")))
        return oc_save_read_laying(setup_field, version, setup, error);
    oc_save_migrate_map(map, version);
    game = oc_game_new(map, setup, &cause);
    if (game == NULL)
        oc_json_fail(g_error_matches(cause, OC_ERROR, OC_ERROR_FAULTS) ? map_field : setup_field,
                     error, OC_ERROR_INVALID, "%s", cause->message);
    else if (version >= 2 && oc_json_exists(start) && oc_json_type(start) != OC_JSON_NULL)
        return oc_save_read_start(start, game, error);
    return g_steal_pointer(&game);
}

/* Checks that the replayed game is the saved one, and gives it the keys that were not read. */
static gboolean compare_with_file(OcGame *game, int version, OcJson save, GError **error)
{
    g_autoptr(GBytes) bytes = oc_save_outline(game, version);
    g_autoptr(OcJsonDocument) outline = oc_json_parse_bytes(bytes, error);

    if (outline == NULL || !oc_save_verify(oc_json_root(outline), save, error))
        return FALSE;

    GHashTable *extras = oc_json_find_extras(oc_json_root(outline), save);

    if (extras != NULL)
        g_object_set_data_full(G_OBJECT(game), OC_SAVE_EXTRAS_KEY, extras,
                               (GDestroyNotify)g_hash_table_unref);
    return TRUE;
}

OcGame *oc_game_read_json(OcJson object, GError **error)
{
    const int version = oc_json_read_header(object, OC_GAME_FORMAT, OC_GAME_VERSION, error);
    const OcJson deck_field = oc_json_get(object, "deck");
    const OcMatchInfo info = oc_save_read_info(oc_json_get(object, "match"));
    g_autoptr(OcGameSummary) summary = oc_game_summary_new();
    g_autoptr(OcDeck) deck = NULL;
    g_autoptr(OcGame) game = NULL;

    if (version == 0 || !oc_save_read_seats(oc_json_get(object, "seats"), summary, error))
        return NULL;

    OcSetup setup = oc_setup_default(summary->n_players);

    for (guint p = 0; p < setup.n_players; p++)
        setup.colours[p] = summary->seats[p].colour;
    if (!oc_save_read_setup(oc_json_get(object, "setup"), version, &setup, error))
        return NULL;
    if (oc_json_exists(deck_field)) {
        setup.deck = deck = oc_deck_read_json(deck_field, error);
        if (deck == NULL)
            return NULL;
    }
    game = start_game(object, version, &setup, error);
    if (game == NULL || !oc_log_play_json(game, object, error))
        return NULL;
    for (guint p = 0; p < setup.n_players; p++) {
        oc_game_set_seat(game, (OcPlayer)p, summary->seats[p].level, summary->seats[p].lent);
        oc_game_set_name(game, (OcPlayer)p, summary->seats[p].name);
    }
    oc_game_set_info(game, &info);
    return compare_with_file(game, version, object, error) ? g_steal_pointer(&game) : NULL;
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
