#include "ui/render/arrow.h"

#include "ui/render/border-signs.h"
#include "ui/render/routes.h"

/* Half the widths of the shaft and the head, and the width of the dark edge, in head lengths. */
#define SHAFT 0.22
#define WINGS 0.58
#define CASING 0.1

#define SAMPLES 48
#define MAX_CROSSINGS 7

typedef struct {
    OcBox box;
    /* This is the territory whose name it is, or -1 for something that cannot be hidden. */
    int name;
} Obstacle;

typedef struct {
    const OcScene *scene;
    guint from, to;
    double full_head;
    GArray *obstacles; /* Obstacle */

    /* The best line so far */
    GArray *line;
    double head, cost;
} Search;

static void add_obstacle(Search *search, OcBox area, OcBox box, int name)
{
    const Obstacle obstacle = {box, name};

    if (oc_box_meets(area, box))
        g_array_append_val(search->obstacles, obstacle);
}

static void find_obstacles(Search *search, const OcLabelLayout *layout, gboolean ports, OcBox area)
{
    const OcScene *scene = search->scene;
    const double port = layout->port_size / 2;

    g_array_set_size(search->obstacles, 0);
    for (guint t = 0; t < layout->n_territories; t++) {
        add_obstacle(search, area, layout->territories[t].badge, -1);
        add_obstacle(search, area, layout->territories[t].event, -1);
        add_obstacle(search, area, layout->territories[t].tag, -1);
        add_obstacle(search, area, layout->territories[t].name.box, (int)t);
    }
    for (guint c = 0; c < layout->n_continents; c++)
        add_obstacle(search, area, layout->continents[c].box, -1);
    for (guint i = 0; ports && i < scene->map->ports->len; i++)
        if (scene->ports[i].territory >= 0)
            add_obstacle(search, area, oc_box_around(scene->ports[i].at, port, port), -1);
}

static gboolean touches(const Obstacle *obstacle, OcPoint at, double radius)
{
    return oc_box_has(oc_box_grow(obstacle->box, radius), at) &&
           (obstacle->name >= 0 || oc_capsule_distance(obstacle->box, at) < radius);
}

static gboolean is_blocked(const Search *search, OcPoint at, double radius, gboolean by_names)
{
    for (guint i = 0; i < search->obstacles->len; i++) {
        const Obstacle *obstacle = &g_array_index(search->obstacles, Obstacle, i);

        if ((by_names || obstacle->name < 0) && touches(obstacle, at, radius))
            return TRUE;
    }
    return FALSE;
}

/* Returns whether there is room for an arrowhead whose tip is at the end of a line. */
static gboolean head_fits(const Search *search, const GArray *line, double head, gboolean by_names)
{
    const OcPoint tip = oc_polyline_last(line);
    const OcPoint neck = oc_polyline_at(line, oc_polyline_length(line) - head);
    const double heading = oc_point_heading(neck, tip);

    for (int side = -1; side <= 1; side += 2) {
        const OcPoint wing = oc_point_step(neck, heading + side * G_PI_2, head * WINGS);

        if (is_blocked(search, wing, head * CASING, by_names) ||
            is_blocked(search, oc_point_mix(wing, tip, 0.4), head * CASING * 1.5, by_names))
            return FALSE;
    }
    return TRUE;
}

static OcSet find_covered_names(const Search *search, const GArray *line, double head)
{
    const double length = oc_polyline_length(line);
    OcSet names = {0};

    for (guint i = 0; i < search->obstacles->len; i++) {
        const Obstacle *obstacle = &g_array_index(search->obstacles, Obstacle, i);

        for (guint p = 0; obstacle->name >= 0 && p < line->len; p++) {
            const gboolean in_head = length * (line->len - 1 - p) / (line->len - 1) < head * 1.2;

            if (touches(obstacle, oc_polyline_point(line, p),
                        head * ((in_head ? WINGS : SHAFT) + CASING)))
                oc_set_add(&names, (guint)obstacle->name);
        }
    }
    return names;
}

/* A good arrow is a few heads long, starts and ends on its territories, and crosses no other. */
static double rate(const Search *search, const GArray *line, double head)
{
    const OcScene *scene = search->scene;
    const int first = oc_scene_region_at(scene, oc_polyline_point(line, 0));
    const int last = oc_scene_region_at(scene, oc_polyline_last(line));
    const double length = oc_polyline_length(line) / search->full_head;
    double cost = 1.2 * MAX(0, 2.6 - length) + 4 * (1 - head / search->full_head);

    cost += first == (int)search->from ? 0 : first < 0 ? 2 : 6;
    cost += last == (int)search->to ? 0 : last < 0 ? 2.5 : 8;
    for (guint i = 0; i < line->len; i++) {
        const int region = oc_scene_region_at(scene, oc_polyline_point(line, i));

        if (region >= 0 && region != (int)search->from && region != (int)search->to)
            cost += 5.0 / line->len;
    }
    return cost;
}

/* Considers the points from `start` to before `end`, shortened until the head has room. */
static void try_run(Search *search, const GArray *path, guint start, guint end, double head,
                    gboolean by_names, double cost)
{
    g_autoptr(GArray) line = oc_polyline_new();

    g_array_append_vals(line, &oc_polyline_point(path, start), end - start);
    while (oc_polyline_length(line) >= head * 1.15 && !head_fits(search, line, head, by_names))
        g_array_set_size(line, line->len - 1);
    if (oc_polyline_length(line) < head * 1.15)
        return;
    cost += rate(search, line, head) + 1.5 * (1 - (double)line->len / path->len);
    if (!by_names && cost < search->cost) {
        const OcSet names = find_covered_names(search, line, head);
        cost += 2.5 * oc_set_count(&names, OC_SET_WORDS);
    }
    if (cost < search->cost) {
        g_clear_pointer(&search->line, g_array_unref);
        search->line = g_steal_pointer(&line);
        search->head = head;
        search->cost = cost;
    }
}

/* Considers every stretch of an evenly spaced path that is clear of obstacles, at several sizes. */
static void try_path(Search *search, const GArray *path, double cost)
{
    for (guint step = 0; step < 8; step++) {
        const gboolean by_names = step % 2 == 0;
        const double head = search->full_head * pow(0.72, step >> 1);
        guint start = 0;

        if (cost + 4 * (1 - head / search->full_head) >= search->cost)
            return;
        for (guint i = 0; i <= path->len; i++) {
            if (i < path->len && !is_blocked(search, oc_polyline_point(path, i),
                                             head * (SHAFT + CASING * 1.3), by_names))
                continue;
            if (i > start + 1)
                try_run(search, path, start, i, head, by_names, cost);
            start = i + 1;
        }
    }
}

static void try_curve(Search *search, OcCurve curve, double cost)
{
    g_autoptr(GArray) rough = oc_polyline_from_curve(&curve, 16);
    g_autoptr(GArray) path = oc_polyline_resample(rough, SAMPLES, FALSE);

    try_path(search, path, cost);
}

/* Tries lines from one badge to the other through a point between them, and short straight ones
 * across that point. */
static void try_crossing(Search *search, OcPoint from, OcPoint through, OcPoint to)
{
    const OcPoint middle = oc_point_mix(from, to, 0.5);
    const OcPoint control = oc_point_mix(middle, through, 2);
    const double detour = oc_point_distance(middle, through) / MAX(oc_point_distance(from, to), 1);

    try_curve(search,
              (OcCurve){{from, oc_point_mix(from, control, 2.0 / 3),
                         oc_point_mix(to, control, 2.0 / 3), to}},
              2 * detour);
    for (int turn = -1; turn <= 1; turn++) {
        const double heading = oc_point_heading(from, to) + turn * 0.6;
        const double reach = search->full_head * 1.9;

        try_curve(search,
                  oc_curve_bent(oc_point_step(through, heading, -reach),
                                oc_point_step(through, heading, reach), 0.06, 0.06),
                  0.7 + detour + 0.5 * ABS(turn));
    }
}

/* Returns the route that joins the two territories, and whether it runs the other way. */
static const OcRoute *find_route(const Search *search, gboolean ports, gboolean *reverse)
{
    const OcScene *scene = search->scene;

    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = oc_scene_route(scene, i);
        const gboolean by_ports = oc_route_joins_ports(route);
        const guint a = by_ports ? (guint)scene->ports[route->from].territory : route->from;
        const guint b = by_ports ? (guint)scene->ports[route->to].territory : route->to;

        *reverse = a == search->to && b == search->from;
        if ((ports || !by_ports) && (*reverse || (a == search->from && b == search->to)))
            return route;
    }
    return NULL;
}

/* Moves the best line, if there is one, into the arrow as its next leg. */
static void add_leg(OcArrow *arrow, Search *search)
{
    if (search->line) {
        arrow->head = MIN(arrow->head, search->head);
        arrow->legs[arrow->n_legs++] = g_steal_pointer(&search->line);
    }
    search->cost = INFINITY;
}

static void follow_route(OcArrow *arrow, Search *search, const OcRoute *route, gboolean reverse)
{
    for (guint i = 0; i < route->n_legs; i++) {
        const GArray *leg = route->legs[reverse ? route->n_legs - 1 - i : i];
        const double samples = oc_polyline_length(leg) / search->full_head * 6;
        g_autoptr(GArray) path =
            oc_polyline_resample(leg, (guint)CLAMP(samples, SAMPLES, 400), reverse);

        try_path(search, path, 0);
        add_leg(arrow, search);
    }
}

/* Territories that nothing joins on the map get a plain curve, which passes under the pieces. */
static void join_directly(OcArrow *arrow, const OcScene *scene, OcPoint from, OcPoint to)
{
    OcCurve curves[2];

    arrow->n_legs = oc_routes_join(scene, from, to, 0.2, curves);
    for (guint i = 0; i < arrow->n_legs; i++) {
        arrow->legs[i] = oc_polyline_from_curve(&curves[i], SAMPLES);
        while (i + 1 == arrow->n_legs && arrow->legs[i]->len > SAMPLES / 2 &&
               oc_point_distance(oc_polyline_last(arrow->legs[i]), to) < arrow->head * 0.8)
            g_array_set_size(arrow->legs[i], arrow->legs[i]->len - 1);
    }
}

static void measure(OcArrow *arrow)
{
    arrow->box = OC_EMPTY_BOX;
    for (guint i = 0; i < arrow->n_legs; i++)
        arrow->box =
            oc_box_union(arrow->box, oc_box_grow(oc_polyline_box(arrow->legs[i]), arrow->head));
}

/* Hides the names that the finished arrow's edge runs through. */
static void hide_names(OcArrow *arrow, const OcLabelLayout *layout)
{
    for (guint leg = 0; leg < arrow->n_legs; leg++) {
        g_autoptr(GArray) edge = oc_arrow_trace(arrow, leg, 1);
        g_autoptr(GArray) points = oc_polyline_resample(edge, 2 * edge->len, FALSE);

        g_array_append_vals(points, edge->data, edge->len);
        for (guint t = 0; t < layout->n_territories; t++) {
            const OcBox name = layout->territories[t].name.box;

            for (guint i = 0; oc_box_meets(name, arrow->box) && i < points->len; i++)
                if (oc_box_has(name, oc_polyline_point(points, i)))
                    oc_set_add(&arrow->hidden_names, t);
        }
    }
    OC_SET_FOREACH (t, &arrow->hidden_names, OC_SET_WORDS)
        arrow->box = oc_box_union(arrow->box, layout->territories[t].name.box);
}

OcArrow *oc_arrow_new_for_territories(const OcScene *scene, const OcLabelLayout *layout,
                                      gboolean ports, guint from, guint to)
{
    const OcPoint start = layout->territories[from].anchor;
    const OcPoint end = layout->territories[to].anchor;
    g_autoptr(GArray) obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));
    g_autoptr(GArray) crossings = oc_shared_edges(scene, from, to);
    Search search = {scene, from, to, layout->piece_size * 0.8, obstacles, .cost = INFINITY};
    OcArrow *arrow = g_new0(OcArrow, 1);
    gboolean reverse = FALSE;
    const OcRoute *route = crossings->len > 0 ? NULL : find_route(&search, ports, &reverse);
    OcBox area = oc_box_union(scene->regions[from].outline->box, scene->regions[to].outline->box);

    arrow->head = search.full_head;
    for (guint i = 0; route && i < route->n_legs; i++)
        area = oc_box_union(area, route->boxes[i]);
    find_obstacles(&search, layout, ports, oc_box_grow(area, 3 * search.full_head));

    if (route && (route->n_legs > 1 || oc_route_joins_ports(route) ||
                  oc_polyline_length(route->legs[0]) > scene->territory_size)) {
        follow_route(arrow, &search, route, reverse);
    } else if (route) {
        g_array_append_vals(crossings, route->legs[0]->data, route->legs[0]->len);
    }
    if (from != to && crossings->len > 0) {
        for (int bend = -2; bend <= 2; bend++)
            try_curve(&search, oc_curve_bent(start, end, 0.16 * bend, 0.16 * bend),
                      0.2 * ABS(ABS(bend) - 1));
        for (guint i = 0; i < crossings->len; i += 1 + crossings->len / MAX_CROSSINGS)
            try_crossing(&search, start, oc_polyline_point(crossings, i), end);
        add_leg(arrow, &search);
    }
    if (from != to && arrow->n_legs == 0)
        join_directly(arrow, scene, start, end);
    measure(arrow);
    hide_names(arrow, layout);
    return arrow;
}

OcArrow *oc_arrow_new_for_cells(OcCell from, OcCell to, gboolean detailed)
{
    const OcPoint start = oc_cell_centre(from);
    const OcPoint end = oc_cell_centre(to);
    const gboolean neighbours = oc_cell_distance(from, to) == 1;
    const double clear = detailed ? 0.63 : 0.7; /* The arrow keeps this far from both centres. */
    const double share = clear / MAX(oc_point_distance(start, end), 1);
    const double bend = neighbours ? 0 : start.x <= end.x ? 0.2 : -0.2;
    const OcCurve curve =
        oc_curve_bent(oc_point_mix(start, end, share), oc_point_mix(end, start, share), bend, bend);
    OcArrow *arrow = g_new0(OcArrow, 1);

    arrow->head = neighbours ? 0.31 : 0.55;
    if (!oc_cell_equal(from, to))
        arrow->legs[arrow->n_legs++] = oc_polyline_from_curve(&curve, 16);
    measure(arrow);
    return arrow;
}

void oc_arrow_free(OcArrow *arrow)
{
    for (guint i = 0; i < arrow->n_legs; i++)
        g_array_unref(arrow->legs[i]);
    g_free(arrow);
}

/* Appends the point of the shaft's edge that lies a fraction of the way to the neck. */
static void add_shaft_point(GArray *edge, const GArray *line, double neck, double along,
                            double offset)
{
    const OcPoint at = oc_polyline_at(line, neck * along);
    const double heading = oc_point_heading(oc_polyline_at(line, neck * along - fabs(offset) * 2),
                                            oc_polyline_at(line, neck * along + fabs(offset) * 2));
    const OcPoint point = oc_point_step(at, heading + G_PI_2, offset * (0.55 + 0.45 * along));

    g_array_append_val(edge, point);
}

GArray *oc_arrow_trace(const OcArrow *arrow, guint leg, double grown)
{
    const GArray *line = arrow->legs[leg];
    const double length = oc_polyline_length(line) * grown;
    const double head = MIN(arrow->head, length * 0.9);
    const guint steps = (guint)CLAMP(3 * length / arrow->head, 4, 120);
    const OcPoint neck = oc_polyline_at(line, length - head);
    const OcPoint tip = oc_polyline_at(line, length);
    const double heading = oc_point_heading(neck, tip);
    const OcPoint corners[] = {oc_point_step(neck, heading - G_PI_2, head * WINGS), tip,
                               oc_point_step(neck, heading + G_PI_2, head * WINGS)};
    GArray *edge = oc_polyline_new();

    for (guint i = 0; i <= steps; i++)
        add_shaft_point(edge, line, length - head, (double)i / steps, -head * SHAFT);
    g_array_append_vals(edge, corners, G_N_ELEMENTS(corners));
    for (guint i = steps + 1; i-- > 0;)
        add_shaft_point(edge, line, length - head, (double)i / steps, head * SHAFT);
    return edge;
}

void oc_arrow_paint(const OcArrow *arrow, cairo_t *cr, OcRgb colour, double grown)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint leg = 0; leg < arrow->n_legs; leg++) {
        g_autoptr(GArray) edge = oc_arrow_trace(arrow, leg, grown);

        for (guint i = 0; i < edge->len; i++)
            cairo_line_to(cr, oc_polyline_point(edge, i).x, oc_polyline_point(edge, i).y);
        cairo_close_path(cr);
        oc_stroke_under(cr, OC_NIGHT, 1, arrow->head * CASING * 2.6);
        oc_stroke_under(cr, OC_WHITE, 1, arrow->head * CASING);
        oc_fill(cr, colour, 1);
    }
}
