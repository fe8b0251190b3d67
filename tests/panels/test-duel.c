/* The panels of the duel, against real games. */
#include "engine/rules/events.h"
#include "engine/story/roll.h"
#include "tests/panels/host.h"
#include "ui/panels/dice-view.h"

static GtkWidget *step_named(gpointer panel, const char *label)
{
    return oc_driver_find(oc_driver_find(panel, "#strip"), label);
}

static void test_phases(void)
{
    g_autoptr(OcGame) game = test_host_duel(1, FALSE);
    gpointer panel = test_host_show(OC_TYPE_PHASE_PANEL, game);

    assert_shows(panel, "Ada\nTurn 1\nSail\n");
    g_assert_true(gtk_widget_has_css_class(step_named(panel, "Reinforce"), "skipped"));
    g_assert_true(gtk_widget_has_css_class(step_named(panel, "Sail"), "current"));

    test_host_act(game, "pass");
    oc_game_pass_automatically(game);
    assert_shows(panel, "Passed: no attack was possible");
    g_assert_false(gtk_widget_has_css_class(step_named(panel, "Sail"), "skipped"));
    g_assert_true(gtk_widget_has_css_class(step_named(panel, "Attack"), "skipped"));
    g_assert_true(gtk_widget_has_css_class(step_named(panel, "Move"), "current"));

    g_assert_true(oc_game_undo(game));
    assert_hides(panel, "Passed");
    g_assert_true(gtk_widget_has_css_class(step_named(panel, "Sail"), "current"));

    oc_game_set_name(game, 1, "Niccolò <b>&%s");
    oc_game_act(game, &(OcAction){.kind = OC_ACTION_RESIGN, .count = 0});
    assert_shows(panel, "Niccolò <b>&%s wins, as the last opponent has resigned.");
    test_host_close(panel);
}

/* Whatever the events, the pairs on show must give the losses that the rules gave. */
static void test_pairs_explain_losses(void)
{
    guint bonuses = 0;

    for (guint seed = 0; seed < 60; seed++) {
        g_autoptr(OcGame) game = test_host_duel(seed, TRUE);
        while (oc_game_get_phase(game) != OC_PHASE_OVER && oc_game_count_actions(game) < 500) {
            const OcRoll *roll = &test_host_step(game)->roll;
            const OcSortedDice attack = oc_roll_sort_attack(roll);
            const OcSortedDice defence = oc_roll_sort_defence(roll);
            guint won = 0;

            for (guint rank = 0; rank < MIN(attack.n_dice, defence.n_dice); rank++) {
                won += oc_sorted_dice_value(&attack, rank) > oc_sorted_dice_value(&defence, rank);
                g_assert_cmpuint(roll->attack[attack.rolled_as[rank]], ==, attack.faces[rank]);
            }
            g_assert_cmpuint(won, ==, roll->defender_losses);
            bonuses += attack.bonus + defence.bonus;
        }
    }
    g_assert_cmpuint(bonuses, >, 0);
}

static void test_dice(void)
{
    gpointer panel = test_host_show(OC_TYPE_DICE_PANEL, NULL);
    guint ties = 0;
    guint events = 0;
    guint totals = 0;

    for (guint seed = 0; ties == 0 || events == 0 || totals == 0; seed++) {
        g_autoptr(OcGame) game = test_host_duel(seed, TRUE);
        OcAction last = {0};
        guint rolls = 0;
        guint lost[2] = {0};

        oc_panel_set_game(panel, game);
        g_assert_cmpstr(test_host_read(panel, FALSE), ==, "Dice\nLuck\nNobody has attacked yet.\n");
        while (oc_game_get_phase(game) != OC_PHASE_OVER && oc_game_count_actions(game) < 200) {
            const OcReport report = *test_host_step(game);
            if (last.kind != OC_ACTION_ATTACK || last.from != report.action.from ||
                last.to != report.action.to)
                rolls = lost[0] = lost[1] = 0;
            last = report.action;
            if (report.roll.n_attack == 0)
                continue;

            lost[0] += report.roll.attacker_losses;
            lost[1] += report.roll.defender_losses;
            test_host_check(panel, "A tie goes to the defender.", oc_roll_has_tie(&report.roll),
                            G_STRLOC);
            ties += oc_roll_has_tie(&report.roll);
            if (++rolls > 1) {
                g_autofree char *total = g_strdup_printf(
                    "Lost in %u rolls: %s %u, %s %u.", rolls, oc_game_get_name(game, report.player),
                    lost[0],
                    report.defender < 0 ? "Neutral" : oc_game_get_name(game, report.defender),
                    lost[1]);
                assert_shows(panel, total);
                totals++;
            }
            if (report.roll.modifiers.events != 0) {
                const guint token = (guint)g_bit_nth_lsf(report.roll.modifiers.events, -1);
                assert_shows(panel, oc_events_revealed(oc_game_get_rules(game),
                                                       oc_game_get_state(game), token)
                                        ->name.en);
                events++;
            }
        }
    }
    test_host_close(panel);
}

static gboolean roll_moves(gpointer panel, OcGame *game)
{
    OcDiceView *view =
        OC_DICE_VIEW(gtk_widget_get_template_child(panel, OC_TYPE_DICE_PANEL, "view"));

    oc_dice_view_show(view, &(OcRoll){0}, OC_COLOUR_RED, OC_COLOUR_BLUE, 0);
    PLAY_UNTIL(game, test_host_step(game)->roll.n_attack > 0);
    test_host_read(panel, FALSE);
    g_assert_cmpint(gtk_widget_has_css_class(panel, "rolling"), ==, oc_dice_view_is_rolling(view));
    return oc_dice_view_is_rolling(view);
}

static void test_dice_motion(void)
{
    g_autoptr(OcGame) game = test_host_world(1, 3, 3, OC_GOAL_WORLD);

    PLAY_UNTIL(game, oc_game_get_state(game)->turn == 1);

    gpointer panel = test_host_show(OC_TYPE_DICE_PANEL, game);
    g_assert_false(roll_moves(panel, game));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    g_assert_true(roll_moves(panel, game));
    OC_WAIT_UNTIL(!gtk_widget_has_css_class(panel, "rolling"));
    oc_dice_panel_set_speed(panel, 0);
    g_assert_false(roll_moves(panel, game));
    oc_dice_panel_set_speed(panel, 0.1);
    g_assert_true(roll_moves(panel, game));
    test_host_close(panel);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

static void test_luck(void)
{
    g_autoptr(OcGame) game = test_host_duel(3, FALSE);
    guint lost = 0;

    while (oc_game_get_phase(game) != OC_PHASE_OVER) {
        const OcReport *report = test_host_step(game);
        lost += report->player == 0     ? report->roll.attacker_losses
                : report->defender == 0 ? report->roll.defender_losses
                                        : 0;
    }

    gpointer panel = test_host_show(OC_TYPE_DICE_PANEL, game);
    g_autofree char *expected = g_strdup_printf("Armies lost: %u (expected: ", lost);

    oc_driver_press(panel, "Luck");
    assert_shows(oc_driver_find(panel, "@OcLuckPanel"), expected);
    assert_shows(oc_driver_find(panel, "@OcLuckPanel"), "Neutral");
    oc_driver_key("Escape");
    test_host_close(panel);
}

static void test_reinforcements(void)
{
    g_autoptr(OcGame) game = test_host_duel(2, FALSE);
    gpointer panel = test_host_show(OC_TYPE_REINFORCEMENTS_PANEL, game);
    const OcState *state = oc_game_get_state(game);

    assert_shows(panel, "The first turn has no reinforcements.");
    PLAY_UNTIL(game, oc_game_get_income(game)->on_tokens == 1);

    const guint held = state->players[state->player].n_held;
    g_autofree char *before = g_strdup_printf(
        "%u to place\n%u territories ÷ 2 = %u, +1 on a token\n", held / 2, held, held / 2);
    g_autofree char *after = g_strdup_printf("%u to place", held / 2 - 1);
    const OcTerritory own = oc_set_next(&state->players[state->player].held, 1, 0);

    assert_shows(panel, before);
    oc_game_act(game, &(OcAction){.kind = OC_ACTION_PLACE, .to = own, .count = 1});
    assert_shows(panel, after);
    oc_game_undo(game);
    assert_shows(panel, before);
    test_host_close(panel);
}

static void test_victory(void)
{
    g_autoptr(OcGame) game = test_host_duel(2, FALSE);
    g_autoptr(OcGame) world = test_host_world(2, 3, 1, OC_GOAL_DEFAULT);
    gpointer panel = test_host_show(OC_TYPE_VICTORY_PANEL, game);

    test_host_named(panel, "Ada holds 0 tokens out of 3.");
    test_host_named(panel, "Bruno holds 0 hexes of the opponent’s colour out of 6.");
    PLAY_UNTIL(game, oc_game_get_phase(game) == OC_PHASE_OVER);
    assert_shows(panel, oc_game_get_state(game)->victory == OC_VICTORY_TOKENS ? "3/3" : "6/6");
    oc_panel_set_game(panel, world);
    g_assert_false(gtk_widget_get_visible(panel));
    test_host_close(panel);
}

static void count_call(guint *calls)
{
    (*calls)++;
}

static gboolean can_lay(OcGame *game, OcSide side, guint hexes)
{
    g_autoptr(GArray) legal = oc_game_list_legal(game);

    for (guint i = 0; i < legal->len; i++) {
        const OcAction *action = &g_array_index(legal, OcAction, i);
        if (action->kind == OC_ACTION_LAY && action->side == side && action->count == hexes)
            return TRUE;
    }
    return FALSE;
}

static void test_tray(void)
{
    g_autoptr(OcGame) game = test_host_laying(1);
    gpointer panel = test_host_show(OC_TYPE_TRAY_PANEL, game);
    guint picks = 0;
    OcShape shape = 0;
    OcSide side = OC_SIDE_B;

    g_signal_connect_swapped(panel, "tile-picked", G_CALLBACK(count_call), &picks);
    assert_shows(panel, "14 tiles to lay");
    g_assert_false(
        gtk_widget_get_sensitive(test_host_named(panel, "Pair of Hexes (Bruno): 1 left")));
    oc_driver_click(test_host_named(panel, "Pair of Hexes (Ada): 1 left"));
    g_assert_true(oc_tray_panel_get_tile(panel, &side, &shape));
    g_assert_true(side == OC_SIDE_A && shape == OC_SHAPE_PAIR && picks == 1);
    oc_tray_panel_pick_next(panel, -1);
    g_assert_true(oc_tray_panel_get_tile(panel, &side, &shape));
    g_assert_true(side == OC_SIDE_A && shape == OC_SHAPE_TRIANGLE && picks == 2);

    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    while (oc_game_get_lay(game)->step == OC_LAY_TILES) {
        if (oc_tray_panel_get_tile(panel, &side, &shape))
            g_assert_true(oc_game_get_player(game) == 0 &&
                          can_lay(game, side, oc_shape_count_hexes(shape)));
        else
            g_assert_true(oc_game_get_player(game) == 1 ||
                          oc_game_check(game, &(OcAction){.kind = OC_ACTION_PASS}) == OC_ALLOWED);
        test_host_step(game);
    }
    g_assert_false(gtk_widget_get_visible(panel));
    test_host_close(panel);
}

static void keep_position(guint *kept, guint n_actions)
{
    *kept = n_actions;
}

static void test_review(void)
{
    g_autoptr(OcGame) game = test_host_duel(3, FALSE);
    guint position = G_MAXUINT;

    /* Ada sits on her armies for twenty turns, which must cost her something. */
    while (oc_game_get_phase(game) != OC_PHASE_OVER) {
        if (oc_game_get_player(game) == 0 && oc_game_get_state(game)->turn < 40)
            test_host_dawdle(game);
        else
            test_host_step(game);
    }

    gpointer panel = test_host_show(OC_TYPE_REVIEW_PANEL, game);
    GtkWidget *chart = oc_driver_find(panel, "#chart");

    g_signal_connect_swapped(panel, "position-requested", G_CALLBACK(keep_position), &position);
    oc_driver_settle();
    assert_shows(panel, "100%");
    oc_driver_click_at(chart, 4, 40, 1);
    g_assert_cmpuint(position, ==, 0);
    oc_driver_key("Right");
    g_assert_cmpuint(position, >, 0);
    oc_driver_key("End");
    g_assert_cmpuint(position, ==, oc_game_count_actions(game));
    oc_driver_key("Prior");
    g_assert_cmpuint(position, <, oc_game_count_actions(game));

    gtk_widget_grab_focus(
        gtk_widget_get_ancestor(oc_driver_find(panel, "Played: *"), GTK_TYPE_LIST_BOX_ROW));
    oc_driver_key("Return");

    g_autoptr(OcGame) then = oc_game_fork(game, position);
    g_assert_cmpint(oc_game_check(then, &oc_review_panel_get_better(panel, position)->action), ==,
                    OC_ALLOWED);

    /* Closing it while it works must be safe. */
    oc_panel_set_game(panel, then);
    assert_shows(panel, "Reviewing the match…");
    test_host_close(panel);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_func("/panels/phases", test_phases);
    g_test_add_func("/panels/dice/pairs-explain-losses", test_pairs_explain_losses);
    g_test_add_func("/panels/dice/words", test_dice);
    g_test_add_func("/panels/dice/motion", test_dice_motion);
    g_test_add_func("/panels/luck", test_luck);
    g_test_add_func("/panels/reinforcements", test_reinforcements);
    g_test_add_func("/panels/victory", test_victory);
    g_test_add_func("/panels/tray", test_tray);
    g_test_add_func("/panels/review", test_review);
    return g_test_run();
}
