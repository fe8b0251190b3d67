#include "app/start/choices.h"

#include "engine/rules/rule-options.h"
#include "ui/settings/own-tiles.h"
#include "ui/settings/settings.h"

OcLevel oc_usual_level(guint seat)
{
    return seat == 0 ? OC_LEVEL_HUMAN : OC_LEVEL_EASY;
}

static int read_number(GVariant *saved, const char *key, int min, int max, int fallback)
{
    int number;

    return g_variant_lookup(saved, key, "i", &number) && number >= min && number <= max ? number
                                                                                        : fallback;
}

static const char *read_path(GVariant *saved, const char *key)
{
    const char *path;

    return g_variant_lookup(saved, key, "^&ay", &path) ? path : "";
}

static void read_seats(OcChoices *choices, GVariant *saved)
{
    g_autoptr(GVariant) seats = g_variant_lookup_value(saved, "seats", G_VARIANT_TYPE("a(sis)"));
    const gsize n_saved = seats ? g_variant_n_children(seats) : 0;

    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        choices->seats[p] = (OcSeatChoice){NULL, (OcColour)p, oc_usual_level(p)};
    for (guint p = 0; p < OC_MAX_PLAYERS; p++) {
        const char *name = "", *keyword = "";
        int colour = -1;
        OcLevel level;

        if (p < n_saved)
            g_variant_get_child(seats, p, "(&si&s)", &name, &colour, &keyword);
        choices->seats[p].name = g_strdup(name);
        if (colour >= 0 && colour < OC_N_COLOURS)
            oc_choices_set_colour(choices, p, (OcColour)colour);
        if (oc_level_parse(keyword, &level, NULL) && oc_level_is_offered(level))
            choices->seats[p].level = level;
    }
}

OcChoices *oc_choices_load(void)
{
    g_autoptr(GVariant) saved = g_settings_get_value(oc_settings_get(), OC_SETTING_LAST_SETUP);
    OcChoices *choices = g_new(OcChoices, 1);

    *choices = (OcChoices){
        .map_key = g_strdup(read_path(saved, "map")),
        .tiles = read_number(saved, "tiles", 0, OC_TILE_SET_CUSTOM, OC_TILE_SET_STANDARD),
        .n_players = read_number(saved, "players", 2, OC_MAX_PLAYERS, OC_USUAL_CLASSIC_PLAYERS),
        .first = (OcPlayer)read_number(saved, "first", 0, OC_MAX_PLAYERS - 1, OC_NOBODY),
        .usual_rules = oc_ruleset_read(saved),
    };
    read_seats(choices, saved);
    return choices;
}

void oc_choices_save(const OcChoices *choices)
{
    g_auto(GVariantDict) dict = G_VARIANT_DICT_INIT(NULL);
    GVariantBuilder seats;

    g_variant_builder_init(&seats, G_VARIANT_TYPE("a(sis)"));
    for (const OcSeatChoice *seat = choices->seats; seat < choices->seats + OC_MAX_PLAYERS; seat++)
        g_variant_builder_add(&seats, "(sis)", seat->name, (int)seat->colour,
                              oc_level_keyword(seat->level));
    g_variant_dict_insert_value(&dict, "seats", g_variant_builder_end(&seats));
    g_variant_dict_insert(&dict, "map", "^ay", choices->map_key);
    g_variant_dict_insert(&dict, "tiles", "i", (int)choices->tiles);
    g_variant_dict_insert(&dict, "players", "i", (int)choices->n_players);
    g_variant_dict_insert(&dict, "first", "i", (int)choices->first);
    oc_ruleset_write(choices->usual_rules, &dict);
    g_settings_set_value(oc_settings_get(), OC_SETTING_LAST_SETUP, g_variant_dict_end(&dict));
}

void oc_choices_free(OcChoices *choices)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        g_free(choices->seats[p].name);
    oc_ruleset_free(choices->usual_rules);
    g_clear_pointer(&choices->map_rules, oc_ruleset_free);
    g_clear_pointer(&choices->board, oc_board_unref);
    g_free(choices->map_key);
    g_free(choices);
}

void oc_choices_set_board(OcChoices *choices, const OcBoard *board)
{
    g_autoptr(OcBoard) previous = choices->board;

    choices->board = board ? oc_board_ref(board) : NULL;
    if (board && previous && oc_map_equal(board->map, previous->map))
        return;
    g_clear_pointer(&choices->map_rules, oc_ruleset_free);
    choices->map_rules = oc_ruleset_new_for_board(board);
}

OcMode oc_choices_get_mode(const OcChoices *choices)
{
    return choices->board ? choices->board->mode : OC_MODE_DUEL;
}

OcRuleset *oc_choices_get_rules(const OcChoices *choices)
{
    return choices->map_rules ? choices->map_rules : choices->usual_rules;
}

void oc_choices_take_rules(OcChoices *choices, OcRuleset *rules)
{
    OcRuleset **current = choices->map_rules ? &choices->map_rules : &choices->usual_rules;

    oc_ruleset_free(*current);
    *current = rules;
}

void oc_choices_set_colour(OcChoices *choices, guint seat, OcColour colour)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        if (choices->seats[p].colour == colour)
            choices->seats[p].colour = choices->seats[seat].colour;
    choices->seats[seat].colour = colour;
}

const char *oc_choices_get_first_person(const OcChoices *choices)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        if (choices->seats[p].level == OC_LEVEL_HUMAN)
            return choices->seats[p].name;
    return "";
}

void oc_fit_clear(OcFit *fit)
{
    g_clear_pointer(&fit->why_no_more_players, g_free);
    g_clear_pointer(&fit->why_no_ports, g_free);
    g_clear_pointer(&fit->why_no_events, g_free);
}

static char *explain_refusal(const OcSetup *setup, const OcBoard *board)
{
    g_autoptr(GError) error = NULL;

    return oc_setup_check(setup, board, &error) ? NULL : g_strdup(error->message);
}

/* Makes `variant` the set-up if it is wanted and possible. Returns why it is not possible. */
static char *try_variant(OcSetup *setup, const OcSetup *variant, gboolean wanted,
                         const OcBoard *board)
{
    char *reason = explain_refusal(variant, board);

    if (wanted && !reason)
        *setup = *variant;
    return reason;
}

/* Returns as many of the chosen players as the board has room for. */
static guint fit_players(const OcChoices *choices, char **why_no_more)
{
    guint n_players = 2;

    for (; n_players < OC_MAX_PLAYERS; n_players++) {
        const OcSetup with_one_more = oc_setup_default(n_players + 1);

        *why_no_more = explain_refusal(&with_one_more, choices->board);
        if (*why_no_more || n_players >= choices->n_players)
            break;
    }
    return n_players;
}

OcFit oc_choices_fit(const OcChoices *choices, const OcRuleset *rules)
{
    const OcBoard *board = choices->board;
    const gboolean classic = oc_choices_get_mode(choices) == OC_MODE_CLASSIC;
    OcFit fit = {0};
    OcSetup setup = oc_setup_default(classic ? fit_players(choices, &fit.why_no_more_players) : 2);
    OcSetup variant = setup;

    variant.ports = TRUE;
    fit.why_no_ports = try_variant(&setup, &variant, rules->ports, board);
    variant = setup;
    variant.deck = oc_ruleset_get_deck(rules, board);
    fit.why_no_events = try_variant(&setup, &variant, rules->events, board);

    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        setup.colours[p] = choices->seats[p].colour;
    if (choices->first < (int)setup.n_players)
        setup.first = choices->first;
    oc_setup_apply_rules(&setup, (const char *const *)rules->options, board, NULL);
    fit.wished = fit.setup = setup;
    oc_setup_drop_unavailable(&fit.setup, board);
    return fit;
}

static OcGame *create_laying(OcTileSet set, const OcSetup *setup, GError **error)
{
    if (set != OC_TILE_SET_CUSTOM)
        return oc_game_new_laying(set, setup, error);

    const OcTileCounts own = oc_own_tiles_load();
    return oc_game_new_laying_tiles(&own, setup, error);
}

OcGame *oc_choices_create_game(const OcChoices *choices, GError **error)
{
    g_auto(OcFit) fit = oc_choices_fit(choices, oc_choices_get_rules(choices));

    fit.setup.seed = oc_setup_random_seed();
    OcGame *game = choices->board ? oc_game_new(choices->board->map, &fit.setup, error)
                                  : create_laying(choices->tiles, &fit.setup, error);
    for (guint p = 0; game && p < fit.setup.n_players; p++) {
        g_autofree char *name = g_strstrip(g_strdup(choices->seats[p].name));
        oc_game_set_name(game, (OcPlayer)p, *name ? name : NULL);
        oc_game_set_level(game, (OcPlayer)p, choices->seats[p].level);
    }
    return game;
}
