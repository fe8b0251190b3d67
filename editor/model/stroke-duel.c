/* The drawing tools for duel maps. */
#include "editor/model/stroke.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/model/refusal.h"
#include "editor/model/start-position.h"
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

/* Lays a tile and its image. Hexes that belong to both can have neither colour, so they are grey.
 */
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

/* Lays a tile where the stroke begins, and another wherever one fits beside those before it. */
static gboolean lay_tiles(OcStroke *stroke, GError **error)
{
    g_autoptr(OcCellTable) laid = oc_cell_table_new();
    for (guint i = 0; i < stroke->path->len; i++) {
        g_autoptr(GArray) hexes = oc_shape_cells(stroke->options.shape, stroke->options.turns,
                                                 oc_cells_at(stroke->path, i));
        if (oc_cells_intersect(hexes, laid))
            continue;
        for (guint h = 0; h < hexes->len; h++) {
            oc_cell_table_set(laid, oc_cells_at(hexes, h), 0);
            oc_cell_table_set(laid, image_of(stroke, oc_cells_at(hexes, h)), 0);
        }
        lay_with_image(stroke, stroke->options.side, hexes);
    }
    return TRUE;
}

/* Hexes painted one after another make tiles of up to three. */
static gboolean paint(OcStroke *stroke, GError **error)
{
    g_autoptr(OcCellTable) done = oc_cell_table_new();
    g_autoptr(GArray) tile = oc_cells_new(NULL, 0);

    for (guint i = 0; i < stroke->path->len; i++) {
        const OcCell cell = oc_cells_at(stroke->path, i);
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

/* Removes the token or ship on which the stroke began, and its image. Returns whether there was
 * one. */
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
    if (stroke->path->len == 1 && pick_up(stroke, take_token))
        return TRUE;

    GArray *cells = stroke->preview->cells;
    oc_cells_add_all(cells, stroke->path);
    if (is_symmetric(stroke)) {
        g_autoptr(GArray) images = oc_symmetry_cells(&stroke->options.symmetry, stroke->path);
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
    for (guint i = 0; i < stroke->path->len; i++) {
        const OcCell cell = oc_cells_at(stroke->path, i), image = image_of(stroke, cell);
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
    if (stroke->path->len == 1) {
        split_tile(stroke, start);
        if (is_symmetric(stroke))
            split_tile(stroke, image_of(stroke, start));
        return TRUE;
    }

    g_autoptr(GArray) hexes = oc_cells_new(NULL, 0);
    for (guint i = 0; i < stroke->path->len && hexes->len < OC_MAX_TILE_HEXES; i++) {
        const OcCell cell = oc_cells_at(stroke->path, i);
        if (oc_land_piece_at(stroke->map, cell) < 0)
            break;
        if (!oc_cells_have(hexes, cell))
            oc_cells_add(hexes, cell);
    }
    lay_with_image(stroke, side, hexes);
    return TRUE;
}

/* Makes room for a token and its image on a map that has all three. It removes two tokens that are
 * each other's image, or else the two oldest. */
static void make_room_for_token_pair(OcStroke *stroke)
{
    GArray *tokens = stroke->map->tokens;
    for (guint i = 0; i < tokens->len; i++) {
        const OcCell token = oc_cells_at(tokens, i), image = image_of(stroke, token);
        if (!oc_cell_equal(token, image) && take_token(stroke->map, image)) {
            take_token(stroke->map, token);
            return;
        }
    }
    g_array_remove_range(tokens, 0, 2);
}

/* Makes room for a token that is its own image, by removing one that has no twin. */
static void make_room_for_single_token(OcStroke *stroke)
{
    GArray *tokens = stroke->map->tokens;
    for (guint i = 0; i < tokens->len; i++) {
        const OcCell token = oc_cells_at(tokens, i), image = image_of(stroke, token);
        if (oc_cell_equal(token, image) || !oc_cells_have(tokens, image)) {
            g_array_remove_index(tokens, i);
            return;
        }
    }
}

/* Puts a token down, moves the one that is dragged, or removes the one that is clicked. */
static gboolean put_token(OcStroke *stroke, GError **error)
{
    if (pick_up(stroke, take_token) && stroke->path->len == 1)
        return TRUE;

    OcMap *map = stroke->map;
    const OcCell cell = oc_stroke_end(stroke), image = image_of(stroke, cell);
    OcSide image_side = OC_SIDE_A;
    const gboolean paired = !oc_cell_equal(cell, image) && !oc_cells_have(map->tokens, image) &&
                            oc_duel_side_at(map, image, &image_side) &&
                            image_side == OC_SIDE_NEUTRAL;
    if (map->tokens->len >= OC_TOKENS && !oc_cells_have(map->tokens, cell))
        (paired ? make_room_for_token_pair : make_room_for_single_token)(stroke);

    oc_map_add_token(stroke->preview->ghost, cell);
    if (!oc_duel_put_token(map, cell, error))
        return FALSE;
    if (paired && map->tokens->len < OC_TOKENS) {
        oc_map_add_token(map, image);
        oc_map_add_token(stroke->preview->ghost, image);
    } else if (paired) {
        stroke->preview->notice =
            g_strdup(_("A map has three tokens, so this one has no twin. The centre is the fairest "
                       "place for it."));
    }
    return TRUE;
}

static void show_ship(OcStroke *stroke, const OcMapShip *ship)
{
    oc_map_add_ship(stroke->preview->ghost, ship->side, ship->at);
}

static gboolean move_ship(OcStroke *stroke, guint ship, GError **error)
{
    const OcCell start = oc_stroke_start(stroke);
    const int twin = oc_duel_ship_at(stroke->map, image_of(stroke, start));
    oc_cells_add(stroke->preview->cells, start);
    stroke->preview->removes = TRUE;
    if (!oc_duel_move_ship(stroke->map, ship, oc_stroke_end(stroke), error))
        return FALSE;

    const OcMapShip *moved = oc_map_ship(stroke->map, ship);
    show_ship(stroke, moved);
    if (twin >= 0 && twin != (int)ship &&
        oc_duel_move_ship(stroke->map, (guint)twin, image_of(stroke, moved->at), NULL))
        show_ship(stroke, oc_map_ship(stroke->map, twin));
    return TRUE;
}

/* Puts a ship down, moves the one that is dragged, or removes the one that is clicked. */
static gboolean put_ship(OcStroke *stroke, GError **error)
{
    const int held = oc_duel_ship_at(stroke->map, oc_stroke_start(stroke));
    if (held >= 0)
        return stroke->path->len == 1 ? pick_up(stroke, take_ship)
                                      : move_ship(stroke, (guint)held, error);

    const OcMapShip *ship =
        oc_duel_put_ship(stroke->map, OC_SIDE_NEUTRAL, oc_stroke_end(stroke), error);
    if (!ship)
        return FALSE;
    show_ship(stroke, ship);
    if (!is_symmetric(stroke))
        return TRUE;
    ship =
        oc_duel_put_ship(stroke->map, oc_side_swap(ship->side), image_of(stroke, ship->at), NULL);
    if (ship)
        show_ship(stroke, ship);
    return TRUE;
}

static gboolean set_armies(OcStroke *stroke, OcCell cell, OcSide holder, GError **error)
{
    if (stroke->press == OC_PRESS_ERASE)
        oc_start_position_reset(stroke->map, cell);
    else if (!oc_start_position_set(stroke->map, cell, holder, stroke->options.armies, error))
        return FALSE;
    oc_cells_add(stroke->preview->cells, cell);
    return TRUE;
}

/* Sets the starting armies on the cells crossed. A drag that begins on a ship moves it instead. */
static gboolean put_armies(OcStroke *stroke, GError **error)
{
    const int ship = oc_start_position_ship_at(stroke->map, oc_stroke_start(stroke));
    if (ship >= 0 && stroke->path->len > 1 && stroke->press != OC_PRESS_ERASE) {
        oc_start_position_move_ship(stroke->map, (guint)ship, oc_stroke_end(stroke));
        return TRUE;
    }

    for (guint i = 0; i < stroke->path->len; i++) {
        const OcCell cell = oc_cells_at(stroke->path, i);
        if (is_symmetric(stroke))
            set_armies(stroke, image_of(stroke, cell), oc_side_swap(stroke->options.side), NULL);
        if (!set_armies(stroke, cell, stroke->options.side,
                        stroke->path->len == 1 ? error : NULL) &&
            stroke->path->len == 1)
            return FALSE;
    }
    return TRUE;
}

/* Puts the centre of the symmetry halfway between the two ends of the stroke. */
static gboolean put_centre(OcStroke *stroke, GError **error)
{
    stroke->options.symmetry.twice_centre =
        oc_cell_add(oc_stroke_start(stroke), oc_stroke_end(stroke));
    oc_cells_add(stroke->preview->cells, oc_stroke_start(stroke));
    oc_cells_add(stroke->preview->cells, oc_stroke_end(stroke));
    return TRUE;
}

const OcStrokeKind oc_duel_strokes[OC_N_TOOLS] = {
    [OC_TOOL_BRUSH] = {OC_DRAG_KIND_PAINT, paint},
    [OC_TOOL_ERASER] = {OC_DRAG_KIND_PAINT, erase},
    [OC_TOOL_TILE] = {OC_DRAG_KIND_PAINT, lay_tiles},
    [OC_TOOL_RECOLOUR] = {OC_DRAG_KIND_PAINT, recolour},
    [OC_TOOL_JOIN] = {OC_DRAG_KIND_PLACE, join},
    [OC_TOOL_TOKEN] = {OC_DRAG_KIND_PLACE, put_token},
    [OC_TOOL_SHIP] = {OC_DRAG_KIND_PLACE, put_ship},
    [OC_TOOL_ARMIES] = {OC_DRAG_KIND_PAINT, put_armies},
    [OC_TOOL_CENTRE] = {OC_DRAG_KIND_PLACE, put_centre},
};
