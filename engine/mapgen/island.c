/* An island grows a hex at a time, always on the lowest free cell that touches two hexes, which
 * keeps the two-neighbour rule. A plan, made for the style, gives each cell a height or marks it as
 * water. A symmetric island uses the western half of its plan for both sides. Lengths are in steps
 * between neighbouring cells. */
#include <math.h>

#include "engine/mapgen/island-private.h"

#define MAX_FEATURES 8
#define STEP 1.7320508075688772 /* A step is this long in the plane of OcPoint. */
#define WATER G_MAXDOUBLE

typedef struct {
    OcPoint at;
    OcPoint heading; /* A bay opens to the sea in this direction. */
    double radius;
} Feature;

typedef struct {
    OcIslandStyle style;
    guint hexes;
    double radius; /* A round island of that many hexes has this radius. */
    guint64 noise_seed;
    guint n_features;
    Feature features[MAX_FEATURES]; /* These are bays, lakes, or islands between straits. */
} Plan;

typedef struct {
    OcCell cell;
    double height;
} Site;

typedef struct {
    const Plan *plan;
    const OcIsometry *symmetry; /* It is NULL for an asymmetric island. */
    OcCellTable *land;
    OcCellTable *seen; /* These cells are or have been in `sites`. */
    GArray *sites;     /* The next hex may go on any of these Site items. */
} Growth;

/* Geometry */

static double between(OcRng *rng, double low, double high)
{
    return low + (high - low) * oc_rng_unit(rng);
}

static double distance(OcPoint a, OcPoint b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static OcPoint advance(OcPoint from, OcPoint heading, double length)
{
    return (OcPoint){from.x + heading.x * length, from.y + heading.y * length};
}

static OcPoint point_of(OcCell cell)
{
    return (OcPoint){cell.q + cell.r / 2.0, cell.r * STEP / 2};
}

static OcCell cell_of(OcPoint point)
{
    return oc_cell_at((OcPoint){point.x * STEP, point.y * STEP});
}

/* Returns a unit vector about `turns` (0 or more) of the way round from east. */
static OcPoint heading_of(double turns)
{
    const guint sixth = (guint)(turns * OC_DIRECTIONS);
    const double rest = turns * OC_DIRECTIONS - sixth;
    const OcPoint origin = {0, 0};
    const OcPoint from = point_of(oc_cell_neighbour(oc_cell(0, 0), sixth));
    const OcPoint to = point_of(oc_cell_neighbour(oc_cell(0, 0), sixth + 1));
    const OcPoint mixed = advance(advance(origin, from, 1 - rest), to, rest);

    return advance(origin, mixed, 1 / distance(origin, mixed));
}

static double lattice(guint64 seed, int x, int y)
{
    OcRng rng = oc_rng_new(seed, (guint64)(guint32)x << 32 | (guint32)y);
    return between(&rng, -1, 1);
}

/* Returns smooth noise from -1 to 1, with bumps about `size` across. */
static double noise(guint64 seed, OcPoint point, double size)
{
    /* The offset keeps the coordinates positive, so that the casts round down. */
    const double offset = OC_MAX_COORDINATE + 0.37;
    const double x = point.x / size + offset;
    const double y = point.y / size + offset;
    const int left = (int)x;
    const int top = (int)y;
    const double u = (x - left) * (x - left) * (3 - 2 * (x - left));
    const double v = (y - top) * (y - top) * (3 - 2 * (y - top));

    return (1 - v) * ((1 - u) * lattice(seed, left, top) + u * lattice(seed, left + 1, top)) +
           v * ((1 - u) * lattice(seed, left, top + 1) + u * lattice(seed, left + 1, top + 1));
}

/* Plans */

static guint count_features(const Plan *plan, double least, double per_radius, OcRng *rng)
{
    return MIN((guint)(least + per_radius * plan->radius + oc_rng_unit(rng)), MAX_FEATURES);
}

static void plan_bays(Plan *plan, OcRng *rng)
{
    const double start = oc_rng_unit(rng);

    plan->n_features = count_features(plan, 1.7, 0.3, rng);
    for (guint i = 0; i < plan->n_features; i++) {
        const double turns = start + (i + between(rng, 0, 0.5)) / plan->n_features;
        const OcPoint heading = heading_of(turns);
        const double head = MAX(1.2, plan->radius * between(rng, 0.3, 0.8) +
                                         0.03 * plan->hexes / plan->radius - 0.3);
        const OcPoint at = {heading.x * head * 1.2, heading.y * head * 0.85};
        const double slant = between(rng, -0.07, 0.07);

        plan->features[i] = (Feature){at, heading_of(1 + turns + slant),
                                      0.4 + plan->radius * between(rng, 0.04, 0.15)};
    }
}

/* Puts each feature `gap` from an earlier one and no nearer to any other, in a cluster that is
 * wider than tall, like a window. `parents` gets the earlier one. */
static void scatter(Plan *plan, double radius, double gap, guint *parents, OcRng *rng)
{
    plan->features[0] = (Feature){.radius = radius * between(rng, 0.85, 1.15)};
    for (guint i = 1; i < plan->n_features; i++) {
        Feature *feature = &plan->features[i];
        double best = G_MAXDOUBLE;

        feature->radius = radius * between(rng, 0.75, 1.25);
        for (guint tries = 0; tries < 5 || best == G_MAXDOUBLE; tries++) {
            const guint parent = oc_rng_below(rng, i);
            const Feature *from = &plan->features[parent];
            const OcPoint at = advance(from->at, heading_of(oc_rng_unit(rng)),
                                       from->radius + gap + feature->radius);
            double cost = at.x * at.x + 4 * at.y * at.y;

            for (guint j = 0; j < i; j++)
                if (distance(at, plan->features[j].at) <
                    0.98 * (plan->features[j].radius + gap + feature->radius))
                    cost = G_MAXDOUBLE;
            if (cost < best) {
                best = cost;
                feature->at = point_of(cell_of(at));
                parents[i] = parent;
            }
        }
    }
}

/* Heights. The ground is warped by noise first, which bends every bay and shore. */

static double height_of_dome(OcPoint point)
{
    return distance((OcPoint){point.x * 0.8, point.y}, (OcPoint){0, 0});
}

static double height_among_bays(const Plan *plan, OcPoint point)
{
    double inland = G_MAXDOUBLE;

    for (guint i = 0; i < plan->n_features; i++) {
        const Feature *bay = &plan->features[i];
        const double out =
            MAX(0, (point.x - bay->at.x) * bay->heading.x + (point.y - bay->at.y) * bay->heading.y);
        const double ashore = distance(point, advance(bay->at, bay->heading, out)) - bay->radius;
        inland = MIN(inland, ashore - 0.1 * out);
    }
    /* Ground near a bay is a little higher, which rounds the headlands off. */
    return inland < 0 ? WATER : height_of_dome(point) - 0.6 * MIN(inland, 0.25 * plan->radius);
}

/* Measures how far a point is outside the nearest feature, and outside the next nearest. */
static void measure_features(const Plan *plan, OcPoint point, double *nearest, double *next)
{
    *nearest = *next = G_MAXDOUBLE;
    for (guint i = 0; i < plan->n_features; i++) {
        const double outside = distance(point, plan->features[i].at) - plan->features[i].radius;
        *next = MIN(*next, MAX(*nearest, outside));
        *nearest = MIN(*nearest, outside);
    }
}

static double height_of(const Plan *plan, OcCell cell)
{
    const OcPoint flat = point_of(cell);
    const double size = 1.5 + 0.3 * plan->radius;
    const double warp = 0.16 * plan->radius;
    const OcPoint point = {flat.x + warp * noise(plan->noise_seed, flat, size),
                           flat.y + warp * noise(plan->noise_seed + 1, flat, size)};
    const double roughness = 0.55 * noise(plan->noise_seed + 2, flat, 1.7) +
                             0.12 * plan->radius * noise(plan->noise_seed + 3, flat, 0.8 * size);
    double nearest, next;

    if (plan->style == OC_STYLE_COMPACT)
        return height_of_dome(point) + roughness;
    if (plan->style == OC_STYLE_BAYS)
        return height_among_bays(plan, point) + roughness;

    measure_features(plan, point, &nearest, &next);
    if (plan->style == OC_STYLE_LAKES)
        return nearest < 0 ? WATER : nearest + roughness;
    return next - nearest < 1.3 + 0.08 * plan->radius ? WATER : nearest + roughness;
}

/* Growth */

static OcCell image_of(const Growth *growth, OcCell cell)
{
    return growth->symmetry != NULL ? oc_isometry_apply(growth->symmetry, cell) : cell;
}

/* Returns whichever of a cell and its image lies further west, or further north in a tie. */
static OcCell western_of(const Growth *growth, OcCell cell)
{
    const OcCell image = image_of(growth, cell);
    const int eastwards = 2 * (image.q - cell.q) + image.r - cell.r;

    return eastwards > 0 || (eastwards == 0 && image.r > cell.r) ? cell : image;
}

static void raise_one_hex(Growth *growth, OcCell cell)
{
    oc_cell_table_set(growth->land, cell, 0);
    for (guint d = 0; d < OC_DIRECTIONS; d++) {
        const OcCell next = oc_cell_neighbour(cell, d);
        if (oc_cell_table_has(growth->seen, next) ||
            oc_cell_table_count_around(growth->land, next) < 2)
            continue;

        const Site site = {next, height_of(growth->plan, western_of(growth, next))};
        oc_cell_table_set(growth->seen, next, 0);
        if (site.height < WATER)
            g_array_append_val(growth->sites, site);
    }
}

static void raise_hex(Growth *growth, OcCell cell)
{
    raise_one_hex(growth, cell);
    if (growth->symmetry != NULL)
        raise_one_hex(growth, image_of(growth, cell));
}

static void raise_line(Growth *growth, OcPoint from, OcPoint to)
{
    const guint steps = MAX(1, oc_cell_distance(cell_of(from), cell_of(to)));
    const OcPoint way = {to.x - from.x, to.y - from.y};

    /* The nudge keeps the line off the edges between cells. */
    from = advance(from, (OcPoint){1, 2}, 1e-4);
    for (guint i = 0; i <= steps; i++) {
        const OcCell cell = cell_of(advance(from, way, (double)i / steps));

        if (oc_cell_equal(cell, western_of(growth, cell)))
            raise_hex(growth, cell);
    }
}

static void raise_pair(Growth *growth, OcPoint at)
{
    raise_hex(growth, cell_of(at));
    raise_hex(growth, oc_cell_neighbour(cell_of(at), 0));
}

static void start_lakes(Plan *plan, Growth *growth, gboolean needs_central_hex, OcRng *rng)
{
    guint parents[MAX_FEATURES];

    plan->n_features = MAX(1, count_features(plan, 0, 0.5, rng));
    const double room = plan->radius / sqrt(plan->n_features);
    scatter(plan, 0.43 * room, 0.62 * room + 0.3, parents, rng);
    if (!needs_central_hex) {
        raise_pair(growth, (OcPoint){-0.5, -plan->features[0].radius - 0.8});
        return;
    }

    /* The lakes move west, so that the centre of the half-turn is land. */
    const double shift = plan->features[0].radius + 1.3;
    for (guint i = 0; i < plan->n_features; i++)
        plan->features[i].at.x -= shift;
    raise_pair(growth, (OcPoint){0, 0});
}

static void start_straits(Plan *plan, Growth *growth, OcRng *rng)
{
    guint parents[MAX_FEATURES];

    plan->n_features = MAX(2, count_features(plan, 1.7, 0.33, rng));
    const double room = plan->radius / sqrt(plan->n_features);
    scatter(plan, 0.9 * room, 1.0 + 0.1 * plan->radius, parents, rng);
    for (guint i = 1; i < plan->n_features; i++) {
        const OcPoint from = plan->features[parents[i]].at;
        const OcPoint to = plan->features[i].at;
        const OcPoint aside = ABS(to.x - from.x) > ABS(to.y - from.y) ? point_of(oc_cell(0, 1))
                                                                      : point_of(oc_cell(1, 0));
        raise_line(growth, from, to);
        if (plan->hexes >= 100)
            raise_line(growth, advance(from, aside, 1), advance(to, aside, 1));
    }
}

static void grow(Growth *growth)
{
    while (oc_cell_table_size(growth->land) < growth->plan->hexes && growth->sites->len > 0) {
        const Site *sites = &g_array_index(growth->sites, Site, 0);
        guint lowest = 0;

        for (guint i = 1; i < growth->sites->len; i++)
            if (sites[i].height < sites[lowest].height)
                lowest = i;

        const OcCell cell = sites[lowest].cell;
        const guint added = oc_cell_equal(cell, image_of(growth, cell)) ? 1 : 2;

        g_array_remove_index_fast(growth->sites, lowest);
        if (oc_cell_table_size(growth->land) + added <= growth->plan->hexes)
            raise_hex(growth, cell);
    }
}

/* By Euler's formula, one piece of land has 1 - hexes + borders - triple points lakes. */
static int count_lakes(const OcCellTable *land, const GArray *cells)
{
    int lakes = 1 - (int)cells->len;

    for (guint i = 0; i < cells->len; i++) {
        gboolean has[3];
        for (guint d = 0; d < 3; d++)
            has[d] = oc_cell_table_has(land, oc_cell_neighbour(g_array_index(cells, OcCell, i), d));
        lakes += has[0] + has[1] + has[2] - (has[0] && has[1]) - (has[1] && has[2]);
    }
    return lakes;
}

static gboolean is_one_piece(const OcCellTable *land, const GArray *cells)
{
    g_autoptr(OcCellTable) reached = oc_cell_table_new();

    oc_cell_table_set(reached, g_array_index(cells, OcCell, 0), 0);
    oc_cell_table_flood(land, reached);
    return oc_cell_table_size(reached) == cells->len;
}

static gboolean has_planned_lakes(const Growth *growth, int lakes)
{
    if (growth->plan->style != OC_STYLE_LAKES)
        return lakes == 0;
    return growth->symmetry != NULL ? lakes > 0 : lakes == (int)growth->plan->n_features;
}

static gboolean came_out_well(const Growth *growth, const GArray *cells)
{
    const Plan *plan = growth->plan;
    const OcCellTable *land = growth->land;
    OcPoint low = {G_MAXDOUBLE, G_MAXDOUBLE};
    OcPoint high = {-G_MAXDOUBLE, -G_MAXDOUBLE};
    guint coast = 0;

    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = g_array_index(cells, OcCell, i);
        const OcPoint point = point_of(cell);
        const guint around = oc_cell_table_count_around(land, cell);

        if (around < 2)
            return FALSE;
        coast += OC_DIRECTIONS - around;
        low = (OcPoint){MIN(low.x, point.x), MIN(low.y, point.y)};
        high = (OcPoint){MAX(high.x, point.x), MAX(high.y, point.y)};
    }

    const double aspect = (high.x - low.x + 1) / (high.y - low.y + 1);
    /* This compares the coast with the shortest that so many hexes can have. */
    const double winding = coast / (2 * sqrt(12.0 * cells->len - 3));
    const gboolean indented = plan->style == OC_STYLE_BAYS || plan->style == OC_STYLE_STRAITS;

    if (indented && winding < MIN(1.5, 1.02 + 0.13 * plan->radius))
        return FALSE;
    return aspect >= 1 && aspect <= 2.4 && is_one_piece(land, cells) &&
           has_planned_lakes(growth, count_lakes(land, cells));
}

/* A half-turn about a hex leaves that hex in place, so it suits an odd number of hexes. For an even
 * number, the centre lies on the edge between two cells. */
static OcIsometry choose_symmetry(const OcRecipe *recipe)
{
    if (recipe->symmetry == OC_ISLAND_MIRROR)
        return (OcIsometry){.mirrored = TRUE};
    return (OcIsometry){.sixths = OC_DIRECTIONS / 2, .shift = oc_cell(recipe->hexes % 2 == 0, 0)};
}

GArray *oc_island_shape(const OcRecipe *recipe, OcIsometry *symmetry, OcRng *rng)
{
    const guint hexes = recipe->hexes;
    const OcIslandStyle style = recipe->style;
    Plan plan = {style, hexes, sqrt(hexes * STEP / 2 / G_PI), oc_rng_next(rng)};
    g_autoptr(OcCellTable) land = oc_cell_table_new();
    g_autoptr(OcCellTable) seen = oc_cell_table_new();
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
    Growth growth = {&plan, recipe->symmetry != OC_ISLAND_ASYMMETRIC ? symmetry : NULL, land, seen,
                     sites};

    *symmetry = choose_symmetry(recipe);
    if (style == OC_STYLE_BAYS)
        plan_bays(&plan, rng);
    if (style == OC_STYLE_LAKES)
        start_lakes(&plan, &growth, recipe->symmetry == OC_ISLAND_HALF_TURN && hexes % 2 == 1, rng);
    else if (style == OC_STYLE_STRAITS)
        start_straits(&plan, &growth, rng);
    else
        raise_pair(&growth, (OcPoint){0, 0});
    grow(&growth);

    g_autoptr(GArray) cells = oc_cell_table_cells(land);
    return cells->len == hexes && came_out_well(&growth, cells) ? g_steal_pointer(&cells) : NULL;
}
