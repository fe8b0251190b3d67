#include "engine/rules/map-rules.h"

#include "engine/rules/rule-options.h"

gboolean oc_map_asks_for(const OcMap *map, const char *variant)
{
    const char *value = oc_dict_get(map->rules, variant);

    return value != NULL && g_ascii_strcasecmp(value, "true") == 0;
}

void oc_setup_apply_map_rules(OcSetup *setup, const OcBoard *board)
{
    const OcDict *own = board->map->rules;
    g_autoptr(GPtrArray) rules = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    for (guint i = 0; i < oc_dict_size(own); i++) {
        g_autofree char *rule = g_strconcat(oc_dict_key(own, i), "=", oc_dict_value(own, i), NULL);
        OcSetup trial = *setup;

        if (oc_setup_apply_rule(&trial, rule, NULL))
            g_ptr_array_add(rules, g_steal_pointer(&rule));
    }
    oc_setup_apply_rules(setup, (const char *const *)rules->pdata, board, NULL);
}
