#include "app/start/choices.h"

#include "engine/formats/builtin.h"
#include "engine/formats/deck-file.h"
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

static gboolean read_flag(GVariant *saved, const char *key)
{
    gboolean flag;

    return g_variant_lookup(saved, key, "b", &flag) && flag;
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
        if (oc_level_parse(keyword, &level, NULL) && level != OC_LEVEL_RANDOM)
            choices->seats[p].level = level;
    }
}

OcChoices *oc_choices_load(void)
{
    g_autoptr(GVariant) saved = g_settings_get_value(oc_settings_get(), OC_SETTING_LAST_SETUP);
    OcChoices *choices = g_new(OcChoices, 1);

    *choices = (OcChoices){
        .map = g_strdup(read_path(saved, "map")),
        .tiles = read_number(saved, "tiles", 0, OC_N_TILE_SETS - 1, OC_TILE_SET_STANDARD),
        .n_players = read_number(saved, "players", 2, OC_MAX_PLAYERS, OC_USUAL_CLASSIC_PLAYERS),
        .first = (OcPlayer)read_number(saved, "first", 0, OC_MAX_PLAYERS - 1, OC_NOBODY),
        .goal = read_number(saved, "goal", OC_GOAL_OBJECTIVES, OC_GOAL_POINTS, OC_GOAL_OBJECTIVES),
        .rounds = read_number(saved, "rounds", 1, OC_MAX_ROUNDS, OC_DEFAULT_ROUNDS),
        .ports = read_flag(saved, "ports"),
        .events = read_flag(saved, "events"),
        .two_defence_dice = read_flag(saved, "two-defence-dice"),
        .move_any = read_flag(saved, "move-any"),
        .deck_path = g_strdup(""),
    };
    read_seats(choices, saved);
    oc_choices_set_deck(choices, read_path(saved, "deck"), NULL);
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
    g_variant_dict_insert(&dict, "map", "^ay", choices->map);
    g_variant_dict_insert(&dict, "tiles", "i", (int)choices->tiles);
    g_variant_dict_insert(&dict, "players", "i", (int)choices->n_players);
    g_variant_dict_insert(&dict, "first", "i", (int)choices->first);
    g_variant_dict_insert(&dict, "goal", "i", (int)choices->goal);
    g_variant_dict_insert(&dict, "rounds", "i", (int)choices->rounds);
    g_variant_dict_insert(&dict, "ports", "b", choices->ports);
    g_variant_dict_insert(&dict, "events", "b", choices->events);
    g_variant_dict_insert(&dict, "two-defence-dice", "b", choices->two_defence_dice);
    g_variant_dict_insert(&dict, "move-any", "b", choices->move_any);
    g_variant_dict_insert(&dict, "deck", "^ay", choices->deck_path);
    g_settings_set_value(oc_settings_get(), OC_SETTING_LAST_SETUP, g_variant_dict_end(&dict));
}

void oc_choices_free(OcChoices *choices)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        g_free(choices->seats[p].name);
    g_clear_pointer(&choices->deck, oc_deck_unref);
    g_free(choices->deck_path);
    g_free(choices->map);
    g_free(choices);
}

void oc_choices_set_colour(OcChoices *choices, guint seat, OcColour colour)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        if (choices->seats[p].colour == colour)
            choices->seats[p].colour = choices->seats[seat].colour;
    choices->seats[seat].colour = colour;
}

gboolean oc_choices_set_deck(OcChoices *choices, const char *path, GError **error)
{
    OcDeck *deck = *path ? oc_deck_load(path, error) : NULL;

    if (*path && !deck)
        return FALSE;
    g_clear_pointer(&choices->deck, oc_deck_unref);
    choices->deck = deck;
    g_free(choices->deck_path);
    choices->deck_path = g_strdup(path);
    return TRUE;
}

void oc_obstacles_clear(OcObstacles *obstacles)
{
    g_clear_pointer(&obstacles->more_players, g_free);
    g_clear_pointer(&obstacles->objectives, g_free);
    g_clear_pointer(&obstacles->ports, g_free);
    g_clear_pointer(&obstacles->events, g_free);
}

static char *find_obstacle(const OcSetup *setup, const OcBoard *board)
{
    g_autoptr(GError) error = NULL;

    return oc_setup_check(setup, board, &error) ? NULL : g_strdup(error->message);
}

/* Makes `wish` the set-up if it is wanted and possible. Returns what is in its way, if anything. */
static char *try_wish(OcSetup *setup, const OcSetup *wish, gboolean wanted, const OcBoard *board)
{
    char *obstacle = find_obstacle(wish, board);

    if (wanted && !obstacle)
        *setup = *wish;
    return obstacle;
}

static OcSetup fit_classic(const OcChoices *choices, const OcBoard *board, OcObstacles *obstacles)
{
    OcSetup setup = oc_setup_default(2), wish;

    do {
        wish = oc_setup_default(MIN(setup.n_players + 1, OC_MAX_PLAYERS));
        obstacles->more_players = find_obstacle(&wish, board);
        if (obstacles->more_players || setup.n_players >= choices->n_players)
            break;
        setup = wish;
    } while (setup.n_players < OC_MAX_PLAYERS);

    setup.goal = choices->goal == OC_GOAL_POINTS ? OC_GOAL_POINTS : OC_GOAL_WORLD;
    if (setup.goal == OC_GOAL_POINTS)
        setup.rounds = choices->rounds;
    wish = setup;
    wish.goal = OC_GOAL_OBJECTIVES;
    wish.rounds = OC_DEFAULT_ROUNDS;
    obstacles->objectives = try_wish(&setup, &wish, choices->goal == OC_GOAL_OBJECTIVES, board);

    wish = setup;
    wish.ports = TRUE;
    obstacles->ports = try_wish(&setup, &wish, choices->ports, board);
    return setup;
}

OcSetup oc_choices_fit(const OcChoices *choices, const OcBoard *board, OcObstacles *obstacles)
{
    const gboolean classic = board && board->mode == OC_MODE_CLASSIC;
    OcSetup setup = classic ? fit_classic(choices, board, obstacles) : oc_setup_default(2);
    OcSetup wish = setup;

    wish.deck = choices->deck ? choices->deck : oc_builtin_deck();
    obstacles->events = try_wish(&setup, &wish, choices->events, board);

    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        setup.colours[p] = choices->seats[p].colour;
    if (choices->first < (int)setup.n_players)
        setup.first = choices->first;
    if (choices->two_defence_dice)
        setup.defence_dice = 2;
    setup.move_any = !classic && choices->move_any;
    return setup;
}

OcGame *oc_choices_create_game(const OcChoices *choices, const OcBoard *board, GError **error)
{
    g_auto(OcObstacles) obstacles = {0};
    OcSetup setup = oc_choices_fit(choices, board, &obstacles);

    setup.seed = oc_setup_random_seed();
    OcGame *game = board ? oc_game_new(board->map, &setup, error)
                         : oc_game_new_laying(choices->tiles, &setup, error);
    for (guint p = 0; game && p < setup.n_players; p++) {
        g_autofree char *name = g_strstrip(g_strdup(choices->seats[p].name));
        oc_game_set_name(game, (OcPlayer)p, *name ? name : NULL);
        oc_game_set_level(game, (OcPlayer)p, choices->seats[p].level);
    }
    return game;
}
