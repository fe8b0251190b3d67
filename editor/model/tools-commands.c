/* The part of OcTools that has the commands on the selection and the clipboard. */
#include "editor/model/tools-private.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"

static gboolean has_selection(OcTools *self)
{
    return oc_tools_get_selection(self)->len > 0;
}

static void take_select_tool(OcTools *self)
{
    oc_tools_end_drag(self);
    self->options.tool = OC_TOOL_SELECT;
    self->pasting = self->linking = self->just_used = FALSE;
    oc_selection_clear(self->selection);
}

void oc_tools_select_all(OcTools *self)
{
    take_select_tool(self);
    g_autoptr(GArray) used = oc_land_used_cells(self->map);
    oc_selection_add(self->selection, self->map, used);
    oc_tools_notify(self);
}

/* Ends any drag, and returns a copy of the map for a command to change. */
static OcMap *begin_command(OcTools *self)
{
    oc_tools_end_drag(self);
    return oc_map_copy(self->map);
}

/* Makes the copy the document's map, and selects the same cells on it. */
static void finish_command(OcTools *self, const OcMap *map)
{
    g_autoptr(GArray) selected = oc_cells_new(NULL, 0);
    oc_cells_add_all(selected, oc_tools_get_selection(self));
    if (!oc_tools_edit(self, map, NULL))
        return;
    oc_selection_add(self->selection, self->map, selected);
    oc_tools_notify(self);
}

void oc_tools_delete(OcTools *self)
{
    g_autoptr(OcMap) map = begin_command(self);
    oc_group_erase(map, oc_tools_get_selection(self), &self->options.symmetry);
    oc_tools_edit(self, map, NULL);
}

void oc_tools_copy(OcTools *self)
{
    if (!has_selection(self))
        return;
    oc_clipboard_copy(self->clipboard, self->map, oc_tools_get_selection(self));
    oc_tools_notify(self);
}

void oc_tools_paste(OcTools *self)
{
    if (!oc_tools_can_paste(self))
        return;
    take_select_tool(self);
    oc_clipboard_reset_transform(self->clipboard);
    self->pasting = TRUE;
    oc_tools_notify(self);
}

gboolean oc_tools_can_turn(OcTools *self)
{
    return self->pasting || has_selection(self) || self->options.tool == OC_TOOL_TILE;
}

static void reorient(OcTransform *transform, gboolean mirror, int sixths)
{
    if (mirror)
        oc_transform_mirror(transform);
    oc_transform_turn(transform, sixths);
}

/* Mirrors, if asked, and then turns whatever oc_tools_can_turn() refers to. */
static void reorient_current(OcTools *self, gboolean mirror, int sixths)
{
    if (self->drag.kind == OC_TOOL_DRAG_BAND)
        return;
    self->just_used = FALSE;
    if (self->pasting) {
        reorient(oc_clipboard_get_transform(self->clipboard), mirror, sixths);
    } else if (has_selection(self)) {
        OcTransform transform = oc_selection_get_transform(self->selection, self->map);
        reorient(&transform, mirror, sixths);
        oc_tools_move_selection(self, &transform);
    } else {
        OcTransform transform = {.turns = self->options.turns};
        reorient(&transform, mirror, sixths);
        self->options.turns = transform.turns;
    }
    oc_tools_notify(self);
}

void oc_tools_turn(OcTools *self, int sixths)
{
    reorient_current(self, FALSE, sixths);
}

void oc_tools_mirror(OcTools *self)
{
    /* Each shape equals its own mirror image once it is turned by this many sixths. */
    static const int shape_turns[OC_N_SHAPES] = {
        [OC_SHAPE_TRIANGLE] = 2, [OC_SHAPE_BEND] = 5, [OC_SHAPE_PAIR] = 3};
    const gboolean group = self->pasting || has_selection(self);
    reorient_current(self, TRUE, group ? 0 : shape_turns[self->options.shape]);
}

void oc_tools_recolour_selection(OcTools *self, OcSide side)
{
    g_autoptr(OcMap) map = begin_command(self);
    oc_group_recolour(map, oc_tools_get_selection(self), side, &self->options.symmetry);
    finish_command(self, map);
}

void oc_tools_swap_selection_colours(OcTools *self)
{
    g_autoptr(OcMap) map = begin_command(self);
    oc_group_swap_colours(map, oc_tools_get_selection(self));
    finish_command(self, map);
}

void oc_tools_copy_selection_across(OcTools *self)
{
    g_autoptr(OcMap) map = begin_command(self);
    oc_group_add_image(map, oc_tools_get_selection(self), &self->options.symmetry);
    finish_command(self, map);
}

void oc_tools_add_other_half(OcTools *self, OcSymmetryKind kind)
{
    g_autoptr(OcMap) map = begin_command(self);
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(GArray) hexes = oc_cell_table_cells(land), everything = oc_land_used_cells(map);
    if (map->mode != OC_MODE_DUEL || kind == OC_SYMMETRY_NONE || hexes->len == 0)
        return;

    const OcSymmetry symmetry = oc_symmetry_beside(kind, hexes);
    oc_group_add_image(map, everything, &symmetry);
    if (!oc_tools_edit(self, map, NULL))
        return;
    self->options.symmetry = symmetry;
    oc_tools_notify(self);
}
