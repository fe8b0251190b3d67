/* The frozen description of a position in a saved game. Loading compares every field of it with the
 * file, so nothing that it writes for a released version may change. For that reason it shares no
 * code with the protocol's state, which it resembles, and which is free to grow. */
#include "engine/formats/deck-file.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/map-file.h"
#include "engine/rules/cards.h"
#include "engine/rules/events.h"
#include "engine/rules/objectives.h"
#include "engine/rules/scoring.h"

static void write_turn(OcJsonWriter *writer, OcPhase phase, OcPlayer player, const OcState *state)
{
    const gboolean won = state != NULL && state->victory != OC_VICTORY_NONE;

    oc_json_write_int(writer, "turn", state != NULL ? state->turn : 0);
    oc_json_write_index(writer, "player", player);
    oc_json_write_string(writer, "phase", oc_phase_keyword(phase));
    oc_json_write_int(writer, "reserve", state != NULL ? state->reserve : 0);
    oc_json_write_index(writer, "winner", won ? state->winner : OC_NOBODY);
    oc_json_write_string(writer, "victory", won ? oc_victory_keyword(state->victory) : NULL);
}

static void write_territory_state(OcJsonWriter *writer, const char *id, int owner, guint32 armies)
{
    oc_json_begin_object(writer, id, OC_JSON_INLINE);
    oc_json_write_index(writer, "owner", owner);
    oc_json_write_int(writer, "armies", armies);
    oc_json_end(writer);
}

static void write_empty_object(OcJsonWriter *writer, const char *key)
{
    oc_json_begin_object(writer, key, OC_JSON_INLINE);
    oc_json_end(writer);
}

static void write_tray(OcJsonWriter *writer, const OcLay *lay)
{
    oc_json_begin_object(writer, "tray", OC_JSON_INLINE);
    for (int side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++) {
        oc_json_begin_array(writer, oc_side_keyword((OcSide)side), OC_JSON_INLINE);
        for (guint size = OC_MAX_TILE_HEXES; size > 0; size--)
            for (guint i = 0; i < oc_lay_count_left(lay, (OcSide)side, size); i++)
                oc_json_write_int(writer, NULL, size);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

/* The hexes on the table are listed as the territories that they will be, without armies yet. */
static void write_table(OcJsonWriter *writer, const OcLay *lay, const OcMap *map)
{
    static const char *const steps[] = {"tiles", "ships", "tokens"};
    guint launched[2] = {0};
    char id[16];

    oc_json_begin_object(writer, "territories", OC_JSON_LINES);
    for (const OcLaidTile *tile = lay->tiles; tile < lay->tiles + lay->n_tiles; tile++) {
        for (guint i = 0; i < tile->n_cells; i++) {
            g_snprintf(id, sizeof id, "%d,%d", tile->cells[i].q, tile->cells[i].r);
            write_territory_state(writer, id,
                                  tile->side == OC_SIDE_NEUTRAL ? OC_NOBODY : (int)tile->side, 0);
        }
    }
    oc_json_end(writer);

    oc_json_begin_object(writer, "ships", OC_JSON_INLINE);
    for (const OcMapShip *ship = lay->ships; ship < lay->ships + lay->n_ships; ship++) {
        g_snprintf(id, sizeof id, "%s%u", oc_side_keyword(ship->side), ++launched[ship->side]);
        oc_json_write_cell(writer, id, ship->at);
    }
    oc_json_end(writer);
    write_empty_object(writer, "ports");
    write_empty_object(writer, "events");

    oc_json_begin_object(writer, "lay", OC_JSON_LINES);
    oc_json_write_string(writer, "step", steps[MIN(lay->step, OC_LAY_TOKENS)]);
    write_tray(writer, lay);
    oc_map_tiles_write_json(map, writer, "tiles");
    oc_json_write_cells(writer, "tokens", map->tokens);
    oc_json_end(writer);
}

static void write_variants(OcJsonWriter *writer, const OcRules *rules, const OcState *state)
{
    const OcBoard *board = rules->board;

    oc_json_begin_object(writer, "ports", OC_JSON_LINES);
    for (guint i = 0; rules->setup.ports && i < board->n_ports; i++) {
        const OcTerritory territory = board->ports[i].territory;

        oc_json_begin_object(writer, oc_map_port(board->map, i)->letter, OC_JSON_INLINE);
        oc_json_write_string(writer, "territory", board->territories[territory].id);
        oc_json_write_boolean(writer, "upgraded", state->territories[territory].upgraded);
        oc_json_end(writer);
    }
    oc_json_end(writer);

    oc_json_begin_object(writer, "events", OC_JSON_INLINE);
    for (guint i = 0; i < state->n_events; i++) {
        const OcEvent *event = oc_events_revealed(rules, state, i);

        oc_json_write_string(writer, board->territories[state->events[i].territory].id,
                             event != NULL ? event->id : OC_HIDDEN_EVENT_ID);
    }
    oc_json_end(writer);
}

static void write_board(OcJsonWriter *writer, const OcRules *rules, const OcState *state)
{
    const OcBoard *board = rules->board;

    oc_json_begin_object(writer, "territories", OC_JSON_LINES);
    for (guint t = 0; t < board->n_territories; t++)
        write_territory_state(writer, board->territories[t].id, state->territories[t].owner,
                              state->territories[t].armies);
    oc_json_end(writer);

    oc_json_begin_object(writer, "ships", OC_JSON_INLINE);
    for (guint t = 0; t < board->n_ships; t++)
        oc_json_write_cell(writer, board->territories[t].id,
                           oc_shore_cell(board->shore, state->berths[t]));
    oc_json_end(writer);
    write_variants(writer, rules, state);

    if (state->phase == OC_PHASE_OCCUPY) {
        oc_json_begin_object(writer, "occupy", OC_JSON_INLINE);
        oc_json_write_string(writer, "from", board->territories[state->conquest.from].id);
        oc_json_write_string(writer, "to", board->territories[state->conquest.to].id);
        oc_json_write_int(writer, "min", state->conquest.least);
        oc_json_write_int(writer, "max", oc_rules_max_move_in(rules, state));
        oc_json_end(writer);
    }
}

static void write_objective(OcJsonWriter *writer, const OcRules *rules,
                            const OcObjective *objective)
{
    if (objective->kind == OC_OBJECTIVE_NONE) {
        oc_json_write_string(writer, "objective", NULL);
    } else if (objective->kind == OC_OBJECTIVE_CONTINENTS) {
        oc_map_objective_write_json(oc_map_objective(rules->board->map, objective->index), writer,
                                    "objective");
    } else {
        oc_json_begin_object(writer, "objective", OC_JSON_INLINE);
        if (objective->kind == OC_OBJECTIVE_DESTROY) {
            oc_json_write_int(writer, "destroy", objective->target);
        } else if (objective->kind == OC_OBJECTIVE_HOLD) {
            oc_json_begin_array(writer, "hold", OC_JSON_INLINE);
            OC_SET_FOREACH (t, oc_objective_territories(rules, objective), rules->board->n_words)
                oc_json_write_string(writer, NULL, rules->board->territories[t].id);
            oc_json_end(writer);
        } else {
            oc_json_write_int(writer, "territories", objective->territories);
            oc_json_write_int(writer, "armies", objective->armies);
        }
        oc_json_end(writer);
    }
}

/* While laying there is no state, and nobody has a secret. */
static void write_secrets(OcJsonWriter *writer, const OcRules *rules, const OcState *state,
                          OcPlayer player)
{
    const gboolean dealt = state != NULL && rules->board->mode == OC_MODE_CLASSIC;
    OcCard hand[OC_MAX_HAND];
    const guint n_cards = dealt ? oc_cards_hand(state, player, hand) : 0;

    oc_json_begin_array(writer, "hand", OC_JSON_INLINE);
    for (guint i = 0; i < n_cards; i++)
        oc_json_write_string(writer, NULL,
                             hand[i] == OC_CARD_JOKER ? "joker"
                                                      : rules->board->territories[hand[i]].id);
    oc_json_end(writer);
    write_objective(writer, rules,
                    dealt ? &state->players[player].objective : &(OcObjective){OC_OBJECTIVE_NONE});
}

static void write_public(OcJsonWriter *writer, OcGame *game, const OcState *state)
{
    write_turn(writer, oc_game_get_phase(game), oc_game_get_player(game), state);
    if (state != NULL)
        write_board(writer, oc_game_get_rules(game), state);
    else
        write_table(writer, oc_game_get_lay(game), oc_game_get_map(game));
}

/* Version 2 adds the end of a tournament, and the reason for a draw. */
static void write_version_2(OcJsonWriter *writer, const OcState *state)
{
    if (oc_closing_has_begun(state)) {
        oc_json_begin_object(writer, "closing", OC_JSON_INLINE);
        oc_json_write_int(writer, "threshold", state->closing.threshold);
        oc_json_end(writer);
    }
    if (state->draw != OC_DRAW_NONE)
        oc_json_write_string(writer, "draw", oc_draw_keyword(state->draw));
}

void oc_save_write_state(OcGame *game, int version, OcJsonWriter *writer)
{
    const OcState *state = oc_game_get_state(game);

    oc_json_begin_object(writer, "state", OC_JSON_LINES);
    write_public(writer, game, state);
    if (state != NULL) {
        if (version >= 2)
            write_version_2(writer, state);
        oc_json_begin_array(writer, "secrets", OC_JSON_LINES);
        for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++) {
            oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
            write_secrets(writer, oc_game_get_rules(game), state, (OcPlayer)p);
            oc_json_end(writer);
        }
        oc_json_end(writer);
        oc_json_write_uint64(writer, "generator", state->rng.state);
    }
    oc_json_end(writer);
}
