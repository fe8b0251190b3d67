/* The dice as the rules roll them. */
#include <math.h>

#include "tests/support/fight.h"
#include "tests/support/maps.h"
#include "tests/support/queries.h"
#include "tests/support/table.h"

#define ROLLS 40000

/* Outcomes of one roll by attack dice, defence dice and the defender's losses. */
static const guint outcomes[3][3][4] = {
    {{21, 15}, {161, 55}, {1071, 225}},
    {{91, 125}, {581, 420, 295}, {4816, 1981, 979}},
    {{441, 855}, {2275, 2611, 2890}, {17871, 12348, 10017, 6420}},
};

static TestTable *new_battle(guint defence_dice, guint32 attackers, guint32 defenders)
{
    OcSetup setup = oc_setup_default(2);

    setup.defence_dice = defence_dice;
    TestTable *table = test_table_new(test_map_sample("island"), &setup);
    test_table_put(table, "2,2", 0, attackers);
    test_table_put(table, "1,2", 1, defenders);
    test_table_play(table, "pass");
    return table;
}

static OcAction attack(const TestTable *table, guint dice)
{
    return (OcAction){.kind = OC_ACTION_ATTACK,
                      .from = test_table_find(table, "2,2"),
                      .to = test_table_find(table, "1,2"),
                      .count = dice};
}

static OcRoll roll_afresh(TestTable *table, const OcAction *action)
{
    OcState state;
    OcReport report;

    oc_state_copy(&state, &table->state);
    oc_rules_apply(table->rules, &state, action, &report);
    table->state.rng = state.rng;
    g_assert_cmpuint(state.territories[action->from].armies + report.roll.attacker_losses, ==,
                     table->state.territories[action->from].armies);
    g_assert_cmpuint(state.territories[action->to].armies + report.roll.defender_losses, ==,
                     table->state.territories[action->to].armies);
    return report.roll;
}

/* Within four and a half standard deviations. */
static void assert_frequency(guint seen, guint tries, double chance)
{
    g_assert_cmpfloat(fabs(seen - tries * chance), <=, 4.5 * sqrt(tries * chance * (1 - chance)));
}

static void test_outcome_table(void)
{
    for (guint a = 1; a <= 3; a++) {
        for (guint d = 1; d <= 3; d++) {
            g_autoptr(TestTable) table = new_battle(3, 10, d);
            const OcAction action = attack(table, a);
            guint seen[4] = {0};

            for (guint i = 0; i < ROLLS; i++)
                seen[roll_afresh(table, &action).defender_losses]++;
            for (guint losses = 0; losses < 4; losses++)
                assert_frequency(seen[losses], ROLLS,
                                 outcomes[a - 1][d - 1][losses] / pow(6, a + d));
        }
    }
}

static void test_fair_dice(void)
{
    g_autoptr(TestTable) table = new_battle(3, 10, 10);
    const OcAction action = attack(table, 3);
    guint pairs[OC_MAX_DICE][6][6] = {{{0}}};

    for (guint i = 0; i < ROLLS; i++) {
        const OcRoll roll = roll_afresh(table, &action);
        for (guint die = 0; die < OC_MAX_DICE; die++)
            pairs[die][roll.attack[die] - 1][roll.defence[die] - 1]++;
    }
    for (guint i = 0; i < OC_MAX_DICE * 36; i++)
        assert_frequency(pairs[i / 36][i / 6 % 6][i % 6], ROLLS, 1 / 36.0);
}

static void test_dice_limits(void)
{
    g_autoptr(TestTable) table = new_battle(3, 3, 7);
    g_autoptr(TestTable) house = new_battle(2, 9, 7);

    g_assert_cmpint(test_table_check(table, "attack 2,2 1,2 3"), ==, OC_REFUSED_TOO_MANY_DICE);
    g_assert_cmpint(test_table_check(table, "attack 2,2 1,2 0"), ==, OC_REFUSED_TOO_MANY_DICE);
    g_assert_cmpint(test_table_check(house, "attack 2,2 1,2 4"), ==, OC_REFUSED_TOO_MANY_DICE);
    g_assert_cmpint(test_table_check(table, "attack 2,2 1,3 1"), ==, OC_REFUSED_OWN_TARGET);
    g_assert_cmpint(test_table_check(table, "attack 2,2 0,0 1"), ==, OC_REFUSED_NOT_ADJACENT);
    g_assert_cmpint(test_table_check(table, "attack 1,2 2,2 1"), ==, OC_REFUSED_NOT_YOURS);
    test_table_play(table, "attack 2,2 1,2 2");
    g_assert_cmpuint(table->report.roll.n_defence, ==, 3);
    test_table_play(house, "attack 2,2 1,2 3");
    g_assert_cmpuint(house->report.roll.n_defence, ==, 2);

    test_table_put(table, "2,2", 0, 1);
    g_assert_cmpint(test_table_check(table, "attack 2,2 1,2 1"), ==, OC_REFUSED_LONE_ARMY);
}

static void test_assault_is_repeated_attacks(void)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(TestTable) table = new_battle(2 + seed % 2, 4 + seed % 17, seed % 11);
        const OcAction action = attack(table, 0);

        table->state.rng = oc_rng_new(seed, 0);
        OcState assaulted = table->state;
        g_assert_cmpuint(oc_rules_assault(table->rules, &assaulted, action.from, action.to, 1), ==,
                         test_fight(table->rules, &table->state, action.from, action.to, 1));
        g_assert_true(test_state_equal(&assaulted, &table->state));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/combat/outcome-table", test_outcome_table);
    g_test_add_func("/combat/fair-dice", test_fair_dice);
    g_test_add_func("/combat/dice-limits", test_dice_limits);
    g_test_add_func("/combat/assault-is-repeated-attacks", test_assault_is_repeated_attacks);
    return g_test_run();
}
