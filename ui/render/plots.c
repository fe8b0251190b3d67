/* Places the pieces and the names of a classic map so that none covers another. Pieces come first;
 * then each name, from the smallest territory up, takes the best free place near its pieces, on as
 * many lines as suits it. A name with no such place is left out until the view is closer. */
#include "ui/render/painter-private.h"

#include "engine/rules/events.h"

#define MIN_FONT_PIXELS 8.0
#define MIN_GRAIN_PIXELS 26 /* below this a map is a thumbnail, without names */
#define MAX_NAME_CHARACTERS 36

typedef struct {
    OcPainter *painter;
    GArray *taken;      /* OcBox */
    GArray *near;       /* those of `taken` that matter to the territory in hand */
    OcCellTable *lanes; /* the cells that a lane crosses */
} Layout;

/* A name broken into lines, with its width at size 1. */
typedef struct {
    char *lines[OC_NAME_LINES + 1];
    guint n_lines;
    double width;
} Setting;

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

            cost += region == (int)territory ? 0 : region < 0 ? 0.35 : 1;
            cost += oc_cell_table_has(layout->lanes, cell) ? 1.5 : 0;
        }
    }
    return cost / 14;
}

static OcCellTable *index_lanes(const OcScene *scene)
{
    OcCellTable *cells = oc_cell_table_new();

    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = &g_array_index(scene->routes, OcRoute, i);
        for (guint c = 0; route->kind == OC_ROUTE_LANE && c < route->n_curves; c++)
            for (guint step = 0; step <= 10; step++)
                oc_cell_table_set(cells, oc_cell_at(oc_curve_at(&route->curves[c], step / 10.0)),
                                  0);
    }
    return cells;
}

static double font_size(const OcPainter *painter)
{
    const double grain = painter->scene->grain * painter->scale;
    const double pixels = MAX(MIN(grain * 0.155, 10 + grain * 0.035), MIN_FONT_PIXELS + 0.5);

    return oc_painter_px(painter, round(pixels * painter->text_scale * 2) / 2);
}

static gboolean shows_names(const OcPainter *painter)
{
    return painter->picture.names && painter->scene->grain * painter->scale >= MIN_GRAIN_PIXELS;
}

static void place_pieces(Layout *layout, guint territory)
{
    const OcPainter *painter = layout->painter;
    const OcPoint heart = painter->scene->regions[territory].heart;
    const double piece = painter->piece;
    const double left = piece * (painter->troops ? 1.6 : 0.55);
    const gboolean event = oc_events_token_at(painter->picture.state, (OcTerritory)territory) >= 0;
    const double right = piece * (event ? 1.6 : 0.55);
    /* The group is centred, and leaves room for the name above it. */
    const OcPoint ideal = {heart.x + (left - right) / 2,
                           heart.y + (shows_names(painter) ? font_size(painter) * 0.65 : 0)};
    OcPlot *plot = oc_painter_plot(painter, territory);
    double best = INFINITY;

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
        cost += 3 * trespass(layout, territory, box);
        if (cost < best) {
            best = cost;
            plot->count = at;
            plot->pieces = box;
        }
    }
    g_array_append_val(layout->taken, plot->pieces);
}

/* Breaks a name after spaces and hyphens into lines of about the same length. */
static gboolean break_lines(const char *name, guint n_lines, Setting *setting)
{
    const char *start = name;

    *setting = (Setting){0};
    for (guint left = n_lines; left > 0; left--) {
        const char *end = start + strlen(start);
        const char *ideal = start + (end - start) / left;
        const char *cut = left == 1 ? end : NULL;

        for (const char *c = start + 1; left > 1 && c + 1 < end; c++)
            if ((*c == ' ' || *c == '-') && (!cut || ABS(c - ideal) < ABS(cut - 1 - ideal)))
                cut = c + 1;
        if (!cut)
            return FALSE;

        char *line = g_strstrip(g_strndup(start, (gsize)(cut - start)));
        setting->lines[setting->n_lines++] = line;
        setting->width = MAX(setting->width, oc_lettering_width(OC_FONT_BOLD, line));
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
            cost += 3.5 * trespass(layout, territory, box);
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
    const double reach = full * (oc_lettering_width(OC_FONT_BOLD, name) + 5) + 2 * painter->piece;
    const double least = oc_painter_px(painter, MIN_FONT_PIXELS * painter->text_scale);
    double best = INFINITY;

    gather_near(layout, oc_box_around(plot->count, reach, reach));
    for (guint n_lines = 1; *name && n_lines <= OC_NAME_LINES; n_lines++) {
        Setting setting;
        const gboolean broken = break_lines(name, n_lines, &setting);

        for (guint step = 0; broken && step < 3; step++) {
            const double font = MAX(full * (1 - 0.11 * step), least);
            const OcPoint half = {font * (setting.width / 2 + 0.15),
                                  font * OC_LINE_HEIGHT * n_lines / 2};

            if (!try_places(layout, territory, half, 0.3 * step + 0.14 * (n_lines - 1), &best))
                continue;
            plot->font = font;
            for (guint i = 0; i < OC_NAME_LINES; i++) {
                g_free(plot->lines[i]);
                plot->lines[i] = g_strdup(setting.lines[i]);
            }
        }
        for (guint i = 0; i < setting.n_lines; i++)
            g_free(setting.lines[i]);
    }
    if (!oc_box_is_empty(plot->name))
        g_array_append_val(layout->taken, plot->name);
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
    g_autoptr(OcCellTable) lanes = index_lanes(scene);
    Layout layout = {painter, taken, near, lanes};
    const double port = oc_painter_port_size(painter) / 2;

    for (guint t = 0; t < scene->n_regions; t++) {
        const OcPlot plot = {scene->regions[t].heart, OC_EMPTY_BOX, OC_EMPTY_BOX};
        g_array_append_val(painter->plots, plot);
        if (scene->regions[t].hexes->len > 0)
            g_array_append_val(order, t);
    }
    g_array_sort_with_data(order, compare_sizes, scene->regions);

    for (guint i = 0; oc_painter_shows_ports(painter) && i < scene->map->ports->len; i++) {
        const OcBox box = oc_box_around(scene->harbours[i].at, port, port);
        if (scene->harbours[i].territory >= 0)
            g_array_append_val(taken, box);
    }
    for (guint i = 0; painter->picture.state && i < order->len; i++)
        place_pieces(&layout, g_array_index(order, guint, i));
    for (guint i = 0; shows_names(painter) && i < order->len; i++)
        place_name(&layout, g_array_index(order, guint, i));
}
