/* Whatever is wished for on the start page, the match that comes of it can be played. */
#include "app/start/choices.h"
#include "tests/support/maps.h"
#include "ui/settings/settings.h"

static OcChoices *choices_from(const char *saved)
{
    g_settings_set_value(oc_settings_get(), OC_SETTING_LAST_SETUP, g_variant_new_parsed(saved));
    return oc_choices_load();
}

static OcBoard *board_of(OcMap *taken)
{
    g_autoptr(OcMap) map = taken;

    return oc_board_new(map, NULL);
}

static void wish_at_random(OcChoices *choices, OcRng *rng)
{
    choices->n_players = 2 + oc_rng_below(rng, OC_MAX_PLAYERS - 1);
    choices->first = (OcPlayer)((int)oc_rng_below(rng, OC_MAX_PLAYERS + 1) - 1);
    choices->goal = OC_GOAL_OBJECTIVES + oc_rng_below(rng, 3);
    choices->rounds = 1 + oc_rng_below(rng, OC_MAX_ROUNDS);
    choices->ports = (gboolean)oc_rng_below(rng, 2);
    choices->events = (gboolean)oc_rng_below(rng, 2);
    choices->two_defence_dice = (gboolean)oc_rng_below(rng, 2);
    choices->move_any = (gboolean)oc_rng_below(rng, 2);
    oc_choices_set_colour(choices, oc_rng_below(rng, OC_MAX_PLAYERS),
                          oc_rng_below(rng, OC_N_COLOURS));
}

static void test_every_wish_gives_a_match(void)
{
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcChoices) choices = choices_from("@a{sv} {}");
    OcBoard *boards[] = {
        NULL,
        board_of(test_map_sample("island")),
        board_of(test_map_builtin("world")),
        board_of(test_map_random_classic(&rng, 9)),
    };

    for (guint i = 0; i < 400; i++) {
        const OcBoard *board = boards[i % G_N_ELEMENTS(boards)];
        g_autoptr(GError) error = NULL;
        g_auto(OcObstacles) obstacles = {0};

        wish_at_random(choices, &rng);
        const OcSetup setup = oc_choices_fit(choices, board, &obstacles);
        g_autoptr(OcGame) game = oc_choices_create_game(choices, board, &error);
        g_assert_no_error(error);
        g_assert_true((setup.deck != NULL) == (choices->events && !obstacles.events));
        if (board && board->mode == OC_MODE_CLASSIC) {
            g_assert_true(setup.ports == (choices->ports && !obstacles.ports));
            g_assert_true(setup.n_players == choices->n_players || obstacles.more_players);
            g_assert_true(setup.goal == choices->goal || obstacles.objectives);
        }
    }
    for (guint i = 1; i < G_N_ELEMENTS(boards); i++)
        oc_board_unref(boards[i]);
}

static void test_obstacles_have_reasons(void)
{
    OcRng rng = oc_rng_new(2, 0);
    OcMap *map = test_map_random_classic(&rng, 9);
    g_array_set_size(map->ports, 0);
    g_autoptr(OcBoard) board = board_of(map);
    g_autoptr(OcChoices) choices = choices_from("{'players': <6>, 'ports': <true>}");
    g_auto(OcObstacles) obstacles = {0};
    const OcSetup setup = oc_choices_fit(choices, board, &obstacles);

    g_assert_cmpuint(setup.n_players, ==, 3);
    g_assert_false(setup.ports);
    g_assert_nonnull(strstr(obstacles.more_players, "territories"));
    g_assert_nonnull(strstr(obstacles.ports, "ports"));
}

static void test_nonsense_is_not_remembered(void)
{
    g_autoptr(OcChoices) choices = choices_from(
        "{'players': <7>, 'first': <99>, 'goal': <'x'>, 'rounds': <0>, 'tiles': <-1>, 'map': <3>,"
        " 'deck': <b'/nowhere'>, 'seats': <[('A', 1, 'wizard'), ('B', 1, 'hard'), ('', 9, '')]>}");

    g_assert_cmpuint(choices->n_players, ==, OC_USUAL_CLASSIC_PLAYERS);
    g_assert_cmpint(choices->first, ==, OC_NOBODY);
    g_assert_cmpuint(choices->rounds, ==, OC_DEFAULT_ROUNDS);
    g_assert_cmpstr(choices->map, ==, "");
    g_assert_null(choices->deck);
    g_assert_cmpint(choices->seats[0].level, ==, OC_LEVEL_HUMAN);
    g_assert_cmpint(choices->seats[1].level, ==, OC_LEVEL_HARD);
    g_assert_cmpint(choices->seats[0].colour, !=, choices->seats[1].colour);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/choices/every-wish", test_every_wish_gives_a_match);
    g_test_add_func("/choices/obstacles", test_obstacles_have_reasons);
    g_test_add_func("/choices/nonsense", test_nonsense_is_not_remembered);
    return g_test_run();
}
