#include "editor/model/preview.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"

void oc_preview_init(OcPreview *preview)
{
    *preview = (OcPreview){.ghost = oc_map_new(OC_MODE_DUEL),
                           .cells = oc_cells_new(NULL, 0),
                           .underconnected = oc_cells_new(NULL, 0)};
}

void oc_preview_clear(OcPreview *preview)
{
    oc_map_unref(preview->ghost);
    g_array_unref(preview->cells);
    g_array_unref(preview->underconnected);
    g_free(preview->refusal);
    g_free(preview->notice);
}

void oc_preview_check_edit(OcPreview *preview, const OcMap *before, const OcMap *after)
{
    g_autoptr(GError) error = NULL;
    if (!oc_limits_check(after, &error)) {
        preview->refusal = g_strdup(error->message);
        return;
    }
    if (after->mode != OC_MODE_DUEL)
        return;

    /* A hex that already breaks the rule is not reported, unless the click would lay it anew. */
    g_autoptr(GArray) known = oc_land_underconnected_hexes(before);
    g_autoptr(OcCellTable) ghost = oc_map_index_land(preview->ghost);
    oc_cells_remove(known, ghost);

    g_autoptr(OcCellTable) excused = oc_cells_index(known);
    g_array_unref(preview->underconnected);
    preview->underconnected = oc_land_underconnected_hexes(after);
    oc_cells_remove(preview->underconnected, excused);
}
