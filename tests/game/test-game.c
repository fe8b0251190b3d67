/* The Game object: its signals, undo and redo. */
#include "engine/game/game.h"
#include "tests/support/maps.h"
#include "tests/support/queries.h"

static OcGame *new_game(void)
{
    g_autoptr(OcMap) map = test_map_sample("island");
    OcSetup setup = oc_setup_default(2);

    setup.first = 0;
    return oc_game_new(map, &setup, NULL);
}

static void play(OcGame *game, const char *actions)
{
    g_auto(GStrv) list = g_strsplit(actions, "; ", -1);
    g_autoptr(GError) error = NULL;

    for (GStrv action = list; *action; action++) {
        oc_game_act_text(game, *action, &error);
        g_assert_no_error(error);
    }
}

static gboolean note_signal(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                            gpointer heard)
{
    g_string_append_printf(heard, " %s", g_signal_name(hint->signal_id));
    return TRUE;
}

static void assert_heard(GString *heard, const char *expected)
{
    g_assert_cmpstr(g_strchug(heard->str), ==, expected);
    g_string_truncate(heard, 0);
}

static void test_signal_order(void)
{
    g_autoptr(OcGame) game = new_game();
    g_autoptr(GString) heard = g_string_new(NULL);
    guint n_signals = 0;
    g_autofree guint *ids = g_signal_list_ids(OC_TYPE_GAME, &n_signals);
    g_autofree gulong *hooks = g_new(gulong, n_signals);

    for (guint i = 0; i < n_signals; i++)
        hooks[i] = g_signal_add_emission_hook(ids[i], 0, note_signal, heard, NULL);

    g_assert_false(oc_game_act_text(game, "occupy 1", NULL));
    assert_heard(heard, "");
    play(game, "sail a2 4,2");
    assert_heard(heard, "ship-moved phase-changed acted changed");
    play(game, "attack a1 1,1 1");
    assert_heard(heard, "dice-rolled phase-changed acted changed");
    play(game, "occupy 1");
    assert_heard(heard, "territory-changed territory-changed phase-changed acted changed");
    oc_game_undo(game);
    assert_heard(heard, "territory-changed territory-changed phase-changed rewound changed");
    play(game, "occupy 1; pass");
    g_string_truncate(heard, 0);
    play(game, "pass");
    assert_heard(heard, "reinforcements-changed phase-changed acted changed");
    play(game, "place b1 1");
    assert_heard(heard, "territory-changed reinforcements-changed acted changed");
    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    assert_heard(heard, "seat-changed changed");
    play(game, "resign 0");
    assert_heard(heard, "player-eliminated phase-changed acted game-over changed");

    for (guint i = 0; i < n_signals; i++)
        g_signal_remove_emission_hook(ids[i], hooks[i]);
}

static void check_complete(OcGame *game, guint territory, gpointer calls)
{
    g_assert_cmpint(oc_game_get_phase(game), ==, OC_PHASE_ATTACK);
    g_assert_cmpint(oc_game_get_state(game)->territories[territory].owner, ==, 0);
    ++*(guint *)calls;
}

static void test_signals_follow_the_whole_change(void)
{
    g_autoptr(OcGame) game = new_game();
    guint calls = 0;

    play(game, "pass; attack a1 1,1 1");
    g_signal_connect(game, "territory-changed", G_CALLBACK(check_complete), &calls);
    play(game, "occupy 2");
    g_assert_cmpuint(calls, ==, 2);
}

static void test_undo_and_redo(void)
{
    g_autoptr(OcGame) game = new_game();
    const OcState start = *oc_game_get_state(game);

    g_assert_nonnull(oc_game_why_no_undo(game));
    play(game, "sail a2 4,2; attack a1 1,1 1; occupy 2");
    const OcState end = *oc_game_get_state(game);
    while (oc_game_undo(game))
        g_assert_true(oc_game_can_redo(game));
    g_assert_true(test_state_equal(oc_game_get_state(game), &start));
    g_assert_cmpuint(oc_game_count_actions(game), ==, 0);
    while (oc_game_redo(game))
        g_assert_null(oc_game_why_no_undo(game));
    g_assert_true(test_state_equal(oc_game_get_state(game), &end));

    oc_game_undo(game);
    play(game, "occupy 1");
    g_assert_false(oc_game_can_redo(game));
}

static void test_undo_barriers(void)
{
    g_autoptr(OcGame) game = new_game();

    play(game, "pass; pass; pass");
    g_assert_cmpstr(oc_game_why_no_undo(game), ==, "There is nothing to undo in this turn.");
    play(game, "place b1 4; pass; attack -1,3 0,2 2");
    g_assert_cmpstr(oc_game_why_no_undo(game), ==, "A roll of the dice cannot be undone.");
    g_assert_false(oc_game_undo(game));
    play(game, "resign 1");
    g_assert_cmpstr(oc_game_why_no_undo(game), ==, "The match is over.");
}

static void test_undo_steps_over_automatic_passes(void)
{
    g_autoptr(OcGame) game = new_game();

    oc_game_pass_automatically(game);
    g_assert_false(oc_game_undo(game));
    play(game, "pass; pass; place b1 4");
    oc_game_pass_automatically(game);
    oc_game_pass_automatically(game);
    g_assert_true(oc_game_undo(game));
    g_assert_cmpuint(oc_game_get_state(game)->reserve, ==, 4);
    g_assert_cmpuint(oc_game_get_income(game)->to_place, ==, 4);
    g_assert_true(oc_game_redo(game));
    g_assert_cmpint(oc_game_get_phase(game), ==, OC_PHASE_FORTIFY);
}

static void test_seats_and_finalisation(void)
{
    OcGame *game = new_game();

    g_assert_cmpstr(oc_game_get_name(game, 1), ==, "Yellow");
    oc_game_set_name(game, 1, "Niccolò <b>&%s");
    g_autoptr(OcGame) fork = oc_game_fork(game, 0);
    g_assert_finalize_object(game);
    g_assert_cmpstr(oc_game_get_name(fork, 1), ==, "Niccolò <b>&%s");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/signal-order", test_signal_order);
    g_test_add_func("/game/signals-follow-the-whole-change", test_signals_follow_the_whole_change);
    g_test_add_func("/game/undo-and-redo", test_undo_and_redo);
    g_test_add_func("/game/undo-barriers", test_undo_barriers);
    g_test_add_func("/game/undo-steps-over-automatic-passes",
                    test_undo_steps_over_automatic_passes);
    g_test_add_func("/game/seats-and-finalisation", test_seats_and_finalisation);
    return g_test_run();
}
