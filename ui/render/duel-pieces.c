/* What stands on the duel's board: armies, ships and tokens, and the hexes' names. */
#include "ui/render/painter-private.h"

#define SHIP_LENGTH 1.78
#define REACH 1.3 /* of a cell's pieces, from its centre */

static void paint_name(const OcPainter *painter, cairo_t *cr, OcTerritory territory, OcPoint at)
{
    const OcBoard *board = painter->picture.rules->board;
    g_autofree char *name = oc_board_name(board, territory);
    const double size = MAX(0.21, oc_painter_px(painter, 8 * painter->text_scale));

    if (oc_board_is_ship(board, territory)) {
        oc_draw_text(cr, OC_FONT_BOLD, name, at.x, at.y, size);
        oc_stroke(cr, painter->theme.deep, 0.85, size * 0.3);
        oc_set_source(cr, painter->theme.route, 1);
    } else {
        oc_set_source(cr, painter->theme.text, MIN(1, 0.72 * painter->theme.weight));
    }
    oc_paint_text(cr, OC_FONT_BOLD, name, at.x, at.y, size);
}

static void paint_hex(const OcPainter *painter, cairo_t *cr, OcTerritory territory, OcPoint at)
{
    const guint32 armies = painter->picture.state->territories[territory].armies;
    const OcColour colour = oc_painter_holder(painter, territory);
    const gboolean token = oc_set_has(&painter->picture.rules->board->tokens, territory);
    const gboolean neutral = colour == OC_COLOUR_NEUTRAL;
    const double count = painter->piece * (neutral ? 0.86 : 1);

    if (oc_painter_shows_name(painter, territory))
        paint_name(painter, cr, territory, (OcPoint){at.x, at.y - 0.67});
    if (token && neutral && armies == 0) {
        oc_paint_token(cr, at.x, at.y + (painter->troops ? 0.06 : 0), painter->troops ? 1.02 : 1.3);
    } else if (painter->troops) {
        oc_sprite_cache_paint_troops(painter->sprites, cr, (OcPoint){at.x, at.y - 0.12},
                                     neutral ? 1.05 : 1.3, colour, armies, 5);
        if (token)
            oc_paint_token(cr, at.x - 0.57, at.y + 0.3, 0.56);
        oc_sprite_cache_paint_count(painter->sprites, cr, (OcPoint){at.x, at.y + 0.46}, count,
                                    colour, armies);
    } else {
        oc_sprite_cache_paint_count(painter->sprites, cr, at, count, colour, armies);
        if (token)
            oc_paint_token(cr, at.x - 0.57, at.y - 0.45, 0.75);
    }
}

void oc_painter_paint_ship(const OcPainter *painter, cairo_t *cr, OcTerritory ship, OcPoint at,
                           double heading)
{
    const OcColour colour = oc_painter_holder(painter, ship);

    oc_paint_ship(cr, at.x, at.y, SHIP_LENGTH, colour, heading);
    oc_paint_count(cr, at.x, at.y, painter->piece * (painter->troops ? 0.95 : 0.85), colour,
                   painter->picture.state->territories[ship].armies);
}

/* A ship's name is written on the water alongside it. */
static void paint_moored(const OcPainter *painter, cairo_t *cr, OcTerritory ship, OcCell cell)
{
    const OcPoint at = oc_cell_centre(cell);
    const double heading = oc_scene_heading(painter->scene, cell);

    oc_painter_paint_ship(painter, cr, ship, at, heading);
    if (!oc_painter_shows_name(painter, ship))
        return;

    const OcPoint beside = oc_point_step(at, heading + G_PI_2, 0.6);
    cairo_save(cr);
    cairo_translate(cr, beside.x, beside.y);
    cairo_rotate(cr, cos(heading) < -0.01 ? heading + G_PI : heading);
    paint_name(painter, cr, ship, (OcPoint){0, 0});
    cairo_restore(cr);
}

static void paint_position(const OcPainter *painter, cairo_t *cr, OcBox near)
{
    const OcBoard *board = painter->picture.rules->board;

    for (guint i = board->n_territories; i-- > 0;) {
        const OcTerritory t = (OcTerritory)i;
        const OcCell cell = oc_painter_cell(painter, t);

        if (!oc_box_has(near, oc_cell_centre(cell)))
            continue;
        if (!oc_board_is_ship(board, t))
            paint_hex(painter, cr, t, oc_cell_centre(cell));
        else if (!(painter->hidden_ships >> t & 1))
            paint_moored(painter, cr, t, cell);
    }
}

static void paint_bare(const OcPainter *painter, cairo_t *cr, OcBox near)
{
    const OcMap *map = painter->scene->map;

    for (guint i = 0; i < map->tokens->len; i++) {
        const OcPoint at = oc_cell_centre(oc_map_token(map, i));
        if (oc_box_has(near, at))
            oc_paint_token(cr, at.x, at.y, painter->troops ? 1.1 : 1.3);
    }
    for (guint i = 0; i < map->ships->len; i++) {
        const OcMapShip *ship = oc_map_ship(map, i);
        const OcPoint at = oc_cell_centre(ship->at);
        const OcColour colour = oc_painter_side(painter, ship->side);

        if (!oc_box_has(near, at))
            continue;
        oc_paint_ship(cr, at.x, at.y, SHIP_LENGTH, colour,
                      oc_scene_heading(painter->scene, ship->at));
        if (painter->troops)
            oc_paint_badge(cr, at.x, at.y, 0.5, colour);
    }
}

void oc_paint_duel_pieces(const OcPainter *painter, cairo_t *cr, OcBox view)
{
    (painter->picture.state ? paint_position : paint_bare)(painter, cr, oc_box_grow(view, REACH));
}
