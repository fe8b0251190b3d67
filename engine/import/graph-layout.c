/* The method is stress minimisation by stochastic gradient descent: each pair of territories is
 * moved towards the distance that equals the number of borders between them. */
#include "engine/import/graph-layout.h"

#include <math.h>

#include "engine/base/rng.h"

#define ROUNDS 24

/* Returns the number of borders crossed between each pair. A pair with no way between them counts
 * as a little further apart than the furthest that has one. */
static guint16 *count_steps(const OcSourceMap *source)
{
    const guint n = source->territories->len;
    guint16 *steps = g_new0(guint16, n * n);
    g_autofree OcSet *neighbours = g_new0(OcSet, n);
    guint16 furthest = 1;

    for (guint a = 0; a < n; a++)
        for (guint b = 0; b < n; b++)
            if (oc_source_map_borders(source, a, b))
                oc_set_add(&neighbours[a], b);
    for (guint start = 0; start < n; start++) {
        guint16 *row = &steps[start * n];
        OcTerritory queue[OC_MAX_TERRITORIES] = {(OcTerritory)start};

        for (guint i = 0, length = 1; i < length && length < n; i++) {
            OC_SET_FOREACH (next, &neighbours[queue[i]], OC_SET_WORDS) {
                if (next != start && row[next] == 0) {
                    row[next] = row[queue[i]] + 1;
                    furthest = MAX(furthest, row[next]);
                    queue[length++] = next;
                }
            }
        }
    }
    for (guint i = 0; i < n * n; i++)
        if (steps[i] == 0)
            steps[i] = furthest + 1;
    return steps;
}

static void move_towards_distance(OcPoint *a, OcPoint *b, double wanted, double rate)
{
    const double dx = a->x - b->x, dy = a->y - b->y;
    const double actual = sqrt(dx * dx + dy * dy) + 1e-9;
    const double share = MIN(1, rate / (wanted * wanted)) * (actual - wanted) / (2 * actual);

    *a = (OcPoint){a->x - share * dx, a->y - share * dy};
    *b = (OcPoint){b->x + share * dx, b->y + share * dy};
}

void oc_graph_layout_place_labels(OcSourceMap *source)
{
    const guint n = source->territories->len;
    g_autofree guint16 *steps = count_steps(source);
    guint16 order[OC_MAX_TERRITORIES];
    OcRng rng = oc_rng_new(0, 0);

    for (guint t = 0; t < n; t++) {
        OcPoint *label = &oc_source_territory(source, t)->label;

        order[t] = (guint16)t;
        label->x = oc_rng_unit(&rng);
        label->y = oc_rng_unit(&rng);
    }
    for (guint round = 0; round < ROUNDS; round++) {
        /* The rate falls exponentially, from one that moves every pair fully to 0.1. */
        const double rate = 0.1 * pow(20.0 * n, 1 - round / (ROUNDS - 1.0));

        oc_rng_shuffle(&rng, order, n);
        for (guint i = 0; i < n; i++)
            for (guint j = i + 1; j < n; j++)
                move_towards_distance(&oc_source_territory(source, order[i])->label,
                                      &oc_source_territory(source, order[j])->label,
                                      steps[order[i] * n + order[j]], rate);
    }
}
