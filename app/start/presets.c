#include "app/start/presets.h"

#include "ui/settings/settings.h"

/* Returns the name of a stored preset, or NULL if it is for the other game or has no name. */
static const char *name_of(GVariant *preset, OcMode mode)
{
    const char *name, *game;

    return g_variant_lookup(preset, "name", "&s", &name) &&
                   g_variant_lookup(preset, "game", "&s", &game) &&
                   g_str_equal(game, oc_mode_keyword(mode))
               ? name
               : NULL;
}

/* Returns every stored preset, as an array of GVariant dictionaries. */
static GPtrArray *read_presets(void)
{
    g_autoptr(GVariant) stored = g_settings_get_value(oc_settings_get(), OC_SETTING_PRESETS);
    GPtrArray *presets = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref);

    for (gsize i = 0; i < g_variant_n_children(stored); i++)
        g_ptr_array_add(presets, g_variant_get_child_value(stored, i));
    return presets;
}

GStrv oc_presets_list(OcMode mode)
{
    g_autoptr(GPtrArray) presets = read_presets();
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (guint i = 0; i < presets->len; i++)
        if (name_of(presets->pdata[i], mode))
            g_strv_builder_add(names, name_of(presets->pdata[i], mode));
    return g_strv_builder_end(names);
}

OcRuleset *oc_presets_load(OcMode mode, const char *name)
{
    g_autoptr(GPtrArray) presets = read_presets();

    for (guint i = 0; i < presets->len; i++)
        if (g_strcmp0(name_of(presets->pdata[i], mode), name) == 0)
            return oc_ruleset_read(presets->pdata[i]);
    return NULL;
}

void oc_presets_save(OcMode mode, const char *name, const OcRuleset *set)
{
    g_autoptr(GPtrArray) presets = read_presets();
    GVariantBuilder kept;

    g_variant_builder_init(&kept, G_VARIANT_TYPE("aa{sv}"));
    for (guint i = 0; i < presets->len; i++)
        if (g_strcmp0(name_of(presets->pdata[i], mode), name) != 0)
            g_variant_builder_add_value(&kept, presets->pdata[i]);
    if (set) {
        g_auto(GVariantDict) preset = G_VARIANT_DICT_INIT(NULL);
        g_variant_dict_insert(&preset, "name", "s", name);
        g_variant_dict_insert(&preset, "game", "s", oc_mode_keyword(mode));
        oc_ruleset_write(set, &preset);
        g_variant_builder_add_value(&kept, g_variant_dict_end(&preset));
    }
    g_settings_set_value(oc_settings_get(), OC_SETTING_PRESETS, g_variant_builder_end(&kept));
}
