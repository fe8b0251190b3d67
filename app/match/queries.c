#include "app/match/queries.h"

#include "engine/ai/odds/odds.h"
#include "engine/rules/events.h"

guint oc_query_count_people(OcGame *game, OcPlayer *last)
{
    const OcState *state = oc_game_get_state(game);
    guint count = 0;

    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++) {
        if (oc_game_get_level(game, p) != OC_LEVEL_HUMAN || (state && state->players[p].out))
            continue;
        count++;
        if (last)
            *last = (OcPlayer)p;
    }
    return count;
}

OcPlayer oc_query_acting_person(OcGame *game)
{
    OcPlayer person = oc_game_get_player(game);

    if (oc_game_get_level(game, person) == OC_LEVEL_HUMAN)
        return person;
    return oc_query_count_people(game, &person) == 1 ? person : OC_NOBODY;
}

OcPlayer oc_query_lent_seat(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);
    const guint n_seats = oc_game_get_setup(game)->n_players;

    for (guint i = 0; i < n_seats; i++) {
        const OcPlayer seat = (OcPlayer)((oc_game_get_player(game) + i) % n_seats);

        if (oc_game_is_lent(game, seat) && !(state && state->players[seat].out))
            return seat;
    }
    return OC_NOBODY;
}

const OcReport *oc_query_last_report(OcGame *game)
{
    const guint n_actions = oc_game_count_actions(game);

    return n_actions > 0 ? oc_game_get_report(game, n_actions - 1) : NULL;
}

guint32 oc_query_armies(OcGame *game, OcTerritory territory)
{
    return oc_game_get_state(game)->territories[territory].armies;
}

static gboolean is_source(const OcRules *rules, const OcState *state, OcTerritory t)
{
    OcBerth berths[OC_MAX_DESTINATIONS];
    OcSet targets;

    switch (state->phase) {
    case OC_PHASE_DEPLOY:
    case OC_PHASE_REINFORCE:
        return state->reserve > 0;
    case OC_PHASE_SAIL:
        return oc_board_is_ship(rules->board, t) &&
               oc_rules_destinations(rules, state, t, berths) > 0;
    case OC_PHASE_ATTACK:
        targets = oc_rules_attack_targets(rules, state, t);
        break;
    case OC_PHASE_FORTIFY:
        if (oc_rules_move_limit(rules, state, t) == 0)
            return FALSE;
        targets = oc_rules_move_targets(rules, state, t);
        break;
    default:
        return FALSE;
    }
    return state->territories[t].armies > 1 && oc_set_count(&targets, rules->board->n_words) > 0;
}

OcSet oc_query_sources(OcGame *game)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    OcSet sources = {0};

    if (state->phase == OC_PHASE_CHOOSE)
        return oc_rules_claimable(rules, state);

    OC_SET_FOREACH (t, &state->players[state->player].held, rules->board->n_words)
        if (is_source(rules, state, t))
            oc_set_add(&sources, t);
    return sources;
}

OcSet oc_query_upgrades(OcGame *game)
{
    const OcBoard *board = oc_game_get_board(game);
    OcSet upgrades = {0};

    OC_SET_FOREACH (t, &board->port_territories, board->n_words)
        if (oc_game_check(game, &(OcAction){.kind = OC_ACTION_UPGRADE, .to = t}) == OC_ALLOWED)
            oc_set_add(&upgrades, t);
    return upgrades;
}

OcCell oc_query_cell(OcGame *game, OcTerritory territory)
{
    const OcBoard *board = oc_game_get_board(game);

    if (oc_board_is_ship(board, territory))
        return oc_shore_cell(board->shore, oc_game_get_state(game)->berths[territory]);
    return board->territories[territory].cell;
}

double oc_query_odds(OcGame *game, OcTerritory from, OcTerritory to, guint dice, guint32 keep)
{
    const OcState *state = oc_game_get_state(game);
    OcCombatModifiers modifiers =
        oc_rules_combat_modifiers(oc_game_get_rules(game), state, from, to);

    modifiers.attack_dice =
        MIN(modifiers.attack_dice, MAX(dice, oc_query_clamp_dice(game, from, to, 1)));
    return oc_odds_fight(modifiers, state->territories[from].armies, state->territories[to].armies,
                         keep);
}

gboolean oc_query_hides_event(OcGame *game, OcTerritory territory)
{
    const OcState *state = oc_game_get_state(game);
    const int token = oc_events_token_at(state, territory);

    return token >= 0 && !state->events[token].revealed;
}

typedef struct {
    gboolean open;  /* Some neighbour is not the player's. */
    guint64 threat; /* Other players have this many armies next to it. Neutral ones never attack. */
} Front;

static Front front_of(OcGame *game, OcTerritory territory, OcTerritory apart_from)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);
    const OcSet reach = oc_rules_reach(rules, state, territory);
    Front front = {0};

    OC_SET_FOREACH (t, &reach, rules->board->n_words) {
        if (t == apart_from || state->territories[t].owner == state->player)
            continue;
        front.open = TRUE;
        if (state->territories[t].owner != OC_NOBODY)
            front.threat += state->territories[t].armies;
    }
    return front;
}

guint32 oc_query_suggest_move(OcGame *game, OcTerritory from, OcTerritory to)
{
    const guint32 armies = oc_query_armies(game, from);
    const Front behind = front_of(game, from, to);
    const Front ahead = front_of(game, to, from);

    if (behind.open && !ahead.open)
        return 1;

    const guint64 share = armies * behind.threat / (behind.threat + ahead.threat + 1);
    const guint32 guard = (guint32)MIN(MIN(share, behind.threat), armies / 2);

    return armies - MAX(guard, 1);
}

gboolean oc_query_is_source(OcGame *game, OcTerritory territory)
{
    const OcState *state = oc_game_get_state(game);

    return territory != OC_NO_TERRITORY && state->territories[territory].owner == state->player &&
           is_source(oc_game_get_rules(game), state, territory);
}

guint oc_query_clamp_dice(OcGame *game, OcTerritory from, OcTerritory to, guint dice)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcState *state = oc_game_get_state(game);

    return MIN(MAX(dice, oc_rules_min_dice(rules, state, from, to)),
               oc_rules_max_dice(rules, state, from, to));
}

guint oc_query_defence_dice(OcGame *game, OcTerritory from, OcTerritory to)
{
    const OcCombatModifiers modifiers =
        oc_rules_combat_modifiers(oc_game_get_rules(game), oc_game_get_state(game), from, to);

    return MIN(modifiers.defence_dice, oc_query_armies(game, to));
}

OcRefusal oc_query_check_attack(OcGame *game, OcTerritory from, OcTerritory to)
{
    const guint dice = oc_query_clamp_dice(game, from, to, 1);

    return oc_game_check(game, &(OcAction){OC_ACTION_ATTACK, MAX(dice, 1), .from = from, .to = to});
}

OcRefusal oc_query_check_move(OcGame *game, OcTerritory from, OcTerritory to)
{
    return oc_game_check(game, &(OcAction){OC_ACTION_MOVE, 1, .from = from, .to = to});
}

gboolean oc_query_has_secret_objectives(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    return state && state->phase != OC_PHASE_OVER &&
           state->players[0].objective.kind != OC_OBJECTIVE_NONE;
}

gboolean oc_query_turn_is_fresh(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);
    const OcReport *last = oc_query_last_report(game);

    return state && state->turn > 0 && state->phase != OC_PHASE_OVER && last && last->turn_began;
}
