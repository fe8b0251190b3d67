#include "engine/base/file.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/game-log.h"
#include "engine/formats/map-file.h"
#include "engine/formats/state-json.h"

const char *const oc_save_moves[] = {"one", "any", NULL};

static void write_seats(OcGame *game, OcJsonWriter *writer)
{
    const OcSetup *setup = oc_game_get_setup(game);

    oc_json_begin_array(writer, "seats", OC_JSON_LINES);
    for (guint p = 0; p < setup->n_players; p++) {
        const char *name = oc_game_get_chosen_name(game, (OcPlayer)p);

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "colour", oc_colour_keyword(setup->colours[p]));
        oc_json_write_string(writer, "level",
                             oc_level_keyword(oc_game_get_level(game, (OcPlayer)p)));
        if (oc_game_is_lent(game, (OcPlayer)p))
            oc_json_write_boolean(writer, "lent", TRUE);
        if (name != NULL)
            oc_json_write_string(writer, "name", name);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

static void write_setup(OcGame *game, OcJsonWriter *writer)
{
    const OcSetup *setup = oc_game_get_setup(game);
    const OcLay *lay = oc_game_get_lay(game);

    oc_json_begin_object(writer, "setup", OC_JSON_LINES);
    oc_json_write_uint64(writer, "seed", setup->seed);
    if (setup->first != OC_NOBODY)
        oc_json_write_int(writer, "first", setup->first);
    if (lay != NULL)
        oc_json_write_string(writer, "lay", oc_tile_set_keyword(lay->set));
    oc_json_write_boolean(writer, "ports", setup->ports);
    oc_json_write_int(writer, "defence_dice", setup->defence_dice);
    oc_json_write_string(writer, "strategic_move", oc_save_moves[setup->move_any ? 1 : 0]);
    oc_json_write_string(writer, "goal", oc_goal_keyword(setup->goal));
    oc_json_write_int(writer, "rounds", setup->rounds);
    oc_json_end(writer);
}

static GBytes *write_game(OcGame *game, gboolean packed, GError **error)
{
    const OcDeck *deck = oc_game_get_setup(game)->deck;
    OcJsonWriter *writer = oc_json_writer_new();
    g_autoptr(GBytes) bytes = NULL;
    gboolean fits;

    oc_json_begin_object(writer, NULL, OC_JSON_LINES);
    oc_json_write_header(writer, OC_GAME_FORMAT, OC_GAME_VERSION);
    oc_json_write_boolean(writer, "finished", oc_game_get_phase(game) == OC_PHASE_OVER);
    write_seats(game, writer);
    write_setup(game, writer);
    oc_map_write_json(oc_game_get_map(game), writer, "map");
    if (deck != NULL)
        oc_deck_write_json(deck, writer, "deck");
    fits = oc_log_write_json(game, packed, writer, error);
    oc_game_write_position(game, writer, "state");
    oc_json_end(writer);
    bytes = oc_json_writer_finish(writer);
    return fits ? g_steal_pointer(&bytes) : NULL;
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
