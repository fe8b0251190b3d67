#include "engine/mapgen/place.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/map/fair.h"
#include "engine/map/shore.h"

/* What makes one placing of the ships worse than another. */
#define COST_TOUCHING_PRIZE 12 /* for each token or enemy hex that a ship can attack at once */
#define COST_HUDDLED 3         /* for each step by which two ships are nearer than… */
#define APART 4                /* …this */
#define COST_UNEVEN 2          /* for each step by which one fleet is nearer to the tokens */

typedef struct {
    OcCell cell;
    int cost;
    int way; /* the sum of its distances from the tokens */
} Mooring;

typedef struct {
    OcCell cells[OC_SHIPS_EACH];
    int cost, way;
} Fleet;

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, OC_ERROR, OC_ERROR_FAULTS, message);
    return FALSE;
}

static gboolean check_homes(const OcMap *map, GError **error)
{
    gboolean found[3] = {FALSE};

    for (guint i = 0; i < map->tiles->len; i++)
        found[oc_map_tile(map, i)->side] |= oc_map_tile(map, i)->hexes->len > 0;
    return (found[OC_SIDE_A] && found[OC_SIDE_B]) ||
           refuse(error, _("First give each player at least one hex of their colour."));
}

gboolean oc_place_tokens(OcMap *map, GError **error)
{
    OcCell tokens[OC_TOKENS];

    if (!check_homes(map, error))
        return FALSE;
    if (!oc_map_propose_tokens(map, tokens))
        return refuse(error, _("The tokens need three grey hexes that both players can reach."));
    g_array_set_size(map->tokens, 0);
    g_array_append_vals(map->tokens, tokens, OC_TOKENS);
    return TRUE;
}

/* The berths next to a side's colour: an array of Mooring. */
static GArray *find_moorings(const OcMap *map, const OcCellTable *land, const OcShore *shore,
                             OcSide side)
{
    GArray *moorings = g_array_new(FALSE, FALSE, sizeof(Mooring));

    for (guint berth = 0; berth < shore->berths->len; berth++) {
        Mooring mooring = {.cell = oc_shore_cell(shore, berth)};
        gboolean by_home = FALSE;

        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const int tile = oc_cell_table_get(land, oc_cell_neighbour(mooring.cell, d));
            const OcSide colour = tile >= 0 ? oc_map_tile(map, tile)->side : OC_SIDE_NEUTRAL;
            if (colour == side)
                by_home = TRUE;
            else if (colour != OC_SIDE_NEUTRAL)
                mooring.cost += COST_TOUCHING_PRIZE;
        }
        for (guint i = 0; i < map->tokens->len; i++) {
            const guint distance = oc_cell_distance(mooring.cell, oc_map_token(map, i));
            mooring.way += (int)distance;
            mooring.cost += distance == 1 ? COST_TOUCHING_PRIZE : 0;
        }
        if (by_home)
            g_array_append_val(moorings, mooring);
    }
    return moorings;
}

static int compare_fleets(gconstpointer a, gconstpointer b)
{
    return ((const Fleet *)a)->cost - ((const Fleet *)b)->cost;
}

/* Every pair of a side's moorings, the best first: an array of Fleet. */
static GArray *list_fleets(const OcMap *map, const OcCellTable *land, const OcShore *shore,
                           OcSide side)
{
    g_autoptr(GArray) moorings = find_moorings(map, land, shore, side);
    GArray *fleets = g_array_new(FALSE, FALSE, sizeof(Fleet));

    for (guint i = 0; i < moorings->len; i++)
        for (guint j = i + 1; j < moorings->len; j++) {
            const Mooring *one = &g_array_index(moorings, Mooring, i);
            const Mooring *two = &g_array_index(moorings, Mooring, j);
            const int huddle = MAX(0, APART - (int)oc_cell_distance(one->cell, two->cell));
            const Fleet fleet = {{one->cell, two->cell},
                                 one->cost + two->cost + COST_HUDDLED * huddle,
                                 one->way + two->way};
            g_array_append_val(fleets, fleet);
        }
    g_array_sort(fleets, compare_fleets);
    return fleets;
}

static gboolean share_a_berth(const Fleet *a, const Fleet *b)
{
    for (guint i = 0; i < OC_SHIPS_EACH; i++)
        for (guint j = 0; j < OC_SHIPS_EACH; j++)
            if (oc_cell_equal(a->cells[i], b->cells[j]))
                return TRUE;
    return FALSE;
}

/* A long coast has tens of thousands of fleets, so once there is an answer only the best of each
 * list are compared. */
static gboolean match_fleets(const GArray *of_a, const GArray *of_b, Fleet chosen[2])
{
    const guint shortlist = 300;
    int best = G_MAXINT;

    for (guint i = 0; i < of_a->len && (i < shortlist || best == G_MAXINT); i++)
        for (guint j = 0; j < of_b->len && (j < shortlist || best == G_MAXINT); j++) {
            const Fleet *a = &g_array_index(of_a, Fleet, i);
            const Fleet *b = &g_array_index(of_b, Fleet, j);
            const int cost = a->cost + b->cost + COST_UNEVEN * ABS(a->way - b->way);

            if (cost < best && !share_a_berth(a, b)) {
                best = cost;
                chosen[OC_SIDE_A] = *a;
                chosen[OC_SIDE_B] = *b;
            }
        }
    return best != G_MAXINT;
}

gboolean oc_place_ships(OcMap *map, GError **error)
{
    if (!check_homes(map, error))
        return FALSE;

    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(OcCellTable) reached = oc_map_measure_from_side(map, OC_SIDE_A);
    if (oc_cell_table_size(reached) < oc_cell_table_size(land))
        return refuse(error, _("First join the land into one piece."));

    g_autoptr(OcShore) shore = oc_shore_new(land);
    g_autoptr(GArray) of_a = list_fleets(map, land, shore, OC_SIDE_A);
    g_autoptr(GArray) of_b = list_fleets(map, land, shore, OC_SIDE_B);
    Fleet chosen[2];
    if (!match_fleets(of_a, of_b, chosen))
        return refuse(error, _("Each colour needs room for two ships on the outer coast."));

    g_array_set_size(map->ships, 0);
    for (guint i = 0; i < OC_SHIPS; i++) {
        const OcSide side = i / OC_SHIPS_EACH;
        oc_map_add_ship(map, side, chosen[side].cells[i % OC_SHIPS_EACH]);
    }
    return TRUE;
}

gboolean oc_place_tokens_and_ships(OcMap *map, GError **error)
{
    g_autoptr(GArray) before = g_array_copy(map->tokens);

    if (oc_place_tokens(map, error) && oc_place_ships(map, error))
        return TRUE;
    g_array_set_size(map->tokens, 0);
    g_array_append_vals(map->tokens, before->data, before->len);
    return FALSE;
}
