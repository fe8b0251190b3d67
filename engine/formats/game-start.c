/* Reads and writes the member "start" of a saved game, for a match that began from a given
 * position. */
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/values.h"
#include "engine/rules/cards.h"
#include "engine/rules/start.h"

/* The keywords for OcObjectiveKind, in its order. */
static const char *const objective_kinds[] = {"none",    "territories", "continents",
                                              "destroy", "hold",        NULL};

static const char *card_id(const OcBoard *board, OcCard card)
{
    return card == OC_CARD_JOKER ? "joker" : board->territories[card].id;
}

static void write_player(OcJsonWriter *writer, const OcBoard *board, const OcState *start,
                         OcPlayer player)
{
    const OcObjective *objective = &start->players[player].objective;
    OcCard hand[OC_MAX_HAND];
    const guint n_cards = oc_cards_hand(start, player, hand);

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_begin_array(writer, "hand", OC_JSON_INLINE);
    for (guint i = 0; i < n_cards; i++)
        oc_json_write_string(writer, NULL, card_id(board, hand[i]));
    oc_json_end(writer);
    oc_json_begin_object(writer, "objective", OC_JSON_INLINE);
    oc_json_write_string(writer, "kind", objective_kinds[objective->kind]);
    oc_json_write_int(writer, "territories", objective->territories);
    oc_json_write_int(writer, "armies", objective->armies);
    oc_json_write_int(writer, "index", objective->index);
    oc_json_write_int(writer, "target", objective->target);
    oc_json_end(writer);
    oc_json_end(writer);
}

static void write_events(OcJsonWriter *writer, const OcRules *rules, const OcState *start)
{
    oc_json_begin_array(writer, "events", OC_JSON_LINES);
    for (guint i = 0; i < start->n_events; i++) {
        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "territory",
                             rules->board->territories[start->events[i].territory].id);
        oc_json_write_int(writer, "event", start->events[i].event);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

void oc_save_write_start(OcGame *game, OcJsonWriter *writer)
{
    const OcState *start = oc_game_get_start(game);
    const OcBoard *board = oc_game_get_board(game);

    if (start == NULL) {
        oc_json_write_literal(writer, "start", "null");
        return;
    }
    oc_json_begin_object(writer, "start", OC_JSON_LINES);
    oc_json_write_int(writer, "player", start->player);
    oc_json_write_string(writer, "phase", oc_phase_keyword(start->phase));
    oc_json_write_int(writer, "reserve", start->reserve);
    oc_json_write_int(writer, "round", start->round);
    oc_json_write_uint64(writer, "generator", start->rng.state);

    oc_json_begin_object(writer, "territories", OC_JSON_LINES);
    for (guint t = 0; t < board->n_territories; t++) {
        oc_json_begin_object(writer, board->territories[t].id, OC_JSON_INLINE);
        oc_json_write_index(writer, "owner", start->territories[t].owner);
        oc_json_write_int(writer, "armies", start->territories[t].armies);
        if (oc_board_is_ship(board, (OcTerritory)t))
            oc_json_write_cell(writer, "at", oc_shore_cell(board->shore, start->berths[t]));
        oc_json_end(writer);
    }
    oc_json_end(writer);

    if (start->n_events > 0)
        write_events(writer, oc_game_get_rules(game), start);
    oc_json_begin_array(writer, "players", OC_JSON_LINES);
    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++)
        write_player(writer, board, start, (OcPlayer)p);
    oc_json_end(writer);
    oc_json_end(writer);
}

static gboolean read_ship(OcJson field, const OcRules *rules, OcTerritory ship, OcState *start,
                          GError **error)
{
    OcCell at;

    if (!oc_json_read_cell(field, &at, error))
        return FALSE;

    const OcBerth berth = oc_shore_find(rules->board->shore, at);

    if (berth == OC_NO_BERTH)
        return oc_json_fail(field, error, OC_ERROR_INVALID, _("this cell is not a berth."));
    oc_start_moor(rules, start, ship, berth);
    return TRUE;
}

static gboolean read_territory(OcJson object, const OcRules *rules, OcTerritory territory,
                               OcState *start, GError **error)
{
    const OcJson owner_field = oc_json_get(object, "owner");
    int owner = OC_NOBODY;
    int armies = 0;

    if (!oc_json_read_object(object, error) ||
        (oc_json_type(owner_field) != OC_JSON_NULL &&
         !oc_json_read_int(owner_field, 0, (int)rules->setup.n_players - 1, &owner, error)) ||
        !oc_json_read_int(oc_json_get(object, "armies"), 0, OC_MAX_ARMIES, &armies, error))
        return FALSE;
    oc_start_put(start, territory, (OcPlayer)owner, (guint32)armies);
    return !oc_board_is_ship(rules->board, territory) ||
           read_ship(oc_json_get(object, "at"), rules, territory, start, error);
}

static gboolean read_objective(OcJson object, OcObjective *objective, GError **error)
{
    int kind = 0, territories = 0, armies = 0, index = 0, target = 0;

    if (!oc_json_read_keyword(oc_json_get(object, "kind"), objective_kinds, &kind, error) ||
        !oc_json_read_int(oc_json_get(object, "territories"), 0, G_MAXUINT16, &territories,
                          error) ||
        !oc_json_read_int(oc_json_get(object, "armies"), 0, G_MAXUINT16, &armies, error) ||
        !oc_json_read_int(oc_json_get(object, "index"), 0, G_MAXUINT16, &index, error) ||
        !oc_json_read_int(oc_json_get(object, "target"), OC_NOBODY, OC_MAX_PLAYERS - 1, &target,
                          error))
        return FALSE;
    *objective = (OcObjective){(OcObjectiveKind)kind, (guint16)territories, (guint16)armies,
                               (guint16)index, (OcPlayer)target};
    return TRUE;
}

static gboolean read_player(OcJson object, const OcBoard *board, OcPlayer player, OcState *start,
                            GError **error)
{
    const OcJson hand = oc_json_get(object, "hand");

    if (!oc_json_read_array(hand, OC_MAX_HAND, error))
        return FALSE;
    OC_JSON_FOREACH (item, hand) {
        const char *id;

        if (!oc_json_read_string(item, OC_MAX_NAME_LENGTH, &id, error))
            return FALSE;
        if (!oc_start_give_card(
                start, player, g_str_equal(id, "joker") ? OC_CARD_JOKER : oc_board_find(board, id)))
            return oc_json_fail_wrong(item, error, OC_ERROR_INVALID,
                                      _("this card is not in the pile."));
    }
    return read_objective(oc_json_get(object, "objective"), &start->players[player].objective,
                          error);
}

/* Reads the face-down event tokens. Without the list they stay where the deal put them. */
static gboolean read_events(OcJson list, const OcRules *rules, OcState *start, GError **error)
{
    OcSet taken = {0};
    guint n_read = 0;

    if (start->n_events == 0 || oc_json_length(list) == 0)
        return TRUE;
    if (!oc_json_read_array(list, start->n_events, error))
        return FALSE;
    OC_JSON_FOREACH (item, list) {
        const OcJson place = oc_json_get(item, "territory");
        const char *id;
        int event = 0;

        if (!oc_json_read_string(place, OC_MAX_NAME_LENGTH, &id, error) ||
            !oc_json_read_int(oc_json_get(item, "event"), 0,
                              (int)rules->setup.deck->events->len - 1, &event, error))
            return FALSE;

        const OcTerritory territory = oc_board_find(rules->board, id);

        if (territory == OC_NO_TERRITORY || oc_board_is_ship(rules->board, territory) ||
            oc_set_has(&taken, territory))
            return oc_json_fail(place, error, OC_ERROR_INVALID,
                                _("an event token cannot lie here."));
        oc_set_add(&taken, territory);
        start->events[n_read++] = (OcEventToken){territory, (guint8)event};
    }
    return n_read == start->n_events ||
           oc_json_fail(list, error, OC_ERROR_INVALID, _("some event tokens are missing."));
}

static gboolean read_turn(OcJson object, const OcRules *rules, OcState *start, GError **error)
{
    static const OcPhase phases[] = {OC_PHASE_REINFORCE, OC_PHASE_SAIL, OC_PHASE_ATTACK};
    const char *const keywords[] = {oc_phase_keyword(phases[0]), oc_phase_keyword(phases[1]),
                                    oc_phase_keyword(phases[2]), NULL};
    int player = 0, phase = 0, reserve = 0, round = 0;

    if (!oc_json_read_int(oc_json_get(object, "player"), 0, (int)rules->setup.n_players - 1,
                          &player, error) ||
        !oc_json_read_keyword(oc_json_get(object, "phase"), keywords, &phase, error) ||
        !oc_json_read_int(oc_json_get(object, "reserve"), 0, OC_MAX_ARMIES, &reserve, error) ||
        !oc_json_read_int(oc_json_get(object, "round"), 1, OC_MAX_ROUNDS, &round, error) ||
        !oc_json_read_uint64(oc_json_get(object, "generator"), &start->rng.state, error))
        return FALSE;
    oc_start_open_turn(rules, start, (OcPlayer)player, phases[phase], (guint32)reserve);
    start->round = (guint32)round;
    return TRUE;
}

static gboolean read_position(OcJson object, const OcRules *rules, OcState *start, GError **error)
{
    const OcBoard *board = rules->board;
    const OcJson territories = oc_json_get(object, "territories");
    const OcJson players = oc_json_get(object, "players");
    OcPlayer player = 0;

    if (!oc_json_read_object(object, error) ||
        !oc_json_read_array(players, rules->setup.n_players, error))
        return FALSE;
    if (oc_json_length(territories) > 2 * OC_MAX_TERRITORIES)
        return oc_json_fail(territories, error, OC_ERROR_LIMIT,
                            _("the list has %u items, and the limit is %u."),
                            oc_json_length(territories), 2 * OC_MAX_TERRITORIES);
    for (OcTerritory t = 0; t < board->n_territories; t++)
        if (!read_territory(oc_json_get_by_id(territories, board->territories[t].id), rules, t,
                            start, error))
            return FALSE;
    OC_JSON_FOREACH (item, players)
        if (!read_player(item, board, player++, start, error))
            return FALSE;
    return read_events(oc_json_get(object, "events"), rules, start, error) &&
           read_turn(object, rules, start, error);
}

OcGame *oc_save_read_start(OcJson object, OcGame *dealt, GError **error)
{
    g_autofree OcState *start = g_new0(OcState, 1);
    g_autoptr(GError) cause = NULL;

    oc_state_copy(start, oc_game_get_state(dealt));
    if (!read_position(object, oc_game_get_rules(dealt), start, error))
        return NULL;

    OcGame *game = oc_game_new_at(oc_game_get_map(dealt), oc_game_get_setup(dealt), start, &cause);

    if (game == NULL)
        oc_json_fail(object, error, OC_ERROR_INVALID, "%s", cause->message);
    return game;
}
