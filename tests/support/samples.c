#include "tests/support/samples.h"

#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "tests/support/queries.h"

OcGame *oc_sample_game(guint kind, guint64 seed)
{
    static const struct {
        guint n_players;
        gboolean ports, events, house_rules;
        OcGoal goal;
    } kinds[OC_SAMPLE_KINDS] = {
        {2},
        {2, .events = TRUE, .house_rules = TRUE},
        {2},
        {2, .events = TRUE},
        {2, .house_rules = TRUE},
        {4},
        {3, .ports = TRUE, .events = TRUE},
        {6, .ports = TRUE, .house_rules = TRUE},
        {2, .events = TRUE, .goal = OC_GOAL_WORLD},
        {5, .goal = OC_GOAL_POINTS},
    };
    OcSetup setup = oc_setup_default(kinds[kind].n_players);
    g_autoptr(GError) error = NULL;
    OcGame *game;

    setup.seed = seed;
    setup.ports = kinds[kind].ports;
    setup.deck = kinds[kind].events ? oc_builtin_deck() : NULL;
    setup.goal = kinds[kind].goal;
    setup.rounds = 2;
    if (kinds[kind].house_rules) {
        setup.defence_dice = 2;
        setup.strategic_move = OC_MOVE_ANY;
        setup.first = 1;
        setup.colours[0] = OC_COLOUR_YELLOW;
        setup.colours[1] = OC_COLOUR_RED;
    }
    if (kind >= OC_SAMPLE_CLASSIC)
        game = oc_game_new(oc_builtin_map("world"), &setup, &error);
    else if (kind >= OC_SAMPLE_LAYING)
        game = oc_game_new_laying((OcTileSet)(kind - OC_SAMPLE_LAYING), &setup, &error);
    else
        game = oc_game_new(oc_builtin_map("crossing"), &setup, &error);
    g_assert_no_error(error);
    oc_game_set_name(game, 0, OC_SAMPLE_NAME);
    oc_game_set_level(game, 1, OC_LEVEL_HARD);
    return game;
}

gboolean oc_sample_step(OcGame *game, OcRng *rng)
{
    g_autoptr(GArray) legal = oc_game_list_legal(game);
    const OcAction *last;

    if (legal->len == 0)
        return FALSE;
    if (oc_rng_below(rng, 10) == 0 && oc_game_undo(game))
        return TRUE;
    last = &g_array_index(legal, OcAction, legal->len - 1);
    if (last->kind == OC_ACTION_PASS && oc_rng_below(rng, 8) == 0)
        g_assert_cmpint(oc_game_pass_automatically(game), ==, OC_ALLOWED);
    else
        g_assert_cmpint(
            oc_game_act(game, &g_array_index(legal, OcAction, oc_rng_below(rng, legal->len))), ==,
            OC_ALLOWED);
    return TRUE;
}

void oc_sample_play(OcGame *game, guint n_steps, OcRng *rng)
{
    for (guint i = 0; i < n_steps; i++)
        g_assert_true(oc_sample_step(game, rng));
}

void oc_sample_assert_same(OcGame *a, OcGame *b)
{
    g_autofree char *text_a = oc_sample_text(oc_game_to_bytes(a, NULL));
    g_autofree char *text_b = oc_sample_text(oc_game_to_bytes(b, NULL));
    g_autoptr(GArray) legal_a = oc_game_list_legal(a);
    g_autoptr(GArray) legal_b = oc_game_list_legal(b);

    g_assert_cmpstr(text_a, ==, text_b);
    g_assert_cmpint(oc_game_get_phase(a), ==, oc_game_get_phase(b));
    if (oc_game_get_state(a) != NULL)
        g_assert_true(test_state_equal(oc_game_get_state(a), oc_game_get_state(b)));
    g_assert_cmpstr(oc_game_why_no_undo(a), ==, oc_game_why_no_undo(b));
    g_assert_cmpuint(legal_a->len, ==, legal_b->len);
    for (guint i = 0; i < legal_a->len; i++)
        g_assert_true(oc_action_equal(&g_array_index(legal_a, OcAction, i),
                                      &g_array_index(legal_b, OcAction, i)));
    for (guint p = 0; p < oc_game_get_setup(a)->n_players; p++) {
        g_assert_cmpstr(oc_game_get_name(a, (OcPlayer)p), ==, oc_game_get_name(b, (OcPlayer)p));
        g_assert_cmpint(oc_game_get_level(a, (OcPlayer)p), ==, oc_game_get_level(b, (OcPlayer)p));
        g_assert_cmpint(oc_game_is_lent(a, (OcPlayer)p), ==, oc_game_is_lent(b, (OcPlayer)p));
    }
}

char *oc_sample_path(const char *name)
{
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "Le città %s", NULL);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return g_build_filename(folder, name, NULL);
}

char *oc_sample_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

char *oc_sample_text(GBytes *bytes)
{
    g_autoptr(GBytes) owned = bytes;

    g_assert_nonnull(bytes);
    return g_strndup(g_bytes_get_data(owned, NULL), g_bytes_get_size(owned));
}

GBytes *oc_sample_edit(const char *text, const char *old, const char *replacement)
{
    GString *edited = g_string_new(text);

    g_assert_cmpuint(g_string_replace(edited, old, replacement, 1), ==, 1);
    return g_string_free_to_bytes(edited);
}

void oc_sample_assert_error(const GError *error, int code, const char *pattern)
{
    if (error == NULL || !g_pattern_match_simple(pattern, error->message))
        g_error("Expected “%s”, got “%s”", pattern, error != NULL ? error->message : "no error");
    g_assert_error(error, OC_ERROR, code);
}

void oc_sample_hold_folder_names(gpointer fixture, gconstpointer data)
{
    static GPtrArray *held;
    const gconstpointer names[] = {
        g_get_home_dir(),         g_get_user_cache_dir(),     g_get_user_config_dir(),
        g_get_user_data_dir(),    g_get_user_state_dir(),     g_get_user_runtime_dir(),
        g_get_system_data_dirs(), g_get_system_config_dirs(),
    };

    if (held == NULL)
        held = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(held, (gpointer)names[i]);
}

void oc_sample_add_test(const char *path, GTestFunc func)
{
    g_test_add_vtable(path, 0, NULL, oc_sample_hold_folder_names, (GTestFixtureFunc)func, NULL);
}

void oc_sample_add_data_test(const char *path, gconstpointer data, GTestDataFunc func)
{
    g_test_add_vtable(path, 0, data, oc_sample_hold_folder_names,
                      (GTestFixtureFunc)G_CALLBACK(func), NULL);
}
