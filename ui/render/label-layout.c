/* Places the pieces and the names of a classic map so that none covers another. Pieces come first;
 * then each name, from the smallest territory up, takes the best free place near its pieces, on as
 * many lines as suits it. A name with no such place is left out until the view is closer.
 * Last, the continents' names go on the open sea. */
#include "ui/render/painter-private.h"

#include "engine/rules/events.h"

#define MIN_FONT_PIXELS 8.0
#define MIN_GRAIN_PIXELS 26 /* below this a map is a thumbnail, without names */
#define MAX_NAME_CHARACTERS 36

typedef struct {
    OcPainter *painter;
    GArray *taken;       /* OcBox */
    GArray *near;        /* those of `taken` that matter to the territory in hand */
    OcCellTable *routes; /* the cells that routes cross, each with an OcRouteKind: a lane first */
} Layout;

/* A name broken into lines, with its width at size 1. */
typedef struct {
    char *lines[OC_NAME_LINES + 1];
    guint n_lines;
    double width;
} Setting;

static void setting_clear(Setting *setting)
{
    for (guint i = 0; i < setting->n_lines; i++)
        g_free(setting->lines[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setting, setting_clear)

static void adopt(OcPlot *plot, const Setting *setting, double font)
{
    plot->font = font;
    for (guint i = 0; i < OC_NAME_LINES; i++) {
        g_free(plot->lines[i]);
        plot->lines[i] = g_strdup(setting->lines[i]);
    }
}

static void gather_near(Layout *layout, OcBox around)
{
    g_array_set_size(layout->near, 0);
    for (guint i = 0; i < layout->taken->len; i++)
        if (oc_box_meets(around, g_array_index(layout->taken, OcBox, i)))
            g_array_append_val(layout->near, g_array_index(layout->taken, OcBox, i));
}

static double overlap(const Layout *layout, OcBox box)
{
    double area = 0;

    for (guint i = 0; i < layout->near->len; i++) {
        const OcBox other = g_array_index(layout->near, OcBox, i);
        if (oc_box_meets(box, other))
            area += (MIN(box.x1, other.x1) - MAX(box.x0, other.x0)) *
                    (MIN(box.y1, other.y1) - MAX(box.y0, other.y0));
    }
    return area;
}

/* From 0 for a box that lies on its own territory to 1 for one on another's. Open sea is between,
 * and hiding a lane is worse than either. */
static double trespass(const Layout *layout, guint territory, OcBox box)
{
    double cost = 0;

    for (guint row = 0; row < 2; row++) {
        for (guint column = 0; column < 7; column++) {
            const OcCell cell =
                oc_cell_at((OcPoint){box.x0 + (box.x1 - box.x0) * (0.02 + 0.16 * column),
                                     box.y0 + (box.y1 - box.y0) * (0.2 + 0.6 * row)});
            const int region = oc_cell_table_get(layout->painter->scene->land, cell);

            cost += region == (int)territory ? 0 : region < 0 ? 0.55 : 1;
            cost += oc_cell_table_get(layout->routes, cell) == OC_ROUTE_LANE ? 2 : 0;
        }
    }
    return cost / 14;
}

static OcCellTable *index_routes(const OcPainter *painter)
{
    const GArray *routes = painter->scene->routes;
    OcCellTable *cells = oc_cell_table_new();

    for (guint i = routes->len; i-- > 0;) {
        const OcRoute *route = &g_array_index(routes, OcRoute, i);

        for (guint c = 0; c < route->n_curves; c++) {
            const OcCurve *curve = &route->curves[c];
            const guint steps =
                8 + (guint)MIN(2 * oc_point_distance(curve->p[0], curve->p[3]), 200);

            for (guint step = 0; step <= steps; step++)
                oc_cell_table_set(cells, oc_cell_at(oc_curve_at(curve, (double)step / steps)),
                                  route->kind);
        }
    }
    return cells;
}

static double font_size(const OcPainter *painter)
{
    const double grain = painter->scene->territory_size * painter->scale;
    const double pixels = MAX(MIN(grain * 0.155, 10 + grain * 0.035), MIN_FONT_PIXELS + 0.5);

    return oc_painter_px(painter, round(pixels * painter->text_scale * 2) / 2);
}

static gboolean shows_names(const OcPainter *painter)
{
    return painter->picture.names &&
           painter->scene->territory_size * painter->scale >= MIN_GRAIN_PIXELS;
}

static void place_pieces(Layout *layout, guint territory)
{
    const OcPainter *painter = layout->painter;
    const OcPoint heart = painter->scene->regions[territory].centre;
    const double piece = painter->piece;

    const gboolean event = oc_events_token_at(painter->picture.state, (OcTerritory)territory) >= 0;
    const gboolean troops = painter->troops && !event;
    const double left = piece * (troops ? 1.6 : 0.55);
    const double right = piece * (event ? 1.6 : 0.55);
    /* The group is centred, and leaves room for the name above it. */
    const OcPoint ideal = {heart.x + (left - right) / 2,
                           heart.y + (shows_names(painter) ? font_size(painter) * 0.65 : 0)};
    OcPlot *plot = oc_painter_plot(painter, territory);
    double best = INFINITY;

    plot->troops = troops;
    gather_near(layout, oc_box_around(heart, 5 * piece, 4 * piece));
    for (int i = -1; i < 49; i++) {
        const int row = i / 7 - 3;
        const OcPoint at =
            i < 0 ? heart
                  : (OcPoint){ideal.x + (i % 7 - 3) * piece * 0.3, ideal.y + row * piece * 0.3};
        const OcBox box = {at.x - left, at.y - piece * 0.55, at.x + right, at.y + piece * 0.55};
        double cost =
            oc_point_distance(at, ideal) / piece + 12 * overlap(layout, box) / (piece * piece);

        if (cost >= best || (i >= 0 && oc_scene_region_at(painter->scene, at) != (int)territory))
            continue;
        cost += 4.5 * trespass(layout, territory, box);
        if (cost < best) {
            best = cost;
            plot->count = at;
            plot->pieces = box;
        }
    }
    g_array_append_val(layout->taken, plot->pieces);
}

/* Breaks a name after spaces and hyphens into lines of about the same length. */
static gboolean break_lines(OcFont font, const char *name, guint n_lines, Setting *setting)
{
    const char *start = name;

    *setting = (Setting){0};
    for (guint left = n_lines; left > 0; left--) {
        const char *end = start + strlen(start);
        const char *ideal = start + (end - start) / left;
        const char *cut = left == 1 ? end : NULL;

        /* A continent's number would run into its bonus on a line of their own. */
        for (const char *c = start + 1; left > 1 && c + 1 < end; c++)
            if ((*c == ' ' || *c == '-') && !(font == OC_FONT_TITLE && g_ascii_isdigit(c[1])) &&
                (!cut || ABS(c - ideal) < ABS(cut - 1 - ideal)))
                cut = c + 1;
        if (!cut)
            return FALSE;

        char *line = g_strstrip(g_strndup(start, (gsize)(cut - start)));
        setting->lines[setting->n_lines++] = line;
        setting->width = MAX(setting->width, oc_measure_text(font, line));
        start = cut;
    }
    return TRUE;
}

/* Tries a block of text all round a territory's pieces. TRUE if it beat the `best` cost. */
static gboolean try_places(Layout *layout, guint territory, OcPoint half, double handicap,
                           double *best)
{
    const OcPainter *painter = layout->painter;
    const OcScene *scene = painter->scene;
    OcPlot *plot = oc_painter_plot(painter, territory);
    const gboolean bare = oc_box_is_empty(plot->pieces);
    const OcBox core = bare ? oc_box_around(plot->count, 0, 0) : plot->pieces;
    const OcPoint middle = oc_box_centre(core);
    const OcPoint reach = {((core.x1 - core.x0) / 2 + half.x) * 1.01,
                           ((core.y1 - core.y0) / 2 + half.y) * 1.01};
    const double gap = font_size(painter) * 0.7;
    gboolean improved = FALSE;

    for (int row = -4; row <= 4; row++) {
        for (int column = -4; column <= 4; column++) {
            const OcPoint at = {middle.x + reach.x * column / 4, middle.y + reach.y * row / 3};
            const OcBox box = oc_box_around(at, half.x, half.y);
            double cost = handicap + 0.11 * ABS(column) +
                          (bare ? 0.12 * ABS(row) : 0.04 * (row + 3) + (ABS(row) > 3 ? 0.4 : 0));

            if (cost >= *best || box.x0 < scene->box.x0 || box.x1 > scene->box.x1 ||
                overlap(layout, box) > 0)
                continue;
            cost += 4.5 * trespass(layout, territory, box);
            /* Names side by side with no gap read as one. */
            cost += overlap(layout, oc_box_around(at, half.x + gap, half.y)) > 0 ? 0.6 : 0;
            if (cost < *best) {
                *best = cost;
                plot->name = box;
                improved = TRUE;
            }
        }
    }
    return improved;
}

static char *shorten(const char *name)
{
    g_autofree char *start = NULL;

    if (g_utf8_strlen(name, -1) <= MAX_NAME_CHARACTERS)
        return g_strdelimit(g_strdup(name), "\n\r\t", ' ');
    start = g_utf8_substring(name, 0, MAX_NAME_CHARACTERS - 1);
    return g_strdelimit(g_strconcat(start, "…", NULL), "\n\r\t", ' ');
}

static void place_name(Layout *layout, guint territory)
{
    const OcPainter *painter = layout->painter;
    g_autofree char *name =
        shorten(oc_text_get(&oc_map_territory(painter->scene->map, territory)->name));
    OcPlot *plot = oc_painter_plot(painter, territory);
    const double full = font_size(painter);
    const double reach = full * (oc_measure_text(OC_FONT_BOLD, name) + 5) + 2 * painter->piece;
    const double least = oc_painter_px(painter, MIN_FONT_PIXELS * painter->text_scale);
    double best = INFINITY;

    gather_near(layout, oc_box_around(plot->count, reach, reach));
    for (guint n_lines = 1; *name && n_lines <= OC_NAME_LINES; n_lines++) {
        g_auto(Setting) setting;
        const gboolean broken = break_lines(OC_FONT_BOLD, name, n_lines, &setting);

        for (guint step = 0; broken && step < 3; step++) {
            const double font = MAX(full * (1 - 0.11 * step), least);
            const OcPoint half = {font * (setting.width / 2 + 0.15),
                                  font * OC_LINE_HEIGHT * n_lines / 2};

            if (try_places(layout, territory, half, 0.3 * step + 0.1 * (n_lines - 1), &best))
                adopt(plot, &setting, font);
        }
    }
    if (!oc_box_is_empty(plot->name))
        g_array_append_val(layout->taken, plot->name);
}

/* Whether a box has only water under it, with no route and no other continent close by. */
static gboolean is_open_sea(const Layout *layout, guint continent, OcBox box, double berth)
{
    const OcScene *scene = layout->painter->scene;
    const OcBox wide = oc_box_grow(box, berth);

    for (guint row = 0; row <= 6; row++) {
        for (guint column = 0; column <= 14; column++) {
            const double across = column / 14.0;
            const double down = row / 6.0;
            const OcCell under = oc_cell_at(
                (OcPoint){box.x0 + (box.x1 - box.x0) * across, box.y0 + (box.y1 - box.y0) * down});
            const int near =
                oc_scene_region_at(scene, (OcPoint){wide.x0 + (wide.x1 - wide.x0) * across,
                                                    wide.y0 + (wide.y1 - wide.y0) * down});

            if (oc_cell_table_has(scene->land, under) || oc_cell_table_has(layout->routes, under) ||
                (near >= 0 && scene->regions[near].continent != (int)continent))
                return FALSE;
        }
    }
    return TRUE;
}

/* So many sizes of the font off the continent's coast, as near to its middle as there is room. */
static void try_banner(Layout *layout, guint continent, const Setting *setting, double font,
                       double offing, double *best)
{
    const OcScene *scene = layout->painter->scene;
    const OcOutline *coast = scene->continents->pdata[continent];
    const OcPoint middle = oc_box_centre(coast->box);
    const OcPoint half = {font * (setting->width / 2 + 0.45),
                          font * OC_LINE_HEIGHT * setting->n_lines / 2};
    /* A fitted view has a few pixels to spare round the board. */
    const OcBox limits = oc_box_grow(scene->box, oc_painter_px(layout->painter, 3));
    OcPlot *banner = oc_painter_banner(layout->painter, continent);

    for (guint i = 0; i < coast->corners->len; i += 1 + coast->corners->len / 60) {
        for (guint way = 0; way < 8; way++) {
            const OcPoint shore = oc_outline_corner(coast, i)->at;
            const OcPoint away = oc_point_step((OcPoint){0, 0}, G_PI_4 * way, 1);
            const OcPoint at = {shore.x + away.x * (half.x + font * offing),
                                shore.y + away.y * (half.y + font * offing * 1.1)};
            const OcBox box = oc_box_around(at, half.x, half.y);
            const double cost = oc_point_distance(at, middle) + font * 4 * setting->n_lines;

            if (cost < *best && oc_box_has(limits, (OcPoint){box.x0, box.y0}) &&
                oc_box_has(limits, (OcPoint){box.x1, box.y1}) &&
                oc_scene_region_at(scene, at) < 0 && overlap(layout, box) == 0 &&
                is_open_sea(layout, continent, oc_box_grow(box, font * 0.3), font * 0.9)) {
                *best = cost;
                banner->name = box;
                adopt(banner, setting, font);
            }
        }
    }
}

static void place_banner(Layout *layout, guint continent)
{
    const OcPainter *painter = layout->painter;
    const OcMapContinent *about = oc_map_continent(painter->scene->map, continent);
    const OcOutline *coast = painter->scene->continents->pdata[continent];
    const OcPlot nowhere = {.name = OC_EMPTY_BOX};
    const double full = font_size(painter) * 1.22;
    g_autofree char *name = shorten(oc_text_get(&about->name));
    g_autofree char *text = g_strdup_printf("%s\u00a0+%u", name, about->bonus);
    double best = INFINITY;

    g_array_append_val(painter->banners, nowhere);
    gather_near(layout, oc_box_grow(coast->box, full * MAX_NAME_CHARACTERS));
    for (guint step = 0; step < 3 && isinf(best); step++) {
        for (guint n_lines = 1; n_lines <= 2; n_lines++) {
            g_auto(Setting) setting;
            if (break_lines(OC_FONT_TITLE, text, n_lines, &setting))
                try_banner(layout, continent, &setting, full * (1 - 0.1 * step), 1 + 0.7 * step,
                           &best);
        }
    }
    g_array_append_val(layout->taken, oc_painter_banner(painter, continent)->name);
}

static int compare_sizes(gconstpointer a, gconstpointer b, gpointer data)
{
    const OcRegion *regions = data;

    return (int)regions[*(const guint *)a].hexes->len - (int)regions[*(const guint *)b].hexes->len;
}

void oc_arrange_plots(OcPainter *painter)
{
    const OcScene *scene = painter->scene;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(OcBox));
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(OcBox));
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(OcCellTable) routes = index_routes(painter);
    Layout layout = {painter, taken, near, routes};
    const double port = oc_painter_port_size(painter) / 2;

    for (guint t = 0; t < scene->n_regions; t++) {
        const OcPlot plot = {
            .count = scene->regions[t].centre, .pieces = OC_EMPTY_BOX, .name = OC_EMPTY_BOX};
        g_array_append_val(painter->plots, plot);
        if (scene->regions[t].hexes->len > 0)
            g_array_append_val(order, t);
    }
    g_array_sort_with_data(order, compare_sizes, scene->regions);

    for (guint i = 0; oc_painter_shows_ports(painter) && i < scene->map->ports->len; i++) {
        const OcBox box = oc_box_around(scene->ports[i].at, port, port);
        if (scene->ports[i].territory >= 0)
            g_array_append_val(taken, box);
    }
    for (guint i = 0; painter->picture.state && i < order->len; i++)
        place_pieces(&layout, g_array_index(order, guint, i));
    for (guint i = 0; shows_names(painter) && i < order->len; i++)
        place_name(&layout, g_array_index(order, guint, i));

    const OcBox rose = oc_box_around(scene->rose, scene->rose_radius * 0.8, scene->rose_radius);
    if (!painter->grid)
        g_array_append_val(taken, rose);
    for (guint i = 0; shows_names(painter) && i < scene->continents->len; i++)
        place_banner(&layout, i);
}
