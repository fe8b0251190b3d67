/* The tools of the classic game. */
#include "editor/model/stroke.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"
#include "editor/model/routes.h"
#include "engine/base/i18n.h"

typedef gboolean (*RouteFunc)(OcMap *map, guint from, guint to, GError **error);

/* Puts the cells under the brush, all along the stroke, in the preview. */
static const GArray *sweep(OcStroke *stroke)
{
    g_autoptr(OcCellTable) seen = oc_cell_table_new();
    for (guint i = 0; i < stroke->trail->len; i++) {
        g_autoptr(GArray) disc =
            oc_cells_disc(oc_cells_at(stroke->trail, i), stroke->options.radius);
        oc_cells_remove(disc, seen);
        for (guint j = 0; j < disc->len; j++)
            oc_cell_table_set(seen, oc_cells_at(disc, j), 0);
        oc_cells_add_all(stroke->preview->cells, disc);
    }
    return stroke->preview->cells;
}

static void paint_territory(OcStroke *stroke, guint territory)
{
    oc_classic_paint(stroke->map, territory, sweep(stroke));
    stroke->options.territory = oc_land_piece_at(stroke->map, oc_stroke_start(stroke));
}

/* Begun on the sea, it fills only the sea, so that a coast can be drawn roughly against its
 * neighbours; begun on land, it carves the new territory out of the old. */
static gboolean new_territory(OcStroke *stroke, GError **error)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(stroke->map);
    const guint territory = oc_classic_add_territory(stroke->map, stroke->options.continent);
    stroke->options.continent = oc_classic_continent_of(stroke->map, territory);
    if (oc_cell_table_has(land, oc_stroke_start(stroke))) {
        paint_territory(stroke, territory);
        return TRUE;
    }
    sweep(stroke);
    oc_cells_remove(stroke->preview->cells, land);
    oc_classic_paint(stroke->map, territory, stroke->preview->cells);
    stroke->options.territory = (int)territory;
    return TRUE;
}

/* It spreads the territory on which it begins; from the sea, the current one. */
static gboolean paint(OcStroke *stroke, GError **error)
{
    int territory = oc_land_piece_at(stroke->map, oc_stroke_start(stroke));
    if (territory < 0)
        territory = stroke->options.territory;
    if (territory < 0)
        return new_territory(stroke, error);
    paint_territory(stroke, (guint)territory);
    return TRUE;
}

static gboolean erase(OcStroke *stroke, GError **error)
{
    const int current = stroke->options.territory;
    g_autofree char *id = g_strdup(current < 0 ? "" : oc_map_territory(stroke->map, current)->id);
    stroke->preview->removes = TRUE;
    oc_land_erase(stroke->map, sweep(stroke));
    stroke->options.territory = oc_map_find_territory(stroke->map, id);
    return TRUE;
}

static gboolean gather(OcStroke *stroke, GError **error)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(stroke->map);
    int last = -1;
    for (guint i = 0; i < stroke->trail->len; i++) {
        const int territory = oc_cell_table_get(land, oc_cells_at(stroke->trail, i));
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

static gboolean draw_route(OcStroke *stroke, RouteFunc draw, const GArray *routes, GError **error)
{
    OcPreview *preview = stroke->preview;
    const int from = oc_land_piece_at(stroke->map, oc_stroke_start(stroke));
    const int to = oc_land_piece_at(stroke->map, oc_stroke_end(stroke));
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

static gboolean draw_port(OcStroke *stroke, GError **error)
{
    if (!draw_route(stroke, oc_routes_draw_port, stroke->map->ports, error))
        return FALSE;
    stroke->options.territory = oc_land_piece_at(stroke->map, oc_stroke_end(stroke));
    return TRUE;
}

const OcStrokeKind oc_classic_strokes[OC_N_TOOLS] = {
    [OC_TOOL_BRUSH] = {OC_GESTURE_PAINT, paint},
    [OC_TOOL_ERASER] = {OC_GESTURE_PAINT, erase},
    [OC_TOOL_TERRITORY] = {OC_GESTURE_PAINT, new_territory},
    [OC_TOOL_CONTINENT] = {OC_GESTURE_PAINT, gather},
    [OC_TOOL_LANE] = {OC_GESTURE_LINK, draw_lane},
    [OC_TOOL_WALL] = {OC_GESTURE_LINK, draw_wall},
    [OC_TOOL_PORT] = {OC_GESTURE_LINK, draw_port},
};
