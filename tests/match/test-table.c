/* What people at the table rely on, through real pointer and key input: a slip costs no turn, the
 * dice and panels stay in view, and secrets stay covered. */
#include "app/match/queries.h"
#include "engine/rules/objectives.h"
#include "tests/match/fixtures.h"
#include "tests/match/table.h"
#include "ui/settings/settings.h"

static void double_click(GtkWidget *widget)
{
    oc_driver_double_click_at(widget, gtk_widget_get_width(widget) * 0.8,
                              gtk_widget_get_height(widget) / 2.0);
    oc_driver_settle();
}

static void test_double_click_ends_one_phase(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 9, 3);
    g_autoptr(Table) table = table_open(game);

    double_click(oc_driver_find(table->page, "!turn.pass"));
    g_assert_cmpint(oc_game_get_phase(game), ==, OC_PHASE_FORTIFY);
    oc_driver_key("e");
    g_assert_cmpint(oc_game_get_player(game), ==, 1);
}

static gboolean count_press(guint *n_presses)
{
    (*n_presses)++;
    return FALSE;
}

static void test_held_key_ends_one_phase(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);

    act(game, "place -2,0 3");

    g_autoptr(Table) table = table_open(game);
    GtkEventController *keys = gtk_event_controller_key_new();
    guint n_presses = 0;

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(count_press), &n_presses);
    gtk_widget_add_controller(GTK_WIDGET(table->window), keys);
    oc_driver_hold("e", TRUE);
    OC_WAIT_UNTIL(n_presses >= 4);
    oc_driver_hold("e", FALSE);
    g_assert_cmpint(oc_game_get_phase(game), ==, OC_PHASE_ATTACK);
    oc_driver_key("e");
    g_assert_cmpint(oc_game_get_phase(game), ==, OC_PHASE_FORTIFY);
}

static void double_click_territory(Table *table, const char *id)
{
    const OcPoint point = oc_canvas_to_widget(
        table->canvas, oc_cell_centre(oc_query_cell(table->game, find(table->game, id))));

    oc_driver_double_click_at(table->canvas, point.x, point.y);
}

static void test_double_click_fights_what_it_aimed_at(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);

    act(game, "place -2,0 3; pass");

    g_autoptr(Table) table = table_open(game);
    OcGesture *gesture = oc_match_session_get_gesture(table->session);
    const guint n_actions = oc_game_count_actions(game);

    /* The first click is refused, and the second slips onto a target that was chosen earlier. */
    table_choose(table, find(game, "-1,0"));
    oc_gesture_press(gesture, FALSE);
    oc_match_session_click(table->session, find(game, "2,0"), oc_cell(2, 0), 1);
    oc_gesture_press(gesture, TRUE);
    oc_match_session_click(table->session, find(game, "-1,0"), oc_cell(-1, 0), 1);
    oc_gesture_release(gesture);
    g_assert_cmpuint(oc_game_count_actions(game), ==, n_actions);

    double_click_territory(table, "-1,-1");
    g_assert_cmpuint(oc_game_get_report(game, n_actions)->action.to, ==, find(game, "-1,-1"));
}

static graphene_rect_t bounds_in(gpointer widget, gpointer target)
{
    graphene_rect_t bounds;

    g_assert_true(gtk_widget_compute_bounds(widget, target, &bounds));
    return bounds;
}

static void on_dice_frame(GdkFrameClock *clock, Table *table)
{
    GtkWidget *dice = oc_driver_lookup(table->page, "@OcBattleDice");
    const OcAction *attack = &oc_query_last_report(table->game)->action;
    graphene_rect_t from, to;

    if (!dice)
        return;

    const graphene_rect_t box = bounds_in(dice, table->canvas);

    oc_canvas_get_territory_bounds(table->canvas, attack->from, &from);
    oc_canvas_get_territory_bounds(table->canvas, attack->to, &to);
    g_assert_false(graphene_rect_intersection(&box, &from, NULL));
    g_assert_false(graphene_rect_intersection(&box, &to, NULL));
    g_object_set_data(G_OBJECT(table->page), "dice-seen", dice);
}

static void test_dice_on_the_board(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 20, 20);
    g_autoptr(Table) table = table_open(game);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(table->page));

    oc_driver_key("F9");
    table_choose(table, find(game, "siam"));
    act(game, "attack indonesia siam 3");
    g_signal_connect(clock, "after-paint", G_CALLBACK(on_dice_frame), table);
    oc_driver_key("r");
    OC_WAIT_UNTIL(g_object_get_data(G_OBJECT(table->page), "dice-seen"));
    OC_WAIT_UNTIL(!oc_driver_lookup(table->page, "@OcBattleDice"));
    g_signal_handlers_disconnect_by_data(clock, table);
}

static void assert_unscrolled(Table *table, const char *panel)
{
    oc_driver_settle();
    for (GtkWidget *widget = oc_driver_find(table->page, panel); widget;
         widget = gtk_widget_get_parent(widget)) {
        if (!GTK_IS_SCROLLED_WINDOW(widget))
            continue;

        GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(widget));

        g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=,
                          gtk_adjustment_get_page_size(scroll));
    }
}

static void test_panels_in_view(void)
{
    g_autoptr(OcGame) game = new_world_game(6, 2);
    g_autoptr(Table) table = table_open(game);

    oc_match_session_set_paused(table->session, OC_PAUSE_QUESTION, TRUE);
    for (OcPlayer seat = 1; seat < 6; seat++)
        oc_game_set_level(game, seat, OC_LEVEL_EASY);
    oc_driver_resize(table->window, 1366, 768);
    for (guint32 turn = 6; turn <= 24 && oc_game_get_phase(game) != OC_PHASE_OVER; turn += 6) {
        while (oc_game_get_state(game)->turn < turn && oc_game_get_phase(game) != OC_PHASE_OVER)
            act_sensibly(game);
        if (oc_game_get_phase(game) == OC_PHASE_OVER)
            break;
        oc_driver_press(table->page, "#continents_tab");
        assert_unscrolled(table, "@OcContinentsPanel");
        oc_driver_press(table->page, "#players_tab");
        assert_unscrolled(table, "@OcPlayersPanel");
        oc_driver_press(table->page, "#cards_tab");
        assert_unscrolled(table, "@OcDicePanel");
        assert_unscrolled(table, "@OcReinforcementsPanel");
        assert_unscrolled(table, "@OcEventsPanel");
    }
    g_assert_cmpuint(oc_game_get_state(game)->turn, >=, 12);
}

static void test_objective_shows_only_while_asked(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 9, 3);
    g_autoptr(Table) table = table_open(game);
    g_autofree char *objective = oc_objective_describe(
        oc_game_get_rules(game), &oc_game_get_state(game)->players[0].objective);

    oc_driver_key("c");
    oc_driver_find(table->page, "No cards yet*");
    g_assert_null(oc_driver_lookup(table->page, objective));
    oc_driver_key("o");
    oc_driver_find(table->page, objective);
    oc_driver_key("Escape");
    OC_WAIT_UNTIL(!oc_driver_lookup(table->page, objective));

    oc_driver_key("e");
    oc_driver_key("e");
    oc_driver_find(table->page, "Yellow’s turn");
    oc_driver_key("o");
    g_assert_null(oc_driver_lookup(table->page, "@OcObjectivePanel"));
    oc_driver_press(table->page, "Take Back");
    g_assert_cmpint(oc_game_get_player(game), ==, 0);
    g_assert_null(oc_driver_lookup(table->page, "@OcNoticeCard"));
}

static void test_resumed_match_names_its_player(void)
{
    g_autoptr(OcGame) game = new_battle_game("", 9, 3);

    act(game, "pass; pass");

    g_autoptr(Table) table = table_open_with_notice(game);

    oc_driver_find(table->page, "Yellow’s turn");
    g_assert_false(oc_match_session_awaits_person(table->session));
}

static void test_result_fits_its_text(void)
{
    g_autoptr(OcGame) game = new_world_game(4, 2);

    while (oc_game_get_phase(game) != OC_PHASE_OVER)
        act_sensibly(game);

    g_autoptr(Table) table = table_open(game);

    oc_driver_resize(table->window, 1366, 768);

    GtkWidget *standings = oc_driver_find(table->page, "#standings");
    const graphene_rect_t list = bounds_in(standings, table->page);
    const graphene_rect_t button = bounds_in(oc_driver_find(table->page, "#rematch"), table->page);
    const float gap = button.origin.y - (list.origin.y + list.size.height);

    g_assert_cmpfloat(gap, >=, 0);
    g_assert_cmpfloat(gap, <, button.size.height);
}

static void test_rules_in_force(void)
{
    g_autoptr(OcGame) game = new_ruled_game("preset=tournament,min-reinforcements=3");
    g_autoptr(Table) table = table_open(game);

    oc_driver_find(table->page, "Tournament · 1 rule changed");
    oc_driver_press(table->page, "#match_menu_button");
    oc_driver_press(table->page, "Rules in Force");
    oc_driver_find(NULL, "*: 130");
    oc_driver_press(NULL, "Close");
}

int main(int argc, char **argv)
{
    table_init(&argc, &argv);
    g_test_add_func("/table/double-click-ends-one-phase", test_double_click_ends_one_phase);
    g_test_add_func("/table/held-key-ends-one-phase", test_held_key_ends_one_phase);
    g_test_add_func("/table/double-click-fights-what-it-aimed-at",
                    test_double_click_fights_what_it_aimed_at);
    g_test_add_func("/table/dice-on-the-board", test_dice_on_the_board);
    g_test_add_func("/table/objective-shows-only-while-asked",
                    test_objective_shows_only_while_asked);
    g_test_add_func("/table/resumed-match-names-its-player", test_resumed_match_names_its_player);
    g_test_add_func("/table/result-fits-its-text", test_result_fits_its_text);
    g_test_add_func("/table/rules-in-force", test_rules_in_force);
    g_test_add_func("/table/panels-in-view", test_panels_in_view);
    return g_test_run();
}
