/* The table of rule options: its text forms, its presets and its conflicts. */
#include "engine/base/error.h"
#include "engine/rules/rule-options.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

static OcBoard *new_board(const char *id)
{
    g_autoptr(OcMap) map = test_map_builtin(id);

    return oc_board_new(map, NULL);
}

static void assert_listed(const OcSetup *setup, const char *expected)
{
    g_auto(GStrv) rules = oc_setup_list_rules(setup);
    g_autofree char *joined = g_strjoinv(" ", rules);

    g_assert_cmpstr(joined, ==, expected);
}

static void assert_gives(const char *given, const char *expected)
{
    const OcSetup setup = test_setup_with_rules(4, given);

    assert_listed(&setup, expected);
}

static void assert_round_trip(const OcRuleOption *option, guint value)
{
    g_autofree char *text = oc_rule_format(option, value);
    g_autofree char *shown = oc_rule_describe(option, value);
    OcSetup setup = oc_setup_default(4);

    g_assert_true(oc_rule_parse(option, text, &setup, NULL));
    g_assert_cmpuint(oc_rule_get(option, &setup), ==, value);
    g_assert_cmpstr(shown, !=, "");
    g_assert_cmpstr(oc_rule_explain(option, value), !=, "");
}

static void test_every_row(void)
{
    const OcSetup standard = oc_setup_default(4);

    assert_listed(&standard, "");
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);

        g_assert_true(oc_rule_find(option->key) == option);
        for (guint j = 0; j < i; j++)
            g_assert_cmpuint(oc_rule_at(j)->field, !=, option->field);
        assert_round_trip(option, option->standard);
        for (const OcRuleChoice *choice = option->choices; choice->keyword; choice++)
            assert_round_trip(option, choice->value);
        if (option->most > 0) {
            assert_round_trip(option, option->least);
            assert_round_trip(option, option->usual);
            assert_round_trip(option, option->most);
        }
    }
}

static void test_preset(void)
{
    const char *const preset[] = {"preset=tournament", NULL};
    g_autoptr(OcBoard) italy = new_board("italy");
    OcSetup setup = oc_setup_default(4);

    assert_gives("preset=tournament", "goal=tournament deal=tournament sets=tournament "
                                      "army-cap=130 hand-cap=7 attack-dice=match garrison=2");
    assert_gives(
        "army-cap=none rounds=10 deal=choose preset=tournament hand-cap=default garrison=1",
        "goal=tournament rounds=10 deal=choose sets=tournament attack-dice=match");
    assert_gives("preset=tournament preset=standard", "");

    g_assert_true(oc_setup_apply_rules(&setup, preset, italy, NULL));
    g_assert_cmpuint(setup.army_cap, ==, 62); /* 130 × 20 ÷ 42, rounded up */
}

static void test_rounds_follow_the_goal(void)
{
    g_assert_cmpuint(test_setup_with_rules(4, "goal=tournament").rounds, ==, 30);
    g_assert_cmpuint(test_setup_with_rules(4, "rounds=10 goal=tournament").rounds, ==, 10);
    g_assert_cmpuint(test_setup_with_rules(4, "goal=points preset=tournament").rounds, ==, 10);
}

static void test_bad_texts(void)
{
    static const char *const rules[] = {
        "",
        "=",
        "preset",
        "preset=club",
        "army-cap",
        "army-cap=-1",
        "army-cap=4294967296",
        "hand-cap=2",
        "garrison=3",
        "goal=0",
        "deal=1",
        "minutes=1.5",
        "colour=red",
        "\xff=%s",
    };

    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(GError) error = NULL;
        OcSetup setup = oc_setup_default(4);

        g_assert_false(oc_setup_apply_rule(&setup, rules[i], &error));
        g_assert_error(error, OC_ERROR, OC_ERROR_SETUP);
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
    }
}

static void test_conflicts(void)
{
    static const struct {
        const char *map, *rules;
        gboolean accepted;
    } cases[] = {
        {"world", "minutes=90", FALSE},
        {"world", "tie=armies goal=tournament", FALSE},
        {"world", "army-cap=39", FALSE},
        {"world", "goal=objectives", FALSE},
        {"world", "goal=world objective-territories=20", FALSE},
        {"crossing", "preset=tournament", FALSE},
        {"crossing", "strategic-move=chain", FALSE},
        {"crossing", "hand-cap=7", FALSE},
        /* These two have no effect, and release 1.0 accepts them. */
        {"world", "strategic-move=any", TRUE},
        {"crossing", "rounds=3", TRUE},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OcBoard) board = new_board(cases[i].map);
        OcSetup setup = test_setup_with_rules(2, cases[i].rules);
        g_auto(GStrv) given = oc_setup_list_rules(&setup);

        g_assert_cmpint(oc_setup_check(&setup, board, NULL), ==, cases[i].accepted);
        oc_setup_drop_unavailable(&setup, board);
        g_assert_true(oc_setup_check(&setup, board, NULL));

        g_auto(GStrv) kept = oc_setup_list_rules(&setup);

        g_assert_false(g_strv_equal((const char *const *)kept, (const char *const *)given));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/options/every-row", test_every_row);
    g_test_add_func("/options/preset", test_preset);
    g_test_add_func("/options/rounds-follow-the-goal", test_rounds_follow_the_goal);
    g_test_add_func("/options/bad-texts", test_bad_texts);
    g_test_add_func("/options/conflicts", test_conflicts);
    return g_test_run();
}
