/* Each rule option that changes a turn, by itself, and one-way borders. */
#include "engine/formats/builtin.h"
#include "engine/rules/cards.h"
#include "engine/rules/scoring.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

#define assert_refused(table, action, why) g_assert_cmpint(test_table_check(table, action), ==, why)
#define assert_allowed(table, action) assert_refused(table, action, OC_ALLOWED)

static TestTable *new_world(const char *rules)
{
    const OcSetup setup = test_setup_with_rules(3, rules);

    return test_table_new_world(&setup);
}

static TestTable *new_world_with_variants(const char *rules)
{
    OcSetup setup = test_setup_with_rules(3, rules);

    setup.ports = TRUE;
    setup.deck = oc_builtin_deck();
    TestTable *table = test_table_new_world(&setup);
    table->state.n_events = 0;
    test_table_put(table, "peru", 2, 1); /* Otherwise player 1 would hold every port. */
    return table;
}

/* Gives a player some cards of one suit, which are of territories that player 0 does not hold. */
static void deal_suit(TestTable *table, OcPlayer player, OcSuit suit, guint count)
{
    for (OcTerritory t = 0; count > 0; t++) {
        if (table->board->territories[t].suit == suit && oc_set_has(&table->state.pile, t) &&
            table->state.territories[t].owner != 0) {
            test_table_deal(table, table->board->territories[t].id, player);
            count--;
        }
    }
}

static void test_sets(void)
{
    for (OcSuit suit = OC_SUIT_INFANTRY; suit <= OC_SUIT_CANNON; suit++) {
        g_autoptr(TestTable) table = new_world("sets=tournament");
        OcCard set[OC_SET_CARDS];

        deal_suit(table, 0, suit, 3);
        g_assert_cmpuint(oc_cards_best_set(table->rules, &table->state, 0, set), ==, 8);
        oc_state_set_owner(&table->state, set[0], 0);
        g_assert_cmpuint(oc_cards_worth(table->rules, &table->state, 0, set), ==, 10);
        test_table_deal(table, "joker", 0);
        g_assert_cmpuint(oc_cards_best_set(table->rules, &table->state, 0, set), ==, 14);
    }
}

static void trade_best_set(TestTable *table)
{
    OcAction trade = {.kind = OC_ACTION_TRADE};

    oc_cards_best_set(table->rules, &table->state, 0, trade.cards);
    g_assert_cmpint(oc_rules_check(table->rules, &table->state, &trade), ==, OC_ALLOWED);
    oc_rules_apply(table->rules, &table->state, &trade, &table->report);
}

static void test_army_cap(void)
{
    g_autoptr(TestTable) table = new_world("army-cap=130 min-reinforcements=3");

    test_table_put(table, "madagascar", 0, 125);
    deal_suit(table, 0, OC_SUIT_CAVALRY, 9);
    test_table_skip_to(table, 0);
    g_assert_cmpuint(table->state.reserve, ==, 3);
    trade_best_set(table);
    g_assert_cmpuint(table->report.traded_for, ==, 2);
    trade_best_set(table);
    g_assert_cmpuint(table->state.reserve, ==, 5);

    test_table_skip_to(table, 0);
    g_assert_cmpuint(test_table_territory(table, "madagascar")->armies, ==, 130);
    g_assert_cmpuint(table->report.income.over_cap, ==, 3);
    g_assert_cmpuint(table->state.reserve, ==, 0);
    assert_allowed(table, "pass");
}

static void test_army_cap_counts_ports_and_events(void)
{
    g_autoptr(TestTable) table = new_world_with_variants("army-cap=130 min-reinforcements=3");

    test_table_put(table, "india", 0, 130);
    test_table_play(table, "upgrade india");
    test_table_lay_event(table, "barracks", "madagascar", TRUE);
    test_table_skip_to(table, 0);
    g_assert_cmpuint(oc_rules_count_armies(table->rules, &table->state, 0), ==, 130);
    g_assert_cmpuint(table->state.reserve, ==, 0);
}

static void test_hand_cap(void)
{
    g_autoptr(TestTable) table = new_world("hand-cap=7");

    deal_suit(table, 0, OC_SUIT_CANNON, 5);
    deal_suit(table, 2, OC_SUIT_INFANTRY, 6);
    test_table_put(table, "brasile", 0, 5);
    test_table_win_roll(table, "attack brasile argentina 3");
    test_table_play(table, "occupy 3");
    g_assert_cmpuint(table->report.cards_taken, ==, 2);
    g_assert_cmpuint(table->report.cards_discarded, ==, 4);
    g_assert_cmpuint(oc_set_count(&table->state.discards, OC_SET_WORDS), ==, 4);

    test_table_skip_to(table, 1);
    g_assert_true(table->report.hand_full);
    g_assert_cmpuint(table->report.drawn, ==, OC_NO_CARD);
    g_assert_cmpuint(oc_set_count(&table->state.players[0].cards, OC_SET_WORDS), ==, 7);
}

static void test_matching_dice(void)
{
    g_autoptr(TestTable) table = new_world_with_variants("attack-dice=match");

    test_table_put(table, "madagascar", 0, 3);
    test_table_put(table, "africa_del_sud", 1, 2);
    test_table_put(table, "africa_orientale", 1, 5);
    g_autofree char *legal = test_table_legal(table);
    g_assert_cmpstr(legal, ==, "attack madagascar africa_del_sud 2; pass");
    assert_refused(table, "attack madagascar africa_del_sud 1", OC_REFUSED_MATCH_DICE);
    assert_refused(table, "attack madagascar africa_orientale 2", OC_REFUSED_MATCH_DICE);

    /* An event that takes a die from the attacker counts only once it is known. */
    test_table_lay_event(table, "swamp", "africa_orientale", FALSE);
    assert_refused(table, "attack madagascar africa_orientale 2", OC_REFUSED_MATCH_DICE);
    test_table_lay_event(table, "storm", "alaska", TRUE);
    assert_allowed(table, "attack madagascar africa_orientale 2");
    assert_refused(table, "attack madagascar africa_orientale 1", OC_REFUSED_MATCH_DICE);
}

static void test_garrison_when_moving_in(void)
{
    g_autoptr(TestTable) table = new_world("garrison=2");

    test_table_put(table, "madagascar", 0, 10);
    test_table_win_roll(table, "attack madagascar africa_del_sud 3");
    assert_refused(table, "occupy 9", OC_REFUSED_GARRISON);
    test_table_play(table, "occupy 4");

    /* The last enemy next to Madagascar falls, so no garrison is needed there. */
    test_table_win_roll(table, "attack madagascar africa_orientale 3");
    test_table_play(table, "occupy 5");

    /* The fewest armies that must move in always may. */
    test_table_win_roll(table, "attack africa_del_sud congo 3");
    test_table_put(table, "madagascar", 1, 1);
    assert_allowed(table, "occupy 3");
}

static void test_garrison_in_the_strategic_move(void)
{
    g_autoptr(TestTable) table = new_world_with_variants("garrison=2");

    test_table_put(table, "giappone kamchatka mongolia stati_uniti_occidentali", 0, 5);
    test_table_play(table, "pass");
    assert_refused(table, "move kamchatka giappone 4", OC_REFUSED_GARRISON);
    assert_allowed(table, "move kamchatka giappone 3");
    assert_allowed(table, "move giappone kamchatka 4");

    /* An enemy's upgraded port reaches Japan, whereas neutral armies are no enemy. */
    table->state.territories[test_table_find(table, "australia_orientale")].upgraded = TRUE;
    assert_refused(table, "move giappone kamchatka 4", OC_REFUSED_GARRISON);
    test_table_put(table, "australia_orientale", OC_NOBODY, 1);
    assert_allowed(table, "move giappone kamchatka 4");
}

static void test_minimum_reinforcements(void)
{
    g_autoptr(TestTable) table = new_world("min-reinforcements=3");

    test_table_put(table, "indonesia nuova_guinea australia_occidentale australia_orientale", 0, 1);
    g_assert_cmpuint(oc_rules_income(table->rules, &table->state, 0).to_place, ==, 3 + 2);
    g_assert_cmpuint(oc_rules_income(table->rules, &table->state, 1).from_minimum, ==, 0);
}

static void test_peace(void)
{
    const OcSetup setup = test_setup_with_rules(2, "first-round=peace");
    g_autoptr(TestTable) table = test_table_new(test_map_sample("island"), &setup);

    test_table_play(table, "pass");
    g_autofree char *legal = test_table_legal(table);
    g_assert_cmpstr(legal, ==, "pass");
    assert_refused(table, "attack a1 1,1 2", OC_REFUSED_PEACE);
    test_table_skip_to(table, 1);
    g_assert_true(oc_rules_is_peace(table->rules, &table->state));
    test_table_skip_to(table, 0);
    g_assert_true(
        oc_rules_can_attack(table->rules, &table->state, 0, test_table_find(table, "1,1")));
}

static void test_chain(void)
{
    g_autoptr(TestTable) table = new_world("strategic-move=chain");

    test_table_put(table, "madagascar africa_orientale egitto alaska", 0, 9);
    test_table_play(table, "pass");
    assert_allowed(table, "move madagascar egitto 8");
    assert_refused(table, "move madagascar alaska 1", OC_REFUSED_NO_LAND_CHAIN);
}

static void claim(TestTable *table, gboolean ports_first)
{
    const OcSet claimable = oc_rules_claimable(table->rules, &table->state);
    OcTerritory chosen = oc_set_nth(&claimable, 0);

    OC_SET_FOREACH (t, &claimable, table->board->n_words)
        if (oc_set_has(&table->board->port_territories, t) == ports_first)
            chosen = t;

    g_autofree char *text = g_strconcat("claim ", table->board->territories[chosen].id, NULL);
    test_table_play(table, text);
    if (table->state.phase == OC_PHASE_CHOOSE)
        assert_refused(table, text, OC_REFUSED_CLAIMED);
}

static void test_choosing_territories(void)
{
    OcSetup setup = test_setup_with_rules(3, "deal=choose");

    setup.ports = TRUE;
    for (OcPlayer greedy = 0; greedy < 3; greedy++) {
        g_autoptr(TestTable) table = test_table_new(test_map_builtin("world"), &setup);

        assert_refused(table, "pass", OC_REFUSED_MUST_CLAIM);
        for (guint i = 0; i < 42; i++) {
            g_assert_cmpint(table->state.player, ==, i % 3);
            claim(table, table->state.player == greedy);
        }
        g_assert_cmpuint(oc_rules_count_held(table->rules, &table->state, greedy,
                                             &table->board->port_territories),
                         ==, 7);
        g_assert_cmpint(table->state.phase, ==, OC_PHASE_DEPLOY);
        test_table_skip_to(table, 0);
        g_assert_cmpuint(oc_rules_count_armies(table->rules, &table->state, 2), ==, 35);
    }
}

static void test_resigning_while_choosing(void)
{
    const OcSetup setup = test_setup_with_rules(3, "deal=choose");
    g_autoptr(TestTable) table = test_table_new(test_map_builtin("world"), &setup);

    test_table_play(table, "claim siam");
    test_table_play(table, "resign 1");
    while (table->state.phase == OC_PHASE_CHOOSE)
        claim(table, FALSE);
    test_table_skip_to(table, 0);
    g_assert_cmpuint(table->state.players[0].n_held + table->state.players[2].n_held, ==, 42);
}

static void test_tie_by_armies(void)
{
    g_autoptr(TestTable) table = new_world("goal=points tie=armies");

    for (OcTerritory t = 0; t < table->state.n_territories; t++)
        if (table->state.territories[t].owner == 1)
            oc_state_set_owner(&table->state, t, OC_NOBODY);
    g_assert_cmpint(oc_rules_leader(table->rules, &table->state), ==, OC_NOBODY);
    test_table_put(table, "madagascar", 0, 2);
    g_assert_cmpint(oc_rules_leader(table->rules, &table->state), ==, 0);
    test_table_put(table, "alaska", 1, 1);
    g_assert_cmpint(oc_rules_leader(table->rules, &table->state), ==, 1);
}

static void test_figures_of_the_map(void)
{
    OcSetup setup =
        test_setup_with_rules(6, "armies=45 objective-territories=30 objective-garrisons=9");
    g_autoptr(TestTable) table = test_table_new(test_map_builtin("world"), &setup);
    guint seen[3] = {0};

    test_table_skip_to(table, 0);
    g_assert_cmpuint(oc_rules_count_armies(table->rules, &table->state, 5), ==, 30);
    for (guint64 seed = 0; seed < 30; seed++) {
        oc_rules_start(table->rules, &table->state, seed, 0);
        if (table->state.players[0].objective.kind == OC_OBJECTIVE_TERRITORIES)
            seen[table->state.players[0].objective.armies] =
                table->state.players[0].objective.territories;
    }
    g_assert_cmpuint(seen[1], ==, 30);
    g_assert_cmpuint(seen[2], ==, 9);
}

static void test_one_way_borders(void)
{
    const OcSetup setup = test_setup_with_rules(3, "garrison=2 strategic-move=chain");
    OcMap *map = oc_map_copy(oc_builtin_map("world"));

    oc_map_add_one_way(map, "madagascar", "africa_del_sud");
    g_autoptr(TestTable) table = test_table_new(map, &setup);
    test_table_skip_to(table, 0);
    table->state.phase = OC_PHASE_ATTACK;
    table->state.reserve = 0;

    test_table_put(table, "africa_del_sud", 0, 5);
    test_table_put(table, "madagascar congo africa_orientale", 1, 5);
    assert_refused(table, "attack africa_del_sud madagascar 3", OC_REFUSED_ONE_WAY);
    g_assert_cmpuint(table->rules->points[test_table_find(table, "africa_del_sud")], ==, 3);

    /* South Africa cannot attack Madagascar, so Madagascar needs no garrison against it. */
    test_table_put(table, "madagascar africa_orientale", 0, 5);
    test_table_put(table, "africa_del_sud", 1, 5);
    assert_allowed(table, "attack madagascar africa_del_sud 3");
    test_table_play(table, "pass");
    assert_allowed(table, "move madagascar africa_orientale 4");

    test_table_put(table, "africa_del_sud", 0, 5);
    test_table_put(table, "africa_orientale", 1, 5);
    assert_allowed(table, "move madagascar africa_del_sud 1");
    assert_refused(table, "move africa_del_sud madagascar 1", OC_REFUSED_NO_LAND_CHAIN);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/house-rules/sets", test_sets);
    g_test_add_func("/house-rules/army-cap", test_army_cap);
    g_test_add_func("/house-rules/army-cap-variants", test_army_cap_counts_ports_and_events);
    g_test_add_func("/house-rules/hand-cap", test_hand_cap);
    g_test_add_func("/house-rules/matching-dice", test_matching_dice);
    g_test_add_func("/house-rules/garrison-moving-in", test_garrison_when_moving_in);
    g_test_add_func("/house-rules/garrison-strategic-move", test_garrison_in_the_strategic_move);
    g_test_add_func("/house-rules/minimum-reinforcements", test_minimum_reinforcements);
    g_test_add_func("/house-rules/peace", test_peace);
    g_test_add_func("/house-rules/chain", test_chain);
    g_test_add_func("/house-rules/choosing", test_choosing_territories);
    g_test_add_func("/house-rules/resigning-while-choosing", test_resigning_while_choosing);
    g_test_add_func("/house-rules/tie-by-armies", test_tie_by_armies);
    g_test_add_func("/house-rules/figures-of-the-map", test_figures_of_the_map);
    g_test_add_func("/house-rules/one-way", test_one_way_borders);
    return g_test_run();
}
