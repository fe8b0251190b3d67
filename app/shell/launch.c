#include "app/shell/launch.h"

#include "app/start/choices.h"
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/open.h"

typedef struct {
    char *map, *players;
    GStrv files;
    gboolean edit, lay, version;
} Arguments;

static void arguments_clear(Arguments *arguments)
{
    g_free(arguments->map);
    g_free(arguments->players);
    g_strfreev(arguments->files);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static gboolean read_arguments(const char *const *argv, Arguments *into, OcGameOptions *options,
                               GError **error)
{
    g_autofree char *levels = oc_level_list_keywords(OC_LEVEL_HUMAN);
    g_autofree char *players_help = g_strdup_printf(_("Who plays each seat: %s"), levels);
    const GOptionEntry entries[] = {
        {"map", 0, 0, G_OPTION_ARG_FILENAME, &into->map,
         N_("Go straight into a match on a map file or a built-in map"), N_("MAP")},
        {"lay", 0, 0, G_OPTION_ARG_NONE, &into->lay,
         N_("Go straight into a duel that begins by laying the tiles"), NULL},
        {"players", 0, 0, G_OPTION_ARG_STRING, &into->players, players_help, "human,easy"},
        {"edit", 0, 0, G_OPTION_ARG_NONE, &into->edit,
         N_("Open the map that follows in the editor, or else a new map"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &into->version, N_("Show the version and exit"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &into->files, NULL, N_("[FILE]")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_auto(GStrv) copy = g_strdupv((char **)argv);

    g_option_context_set_summary(
        context,
        _("Play Oceano and design its maps. FILE is a map, a saved match, or a map to import."));
    /* As the main group, the game options are listed by a plain --help. */
    g_option_context_set_main_group(context, oc_game_options_new_group(options));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    return g_option_context_parse_strv(context, &copy, error);
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID, message);
    return FALSE;
}

static gboolean interpret(OcLaunch *launch, const Arguments *arguments, GError **error)
{
    const guint n_files = arguments->files ? g_strv_length(arguments->files) : 0;
    const gboolean match = arguments->map || arguments->lay || arguments->players ||
                           oc_game_options_given(launch->options);

    if (n_files + (arguments->map != NULL) + (arguments->lay != FALSE) > 1)
        return refuse(error, _("Only one map or match can be opened at a time."));
    launch->file = g_strdup(n_files ? arguments->files[0] : arguments->map);
    if (!match) {
        launch->kind = arguments->edit ? OC_LAUNCH_EDIT
                       : launch->file  ? OC_LAUNCH_OPEN
                                       : OC_LAUNCH_START;
        return TRUE;
    }

    launch->kind = OC_LAUNCH_MATCH;
    if (arguments->edit)
        return refuse(error, _("--edit does not go with the options of a match."));
    if (!launch->file && !arguments->lay)
        return refuse(error, _("The options of a match need --map or --lay."));
    if (arguments->players &&
        !oc_parse_players(arguments->players, launch->levels, &launch->n_players, error))
        return FALSE;

    /* Mistyped options are reported here. The window reports those that do not suit the map. */
    OcSetup setup;
    return oc_game_options_get_setup(
        launch->options, launch->n_players ? launch->n_players : OC_MAX_PLAYERS, &setup, error);
}

OcLaunch *oc_launch_parse(const char *const *argv, GError **error)
{
    g_autoptr(OcLaunch) launch = g_new0(OcLaunch, 1);
    g_auto(Arguments) arguments = {0};

    launch->options = oc_game_options_new();
    if (!read_arguments(argv, &arguments, launch->options, error))
        return NULL;
    if (arguments.version)
        launch->kind = OC_LAUNCH_VERSION;
    else if (!interpret(launch, &arguments, error))
        return NULL;
    return g_steal_pointer(&launch);
}

void oc_launch_free(OcLaunch *launch)
{
    oc_game_options_free(launch->options);
    g_free(launch->file);
    g_free(launch);
}

OcGame *oc_launch_create_game(const OcLaunch *launch, GError **error)
{
    g_autoptr(OcMap) map = launch->file ? oc_open_map(launch->file, error) : NULL;
    if (launch->file && !map)
        return NULL;

    const guint usual = map && map->mode == OC_MODE_CLASSIC ? OC_USUAL_CLASSIC_PLAYERS : 2;
    const guint n_players = launch->n_players ? launch->n_players : usual;
    OcSetup setup;
    if (!oc_game_options_get_map_setup(launch->options, map, n_players, &setup, error))
        return NULL;

    OcGame *game = map ? oc_game_new(map, &setup, error)
                       : oc_game_new_laying(OC_TILE_SET_STANDARD, &setup, error);
    for (guint p = 0; game && p < n_players; p++)
        oc_game_set_level(game, (OcPlayer)p,
                          launch->n_players ? launch->levels[p] : oc_usual_level(p));
    return game;
}
