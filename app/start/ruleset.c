#include "app/start/ruleset.h"

#include "engine/formats/builtin.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/options.h"
#include "engine/rules/rule-options.h"
#include "engine/storage/deck-library.h"

/* A map's rules are read for this many players, with whom every goal can be played. */
#define PLAYERS_FOR_ANY_GOAL 4

OcRuleset *oc_ruleset_new(void)
{
    OcRuleset *set = g_new(OcRuleset, 1);

    *set = (OcRuleset){.options = g_new0(char *, 1), .deck_path = g_strdup("")};
    return set;
}

OcRuleset *oc_ruleset_new_for_board(const OcBoard *board)
{
    if (!board || (!board->map->rules && !board->map->deck))
        return NULL;

    const OcSetup setup =
        oc_setup_for_board(board, board->mode == OC_MODE_CLASSIC ? PLAYERS_FOR_ANY_GOAL : 2);
    OcRuleset *set = g_new(OcRuleset, 1);
    *set = (OcRuleset){oc_setup_list_rules(&setup), setup.ports, setup.deck != NULL,
                       g_strdup(board->map->deck ? OC_DECK_KEY_MAP : "")};
    return set;
}

void oc_ruleset_free(OcRuleset *set)
{
    g_strfreev(set->options);
    g_free(set->deck_path);
    g_clear_pointer(&set->deck, oc_deck_unref);
    g_free(set);
}

/* Returns the row of the table that "KEY=VALUE" sets, or NULL for a preset. */
static const OcRuleOption *find_option(const char *text)
{
    g_autofree char *key = g_strstrip(g_strndup(text, strcspn(text, "=")));

    return oc_rule_find(key);
}

void oc_ruleset_choose(OcRuleset *set, const char *option)
{
    const OcRuleOption *chosen = find_option(option);
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    OcSetup trial = oc_setup_default(2);

    if (!oc_setup_apply_rules(&trial, (const char *[]){option, NULL}, NULL, NULL))
        return;
    for (char **text = set->options; *text; text++) {
        const OcRuleOption *earlier = find_option(*text);
        if (chosen ? earlier != chosen : earlier && earlier->group == OC_RULE_GROUP_MAP)
            g_strv_builder_add(options, *text);
    }
    g_strv_builder_add(options, option);
    g_strfreev(set->options);
    set->options = g_strv_builder_end(options);
}

void oc_ruleset_set_deck(OcRuleset *set, const char *key, const OcDeck *deck)
{
    g_autofree char *previous_key = set->deck_path;
    g_autoptr(OcDeck) previous_deck = set->deck;

    set->deck = oc_deck_key_is_path(key) ? oc_deck_ref(deck) : NULL;
    set->deck_path = g_strdup(key);
}

/* Chooses a deck that was remembered by its key. Nothing changes if its file cannot be read. */
static void restore_deck(OcRuleset *set, const char *key)
{
    g_autoptr(OcDeck) deck = oc_deck_key_is_path(key) ? oc_deck_load(key, NULL) : NULL;

    if (deck || !oc_deck_key_is_path(key))
        oc_ruleset_set_deck(set, key, deck);
}

void oc_ruleset_copy_variants(OcRuleset *set, const OcRuleset *source)
{
    set->ports = source->ports;
    set->events = source->events;
    oc_ruleset_set_deck(set, source->deck_path, source->deck);
}

const OcDeck *oc_ruleset_get_deck(const OcRuleset *set, const OcBoard *board)
{
    if (board && g_str_equal(set->deck_path, OC_DECK_KEY_MAP))
        return oc_map_event_deck(board->map);
    return set->deck ? set->deck : oc_builtin_deck();
}

static gboolean read_flag(GVariant *dictionary, const char *key)
{
    gboolean flag;

    return g_variant_lookup(dictionary, key, "b", &flag) && flag;
}

/* Release 1.0 stored each of its four options under a key of its own. */
static void read_version_1_options(OcRuleset *set, GVariant *dictionary)
{
    enum {
        GOAL_WORLD = 2,
        GOAL_POINTS = 3,
        DEFAULT_ROUNDS = 10
    };
    int goal = 0, rounds = DEFAULT_ROUNDS;

    g_variant_lookup(dictionary, "goal", "i", &goal);
    g_variant_lookup(dictionary, "rounds", "i", &rounds);
    if (goal == GOAL_WORLD || goal == GOAL_POINTS)
        oc_ruleset_choose(set, goal == GOAL_WORLD ? "goal=world" : "goal=points");
    if (rounds != DEFAULT_ROUNDS) {
        g_autofree char *option = g_strdup_printf("rounds=%d", rounds);
        oc_ruleset_choose(set, option);
    }
    if (read_flag(dictionary, "two-defence-dice"))
        oc_ruleset_choose(set, "defence-dice=2");
    if (read_flag(dictionary, "move-any"))
        oc_ruleset_choose(set, "strategic-move=any");
}

OcRuleset *oc_ruleset_read(GVariant *dictionary)
{
    OcRuleset *set = oc_ruleset_new();
    g_autofree const char **options = NULL;
    const char *deck_path;

    if (!g_variant_lookup(dictionary, "rules", "^a&s", &options))
        read_version_1_options(set, dictionary);
    for (guint i = 0; options && options[i]; i++)
        oc_ruleset_choose(set, options[i]);
    set->ports = read_flag(dictionary, "ports");
    set->events = read_flag(dictionary, "events");
    if (g_variant_lookup(dictionary, "deck", "^&ay", &deck_path))
        restore_deck(set, deck_path);
    return set;
}

void oc_ruleset_write(const OcRuleset *set, GVariantDict *dictionary)
{
    g_variant_dict_insert(dictionary, "rules", "^as", set->options);
    g_variant_dict_insert(dictionary, "ports", "b", set->ports);
    g_variant_dict_insert(dictionary, "events", "b", set->events);
    g_variant_dict_insert(dictionary, "deck", "^ay", set->deck_path);
}
