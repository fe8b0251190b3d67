/* Ports, and each of the twelve events. */
#include "engine/formats/builtin.h"
#include "engine/rules/events.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

static TestTable *new_world(gboolean events)
{
    OcSetup setup = oc_setup_default(3);

    setup.ports = TRUE;
    setup.deck = events ? oc_builtin_deck() : NULL;
    TestTable *table = test_table_new_world(&setup);
    table->state.n_events = 0;
    test_table_put(table, "peru", 2, 1); /* or player 1 would hold every port */
    return table;
}

static OcCombatModifiers modifiers(const TestTable *table, const char *from, const char *to)
{
    return oc_rules_combat_modifiers(table->rules, &table->state, test_table_find(table, from),
                                     test_table_find(table, to));
}

static void test_port_links(void)
{
    g_autoptr(TestTable) table = new_world(FALSE);
    const OcSetup plain = oc_setup_default(3);
    g_autoptr(TestTable) without = test_table_new_world(&plain);

    test_table_put(table, "india", 0, 5);
    test_table_put(without, "india", 0, 5);
    g_assert_cmpint(test_table_check(table, "attack india africa_del_sud 3"), ==, OC_ALLOWED);
    g_assert_cmpint(test_table_check(without, "attack india africa_del_sud 3"), ==,
                    OC_REFUSED_NOT_ADJACENT);
    g_assert_cmpint(test_table_check(without, "upgrade india"), ==, OC_REFUSED_NO_PORT);

    test_table_put(table, "africa_del_sud", 0, 1);
    test_table_play(table, "pass");
    test_table_play(table, "move india africa_del_sud 4");
}

static void test_upgrading(void)
{
    g_autoptr(TestTable) table = new_world(FALSE);
    const OcTerritory india = test_table_find(table, "india");
    const OcTerritory quebec = test_table_find(table, "quebec");

    test_table_put(table, "india", 0, 2);
    g_assert_cmpint(test_table_check(table, "upgrade india"), ==, OC_REFUSED_UPGRADE_COST);
    g_assert_cmpint(test_table_check(table, "upgrade madagascar"), ==, OC_REFUSED_NO_PORT);
    g_assert_cmpint(test_table_check(table, "upgrade quebec"), ==, OC_REFUSED_NOT_YOURS);
    g_assert_false(oc_rules_reaches(table->rules, &table->state, india, quebec));

    test_table_put(table, "india", 0, 3);
    test_table_play(table, "upgrade india");
    g_assert_cmpuint(table->state.territories[india].armies, ==, 1);
    g_assert_cmpint(test_table_check(table, "upgrade india"), ==, OC_REFUSED_UPGRADED);
    g_assert_true(oc_rules_reaches(table->rules, &table->state, india, quebec));
    g_assert_false(oc_rules_reaches(table->rules, &table->state, quebec, india));

    test_table_put(table, "quebec", 1, 3);
    test_table_skip_to(table, 1);
    test_table_play(table, "upgrade quebec");
    g_assert_true(oc_rules_reaches(table->rules, &table->state, quebec, india));

    test_table_skip_to(table, 0);
    g_assert_cmpuint(table->state.territories[india].armies, ==, 2);
    g_assert_cmpuint(table->state.reserve, ==, 0);
    test_table_win_roll(table, "attack india quebec 1");
    test_table_play(table, "occupy 1");
    g_assert_true(table->state.territories[quebec].upgraded);
}

static void test_victory_by_ports(void)
{
    g_autoptr(TestTable) table = new_world(FALSE);

    test_table_put(table, "stati_uniti_occidentali giappone australia_orientale peru", 0, 1);
    test_table_put(table, "quebec europa_occidentale india", 0, 2);
    test_table_win_roll(table, "attack india africa_del_sud 1");
    test_table_play(table, "occupy 1");
    g_assert_cmpint(table->state.victory, ==, OC_VICTORY_PORTS);
}

static void test_deal_never_gives_every_port(void)
{
    OcRng rng = oc_rng_new(3, 0);
    OcSetup setup = oc_setup_default(2);

    setup.ports = TRUE;
    g_autoptr(TestTable) table = test_table_new(test_map_random_classic(&rng, 12), &setup);
    for (guint64 seed = 0; seed < 500; seed++) {
        oc_rules_start(table->rules, &table->state, seed, 0);
        const guint held =
            oc_rules_count_held(table->rules, &table->state, 0, &table->board->port_territories);
        g_assert_true(held > 0 && held < 4);
    }
}

static void test_reveal_counts_for_the_roll(void)
{
    g_autoptr(TestTable) table = new_world(TRUE);

    test_table_lay_event(table, "swamp", "congo", FALSE);
    test_table_put(table, "africa_del_sud", 0, 9);
    test_table_put(table, "congo", 1, 9);
    g_assert_null(oc_events_revealed(table->rules, &table->state, 0));
    g_assert_cmpuint(modifiers(table, "africa_del_sud", "congo").attack_dice, ==, 3);

    test_table_play(table, "attack africa_del_sud congo 3");
    g_assert_cmpint(table->report.revealed, ==, 0);
    g_assert_cmpuint(table->report.roll.n_attack, ==, 2);
    g_assert_cmpuint(table->report.roll.modifiers.events, ==, 1);
    g_assert_cmpint(test_table_check(table, "attack africa_del_sud congo 3"), ==,
                    OC_REFUSED_EVENT_DICE);
    test_table_play(table, "attack africa_del_sud congo 2");
    g_assert_cmpint(table->report.revealed, ==, -1);
}

static void test_combat_events(void)
{
    g_autoptr(TestTable) table = new_world(TRUE);

    test_table_lay_event(table, "fortress", "congo", TRUE);
    test_table_lay_event(table, "heights", "siam", TRUE);
    test_table_lay_event(table, "plain", "ontario", TRUE);
    test_table_lay_event(table, "storm", "urali", TRUE);
    g_assert_cmpuint(modifiers(table, "africa_del_sud", "congo").defence_bonus, ==, 1);
    g_assert_cmpuint(modifiers(table, "congo", "africa_del_sud").events, ==, 0);
    g_assert_cmpuint(modifiers(table, "siam", "india").attack_bonus, ==, 1);
    g_assert_cmpuint(modifiers(table, "india", "siam").events, ==, 0);
    g_assert_cmpuint(modifiers(table, "alberta", "ontario").defence_dice, ==, 2);
    g_assert_cmpuint(modifiers(table, "alaska", "kamchatka").attack_dice, ==, 2);
    g_assert_cmpuint(modifiers(table, "india", "africa_del_sud").attack_dice, ==, 2);
    g_assert_cmpuint(modifiers(table, "ucraina", "urali").attack_dice, ==, 3);
}

static void test_storm_in_the_duel(void)
{
    OcSetup setup = oc_setup_default(2);

    setup.deck = oc_builtin_deck();
    g_autoptr(TestTable) table = test_table_new(test_map_sample("island"), &setup);
    table->state.n_events = 0;
    test_table_lay_event(table, "storm", "0,0", TRUE);
    g_assert_cmpuint(modifiers(table, "a1", "1,2").attack_dice, ==, 2);
    g_assert_cmpuint(modifiers(table, "1,2", "a1").attack_dice, ==, 2);
    g_assert_cmpuint(modifiers(table, "2,2", "1,2").attack_dice, ==, 3);
}

static void test_barracks_and_epidemic(void)
{
    g_autoptr(TestTable) table = new_world(TRUE);

    test_table_lay_event(table, "barracks", "madagascar", TRUE);
    test_table_lay_event(table, "epidemic", "siam", TRUE);
    test_table_put(table, "siam", 0, 2);
    for (guint32 turn = 1; turn <= 2; turn++) {
        test_table_skip_to(table, 0);
        g_assert_cmpuint(test_table_territory(table, "madagascar")->armies, ==, 1 + turn);
        g_assert_cmpuint(test_table_territory(table, "siam")->armies, ==, 1);
        g_assert_cmpuint(table->report.income.events, ==, turn == 1 ? 3 : 1);
    }
}

static void test_partisans(void)
{
    for (guint32 moved = 1; moved <= 3; moved++) {
        g_autoptr(TestTable) table = new_world(TRUE);
        g_autofree char *occupy = g_strdup_printf("occupy %u", moved);

        test_table_lay_event(table, "partisans", "africa_del_sud", FALSE);
        test_table_put(table, "madagascar", 0, 4);
        test_table_win_roll(table, "attack madagascar africa_del_sud 1");
        test_table_play(table, occupy);
        g_assert_cmpuint(test_table_territory(table, "africa_del_sud")->armies, ==,
                         MAX(moved - 1, 1));
    }
}

static void test_reinforcement_events(void)
{
    static const struct {
        const char *events;
        guint of_none, of_usual; /* for a player who would get none; the change for a rich one */
    } cases[] = {
        {"conscription", 1, 2}, {"famine", 0, 0},         {"famine conscription", 0, 1},
        {"militia", 3, 1},      {"militia famine", 3, 0}, {"militia conscription", 3, 2},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestTable) table = new_world(TRUE);
        g_auto(GStrv) events = g_strsplit(cases[i].events, " ", -1);
        const guint usual = oc_rules_income(table->rules, &table->state, 1).to_place;

        for (guint e = 0; events[e]; e++)
            test_table_lay_event(table, events[e], e == 0 ? "siam" : "congo", TRUE);
        test_table_skip_to(table, 1);
        g_assert_cmpuint(table->state.reserve, ==, usual - 1 + cases[i].of_usual);
        test_table_skip_to(table, 0);
        g_assert_cmpuint(table->state.reserve, ==, cases[i].of_none);
    }
}

static void test_railways(void)
{
    g_autoptr(TestTable) table = new_world(TRUE);

    test_table_lay_event(table, "railways", "siam", TRUE);
    test_table_put(table, "madagascar africa_del_sud congo", 0, 4);
    test_table_play(table, "pass");
    test_table_play(table, "move madagascar africa_del_sud 3");
    g_assert_cmpint(test_table_check(table, "upgrade africa_del_sud"), ==, OC_REFUSED_WRONG_PHASE);
    test_table_play(table, "move africa_del_sud congo 6");
    g_assert_cmpint(table->state.player, ==, 1);
}

static void test_events_need_room(void)
{
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcMap) map = test_map_random_classic(&rng, 8);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    OcSetup setup = oc_setup_default(2);

    g_assert_true(oc_setup_check(&setup, board, NULL));
    setup.deck = oc_builtin_deck();
    g_assert_false(oc_setup_check(&setup, board, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ports/links", test_port_links);
    g_test_add_func("/ports/upgrading", test_upgrading);
    g_test_add_func("/ports/victory", test_victory_by_ports);
    g_test_add_func("/ports/deal-never-gives-every-port", test_deal_never_gives_every_port);
    g_test_add_func("/events/reveal-counts-for-the-roll", test_reveal_counts_for_the_roll);
    g_test_add_func("/events/combat", test_combat_events);
    g_test_add_func("/events/storm-in-the-duel", test_storm_in_the_duel);
    g_test_add_func("/events/barracks-and-epidemic", test_barracks_and_epidemic);
    g_test_add_func("/events/partisans", test_partisans);
    g_test_add_func("/events/reinforcements", test_reinforcement_events);
    g_test_add_func("/events/railways", test_railways);
    g_test_add_func("/events/need-room", test_events_need_room);
    return g_test_run();
}
