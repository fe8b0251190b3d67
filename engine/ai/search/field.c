#include "engine/ai/search/field.h"

#include "engine/rules/events.h"

/* The toll of a player's own territory: a stack cannot march through it. */
#define BLOCKED (OC_FIELD_CEILING - OC_FIELD_FLOOR)

/* Appends a source for `to`. Unused places in a row name the territory itself, to no effect. */
static inline void add_source(OcField *field, guint *n_used, OcTerritory to, OcTerritory from)
{
    if (*n_used == 0) {
        if (field->n_rows == OC_FIELD_ROWS)
            return;
        field->rows[field->n_rows++] = (OcFieldRow){to, {to, to, to, to, to, to}};
    }
    field->rows[field->n_rows - 1].from[*n_used] = from;
    *n_used = (*n_used + 1) % OC_FIELD_SOURCES;
}

static void add_sources(OcField *field, OcTerritory to, const OcSet *sources)
{
    guint n_used = 0;

    OC_SET_FOREACH (from, sources, field->rules->board->n_words)
        add_source(field, &n_used, to, from);
}

static guint8 toughness_of(const OcRules *rules, const OcState *state, OcTerritory t)
{
    const int usual = (int)rules->setup.defence_dice;
    const int attack = oc_events_amount(rules, state, OC_EFFECT_ATTACK_DICE_LIMIT, t, NULL);
    const int defence = oc_events_amount(rules, state, OC_EFFECT_DEFENCE_DICE_LIMIT, t, NULL);
    const int steps = oc_events_amount(rules, state, OC_EFFECT_DEFENCE_BONUS, t, NULL) +
                      (attack ? OC_MAX_DICE - attack : 0) - (defence ? MAX(usual - defence, 0) : 0);

    return (guint8)CLAMP(OC_PARTS + 6 * steps, OC_PARTS / 4, 4 * OC_PARTS);
}

void oc_field_init(OcField *field, const OcRules *rules, const OcState *state, gboolean judging)
{
    const OcBoard *board = rules->board;

    field->rules = rules;
    field->judging = judging;
    field->n_rows = 0;
    for (guint t = board->n_ships; t < board->n_territories; t++)
        add_sources(field, (OcTerritory)t, &rules->links[t]);
    field->n_fixed_rows = field->n_rows;
    memset(field->berths, 0xff, sizeof field->berths);
    memset(field->toughness, OC_PARTS, board->n_territories);
    for (guint i = 0; i < state->n_events; i++)
        if (state->events[i].revealed)
            field->toughness[state->events[i].territory] =
                toughness_of(rules, state, state->events[i].territory);
}

static void connect_ships(OcField *field, const OcState *state)
{
    const OcRules *rules = field->rules;

    if (memcmp(field->berths, state->berths, sizeof field->berths) == 0)
        return;
    memcpy(field->berths, state->berths, sizeof field->berths);
    field->n_rows = field->n_fixed_rows;

    const guint n_words = rules->board->n_words;
    OcSet coasts[OC_SHIPS];
    OcSet coast = {0};

    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++) {
        OcBerth berths[OC_MAX_DESTINATIONS];
        const guint n_berths =
            field->judging ? oc_rules_destinations(rules, state, ship, berths) : 0;

        coasts[ship] = oc_rules_reach(rules, state, ship);
        add_sources(field, ship, &coasts[ship]);
        for (guint w = 0; w < n_words; w++) {
            for (guint i = 0; i < n_berths; i++)
                coasts[ship].words[w] |= rules->board->berths[berths[i]].hexes.words[w];
            coast.words[w] |= coasts[ship].words[w];
        }
    }
    OC_SET_FOREACH (t, &coast, n_words) {
        guint n_used = 0;

        for (OcTerritory ship = 0; t >= OC_SHIPS && ship < OC_SHIPS; ship++)
            if (oc_set_has(&coasts[ship], t))
                add_source(field, &n_used, t, ship);
    }
}

static void connect_ports(OcField *field, const OcState *state)
{
    const OcBoard *board = field->rules->board;

    field->n_rows = field->n_fixed_rows;
    for (const OcBoardPort *port = board->ports; port < board->ports + board->n_ports; port++) {
        guint n_used = 0;

        if (state->territories[port->territory].upgraded && port->upgraded_link != OC_NO_TERRITORY)
            add_source(field, &n_used, port->upgraded_link, port->territory);
    }
}

/* What an attacker with armies to spare loses on average to some defenders. */
static inline int expected_loss(int defenders, gboolean three_dice)
{
    const int first = defenders * 33 / 64;
    const int second = MAX(defenders - OC_PARTS, 0) * 33 / 64;
    const int third = CLAMP(defenders - 2 * OC_PARTS, 0, OC_PARTS);
    const int more = MAX(defenders - 3 * OC_PARTS, 0);

    return first + second + (three_dice ? (third * 85 + more * 43) : -11 * (third + more)) / 64;
}

/* Makes the duel's extra lanes start as the players' own do. */
static void seed_duel_lanes(OcField *field, const OcState *state)
{
    for (OcPlayer player = 0; player < 2; player++) {
        OcTerritory largest = OC_NO_TERRITORY;
        int most = -1;

        OC_SET_FOREACH (t, &state->players[player].held, field->rules->board->n_words) {
            const OcLanes force = field->forces[t];
            const int rank = force[OC_LANE_DEPTH] == 0 ? force[player] : 0;

            largest = rank > most ? t : largest;
            most = MAX(most, rank);
        }
        if (largest != OC_NO_TERRITORY)
            field->forces[largest][OC_LANE_SECOND + player] = 0;
    }
}

static void seed(OcField *field, const OcSketch *sketch)
{
    const OcRules *rules = field->rules;
    const OcState *state = &sketch->state;
    const gboolean duel = rules->board->mode == OC_MODE_DUEL;
    const gboolean three_dice = rules->setup.defence_dice == OC_MAX_DICE;
    const OcLanes owners =
        duel ? (OcLanes){0, 1, 0, 1, 0, 1, 9, 9} : (OcLanes){0, 1, 2, 3, 4, 5, 9, 9};
    const OcLanes armed = duel ? (OcLanes){-1, -1, 0, 0, -1, -1, 0, 0} : oc_lanes_all(-1);
    const OcLanes depth = oc_lanes_only(OC_LANE_DEPTH);

    for (guint t = 0; t < state->n_territories; t++) {
        const OcPlayer owner = state->territories[t].owner;
        const int armies = MIN(oc_sketch_parts(sketch, t), OC_FIELD_CEILING);
        const int loss = expected_loss(armies, three_dice) * field->toughness[t] / OC_PARTS;
        const OcLanes own = owners == oc_lanes_all(owner);
        const OcSet *held = &state->players[MAX(owner, 0)].held;
        guint64 foreign = owner == OC_NOBODY;

        for (guint w = 0; w < rules->board->n_words; w++)
            foreign |= oc_rules_reach_word(rules, state, (OcTerritory)t, w) & ~held->words[w];

        field->costs[t] = (gint16)MIN(loss + OC_PARTS, OC_FIELD_CEILING);
        field->tolls[t] = oc_lanes_choose(
            own, oc_lanes_all(BLOCKED),
            oc_lanes_choose(depth, oc_lanes_all(OC_PARTS), oc_lanes_all(field->costs[t])));
        field->forces[t] = oc_lanes_choose(own | (depth & oc_lanes_all(foreign ? -1 : 0)),
                                           oc_lanes_all(armies - OC_PARTS) & armed & ~depth,
                                           oc_lanes_all(OC_FIELD_FLOOR));
    }
    if (duel)
        seed_duel_lanes(field, state);
}

/* Returns what the territory gained. */
static inline OcLanes relax(OcField *field, const OcFieldRow *row)
{
    OcLanes *forces = field->forces;
    const OcLanes before = forces[row->to];
    const OcLanes best =
        oc_lanes_max(oc_lanes_max(oc_lanes_max(forces[row->from[0]], forces[row->from[1]]),
                                  oc_lanes_max(forces[row->from[2]], forces[row->from[3]])),
                     oc_lanes_max(forces[row->from[4]], forces[row->from[5]]));

    forces[row->to] = oc_lanes_max(before, best - field->tolls[row->to]);
    return forces[row->to] - before;
}

void oc_field_measure(OcField *field, const OcSketch *sketch)
{
    if (field->rules->board->n_ships > 0)
        connect_ships(field, &sketch->state);
    else if (field->rules->setup.ports)
        connect_ports(field, &sketch->state);
    seed(field, sketch);

    /* Sweeps run there and back until one changes nothing. After the first few they only lengthen
     * winding marches, which matter to a route but hardly to a judgement. */
    const guint n_sweeps = field->judging ? 3 + sketch->state.n_territories / 64U : G_MAXUINT;
    const OcFieldRow *end = field->rows + field->n_rows;

    for (guint sweep = 0; sweep < n_sweeps; sweep++) {
        OcLanes gains = {0};

        if (sweep % 2 == 0) {
            for (const OcFieldRow *row = end; row > field->rows; row--)
                gains |= relax(field, row - 1);
        } else {
            for (const OcFieldRow *row = field->rows; row < end; row++)
                gains |= relax(field, row);
        }
        if (oc_lanes_top(gains) == 0)
            return;
    }
}

OcTerritory oc_field_previous(const OcField *field, OcPlayer player, OcTerritory t)
{
    const int before = field->forces[t][player] + field->costs[t];

    for (const OcFieldRow *row = field->rows; row < field->rows + field->n_rows; row++)
        for (guint i = 0; row->to == t && i < OC_FIELD_SOURCES; i++)
            if (field->forces[row->from[i]][player] == before)
                return row->from[i];
    return OC_NO_TERRITORY;
}
