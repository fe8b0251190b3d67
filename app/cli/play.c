/* The command that plays a match through the text protocol. */
#include <stdio.h>

#include "app/cli/command.h"
#include "app/cli/protocol.h"
#include "engine/formats/open.h"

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

/* Reads "TRIANGLES,PAIRS,SINGLES[,LINES,BENDS]". */
static gboolean parse_shapes(const char *text, guint counts[OC_N_SHAPES])
{
    static const OcShape shapes[OC_N_SHAPES] = {OC_SHAPE_TRIANGLE, OC_SHAPE_PAIR, OC_SHAPE_SINGLE,
                                                OC_SHAPE_LINE, OC_SHAPE_BEND};
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    const guint n_words = g_strv_length(words);

    if (n_words != 3 && n_words != OC_N_SHAPES)
        return FALSE;
    for (guint i = 0; i < n_words; i++) {
        guint64 count = 0;

        if (!g_ascii_string_to_unsigned(g_strstrip(words[i]), 10, 0, G_MAXUINT, &count, NULL))
            return FALSE;
        counts[shapes[i]] = (guint)count;
    }
    return TRUE;
}

/* Reads a built-in set's keyword, or the shapes of a, b and grey with slashes between them. */
static gboolean parse_tile_set(const char *text, OcTileSet *set, OcTileCounts *custom,
                               GError **error)
{
    for (int i = 0; i < OC_N_TILE_SETS; i++) {
        if (g_ascii_strcasecmp(text, oc_tile_set_keyword((OcTileSet)i)) == 0) {
            *set = (OcTileSet)i;
            return TRUE;
        }
    }

    g_auto(GStrv) sides = g_strsplit(text, "/", -1);
    gboolean valid = g_strv_length(sides) == G_N_ELEMENTS(custom->tiles);

    *set = OC_TILE_SET_CUSTOM;
    for (guint side = 0; valid && sides[side] != NULL; side++)
        valid = parse_shapes(sides[side], custom->tiles[side]);
    if (!valid)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID,
                            _("--tiles must be small, standard or large, or list the triangles, "
                              "pairs and singles of each colour, as in 1,1,1/1,1,1/4,3,2."));
    return valid;
}

/* Without a map, the duel begins by laying `tiles`. */
static OcGame *start_game(const OcMap *map, const char *tiles, const char *seats,
                          OcGameOptions *options, GError **error)
{
    guint64 n_players = map != NULL ? oc_cli_default_seats(map) : 2;
    OcTileSet set = OC_TILE_SET_STANDARD;
    OcTileCounts custom = {0};
    OcSetup setup;

    if (!oc_cli_read_number(seats, "--seats", 2, OC_MAX_PLAYERS, &n_players, error) ||
        !oc_game_options_get_map_setup(options, map, (guint)n_players, &setup, error) ||
        (tiles != NULL && !parse_tile_set(tiles, &set, &custom, error)))
        return NULL;
    oc_cli_note_idle_rules(&setup, map != NULL ? map->mode : OC_MODE_DUEL);
    if (map == NULL)
        return set == OC_TILE_SET_CUSTOM ? oc_game_new_laying_tiles(&custom, &setup, error)
                                         : oc_game_new_laying(set, &setup, error);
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
         N_("The tiles to lay: small, standard (the default), large, or your own counts"),
         N_("SET")},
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
