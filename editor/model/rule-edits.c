#include "editor/model/rule-edits.h"

#define CLASSIC_PLAYERS 4

void oc_map_rules_set_variant(OcMap *map, const char *variant, gboolean on)
{
    oc_dict_set(&map->rules, variant, on ? "true" : NULL);
}

OcSetup oc_map_rules_get_setup(const OcMap *map)
{
    OcSetup setup = oc_setup_default(map->mode == OC_MODE_DUEL ? 2 : CLASSIC_PLAYERS);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < oc_dict_size(map->rules); i++) {
        g_autofree char *rule =
            g_strjoin("=", oc_dict_key(map->rules, i), oc_dict_value(map->rules, i), NULL);
        const char *key = oc_dict_key(map->rules, i);
        if (!g_str_equal(key, OC_VARIANT_PORTS) && !g_str_equal(key, OC_VARIANT_EVENTS))
            g_strv_builder_add(builder, rule);
    }
    g_auto(GStrv) rules = g_strv_builder_end(builder);
    oc_setup_apply_rules(&setup, (const char *const *)rules, NULL, NULL);
    return setup;
}

void oc_map_rules_store(OcMap *map, const OcRuleOption *option, guint value)
{
    g_autofree char *text = oc_rule_format(option, value);
    oc_dict_set(&map->rules, option->key, text);
}

void oc_map_rules_set(OcMap *map, const OcRuleOption *option, guint value)
{
    oc_dict_set(&map->rules, option->key, NULL);
    const OcSetup setup = oc_map_rules_get_setup(map);
    if (oc_rule_get(option, &setup) != value)
        oc_map_rules_store(map, option, value);
}
