/* Turns bare land into a duel map. Hexes are numbered by their place in the land's array. */
#include <math.h>

#include "engine/map/shore.h"
#include "engine/mapgen/generate-private.h"
#include "engine/mapgen/place.h"

#define NONE G_MAXUINT16
#define SITINGS 12      /* of the homes at least, of which the best is kept */
#define TOKEN_TRIES 400 /* for each siting */

typedef struct {
    gboolean cramped;
    guint n;
    const OcCell *cells;
    guint16 around[OC_MAX_DUEL_HEXES][OC_DIRECTIONS]; /* or NONE */
    guint n_coast;
    guint16 coast[OC_MAX_DUEL_HEXES]; /* the hexes next to a berth */
} Land;

typedef struct {
    guint8 sides[OC_MAX_DUEL_HEXES]; /* OcSide */
    guint16 tokens[OC_TOKENS];
    int merit;
} Siting;

static void survey(Land *land, const GArray *cells)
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

/* Six hexes of 32, as in the box. Larger islands have relatively more to explore. */
static guint home_size(const Land *land)
{
    return (guint)(MIN(land->n * 3 / 16.0, sqrt(land->n) * 1.1) + 0.25);
}

/* Colours the hexes nearest to a point of the coast, and measures the way from them. */
static gboolean found_home(const Land *land, OcSide side, Siting *siting, guint16 *steps,
                           OcRng *rng)
{
    guint16 order[OC_MAX_DUEL_HEXES] = {land->coast[oc_rng_below(rng, land->n_coast)]};

    walk(land, order, 1, steps);
    for (guint i = 0; i < home_size(land); i++) {
        if (siting->sides[order[i]] != OC_SIDE_NEUTRAL)
            return FALSE;
        siting->sides[order[i]] = side;
    }
    walk(land, order, home_size(land), steps);
    return TRUE;
}

/* Good tokens are far from each other, not at anyone's door, and equally far from both homes: each
 * of them if the land allows it, and all together in any case. */
static int rate_tokens(const Land *land, const guint16 tokens[OC_TOKENS], const guint16 *from_a,
                       const guint16 *from_b)
{
    int closest = G_MAXINT, spread = 0, lean = 0, bias = 0, doorstep = 0;

    for (guint i = 0; i < OC_TOKENS; i++) {
        const guint16 h = tokens[i];
        const int apart =
            (int)oc_cell_distance(land->cells[h], land->cells[tokens[(i + 1) % OC_TOKENS]]);

        closest = MIN(closest, apart);
        spread += apart;
        lean += from_a[h] - from_b[h];
        bias += ABS(from_a[h] - from_b[h]);
        doorstep += MIN(from_a[h], from_b[h]) == 1;
    }
    if (closest < 2)
        return G_MININT;
    return 3 * closest + spread - 4 * ABS(lean) - (land->cramped ? 0 : 2 * bias) - 2 * doorstep;
}

static void site_tokens(const Land *land, Siting *siting, const guint16 *from_a,
                        const guint16 *from_b, OcRng *rng)
{
    guint16 spots[OC_MAX_DUEL_HEXES];
    guint n_spots = 0;

    for (guint h = 0; h < land->n; h++)
        if (siting->sides[h] == OC_SIDE_NEUTRAL &&
            (land->cramped || ABS(from_a[h] - from_b[h]) <= 2))
            spots[n_spots++] = h;
    for (guint tries = 0; n_spots >= OC_TOKENS && tries < TOKEN_TRIES; tries++) {
        guint16 tokens[OC_TOKENS];
        for (guint i = 0; i < OC_TOKENS; i++)
            tokens[i] = spots[oc_rng_below(rng, n_spots)];

        const int merit = rate_tokens(land, tokens, from_a, from_b);
        if (merit > siting->merit) {
            siting->merit = merit;
            for (guint i = 0; i < OC_TOKENS; i++)
                siting->tokens[i] = tokens[i];
        }
    }
}

/* Its merit is G_MININT if it will not do. */
static Siting try_siting(const Land *land, OcRng *rng)
{
    Siting siting = {.merit = G_MININT};
    guint16 from_a[OC_MAX_DUEL_HEXES] = {0}, from_b[OC_MAX_DUEL_HEXES] = {0};
    int gap = G_MAXINT, lean = 0;

    for (guint h = 0; h < land->n; h++)
        siting.sides[h] = OC_SIDE_NEUTRAL;
    if (!found_home(land, OC_SIDE_A, &siting, from_a, rng) ||
        !found_home(land, OC_SIDE_B, &siting, from_b, rng))
        return siting;

    for (guint h = 0; h < land->n; h++) {
        if (siting.sides[h] == OC_SIDE_B)
            gap = MIN(gap, from_a[h]);
        lean += (from_a[h] < from_b[h]) - (from_a[h] > from_b[h]);
    }
    if (gap < 2 && !land->cramped)
        return siting;

    site_tokens(land, &siting, from_a, from_b, rng);
    /* The homes should be well apart, and have as much land each at their backs. */
    if (siting.merit != G_MININT)
        siting.merit += (land->cramped ? 0 : 2 * gap) - ABS(lean) * 40 / (int)MAX(land->n, 1);
    return siting;
}

static gboolean can_join(const Siting *siting, const gboolean *used, guint16 h, guint16 other)
{
    return other != NONE && !used[other] && siting->sides[other] == siting->sides[h];
}

/* The largest tile, up to `most` hexes, that holds a hex. Returns its size. */
static guint fit_tile(const Land *land, const Siting *siting, const gboolean *used, guint most,
                      guint16 tile[OC_MAX_TILE_HEXES], OcRng *rng)
{
    const guint start = oc_rng_below(rng, OC_DIRECTIONS);
    guint size = 1;

    for (guint d = start; d < start + OC_DIRECTIONS && size < most; d++) {
        const guint16 second = land->around[tile[0]][d % OC_DIRECTIONS];
        const guint16 third = land->around[tile[0]][(d + 1) % OC_DIRECTIONS];

        if (can_join(siting, used, tile[0], second)) {
            tile[1] = second;
            tile[2] = third;
            size = most > 2 && can_join(siting, used, tile[0], third) ? 3 : 2;
        }
    }
    return size;
}

/* Sweeping across the land leaves few gaps, so triangles, pairs and singles come out in about the
 * proportions of the box. */
static void cut_tiles(const Land *land, const Siting *siting, OcSide side, OcMap *map, OcRng *rng)
{
    gboolean used[OC_MAX_DUEL_HEXES] = {FALSE};

    for (guint h = 0; h < land->n; h++) {
        if (used[h] || siting->sides[h] != side)
            continue;

        guint16 tile[OC_MAX_TILE_HEXES] = {h};
        OcCell cells[OC_MAX_TILE_HEXES];
        const guint most = oc_rng_below(rng, 6) == 0 ? 2 : OC_MAX_TILE_HEXES;
        const guint size = fit_tile(land, siting, used, most, tile, rng);

        for (guint i = 0; i < size; i++) {
            used[tile[i]] = TRUE;
            cells[i] = land->cells[tile[i]];
        }
        oc_map_add_tile(map, side, cells, size);
    }
}

OcMap *oc_island_populate(const GArray *cells, gboolean cramped, OcRng *rng)
{
    Land land = {.cramped = cramped};
    Siting best = {.merit = G_MININT};

    survey(&land, cells);
    for (guint i = 0; i < MAX(SITINGS, land.n / 5); i++) {
        const Siting siting = try_siting(&land, rng);
        if (siting.merit > best.merit)
            best = siting;
    }
    if (best.merit == G_MININT)
        return NULL;

    g_autoptr(OcMap) map = oc_map_new(OC_MODE_DUEL);
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        cut_tiles(&land, &best, side, map, rng);
    for (guint i = 0; i < OC_TOKENS; i++)
        oc_map_add_token(map, land.cells[best.tokens[i]]);
    return oc_place_ships(map, NULL) ? g_steal_pointer(&map) : NULL;
}
