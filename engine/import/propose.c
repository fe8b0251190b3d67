#include "engine/import/propose.h"

#include <math.h>

#include "engine/base/i18n.h"
#include "engine/base/rng.h"
#include "engine/import/cluster.h"

#define MAX_FORMED_CONTINENTS 12
#define MAX_PROPOSED_OBJECTIVES 10
#define OBJECTIVE_ATTEMPTS 200
#define MAX_CONTINENTS_IN_OBJECTIVE 5
#define LEAST_PORTS 4

/* A port faces this many cells of sea if any coast does, and otherwise the smaller number. */
#define OPEN_SEA_CELLS 100
#define INNER_SEA_CELLS 10

/* An objective holds between these shares of the territories. The world's hold 31% to 43%. */
#define LEAST_OBJECTIVE_SHARE 0.3
#define MOST_OBJECTIVE_SHARE 0.5

void oc_propose_continents(OcSourceMap *source, const guint *sizes)
{
    const guint n = source->territories->len;
    /* This gives 6 continents for the world's 42 territories, and 4 for 20. */
    const guint n_continents = CLAMP((guint)lround(0.95 * sqrt(n)), 1, MAX_FORMED_CONTINENTS);
    g_autofree OcClusterItem *items = g_new0(OcClusterItem, n);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(OcSharedEdge));
    g_autofree guint *clusters = NULL;

    for (guint a = 0; a < n; a++) {
        items[a] = (OcClusterItem){1, oc_source_territory(source, a)->label, 0};
        OC_SET_FOREACH (b, &oc_source_territory(source, a)->attacks, OC_SET_WORDS)
            g_array_append_val(edges, ((OcSharedEdge){a, b, 1}));
    }
    clusters = oc_cluster(items, n, edges, n_continents);
    for (guint c = 0; c < n_continents; c++) {
        guint largest = G_MAXUINT;

        for (guint t = 0; t < n; t++) {
            oc_source_territory(source, t)->continent = clusters[t];
            if (clusters[t] == c && (largest == G_MAXUINT || sizes[t] > sizes[largest]))
                largest = t;
        }
        oc_source_map_add_continent(source, oc_source_territory(source, largest)->name);
    }
    oc_source_map_note(source, _("The territories were grouped into continents by their borders, "
                                 "and each continent is named after its largest territory."));
}

/* How a continent lies in the map. */
typedef struct {
    guint size;       /* It has this many territories. */
    guint frontier;   /* This many of them border another continent. */
    OcSet neighbours; /* It borders these continents. */
} ContinentShape;

static ContinentShape *survey_continents(const OcSourceMap *source)
{
    ContinentShape *shapes = g_new0(ContinentShape, source->continents->len);

    for (guint t = 0; t < source->territories->len; t++) {
        const OcSourceTerritory *territory = oc_source_territory(source, t);
        ContinentShape *shape = &shapes[territory->continent];
        gboolean on_frontier = FALSE;

        OC_SET_FOREACH (other, &territory->attacks, OC_SET_WORDS) {
            const guint continent = oc_source_territory(source, other)->continent;

            on_frontier |= continent != territory->continent;
            oc_set_add(&shape->neighbours, continent);
        }
        shape->size++;
        shape->frontier += on_frontier;
    }
    return shapes;
}

void oc_propose_bonuses(OcSourceMap *source)
{
    g_autofree ContinentShape *shapes = survey_continents(source);

    /* The weights are fitted to the world, whose six bonuses they give to within one army. */
    for (guint c = 0; c < source->continents->len; c++)
        oc_source_continent(source, c)->bonus =
            (guint)MAX(1, lround(shapes[c].size / 3.0 + 0.55 * shapes[c].frontier - 0.2));
}

/* Draws neighbouring continents, starting from `first`, until they are large enough. Returns the
 * share of the territories that they hold. */
static double draw_continents(const OcSourceMap *source, const ContinentShape *shapes, guint first,
                              OcRng *rng, OcSet *chosen)
{
    OcSet candidates = {0};
    double share = 0;

    oc_set_add(&candidates, first);
    for (guint count = 0; count < MAX_CONTINENTS_IN_OBJECTIVE && share < LEAST_OBJECTIVE_SHARE &&
                          oc_set_count(&candidates, OC_SET_WORDS) > 0;
         count++) {
        const guint next =
            oc_set_nth(&candidates, oc_rng_below(rng, oc_set_count(&candidates, OC_SET_WORDS)));

        oc_set_add(chosen, next);
        share += (double)shapes[next].size / source->territories->len;
        for (guint w = 0; w < OC_SET_WORDS; w++)
            candidates.words[w] =
                (candidates.words[w] | shapes[next].neighbours.words[w]) & ~chosen->words[w];
    }
    return share;
}

void oc_propose_objectives(OcSourceMap *source)
{
    g_autofree ContinentShape *shapes = survey_continents(source);
    OcSet accepted[MAX_PROPOSED_OBJECTIVES];
    OcRng rng = oc_rng_new(0, 0);
    guint count = 0;

    for (guint attempt = 0; attempt < OBJECTIVE_ATTEMPTS && count < MAX_PROPOSED_OBJECTIVES;
         attempt++) {
        OcSet chosen = {0};
        const double share =
            draw_continents(source, shapes, attempt % source->continents->len, &rng, &chosen);
        gboolean is_new = TRUE;
        OcSourceObjective *objective;

        for (guint i = 0; i < count; i++)
            is_new &= !oc_set_covers(&chosen, &accepted[i], OC_SET_WORDS) &&
                      !oc_set_covers(&accepted[i], &chosen, OC_SET_WORDS);
        if (!is_new || share < LEAST_OBJECTIVE_SHARE || share > MOST_OBJECTIVE_SHARE)
            continue;
        accepted[count++] = chosen;
        objective = oc_source_map_add_objective(source, 0);
        OC_SET_FOREACH (c, &chosen, OC_SET_WORDS)
            g_array_append_val(objective->continents, ((guint){c}));
    }
}

/* Returns the territory, not in `excluded`, that reaches furthest in a direction, or
 * OC_NO_TERRITORY. Only a territory with `sea_cells` of sea beyond it in that direction counts. */
static OcTerritory find_outermost(const OcMap *map, const OcBoard *board, double angle,
                                  guint sea_cells, const OcSet *excluded)
{
    const OcPoint direction = {cos(angle), sin(angle)};
    OcTerritory best = OC_NO_TERRITORY;
    double furthest = -INFINITY;

    for (guint t = 0; t < map->territories->len; t++) {
        const GArray *hexes = oc_map_territory(map, t)->hexes;

        for (guint h = 0; h < hexes->len && !oc_set_has(excluded, t); h++) {
            const OcPoint at = oc_cell_centre(g_array_index(hexes, OcCell, h));
            const double reach = at.x * direction.x + at.y * direction.y;
            gboolean is_open = reach > furthest;

            for (guint step = 1; step <= sea_cells && is_open; step++)
                is_open = oc_board_territory_at(
                              board, oc_cell_at((OcPoint){at.x + 1.75 * step * direction.x,
                                                          at.y + 1.75 * step * direction.y})) ==
                          OC_NO_TERRITORY;
            if (is_open) {
                furthest = reach;
                best = (OcTerritory)t;
            }
        }
    }
    return best;
}

/* A territory that has been chosen for a port. */
typedef struct {
    const char *id;
    double bearing; /* The bearing is from the middle of the map, in radians. */
} Site;

static int compare_bearings(gconstpointer first, gconstpointer second)
{
    const Site *a = first, *b = second;

    return (a->bearing > b->bearing) - (a->bearing < b->bearing);
}

/* Each port is linked to the next one round the coast, and when upgraded to the one on its other
 * side, so that the routes stay at sea. */
void oc_propose_ports(OcMap *map, const OcBoard *board, guint n_ports)
{
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
    OcSet excluded = {0};
    guint count;

    for (guint i = 0; i < n_ports; i++) {
        const double angle = 2 * G_PI * (i + 0.5) / n_ports;
        OcTerritory t = find_outermost(map, board, angle, OPEN_SEA_CELLS, &excluded);
        OcPoint at;

        if (t == OC_NO_TERRITORY)
            t = find_outermost(map, board, angle, INNER_SEA_CELLS, &excluded);
        if (t == OC_NO_TERRITORY)
            continue;
        /* An imported map is centred on the origin. */
        at = oc_cell_centre(board->territories[t].cell);
        g_array_append_val(sites, ((Site){oc_map_territory(map, t)->id, atan2(at.y, at.x)}));
        oc_set_add(&excluded, t);
        OC_SET_FOREACH (neighbour, &board->neighbours[t], board->n_words)
            oc_set_add(&excluded, neighbour);
    }
    g_array_sort(sites, compare_bearings);
    count = sites->len >= LEAST_PORTS ? sites->len / 2 * 2 : 0;
    g_array_set_size(map->ports, 0);
    for (guint i = 0; i < count; i++) {
        const guint other_side = (i % 2 == 0 ? i + count - 1 : i + 1) % count;

        oc_map_add_port(map, (char[]){(char)('A' + i), '\0'}, g_array_index(sites, Site, i).id,
                        (char[]){(char)('A' + (i ^ 1)), '\0'},
                        (char[]){(char)('A' + other_side), '\0'});
    }
}
