/* The selection and the clipboard. */
#include "editor/model/tools-private.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/land.h"

const GArray *oc_tools_get_selection(OcTools *self)
{
    return self->selection;
}

static void replace_selection(OcTools *self, GArray *cells)
{
    g_array_unref(self->selection);
    self->selection = cells ? cells : oc_cells_new(NULL, 0);
}

void oc_tools_set_selection(OcTools *self, GArray *cells)
{
    replace_selection(self, cells);
    g_clear_pointer(&self->lifted_map, oc_map_unref);
    g_clear_pointer(&self->lifted, g_array_unref);
}

static GArray *group_under_pointer(OcTools *self)
{
    const OcCell cell = oc_cell_at(self->pointer);
    g_autoptr(GArray) cells = oc_cells_new(&cell, 1);
    return oc_group_at(self->known, cells);
}

static GArray *group_in_band(OcTools *self)
{
    const OcPoint a = self->drag_start, b = self->pointer;
    /* Half a hex of grace, so that a band drawn along one row takes that row. */
    const double grace = 0.5;
    g_autoptr(GArray) used = oc_land_used_cells(self->known);
    g_autoptr(GArray) inside = oc_cells_new(NULL, 0);
    for (guint i = 0; i < used->len; i++) {
        const OcPoint at = oc_cell_centre(oc_cells_at(used, i));
        if (at.x >= MIN(a.x, b.x) - grace && at.x <= MAX(a.x, b.x) + grace &&
            at.y >= MIN(a.y, b.y) - grace && at.y <= MAX(a.y, b.y) + grace)
            oc_cells_add(inside, oc_cells_at(used, i));
    }
    return oc_group_at(self->known, inside);
}

static void add_to_selection(OcTools *self, GArray *cells)
{
    oc_cells_add_all(cells, self->selection);
    oc_tools_set_selection(self, oc_group_at(self->known, cells));
}

void oc_tools_click_group(OcTools *self, OcPress press)
{
    g_autoptr(GArray) group = group_under_pointer(self);
    if (self->known->mode == OC_MODE_CLASSIC)
        self->options.territory = oc_land_piece_at(self->known, oc_cell_at(self->pointer));
    if (self->options.territory >= 0 &&
        oc_classic_continent_of(self->known, (guint)self->options.territory) >= 0)
        self->options.continent =
            oc_classic_continent_of(self->known, (guint)self->options.territory);

    if (press != OC_PRESS_EXTEND) {
        oc_tools_set_selection(self, g_steal_pointer(&group));
    } else if (oc_cells_have(self->selection, oc_cell_at(self->pointer))) {
        g_autoptr(OcCellTable) gone = oc_cells_index(group);
        oc_cells_remove(self->selection, gone);
        oc_tools_set_selection(self, g_array_ref(self->selection));
    } else {
        add_to_selection(self, group);
    }
}

static void take_select_tool(OcTools *self)
{
    oc_tools_end_drag(self);
    self->options.tool = OC_TOOL_SELECT;
    self->pasting = self->linking = self->spent = FALSE;
}

void oc_tools_select_all(OcTools *self)
{
    take_select_tool(self);
    g_autoptr(GArray) used = oc_land_used_cells(self->known);
    oc_tools_set_selection(self, oc_group_at(self->known, used));
    oc_tools_notify(self);
}

void oc_tools_delete(OcTools *self)
{
    oc_tools_end_drag(self);
    g_autoptr(OcMap) map = oc_map_copy(self->known);
    oc_land_erase(map, self->selection);
    oc_tools_edit(self, map, NULL);
}

void oc_tools_copy(OcTools *self)
{
    if (self->selection->len == 0)
        return;
    g_clear_pointer(&self->clipboard, oc_map_unref);
    self->clipboard = oc_group_copy(self->known, self->selection);
    oc_tools_notify(self);
}

gboolean oc_tools_can_paste(OcTools *self)
{
    return self->clipboard && self->clipboard->mode == self->known->mode;
}

gboolean oc_tools_is_pasting(OcTools *self)
{
    return self->pasting;
}

void oc_tools_paste(OcTools *self)
{
    if (!oc_tools_can_paste(self))
        return;
    take_select_tool(self);
    oc_tools_set_selection(self, NULL);
    g_autoptr(GArray) cells = oc_land_used_cells(self->clipboard);
    self->paste_motion = (OcMotion){.from = oc_cells_middle(cells)};
    self->pasting = TRUE;
    oc_tools_notify(self);
}

/* The map with the clipboard at the pointer. `cells` gets where it lies. */
static OcMap *pasted(OcTools *self, GArray **cells)
{
    g_autoptr(GArray) used = oc_land_used_cells(self->clipboard);
    OcMap *map = oc_map_copy(self->known);
    self->paste_motion.to = oc_cell_at(self->pointer);
    oc_group_paste(map, self->clipboard, &self->paste_motion);
    *cells = oc_motion_apply_all(&self->paste_motion, used);
    return map;
}

/* The ghost leaves out the tokens and ships for which the map, `after` pasting, had no room. */
static void make_ghost(OcTools *self, const OcMap *after)
{
    OcMap *ghost = self->preview.ghost;
    oc_group_paste(ghost, self->clipboard, &self->paste_motion);
    for (guint i = ghost->tokens->len; i-- > 0;)
        if (!oc_cells_have(after->tokens, oc_map_token(ghost, i)))
            g_array_remove_index(ghost->tokens, i);
    for (guint i = ghost->ships->len; i-- > 0;)
        if (oc_duel_ship_at(after, oc_map_ship(ghost, i)->at) < 0)
            g_array_remove_index(ghost->ships, i);
}

OcMap *oc_tools_preview_group(OcTools *self)
{
    OcPreview *preview = &self->preview;
    g_autoptr(GArray) cells = NULL;

    if (self->pasting) {
        OcMap *map = pasted(self, &cells);
        if (map->mode == OC_MODE_DUEL)
            make_ghost(self, map);
        else
            oc_cells_add_all(preview->cells, cells);
        return map;
    }
    if (self->drag != OC_DRAG_BAND && oc_cells_have(self->selection, oc_cell_at(self->pointer)))
        return NULL;

    preview->has_band = self->drag == OC_DRAG_BAND;
    preview->from = self->drag_start;
    preview->to = self->pointer;
    cells = preview->has_band ? group_in_band(self) : group_under_pointer(self);
    oc_cells_add_all(preview->cells, cells);
    return NULL;
}

static void lift(OcTools *self)
{
    if (self->lifted_map)
        return;
    const OcCell middle = oc_cells_middle(self->selection);
    self->lifted_map = oc_map_ref(self->known);
    self->lifted = g_array_copy(self->selection);
    self->motion = (OcMotion){.from = middle, .to = middle};
}

static void move_selection(OcTools *self, const OcMotion *motion)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_map_copy(self->lifted_map);
    const gboolean dragging = self->drag == OC_DRAG_MOVE;
    oc_group_move(map, self->lifted, motion);

    g_clear_pointer(&self->refusal, g_free);
    if (oc_tools_apply(self, map, dragging ? self : NULL, &error)) {
        self->motion = *motion;
        replace_selection(self, oc_motion_apply_all(motion, self->lifted));
    } else if (dragging) {
        self->refusal = g_strdup(error->message);
    } else {
        oc_tools_refuse(self, error->message);
    }
}

void oc_tools_begin_group_drag(OcTools *self, OcPress press)
{
    const OcCell cell = oc_cell_at(self->pointer);
    if (self->pasting) {
        self->drag = OC_DRAG_PASTE;
        return;
    }
    if (press != OC_PRESS_EXTEND && !oc_cells_have(self->selection, cell))
        oc_tools_click_group(self, press);
    if (press == OC_PRESS_EXTEND || self->selection->len == 0) {
        self->drag = OC_DRAG_BAND;
        return;
    }
    self->drag = OC_DRAG_MOVE;
    lift(self);
    self->motion_before = self->motion;
    self->grip = oc_cell_subtract(self->motion.to, cell);
}

void oc_tools_drag_group(OcTools *self)
{
    if (self->drag != OC_DRAG_MOVE)
        return;
    OcMotion motion = self->motion;
    motion.to = oc_cell_add(oc_cell_at(self->pointer), self->grip);
    move_selection(self, &motion);
}

void oc_tools_cancel_move(OcTools *self)
{
    move_selection(self, &self->motion_before);
}

void oc_tools_end_group_drag(OcTools *self, OcToolDrag drag)
{
    g_autoptr(GArray) cells = NULL;
    if (drag == OC_DRAG_BAND) {
        cells = group_in_band(self);
        add_to_selection(self, cells);
    } else if (drag == OC_DRAG_PASTE) {
        g_autoptr(GError) error = NULL;
        g_autoptr(OcMap) map = pasted(self, &cells);
        self->pasting = !oc_tools_apply(self, map, NULL, &error);
        if (error)
            self->refusal = g_strdup(error->message);
        else
            add_to_selection(self, cells);
    }
}

gboolean oc_tools_can_turn(OcTools *self)
{
    return self->pasting || self->selection->len > 0 || self->options.tool == OC_TOOL_TILE;
}

/* Mirrors, or else turns, whatever is in hand. */
static void reorient(OcTools *self, gboolean mirror, int sixths)
{
    const gboolean selected = !self->pasting && self->selection->len > 0;
    if (self->drag == OC_DRAG_BAND)
        return;
    self->spent = FALSE;
    if (selected)
        lift(self);
    OcMotion motion = self->pasting ? self->paste_motion
                      : selected    ? self->motion
                                    : (OcMotion){.turns = self->options.turns};
    if (mirror)
        oc_motion_mirror(&motion);
    oc_motion_turn(&motion, sixths);

    if (self->pasting)
        self->paste_motion = motion;
    else if (selected)
        move_selection(self, &motion);
    else
        self->options.turns = motion.turns;
    oc_tools_notify(self);
}

void oc_tools_turn(OcTools *self, int sixths)
{
    reorient(self, FALSE, sixths);
}

void oc_tools_mirror(OcTools *self)
{
    /* Each shape is its own mirror image, once turned by these many sixths. */
    static const int shape_turns[OC_N_SHAPES] = {
        [OC_SHAPE_TRIANGLE] = 2, [OC_SHAPE_BEND] = 5, [OC_SHAPE_PAIR] = 3};
    const gboolean group = self->pasting || self->selection->len > 0;
    reorient(self, TRUE, group ? 0 : shape_turns[self->options.shape]);
}
