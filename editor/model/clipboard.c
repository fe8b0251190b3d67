#include "editor/model/clipboard.h"

#include "editor/model/cells.h"
#include "editor/model/duel.h"
#include "editor/model/land.h"

struct OcClipboard {
    OcMap *contents;       /* This may be NULL. */
    OcTransform transform; /* Its `to` is replaced by the cell at which a paste is made. */
};

OcClipboard *oc_clipboard_new(void)
{
    return g_new0(OcClipboard, 1);
}

void oc_clipboard_free(OcClipboard *clipboard)
{
    g_clear_pointer(&clipboard->contents, oc_map_unref);
    g_free(clipboard);
}

void oc_clipboard_copy(OcClipboard *clipboard, const OcMap *map, const GArray *group)
{
    g_clear_pointer(&clipboard->contents, oc_map_unref);
    clipboard->contents = oc_group_copy(map, group);
    oc_clipboard_reset_transform(clipboard);
}

gboolean oc_clipboard_holds(const OcClipboard *clipboard, OcMode mode)
{
    return clipboard->contents && clipboard->contents->mode == mode;
}

void oc_clipboard_reset_transform(OcClipboard *clipboard)
{
    g_autoptr(GArray) cells = oc_land_used_cells(clipboard->contents);
    clipboard->transform = (OcTransform){.from = oc_cells_middle(cells)};
}

OcTransform *oc_clipboard_get_transform(OcClipboard *clipboard)
{
    return &clipboard->transform;
}

static OcTransform transform_to(const OcClipboard *clipboard, OcCell at)
{
    OcTransform transform = clipboard->transform;
    transform.to = at;
    return transform;
}

GArray *oc_clipboard_cells_at(const OcClipboard *clipboard, OcCell at)
{
    const OcTransform transform = transform_to(clipboard, at);
    g_autoptr(GArray) cells = oc_land_used_cells(clipboard->contents);
    return oc_transform_apply_all(&transform, cells);
}

OcMap *oc_clipboard_paste(const OcClipboard *clipboard, const OcMap *map, OcCell at)
{
    const OcTransform transform = transform_to(clipboard, at);
    OcMap *pasted = oc_map_copy(map);
    oc_group_paste(pasted, clipboard->contents, &transform);
    return pasted;
}

void oc_clipboard_preview(const OcClipboard *clipboard, const OcMap *map, OcCell at,
                          OcPreview *preview)
{
    if (map->mode == OC_MODE_CLASSIC) {
        g_autoptr(GArray) cells = oc_clipboard_cells_at(clipboard, at);
        oc_cells_add_all(preview->cells, cells);
        return;
    }

    /* The ghost leaves out the tokens and ships for which the map has no room. */
    g_autoptr(OcMap) after = oc_clipboard_paste(clipboard, map, at);
    const OcTransform transform = transform_to(clipboard, at);
    OcMap *ghost = preview->ghost;
    oc_group_paste(ghost, clipboard->contents, &transform);
    for (guint i = ghost->tokens->len; i-- > 0;)
        if (!oc_cells_have(after->tokens, oc_map_token(ghost, i)))
            g_array_remove_index(ghost->tokens, i);
    for (guint i = ghost->ships->len; i-- > 0;)
        if (oc_duel_ship_at(after, oc_map_ship(ghost, i)->at) < 0)
            g_array_remove_index(ghost->ships, i);
    oc_preview_check_edit(preview, map, after);
}
