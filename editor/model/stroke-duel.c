/* The tools of the duel. */
#include "editor/model/stroke.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"
#include "engine/base/i18n.h"

static gboolean is_symmetric(const OcStroke *stroke)
{
    return stroke->options.symmetry.kind != OC_SYMMETRY_NONE;
}

static OcCell image_of(const OcStroke *stroke, OcCell cell)
{
    return oc_symmetry_cell(&stroke->options.symmetry, cell);
}

static void lay(OcStroke *stroke, OcSide side, const GArray *hexes)
{
    if (hexes->len == 0)
        return;
    oc_duel_lay(stroke->map, side, hexes);
    oc_map_add_tile(stroke->preview->ghost, side, &oc_cells_at(hexes, 0), hexes->len);
}

/* Where a tile meets its own image, the shared hexes can only be grey. */
static void lay_with_image(OcStroke *stroke, OcSide side, const GArray *hexes)
{
    if (!is_symmetric(stroke)) {
        lay(stroke, side, hexes);
        return;
    }

    g_autoptr(GArray) own = oc_cells_new(NULL, 0);
    g_autoptr(GArray) shared = oc_cells_new(NULL, 0);
    for (guint i = 0; i < hexes->len; i++) {
        const OcCell cell = oc_cells_at(hexes, i);
        oc_cells_add(oc_cells_have(hexes, image_of(stroke, cell)) ? shared : own, cell);
    }
    g_autoptr(GArray) image = oc_symmetry_cells(&stroke->options.symmetry, own);
    lay(stroke, OC_SIDE_NEUTRAL, shared);
    lay(stroke, oc_side_swap(side), image);
    lay(stroke, side, own);
}

static gboolean stamp(OcStroke *stroke, GError **error)
{
    g_autoptr(GArray) hexes =
        oc_shape_cells(stroke->options.shape, stroke->options.turns, oc_stroke_end(stroke));
    lay_with_image(stroke, stroke->options.side, hexes);
    return TRUE;
}

/* Hexes painted one after another make tiles of up to three. */
static gboolean paint(OcStroke *stroke, GError **error)
{
    g_autoptr(OcCellTable) done = oc_cell_table_new();
    g_autoptr(GArray) tile = oc_cells_new(NULL, 0);

    for (guint i = 0; i < stroke->trail->len; i++) {
        const OcCell cell = oc_cells_at(stroke->trail, i);
        OcSide side = OC_SIDE_NEUTRAL;
        if (oc_cell_table_has(done, cell) ||
            (oc_duel_side_at(stroke->map, cell, &side) && side == stroke->options.side))
            continue;
        oc_cell_table_set(done, cell, 0);
        oc_cell_table_set(done, image_of(stroke, cell), 0);
        if (tile->len == OC_MAX_TILE_HEXES ||
            (tile->len > 0 && oc_cell_distance(oc_cells_nearest(tile, cell), cell) > 1)) {
            lay_with_image(stroke, stroke->options.side, tile);
            g_array_set_size(tile, 0);
        }
        oc_cells_add(tile, cell);
    }
    lay_with_image(stroke, stroke->options.side, tile);
    return TRUE;
}

static gboolean take_token(OcMap *map, OcCell cell)
{
    const int token = oc_cells_find(map->tokens, cell);
    if (token >= 0)
        g_array_remove_index(map->tokens, (guint)token);
    return token >= 0;
}

static gboolean take_ship(OcMap *map, OcCell cell)
{
    const int ship = oc_duel_ship_at(map, cell);
    if (ship >= 0)
        g_array_remove_index(map->ships, (guint)ship);
    return ship >= 0;
}

/* Picks up the token or ship where the stroke began, and its image. */
static gboolean pick_up(OcStroke *stroke, gboolean (*take)(OcMap *map, OcCell cell))
{
    const OcCell cell = oc_stroke_start(stroke), image = image_of(stroke, cell);
    if (!take(stroke->map, cell))
        return FALSE;
    oc_cells_add(stroke->preview->cells, cell);
    if (take(stroke->map, image))
        oc_cells_add(stroke->preview->cells, image);
    stroke->preview->removes = TRUE;
    return TRUE;
}

static gboolean erase(OcStroke *stroke, GError **error)
{
    if (stroke->trail->len == 1 && pick_up(stroke, take_token))
        return TRUE;

    GArray *cells = stroke->preview->cells;
    oc_cells_add_all(cells, stroke->trail);
    if (is_symmetric(stroke)) {
        g_autoptr(GArray) images = oc_symmetry_cells(&stroke->options.symmetry, stroke->trail);
        oc_cells_add_all(cells, images);
    }
    stroke->preview->removes = TRUE;
    oc_land_erase(stroke->map, cells);
    return TRUE;
}

static void recolour_tile(OcStroke *stroke, OcCell cell, OcSide side)
{
    const int tile = oc_land_piece_at(stroke->map, cell);
    if (tile < 0)
        return;
    const GArray *hexes = oc_map_tile(stroke->map, tile)->hexes;
    oc_map_add_tile(stroke->preview->ghost, side, &oc_cells_at(hexes, 0), hexes->len);
    oc_duel_recolour(stroke->map, cell, side);
}

static gboolean recolour(OcStroke *stroke, GError **error)
{
    for (guint i = 0; i < stroke->trail->len; i++) {
        const OcCell cell = oc_cells_at(stroke->trail, i), image = image_of(stroke, cell);
        if (oc_land_piece_at(stroke->map, image) != oc_land_piece_at(stroke->map, cell))
            recolour_tile(stroke, image, oc_side_swap(stroke->options.side));
        recolour_tile(stroke, cell, stroke->options.side);
    }
    return stroke->preview->ghost->tiles->len > 0 ||
           oc_refuse(error, _("There is no tile here to colour."));
}

static void split_tile(OcStroke *stroke, OcCell cell)
{
    const int tile = oc_land_piece_at(stroke->map, cell);
    if (tile < 0)
        return;
    oc_cells_add_all(stroke->preview->cells, oc_map_tile(stroke->map, tile)->hexes);
    oc_duel_split(stroke->map, (guint)tile);
}

/* A click splits a tile; a drag makes one of the hexes that it crosses. */
static gboolean join(OcStroke *stroke, GError **error)
{
    const OcCell start = oc_stroke_start(stroke);
    OcSide side = OC_SIDE_NEUTRAL;
    if (!oc_duel_side_at(stroke->map, start, &side))
        return oc_refuse(error, _("Only hexes of land can be joined."));
    if (stroke->trail->len == 1) {
        split_tile(stroke, start);
        if (is_symmetric(stroke))
            split_tile(stroke, image_of(stroke, start));
        return TRUE;
    }

    g_autoptr(GArray) hexes = oc_cells_new(NULL, 0);
    for (guint i = 0; i < stroke->trail->len && hexes->len < OC_MAX_TILE_HEXES; i++) {
        const OcCell cell = oc_cells_at(stroke->trail, i);
        if (oc_land_piece_at(stroke->map, cell) < 0)
            break;
        if (!oc_cells_have(hexes, cell))
            oc_cells_add(hexes, cell);
    }
    lay_with_image(stroke, side, hexes);
    return TRUE;
}

/* Both tools for pieces put one down, move the one that is dragged, or remove the one clicked. */
static gboolean put_token(OcStroke *stroke, GError **error)
{
    if (pick_up(stroke, take_token) && stroke->trail->len == 1)
        return TRUE;

    const OcCell cell = oc_stroke_end(stroke), image = image_of(stroke, cell);
    oc_map_add_token(stroke->preview->ghost, cell);
    if (!oc_duel_put_token(stroke->map, cell, error))
        return FALSE;
    if (!oc_cell_equal(cell, image) && oc_duel_put_token(stroke->map, image, NULL))
        oc_map_add_token(stroke->preview->ghost, image);
    return TRUE;
}

static gboolean put_ship(OcStroke *stroke, GError **error)
{
    const int held = oc_duel_ship_at(stroke->map, oc_stroke_start(stroke));
    const OcSide wanted = held < 0 ? OC_SIDE_NEUTRAL : oc_map_ship(stroke->map, held)->side;
    if (pick_up(stroke, take_ship) && stroke->trail->len == 1)
        return TRUE;

    const OcMapShip *ship = oc_duel_put_ship(stroke->map, wanted, oc_stroke_end(stroke), error);
    if (!ship)
        return FALSE;
    oc_map_add_ship(stroke->preview->ghost, ship->side, ship->at);
    if (is_symmetric(stroke))
        ship = oc_duel_put_ship(stroke->map, oc_side_swap(ship->side), image_of(stroke, ship->at),
                                NULL);
    if (is_symmetric(stroke) && ship)
        oc_map_add_ship(stroke->preview->ghost, ship->side, ship->at);
    return TRUE;
}

/* Halfway between the two ends of the stroke. */
static gboolean put_centre(OcStroke *stroke, GError **error)
{
    stroke->options.symmetry.twice_centre =
        oc_cell_add(oc_stroke_start(stroke), oc_stroke_end(stroke));
    oc_cells_add(stroke->preview->cells, oc_stroke_start(stroke));
    oc_cells_add(stroke->preview->cells, oc_stroke_end(stroke));
    return TRUE;
}

const OcStrokeKind oc_duel_strokes[OC_N_TOOLS] = {
    [OC_TOOL_BRUSH] = {OC_GESTURE_PAINT, paint},
    [OC_TOOL_ERASER] = {OC_GESTURE_PAINT, erase},
    [OC_TOOL_TILE] = {OC_GESTURE_PLACE, stamp},
    [OC_TOOL_RECOLOUR] = {OC_GESTURE_PAINT, recolour},
    [OC_TOOL_JOIN] = {OC_GESTURE_PLACE, join},
    [OC_TOOL_TOKEN] = {OC_GESTURE_PLACE, put_token},
    [OC_TOOL_SHIP] = {OC_GESTURE_PLACE, put_ship},
    [OC_TOOL_CENTRE] = {OC_GESTURE_PLACE, put_centre},
};
