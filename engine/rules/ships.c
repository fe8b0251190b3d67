/* The ships of the duel: where they can sail, and which territories they touch. */
#include "engine/rules/rules-private.h"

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
