#include "engine/formats/options.h"

#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/deck-file.h"
#include "engine/rules/map-rules.h"
#include "engine/rules/rule-options.h"

#define RULE_HELP_LINE "\n      %-41s %s"

/* Values are taken as file names, which GLib leaves unconverted: the C locale then passes UTF-8. */
struct OcGameOptions {
    char *seed, *first, *deck_path;
    char **rules;
    gboolean ports, events, no_ports, no_events;
    char *rule_help;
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
    g_free(options->rule_help);
    g_clear_pointer(&options->deck, oc_deck_unref);
    g_free(options);
}

/* Returns the help of --rule, with an indented line for each preset and option. */
static char *write_rule_help(void)
{
    GString *help = g_string_new(_("Change a rule; repeat it for more. The rules are:"));

    for (guint i = 0; i < oc_preset_count(); i++) {
        const OcPreset *preset = oc_preset_at(i);
        g_autofree char *rule = g_strconcat("preset=", preset->keyword, NULL);

        g_string_append_printf(help, RULE_HELP_LINE, rule, oc_rule_translate(preset->explanation));
    }
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);
        g_autofree char *values = oc_rule_list_values(option);
        g_autofree char *rule = g_strconcat(option->key, "=", values, NULL);

        g_string_append_printf(help, RULE_HELP_LINE, rule, oc_rule_translate(option->label));
    }
    return g_string_free(help, FALSE);
}

GOptionGroup *oc_game_options_new_group(OcGameOptions *options)
{
    if (options->rule_help == NULL)
        options->rule_help = write_rule_help();

    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed,
         N_("The seed of the dice and the deal"), "N"},
        {"first", 0, 0, G_OPTION_ARG_FILENAME, &options->first,
         N_("The player who starts, from 0 (default: drawn)"), "P"},
        {"ports", 0, 0, G_OPTION_ARG_NONE, &options->ports, N_("Play with ports"), NULL},
        {"events", 0, 0, G_OPTION_ARG_NONE, &options->events, N_("Play with events"), NULL},
        {"no-ports", 0, 0, G_OPTION_ARG_NONE, &options->no_ports,
         N_("Play without ports, even if the map asks for them"), NULL},
        {"no-events", 0, 0, G_OPTION_ARG_NONE, &options->no_events,
         N_("Play without events, even if the map asks for them"), NULL},
        {"deck", 0, 0, G_OPTION_ARG_FILENAME, &options->deck_path,
         N_("Play with the events of your own deck"), "FILE"},
        {"rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->rules, options->rule_help,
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
           options->rules != NULL || options->ports || options->events || options->no_ports ||
           options->no_events;
}

const OcDeck *oc_map_event_deck(const OcMap *map)
{
    return map != NULL && map->deck != NULL ? map->deck : oc_builtin_deck();
}

/* Switches on the ports and events that the map asks for and has room for. */
static void apply_map_variants(OcSetup *setup, const OcBoard *board)
{
    OcSetup trial = oc_setup_default(2);

    trial.ports = setup->ports = oc_map_asks_for(board->map, "ports") && board->n_ports > 0;
    trial.deck = oc_map_asks_for(board->map, "events") ? oc_map_event_deck(board->map) : NULL;
    if (trial.deck != NULL && oc_setup_check(&trial, board, NULL))
        setup->deck = trial.deck;
}

OcSetup oc_setup_for_board(const OcBoard *board, guint n_players)
{
    OcSetup setup = oc_setup_default(n_players);

    apply_map_variants(&setup, board);
    oc_setup_apply_map_rules(&setup, board);
    oc_setup_drop_unavailable(&setup, board);
    return setup;
}

static gboolean is_named(const OcGameOptions *options, const OcRuleOption *option)
{
    for (char **rule = options->rules; rule != NULL && *rule != NULL; rule++) {
        g_autofree char *key = g_strstrip(g_strndup(*rule, strcspn(*rule, "=")));

        if (oc_rule_find(key) == option)
            return TRUE;
    }
    return FALSE;
}

/* Applies the map's rules and then the player's. A rule of the map's gives way if it does not go
 * with the rest, whereas a rule of the player's stays, to be refused with the reason. */
static gboolean apply_all_rules(const OcGameOptions *options, const OcBoard *board, OcSetup *setup,
                                GError **error)
{
    if (board != NULL)
        oc_setup_apply_map_rules(setup, board);

    const OcSetup by_map = *setup;
    if (!oc_setup_apply_rules(setup, (const char *const *)options->rules, board, error))
        return FALSE;
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);
        const guint value = oc_rule_get(option, setup);

        if (value == oc_rule_get(option, &by_map) && !is_named(options, option) &&
            oc_rule_why_unavailable(option, value, setup, board) != NULL)
            oc_rule_set(option, setup, oc_rule_default(option, setup));
    }
    return TRUE;
}

static gboolean apply_variants(OcGameOptions *options, const OcMap *map, OcSetup *setup,
                               GError **error)
{
    const gboolean wants_events = options->events || options->deck_path != NULL;

    if ((options->ports && options->no_ports) || (wants_events && options->no_events)) {
        g_set_error(error, OC_ERROR, OC_ERROR_SETUP, _("%s and %s contradict each other."),
                    options->ports && options->no_ports ? "--ports"
                    : options->events                   ? "--events"
                                                        : "--deck",
                    options->ports && options->no_ports ? "--no-ports" : "--no-events");
        return FALSE;
    }
    if (options->ports || options->no_ports)
        setup->ports = options->ports;
    if (options->deck_path != NULL && options->deck == NULL) {
        options->deck = oc_deck_load(options->deck_path, error);
        if (options->deck == NULL)
            return FALSE;
    }
    if (wants_events)
        setup->deck = options->deck != NULL ? options->deck : oc_map_event_deck(map);
    else if (options->no_events)
        setup->deck = NULL;
    return TRUE;
}

gboolean oc_game_options_get_map_setup(OcGameOptions *options, const OcMap *map, guint n_players,
                                       OcSetup *setup, GError **error)
{
    /* Only rules need the board. A map with faults has none, and is refused by the caller. */
    const gboolean needs_board = map != NULL && (map->rules != NULL || options->rules != NULL);
    g_autoptr(OcBoard) board = needs_board ? oc_board_new(map, NULL) : NULL;
    guint64 first;

    *setup = oc_setup_default(n_players);
    if (options->seed == NULL)
        setup->seed = options->default_seed;
    else if (!oc_parse_number(options->seed, "--seed", 0, G_MAXUINT64, &setup->seed, error))
        return FALSE;
    if (options->first != NULL) {
        if (!oc_parse_number(options->first, "--first", 0, n_players - 1, &first, error))
            return FALSE;
        setup->first = (OcPlayer)first;
    }
    if (board != NULL)
        apply_map_variants(setup, board);
    return apply_variants(options, map, setup, error) &&
           apply_all_rules(options, board, setup, error);
}

gboolean oc_game_options_get_setup(OcGameOptions *options, guint n_players, OcSetup *setup,
                                   GError **error)
{
    return oc_game_options_get_map_setup(options, NULL, n_players, setup, error);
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
