/* Reads, writes and checks rule options by looking them up in rule-table.c. */
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/rules/rule-table-private.h"

#include <stddef.h>
#include <string.h>

#define PRESET_KEY "preset"
#define DEFAULT_KEYWORD "default"

#define END_OF_TABLE (oc_rule_table + oc_rule_table_length)

guint oc_rule_count(void)
{
    return oc_rule_table_length;
}

const OcRuleOption *oc_rule_at(guint index)
{
    return &oc_rule_table[index];
}

guint oc_preset_count(void)
{
    return oc_preset_table_length;
}

const OcPreset *oc_preset_at(guint index)
{
    return &oc_preset_table[index];
}

const OcRuleOption *oc_rule_find(const char *key)
{
    for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++)
        if (g_ascii_strcasecmp(option->key, key) == 0)
            return option;
    return NULL;
}

const char *oc_rule_translate(const char *text)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "rule", text);
}

const char *oc_rule_group_name(OcRuleGroup group)
{
    static const char *const names[OC_N_RULE_GROUPS] = {
        [OC_RULE_GROUP_GOAL] = NC_("rule", "End of the match"),
        [OC_RULE_GROUP_TOURNAMENT] = NC_("rule", "Tournament rules"),
        [OC_RULE_GROUP_HOUSE] = NC_("rule", "House rules"),
        [OC_RULE_GROUP_MAP] = NC_("rule", "Armies and objectives"),
    };

    return oc_rule_translate(names[group]);
}

const char *oc_rule_source_name(OcRuleSource source)
{
    static const char *const names[] = {
        [OC_SOURCE_PUBLISHED] = NC_("rule", "Published"),
        [OC_SOURCE_FANS] = NC_("rule", "Fans’ rule"),
        [OC_SOURCE_OURS] = NC_("rule", "Our ruling"),
    };

    return oc_rule_translate(names[source]);
}

guint oc_rule_get(const OcRuleOption *option, const OcSetup *setup)
{
    return G_STRUCT_MEMBER(guint, setup, option->field);
}

static guint default_rounds(const OcSetup *setup)
{
    return setup->goal == OC_GOAL_TOURNAMENT ? OC_TOURNAMENT_ROUNDS : OC_DEFAULT_ROUNDS;
}

guint oc_rule_default(const OcRuleOption *option, const OcSetup *setup)
{
    return option->field == offsetof(OcSetup, rounds) ? default_rounds(setup) : option->standard;
}

void oc_rule_set(const OcRuleOption *option, OcSetup *setup, guint value)
{
    const gboolean rounds_follow =
        option->field == offsetof(OcSetup, goal) && setup->rounds == default_rounds(setup);

    G_STRUCT_MEMBER(guint, setup, option->field) = value;
    if (rounds_follow)
        setup->rounds = default_rounds(setup);
}

const OcRuleChoice *oc_rule_find_choice(const OcRuleOption *option, guint value)
{
    for (const OcRuleChoice *choice = option->choices; choice->keyword; choice++)
        if (choice->value == value)
            return choice;
    return NULL;
}

static gboolean is_valid(const OcRuleOption *option, guint value)
{
    return value == option->standard || oc_rule_find_choice(option, value) != NULL ||
           (option->most > 0 && value >= option->least && value <= option->most);
}

char *oc_rule_format(const OcRuleOption *option, guint value)
{
    const OcRuleChoice *choice = oc_rule_find_choice(option, value);

    if (choice)
        return g_strdup(choice->keyword);
    return option->most > 0 ? g_strdup_printf("%u", value) : g_strdup(DEFAULT_KEYWORD);
}

char *oc_rule_list_values(const OcRuleOption *option)
{
    GString *values = g_string_new(option->most > 0 ? "N" : NULL);

    for (const OcRuleChoice *choice = option->choices; choice->keyword; choice++)
        g_string_append_printf(values, "%s%s", values->len > 0 ? "|" : "", choice->keyword);
    return g_string_free(values, FALSE);
}

/* `values` lists two or more keywords, with "|" between them. */
static gboolean refuse_keyword(const char *key, const char *values, GError **error)
{
    const char *last = strrchr(values, '|');
    g_autoptr(GString) others = g_string_new_len(values, last - values);

    g_string_replace(others, "|", ", ", 0);
    g_set_error(error, OC_ERROR, OC_ERROR_SETUP, _("The rule %s takes %s or %s."), key, others->str,
                last + 1);
    return FALSE;
}

static gboolean refuse_value(const OcRuleOption *option, GError **error)
{
    if (option->most == 0) {
        g_autofree char *values = oc_rule_list_values(option);
        return refuse_keyword(option->key, values, error);
    }

    g_autofree char *most = oc_format_count(option->most);
    g_set_error(error, OC_ERROR, OC_ERROR_SETUP,
                _("The rule %s takes a whole number from %u to %s."), option->key, option->least,
                most);
    return FALSE;
}

gboolean oc_rule_parse(const OcRuleOption *option, const char *text, OcSetup *setup, GError **error)
{
    guint64 number = 0;
    const gboolean numeric = g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT, &number, NULL);
    g_autofree char *word = numeric ? g_strdup_printf("%u", (guint)number) : g_strdup(text);

    if (g_ascii_strcasecmp(word, DEFAULT_KEYWORD) == 0) {
        oc_rule_set(option, setup, oc_rule_default(option, setup));
        return TRUE;
    }
    for (const OcRuleChoice *choice = option->choices; choice->keyword; choice++) {
        if (g_ascii_strcasecmp(word, choice->keyword) == 0) {
            oc_rule_set(option, setup, choice->value);
            return TRUE;
        }
    }
    if (!numeric || option->most == 0 || !is_valid(option, (guint)number))
        return refuse_value(option, error);
    oc_rule_set(option, setup, (guint)number);
    return TRUE;
}

char *oc_rule_describe(const OcRuleOption *option, guint value)
{
    const OcRuleChoice *choice = oc_rule_find_choice(option, value);

    if (choice)
        return g_strdup(oc_rule_translate(choice->label));
    return option->most > 0 ? oc_format_count(value) : g_strdup(C_("rule", "Standard"));
}

const char *oc_rule_explain(const OcRuleOption *option, guint value)
{
    const OcRuleChoice *choice = oc_rule_find_choice(option, value);

    return oc_rule_translate(choice && choice->explanation ? choice->explanation
                                                           : option->explanation);
}

static OcMode mode_of(const OcBoard *board)
{
    return board ? board->mode : OC_MODE_DUEL;
}

const char *oc_rule_why_unavailable(const OcRuleOption *option, guint value, const OcSetup *setup,
                                    const OcBoard *board)
{
    const OcRuleChoice *choice = oc_rule_find_choice(option, value);
    const OcMode mode = mode_of(board);

    if (choice && value == option->standard)
        return NULL;
    if (!oc_games_include(option->games, mode) ||
        (choice && !oc_games_include(choice->games, mode)))
        return mode == OC_MODE_DUEL ? _("This rule is for the classic game only.")
                                    : _("This rule is for the duel only.");
    return option->find_conflict ? option->find_conflict(value, setup, board) : NULL;
}

/* Returns why the value that an option has in the set-up is unavailable, or NULL. */
static const char *find_problem(const OcRuleOption *option, const OcSetup *setup,
                                const OcBoard *board)
{
    const guint value = oc_rule_get(option, setup);

    return value == oc_rule_default(option, setup)
               ? NULL
               : oc_rule_why_unavailable(option, value, setup, board);
}

void oc_setup_drop_unavailable(OcSetup *setup, const OcBoard *board)
{
    for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++)
        if (find_problem(option, setup, board))
            oc_rule_set(option, setup, oc_rule_default(option, setup));
}

gboolean oc_setup_check_rules(const OcSetup *setup, const OcBoard *board, GError **error)
{
    for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++)
        if (!is_valid(option, oc_rule_get(option, setup)))
            return refuse_value(option, error);

    for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++) {
        const guint value = oc_rule_get(option, setup);
        const char *problem = find_problem(option, setup, board);
        /* Release 1.0 accepts strategic-move=any on a classic map, where it changes nothing. */
        const gboolean harmless =
            option->harmless ||
            (option->field == offsetof(OcSetup, strategic_move) && value == OC_MOVE_ANY);

        if (problem && !harmless) {
            g_autofree char *text = oc_rule_format(option, value);
            g_set_error(error, OC_ERROR, OC_ERROR_SETUP, _("The rule %s=%s cannot be used. %s"),
                        option->key, text, problem);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean apply_preset(OcSetup *setup, const char *keyword, const OcBoard *board,
                             GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);

    for (guint i = 0; i < oc_preset_table_length; i++) {
        const OcPreset *preset = &oc_preset_table[i];

        g_string_append_printf(known, "%s%s", i > 0 ? "|" : "", preset->keyword);
        if (g_ascii_strcasecmp(keyword, preset->keyword) != 0)
            continue;
        for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++)
            if (option->group != OC_RULE_GROUP_MAP)
                oc_rule_set(option, setup, option->standard);
        if (preset->apply)
            preset->apply(setup, board);
        return TRUE;
    }
    return refuse_keyword(PRESET_KEY, known->str, error);
}

static gboolean refuse_key(const char *rule, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(rule, -1);
    g_autoptr(GString) keys = g_string_new(PRESET_KEY);

    for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++)
        g_string_append_printf(keys, ", %s", option->key);
    g_set_error(error, OC_ERROR, OC_ERROR_SETUP, _("“%s” is not a rule. The rules are: %s."), valid,
                keys->str);
    return FALSE;
}

/* These return the part of "KEY=VALUE" before and after the sign, without spaces round it. */
static char *key_of(const char *rule)
{
    return g_strstrip(g_strndup(rule, strcspn(rule, "=")));
}

static char *value_of(const char *rule)
{
    const char *sign = strchr(rule, '=');

    return g_strstrip(g_strdup(sign ? sign + 1 : ""));
}

gboolean oc_setup_apply_rules(OcSetup *setup, const char *const *rules, const OcBoard *board,
                              GError **error)
{
    for (guint i = 0; rules && rules[i]; i++) {
        g_autofree char *key = key_of(rules[i]);
        g_autofree char *value = value_of(rules[i]);

        if (g_ascii_strcasecmp(key, PRESET_KEY) == 0) {
            if (!apply_preset(setup, value, board, error))
                return FALSE;
        } else if (!oc_rule_find(key)) {
            return refuse_key(rules[i], error);
        }
    }

    /* Going by the table's order sets the goal before the rounds, whose default depends on it. */
    for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++) {
        for (guint i = 0; rules && rules[i]; i++) {
            g_autofree char *key = key_of(rules[i]);
            g_autofree char *value = value_of(rules[i]);

            if (oc_rule_find(key) == option && !oc_rule_parse(option, value, setup, error))
                return FALSE;
        }
    }
    return TRUE;
}

GStrv oc_setup_list_rules(const OcSetup *setup)
{
    g_autoptr(GStrvBuilder) rules = g_strv_builder_new();

    for (const OcRuleOption *option = oc_rule_table; option < END_OF_TABLE; option++) {
        const guint value = oc_rule_get(option, setup);

        if (value != oc_rule_default(option, setup)) {
            g_autofree char *text = oc_rule_format(option, value);
            g_autofree char *rule = g_strconcat(option->key, "=", text, NULL);
            g_strv_builder_add(rules, rule);
        }
    }
    return g_strv_builder_end(rules);
}
