/* The classic game, rule by rule, on the world. */
#include "engine/base/error.h"
#include "engine/rules/cards.h"
#include "engine/rules/objectives.h"
#include "engine/rules/rules-private.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

static TestTable *new_world(void)
{
    const OcSetup setup = oc_setup_default(3);
    return test_table_new_world(&setup);
}

static void give_continent(TestTable *table, guint continent, OcPlayer player, guint32 armies)
{
    OC_SET_FOREACH (t, &table->board->continents[continent].territories, 1)
        test_table_put(table, table->board->territories[t].id, player, armies);
}

static guint continent_of(const TestTable *table, const char *id)
{
    return table->board->territories[test_table_find(table, id)].continent;
}

static guint count_armies(const OcState *state, OcPlayer player)
{
    guint armies = 0;

    OC_SET_FOREACH (t, &state->players[player].held, 1)
        armies += state->territories[t].armies;
    return armies;
}

static void test_deal_and_deployment(void)
{
    static const guint armies[] = {0, 0, 40, 35, 30, 25, 20};

    for (guint n = 2; n <= OC_MAX_PLAYERS; n++) {
        OcSetup setup = oc_setup_default(n);
        setup.first = 1;
        g_autoptr(TestTable) table = test_table_new(test_map_builtin("world"), &setup);
        const OcState *state = &table->state;

        g_assert_cmpint(table->rules->setup.goal, ==, n == 2 ? OC_GOAL_WORLD : OC_GOAL_OBJECTIVES);
        g_assert_cmpint(state->phase, ==, OC_PHASE_DEPLOY);
        g_assert_cmpuint(state->turn, ==, 0);
        g_assert_cmpuint(state->reserve, ==, 3);
        g_assert_cmpint(state->player, ==, 1);
        g_assert_cmpuint(state->players[1].n_held, ==, (42 + n - 1) / n);
        g_assert_cmpuint(state->players[0].n_held, ==, 42 / n);

        test_table_skip_to(table, 1);
        g_assert_cmpuint(state->turn, ==, 1);
        g_assert_cmpuint(state->reserve, >=, state->players[1].n_held / 3);
        for (guint p = 0; p < n; p++)
            g_assert_cmpuint(count_armies(state, (OcPlayer)p), ==, armies[n]);
    }
}

static void test_custom_map_scales(void)
{
    OcRng rng = oc_rng_new(1, 0);
    OcSetup setup = oc_setup_default(4);
    g_autoptr(OcMap) map = test_map_random_classic(&rng, 20);

    for (setup.seed = 0; setup.seed < 20; setup.seed++) {
        g_autoptr(TestTable) table = test_table_new(oc_map_ref(map), &setup);
        const OcPlayerState *player = &table->state.players[1];

        g_assert_cmpuint(player->n_held + player->to_deploy, ==, 15);
        if (player->objective.kind == OC_OBJECTIVE_TERRITORIES)
            g_assert_cmpuint(player->objective.territories, ==,
                             player->objective.armies == 2 ? 9 : 12);
    }
}

static void test_reinforcements(void)
{
    g_autoptr(TestTable) table = new_world();

    test_table_skip_to(table, 0);
    g_assert_cmpint(table->state.phase, ==, OC_PHASE_ATTACK); /* no minimum, so nothing to place */

    give_continent(table, continent_of(table, "congo"), 0, 1);
    test_table_put(table, "siam india", 0, 1);
    test_table_skip_to(table, 0);
    g_assert_cmpuint(table->state.reserve, ==, 8 / 3 + 3);
}

static void test_sets(void)
{
    static const struct {
        const char *cards;
        guint worth;
    } sets[] = {
        {"siam quebec brasile", 4},     {"alaska india egitto", 6}, {"congo peru cina", 8},
        {"siam india cina", 10},        {"siam quebec joker", 12},  {"joker congo peru", 12},
        {"madagascar india egitto", 8}, {"siam quebec india", 0},   {"siam india joker", 0},
        {"siam joker joker", 0},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
        g_autoptr(TestTable) table = new_world();
        g_autofree char *trade = g_strconcat("trade ", sets[i].cards, NULL);
        OcCard best[OC_SET_CARDS];

        test_table_deal(table, sets[i].cards, 0);
        g_assert_cmpuint(oc_cards_best_set(table->rules, &table->state, 0, best), ==,
                         sets[i].worth);
        g_assert_cmpint(test_table_check(table, trade), ==, OC_REFUSED_WRONG_PHASE);
        test_table_skip_to(table, 0);
        if (sets[i].worth == 0) {
            g_assert_cmpint(table->state.phase, ==, OC_PHASE_ATTACK);
            table->state.phase = OC_PHASE_REINFORCE;
            g_assert_cmpint(test_table_check(table, trade), ==, OC_REFUSED_NOT_A_SET);
            continue;
        }
        g_assert_cmpint(test_table_check(table, "pass"), ==, OC_ALLOWED);
        g_assert_cmpint(test_table_check(table, "trade siam siam siam"), ==,
                        OC_REFUSED_NOT_YOUR_CARDS);
        g_assert_cmpint(test_table_check(table, "trade JOKER Joker joker"), ==,
                        OC_REFUSED_NOT_YOUR_CARDS);
        test_table_play(table, trade);
        g_assert_cmpuint(table->state.reserve, ==, sets[i].worth);
        g_assert_cmpint(test_table_check(table, trade), ==, OC_REFUSED_NOT_YOUR_CARDS);
    }
}

static void conquer_south_africa(TestTable *table)
{
    test_table_put(table, "africa_del_sud", 1, 1);
    test_table_put(table, "madagascar", 0, 6);
    table->state.phase = OC_PHASE_ATTACK;
    table->state.reserve = 0;
    test_table_win_roll(table, "attack madagascar africa_del_sud 3");
    g_assert_cmpint(test_table_check(table, "occupy 2"), ==, OC_REFUSED_TOO_FEW);
    test_table_play(table, "occupy 3");
}

static void test_drawing_cards(void)
{
    g_autoptr(TestTable) table = new_world();
    const OcPlayerState *player = &table->state.players[0];

    test_table_skip_to(table, 0);
    g_assert_cmpuint(player->n_cards, ==, 0);
    for (guint turn = 1; turn <= 45; turn++) {
        conquer_south_africa(table);
        conquer_south_africa(table);
        test_table_skip_to(table, 0);
        g_assert_cmpuint(player->n_cards, ==, MIN(turn, 44));
    }

    test_table_play(table, "trade siam india cina");
    conquer_south_africa(table);
    test_table_skip_to(table, 1);
    g_assert_cmpuint(player->n_cards, ==, 42); /* drawn from the reshuffled discards */
}

typedef struct {
    const TestTable *table;
    guint most;
} Dearest;

static void note_worth(const OcAction *trade, gpointer user_data)
{
    Dearest *dearest = user_data;
    const guint worth =
        oc_cards_worth(dearest->table->rules, &dearest->table->state, 0, trade->cards);

    dearest->most = MAX(dearest->most, worth);
}

/* The sizes put the jokers on either side of the end of a word. */
static void test_whole_pile_in_hand(void)
{
    static const guint sizes[] = {9, 62, 63, 64, 65};
    const OcSetup setup = oc_setup_default(3);
    OcRng rng = oc_rng_new(1, 0);

    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(TestTable) table =
            test_table_new(test_map_random_classic(&rng, sizes[i]), &setup);
        OcCard hand[OC_MAX_HAND], best[OC_SET_CARDS];

        for (guint n = 1; n <= sizes[i] + OC_JOKERS; n++) {
            Dearest dearest = {table};

            g_assert_cmpuint(oc_cards_draw(&table->state, 0), !=, OC_NO_CARD);
            g_assert_cmpuint(oc_cards_hand(&table->state, 0, hand), ==, n);
            oc_cards_foreach_set(table->rules, &table->state, 0, note_worth, &dearest);
            g_assert_cmpuint(oc_cards_best_set(table->rules, &table->state, 0, best), ==,
                             dearest.most);
            if (dearest.most > 0)
                g_assert_cmpuint(oc_cards_worth(table->rules, &table->state, 0, best), ==,
                                 dearest.most);
        }
        g_assert_cmpuint(oc_cards_draw(&table->state, 0), ==, OC_NO_CARD);
        for (guint n = 0; n < sizes[i] + OC_JOKERS; n++)
            g_assert_cmpuint(hand[n], ==, n < sizes[i] ? n : OC_CARD_JOKER);
    }
}

static void test_strategic_move(void)
{
    g_autoptr(TestTable) table = new_world();

    test_table_put(table, "madagascar africa_del_sud congo", 0, 9);
    test_table_play(table, "pass");
    g_assert_cmpint(test_table_check(table, "move madagascar congo 1"), ==,
                    OC_REFUSED_NOT_ADJACENT);
    g_assert_cmpint(test_table_check(table, "move madagascar africa_del_sud 9"), ==,
                    OC_REFUSED_MUST_LEAVE_ONE);
    test_table_play(table, "move madagascar africa_del_sud 8");
    g_assert_cmpint(table->state.player, ==, 1);
}

static void take_argentina(TestTable *table)
{
    test_table_put(table, "peru", 0, 2);
    test_table_win_roll(table, "attack peru argentina 1");
    test_table_play(table, "occupy 1");
}

static void test_elimination(void)
{
    g_autoptr(TestTable) table = new_world();

    test_table_put(table, "peru", 0, 2);
    test_table_deal(table, "siam joker", 2);
    table->state.players[1].objective = (OcObjective){.kind = OC_OBJECTIVE_DESTROY, .target = 2};
    table->state.round = 4;
    g_assert_cmpint(test_table_check(table, "attack peru argentina 1"), ==, OC_REFUSED_PROTECTED);
    table->state.round = 5;
    take_argentina(table);
    g_assert_cmpint(table->report.eliminated, ==, 2);
    g_assert_cmpuint(table->state.players[0].n_cards, ==, 2);
    g_assert_cmpuint(table->state.players[1].objective.territories, ==, 24);

    test_table_skip_to(table, 1); /* who holds more than 24, and wins as the turn starts */
    g_assert_cmpint(table->state.winner, ==, 1);
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_OBJECTIVE);
}

static void test_objective_destroy(void)
{
    g_autoptr(TestTable) table = new_world();

    table->state.players[0].objective = (OcObjective){.kind = OC_OBJECTIVE_DESTROY, .target = 2};
    g_autofree char *text = oc_objective_describe(table->rules, &table->state.players[0].objective);
    g_assert_cmpstr(text, ==, "Destroy the green armies.");
    take_argentina(table);
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_OBJECTIVE);
}

static void test_objective_garrisons(void)
{
    g_autoptr(TestTable) table = new_world();

    table->state.players[0].objective =
        (OcObjective){.kind = OC_OBJECTIVE_TERRITORIES, .territories = 18, .armies = 2};
    give_continent(table, continent_of(table, "siam"), 0, 3);
    give_continent(table, continent_of(table, "congo"), 0, 2);
    test_table_put(table, "india", 0, 1);
    test_table_play(table, "pass");
    test_table_play(table, "move siam india 1");
    g_assert_cmpint(table->state.winner, ==, 0);
}

static void test_objective_continents(void)
{
    static const char *const expected[] = {
        "Conquer North America and Africa.",
        "Conquer North America and Oceania.",
        "Conquer Asia and South America.",
        "Conquer Asia and Africa.",
        "Conquer Europe, South America and one more continent of your choice.",
        "Conquer Europe, Oceania and one more continent of your choice.",
        NULL,
    };

    for (guint16 index = 0; expected[index]; index++) {
        g_autoptr(TestTable) table = new_world();
        const OcObjective objective = {.kind = OC_OBJECTIVE_CONTINENTS, .index = index};
        const OcBoardObjective *wanted = &table->board->objectives[index];
        g_autofree char *text = oc_objective_describe(table->rules, &objective);

        g_assert_true(g_strv_contains(expected, text));
        table->state.players[0].objective = objective;
        test_table_put(table, "argentina", 1, 1);
        table->state.players[2].out = TRUE;
        for (guint step = 0; step < 2U + wanted->others; step++) {
            g_assert_cmpint(table->state.winner, ==, OC_NOBODY);
            give_continent(
                table, step < 2 ? wanted->continents[step] : continent_of(table, "congo"), 0, 1);
            test_table_skip_to(table, 0);
            const OcObjectiveProgress progress =
                oc_objective_progress(table->rules, &table->state, 0, &objective);
            g_assert_cmpint(progress.have == progress.need, ==, table->state.winner == 0);
        }
        g_assert_cmpint(table->state.victory, ==, OC_VICTORY_OBJECTIVE);
    }
}

/* Of the 14 cards, with 3 players: 6 for continents, 1 for garrisons, 2 to destroy a rival, and 5
 * for 24 territories (its own, one's own colour, and three colours not in play). */
static void test_objective_deck(void)
{
    g_autoptr(TestTable) table = new_world();
    guint continents = 0, garrisons = 0, destroy = 0;

    for (guint64 seed = 0; seed < 14000; seed++) {
        oc_rules_start(table->rules, &table->state, seed, 0);
        const OcObjective *objective = &table->state.players[1].objective;
        continents += objective->kind == OC_OBJECTIVE_CONTINENTS;
        garrisons += objective->territories == 18 && objective->armies == 2;
        destroy += objective->kind == OC_OBJECTIVE_DESTROY;
        if (objective->kind == OC_OBJECTIVE_DESTROY)
            g_assert_true(objective->target == 0 || objective->target == 2);
    }
    g_assert_cmpfloat_with_epsilon(continents, 6000, 250);
    g_assert_cmpfloat_with_epsilon(garrisons, 1000, 130);
    g_assert_cmpfloat_with_epsilon(destroy, 2000, 180);
}

static void test_impossible_objectives_are_not_dealt(void)
{
    OcRng rng = oc_rng_new(1, 0);
    const OcSetup setup = oc_setup_default(3);
    OcMap *map = test_map_random_classic(&rng, 20);
    guint dealt[4] = {0};

    oc_map_objective(map, 0)->others = 4;
    oc_map_objective(map, 2)->others = 0;
    g_ptr_array_set_size(oc_map_objective(map, 2)->continents, 0);
    g_autoptr(TestTable) table = test_table_new(map, &setup);
    for (guint64 seed = 0; seed < 200; seed++) {
        oc_rules_start(table->rules, &table->state, seed, 0);
        if (table->state.players[0].objective.kind == OC_OBJECTIVE_CONTINENTS)
            dealt[table->state.players[0].objective.index]++;
    }
    g_assert_cmpuint(dealt[0] + dealt[2], ==, 0);
    g_assert_cmpuint(MIN(dealt[1], dealt[3]), >, 0);
}

static void test_last_player_left(void)
{
    g_autoptr(TestTable) table = new_world();

    test_table_deal(table, "siam", 1);
    test_table_play(table, "resign 1");
    g_assert_cmpint(test_table_territory(table, "siam")->owner, ==, OC_NOBODY);
    g_assert_true(oc_set_has(&table->state.discards, test_table_find(table, "siam")));
    take_argentina(table);
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_WORLD);
}

static void test_points(void)
{
    OcSetup setup = oc_setup_default(3);

    g_assert_true(oc_setup_apply_rule(&setup, "goal=points", NULL));
    g_assert_true(oc_setup_apply_rule(&setup, "rounds=5", NULL));
    g_autoptr(TestTable) table = test_table_new_world(&setup);
    g_assert_cmpuint(oc_rules_points(table->rules, &table->state, 1), ==, 2 * 82 - 2 - 2);

    test_table_play(table, "resign 1");
    test_table_skip_to(table, 0); /* 2 points each: one more round */
    g_assert_cmpuint(table->state.round, ==, 6);
    test_table_put(table, "cina", 2, 1);
    test_table_skip_to(table, 2);
    g_assert_cmpint(table->state.winner, ==, OC_NOBODY);
    test_table_skip_to(table, 0);
    g_assert_cmpint(table->state.winner, ==, 2);
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_POINTS);
}

static void assert_impossible(const OcBoard *board, const OcSetup *setup)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(oc_rules_new(board, setup, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_SETUP);
}

static void test_impossible_setups(void)
{
    static const char *const rules[] = {"defence-dice=1", "goal=", "rounds=0", "speed=2", "goal"};
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcMap) map = test_map_random_classic(&rng, 14);
    OcSetup setup = oc_setup_default(2);

    g_array_set_size(map->ports, 0);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        g_assert_false(oc_setup_apply_rule(&setup, rules[i], NULL));
    g_assert_true(oc_setup_check(&setup, board, NULL));

    setup.goal = OC_GOAL_OBJECTIVES;
    assert_impossible(board, &setup);
    setup = oc_setup_default(7);
    assert_impossible(board, &setup);
    setup = oc_setup_default(5);
    assert_impossible(board, &setup);
    setup = oc_setup_default(3);
    setup.ports = TRUE;
    assert_impossible(board, &setup);
    setup = oc_setup_default(3);
    setup.colours[2] = OC_COLOUR_RED;
    assert_impossible(board, &setup);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/classic/deal-and-deployment", test_deal_and_deployment);
    g_test_add_func("/classic/custom-map-scales", test_custom_map_scales);
    g_test_add_func("/classic/reinforcements", test_reinforcements);
    g_test_add_func("/classic/sets", test_sets);
    g_test_add_func("/classic/drawing-cards", test_drawing_cards);
    g_test_add_func("/classic/whole-pile-in-hand", test_whole_pile_in_hand);
    g_test_add_func("/classic/strategic-move", test_strategic_move);
    g_test_add_func("/classic/elimination", test_elimination);
    g_test_add_func("/classic/objective-destroy", test_objective_destroy);
    g_test_add_func("/classic/objective-garrisons", test_objective_garrisons);
    g_test_add_func("/classic/objective-continents", test_objective_continents);
    g_test_add_func("/classic/objective-deck", test_objective_deck);
    g_test_add_func("/classic/impossible-objectives-are-not-dealt",
                    test_impossible_objectives_are_not_dealt);
    g_test_add_func("/classic/last-player-left", test_last_player_left);
    g_test_add_func("/classic/points", test_points);
    g_test_add_func("/classic/impossible-setups", test_impossible_setups);
    return g_test_run();
}
