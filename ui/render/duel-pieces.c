/* Paints what stands on the duel's board: armies, ships, tokens, and the names of the hexes. */
#include "ui/render/painter-private.h"

#include "engine/rules/events.h"

#define SHIP_LENGTH 1.78

/* Everything on a cell lies within this many units of its centre. */
#define REACH 1.2

static void paint_name(const OcPainter *painter, cairo_t *cr, OcTerritory territory, OcPoint at)
{
    const OcBoard *board = painter->picture.rules->board;
    g_autofree char *name = oc_board_name(board, territory);
    const double size = CLAMP(oc_painter_px(painter, 8 * painter->text_scale), 0.21, 0.31);

    if (oc_board_is_ship(board, territory)) {
        oc_draw_text(cr, OC_FONT_BOLD, name, at.x, at.y, size);
        oc_stroke(cr, painter->theme.deep, 0.85, size * 0.3);
        oc_set_source(cr, painter->theme.route, 1);
    } else {
        oc_set_source(cr, painter->theme.text, MIN(1, 0.85 * painter->theme.weight));
    }
    oc_paint_text(cr, OC_FONT_BOLD, name, at.x, at.y, size);
}

static void paint_token(cairo_t *cr, OcBox box)
{
    oc_paint_token(cr, oc_box_centre(box).x, oc_box_centre(box).y, oc_box_height(box));
}

/* What a hex has besides its armies. */
typedef struct {
    gboolean token, event, label;
} Extras;

static void paint_hex(const OcPainter *painter, cairo_t *cr, OcGarrison garrison, Extras extras)
{
    const OcHexLayout layout =
        oc_hex_layout(garrison.cell, painter->detailed, extras.token || extras.event, extras.label);
    const gboolean neutral = garrison.holder == OC_COLOUR_NEUTRAL;
    /* Neutral armies are drawn smaller, so that the players' stand out. */
    const double shrink = neutral ? -0.07 * oc_box_height(layout.badge) : 0;

    if (extras.token && neutral && garrison.armies == 0) {
        const OcPoint at = oc_cell_centre(garrison.cell);

        paint_token(cr, extras.label || extras.event
                            ? layout.badge
                            : oc_box_around((OcPoint){at.x, at.y + 0.04}, 0.53, 0.53));
        return;
    }
    if (painter->detailed && !extras.label)
        oc_sprite_cache_paint_troops(painter->sprites, cr,
                                     oc_box_grow(layout.tag, 0.07 + 2 * shrink), garrison.holder,
                                     garrison.armies, 5);
    if (extras.token)
        paint_token(cr, layout.token);
    oc_sprite_cache_paint_count(painter->sprites, cr, oc_box_grow(layout.badge, shrink),
                                garrison.holder, garrison.armies);
}

void oc_painter_paint_ship(const OcPainter *painter, cairo_t *cr, OcTerritory ship, OcPoint at,
                           double heading)
{
    const OcColour colour = oc_painter_holder(painter, ship);

    oc_paint_ship(cr, at.x, at.y, SHIP_LENGTH, colour, heading);
    oc_paint_count(cr, at.x, at.y, painter->piece * 0.9, colour,
                   painter->picture.state->territories[ship].armies);
}

/* A ship's name is written on the water alongside it, unless a label needs the room. */
static void paint_moored_ship(const OcPainter *painter, cairo_t *cr, OcTerritory ship,
                              gboolean labelled)
{
    const OcCell cell = oc_painter_cell(painter, ship);
    const OcPoint at = oc_cell_centre(cell);
    const double heading = oc_scene_heading(painter->scene, cell);
    const OcPoint beside = oc_point_step(at, heading + G_PI_2, 0.6);

    if (labelled) {
        oc_paint_ship(cr, at.x, at.y, SHIP_LENGTH, oc_painter_holder(painter, ship), heading);
        oc_sprite_cache_paint_count(
            painter->sprites, cr, oc_hex_layout(cell, painter->detailed, FALSE, TRUE).badge,
            oc_painter_holder(painter, ship), painter->picture.state->territories[ship].armies);
        return;
    }
    oc_painter_paint_ship(painter, cr, ship, at, heading);
    if (!oc_painter_shows_name(painter, ship))
        return;
    cairo_save(cr);
    cairo_translate(cr, beside.x, beside.y);
    cairo_rotate(cr, cos(heading) < -0.01 ? heading + G_PI : heading);
    paint_name(painter, cr, ship, (OcPoint){0, 0});
    cairo_restore(cr);
}

static void paint_game(const OcPainter *painter, cairo_t *cr, OcBox near,
                       const OcAnnotations *annotations)
{
    const OcBoard *board = painter->picture.rules->board;

    for (guint i = board->n_territories; i-- > 0;) {
        const OcTerritory t = (OcTerritory)i;
        const OcCell cell = oc_painter_cell(painter, t);
        const gboolean labelled = annotations->labels[t] != NULL;

        if (!oc_box_has(near, oc_cell_centre(cell)))
            continue;
        if (oc_board_is_ship(board, t)) {
            if (!(painter->hidden_ships >> t & 1))
                paint_moored_ship(painter, cr, t, labelled);
            continue;
        }
        if (oc_painter_shows_name(painter, t))
            paint_name(painter, cr, t, oc_box_centre(oc_hex_layout(cell, TRUE, FALSE, FALSE).name));
        paint_hex(painter, cr, oc_painter_hex_garrison(painter, cell),
                  (Extras){oc_set_has(&board->tokens, t),
                           oc_events_token_at(painter->picture.state, t) >= 0, labelled});
    }
}

static gboolean has_token(const OcMap *map, OcCell cell)
{
    for (guint i = 0; i < map->tokens->len; i++)
        if (oc_cell_equal(oc_map_token(map, i), cell))
            return TRUE;
    return FALSE;
}

static void paint_map_position(const OcPainter *painter, cairo_t *cr, OcBox near)
{
    const OcScene *scene = painter->scene;

    for (guint tile = 0; tile < scene->n_regions; tile++) {
        for (guint i = 0; i < scene->regions[tile].hexes->len; i++) {
            const OcCell cell = g_array_index(scene->regions[tile].hexes, OcCell, i);

            if (oc_box_has(near, oc_cell_centre(cell)))
                paint_hex(painter, cr, oc_painter_hex_garrison(painter, cell),
                          (Extras){.token = has_token(scene->map, cell)});
        }
    }
}

static void paint_map(const OcPainter *painter, cairo_t *cr, OcBox near)
{
    const OcMap *map = painter->scene->map;

    if (map->position)
        paint_map_position(painter, cr, near);
    for (guint i = 0; i < map->tokens->len; i++) {
        const OcCell cell = oc_map_token(map, i);
        const OcPoint at = oc_cell_centre(cell);

        /* The token sits a little low, which leaves room for a caption. */
        if (oc_box_has(near, at) &&
            !(map->position && oc_cell_table_has(painter->scene->land, cell)))
            oc_paint_token(cr, at.x, at.y + 0.17, 1.08);
    }
    for (guint i = 0; i < map->ships->len; i++) {
        const OcGarrison ship = oc_painter_map_ship(painter, i);
        const OcPoint at = oc_cell_centre(ship.cell);

        if (!oc_box_has(near, at))
            continue;
        oc_paint_ship(cr, at.x, at.y, SHIP_LENGTH, ship.holder,
                      oc_scene_heading(painter->scene, ship.cell));
        if (map->position)
            oc_paint_count(cr, at.x, at.y, painter->piece * 0.9, ship.holder, ship.armies);
        else if (painter->detailed)
            oc_paint_badge(cr, at.x, at.y, 0.5, ship.holder);
    }
}

void oc_paint_duel_pieces(const OcPainter *painter, cairo_t *cr, OcBox view,
                          const OcAnnotations *annotations)
{
    if (painter->picture.state)
        paint_game(painter, cr, oc_box_grow(view, REACH), annotations);
    else
        paint_map(painter, cr, oc_box_grow(view, REACH));
}
