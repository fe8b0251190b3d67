/* The commands that play a match, or replay one. */
#include <stdio.h>

#include "app/cli/command.h"
#include "app/cli/protocol.h"
#include "engine/formats/game-file.h"
#include "engine/formats/game-log.h"
#include "engine/formats/open.h"
#include "engine/formats/state-json.h"

/* Reads up to a newline, keeping one byte more than the limit so that a longer line is refused. */
static gboolean read_line(GString *line)
{
    int c;

    g_string_truncate(line, 0);
    while ((c = getchar_unlocked()) != EOF && c != '\n')
        if (line->len <= OC_PROTOCOL_MAX_LINE)
            g_string_append_c(line, (char)c);
    return c != EOF || line->len > 0;
}

static void converse(OcGame *game)
{
    g_autoptr(GString) line = g_string_new("state");

    do
        oc_cli_print_bytes(oc_protocol_answer(game, line->str, line->len));
    while (fflush(stdout) == 0 && read_line(line));
}

static gboolean parse_tile_set(const char *text, OcTileSet *set, GError **error)
{
    for (int i = 0; i < OC_N_TILE_SETS; i++) {
        if (g_ascii_strcasecmp(text, oc_tile_set_keyword((OcTileSet)i)) == 0) {
            *set = (OcTileSet)i;
            return TRUE;
        }
    }
    g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID,
                        _("--tiles must be small, standard or large."));
    return FALSE;
}

/* Without a map, the duel begins by laying `tiles`. */
static OcGame *start_game(const OcMap *map, const char *tiles, const char *seats,
                          OcGameOptions *options, GError **error)
{
    guint64 n_players = map != NULL ? oc_cli_default_seats(map) : 2;
    OcTileSet set = OC_TILE_SET_STANDARD;
    OcSetup setup;

    if (!oc_cli_read_number(seats, "--seats", 2, OC_MAX_PLAYERS, &n_players, error) ||
        !oc_game_options_get_map_setup(options, map, (guint)n_players, &setup, error) ||
        (tiles != NULL && !parse_tile_set(tiles, &set, error)))
        return NULL;
    oc_cli_note_idle_rules(&setup, map != NULL ? map->mode : OC_MODE_DUEL);
    if (map == NULL)
        return oc_game_new_laying(set, &setup, error);
    return oc_cli_require_valid(map, error) ? oc_game_new(map, &setup, error) : NULL;
}

OcExit oc_command_play(OcCall *call, GError **error)
{
    g_autofree char *seats = NULL;
    g_autofree char *tiles = NULL;
    gboolean lay = FALSE;
    const GOptionEntry entries[] = {
        {"seats", 0, 0, G_OPTION_ARG_FILENAME, &seats,
         N_("How many play a classic map (default: 4)"), "N"},
        {"lay", 0, 0, G_OPTION_ARG_NONE, &lay, N_("Lay the tiles first, instead of naming a map"),
         NULL},
        {"tiles", 0, 0, G_OPTION_ARG_FILENAME, &tiles,
         N_("The tiles to lay: small, standard (the default) or large"), N_("SET")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(OcGameOptions) options = oc_game_options_new();
    g_autoptr(OcMap) map = NULL;
    g_autoptr(OcGame) game = NULL;

    g_option_context_set_description(
        call->context,
        _("Commands: state, legal, map, undo, redo, hint LEVEL, save PATH, and every action that\n"
          "“legal” lists. The manual page oceano-cli(6) describes them.\n"));
    if (!oc_call_parse(call, entries, options, 0, 1, error))
        return OC_EXIT_BAD_INPUT;
    if (lay == (call->operands[0] != NULL))
        return oc_call_misuse(call, _("Give exactly one of a map, a saved game or --lay."), error);
    if (tiles != NULL && !lay)
        return oc_call_misuse(call, _("--tiles goes with --lay."), error);
    if (!lay && !oc_open_map_or_game(call->operands[0], &map, &game, error))
        return OC_EXIT_BAD_INPUT;

    if (game == NULL)
        game = start_game(map, tiles, seats, options, error);
    else if (seats != NULL || oc_game_options_given(options))
        g_printerr("oceano-cli: %s\n",
                   _("A saved game keeps its own seats, rules and dice: the options are ignored."));
    if (game == NULL)
        return oc_cli_status(error);
    converse(game);
    return OC_EXIT_DONE;
}

static void print_replay(OcGame *game, gboolean with_log)
{
    const guint n_actions = oc_game_count_actions(game);
    const OcState *state = oc_game_get_state(game);
    g_autofree char *count = oc_format_count(n_actions);

    for (guint i = 0; with_log && i < n_actions; i++) {
        const OcReport *report = oc_game_get_report(game, i);
        g_autofree char *line = oc_log_line(game, i);

        g_print("%4u  %s: %s\n", report->turn, oc_game_get_name(game, report->player), line);
    }
    g_print(oc_ngettext("%s: %s action replayed. The log leads to the saved position.\n",
                        "%s: %s actions replayed. The log leads to the saved position.\n",
                        n_actions),
            oc_text_get(&oc_game_get_map(game)->name), count);
    if (state != NULL && state->draw != OC_DRAW_NONE)
        g_print(_("Turn %u: the match is a draw.\n"), state->turn);
    else if (state != NULL && state->phase == OC_PHASE_OVER)
        g_print(_("Turn %u: %s wins.\n"), state->turn, oc_game_get_name(game, state->winner));
    else
        g_print(_("Turn %u: %s is to play.\n"), state != NULL ? state->turn : 0,
                oc_game_get_name(game, oc_game_get_player(game)));
}

static void print_replay_json(OcGame *game, gboolean with_log, GError **error)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_int(writer, "actions", oc_game_count_actions(game));
    if (with_log)
        oc_log_write_json(game, FALSE, writer, error);
    oc_game_write_view(game, writer, "state");
    oc_json_end(writer);
    oc_cli_print_json(writer);
}

OcExit oc_command_replay(OcCall *call, GError **error)
{
    gboolean with_log = FALSE;
    const GOptionEntry entries[] = {
        {"log", 0, 0, G_OPTION_ARG_NONE, &with_log, N_("List the actions too"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(OcGame) game = NULL;

    if (!oc_call_parse(call, entries, NULL, 1, 1, error))
        return OC_EXIT_BAD_INPUT;
    game = oc_game_load(call->operands[0], error);
    if (game == NULL)
        return OC_EXIT_BAD_INPUT;
    if (call->json)
        print_replay_json(game, with_log, error);
    else
        print_replay(game, with_log);
    return OC_EXIT_DONE;
}
