#include "engine/mapgen/place.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/map/fair.h"
#include "engine/map/shore.h"

/* These costs make one placing of the ships worse than another. */
#define COST_TOUCHING_TARGET 12 /* A ship can attack a token or an enemy hex at once. */
#define COST_CROWDED 3          /* Two ships are one step nearer than APART. */
#define APART 4
#define COST_UNEVEN 2 /* One fleet is one step nearer to the tokens. */

typedef struct {
    OcCell cell;
    int cost;
    int token_distance; /* This is the sum of its distances from the tokens. */
} RatedBerth;

typedef struct {
    OcCell cells[OC_SHIPS_EACH];
    int cost, token_distance;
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

/* Returns the berths next to a side's colour, as an array of RatedBerth. */
static GArray *rate_berths(const OcMap *map, const OcCellTable *land, const OcShore *shore,
                           OcSide side)
{
    GArray *berths_by_home = g_array_new(FALSE, FALSE, sizeof(RatedBerth));

    for (guint berth = 0; berth < shore->berths->len; berth++) {
        RatedBerth rated = {.cell = oc_shore_cell(shore, berth)};
        gboolean by_home = FALSE;

        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const int tile = oc_cell_table_get(land, oc_cell_neighbour(rated.cell, d));
            const OcSide colour = tile >= 0 ? oc_map_tile(map, tile)->side : OC_SIDE_NEUTRAL;
            if (colour == side)
                by_home = TRUE;
            else if (colour != OC_SIDE_NEUTRAL)
                rated.cost += COST_TOUCHING_TARGET;
        }
        for (guint i = 0; i < map->tokens->len; i++) {
            const guint distance = oc_cell_distance(rated.cell, oc_map_token(map, i));
            rated.token_distance += (int)distance;
            rated.cost += distance == 1 ? COST_TOUCHING_TARGET : 0;
        }
        if (by_home)
            g_array_append_val(berths_by_home, rated);
    }
    return berths_by_home;
}

static int compare_fleets(gconstpointer a, gconstpointer b)
{
    return ((const Fleet *)a)->cost - ((const Fleet *)b)->cost;
}

/* Returns every pair of a side's berths, the best first, as an array of Fleet. */
static GArray *list_fleets(const OcMap *map, const OcCellTable *land, const OcShore *shore,
                           OcSide side)
{
    g_autoptr(GArray) berths_by_home = rate_berths(map, land, shore, side);
    GArray *fleets = g_array_new(FALSE, FALSE, sizeof(Fleet));

    for (guint i = 0; i < berths_by_home->len; i++)
        for (guint j = i + 1; j < berths_by_home->len; j++) {
            const RatedBerth *one = &g_array_index(berths_by_home, RatedBerth, i);
            const RatedBerth *two = &g_array_index(berths_by_home, RatedBerth, j);
            const int crowding = MAX(0, APART - (int)oc_cell_distance(one->cell, two->cell));
            const Fleet fleet = {{one->cell, two->cell},
                                 one->cost + two->cost + COST_CROWDED * crowding,
                                 one->token_distance + two->token_distance};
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
            const int cost =
                a->cost + b->cost + COST_UNEVEN * ABS(a->token_distance - b->token_distance);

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
