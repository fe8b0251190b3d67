/* This file turns bare land into a duel map. A layout says where the homes and the tokens go, and
 * the best of several random layouts is kept. Hexes are numbered by their index in the land. */
#include <math.h>

#include "engine/map/shore.h"
#include "engine/mapgen/island-private.h"
#include "engine/mapgen/place.h"

#define NONE G_MAXUINT16
#define LAYOUTS 24      /* At least this many layouts are tried. */
#define TOKEN_TRIES 400 /* Each layout tries this many sets of tokens. */
#define MOST_BIAS 4     /* A token lies at most this many steps nearer to one home. */
#define ENOUGH_GAP 3    /* Homes that lie more steps apart than this are no better. */

typedef struct {
    gboolean cramped;
    guint n;
    guint home_size; /* Each home has this many hexes. */
    const OcCell *cells;
    guint16 around[OC_MAX_DUEL_HEXES][OC_DIRECTIONS]; /* NONE stands for water. */
    guint n_coast;
    guint16 coast[OC_MAX_DUEL_HEXES];  /* These hexes lie next to a berth. */
    const OcIsometry *symmetry;        /* It is NULL for asymmetric land. */
    guint16 images[OC_MAX_DUEL_HEXES]; /* The symmetry takes each hex to this one. */
} Land;

typedef struct {
    guint8 sides[OC_MAX_DUEL_HEXES]; /* OcSide */
    guint16 tokens[OC_TOKENS];
    int score;
} Layout;

static void index_land(Land *land, const GArray *cells)
{
    g_autoptr(OcCellTable) index = oc_cell_table_new();

    land->n = cells->len;
    land->cells = &g_array_index(cells, OcCell, 0);
    for (guint h = 0; h < land->n; h++)
        oc_cell_table_set(index, land->cells[h], h);

    g_autoptr(OcShore) shore = oc_shore_new(index);
    for (guint h = 0; h < land->n; h++) {
        gboolean coastal = FALSE;
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const OcCell cell = oc_cell_neighbour(land->cells[h], d);
            const int next = oc_cell_table_get(index, cell);
            land->around[h][d] = next >= 0 ? next : NONE;
            coastal |= next < 0 && oc_shore_find(shore, cell) != OC_NO_BERTH;
        }
        if (land->symmetry != NULL)
            land->images[h] =
                oc_cell_table_get(index, oc_isometry_apply(land->symmetry, land->cells[h]));
        if (coastal)
            land->coast[land->n_coast++] = h;
    }
}

/* Walks outwards from the first `n_sources` hexes of `order`, and lists the rest there as it meets
 * them. */
static void walk(const Land *land, guint16 *order, guint n_sources, guint16 *steps)
{
    guint n = n_sources;

    for (guint h = 0; h < land->n; h++)
        steps[h] = NONE;
    for (guint i = 0; i < n_sources; i++)
        steps[order[i]] = 0;
    for (guint i = 0; i < n; i++)
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const guint16 next = land->around[order[i]][d];
            if (next != NONE && steps[next] == NONE) {
                steps[next] = steps[order[i]] + 1;
                order[n++] = next;
            }
        }
}

/* A home has at most six hexes of 32, as in the box, and a smaller share of a larger island. Only
 * the second player is reinforced in the first round, so large homes are a handicap for whoever
 * starts. The size is therefore drawn, from two thirds of that limit up. */
static guint draw_home_size(guint n_hexes, OcRng *rng)
{
    const guint most = (guint)(MIN(n_hexes * 3 / 16.0, sqrt(n_hexes) * 1.1) + 0.25);

    return most - oc_rng_below(rng, most / 3 + 1);
}

/* Colours the hexes nearest to a point of the coast, and measures the steps from them to every hex.
 * On symmetric land, the second home is the image of the first. */
static gboolean place_home(const Land *land, OcSide side, Layout *layout, guint16 *steps,
                           OcRng *rng)
{
    guint16 order[OC_MAX_DUEL_HEXES] = {land->coast[oc_rng_below(rng, land->n_coast)]};

    walk(land, order, 1, steps);
    if (land->symmetry != NULL && side == OC_SIDE_B)
        for (guint h = 0, n = 0; h < land->n; h++)
            if (layout->sides[h] == OC_SIDE_A)
                order[n++] = land->images[h];
    for (guint i = 0; i < land->home_size; i++) {
        if (layout->sides[order[i]] != OC_SIDE_NEUTRAL)
            return FALSE;
        layout->sides[order[i]] = side;
    }
    walk(land, order, land->home_size, steps);
    return TRUE;
}

/* Above all the tokens must be far from each other, or a rush takes all three in two turns. They
 * should not lie next to a home, and should be equally far from both homes: all together in any
 * case, and each of them if the land allows it. */
static int rate_tokens(const Land *land, const guint16 tokens[OC_TOKENS], const guint16 *from_a,
                       const guint16 *from_b)
{
    int closest = G_MAXINT, spread = 0, imbalance = 0, bias = 0, next_to_home = 0;

    for (guint i = 0; i < OC_TOKENS; i++) {
        const guint16 h = tokens[i];
        const int apart =
            (int)oc_cell_distance(land->cells[h], land->cells[tokens[(i + 1) % OC_TOKENS]]);

        closest = MIN(closest, apart);
        spread += apart;
        imbalance += from_a[h] - from_b[h];
        bias += ABS(from_a[h] - from_b[h]);
        next_to_home += MIN(from_a[h], from_b[h]) == 1;
    }
    if (closest < 2)
        return G_MININT;
    return 2 * closest + 3 * spread - 4 * ABS(imbalance) - (land->cramped ? 0 : bias) -
           5 * next_to_home;
}

/* On symmetric land the first two tokens are each other's images. The third is its own image if the
 * land has such a hex, and otherwise lies equally far from both homes. */
static gboolean suits_third_token(const Land *land, guint16 h, const guint16 *from_a,
                                  const guint16 *from_b)
{
    if (land->symmetry == NULL)
        return TRUE;
    if (land->symmetry->mirrored || land->n % 2 == 1)
        return land->images[h] == h;
    return from_a[h] == from_b[h];
}

static void place_tokens(const Land *land, Layout *layout, const guint16 *from_a,
                         const guint16 *from_b, OcRng *rng)
{
    guint16 spots[OC_MAX_DUEL_HEXES], third_spots[OC_MAX_DUEL_HEXES];
    guint n_spots = 0, n_third_spots = 0;

    for (guint h = 0; h < land->n; h++) {
        if (layout->sides[h] != OC_SIDE_NEUTRAL ||
            (!land->cramped && ABS(from_a[h] - from_b[h]) > MOST_BIAS))
            continue;
        spots[n_spots++] = h;
        if (suits_third_token(land, h, from_a, from_b))
            third_spots[n_third_spots++] = h;
    }
    for (guint tries = 0; n_third_spots > 0 && tries < TOKEN_TRIES; tries++) {
        guint16 tokens[OC_TOKENS];

        tokens[0] = spots[oc_rng_below(rng, n_spots)];
        tokens[1] =
            land->symmetry != NULL ? land->images[tokens[0]] : spots[oc_rng_below(rng, n_spots)];
        tokens[2] = third_spots[oc_rng_below(rng, n_third_spots)];

        const int score = rate_tokens(land, tokens, from_a, from_b);
        if (score > layout->score) {
            layout->score = score;
            for (guint i = 0; i < OC_TOKENS; i++)
                layout->tokens[i] = tokens[i];
        }
    }
}

/* Returns a random layout. Its score is G_MININT if it cannot be used. */
static Layout try_layout(const Land *land, OcRng *rng)
{
    Layout layout = {.score = G_MININT};
    guint16 from_a[OC_MAX_DUEL_HEXES] = {0}, from_b[OC_MAX_DUEL_HEXES] = {0};
    int gap = G_MAXINT, imbalance = 0;

    for (guint h = 0; h < land->n; h++)
        layout.sides[h] = OC_SIDE_NEUTRAL;
    if (!place_home(land, OC_SIDE_A, &layout, from_a, rng) ||
        !place_home(land, OC_SIDE_B, &layout, from_b, rng))
        return layout;

    for (guint h = 0; h < land->n; h++) {
        if (layout.sides[h] == OC_SIDE_B)
            gap = MIN(gap, from_a[h]);
        imbalance += (from_a[h] < from_b[h]) - (from_a[h] > from_b[h]);
    }
    if (gap < 2 && !land->cramped)
        return layout;

    place_tokens(land, &layout, from_a, from_b, rng);
    /* The homes should lie apart, and each should be the nearer one to as many hexes. */
    if (layout.score != G_MININT)
        layout.score += (land->cramped ? 0 : 2 * MIN(gap, ENOUGH_GAP)) -
                        ABS(imbalance) * 40 / (int)MAX(land->n, 1);
    return layout;
}

static gboolean can_join(const Layout *layout, const gboolean *used, guint16 h, guint16 other)
{
    return other != NONE && !used[other] && layout->sides[other] == layout->sides[h];
}

/* Grows a tile from its first hex to at most `most` hexes, and returns its size. */
static guint fit_tile(const Land *land, const Layout *layout, const gboolean *used, guint most,
                      guint16 tile[OC_MAX_TILE_HEXES], OcRng *rng)
{
    const guint start = oc_rng_below(rng, OC_DIRECTIONS);
    guint size = 1;

    for (guint d = start; d < start + OC_DIRECTIONS && size < most; d++) {
        const guint16 second = land->around[tile[0]][d % OC_DIRECTIONS];
        const guint16 third = land->around[tile[0]][(d + 1) % OC_DIRECTIONS];

        if (can_join(layout, used, tile[0], second)) {
            tile[1] = second;
            tile[2] = third;
            size = most > 2 && can_join(layout, used, tile[0], third) ? 3 : 2;
        }
    }
    return size;
}

static void add_tile(const Land *land, const Layout *layout, const guint16 *tile, guint size,
                     gboolean *used, OcMap *map)
{
    OcCell cells[OC_MAX_TILE_HEXES];

    for (guint i = 0; i < size; i++) {
        used[tile[i]] = TRUE;
        cells[i] = land->cells[tile[i]];
    }
    oc_map_add_tile(map, layout->sides[tile[0]], cells, size);
}

/* Adds the image of a tile as well, unless one of its hexes is in a tile already. */
static void add_image(const Land *land, const Layout *layout, const guint16 *tile, guint size,
                      gboolean *used, OcMap *map)
{
    guint16 image[OC_MAX_TILE_HEXES] = {0};

    for (guint i = 0; i < size; i++) {
        image[i] = land->images[tile[i]];
        if (used[image[i]])
            return;
    }
    add_tile(land, layout, image, size, used, map);
}

/* Going through the land in order leaves few gaps, so triangles, pairs and singles come out in
 * about the proportions of the box. */
static void cut_tiles(const Land *land, const Layout *layout, OcMap *map, OcRng *rng)
{
    gboolean used[OC_MAX_DUEL_HEXES] = {FALSE};

    for (guint h = 0; h < land->n; h++) {
        if (used[h])
            continue;

        guint16 tile[OC_MAX_TILE_HEXES] = {h};
        const guint most = oc_rng_below(rng, 6) == 0 ? 2 : OC_MAX_TILE_HEXES;
        const guint size = fit_tile(land, layout, used, most, tile, rng);

        add_tile(land, layout, tile, size, used, map);
        if (land->symmetry != NULL)
            add_image(land, layout, tile, size, used, map);
    }
}

OcMap *oc_island_populate(const GArray *cells, const OcIsometry *symmetry, gboolean cramped,
                          OcRng *rng)
{
    Land land = {
        .cramped = cramped, .home_size = draw_home_size(cells->len, rng), .symmetry = symmetry};
    Layout best = {.score = G_MININT};

    index_land(&land, cells);
    for (guint i = 0; i < MAX(LAYOUTS, land.n / 5); i++) {
        const Layout layout = try_layout(&land, rng);
        if (layout.score > best.score)
            best = layout;
    }
    if (best.score == G_MININT)
        return NULL;

    g_autoptr(OcMap) map = oc_map_new(OC_MODE_DUEL);
    cut_tiles(&land, &best, map, rng);
    for (guint i = 0; i < OC_TOKENS; i++)
        oc_map_add_token(map, land.cells[best.tokens[i]]);
    if (!oc_place_ships(map, NULL))
        return NULL;
    for (guint i = 0; symmetry != NULL && i < OC_SHIPS_EACH; i++)
        oc_map_ship(map, OC_SHIPS_EACH + i)->at =
            oc_isometry_apply(symmetry, oc_map_ship(map, i)->at);
    return g_steal_pointer(&map);
}
