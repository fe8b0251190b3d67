/* Answers where things are in an arranged painter. The steps of painting use these too. */
#include "ui/render/painter-private.h"

/* A duel starts with this many armies on each coloured hex and each ship. */
#define HOME_ARMIES 3

guint oc_painter_count_territories(const OcPainter *painter)
{
    if (painter->picture.rules)
        return painter->picture.rules->board->n_territories;
    return oc_painter_is_duel(painter) ? 0 : MIN(painter->scene->n_regions, OC_MAX_TERRITORIES);
}

OcCell oc_painter_cell(const OcPainter *painter, OcTerritory territory)
{
    const OcBoard *board = painter->picture.rules->board;

    if (oc_board_is_ship(board, territory))
        return oc_shore_cell(board->shore, painter->picture.state->berths[territory]);
    return board->territories[territory].cell;
}

OcColour oc_painter_holder(const OcPainter *painter, OcTerritory territory)
{
    return oc_player_colour(&painter->picture.rules->setup,
                            painter->picture.state->territories[territory].owner);
}

OcPlayer oc_continent_holder(const OcBoard *board, const OcState *state, guint continent)
{
    const OcSet *territories = &board->continents[continent].territories;
    const OcTerritory first = oc_set_next(territories, board->n_words, 0);
    const OcPlayer owner = first == OC_NO_TERRITORY ? OC_NOBODY : state->territories[first].owner;

    if (owner == OC_NOBODY ||
        !oc_set_covers(&state->players[owner].held, territories, board->n_words))
        return OC_NOBODY;
    return owner;
}

gboolean oc_painter_shows_garrisons(const OcPainter *painter)
{
    return painter->picture.state || painter->scene->map->position;
}

/* Applies the entry of the map's own position that has an id, if there is one. */
static OcGarrison apply_position(const OcPainter *painter, OcGarrison garrison, const char *id)
{
    const OcMapPosition *position = painter->scene->map->position;
    const int index = position ? oc_map_position_find_territory(position, id) : -1;

    if (index >= 0) {
        const OcPositionTerritory *entry = oc_map_position_territory(position, index);

        garrison.holder = entry->owner == OC_SIDE_A || entry->owner == OC_SIDE_B
                              ? painter->picture.sides[entry->owner]
                              : OC_COLOUR_NEUTRAL;
        garrison.armies = entry->armies;
    }
    return garrison;
}

OcGarrison oc_painter_hex_garrison(const OcPainter *painter, OcCell cell)
{
    const OcPicture *picture = &painter->picture;

    if (picture->state) {
        const OcTerritory t = oc_board_territory_at(picture->rules->board, cell);

        return (OcGarrison){cell, oc_painter_holder(painter, t),
                            picture->state->territories[t].armies};
    }

    const OcMap *map = painter->scene->map;
    const OcSide side = oc_map_tile(map, oc_cell_table_get(painter->scene->land, cell))->side;
    OcGarrison usual = {cell, oc_painter_side(painter, side),
                        side == OC_SIDE_NEUTRAL ? 1 : HOME_ARMIES};
    char id[16];

    for (guint i = 0; side == OC_SIDE_NEUTRAL && i < map->tokens->len; i++)
        if (oc_cell_equal(oc_map_token(map, i), cell))
            usual.armies = 0;
    g_snprintf(id, sizeof id, "%d,%d", cell.q, cell.r);
    return apply_position(painter, usual, id);
}

OcGarrison oc_painter_map_ship(const OcPainter *painter, guint ship)
{
    const OcMap *map = painter->scene->map;
    const OcMapShip *own = oc_map_ship(map, ship);
    OcGarrison usual = {own->at, oc_painter_side(painter, own->side), HOME_ARMIES};
    guint number = 1;
    char id[16];

    for (guint i = 0; i < ship; i++)
        number += oc_map_ship(map, i)->side == own->side;
    g_snprintf(id, sizeof id, "%s%u", oc_side_keyword(own->side), number);

    const int moved = map->position ? oc_map_position_find_ship(map->position, id) : -1;

    if (moved >= 0)
        usual.cell = oc_map_position_ship(map->position, moved)->at;
    return apply_position(painter, usual, id);
}

OcPoint oc_painter_anchor(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_cell_centre(oc_painter_cell(painter, territory));
    return painter->layout->territories[territory].anchor;
}

OcBox oc_painter_bounds(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_cell_box(oc_painter_cell(painter, territory));

    const OcTerritoryLayout *layout = &painter->layout->territories[territory];

    return oc_box_union(painter->scene->regions[territory].outline->box,
                        oc_box_union(oc_territory_layout_pieces(layout), layout->name.box));
}

OcBox oc_painter_extent(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_box_around(oc_painter_anchor(painter, territory), 1.2, 1.2);
    return oc_box_union(
        oc_box_grow(painter->scene->regions[territory].outline->box, 0.3),
        oc_box_grow(oc_territory_layout_pieces(&painter->layout->territories[territory]),
                    painter->piece * 0.3));
}

OcBox oc_painter_tile_extent(const OcPainter *painter, OcTerritory hex)
{
    const OcScene *scene = painter->scene;

    return scene->regions[oc_cell_table_get(scene->land, oc_painter_cell(painter, hex))]
        .outline->box;
}

OcBox oc_painter_continent_extent(const OcPainter *painter, guint continent)
{
    const OcOutline *outline = painter->scene->continents->pdata[continent];

    return oc_box_grow(oc_box_union(outline->box, painter->layout->continents[continent].box),
                       2 * painter->frame_width + painter->piece * 0.3);
}

gboolean oc_painter_shows_name(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return painter->picture.names && painter->detailed;
    return !oc_box_is_empty(painter->layout->territories[territory].name.box);
}

OcOutline *oc_painter_outline(const OcPainter *painter, OcTerritory territory, double inset)
{
    if (!oc_painter_is_duel(painter))
        return oc_outline_inset(painter->faces->pdata[territory], inset);

    const OcCell cell = oc_painter_cell(painter, territory);
    g_autoptr(OcOutline) hex = oc_outline_new(&cell, 1, OC_TILE_ROUND);

    return oc_outline_inset(hex, inset);
}

static OcTerritory pick_classic(const OcPainter *painter, OcPoint point)
{
    const OcScene *scene = painter->scene;
    const int region = oc_scene_region_at(scene, point);

    for (guint t = 0; painter->picture.state && t < scene->n_regions; t++) {
        const OcTerritoryLayout *layout = &painter->layout->territories[t];

        if (oc_box_has(layout->badge, point) || oc_box_has(layout->tag, point) ||
            oc_box_has(layout->event, point))
            return (OcTerritory)t;
    }
    if (region >= 0 || !painter->picture.state)
        return region >= 0 ? (OcTerritory)region : OC_NO_TERRITORY;

    const int port = oc_painter_pick_port(painter, point);

    return port >= 0 ? (OcTerritory)scene->ports[port].territory : OC_NO_TERRITORY;
}

OcTerritory oc_painter_pick(const OcPainter *painter, OcPoint point)
{
    if (!oc_painter_is_duel(painter))
        return pick_classic(painter, point);
    if (!painter->picture.rules)
        return OC_NO_TERRITORY;

    const OcCell cell = oc_cell_at(point);

    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
        if (oc_cell_equal(oc_painter_cell(painter, ship), cell))
            return ship;
    return oc_board_territory_at(painter->picture.rules->board, cell);
}

int oc_painter_pick_port(const OcPainter *painter, OcPoint point)
{
    const OcScene *scene = painter->scene;

    if (!painter->layout || !oc_painter_shows_ports(painter))
        return -1;
    for (guint i = 0; i < scene->map->ports->len; i++)
        if (scene->ports[i].territory >= 0 &&
            oc_point_distance(scene->ports[i].at, point) < painter->layout->port_size / 2)
            return (int)i;
    return -1;
}

int oc_painter_pick_name(const OcPainter *painter, OcPoint point)
{
    for (guint t = 0; painter->layout && t < painter->layout->n_territories; t++)
        if (oc_box_has(painter->layout->territories[t].name.box, point))
            return (int)t;
    return -1;
}

int oc_painter_pick_continent_label(const OcPainter *painter, OcPoint point)
{
    for (guint c = 0; painter->layout && c < painter->layout->n_continents; c++)
        if (oc_box_has(painter->layout->continents[c].box, point))
            return (int)c;
    return -1;
}

OcBox oc_painter_event_box(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_hex_layout(oc_painter_cell(painter, territory), painter->detailed, TRUE, FALSE)
            .event;
    return painter->layout->territories[territory].event;
}

OcBox oc_painter_tag_box(const OcPainter *painter, OcTerritory territory)
{
    if (oc_painter_is_duel(painter))
        return oc_hex_layout(oc_painter_cell(painter, territory), painter->detailed, FALSE, TRUE)
            .tag;

    const OcTerritoryLayout *layout = &painter->layout->territories[territory];
    const double height = painter->piece * 0.75;
    const OcBox under =
        oc_box_is_empty(layout->name.box) ? oc_box_around(layout->anchor, 0, 0) : layout->name.box;

    /* A map without pieces reserves no room for a label, which then goes below the name. */
    if (!oc_box_is_empty(layout->tag))
        return layout->tag;
    return oc_box_around((OcPoint){oc_box_centre(under).x, under.y1 + height * 0.51},
                         height * OC_TAG_ASPECT / 2, height / 2);
}

static const OcArrow *keep_arrow(const OcPainter *painter, gint64 key, OcArrow *arrow)
{
    g_hash_table_insert(painter->arrows, g_memdup2(&key, sizeof key), arrow);
    return arrow;
}

/* The two cells' coordinates fit 15 bits each, so these keys are never negative. */
static gint64 cell_key(OcCell cell)
{
    return (gint64)(cell.q + 0x4000) << 15 | (cell.r + 0x4000);
}

const OcArrow *oc_painter_cell_arrow(const OcPainter *painter, OcCell from, OcCell to)
{
    const gint64 key = cell_key(from) << 30 | cell_key(to);
    const OcArrow *arrow = g_hash_table_lookup(painter->arrows, &key);

    return arrow ? arrow
                 : keep_arrow(painter, key, oc_arrow_new_for_cells(from, to, painter->detailed));
}

const OcArrow *oc_painter_arrow(const OcPainter *painter, OcTerritory from, OcTerritory to)
{
    if (oc_painter_is_duel(painter))
        return oc_painter_cell_arrow(painter, oc_painter_cell(painter, from),
                                     oc_painter_cell(painter, to));

    const gint64 key = -1 - ((gint64)from << 16 | to);
    const OcArrow *arrow = g_hash_table_lookup(painter->arrows, &key);

    return arrow ? arrow
                 : keep_arrow(painter, key,
                              oc_arrow_new_for_territories(painter->scene, painter->layout,
                                                           oc_painter_shows_ports(painter), from,
                                                           to));
}
