#include "engine/formats/options.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/deck-file.h"

/* Values are taken as file names, which GLib leaves unconverted: the C locale then passes UTF-8. */
struct OcGameOptions {
    char *seed, *first, *deck_path;
    char **rules;
    gboolean ports, events;
    guint64 default_seed;
    OcDeck *deck;
};

OcGameOptions *oc_game_options_new(void)
{
    OcGameOptions *options = g_new0(OcGameOptions, 1);

    options->default_seed = oc_setup_random_seed();
    return options;
}

void oc_game_options_set_default_seed(OcGameOptions *options, guint64 seed)
{
    options->default_seed = seed;
}

void oc_game_options_free(OcGameOptions *options)
{
    g_free(options->seed);
    g_free(options->first);
    g_free(options->deck_path);
    g_strfreev(options->rules);
    g_clear_pointer(&options->deck, oc_deck_unref);
    g_free(options);
}

GOptionGroup *oc_game_options_new_group(OcGameOptions *options)
{
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed,
         N_("The seed of the dice and the deal"), "N"},
        {"first", 0, 0, G_OPTION_ARG_FILENAME, &options->first,
         N_("The player who starts, from 0 (default: drawn)"), "P"},
        {"ports", 0, 0, G_OPTION_ARG_NONE, &options->ports, N_("Play with ports"), NULL},
        {"events", 0, 0, G_OPTION_ARG_NONE, &options->events, N_("Play with events"), NULL},
        {"deck", 0, 0, G_OPTION_ARG_FILENAME, &options->deck_path,
         N_("Play with the events of your own deck"), "FILE"},
        {"rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->rules,
         N_("One of defence-dice=2, strategic-move=any, goal=objectives|world|points, rounds=N; "
            "repeat it for more"),
         N_("KEY=VALUE")},
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group =
        g_option_group_new("game", _("Game options:"), N_("Show the game options"), NULL, NULL);

    g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
    g_option_group_add_entries(group, entries);
    return group;
}

gboolean oc_game_options_given(const OcGameOptions *options)
{
    return options->seed != NULL || options->first != NULL || options->deck_path != NULL ||
           options->rules != NULL || options->ports || options->events;
}

gboolean oc_parse_rules(char **rules, OcSetup *setup, GError **error)
{
    for (guint i = 0; rules != NULL && rules[i] != NULL; i++) {
        g_autofree char *rule = g_utf8_make_valid(rules[i], -1);

        if (!oc_setup_apply_rule(setup, rule, error))
            return FALSE;
    }
    return TRUE;
}

gboolean oc_game_options_get_setup(OcGameOptions *options, guint n_players, OcSetup *setup,
                                   GError **error)
{
    guint64 first;

    *setup = oc_setup_default(n_players);
    setup->ports = options->ports;
    if (options->seed == NULL)
        setup->seed = options->default_seed;
    else if (!oc_parse_number(options->seed, "--seed", 0, G_MAXUINT64, &setup->seed, error))
        return FALSE;
    if (options->first != NULL) {
        if (!oc_parse_number(options->first, "--first", 0, n_players - 1, &first, error))
            return FALSE;
        setup->first = (OcPlayer)first;
    }
    if (options->deck_path != NULL) {
        if (options->deck == NULL)
            options->deck = oc_deck_load(options->deck_path, error);
        if (options->deck == NULL)
            return FALSE;
        setup->deck = options->deck;
    } else if (options->events) {
        setup->deck = oc_builtin_deck();
    }
    return oc_parse_rules(options->rules, setup, error);
}

gboolean oc_parse_players(const char *text, OcLevel levels[OC_MAX_PLAYERS], guint *n_players,
                          GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) words = g_strsplit(valid, ",", -1);

    *n_players = g_strv_length(words);
    if (*n_players < 2 || *n_players > OC_MAX_PLAYERS) {
        g_set_error(error, OC_ERROR, OC_ERROR_SETUP,
                    _("--players needs 2 to %u players, separated by commas, such as easy,hard."),
                    OC_MAX_PLAYERS);
        return FALSE;
    }
    for (guint i = 0; i < *n_players; i++)
        if (!oc_level_parse(words[i], &levels[i], error))
            return FALSE;
    return TRUE;
}

gboolean oc_parse_number(const char *text, const char *what, guint64 min, guint64 max,
                         guint64 *number, GError **error)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(text, -1));
    g_autofree char *low = NULL;
    g_autofree char *high = NULL;

    if (g_ascii_string_to_unsigned(valid, 10, min, max, number, NULL))
        return TRUE;
    low = g_strdup_printf("%" G_GUINT64_FORMAT, min);
    high = g_strdup_printf("%" G_GUINT64_FORMAT, max);
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                _("%s must be a whole number from %s to %s, not “%s”."), what, low, high, valid);
    return FALSE;
}
