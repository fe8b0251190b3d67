#include "engine/formats/map-reader-private.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"

gboolean oc_map_reader_list(OcMapReader *reader, OcJson list, guint max_items,
                            OcMapReadFunc read_item)
{
    if (!oc_json_read_array(list, max_items, reader->error))
        return FALSE;
    OC_JSON_FOREACH (item, list)
        if (!read_item(reader, item))
            return FALSE;
    return TRUE;
}

gboolean oc_map_reader_hexes(OcMapReader *reader, OcJson list, GArray *hexes)
{
    const guint limit =
        reader->map->mode == OC_MODE_DUEL ? OC_MAX_DUEL_HEXES : OC_MAX_CLASSIC_HEXES;

    if (!oc_json_read_array(list, G_MAXUINT, reader->error))
        return FALSE;
    reader->n_hexes += oc_json_length(list);
    if (reader->n_hexes > limit)
        return oc_json_fail(list, reader->error, OC_ERROR_LIMIT,
                            _("the map has more hexes than the limit of %u."), limit);
    OC_JSON_FOREACH (item, list) {
        OcCell cell;

        if (!oc_json_read_cell(item, &cell, reader->error))
            return FALSE;
        g_array_append_val(hexes, cell);
    }
    return TRUE;
}
