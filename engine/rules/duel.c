/* The duel's own rules: its start position and its ships. */
#include "engine/rules/rules-private.h"
#include "engine/rules/start.h"

#define HOME_ARMIES 3
#define NEUTRAL_ARMIES 1

void oc_ship_moor(const OcRules *rules, OcState *state, OcTerritory ship, OcBerth berth)
{
    const OcBoard *board = rules->board;
    const OcCell cell = oc_shore_cell(board->shore, berth);
    const guint8 bit = (guint8)(1U << ship);

    OC_SET_FOREACH (hex, &board->berths[state->berths[ship]].hexes, board->n_words)
        state->territories[hex].ships &= (guint8)~bit;
    OC_SET_FOREACH (hex, &board->berths[berth].hexes, board->n_words)
        state->territories[hex].ships |= bit;
    state->berths[ship] = berth;

    state->territories[ship].ships = 0;
    for (guint other = 0; other < OC_SHIPS; other++) {
        state->territories[other].ships &= (guint8)~bit;
        if (oc_cell_distance(cell, oc_shore_cell(board->shore, state->berths[other])) == 1) {
            state->territories[other].ships |= bit;
            state->territories[ship].ships |= (guint8)(1U << other);
        }
    }
}

void oc_ships_update_contacts(const OcRules *rules, OcState *state)
{
    for (OcTerritory t = 0; t < state->n_territories; t++)
        state->territories[t].ships = 0;
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
        oc_ship_moor(rules, state, ship, state->berths[ship]);
}

static gboolean is_taken(const OcState *state, OcBerth berth)
{
    for (guint ship = 0; ship < OC_SHIPS; ship++)
        if (state->berths[ship] == berth)
            return TRUE;
    return FALSE;
}

/* Returns the first free berth after or before a place in the ring, or OC_NO_BERTH. */
static OcBerth next_free(const OcState *state, const GArray *ring, guint place, gboolean forwards)
{
    for (guint steps = 1; steps < ring->len; steps++) {
        place += forwards ? 1 : ring->len - 1;
        place -= place >= ring->len ? ring->len : 0;
        if (!is_taken(state, g_array_index(ring, OcBerth, place)))
            return g_array_index(ring, OcBerth, place);
    }
    return OC_NO_BERTH;
}

guint oc_rules_destinations(const OcRules *rules, const OcState *state, OcTerritory ship,
                            OcBerth destinations[OC_MAX_DESTINATIONS])
{
    const OcBoardBerth *here = &rules->board->berths[state->berths[ship]];
    guint n = 0;

    for (guint way = 0; way < 2U * here->n_appearances; way++) {
        const OcBerth berth =
            next_free(state, rules->board->shore->ring, here->appearances[way / 2], way % 2 == 0);
        guint at = 0;

        while (at < n && destinations[at] < berth)
            at++;
        if (berth == OC_NO_BERTH || (at < n && destinations[at] == berth))
            continue;
        for (guint i = n++; i > at; i--)
            destinations[i] = destinations[i - 1];
        destinations[at] = berth;
    }
    return n;
}

/* oc_map_validate() has checked that the position's territories and berths exist. */
static void apply_map_position(const OcRules *rules, OcState *state, const OcMapPosition *position)
{
    static const OcPhase phases[] = {
        [OC_START_REINFORCE] = OC_PHASE_REINFORCE,
        [OC_START_SAIL] = OC_PHASE_SAIL,
        [OC_START_ATTACK] = OC_PHASE_ATTACK,
    };
    const OcBoard *board = rules->board;

    for (guint i = 0; i < position->territories->len; i++) {
        const OcPositionTerritory *entry = oc_map_position_territory(position, i);
        oc_start_put(state, oc_board_find(board, entry->id), (OcPlayer)entry->owner, entry->armies);
    }
    for (guint i = 0; i < position->ships->len; i++) {
        const OcPositionShip *ship = oc_map_position_ship(position, i);
        oc_start_moor(rules, state, oc_board_find(board, ship->id),
                      oc_shore_find(board->shore, ship->at));
    }
    oc_start_open_turn(rules, state, (OcPlayer)position->player, phases[position->phase],
                       position->reserve);
}

static void set_up(const OcRules *rules, OcState *state)
{
    const OcBoard *board = rules->board;

    for (OcTerritory t = 0; t < state->n_territories; t++) {
        const OcSide side = board->territories[t].side;
        if (side != OC_SIDE_NEUTRAL) {
            oc_state_set_owner(state, t, (OcPlayer)side);
            state->territories[t].armies = HOME_ARMIES;
        } else if (!oc_set_has(&board->tokens, t)) {
            state->territories[t].armies = NEUTRAL_ARMIES;
        }
    }
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
        oc_ship_moor(rules, state, ship,
                     oc_shore_find(board->shore, board->territories[ship].cell));
    if (board->map->position)
        apply_map_position(rules, state, board->map->position);
    else
        oc_turn_begin(rules, state, state->first, NULL);
}

const OcModeRules oc_duel_rules = {
    .divisor = 2,
    .first_turn_without_income = TRUE,
    .after_reinforce = OC_PHASE_SAIL,
    .moves_one_by_chain = TRUE,
    .set_up = set_up,
};
