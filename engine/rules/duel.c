/* The start of a duel, and the figures in which its rules differ from the classic game's. */
#include "engine/rules/rules-private.h"
#include "engine/rules/start.h"

#define HOME_ARMIES 3
#define NEUTRAL_ARMIES 1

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
