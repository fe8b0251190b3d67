/* Places the names of territories and the labels of continents. */
#include "ui/render/label-space-private.h"

/* With more continents than this, each label is tried at its smallest size only, to save time. */
#define MANY_CONTINENTS 40

/* A continent's label goes from its full size to the smallest in this many steps. */
#define SIZE_STEPS 4

/* At most this fraction of a name lies on other territories, or it would seem to be theirs. */
#define MAX_FOREIGN 0.49

typedef struct {
    OcLabelSpace *space;
    guint index; /* This indexes the territory or the continent. */
    OcLabel *best;
    double best_cost;

    /* What is being tried */
    OcTextBlock text;
    double font_size;
    OcPoint half; /* half the width and the height of its box */
} Search;

/* Returns the box that labels stay in. A fitted view has a few pixels to spare around the board. */
static OcBox find_limits(const OcLabelSpace *space)
{
    return oc_box_grow(space->scene->box, 3 / space->options->scale);
}

static void accept(Search *search, OcBox box, double cost)
{
    search->best_cost = cost;
    *search->best = (OcLabel){box, search->font_size, search->text};
}

/* Tries a name on a grid of places around a box. A name that the map's designer has placed may lie
 * on any ground. */
static void try_name_around(Search *search, OcBox core, double base_cost, gboolean by_designer)
{
    static const int rows[] = {-3, 0, 3, -1, 1, -2, 2, -4, 4};
    static const int columns[] = {0, -1, 1, -2, 2, -3, 3, -4, 4};
    const OcLabelSpace *space = search->space;
    const gboolean around_pieces = oc_box_width(core) > 0;
    const OcPoint middle = oc_box_centre(core);
    const OcPoint reach = {(oc_box_width(core) / 2 + search->half.x) * 1.01,
                           (oc_box_height(core) / 2 + search->half.y) * 1.01};
    const gboolean many = space->scene->n_regions > OC_MANY_TERRITORIES;

    for (guint r = 0; r < (many ? 3 : G_N_ELEMENTS(rows)); r++) {
        for (guint c = 0; c < (many ? 5 : G_N_ELEMENTS(columns)); c++) {
            const OcPoint at = {middle.x + reach.x * columns[c] / 4,
                                middle.y + reach.y * rows[r] / 3};
            const OcBox box = oc_box_around(at, search->half.x, search->half.y);
            const double row_cost = around_pieces
                                        ? 0.04 * ABS(rows[r] + 3) + (ABS(rows[r]) > 3 ? 0.4 : 0)
                                        : 0.12 * ABS(rows[r]);
            double cost = base_cost + row_cost + 0.11 * ABS(columns[c]);

            if (cost >= search->best_cost)
                continue;

            const OcTaken taken = oc_label_space_find(space, box);

            cost += taken & OC_TAKEN_TAG ? 2.2 : 0;
            if ((taken & OC_TAKEN_SOLID) || cost >= search->best_cost)
                continue;
            if (!by_designer) {
                const OcCoverage under = oc_label_space_cover(
                    space, oc_box_grow(box, -search->font_size * 0.2), search->index, MAX_FOREIGN);
                const OcBox wider =
                    oc_box_around(at, search->half.x + search->font_size * 0.7, search->half.y);

                if (under.foreign > MAX_FOREIGN || !oc_box_contains(find_limits(space), box))
                    continue;
                cost += 2.6 * under.sea + 8 * under.foreign + 6 * under.lanes;
                /* Names side by side with no gap read as one. */
                if (cost < search->best_cost &&
                    (oc_label_space_find(space, wider) & OC_TAKEN_SOLID))
                    cost += 0.6;
            }
            if (cost < search->best_cost)
                accept(search, box, cost);
        }
    }
}

void oc_place_name(OcLabelSpace *space, guint territory, OcTerritoryLayout *layout)
{
    const OcMapTerritory *about = oc_map_territory(space->scene->map, territory);
    const char *name = oc_text_get(&about->name);
    const OcBox pieces = oc_territory_layout_pieces(layout);
    const OcBox core = oc_box_is_empty(pieces) ? oc_box_around(layout->anchor, 0, 0) : pieces;
    const OcBox chosen = oc_box_around(oc_cell_centre(about->label), 0, 0);
    const double least = OC_MIN_FONT_PIXELS / space->options->scale;
    Search search = {space, territory, &layout->name, INFINITY};

    for (guint n_lines = 1; *name && n_lines <= OC_MAX_TEXT_LINES; n_lines++) {
        if (!oc_text_block_init(&search.text, OC_FONT_BOLD, name, n_lines))
            break;
        if (n_lines == 1) {
            const OcBox area = about->has_label ? oc_box_union(core, chosen) : core;
            const double across = space->font_size * (search.text.width + 2);
            const double down = space->font_size * 5;

            oc_label_space_focus(
                space, (OcBox){area.x0 - across, area.y0 - down, area.x1 + across, area.y1 + down});
        }
        for (guint step = 0; step < 5; step++) {
            const double cost = 0.3 * step * (1 + 0.2 * step) + 0.1 * (n_lines - 1);

            search.font_size = MAX(space->font_size * (1 - 0.11 * step), least);
            search.half = (OcPoint){search.font_size * (search.text.width / 2 + 0.15),
                                    search.font_size * OC_LINE_HEIGHT * n_lines / 2};
            if (about->has_label)
                try_name_around(&search, chosen, cost, TRUE);
            try_name_around(&search, core, cost + (about->has_label ? 1 : 0), FALSE);
            if (!oc_box_is_empty(pieces))
                try_name_around(&search, layout->badge, cost + (about->has_label ? 1 : 0.3), FALSE);
            if (search.font_size == least)
                break;
        }
    }
    oc_label_space_take(space, layout->name.box, OC_TAKEN_SOLID);
}

/* Returns the cost of the ground under and around a continent's label. Open sea costs nothing. */
static double continent_ground_cost(const Search *search, OcBox box, double limit)
{
    const OcScene *scene = search->space->scene;
    const double margin = search->font_size * 0.9;
    const guint columns = 2 + (guint)MIN(oc_box_width(box) / 1.2, 20);
    const guint rows = 2 + (guint)MIN(oc_box_height(box) / 1.2, 4);
    const double share = 1.0 / ((columns + 1) * (rows + 1));
    double cost = 0;

    for (guint row = 0; row <= rows && cost < limit; row++) {
        for (guint column = 0; column <= columns; column++) {
            const OcPoint part = {(double)column / columns, (double)row / rows};
            const OcPoint at = {box.x0 + oc_box_width(box) * part.x,
                                box.y0 + oc_box_height(box) * part.y};
            const OcCell cell = oc_cell_at(at);
            const int under = oc_cell_table_get(scene->land, cell);
            const int near = oc_scene_region_at(scene, (OcPoint){at.x + margin * (2 * part.x - 1),
                                                                 at.y + margin * (2 * part.y - 1)});

            if (under >= 0)
                cost += share * (scene->regions[under].continent == (int)search->index ? 14 : 60);
            if (near >= 0)
                cost += share * (scene->regions[near].continent == (int)search->index ? 1 : 14);
            if (oc_cell_table_has(scene->route_cells, cell))
                cost += share * 50;
        }
    }
    return cost;
}

static void try_continent_at(Search *search, OcPoint at, double cost, gboolean by_designer)
{
    const OcLabelSpace *space = search->space;
    const OcBox box = oc_box_around(at, search->half.x, search->half.y);

    if (cost >= search->best_cost || (!by_designer && !oc_box_contains(find_limits(space), box)) ||
        oc_label_space_find(space, box))
        return;
    if (!by_designer)
        cost += continent_ground_cost(search, box, search->best_cost - cost);
    if (cost < search->best_cost)
        accept(search, box, cost);
}

/* Tries a label beside points of the continent's outline, on both sides of it. The cost grows with
 * the distance from the continent's centre. */
static void try_continent_label(Search *search, OcPoint centre, double base_cost)
{
    const OcScene *scene = search->space->scene;
    const OcMapContinent *about = oc_map_continent(scene->map, search->index);
    const OcOutline *outline = scene->continents->pdata[search->index];
    const guint samples = CLAMP(400 / scene->map->continents->len, 1, 48);
    const double radius = scene->territory_size * 1.2;
    const double gap = search->font_size * 0.5 + 0.7;

    if (about->has_label) {
        const OcPoint at = oc_cell_centre(about->label);

        for (int row = -2; row <= 2; row++)
            try_continent_at(search, (OcPoint){at.x, at.y + row * search->half.y},
                             base_cost - 10 + ABS(row), TRUE);
    }
    for (guint i = 0; i < outline->corners->len && base_cost < search->best_cost;
         i += 1 + outline->corners->len / samples) {
        for (guint way = 0; way < 8; way++) {
            const OcPoint shore = oc_outline_corner(outline, i)->at;
            const OcPoint away = oc_point_step((OcPoint){0, 0}, G_PI_4 * way, way % 2 ? 1.3 : 1);
            const OcPoint at = {shore.x + away.x * (search->half.x + gap),
                                shore.y + away.y * (search->half.y + gap)};

            try_continent_at(search, at, base_cost + oc_point_distance(at, centre) / radius, FALSE);
        }
    }
}

static OcPoint find_continent_centre(const OcScene *scene, guint continent)
{
    OcPoint centre = {0, 0};
    guint hexes = 0;

    for (guint t = 0; t < scene->n_regions; t++) {
        const OcRegion *region = &scene->regions[t];

        if (region->continent == (int)continent && region->hexes->len > 0) {
            hexes += region->hexes->len;
            centre = oc_point_mix(centre, region->centre, (double)region->hexes->len / hexes);
        }
    }
    return centre;
}

/* A label is a plate with the name and, at its right end, a disc with the bonus. */
static void measure_plate(Search *search)
{
    const double lines = MAX(search->text.n_lines, 1) * OC_LINE_HEIGHT;
    const double name = search->text.n_lines > 0 ? search->text.width + 0.85 : 0;

    search->half =
        (OcPoint){search->font_size * (name + 1.7) / 2, search->font_size * (lines + 0.64) / 2};
}

void oc_place_continent_label(OcLabelSpace *space, guint continent, OcLabel *label)
{
    const OcMapContinent *about = oc_map_continent(space->scene->map, continent);
    const OcOutline *outline = space->scene->continents->pdata[continent];
    const OcPoint centre = find_continent_centre(space->scene, continent);
    const gboolean many = space->scene->map->continents->len > MANY_CONTINENTS;
    const double full = space->font_size * 1.12;
    const double least = MIN(full, OC_MIN_FONT_PIXELS / space->options->scale);
    Search search = {space, continent, label, INFINITY};
    OcBox area = outline->box;

    if (oc_box_is_empty(outline->box))
        return;
    if (about->has_label)
        area = oc_box_add(area, oc_cell_centre(about->label));
    oc_text_block_init(&search.text, OC_FONT_TITLE, oc_text_get(&about->name), 1);
    oc_label_space_focus(space, oc_box_grow(area, full * (search.text.width + 6) + 1));
    for (guint n_lines = 1; n_lines <= (many ? 1U : 2U); n_lines++) {
        if (!oc_text_block_init(&search.text, OC_FONT_TITLE, oc_text_get(&about->name), n_lines))
            break;
        for (guint step = many ? SIZE_STEPS : 0; step <= SIZE_STEPS; step++) {
            search.font_size = full + (least - full) * step / SIZE_STEPS;
            measure_plate(&search);
            try_continent_label(&search, centre, 0.25 * step * (step + 1) + 0.5 * (n_lines - 1));
        }
    }

    /* With no room for the name, the bonus is shown alone, as small as it has to be. */
    search.text = (OcTextBlock){0};
    for (guint step = 0; step < 8 && search.best_cost > 24; step++) {
        search.font_size = least * pow(0.75, step);
        measure_plate(&search);
        try_continent_label(&search, centre, 18 + 3 * step);
    }
    if (isinf(search.best_cost))
        accept(&search, oc_box_around(centre, search.half.x, search.half.y), 0);
    oc_label_space_take(space, label->box, OC_TAKEN_SOLID);
}
