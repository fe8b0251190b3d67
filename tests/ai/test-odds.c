#include <math.h>

#include "engine/ai/odds/battle.h"
#include "engine/ai/odds/odds.h"
#include "engine/analysis/luck.h"
#include "tests/support/fight.h"
#include "tests/support/table.h"

typedef struct {
    guint attackers, defenders;
    double chance;
} Figure;

static const OcCombatModifiers varied_modifiers[] = {
    {3, 3, 0, 0},
    {3, 2, 0, 0},
    {2, 3, 0, 0},
    {1, 1, 0, 0},
    {3, 3, 1, 0},
    {3, 3, 0, 1},
    {2, 2, 1, 3},
    {3, 1, 4, 0},
    {1, 3, 0, 2},
    {3, 3, .match_dice = TRUE},
    {2, 3, 1, 0, .match_dice = TRUE},
    {3, 3, 6, 0, .match_dice = TRUE},
};

static void test_one_roll(void)
{
    static const guint32 ways[3][3][4] = {
        {{21, 15}, {161, 55}, {1071, 225}},
        {{91, 125}, {581, 420, 295}, {4816, 1981, 979}},
        {{441, 855}, {2275, 2611, 2890}, {17871, 12348, 10017, 6420}},
    };

    for (guint a = 1; a <= 3; a++) {
        for (guint d = 1; d <= 3; d++) {
            const OcRollOdds *roll = oc_odds_roll(oc_odds_no_modifiers(3), a, d);

            g_assert_cmpuint(roll->pairs, ==, MIN(a, d));
            g_assert_cmpuint(roll->total, ==, (guint)pow(6, a + d));
            g_assert_cmpmem(roll->ways, sizeof roll->ways, ways[a - 1][d - 1], sizeof roll->ways);
        }
    }
    g_assert_cmpuint(oc_odds_roll((OcCombatModifiers){3, 3, 1, 0}, 1, 1)->ways[1], ==, 21);
    g_assert_cmpuint(oc_odds_roll((OcCombatModifiers){3, 3, 0, 1}, 1, 1)->ways[1], ==, 10);
}

static void check_figures(guint dice, const Figure *figures, gsize n_figures, double tolerance)
{
    for (const Figure *f = figures; f < figures + n_figures; f++)
        g_assert_cmpfloat_with_epsilon(
            oc_odds_conquest(oc_odds_no_modifiers(dice), f->attackers, f->defenders), f->chance,
            tolerance);
}

static void test_known_figures(void)
{
    static const Figure three[] = {{3, 1, 0.9164},  {3, 2, 0.6560},   {3, 3, 0.3276},
                                   {5, 3, 0.5665},  {10, 10, 0.1902}, {17, 10, 0.5501},
                                   {20, 20, 0.1000}};
    static const Figure two[] = {{3, 3, 0.470}, {5, 5, 0.506}, {10, 10, 0.568}};

    check_figures(3, three, G_N_ELEMENTS(three), 0.00005);
    check_figures(2, two, G_N_ELEMENTS(two), 0.0005);
}

/* This is the plain recurrence, over every pair of numbers. */
static double slow_fight(OcCombatModifiers modifiers, guint armies, guint defenders, guint keep)
{
    const gsize width = defenders + 1;
    g_autofree double *chances = g_new0(double, (armies + 1) * width);

    for (guint a = keep + 1; a <= armies; a++) {
        chances[a * width] = 1;
        for (guint d = 1; d <= defenders; d++) {
            const guint defence = MIN(d, modifiers.defence_dice);
            guint attack = MIN(a - 1, modifiers.attack_dice);

            while (a - MIN(attack, defence) < keep)
                attack--;
            if (attack < oc_combat_least_dice(modifiers, d))
                continue;

            const OcRollOdds *roll = oc_odds_roll(modifiers, attack, defence);
            for (guint lost = 0; lost <= roll->pairs; lost++)
                chances[a * width + d] += chances[(a - roll->pairs + lost) * width + d - lost] *
                                          roll->ways[lost] / roll->total;
        }
    }
    return chances[armies * width + defenders];
}

/* These are even battles, of sizes on both sides of that at which the odds start to jump. */
static void test_against_recurrence(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(varied_modifiers); i++) {
        const OcCombatModifiers modifiers = varied_modifiers[i];
        const OcRollOdds *roll =
            oc_odds_roll(modifiers, modifiers.attack_dice, modifiers.defence_dice);
        double share = 0;

        for (guint lost = 1; lost <= roll->pairs; lost++)
            share += (double)lost * roll->ways[lost] / roll->total / roll->pairs;
        for (guint size = 6; size < 3000; size *= 7) {
            const guint defenders = (guint)(size * share) + 1;

            for (guint keep = 1; keep <= 3; keep += 2) {
                const guint armies = size - defenders + keep + 1;

                g_assert_cmpfloat_with_epsilon(oc_odds_fight(modifiers, armies, defenders, keep),
                                               slow_fight(modifiers, armies, defenders, keep),
                                               1e-11);
            }
        }
    }
}

static void test_extremes(void)
{
    const OcCombatModifiers plain = oc_odds_no_modifiers(3);
    const double kills = (12348 + 2 * 10017 + 3 * 6420) / (3 * 46656.0);
    const guint32 even = (guint32)(OC_MAX_ARMIES * kills / (1 - kills));

    g_assert_cmpfloat(oc_odds_conquest(plain, 0, 1), ==, 0);
    g_assert_cmpfloat(oc_odds_conquest(plain, 1, 0), ==, 1);
    g_assert_cmpfloat(oc_odds_fight(plain, 5, 1, 5), ==, 0);
    g_assert_cmpfloat(oc_odds_conquest((OcCombatModifiers){3, 3, 6, 0}, 1, 50), ==, 1);
    g_assert_cmpfloat(oc_odds_conquest((OcCombatModifiers){3, 3, 0, 5}, 50, 1), ==, 0);

    g_assert_cmpfloat(oc_odds_conquest(plain, OC_MAX_ARMIES, 1), <, 1);
    g_assert_cmpfloat(oc_odds_conquest(plain, OC_MAX_ARMIES, 1), >, 1 - 1e-12);
    g_assert_cmpfloat(oc_odds_conquest(plain, OC_MAX_ARMIES, OC_MAX_ARMIES), >, 0);
    g_assert_cmpfloat(oc_odds_conquest(plain, OC_MAX_ARMIES, OC_MAX_ARMIES), <, 1e-12);
    g_assert_cmpfloat_with_epsilon(oc_odds_conquest(plain, OC_MAX_ARMIES, even), 0.5, 0.002);
    g_assert_cmpfloat(oc_odds_conquest(plain, OC_MAX_ARMIES, even + 1), <,
                      oc_odds_conquest(plain, OC_MAX_ARMIES, even));
}

static void test_matches_the_rules(void)
{
    const OcSetup setup = oc_setup_default(3);
    g_autoptr(TestTable) table = test_table_new_world(&setup);
    const OcTerritory from = test_table_find(table, "madagascar");
    const OcTerritory to = test_table_find(table, "africa_del_sud");
    const guint n_fights = 40000;

    for (guint32 keep = 1; keep <= 4; keep++) {
        guint won = 0;

        for (guint i = 0; i < n_fights; i++) {
            table->state.phase = OC_PHASE_ATTACK;
            table->state.territories[from].armies = 6;
            table->state.territories[to].armies = 3;
            test_fight(table->rules, &table->state, from, to, keep);
            won += table->state.phase == OC_PHASE_OCCUPY;
        }
        g_assert_cmpfloat_with_epsilon((double)won / n_fights,
                                       oc_odds_fight(oc_odds_no_modifiers(3), 6, 3, keep), 0.01);
    }
}

static void test_battle_tables(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(varied_modifiers); i++) {
        for (guint attackers = 1; attackers < 63; attackers += 5) {
            for (guint defenders = 0; defenders < 63; defenders += 4) {
                const OcCombatModifiers modifiers = varied_modifiers[i];
                const OcBattle all =
                    oc_battle(oc_battle_table(modifiers, OC_RETREAT_NEVER), attackers, defenders);
                const OcBattle careful = oc_battle(
                    oc_battle_table(modifiers, OC_RETREAT_WHEN_UNLIKELY), attackers, defenders);

                g_assert_cmpfloat_with_epsilon(
                    all.chance, oc_odds_conquest(modifiers, attackers, defenders), 1e-5);
                g_assert_cmpfloat(careful.chance, <=, all.chance);
                g_assert_cmpfloat(all.survivors, <=, attackers + 1e-3);
            }
        }
    }

    const OcBattle rout =
        oc_battle(oc_battle_table(oc_odds_no_modifiers(3), OC_RETREAT_WHEN_UNLIKELY), 5000, 1);
    g_assert_cmpfloat_with_epsilon(rout.survivors, 5000 - 441.0 / 855, 0.01);
}

static void test_luck(void)
{
    OcReport report = {
        .action.kind = OC_ACTION_ATTACK,
        .player = 1,
        .defender = OC_NOBODY,
        .roll = {.modifiers = oc_odds_no_modifiers(3), .n_attack = 2, .n_defence = 1},
    };
    OcLuck luck = {0};

    report.roll.attack[0] = report.roll.attack[1] = 6;
    report.roll.defence[0] = report.roll.defender_losses = 1;
    g_assert_cmpfloat(oc_luck_percentile(&luck.players[1]), ==, 0.5);
    for (guint i = 0; i < 10; i++)
        oc_luck_add(&luck, &report);
    report.roll = (OcRoll){0};
    oc_luck_add(&luck, &report);

    g_assert_cmpuint(luck.players[1].rolls, ==, 10);
    g_assert_cmpuint(luck.players[1].faces[5], ==, 20);
    g_assert_cmpuint(luck.players[1].destroyed, ==, 10);
    g_assert_cmpuint(luck.neutrals.faces[0], ==, 10);
    g_assert_cmpuint(luck.neutrals.lost, ==, 10);
    g_assert_cmpuint(luck.players[0].rolls, ==, 0);
    g_assert_cmpfloat_with_epsilon(luck.players[1].expected_lost, 10 * 91.0 / 216, 1e-12);
    g_assert_cmpfloat_with_epsilon(luck.players[1].variance, 10 * 91.0 * 125 / 216 / 216, 1e-12);
    g_assert_cmpfloat(oc_luck_percentile(&luck.players[1]), >, 0.99);
    g_assert_cmpfloat(oc_luck_percentile(&luck.neutrals), <, 0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/odds/one-roll", test_one_roll);
    g_test_add_func("/odds/known-figures", test_known_figures);
    g_test_add_func("/odds/against-recurrence", test_against_recurrence);
    g_test_add_func("/odds/extremes", test_extremes);
    g_test_add_func("/odds/matches-the-rules", test_matches_the_rules);
    g_test_add_func("/odds/battle-tables", test_battle_tables);
    g_test_add_func("/odds/luck", test_luck);
    return g_test_run();
}
