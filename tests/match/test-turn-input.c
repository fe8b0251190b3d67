/* What clicks mean, and what the prompt says of them. */
#include "app/match/highlights.h"
#include "app/match/prompt.h"
#include "app/match/queries.h"
#include "app/match/turn-clicks.h"
#include "engine/ai/odds/odds.h"
#include "engine/rules/events.h"
#include "tests/match/fixtures.h"
#include "tests/support/fight.h"
#include "tests/support/queries.h"

static void assert_prompt(const OcTurnInput *input, const char *line)
{
    g_auto(OcPrompt) prompt = oc_prompt_of_input(input, &(OcLaying){0}, TRUE);

    g_assert_cmpstr(prompt.line, ==, line);
}

static void fight_to_the_end(OcTurnInput *input)
{
    do
        oc_turn_input_fight(input);
    while (input->fighting);
}

static void test_place(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    const OcTerritory front = find(game, "-2,0");

    assert_prompt(input, "Place 3 armies on your territories.");
    g_assert_cmpstr(click(input, "2,0"), ==, oc_refusal_message(OC_REFUSED_NOT_YOURS));
    g_assert_null(click(input, "-2,0"));
    g_assert_cmpuint(oc_query_armies(game, front), ==, 4);

    /* Five, or all, are as many as are left. */
    for (guint batch = OC_PLACE_ALL; batch <= 5; batch += 5) {
        g_assert_null(oc_turn_click(input, front, oc_cell(-2, 0), batch));
        g_assert_cmpuint(oc_query_armies(game, front), ==, 6);
        g_assert_cmpint(input->stage, ==, OC_STAGE_SAIL);
        g_assert_true(oc_game_undo(game));
        g_assert_cmpint(input->stage, ==, OC_STAGE_PLACE);
    }
}

static void test_sail(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    act(game, "place -2,0 3");
    g_assert_cmpstr(click(input, "b1"), ==, "That ship is not yours.");
    g_assert_nonnull(click(input, "-2,0"));
    g_assert_null(click(input, "a1"));
    assert_prompt(input, "Choose a berth for the ship.");
    g_assert_cmpstr(oc_turn_click(input, OC_NO_TERRITORY, oc_cell(1, 2), 1), ==,
                    oc_refusal_message(OC_REFUSED_OUT_OF_REACH));
    g_assert_null(oc_turn_click(input, OC_NO_TERRITORY, oc_cell(-1, -2), 1));
    g_assert_true(oc_cell_equal(oc_query_cell(game, find(game, "a1")), oc_cell(-1, -2)));
    g_assert_cmpint(input->stage, ==, OC_STAGE_ATTACK);
}

static void test_three_clicks_conquer(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    act(game, "place -2,0 3; pass");
    g_assert_cmpstr(click(input, "-3,0"), ==, "There is nothing to attack from there.");
    g_assert_cmpstr(click(input, "2,0"), ==, "None of your territories borders that one.");
    g_assert_null(click(input, "-2,0"));
    g_assert_cmpstr(click(input, "0,0"), ==, "None of your territories borders that one.");
    /* A target out of this attacker's reach gets another. */
    g_assert_null(click(input, "-2,2"));
    g_assert_cmpint(input->stage, ==, OC_STAGE_BATTLE);
    g_assert_cmpuint(input->from, !=, find(game, "-2,0"));
    g_assert_null(click(input, "-2,0"));
    g_assert_null(click(input, "-1,0"));
    g_assert_null(click(input, "-1,0"));
    if (input->fighting)
        fight_to_the_end(input);
    g_assert_cmpint(input->stage, ==, OC_STAGE_OCCUPY);

    /* No enemy threatens the hex behind, so everyone advances. */
    const guint32 advancing = oc_query_armies(game, find(game, "-2,0")) - 1;

    g_assert_cmpuint(input->armies.value, ==, advancing);
    g_assert_cmpstr(click(input, "-3,0"), ==, oc_refusal_message(OC_REFUSED_MUST_OCCUPY));

    /* The next target confirms the move-in, and is aimed at from the conquest. */
    g_assert_null(click(input, "0,0"));
    g_assert_cmpuint(oc_query_armies(game, find(game, "-1,0")), ==, advancing);
    g_assert_cmpint(input->stage, ==, OC_STAGE_BATTLE);
    g_assert_cmpuint(input->from, ==, find(game, "-1,0"));
    assert_prompt(input, "C4 is empty: it falls without dice.");
}

static void test_odds(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    act(game, "place -2,0 1; place -3,0 2; pass");
    g_assert_null(click(input, "-1,0"));
    g_assert_cmpuint(input->from, ==, find(game, "-2,0"));
    assert_prompt(input, "C2 against C3. Chance of conquest: 92%.");

    /* Two dice against one, once: 125 in 216. */
    oc_turn_input_set_armies(input, 3);
    oc_turn_input_set_dice(input, 2);

    g_autofree char *label = oc_highlights_odds_label(input, input->to);
    g_auto(OcPrompt) without = oc_prompt_of_input(input, &(OcLaying){0}, FALSE);

    g_assert_cmpstr(label, ==, "58%");
    g_assert_cmpstr(without.line, ==, "C2 against C3.");
}

/* The odds on show are those of test_fight(), so a fight must be that very fight. */
static void test_fight_keeps_armies(void)
{
    for (guint seed = 0; seed < 200; seed++) {
        g_autoptr(OcGame) game = new_small_duel(seed);
        g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
        const guint32 keep = 1 + seed % 5;
        OcState expected;

        act(game, "place -2,0 3; pass");
        oc_turn_input_aim(input, find(game, "-2,0"), find(game, "-1,0"));
        oc_turn_input_set_armies(input, keep);
        oc_state_copy(&expected, oc_game_get_state(game));
        test_fight(oc_game_get_rules(game), &expected, input->from, input->to, keep);
        fight_to_the_end(input);
        g_assert_true(test_state_equal(&expected, oc_game_get_state(game)));
        g_assert_cmpuint(oc_query_armies(game, find(game, "-2,0")), >=, keep);
    }
}

static void test_chosen_dice(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    act(game, "place -2,0 3; pass");
    g_assert_null(click(input, "-1,0"));
    oc_turn_input_set_dice(input, 2);
    oc_turn_input_roll(input);
    g_assert_cmpuint(oc_query_last_report(game)->roll.n_attack, ==, 2);
    g_assert_false(input->fighting);
}

static void test_strategic_move(void)
{
    g_autoptr(OcGame) game = new_small_duel(1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    act(game, "place -2,0 3; pass; pass");
    g_assert_null(click(input, "-3,0"));
    g_assert_null(click(input, "-2,1"));
    assert_prompt(input, "Move 1 army from C1 to D2?");
    g_assert_true(oc_turn_input_cancel(input));
    assert_prompt(input, "Choose where to move.");
    g_assert_null(click(input, "-2,0"));
    g_assert_cmpint(oc_game_get_player(game), ==, 0);
    g_assert_null(click(input, "-2,0"));
    g_assert_cmpuint(oc_query_armies(game, find(game, "-2,0")), ==, 7);
    g_assert_cmpint(oc_game_get_player(game), ==, 1);
    g_assert_false(oc_turn_input_cancel(input));
}

/* Whatever lies face down, the label is that of a plain battle, with a question mark. */
static void test_hidden_events(void)
{
    guint n_hidden = 0;

    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(OcGame) game = new_world_game(3, seed);
        g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

        while (oc_game_get_phase(game) != OC_PHASE_ATTACK)
            act_sensibly(game);

        const OcState *state = oc_game_get_state(game);

        for (guint i = 0; i < state->n_events; i++) {
            const OcTerritory target = state->events[i].territory;

            while (oc_turn_input_cancel(input))
                continue;
            if (oc_turn_click(input, target, oc_cell(0, 0), 1) || input->to != target)
                continue;

            g_autofree char *label = oc_highlights_odds_label(input, target);
            g_auto(OcPrompt) prompt = oc_prompt_of_input(input, &(OcLaying){0}, TRUE);
            const double plain =
                oc_odds_conquest(oc_odds_no_modifiers(3), oc_query_armies(game, input->from) - 1,
                                 oc_query_armies(game, target));

            n_hidden++;
            g_assert_true(g_str_has_suffix(label, "%?"));
            g_assert_cmpstr(prompt.detail, ==,
                            "A face-down event lies there, and may change the odds.");
            g_assert_cmpfloat_with_epsilon(oc_query_odds(game, input->from, target, 3, 1), plain,
                                           1e-9);
        }
    }
    g_assert_cmpuint(n_hidden, >, 0);
}

/* A revealed event stays in the prompt through the battle and the move-in. */
static void test_revealed_event_stays(void)
{
    g_autoptr(OcGame) game = new_world_game(3, 1);
    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);

    do
        act_sensibly(game);
    while (oc_query_last_report(game)->revealed < 0);

    const OcReport first = *oc_query_last_report(game);
    g_autofree char *effect = oc_event_describe(
        oc_events_revealed(oc_game_get_rules(game), oc_game_get_state(game), first.revealed));

    if (input->stage == OC_STAGE_ATTACK && oc_query_armies(game, first.action.from) > 1)
        oc_turn_input_aim(input, first.action.from, first.action.to);
    for (;;) {
        g_auto(OcPrompt) prompt = oc_prompt_of_input(input, &(OcLaying){0}, TRUE);

        const gboolean news = oc_query_last_report(game)->revealed >= 0;

        g_assert_nonnull(strstr(news ? prompt.line : prompt.detail, effect));
        if (input->stage == OC_STAGE_BATTLE)
            oc_turn_input_roll(input);
        else if (input->stage == OC_STAGE_OCCUPY)
            oc_turn_input_move(input);
        else
            break;
    }
}

static void test_computers_event_is_told_once(void)
{
    g_autoptr(OcGame) game = new_world_game(3, 1);

    for (OcPlayer player = 0; player < 3; player++)
        oc_game_set_level(game, player, OC_LEVEL_EASY);
    do
        act_sensibly(game);
    while (oc_query_last_report(game)->revealed < 0);

    g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
    g_auto(OcPrompt) prompt = oc_prompt_of_input(input, &(OcLaying){0}, TRUE);
    g_autofree char *effect = oc_event_describe(oc_events_revealed(
        oc_game_get_rules(game), oc_game_get_state(game), oc_query_last_report(game)->revealed));

    g_assert_nonnull(strstr(prompt.line, effect));
    g_assert_null(strstr(prompt.detail, effect));
}

/* Undoing an upgrade closes the route along which an attack was aimed. */
static void test_route_closes(void)
{
    guint n_closed = 0;

    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(OcGame) game = new_world_game(3, seed);
        g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
        const OcBoardPort *port = &oc_game_get_board(game)->ports[0];
        const OcState *state = oc_game_get_state(game);

        if (state->territories[port->territory].owner != 0 ||
            state->territories[port->upgraded_link].owner == 0)
            continue;
        while (input->phase != OC_PHASE_ATTACK)
            if (oc_turn_click(input, port->territory, oc_cell(0, 0), 1))
                act_sensibly(game);
        act(game, "upgrade stati_uniti_occidentali");
        oc_turn_input_aim(input, port->territory, port->upgraded_link);
        g_assert_true(oc_game_undo(game));
        g_assert_cmpint(input->stage, ==, OC_STAGE_ATTACK);
        n_closed++;
    }
    g_assert_cmpuint(n_closed, >, 0);
}

static void do_anything(OcTurnInput *input, OcRng *rng)
{
    const OcBoard *board = oc_game_get_board(input->game);
    const OcTerritory territory = oc_rng_below(rng, board->n_territories);
    const OcCell cell = oc_query_cell(input->game, territory);
    const guint n_actions = oc_game_count_actions(input->game);
    const guint what = oc_rng_below(rng, 20);

    if (what == 0)
        oc_game_undo(input->game);
    else if (what == 1)
        oc_game_redo(input->game);
    else if (what == 2)
        oc_turn_input_cancel(input);
    else if (what == 3)
        oc_turn_input_set_armies(input, oc_rng_below(rng, 9));
    else if (what == 4)
        oc_turn_input_set_dice(input, oc_rng_below(rng, 5));
    else if (what < 7)
        act_sensibly(input->game);
    else if (what == 7)
        oc_turn_click(input, OC_NO_TERRITORY, oc_cell_neighbour(cell, oc_rng_below(rng, 6)), 1);
    else if (what < 11 && input->to != OC_NO_TERRITORY)
        g_assert_null(oc_turn_click(input, input->to, cell, 1));
    else if (input->stage != OC_STAGE_OCCUPY && oc_turn_click(input, territory, cell, what % 6))
        g_assert_cmpuint(oc_game_count_actions(input->game), ==, n_actions);
}

static void assert_coherent(const OcTurnInput *input)
{
    g_auto(OcPrompt) prompt = oc_prompt_of_input(input, &(OcLaying){0}, TRUE);
    const OcArmyRange *armies = &input->armies;

    g_assert_cmpuint(strlen(prompt.line), >, 0);
    if (input->to != OC_NO_TERRITORY)
        g_assert_true(armies->least >= 1 && armies->least <= armies->value &&
                      armies->value <= armies->most &&
                      armies->most < oc_query_armies(input->game, input->from));
    if (input->stage == OC_STAGE_BATTLE) {
        const OcAction attack = {.kind = OC_ACTION_ATTACK,
                                 .from = input->from,
                                 .to = input->to,
                                 .count = oc_turn_input_count_dice(input)};

        g_assert_cmpint(oc_game_check(input->game, &attack), ==, OC_ALLOWED);
    }
    if (input->phase >= OC_PHASE_SAIL && input->phase != OC_PHASE_OVER) {
        g_autoptr(GArray) legal = oc_game_list_legal(input->game);

        g_assert_cmpint(input->stage == OC_STAGE_IDLE, ==,
                        g_array_index(legal, OcAction, 0).kind == OC_ACTION_PASS);
    }
}

static void test_any_input(void)
{
    for (guint seed = 0; seed < 24; seed++) {
        g_autoptr(OcGame) game = seed % 4 ? new_small_duel(seed) : new_world_game(3, seed);
        g_autoptr(OcTurnInput) input = oc_turn_input_new(game);
        OcRng rng = oc_rng_new(seed, 0);

        for (guint i = 0; i < 4000 && input->stage != OC_STAGE_OVER; i++) {
            do_anything(input, &rng);
            assert_coherent(input);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/turn-input/place", test_place);
    g_test_add_func("/turn-input/sail", test_sail);
    g_test_add_func("/turn-input/three-clicks-conquer", test_three_clicks_conquer);
    g_test_add_func("/turn-input/odds", test_odds);
    g_test_add_func("/turn-input/fight-keeps-armies", test_fight_keeps_armies);
    g_test_add_func("/turn-input/chosen-dice", test_chosen_dice);
    g_test_add_func("/turn-input/strategic-move", test_strategic_move);
    g_test_add_func("/turn-input/hidden-events", test_hidden_events);
    g_test_add_func("/turn-input/revealed-event-stays", test_revealed_event_stays);
    g_test_add_func("/turn-input/computers-event-is-told-once", test_computers_event_is_told_once);
    g_test_add_func("/turn-input/route-closes", test_route_closes);
    g_test_add_func("/turn-input/any-input", test_any_input);
    return g_test_run();
}
