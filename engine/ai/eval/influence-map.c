#include "engine/ai/eval/influence-map.h"

#include "engine/rules/events.h"

/* A march cannot pass through its player's own territory, so entering one costs this much. */
#define BLOCKED (OC_MOST_FORCE - OC_LEAST_FORCE)

static guint8 toughness_of(const OcRules *rules, const OcState *state, OcTerritory t)
{
    const int usual = (int)rules->setup.defence_dice;
    const int attack = oc_events_amount(rules, state, OC_EFFECT_ATTACK_DICE_LIMIT, t, NULL);
    const int defence = oc_events_amount(rules, state, OC_EFFECT_DEFENCE_DICE_LIMIT, t, NULL);
    const int steps = oc_events_amount(rules, state, OC_EFFECT_DEFENCE_BONUS, t, NULL) +
                      (attack ? OC_MAX_DICE - attack : 0) - (defence ? MAX(usual - defence, 0) : 0);

    return (guint8)CLAMP(OC_PARTS + 6 * steps, OC_PARTS / 4, 4 * OC_PARTS);
}

void oc_influence_map_init(OcInfluenceMap *map, const OcBotContext *context, const OcState *state,
                           OcInfluenceHorizon horizon)
{
    map->context = context;
    map->horizon = horizon;
    map->n_rows = 0;
    memset(map->berths, 0xff, sizeof map->berths);
    memset(map->known, 0xff, state->n_territories * sizeof *map->known);
    memset(map->known_parts, 0, state->n_territories);
    memset(map->toughness, OC_PARTS, state->n_territories);
    for (guint i = 0; i < state->n_events; i++)
        if (state->events[i].revealed)
            map->toughness[state->events[i].territory] =
                toughness_of(context->rules, state, state->events[i].territory);
}

static void add_rows(OcInfluenceMap *map, OcTerritory to, const OcSet *sources)
{
    map->n_rows += oc_border_rows_write(&map->rows[map->n_rows], OC_MAX_CHANGING_ROWS - map->n_rows,
                                        to, sources, map->context->rules->board->n_words);
}

static void connect_ships(OcInfluenceMap *map, const OcState *state)
{
    const OcRules *rules = map->context->rules;
    const guint n_words = rules->board->n_words;
    OcSet coasts[OC_SHIPS];
    OcSet coast = {0};

    memcpy(map->berths, state->berths, sizeof map->berths);
    map->n_rows = 0;
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++) {
        OcBerth berths[OC_MAX_DESTINATIONS];
        const guint n_berths = map->horizon == OC_INFLUENCE_NEXT_TURN
                                   ? oc_rules_destinations(rules, state, ship, berths)
                                   : 0;

        coasts[ship] = oc_rules_reach(rules, state, ship);
        add_rows(map, ship, &coasts[ship]);
        for (guint w = 0; w < n_words; w++) {
            for (guint i = 0; i < n_berths; i++)
                coasts[ship].words[w] |= rules->board->berths[berths[i]].hexes.words[w];
            coast.words[w] |= coasts[ship].words[w];
        }
    }
    OC_SET_FOREACH (t, &coast, n_words) {
        if (t < OC_SHIPS)
            continue;

        OcBorderRow *row = &map->rows[map->n_rows++];

        *row = oc_border_row_empty(t);
        for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
            row->from[ship] = oc_set_has(&coasts[ship], t) ? ship : t;
    }
}

static void connect_ports(OcInfluenceMap *map, const OcState *state)
{
    const OcBoard *board = map->context->rules->board;

    map->n_rows = 0;
    for (const OcBoardPort *port = board->ports; port < board->ports + board->n_ports; port++) {
        if (state->territories[port->territory].upgraded &&
            port->upgraded_link != OC_NO_TERRITORY) {
            map->rows[map->n_rows] = oc_border_row_empty(port->upgraded_link);
            map->rows[map->n_rows++].from[0] = port->territory;
        }
    }
}

/* Returns about what an attacker with armies to spare loses to some defenders, all in parts. The
 * fractions follow the exact odds for one, two, three and more defenders. */
static inline int expected_loss(int defenders, gboolean three_dice)
{
    const int beyond_one = MAX(defenders - OC_PARTS, 0);
    const int beyond_two = MAX(defenders - 2 * OC_PARTS, 0);
    const int beyond_three = MAX(defenders - 3 * OC_PARTS, 0);
    const int third_die = three_dice ? 85 * beyond_two - 42 * beyond_three : -11 * beyond_two;

    return (33 * (defenders + beyond_one) + third_die) >> 6;
}

/* Takes each player's largest stack on a front out of their OC_LANE_SECOND. */
static void leave_out_largest_stacks(OcInfluenceMap *map, const OcState *state)
{
    for (OcPlayer player = 0; player < 2; player++) {
        guint largest = 0; /* This holds the stack's force above its territory's number. */

        for (guint w = 0; w < map->context->rules->board->n_words; w++) {
            OC_WORD_FOREACH (t, w, state->players[player].held.words[w]) {
                const guint force =
                    (guint)(oc_influence_map_is_front(map, t) * map->forces[t][player]);

                largest = MAX(largest, force << 16 | (guint)t);
            }
        }
        if (largest >> 16)
            map->forces[largest & G_MAXUINT16][OC_LANE_SECOND + player] = 0;
    }
}

/* Sets a territory's costs, and gives its holder a force there. */
static void place_armies(OcInfluenceMap *map, const OcExpectedState *expected, OcTerritory t)
{
    const OcRules *rules = map->context->rules;
    const OcState *state = &expected->state;
    const gboolean duel = rules->board->mode == OC_MODE_DUEL;
    const OcSimd owners =
        duel ? (OcSimd){0, 1, 0, 1, 0, 1, 9, 9} : (OcSimd){0, 1, 2, 3, 4, 5, 9, 9};
    const OcSimd armed =
        duel ? (OcSimd){-1, -1, 0, 0, -1, -1, 0, 0} : (OcSimd){-1, -1, -1, -1, -1, -1, 0, 0};
    const OcSimd depth = oc_simd_only(OC_LANE_DEPTH);
    const OcPlayer owner = state->territories[t].owner;
    const int armies = MIN(oc_expected_parts(expected, t), OC_MOST_FORCE);
    const int loss = expected_loss(armies, rules->setup.defence_dice == OC_MAX_DICE);
    const int cost = MIN(loss * map->toughness[t] / OC_PARTS + OC_PARTS, OC_MOST_FORCE);
    const OcSimd own = owners == oc_simd_all(owner);
    const OcSet *held = &state->players[MAX(owner, 0)].held;
    guint64 foreign = owner == OC_NOBODY;

    OC_WORD_FOREACH (w, 0, map->context->neighbour_words[t])
        foreign |= oc_rules_reach_word(rules, state, t, w) & ~held->words[w];
    map->known[t] = state->territories[t];
    map->known_parts[t] = expected->parts[t];
    map->costs[t] = (gint16)cost;
    map->entry_costs[t] = oc_simd_choose(
        own, oc_simd_all(BLOCKED), oc_simd_choose(depth, oc_simd_all(OC_PARTS), oc_simd_all(cost)));
    map->standing[t] =
        oc_simd_choose(own | (depth & oc_simd_all(-(foreign != 0))),
                       oc_simd_all(armies - OC_PARTS) & armed, oc_simd_all(OC_LEAST_FORCE));
}

/* A search measures many positions that differ in a few territories, so only those are placed
 * again. A new owner also changes which of its neighbours are on a front. `moved` says that a ship
 * has sailed. */
static void place_changed_armies(OcInfluenceMap *map, const OcExpectedState *expected,
                                 gboolean moved)
{
    const OcRules *rules = map->context->rules;
    const OcState *state = &expected->state;
    const guint n_words = rules->board->n_words;
    OcSet changed = {0};

    for (guint w = 0; w < n_words; w++) {
        const guint end = MIN(64 * w + 64, state->n_territories);
        guint64 bits = 0;

        for (guint t = end; t-- > 64 * w;)
            bits = 2 * bits +
                   ((memcmp(&map->known[t], &state->territories[t], sizeof *map->known) != 0) |
                    (map->known_parts[t] != expected->parts[t]));
        changed.words[w] |= bits;
        OC_WORD_FOREACH (t, w, bits)
            for (guint v = 0; map->known[t].owner != state->territories[t].owner && v < n_words;
                 v++)
                changed.words[v] |= rules->incoming[t].words[v];
    }
    changed.words[0] |= moved ? (1U << rules->board->n_ships) - 1 : 0;
    /* The borders of ships and upgraded ports are in the rows. */
    for (const OcBorderRow *row = map->rows; row < map->rows + map->n_rows; row++)
        for (guint i = 0;
             map->known[row->to].owner != state->territories[row->to].owner && i < OC_ROW_SOURCES;
             i++)
            oc_set_add(&changed, row->from[i]);
    for (guint w = 0; w < n_words; w++)
        OC_WORD_FOREACH (t, w, changed.words[w])
            place_armies(map, expected, (OcTerritory)t);
}

/* Lets the forces advance over one row of borders, and returns what its territory gained. */
static inline OcSimd advance(OcInfluenceMap *map, const OcBorderRow *row)
{
    OcSimd *forces = map->forces;
    const OcSimd before = forces[row->to];
    const OcSimd best =
        oc_simd_max(oc_simd_max(oc_simd_max(forces[row->from[0]], forces[row->from[1]]),
                                oc_simd_max(forces[row->from[2]], forces[row->from[3]])),
                    oc_simd_max(forces[row->from[4]], forces[row->from[5]]));
    const OcSimd after = oc_simd_max(before, best - map->entry_costs[row->to]);

    forces[row->to] = after;
    return after - before;
}

/* Advances over some rows in order or in reverse, and returns what any territory gained. */
static OcSimd sweep(OcInfluenceMap *map, const OcBorderRow *rows, guint n_rows, gboolean backwards)
{
    const gssize step = backwards ? -1 : 1;
    gssize at = backwards ? (gssize)n_rows - 1 : 0;
    OcSimd gains = {0};

    for (guint i = 0; i < n_rows; i++, at += step)
        gains |= advance(map, &rows[at]);
    return gains;
}

void oc_influence_map_measure(OcInfluenceMap *map, const OcExpectedState *expected)
{
    const OcRules *rules = map->context->rules;
    /* The later sweeps only lengthen winding marches, which hardly change an evaluation. */
    const guint n_sweeps = map->horizon == OC_INFLUENCE_NEXT_TURN
                               ? 3 + expected->state.n_territories / 64U
                               : G_MAXUINT;
    const gboolean moved = rules->board->n_ships > 0 &&
                           memcmp(map->berths, expected->state.berths, sizeof map->berths) != 0;

    if (moved)
        connect_ships(map, &expected->state);
    else if (rules->setup.ports)
        connect_ports(map, &expected->state);
    place_changed_armies(map, expected, moved);
    memcpy(map->forces, map->standing, expected->state.n_territories * sizeof *map->forces);
    if (rules->board->mode == OC_MODE_DUEL)
        leave_out_largest_stacks(map, &expected->state);
    for (guint i = 0; i < n_sweeps; i++) {
        OcSimd gains = {0};

        /* Armies seldom cross the sea twice, so an evaluation leaves it out of every other sweep.
         */
        if (i % 2 == 0 || map->horizon == OC_INFLUENCE_THIS_TURN)
            gains = sweep(map, map->rows, map->n_rows, FALSE);
        gains |= sweep(map, map->context->border_rows, map->context->n_border_rows, i % 2 == 0);
        if (oc_simd_top(gains) == 0)
            break;
    }
}

static OcTerritory find_source(const OcInfluenceMap *map, const OcBorderRow *rows, guint n_rows,
                               OcPlayer player, OcTerritory t)
{
    const int before = map->forces[t][player] + map->costs[t];

    for (const OcBorderRow *row = rows; row < rows + n_rows; row++)
        for (guint i = 0; row->to == t && i < OC_ROW_SOURCES; i++)
            if (map->forces[row->from[i]][player] == before)
                return row->from[i];
    return OC_NO_TERRITORY;
}

OcTerritory oc_influence_map_previous(const OcInfluenceMap *map, OcPlayer player, OcTerritory t)
{
    const OcTerritory by_border =
        find_source(map, map->context->border_rows, map->context->n_border_rows, player, t);

    return by_border != OC_NO_TERRITORY ? by_border
                                        : find_source(map, map->rows, map->n_rows, player, t);
}
