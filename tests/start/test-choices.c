/* Whatever is wished for on the start page, the match that comes of it can be played. */
#include "app/start/choices.h"
#include "engine/formats/builtin.h"
#include "engine/rules/rule-options.h"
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

static void choose_option_at_random(OcRuleset *rules, OcRng *rng)
{
    const OcRuleOption *option = oc_rule_at(oc_rng_below(rng, oc_rule_count()));
    guint n_choices = 0;

    while (option->choices[n_choices].keyword)
        n_choices++;

    const guint value = option->most > 0 && (n_choices == 0 || oc_rng_below(rng, 2))
                            ? option->least + oc_rng_below(rng, 2 * option->usual)
                            : option->choices[oc_rng_below(rng, n_choices)].value;
    g_autofree char *text = oc_rule_format(option, value);
    g_autofree char *rule = g_strconcat(option->key, "=", text, NULL);
    oc_ruleset_choose(rules, oc_rng_below(rng, 20) == 0 ? "preset=tournament" : rule);
}

static void test_every_wish_gives_a_match(void)
{
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcChoices) choices = choices_from("@a{sv} {}");
    OcRuleset *rules = choices->usual_rules;
    OcBoard *boards[] = {
        NULL,
        board_of(test_map_sample("island")),
        board_of(test_map_builtin("world")),
        board_of(test_map_random_classic(&rng, 9)),
    };

    for (guint i = 0; i < 800; i++) {
        g_autoptr(GError) error = NULL;

        oc_choices_set_board(choices, boards[i % G_N_ELEMENTS(boards)]);
        choices->n_players = 2 + oc_rng_below(&rng, OC_MAX_PLAYERS - 1);
        choices->first = (OcPlayer)((int)oc_rng_below(&rng, OC_MAX_PLAYERS + 1) - 1);
        rules->ports = (gboolean)oc_rng_below(&rng, 2);
        rules->events = (gboolean)oc_rng_below(&rng, 2);
        choose_option_at_random(rules, &rng);
        oc_choices_set_colour(choices, oc_rng_below(&rng, OC_MAX_PLAYERS),
                              oc_rng_below(&rng, OC_N_COLOURS));

        g_auto(OcFit) fit = oc_choices_fit(choices, rules);
        g_autoptr(OcGame) game = oc_choices_create_game(choices, &error);
        g_assert_no_error(error);
        g_assert_true((fit.setup.deck != NULL) == (rules->events && !fit.why_no_events));
        g_assert_true(fit.setup.ports == (rules->ports && !fit.why_no_ports));
        if (oc_choices_get_mode(choices) == OC_MODE_CLASSIC)
            g_assert_true(fit.setup.n_players == choices->n_players || fit.why_no_more_players);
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

    oc_choices_set_board(choices, board);
    g_auto(OcFit) fit = oc_choices_fit(choices, choices->usual_rules);
    g_assert_cmpuint(fit.setup.n_players, ==, 3);
    g_assert_false(fit.setup.ports);
    g_assert_nonnull(strstr(fit.why_no_more_players, "territories"));
    g_assert_nonnull(strstr(fit.why_no_ports, "ports"));
}

static void test_own_rules_of_a_map(void)
{
    g_autoptr(OcChoices) choices = choices_from("{'rules': <['defence-dice=2']>}");
    g_autoptr(OcBoard) plain = board_of(test_map_builtin("world"));
    OcMap *map = oc_map_copy(plain->map);

    oc_dict_set(&map->rules, "ports", "true");
    oc_dict_set(&map->rules, "events", "true");
    oc_dict_set(&map->rules, "goal", "points");
    map->deck = oc_deck_copy(oc_builtin_deck());
    g_autoptr(OcBoard) own = board_of(map);

    oc_choices_set_board(choices, own);
    g_auto(OcFit) fit = oc_choices_fit(choices, oc_choices_get_rules(choices));
    g_assert_true(fit.setup.ports && fit.setup.deck == own->map->deck);
    g_assert_cmpint(fit.setup.goal, ==, OC_GOAL_POINTS);
    g_assert_cmpuint(fit.setup.defence_dice, ==, 3);

    /* A change holds while the map stays chosen, and does not spread to other maps. */
    oc_choices_get_rules(choices)->events = FALSE;
    oc_choices_set_board(choices, own);
    g_assert_false(oc_choices_get_rules(choices)->events);
    oc_choices_set_board(choices, plain);
    g_auto(OcFit) usual = oc_choices_fit(choices, oc_choices_get_rules(choices));
    g_assert_false(usual.setup.ports);
    g_assert_cmpuint(usual.setup.defence_dice, ==, 2);
}

static void test_nonsense_is_not_remembered(void)
{
    g_autoptr(OcChoices) choices = choices_from(
        "{'players': <7>, 'first': <99>, 'goal': <'x'>, 'rounds': <0>, 'tiles': <-1>, 'map': <3>,"
        " 'deck': <b'/nowhere'>, 'seats': <[('A', 1, 'wizard'), ('B', 1, 'hard'), ('', 9, '')]>}");

    g_assert_cmpuint(choices->n_players, ==, OC_USUAL_CLASSIC_PLAYERS);
    g_assert_cmpint(choices->first, ==, OC_NOBODY);
    g_assert_null(choices->usual_rules->options[0]);
    g_assert_cmpstr(choices->map_key, ==, "");
    g_assert_null(choices->usual_rules->deck);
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
    g_test_add_func("/choices/own-rules", test_own_rules_of_a_map);
    return g_test_run();
}
