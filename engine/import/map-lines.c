#include "engine/import/map-lines.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/import/companion.h"

OcSourceContinent *oc_map_line_add_continent(const OcLineReader *reader, OcSourceMap *source,
                                             const char *name, const char *bonus, GError **error)
{
    OcSourceContinent *continent;
    int armies = 0;

    if (source->continents->len == OC_MAX_CONTINENTS) {
        oc_line_reader_fail(reader, error, OC_ERROR_LIMIT,
                            _("there are more continents than the limit of %u."),
                            OC_MAX_CONTINENTS);
        return NULL;
    }
    if (!oc_line_reader_parse_int(reader, bonus, &armies, error))
        return NULL;
    continent = oc_source_map_add_continent(source, name);
    continent->bonus = (guint)CLAMP(armies, 0, OC_MAX_CONTINENT_BONUS);
    if ((int)continent->bonus != armies)
        oc_source_map_note(source, _("Line %u: the bonus of “%s” was changed from %d to %u."),
                           reader->number, continent->name, armies, continent->bonus);
    return continent;
}

OcSourceTerritory *oc_map_line_add_territory(const OcLineReader *reader, OcSourceMap *source,
                                             const char *name, const char *x, const char *y,
                                             GError **error)
{
    OcSourceTerritory *territory;
    int column = 0, row = 0;

    if (source->territories->len == OC_MAX_CLASSIC_TERRITORIES) {
        oc_line_reader_fail(reader, error, OC_ERROR_LIMIT,
                            _("there are more territories than the limit of %u."),
                            OC_MAX_CLASSIC_TERRITORIES);
        return NULL;
    }
    if (*name == '\0') {
        oc_line_reader_fail(reader, error, OC_ERROR_INVALID, _("the territory has no name."));
        return NULL;
    }
    if (!oc_line_reader_parse_int(reader, x, &column, error) ||
        !oc_line_reader_parse_int(reader, y, &row, error))
        return NULL;
    territory = oc_source_map_add_territory(source, name);
    territory->label = (OcPoint){column, row};
    return territory;
}

void oc_map_line_add_border(guint line, OcSourceMap *source, guint from, guint to)
{
    OcSourceTerritory *territory = oc_source_territory(source, from);

    if (from == to)
        oc_source_map_note(source, _("Line %u: the border of “%s” with itself was left out."), line,
                           territory->name);
    else
        oc_set_add(&territory->attacks, to);
}

gboolean oc_map_line_load_picture(const OcLineReader *reader, OcSourceMap *source,
                                  const char *folder, GdkPixbuf **picture, GError **error)
{
    g_autofree char *path = NULL;
    g_autofree char *name = oc_source_clean_name(reader->line);

    if (*picture != NULL || *name == '\0')
        return TRUE;
    if (!oc_companion_find(reader, folder, reader->line, &path, error))
        return FALSE;
    if (path == NULL) {
        oc_source_map_note(source, _("Line %u: the picture “%s” is not beside the map."),
                           reader->number, name);
        return TRUE;
    }
    *picture = oc_companion_load_picture(path, error);
    return *picture != NULL;
}

void oc_source_map_take_raster(OcSourceMap *source, OcRaster *raster)
{
    g_autoptr(OcRaster) full = raster;
    const int step = 1 + (MAX(full->width, full->height) - 1) / OC_RASTER_MAX_SIDE;
    OcRaster *reduced = oc_raster_new(1 + (full->width - 1) / step, 1 + (full->height - 1) / step);

    for (int y = 0; y < reduced->height; y++)
        for (int x = 0; x < reduced->width; x++)
            reduced->owners[y * reduced->width + x] = full->owners[(y * full->width + x) * step];
    for (guint t = 0; t < source->territories->len; t++) {
        OcPoint *label = &oc_source_territory(source, t)->label;

        label->x = CLAMP(label->x / step, 0, reduced->width - 1);
        label->y = CLAMP(label->y / step, 0, reduced->height - 1);
    }
    oc_raster_remove_strays(reduced, source->territories->len);
    source->raster = reduced;
}
