#include "engine/import/source-map.h"

#include "engine/base/i18n.h"
#include "engine/json/json.h"

#define MAX_NOTES 100

static void clear_continent(gpointer continent)
{
    g_free(((OcSourceContinent *)continent)->name);
}

static void clear_territory(gpointer territory)
{
    g_free(((OcSourceTerritory *)territory)->name);
}

static void clear_objective(gpointer objective)
{
    g_array_unref(((OcSourceObjective *)objective)->continents);
}

OcSourceMap *oc_source_map_new(void)
{
    OcSourceMap *source = g_new0(OcSourceMap, 1);

    source->continents = g_array_new(FALSE, FALSE, sizeof(OcSourceContinent));
    source->territories = g_array_new(FALSE, FALSE, sizeof(OcSourceTerritory));
    source->objectives = g_array_new(FALSE, FALSE, sizeof(OcSourceObjective));
    source->notes = g_ptr_array_new_with_free_func(g_free);
    g_array_set_clear_func(source->continents, clear_continent);
    g_array_set_clear_func(source->territories, clear_territory);
    g_array_set_clear_func(source->objectives, clear_objective);
    return source;
}

OcSourceMap *oc_source_map_copy(const OcSourceMap *source)
{
    OcSourceMap *copy = oc_source_map_new();

    copy->name = g_strdup(source->name);
    copy->author = g_strdup(source->author);
    copy->description = g_strdup(source->description);
    copy->objective_territories = source->objective_territories;
    copy->objective_garrisons = source->objective_garrisons;
    copy->raster = source->raster != NULL ? oc_raster_copy(source->raster) : NULL;
    for (guint i = 0; i < source->continents->len; i++) {
        g_array_append_vals(copy->continents, oc_source_continent(source, i), 1);
        oc_source_continent(copy, i)->name = g_strdup(oc_source_continent(source, i)->name);
    }
    for (guint i = 0; i < source->territories->len; i++) {
        g_array_append_vals(copy->territories, oc_source_territory(source, i), 1);
        oc_source_territory(copy, i)->name = g_strdup(oc_source_territory(source, i)->name);
    }
    for (guint i = 0; i < source->objectives->len; i++) {
        const OcSourceObjective *objective = oc_source_objective(source, i);

        g_array_append_vals(oc_source_map_add_objective(copy, objective->others)->continents,
                            objective->continents->data, objective->continents->len);
    }
    for (guint i = 0; i < source->notes->len; i++)
        g_ptr_array_add(copy->notes, g_strdup(source->notes->pdata[i]));
    return copy;
}

void oc_source_map_free(OcSourceMap *source)
{
    g_free(source->name);
    g_free(source->author);
    g_free(source->description);
    g_array_unref(source->continents);
    g_array_unref(source->territories);
    g_array_unref(source->objectives);
    g_clear_pointer(&source->raster, oc_raster_free);
    g_ptr_array_unref(source->notes);
    g_free(source);
}

char *oc_source_clean_name(const char *text)
{
    g_autofree char *trimmed = oc_json_trim(text);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autofree char *composed = NULL;
    const char *at = trimmed;

    for (guint length = 0; *at != '\0' && length < OC_MAX_NAME_LENGTH; length++) {
        const gunichar character = g_utf8_get_char(at);

        g_string_append_unichar(name, g_unichar_iscntrl(character) ? ' ' : character);
        at = g_utf8_next_char(at);
    }
    /* An accent that is a character of its own is joined to its letter. */
    composed = g_utf8_normalize(name->str, -1, G_NORMALIZE_NFC);
    return oc_json_trim(g_utf8_strlen(composed, -1) <= OC_MAX_NAME_LENGTH ? composed : name->str);
}

OcSourceContinent *oc_source_map_add_continent(OcSourceMap *source, const char *name)
{
    const OcSourceContinent continent = {oc_source_clean_name(name), 0, OC_SOURCE_NO_COLOUR};

    g_array_append_val(source->continents, continent);
    return oc_source_continent(source, source->continents->len - 1);
}

OcSourceTerritory *oc_source_map_add_territory(OcSourceMap *source, const char *name)
{
    const OcSourceTerritory territory = {.name = oc_source_clean_name(name), .suit = OC_SUIT_ANY};

    g_array_append_val(source->territories, territory);
    return oc_source_territory(source, source->territories->len - 1);
}

OcSourceObjective *oc_source_map_add_objective(OcSourceMap *source, guint others)
{
    const OcSourceObjective objective = {g_array_new(FALSE, FALSE, sizeof(guint)), others};

    g_array_append_val(source->objectives, objective);
    return oc_source_objective(source, source->objectives->len - 1);
}

void oc_source_map_join(OcSourceMap *source, guint a, guint b)
{
    oc_set_add(&oc_source_territory(source, a)->attacks, b);
    oc_set_add(&oc_source_territory(source, b)->attacks, a);
}

gboolean oc_source_map_borders(const OcSourceMap *source, guint a, guint b)
{
    return oc_set_has(&oc_source_territory(source, a)->attacks, b) ||
           oc_set_has(&oc_source_territory(source, b)->attacks, a);
}

guint oc_source_map_count_neighbours(const OcSourceMap *source, guint territory)
{
    guint count = 0;

    for (guint other = 0; other < source->territories->len; other++)
        count += oc_source_map_borders(source, territory, other);
    return count;
}

void oc_source_map_note(OcSourceMap *source, const char *format, ...)
{
    va_list arguments;

    if (source->notes->len == MAX_NOTES)
        g_ptr_array_add(source->notes,
                        g_strdup(_("There were more changes than are listed here.")));
    if (source->notes->len > MAX_NOTES)
        return;
    va_start(arguments, format);
    g_ptr_array_add(source->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}
