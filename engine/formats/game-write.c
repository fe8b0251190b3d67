/* Writes a saved game, in the oldest version of the format that can hold it. */
#include "engine/base/file.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/game-log.h"
#include "engine/formats/map-file.h"

static gboolean level_fits_version_1(OcLevel level)
{
    return level == OC_LEVEL_HUMAN || level == OC_LEVEL_RANDOM || level == OC_LEVEL_EASY ||
           level == OC_LEVEL_NORMAL || level == OC_LEVEL_HARD;
}

int oc_game_file_version(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++)
        if (!level_fits_version_1(oc_game_get_level(game, (OcPlayer)p)))
            return 2;
    if (oc_game_get_start(game) != NULL || (state != NULL && state->draw != OC_DRAW_NONE))
        return 2;
    return oc_map_file_version(oc_game_get_map(game)) == 1 && oc_save_setup_fits_version_1(game)
               ? 1
               : 2;
}

/* Opens the save's object, and writes the members that come before the map. */
static OcJsonWriter *begin_save(OcGame *game, int version, gboolean outline)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_LINES);
    oc_json_write_header(writer, OC_GAME_FORMAT, version);
    oc_json_write_boolean(writer, "finished", oc_game_get_phase(game) == OC_PHASE_OVER);
    oc_save_write_info(oc_game_get_info(game), writer);
    oc_save_write_seats(game, outline, writer);
    oc_save_write_setup(game, version, writer);
    if (version >= 2)
        oc_save_write_start(game, writer);
    return writer;
}

static GBytes *end_save(OcGame *game, int version, OcJsonWriter *writer)
{
    oc_save_write_state(game, version, writer);
    oc_json_end(writer);
    return oc_json_writer_finish(writer);
}

GBytes *oc_save_outline(OcGame *game, int version)
{
    OcJsonWriter *writer = begin_save(game, version, TRUE);

    if (oc_game_get_lay(game) != NULL)
        oc_map_write_json(oc_game_get_map(game), writer, "map");
    else
        oc_json_write_literal(writer, "map", "null");
    oc_json_write_literal(writer, "deck", "null");
    oc_json_write_literal(writer, "log", "null");
    oc_json_write_literal(writer, "packed_log", "null");
    return end_save(game, version, writer);
}

static GBytes *write_game(OcGame *game, gboolean packed, GError **error)
{
    const int version = oc_game_file_version(game);
    const OcDeck *deck = oc_game_get_setup(game)->deck;
    GHashTable *extras = g_object_get_data(G_OBJECT(game), OC_SAVE_EXTRAS_KEY);
    OcJsonWriter *writer = begin_save(game, version, FALSE);

    oc_map_write_json(oc_game_get_map(game), writer, "map");
    if (deck != NULL)
        oc_deck_write_json(deck, writer, "deck");

    const gboolean fits = oc_log_write_json(game, packed, writer, error);
    g_autoptr(GBytes) bytes = end_save(game, version, writer);

    if (!fits)
        return NULL;
    if (extras == NULL || g_bytes_get_size(bytes) > OC_MAX_FILE_SIZE)
        return g_steal_pointer(&bytes);

    g_autoptr(OcJsonDocument) document = oc_json_parse_bytes(bytes, error);

    return document != NULL ? oc_json_merge_extras(oc_json_root(document), extras) : NULL;
}

GBytes *oc_game_to_bytes(OcGame *game, GError **error)
{
    g_autoptr(GBytes) bytes = write_game(game, FALSE, error);

    if (bytes != NULL && g_bytes_get_size(bytes) > OC_MAX_FILE_SIZE) {
        g_bytes_unref(bytes);
        bytes = write_game(game, TRUE, error);
    }
    if (bytes == NULL || !oc_file_check_size(g_bytes_get_size(bytes), error))
        return NULL;
    return g_steal_pointer(&bytes);
}

gboolean oc_game_save(OcGame *game, const char *path, GError **error)
{
    g_autoptr(GBytes) map = oc_map_to_bytes(oc_game_get_map(game));
    g_autoptr(OcMap) reopened = oc_map_from_bytes(map, error);
    g_autoptr(GBytes) bytes = reopened != NULL ? oc_game_to_bytes(game, error) : NULL;

    if (bytes == NULL) {
        oc_file_prefix_save_error(error, path);
        return FALSE;
    }
    return oc_file_write(path, bytes, error);
}

OcGame *oc_game_duplicate(OcGame *game, guint n_actions)
{
    OcGame *copy = oc_game_fork(game, n_actions);
    GHashTable *extras = g_object_get_data(G_OBJECT(game), OC_SAVE_EXTRAS_KEY);

    oc_game_set_info(copy, oc_game_get_info(game));
    if (extras != NULL)
        g_object_set_data_full(G_OBJECT(copy), OC_SAVE_EXTRAS_KEY, g_hash_table_ref(extras),
                               (GDestroyNotify)g_hash_table_unref);
    return copy;
}
