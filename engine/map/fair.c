#include "engine/map/fair.h"

#include <stdlib.h>

/* Only this many of the fairest hexes are considered for the tokens. */
#define SHORTLIST 40

typedef struct {
    OcCell cell;
    int from_a, from_b; /* The steps from the nearest hex of each colour. */
} Candidate;

OcCellTable *oc_map_measure_from_side(const OcMap *map, OcSide side)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    OcCellTable *steps = oc_cell_table_new();

    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);
        for (guint h = 0; tile->side == side && h < tile->hexes->len; h++)
            oc_cell_table_set(steps, g_array_index(tile->hexes, OcCell, h), 0);
    }
    oc_cell_table_flood(land, steps);
    return steps;
}

static int compare_candidates(gconstpointer first, gconstpointer second)
{
    const Candidate *a = first, *b = second;
    const int unfairness = abs(a->from_a - a->from_b) - abs(b->from_a - b->from_b);

    if (unfairness != 0)
        return unfairness;
    return a->from_a + a->from_b != b->from_a + b->from_b
               ? b->from_a + b->from_b - a->from_a - a->from_b
               : oc_cell_compare(&a->cell, &b->cell);
}

/* Returns the neutral hexes that both sides can reach, with the fairest first. */
static GArray *list_candidates(const OcMap *map)
{
    g_autoptr(OcCellTable) from_a = oc_map_measure_from_side(map, OC_SIDE_A);
    g_autoptr(OcCellTable) from_b = oc_map_measure_from_side(map, OC_SIDE_B);
    g_autoptr(GArray) cells = oc_cell_table_cells(from_a);
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));

    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = g_array_index(cells, OcCell, i);
        const Candidate candidate = {cell, oc_cell_table_get(from_a, cell),
                                     oc_cell_table_get(from_b, cell)};
        if (candidate.from_a > 0 && candidate.from_b > 0)
            g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

/* Scores three hexes, given the steps between each two. Being equally far from both sides counts
 * most. Being far apart comes next, because tokens close together all fall within a turn or two. */
static int score(const Candidate *const chosen[OC_TOKENS], const int gaps[OC_TOKENS])
{
    int lead = 0, unfairness = 0, remoteness = 0, spread = 0, closest = G_MAXINT;

    for (guint i = 0; i < OC_TOKENS; i++) {
        lead += chosen[i]->from_a - chosen[i]->from_b;
        unfairness += abs(chosen[i]->from_a - chosen[i]->from_b);
        remoteness += MIN(MIN(chosen[i]->from_a, chosen[i]->from_b), 3);
        spread += gaps[i];
        closest = MIN(closest, gaps[i]);
    }
    return -8 * abs(lead) - 5 * unfairness + 12 * MIN(closest, 4) + 2 * closest + spread +
           2 * remoteness;
}

gboolean oc_map_propose_tokens_v1(const OcMap *map, OcCell tokens[OC_TOKENS])
{
    g_autoptr(GArray) candidates = list_candidates(map);
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    const Candidate *list = (const Candidate *)candidates->data;
    const guint n = MIN(candidates->len, SHORTLIST);
    int apart[SHORTLIST][SHORTLIST];
    int best = G_MININT;

    for (guint i = 0; i < n; i++) {
        g_autoptr(OcCellTable) steps = oc_cell_table_new();
        oc_cell_table_set(steps, list[i].cell, 0);
        oc_cell_table_flood(land, steps);
        for (guint j = 0; j < n; j++)
            apart[i][j] = oc_cell_table_get(steps, list[j].cell);
    }

    for (guint i = 0; i < n; i++) {
        for (guint j = i + 1; j < n; j++) {
            for (guint k = j + 1; k < n; k++) {
                const Candidate *const chosen[] = {&list[i], &list[j], &list[k]};
                const int value = score(chosen, (int[]){apart[i][j], apart[i][k], apart[j][k]});
                if (value <= best)
                    continue;
                best = value;
                for (guint t = 0; t < OC_TOKENS; t++)
                    tokens[t] = chosen[t]->cell;
            }
        }
    }
    return n >= OC_TOKENS;
}

gboolean oc_map_propose_tokens(const OcMap *map, OcCell tokens[OC_TOKENS])
{
    return oc_map_propose_tokens_v1(map, tokens);
}
