/* The table of rule options, and the presets that set several at once. The command line and its
 * help, saved games, settings, a map's own rules and the start page are all driven by this table.
 *
 * Wherever a choice of rules is stored, it is a list of "KEY=VALUE" strings, as given to --rule:
 * oc_setup_list_rules() writes such a list and oc_setup_apply_rules() reads it. */
#pragma once

#include "engine/rules/setup.h"

/* The source of a rule says who made it up. The manual and the start page show it. */
typedef enum {
    OC_SOURCE_PUBLISHED,
    OC_SOURCE_FANS, /* The rule is found only among players and in their programs. */
    OC_SOURCE_OURS,
} OcRuleSource;

/* The group of an option is the heading under which it is listed. */
typedef enum {
    OC_RULE_GROUP_GOAL,
    OC_RULE_GROUP_TOURNAMENT,
    OC_RULE_GROUP_HOUSE,
    OC_RULE_GROUP_MAP, /* A map's designer tunes these figures. */
    OC_N_RULE_GROUPS,
} OcRuleGroup;

typedef enum {
    OC_GAMES_BOTH,
    OC_GAMES_DUEL,
    OC_GAMES_CLASSIC,
} OcGames;

/* One named value of an option. The texts are untranslated: pass them to oc_rule_translate(). */
typedef struct {
    const char *keyword;
    guint value;
    const char *label;
    const char *explanation; /* This is NULL if the option's own explanation is enough. */
    OcRuleSource source;
    OcGames games;
} OcRuleChoice;

/* One rule option. It takes one of its `choices`, or a number from `least` to `most` if `most` is
 * not 0. The choices of a numeric option name its special values, such as "none" for 0. */
typedef struct {
    const char *key;
    const char *label, *explanation; /* These are untranslated: pass them to oc_rule_translate(). */
    OcRuleGroup group;
    OcRuleSource source;
    OcGames games;
    guint standard; /* This is the value when nothing is chosen: see oc_rule_default(). */
    gsize field;    /* This is the offset of the value in OcSetup. */
    const OcRuleChoice *choices; /* The list ends with a NULL keyword. */
    guint least, most;
    guint usual;       /* This is the number to offer when a numeric option is switched on. */
    gboolean harmless; /* A value in conflict has no effect, and so is not refused. */

    /* Returns why a value other than the default does not go with the rest of the set-up, as a
     * translated sentence, or NULL. The function itself may be NULL. */
    const char *(*find_conflict)(guint value, const OcSetup *setup, const OcBoard *board);
} OcRuleOption;

guint oc_rule_count(void);
const OcRuleOption *oc_rule_at(guint index);

/* Returns the option with this key, or NULL. */
const OcRuleOption *oc_rule_find(const char *key);

/* Translates a label or an explanation of an option, a choice or a preset. */
const char *oc_rule_translate(const char *text);

/* These return translated names: "Tournament rules", and "Published", "From fans" or "Ours". */
const char *oc_rule_group_name(OcRuleGroup group);
const char *oc_rule_source_name(OcRuleSource source);

static inline gboolean oc_games_include(OcGames games, OcMode mode)
{
    return games == OC_GAMES_BOTH || (games == OC_GAMES_DUEL) == (mode == OC_MODE_DUEL);
}

guint oc_rule_get(const OcRuleOption *option, const OcSetup *setup);

/* Sets a value. If the rounds are at their default, they follow a change of goal. */
void oc_rule_set(const OcRuleOption *option, OcSetup *setup, guint value);

/* Returns the value that the option has unless it is chosen. That is `standard`, except that a
 * tournament lasts 30 rounds. */
guint oc_rule_default(const OcRuleOption *option, const OcSetup *setup);

/* Returns the choice that names a value, or NULL for a plain number. */
const OcRuleChoice *oc_rule_find_choice(const OcRuleOption *option, guint value);

/* These convert between a value and its text in files and commands. "default" is always read as
 * the option's default. Parsing sets the value in `setup`, or fails with OC_ERROR_SETUP. */
char *oc_rule_format(const OcRuleOption *option, guint value);
gboolean oc_rule_parse(const OcRuleOption *option, const char *text, OcSetup *setup,
                       GError **error);

/* Returns the values that an option takes, for help texts: "random|tournament|choose", "N|none". */
char *oc_rule_list_values(const OcRuleOption *option);

/* These return, translated, a value as it is shown to people ("Secret objectives", "130") and the
 * one-line explanation of the option when it has that value. */
char *oc_rule_describe(const OcRuleOption *option, guint value);
const char *oc_rule_explain(const OcRuleOption *option, guint value);

/* Returns why a value cannot be used, or would have no effect, with the rest of this set-up on this
 * board, as a translated sentence. Returns NULL if it is available. To learn whether a numeric
 * option is available at all, ask about its `usual` value. `board` is as for oc_setup_check(). */
const char *oc_rule_why_unavailable(const OcRuleOption *option, guint value, const OcSetup *setup,
                                    const OcBoard *board);

/* A preset is a named set of rules, chosen with "preset=KEYWORD". It resets every option that it
 * does not name, except those of OC_RULE_GROUP_MAP. */
typedef struct {
    const char *keyword;
    const char *label, *explanation; /* These are untranslated: pass them to oc_rule_translate(). */
    OcGames games;
    void (*apply)(OcSetup *setup, const OcBoard *board); /* This is NULL for the standard rules. */
} OcPreset;

guint oc_preset_count(void);
const OcPreset *oc_preset_at(guint index);

/* Applies a NULL-terminated list of "KEY=VALUE", or NULL for none. An option given by name beats a
 * preset, in either order. `board` may be NULL; the tournament preset scales its army cap to it.
 * Fails with OC_ERROR_SETUP on a key or value that does not exist. Whether the result goes together
 * is for oc_setup_check() to say. */
gboolean oc_setup_apply_rules(OcSetup *setup, const char *const *rules, const OcBoard *board,
                              GError **error);

/* Returns "KEY=VALUE" for every option that is not at its default, in the table's order. */
GStrv oc_setup_list_rules(const OcSetup *setup);

/* Puts every unavailable option back to its default. */
void oc_setup_drop_unavailable(OcSetup *setup, const OcBoard *board);

/* Checks the rule options alone. It is the part of oc_setup_check() that follows from the table. */
gboolean oc_setup_check_rules(const OcSetup *setup, const OcBoard *board, GError **error);
