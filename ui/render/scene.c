#include "ui/render/scene.h"

#include "ui/render/routes.h"

static OcCell *cells_of(const GArray *cells)
{
    return (OcCell *)cells->data;
}

/* Returns the point of a region that is furthest from its outline. Width counts for less than
 * height, because names are wide. At most 300 cells and corners are tried. */
static OcPoint find_centre(const OcScene *scene, guint index)
{
    const OcRegion *region = &scene->regions[index];
    const GArray *corners = region->outline->corners;
    const OcPoint middle = oc_box_centre(region->outline->box);
    OcPoint best_point = {0, 0};
    double best = -INFINITY;

    for (guint i = 0; i < region->hexes->len; i += 1 + region->hexes->len / 300) {
        const OcPoint centre = oc_cell_centre(cells_of(region->hexes)[i]);
        double room = INFINITY;

        for (guint c = 0; c < corners->len; c += 1 + corners->len / 300) {
            const OcPoint at = oc_outline_corner(region->outline, c)->at;
            const double dx = (at.x - centre.x) * 0.8;
            const double dy = at.y - centre.y;
            room = MIN(room, dx * dx + dy * dy);
        }

        const double score = sqrt(room) - 0.08 * oc_point_distance(centre, middle);
        if (score > best) {
            best = score;
            best_point = centre;
        }
    }
    return best_point;
}

static void shape_continents(OcScene *scene)
{
    g_autoptr(GArray) cells = oc_cells_new(NULL, 0);

    for (guint c = 0; c <= scene->map->continents->len; c++) {
        const int wanted = c < scene->map->continents->len ? (int)c : -1;

        g_array_set_size(cells, 0);
        for (guint i = 0; i < scene->n_regions; i++)
            if (scene->regions[i].continent == wanted)
                g_array_append_vals(cells, scene->regions[i].hexes->data,
                                    scene->regions[i].hexes->len);
        g_ptr_array_add(scene->continents, oc_outline_new(cells_of(cells), cells->len, 0));
    }
}

/* Marks the corners at which land of two continents meets. The outline must still follow the hexes.
 */
static void mark_frontiers(const OcScene *scene, OcOutline *outline)
{
    static const OcPoint into_cells[] = {{0.3, 0}, {-0.15, 0.26}, {-0.15, -0.26}};

    for (guint i = 0; i < outline->corners->len; i++) {
        OcCorner *corner = oc_outline_corner(outline, i);
        const OcRegion *seen = NULL;

        for (guint c = 0; c < G_N_ELEMENTS(into_cells); c++) {
            const int region = oc_scene_region_at(
                scene, (OcPoint){corner->at.x + into_cells[c].x, corner->at.y + into_cells[c].y});

            if (region < 0)
                continue;
            corner->marked |= seen && seen->continent != scene->regions[region].continent;
            seen = &scene->regions[region];
        }
    }
}

static void shape_regions(OcScene *scene, const GArray *land)
{
    const OcMap *map = scene->map;
    const gboolean duel = map->mode == OC_MODE_DUEL;
    g_autoptr(GPtrArray) outlines = g_ptr_array_new();

    scene->n_regions = duel ? map->tiles->len : map->territories->len;
    scene->regions = g_new0(OcRegion, scene->n_regions);
    for (guint i = 0; i < scene->n_regions; i++) {
        OcRegion *region = &scene->regions[i];
        region->hexes = duel ? oc_map_tile(map, i)->hexes : oc_map_territory(map, i)->hexes;
        region->outline =
            oc_outline_new(cells_of(region->hexes), region->hexes->len, OC_TILE_ROUND);
        g_ptr_array_add(outlines, region->outline);
    }
    scene->coast = oc_outline_new(cells_of(land), land->len, OC_TILE_ROUND);
    scene->land_box = scene->coast->box;
    scene->territory_size = 2;
    if (duel)
        return;

    for (guint i = 0; i < scene->n_regions; i++)
        scene->regions[i].continent =
            oc_map_find_continent(map, oc_map_territory(map, i)->continent);
    shape_continents(scene);
    g_ptr_array_extend(outlines, scene->continents, NULL, NULL);
    for (guint i = 0; i < outlines->len; i++)
        mark_frontiers(scene, outlines->pdata[i]);
    g_ptr_array_add(outlines, scene->coast);
    oc_outlines_smooth_together((OcOutline *const *)outlines->pdata, outlines->len);
    for (guint i = 0; i < scene->n_regions; i++)
        scene->regions[i].centre = find_centre(scene, i);

    /* The size is rounded to steps, so that a small edit does not resize every name. */
    const double area = 1.5 * OC_SQRT3 * land->len / MAX(scene->n_regions, 1);
    scene->territory_size = exp2(round(6 * log2(MAX(area, 4))) / 12);
}

/* Each band is the land grown by one more ring of cells, and smoothed. The rings are appended to
 * `cells`. */
static void shape_bands(OcScene *scene, GArray *cells)
{
    g_autoptr(OcCellTable) reached = oc_cell_table_new();
    guint ring_start = 0;

    for (guint i = 0; i < cells->len; i++)
        oc_cell_table_set(reached, cells_of(cells)[i], 0);

    g_autoptr(OcOutline) shore = oc_outline_new(cells_of(cells), cells->len, 0.5);
    oc_outline_smooth(shore, 2);
    scene->bands[0] = oc_outline_inset(shore, scene->map->mode == OC_MODE_DUEL ? -0.7 : -1);

    for (guint band = 1; band < OC_SHORE_BANDS; band++) {
        const guint ring_end = cells->len;
        for (guint i = ring_start; i < ring_end; i++) {
            for (guint d = 0; d < OC_DIRECTIONS; d++) {
                const OcCell next = oc_cell_neighbour(cells_of(cells)[i], d);
                if (!oc_cell_table_has(reached, next)) {
                    oc_cell_table_set(reached, next, 0);
                    g_array_append_val(cells, next);
                }
            }
        }
        ring_start = ring_end;
        scene->bands[band] = oc_outline_new(cells_of(cells), cells->len, 0.5);
        oc_outline_drop_small_loops(scene->bands[band], 18);
        oc_outline_smooth(scene->bands[band], 3 + 3 * band);
    }
}

/* `cells` are those of the land and of the sea near it. */
static void find_box(OcScene *scene, const GArray *cells)
{
    const OcMap *map = scene->map;

    scene->box = oc_box_grow(scene->land_box, map->mode == OC_MODE_DUEL ? 0.7 : 1.5);
    /* In the duel there is room for a ship at every berth. */
    for (guint i = 0; map->mode == OC_MODE_DUEL && i < cells->len; i++)
        if (oc_cell_table_count_around(scene->land, cells_of(cells)[i]) >= 2)
            scene->box = oc_box_union(scene->box, oc_cell_box(cells_of(cells)[i]));
    for (guint i = 0; i < map->ships->len; i++)
        scene->box = oc_box_union(scene->box, oc_cell_box(oc_map_ship(map, i)->at));
    for (guint i = 0; i < map->tokens->len; i++)
        scene->box = oc_box_union(scene->box, oc_cell_box(oc_map_token(map, i)));
    for (guint i = 0; i < map->ports->len; i++)
        if (scene->ports[i].territory >= 0)
            scene->box = oc_box_union(scene->box, oc_box_around(scene->ports[i].at, 2, 2));
    for (guint i = 0; map->position && i < map->position->ships->len; i++)
        scene->box =
            oc_box_union(scene->box, oc_cell_box(oc_map_position_ship(map->position, i)->at));
    for (guint i = 0; i < map->continents->len; i++)
        if (oc_map_continent(map, i)->has_label)
            scene->box = oc_box_union(
                scene->box, oc_box_around(oc_cell_centre(oc_map_continent(map, i)->label),
                                          scene->territory_size, scene->territory_size / 4));
    for (guint i = 0; i < scene->routes->len; i++)
        for (guint leg = 0; leg < oc_scene_route(scene, i)->n_legs; leg++)
            scene->box = oc_box_union(scene->box, oc_scene_route(scene, i)->boxes[leg]);
    if (oc_box_is_empty(scene->box))
        scene->box = oc_box_around((OcPoint){0, 0}, 9, 7);
}

static double distance_to_routes(const OcScene *scene, OcPoint at)
{
    double distance = INFINITY;

    for (guint i = 0; i < scene->routes->len; i += 1 + scene->routes->len / 100) {
        const OcRoute *route = oc_scene_route(scene, i);

        for (guint leg = 0; leg < route->n_legs; leg++) {
            const GArray *line = route->legs[leg];

            for (guint p = 0; p < line->len; p += 1 + line->len / 16)
                distance = MIN(distance, oc_point_distance(at, oc_polyline_point(line, p)));
        }
    }
    return distance;
}

/* The compass rose goes on the widest stretch of open water. */
static void place_rose(OcScene *scene)
{
    const guint steps = 16;
    const OcBox box = scene->box;
    const GArray *corners = scene->coast->corners;
    const double wanted = MAX(MAX(box.x1 - box.x0, box.y1 - box.y0), 22) * 0.065;
    double best = 0;

    for (guint row = 1; row < steps; row++) {
        for (guint column = 1; column < steps; column++) {
            const OcPoint at = {box.x0 + (box.x1 - box.x0) * column / steps,
                                box.y1 - (box.y1 - box.y0) * row / steps};
            double room = MIN(MIN(at.x - box.x0, box.x1 - at.x), MIN(at.y - box.y0, box.y1 - at.y));

            if (oc_scene_region_at(scene, at) >= 0)
                continue;
            for (guint c = 0; c < corners->len && room > best; c += 1 + corners->len / 600)
                room = MIN(room, oc_point_distance(at, oc_outline_corner(scene->coast, c)->at) - 1);
            room = MIN(room, room > best ? distance_to_routes(scene, at) : 0);
            if (room > best) {
                best = room;
                scene->rose = at;
            }
        }
    }
    scene->rose_radius = MIN(best * 0.9, wanted);
    if (scene->rose_radius < wanted * 0.7) {
        scene->rose = (OcPoint){MIN(box.x0 - wanted, oc_box_centre(box).x - 8), box.y1 - wanted};
        scene->rose_radius = wanted;
    }
}

OcScene *oc_scene_new(const OcMap *map)
{
    OcScene *scene = g_new0(OcScene, 1);

    scene->map = oc_map_ref(map);
    scene->land = oc_map_index_land(map);
    scene->continents = g_ptr_array_new_with_free_func((GDestroyNotify)oc_outline_free);

    g_autoptr(GArray) cells = oc_cell_table_cells(scene->land);
    shape_regions(scene, cells);
    shape_bands(scene, cells);
    oc_routes_build(scene);
    find_box(scene, cells);
    place_rose(scene);
    return scene;
}

void oc_scene_free(OcScene *scene)
{
    if (!scene)
        return;
    for (guint i = 0; i < scene->n_regions; i++)
        oc_outline_free(scene->regions[i].outline);
    for (guint i = 0; i < OC_SHORE_BANDS; i++)
        oc_outline_free(scene->bands[i]);
    oc_outline_free(scene->coast);
    g_ptr_array_unref(scene->continents);
    g_free(scene->regions);
    g_free(scene->ports);
    g_array_unref(scene->routes);
    g_array_unref(scene->signs);
    g_array_unref(scene->wall_points);
    oc_cell_table_free(scene->route_cells);
    oc_cell_table_free(scene->land);
    oc_map_unref(scene->map);
    g_free(scene);
}

double oc_scene_heading(const OcScene *scene, OcCell cell)
{
    OcPoint landward = {0, 0};
    double last = G_PI_2;
    guint count = 0;

    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        if (oc_cell_table_has(scene->land, oc_cell_neighbour(cell, d))) {
            last = -G_PI / 3 * d;
            landward = oc_point_step(landward, last, 1);
            count++;
        }
    }

    const gboolean strait = hypot(landward.x, landward.y) < 0.1;
    const double towards = strait ? last : atan2(landward.y, landward.x);
    /* Deep in an inlet the coast runs towards the open sea. */
    return !strait && count >= 4 ? towards + G_PI : towards + G_PI_2;
}
