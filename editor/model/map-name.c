#include "editor/model/map-name.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"

OcMap *oc_untitled_map_new(OcMode mode)
{
    OcMap *map = oc_map_new(mode);
    oc_text_set(&map->name, _("Untitled Map"), NULL);
    return map;
}

const char *oc_map_name_to_show(const OcMap *map)
{
    const char *name = oc_text_get(&map->name);
    return *name ? name : _("Untitled Map");
}

gboolean oc_map_name_is_placeholder(const OcMap *map)
{
    const char *name = oc_map_name_to_show(map);
    return g_str_equal(name, _("Untitled Map")) || g_str_equal(name, "Untitled Map");
}

gboolean oc_map_name_is_built_in(const OcMap *map)
{
    for (const char *const *id = oc_builtin_map_ids(); *id; id++)
        if (oc_text_equal(&map->name, &oc_builtin_map(*id)->name))
            return TRUE;
    return FALSE;
}

char *oc_map_name_for_copy(const OcMap *map)
{
    return g_strdup_printf(_("%s (copy)"), oc_map_name_to_show(map));
}

void oc_map_name_replace(OcMap *map, const char *name)
{
    oc_text_clear(&map->name);
    oc_text_set(&map->name, name, NULL);
}
