/* Single steps of a review, from positions in which the right answer is plain. */
#include <math.h>

#include "engine/analysis/step-reviewer-private.h"
#include "tests/support/design-maps.h"
#include "tests/support/table.h"

#define MAX_ACTIONS 64

/* The tokens are on 3,0, 4,2 and 1,4. Ada (player 0) is about to attack. */
static TestTable *new_table(void)
{
    OcSetup setup = oc_setup_default(2);

    setup.first = 0;

    TestTable *table = test_table_new(oc_fixture_draw("A a o T o o b B\n"
                                                      " a a o o o b b\n"
                                                      "A a o o o T b B\n"
                                                      "   o o o o o\n"
                                                      "    o T o o\n"),
                                      &setup);
    test_table_play(table, "pass");
    table->state.turn = 5;
    return table;
}

static OcAction parse(const TestTable *table, const char *text)
{
    OcAction action;

    g_assert_true(oc_action_parse(text, table->board, &action, NULL));
    return action;
}

static GArray *review(const TestTable *table, const OcAction *log, guint n_actions)
{
    g_autoptr(OcAppraiser) appraiser = oc_appraiser_new(table->rules, OC_LEVEL_NORMAL);
    OcStepReviewer steps = {table->rules, appraiser, appraiser, log, 0, n_actions, table->state};
    GArray *moments = g_array_new(FALSE, FALSE, sizeof(OcMoment));

    steps.chances = oc_chances_of_position(appraiser, table->rules, &steps.state);
    while (steps.next < steps.end)
        oc_step_reviewer_advance(&steps, moments);
    return moments;
}

/* Attacks with every die, for at most `rolls` rolls, and returns the review of that battle. */
static GArray *review_battle(TestTable *table, const char *text, guint rolls, guint64 seed)
{
    OcAction attack = parse(table, text);
    OcAction log[MAX_ACTIONS];
    guint n = 0;

    table->state.rng = oc_rng_new(seed, 0);
    for (OcState state = table->state; n < rolls; n++) {
        attack.count = oc_rules_max_dice(table->rules, &state, attack.from, attack.to);
        if (oc_rules_check(table->rules, &state, &attack) != OC_ALLOWED)
            break;
        log[n] = attack;
        oc_rules_apply(table->rules, &state, &attack, NULL);
    }
    g_assert_cmpuint(n, >, 0);
    return review(table, log, n);
}

static double sum_of(const GArray *moments, OcMomentKind kind)
{
    double sum = 0;

    for (guint i = 0; i < moments->len; i++)
        if (g_array_index(moments, OcMoment, i).kind == kind)
            sum += g_array_index(moments, OcMoment, i).change.of[0];
    return sum;
}

/* The mean must be zero whether the attacker fights to the end or breaks off after one roll. */
static void test_luck_averages_zero(void)
{
    const guint n_battles = 300;
    g_autoptr(TestTable) table = new_table();

    test_table_put(table, "2,0", 0, 7);
    test_table_put(table, "3,0", 1, 3);
    for (guint rolls = 1; rolls <= MAX_ACTIONS; rolls *= MAX_ACTIONS) {
        double sum = 0, squares = 0;

        for (guint seed = 0; seed < n_battles; seed++) {
            g_autoptr(GArray) moments = review_battle(table, "attack 2,0 3,0 3", rolls, seed);
            const double luck = sum_of(moments, OC_MOMENT_DICE);

            sum += luck;
            squares += luck * luck;
        }
        g_test_message("mean %.4f, deviation %.4f", sum / n_battles, sqrt(squares / n_battles));
        g_assert_cmpfloat(sqrt(squares / n_battles), >, 0.01);
        g_assert_cmpfloat(fabs(sum), <, 3.5 * sqrt(squares));
    }
}

/* Ada could win by taking an empty token, and instead throws her armies at a larger stack. */
static void test_battle_is_judged_before_its_dice(void)
{
    g_autoptr(TestTable) table = new_table();
    double first_cost = 0;

    test_table_put(table, "3,0 1,4", 0, 1);
    test_table_put(table, "3,2", 0, 6);
    test_table_put(table, "4,1 2,3", 1, 9);
    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(GArray) moments = review_battle(table, "attack 3,2 4,1 3", MAX_ACTIONS, seed);
        const OcMoment *first = &g_array_index(moments, OcMoment, 0);
        guint decisions = 0;

        first_cost = seed == 0 ? -oc_moment_swing(first) : first_cost;
        g_assert_cmpint(first->kind, ==, OC_MOMENT_DECISION);
        g_assert_cmpfloat(-oc_moment_swing(first), ==, first_cost);
        g_assert_cmpuint(first->better.action.to, ==, test_table_find(table, "4,2"));
        for (guint i = 1; i < moments->len; i++) {
            const OcMoment *moment = &g_array_index(moments, OcMoment, i);

            if (moment->kind == OC_MOMENT_DECISION) {
                g_assert_true(moment->went_on);
                g_assert_cmpuint(moment->first, >, first->last);
                decisions++;
            }
        }
        g_assert_cmpuint(decisions, <=, 1);
    }
    g_assert_cmpfloat(first_cost, >, 0.02);
}

static void test_passing_up_a_win(void)
{
    g_autoptr(TestTable) table = new_table();
    const OcAction pass = {.kind = OC_ACTION_PASS};

    test_table_put(table, "3,0 1,4 3,2", 0, 2);
    test_table_put(table, "5,2", 1, 12);

    g_autoptr(GArray) moments = review(table, &pass, 1);
    g_assert_cmpfloat(sum_of(moments, OC_MOMENT_DECISION), <, -0.1);
    g_assert_cmpfloat(sum_of(moments, OC_MOMENT_DICE), ==, 0);
}

/* Bruno holds two tokens and stands next to the third. Ada takes a hex from there, and moves nearly
 * all its armies out. */
static void test_emptying_a_token(void)
{
    g_autoptr(TestTable) table = new_table();

    test_table_put(table, "4,2 1,4", 1, 4);
    test_table_put(table, "4,0", 1, 4);
    test_table_put(table, "3,0", 0, 16);
    test_table_put(table, "1,0 0,1 1,1 0,2 a1 a2", 0, 1);
    test_table_put(table, "6,0 5,1 6,1 5,2 b1 b2", 1, 1);
    test_table_win_roll(table, "attack 3,0 2,0 3");

    const OcAction log[] = {parse(table, "occupy 15"), parse(table, "pass"), parse(table, "pass")};
    g_autoptr(GArray) moments = review(table, log, G_N_ELEMENTS(log));
    const OcMoment *first = &g_array_index(moments, OcMoment, 0);

    for (guint i = 0; i < moments->len; i++)
        g_test_message("kind %d at %u: %.3f", g_array_index(moments, OcMoment, i).kind,
                       g_array_index(moments, OcMoment, i).first,
                       g_array_index(moments, OcMoment, i).change.of[0]);
    g_assert_cmpint(first->kind, ==, OC_MOMENT_DECISION);
    g_assert_cmpint(first->played.kind, ==, OC_ACTION_OCCUPY);
    g_assert_cmpuint(first->better.action.count, <, 15);
    g_assert_cmpfloat(oc_moment_swing(first), <, -0.1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review-steps/luck-averages-zero", test_luck_averages_zero);
    g_test_add_func("/review-steps/battle-is-judged-before-its-dice",
                    test_battle_is_judged_before_its_dice);
    g_test_add_func("/review-steps/passing-up-a-win", test_passing_up_a_win);
    g_test_add_func("/review-steps/emptying-a-token", test_emptying_a_token);
    return g_test_run();
}
