/* The drawing tools for classic maps. */
#include "editor/model/stroke.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/land.h"
#include "editor/model/refusal.h"
#include "editor/model/routes.h"
#include "editor/model/rule-edits.h"
#include "editor/model/water.h"
#include "engine/base/i18n.h"

/* On a picture, a hole in the land with fewer cells than this is a gap and not a region. */
#define MIN_TRACED_CELLS 4

typedef gboolean (*RouteFunc)(OcMap *map, guint from, guint to, GError **error);

/* Adds every cell that the brush covers along the stroke to the preview's cells, and returns those.
 */
static const GArray *brush_cells(OcStroke *stroke)
{
    g_autoptr(OcCellTable) seen = oc_cell_table_new();
    for (guint i = 0; i < stroke->path->len; i++) {
        g_autoptr(GArray) disc =
            oc_cells_disc(oc_cells_at(stroke->path, i), stroke->options.radius);
        oc_cells_remove(disc, seen);
        for (guint j = 0; j < disc->len; j++)
            oc_cell_table_set(seen, oc_cells_at(disc, j), 0);
        oc_cells_add_all(stroke->preview->cells, disc);
    }
    return stroke->preview->cells;
}

static void paint_territory(OcStroke *stroke, guint territory)
{
    oc_classic_paint(stroke->map, territory, brush_cells(stroke));
    stroke->options.territory = oc_land_piece_at(stroke->map, oc_stroke_start(stroke));
}

/* Adds a territory without hexes to the current continent, and makes it the current territory. */
static guint add_territory(OcStroke *stroke)
{
    const guint territory = oc_classic_add_territory(stroke->map, stroke->options.continent);
    stroke->options.continent = oc_classic_continent_of(stroke->map, territory);
    stroke->options.territory = (int)territory;
    return territory;
}

/* A stroke that begins on the sea covers only sea, so a coast can be drawn roughly against its
 * neighbours. One that begins on land cuts the new territory out of the old ones. */
static gboolean new_territory(OcStroke *stroke, GError **error)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(stroke->map);
    const guint territory = add_territory(stroke);
    if (oc_cell_table_has(land, oc_stroke_start(stroke))) {
        paint_territory(stroke, territory);
        return TRUE;
    }
    brush_cells(stroke);
    oc_cells_remove(stroke->preview->cells, land);
    oc_classic_paint(stroke->map, territory, stroke->preview->cells);
    return TRUE;
}

/* If the stroke begins on the shore of a lake, this gives the part of the lake under the brush to
 * the land round it, and returns TRUE. */
static gboolean paint_lake(OcStroke *stroke)
{
    g_autoptr(OcWater) water = oc_water_new(stroke->map);
    const GArray *lake = oc_water_lake_at(water, oc_stroke_start(stroke));
    if (!lake || oc_cell_table_count_around(oc_water_get_land(water), oc_stroke_start(stroke)) == 0)
        return FALSE;

    g_autoptr(OcCellTable) brushed = oc_cells_index(brush_cells(stroke));
    g_array_set_size(stroke->preview->cells, 0);
    for (guint i = 0; i < lake->len; i++)
        if (oc_cell_table_has(brushed, oc_cells_at(lake, i)))
            oc_cells_add(stroke->preview->cells, oc_cells_at(lake, i));
    oc_water_fill(stroke->map, stroke->preview->cells);
    return TRUE;
}

/* Extends the territory on which the stroke begins. From the open sea, and with OC_PRESS_EXTEND
 * from a lake too, it extends the current territory. */
static gboolean paint(OcStroke *stroke, GError **error)
{
    int territory = oc_land_piece_at(stroke->map, oc_stroke_start(stroke));
    if (territory < 0 && stroke->press != OC_PRESS_EXTEND && paint_lake(stroke))
        return TRUE;
    if (territory < 0)
        territory = stroke->options.territory;
    if (territory < 0)
        return new_territory(stroke, error);
    paint_territory(stroke, (guint)territory);
    return TRUE;
}

/* Gives cells to the current territory, which may be at another index afterwards. */
static gboolean add_to_current(OcStroke *stroke, const GArray *cells, GError **error)
{
    if (stroke->options.territory < 0)
        return oc_refuse(error, _("Click the territory to add to first."));
    oc_cells_add_all(stroke->preview->cells, cells);
    oc_classic_paint(stroke->map, (guint)stroke->options.territory, stroke->preview->cells);
    stroke->options.territory = oc_land_piece_at(stroke->map, oc_stroke_end(stroke));
    return TRUE;
}

/* Turns a region of the traced picture into a new territory, or gives a lake to the land round it.
 * With OC_PRESS_EXTEND it adds that region, lake or territory to the current territory instead. */
static gboolean fill(OcStroke *stroke, GError **error)
{
    const OcCell cell = oc_stroke_end(stroke);
    const gboolean extend = stroke->press == OC_PRESS_EXTEND;
    const int territory = oc_land_piece_at(stroke->map, cell);
    if (territory >= 0 && extend)
        return add_to_current(stroke, oc_land_hexes(stroke->map, (guint)territory), error);
    if (territory >= 0) {
        stroke->options.territory = territory;
        return TRUE;
    }

    g_autoptr(OcWater) water = oc_water_new(stroke->map);
    g_autoptr(GArray) region =
        oc_tracing_find_region(stroke->tracing, cell, oc_water_get_land(water));
    const GArray *lake = oc_water_lake_at(water, cell);
    const gboolean fills_lake = lake && (region->len == 0 || lake->len < MIN_TRACED_CELLS);
    if (!fills_lake && region->len == 0)
        return oc_refuse(error, _("This is the open sea. Click a lake, or a region of a picture."));
    if (extend)
        return add_to_current(stroke, fills_lake ? lake : region, error);

    oc_cells_add_all(stroke->preview->cells, fills_lake ? lake : region);
    if (fills_lake)
        oc_water_fill(stroke->map, lake);
    else
        oc_classic_paint(stroke->map, add_territory(stroke), region);
    return TRUE;
}

static gboolean erase(OcStroke *stroke, GError **error)
{
    if (stroke->path->len == 1 && stroke->first_hit.port >= 0) {
        oc_routes_remove_port(stroke->map, (guint)stroke->first_hit.port);
        return TRUE;
    }

    const int current = stroke->options.territory;
    g_autofree char *id = g_strdup(current < 0 ? "" : oc_map_territory(stroke->map, current)->id);
    stroke->preview->removes = TRUE;
    oc_land_erase(stroke->map, brush_cells(stroke));
    stroke->options.territory = oc_map_find_territory(stroke->map, id);
    return TRUE;
}

static gboolean assign_continent(OcStroke *stroke, GError **error)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(stroke->map);
    int last = -1;
    for (guint i = 0; i < stroke->path->len; i++) {
        const int territory = oc_cell_table_get(land, oc_cells_at(stroke->path, i));
        if (territory < 0)
            continue;
        if (stroke->options.continent < 0)
            stroke->options.continent = (int)oc_classic_add_continent(stroke->map);
        oc_classic_set_continent(stroke->map, (guint)territory, stroke->options.continent);
        last = territory;
    }
    if (last < 0)
        return oc_refuse(error, _("There is no territory here."));
    oc_cells_add_all(stroke->preview->cells, oc_land_hexes(stroke->map, (guint)last));
    return TRUE;
}

/* Returns the territory at one end of a stroke, or -1. A port's token stands for its territory. */
static int territory_at(const OcStroke *stroke, OcCell cell, OcHit hit)
{
    if (hit.port < 0)
        return oc_land_piece_at(stroke->map, cell);
    return oc_map_find_territory(stroke->map, oc_map_port(stroke->map, hit.port)->territory);
}

/* Applies `draw` to the territories at the two ends. `routes` is the list that it changes. */
static gboolean draw_route(OcStroke *stroke, RouteFunc draw, const GArray *routes, GError **error)
{
    OcPreview *preview = stroke->preview;
    const int from = territory_at(stroke, oc_stroke_start(stroke), stroke->first_hit);
    const int to = territory_at(stroke, oc_stroke_end(stroke), stroke->last_hit);
    if (from < 0)
        return oc_refuse(error, _("There is no territory here."));

    stroke->options.territory = from;
    oc_cells_add_all(preview->cells, oc_land_hexes(stroke->map, (guint)from));
    if (from == to)
        return TRUE;
    preview->has_arrow = TRUE;
    preview->from = oc_cell_centre(oc_stroke_start(stroke));
    preview->to = oc_cell_centre(oc_stroke_end(stroke));
    if (to < 0)
        return oc_refuse(error, _("End on another territory."));

    const guint before = routes->len;
    oc_cells_add_all(preview->cells, oc_land_hexes(stroke->map, (guint)to));
    const gboolean drawn = draw(stroke->map, (guint)from, (guint)to, error);
    preview->removes = routes->len < before;
    return drawn;
}

static gboolean draw_lane(OcStroke *stroke, GError **error)
{
    return draw_route(stroke, oc_routes_toggle_lane, stroke->map->lanes, error);
}

static gboolean draw_wall(OcStroke *stroke, GError **error)
{
    return draw_route(stroke, oc_routes_toggle_wall, stroke->map->walls, error);
}

static gboolean draw_one_way(OcStroke *stroke, GError **error)
{
    return draw_route(stroke, oc_routes_toggle_one_way, stroke->map->one_way, error);
}

/* Says what became of the upgraded links of the pair of ports that was added last. */
static char *describe_new_ports(const OcMap *map)
{
    const OcMapPort *a = oc_map_port(map, map->ports->len - 2);
    const OcMapPort *b = oc_map_port(map, map->ports->len - 1);
    if (!a->upgraded_link || !b->upgraded_link)
        return g_strdup_printf(_("Ports %s and %s have no upgraded link yet. They get one when you "
                                 "open another pair."),
                               a->letter, b->letter);
    return g_strdup_printf(_("Once upgraded, port %s is also linked to %s, and port %s to %s."),
                           a->letter, a->upgraded_link, b->letter, b->upgraded_link);
}

/* A map's first ports also make it ask to be played with ports. */
static gboolean draw_port(OcStroke *stroke, GError **error)
{
    const guint n_ports = stroke->map->ports->len;
    const int last = territory_at(stroke, oc_stroke_end(stroke), stroke->last_hit);
    if (!draw_route(stroke, oc_routes_draw_port, stroke->map->ports, error))
        return FALSE;
    stroke->options.territory = last;
    if (stroke->map->ports->len > n_ports)
        stroke->preview->notice = describe_new_ports(stroke->map);
    if (n_ports == 0 && stroke->map->ports->len > 0)
        oc_map_rules_set_variant(stroke->map, OC_VARIANT_PORTS, TRUE);
    return TRUE;
}

/* Moves the label on which the stroke begins. A stroke that begins on bare land moves that
 * territory's label, or with OC_PRESS_EXTEND its continent's. Erasing makes the place automatic. */
static gboolean move_label(OcStroke *stroke, GError **error)
{
    int territory = stroke->first_hit.territory_label;
    int continent = stroke->first_hit.continent_label;
    if (territory < 0 && continent < 0)
        territory = oc_land_piece_at(stroke->map, oc_stroke_start(stroke));
    if (territory >= 0 && stroke->press == OC_PRESS_EXTEND)
        continent = oc_classic_continent_of(stroke->map, (guint)territory);
    if (territory < 0 && continent < 0)
        return oc_refuse(error, _("There is no name here to move."));

    const gboolean placed = stroke->press != OC_PRESS_ERASE;
    const OcCell cell = placed ? oc_stroke_end(stroke) : oc_cell(0, 0);
    oc_cells_add(stroke->preview->cells, oc_stroke_end(stroke));
    if (continent >= 0) {
        oc_map_continent(stroke->map, continent)->has_label = placed;
        oc_map_continent(stroke->map, continent)->label = cell;
    } else {
        oc_map_territory(stroke->map, territory)->has_label = placed;
        oc_map_territory(stroke->map, territory)->label = cell;
    }
    return TRUE;
}

const OcStrokeKind oc_classic_strokes[OC_N_TOOLS] = {
    [OC_TOOL_BRUSH] = {OC_DRAG_KIND_PAINT, paint},
    [OC_TOOL_ERASER] = {OC_DRAG_KIND_PAINT, erase},
    [OC_TOOL_TERRITORY] = {OC_DRAG_KIND_PAINT, new_territory},
    [OC_TOOL_FILL] = {OC_DRAG_KIND_PLACE, fill},
    [OC_TOOL_CONTINENT] = {OC_DRAG_KIND_PAINT, assign_continent},
    [OC_TOOL_LANE] = {OC_DRAG_KIND_LINK, draw_lane},
    [OC_TOOL_WALL] = {OC_DRAG_KIND_LINK, draw_wall},
    [OC_TOOL_ONE_WAY] = {OC_DRAG_KIND_LINK, draw_one_way},
    [OC_TOOL_PORT] = {OC_DRAG_KIND_LINK, draw_port},
    [OC_TOOL_LABEL] = {OC_DRAG_KIND_PAINT, move_label},
};
