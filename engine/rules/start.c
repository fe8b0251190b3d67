#include "engine/rules/start.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/rules/rules-private.h"

void oc_start_put(OcState *state, OcTerritory territory, OcPlayer owner, guint32 armies)
{
    oc_state_set_owner(state, territory, owner);
    state->territories[territory].armies = armies;
}

void oc_start_moor(const OcRules *rules, OcState *state, OcTerritory ship, OcBerth berth)
{
    state->berths[ship] = berth;
    oc_ships_update_contacts(rules, state);
}

gboolean oc_start_give_card(OcState *state, OcPlayer player, OcCard card)
{
    guint number = card;

    if (card == OC_CARD_JOKER)
        number = state->n_territories + (guint)!oc_set_has(&state->pile, state->n_territories);
    else if (card >= state->n_territories)
        return FALSE;
    if (!oc_set_has(&state->pile, number))
        return FALSE;
    oc_set_remove(&state->pile, number);
    oc_set_add(&state->players[player].cards, number);
    state->players[player].n_cards++;
    return TRUE;
}

void oc_start_open_turn(const OcRules *rules, OcState *state, OcPlayer player, OcPhase phase,
                        guint32 reserve)
{
    for (guint p = 0; p < rules->setup.n_players; p++)
        state->players[p].to_deploy = 0;
    state->turn = 1;
    state->player = state->first = player;
    state->phase = phase;
    state->reserve = reserve;
}

static const char *check_turn(const OcRules *rules, const OcState *state)
{
    const gboolean sails = state->phase == OC_PHASE_SAIL && rules->board->n_ships > 0;

    if (state->player < 0 || state->player >= (int)rules->setup.n_players)
        return _("The player who starts is not in the match.");
    if (state->turn != 1 || state->round == 0 ||
        (state->phase != OC_PHASE_REINFORCE && state->phase != OC_PHASE_ATTACK && !sails))
        return _("A position starts with reinforcing, sailing or attacking.");
    if (state->reserve > (state->phase == OC_PHASE_REINFORCE ? OC_MAX_ARMIES : 0))
        return _("A position can have armies to place only while reinforcing.");
    return NULL;
}

static const char *check_pieces(const OcRules *rules, const OcState *state)
{
    const OcBoard *board = rules->board;

    for (OcTerritory t = 0; t < board->n_territories; t++) {
        const OcTerritoryState *territory = &state->territories[t];

        if (territory->owner == OC_NOBODY && oc_board_is_ship(board, t))
            return _("Every ship must belong to a player.");
        if (territory->armies == 0 &&
            (territory->owner != OC_NOBODY || !oc_set_has(&board->tokens, t)))
            return _("Only a token hex that nobody holds can be without armies.");
        if (territory->armies > OC_MAX_ARMIES)
            return _("A territory holds at most 1,000,000 armies.");
    }
    for (guint ship = 0; ship < board->n_ships; ship++)
        for (guint other = 0; other < ship; other++)
            if (state->berths[ship] == state->berths[other])
                return _("Two ships cannot share a berth.");
    return NULL;
}

static const char *check_players(const OcRules *rules, const OcState *state)
{
    const OcSetup *setup = &rules->setup;
    guint held = 0;

    for (OcPlayer player = 0; player < (OcPlayer)setup->n_players; player++) {
        const OcPlayerState *seat = &state->players[player];
        const guint32 reserve = player == state->player ? state->reserve : 0;

        if (seat->n_held == 0 || seat->out)
            return _("Every player must hold at least one territory.");
        if (!oc_objective_is_valid(rules, player, &seat->objective))
            return _("A player has an objective that does not belong to this match.");
        if ((setup->hand_cap > 0 && seat->n_cards > setup->hand_cap) ||
            (setup->army_cap > 0 &&
             oc_rules_count_armies(rules, state, player) + reserve > setup->army_cap))
            return _("A player has more armies or cards than the rules allow.");
        if (oc_victory_find(rules, state, player) != OC_VICTORY_NONE)
            return _("A player has already won in this position.");
        held += seat->n_held;
    }
    for (OcTerritory t = 0; t < state->n_territories; t++)
        held -= state->territories[t].owner != OC_NOBODY;
    return held != 0 ? _("A territory belongs to a player who is not in the match.") : NULL;
}

gboolean oc_start_check(const OcRules *rules, const OcState *state, GError **error)
{
    g_return_val_if_fail(state->n_territories == rules->board->n_territories, FALSE);

    const char *problem = check_turn(rules, state);

    if (!problem)
        problem = check_pieces(rules, state);
    if (!problem)
        problem = check_players(rules, state);
    if (problem)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP, problem);
    return problem == NULL;
}
