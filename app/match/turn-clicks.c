#include "app/match/turn-clicks.h"

#include "app/match/queries.h"
#include "engine/base/i18n.h"

static const char *explain(OcRefusal refusal)
{
    return refusal == OC_ALLOWED ? NULL : oc_refusal_message(refusal);
}

static gboolean is_mine(const OcTurnInput *self, OcTerritory territory)
{
    const OcState *state = oc_game_get_state(self->game);

    return state->territories[territory].owner == state->player;
}

/* Returns why no attack or move leaves a territory, as the rules say of its first neighbour that
 * could be its target. Returns `otherwise` if there is no such neighbour. */
static const char *explain_no_targets(const OcTurnInput *self, OcTerritory from,
                                      const char *otherwise)
{
    const gboolean attacking = self->phase == OC_PHASE_ATTACK;
    const OcSet reach =
        oc_rules_reach(oc_game_get_rules(self->game), oc_game_get_state(self->game), from);

    OC_SET_FOREACH (t, &reach, OC_SET_WORDS)
        if (is_mine(self, t) != attacking)
            return explain(attacking ? oc_query_check_attack(self->game, from, t)
                                     : oc_query_check_move(self->game, from, t));
    return otherwise;
}

static const char *click_to_place(OcTurnInput *self, OcTerritory territory, guint batch)
{
    const guint32 reserve = oc_game_get_state(self->game)->reserve;
    const OcAction action = {.kind = OC_ACTION_PLACE,
                             .to = territory,
                             .count = batch == OC_PLACE_ALL ? reserve : MIN(batch, reserve)};

    return oc_turn_input_act(self, &action);
}

static const char *click_to_sail(OcTurnInput *self, OcTerritory territory)
{
    if (!oc_board_is_ship(oc_game_get_board(self->game), territory))
        return _("Only ships sail. To attack, first sail one or press Do Not Sail.");
    if (!is_mine(self, territory))
        return _("That ship is not yours.");
    if (!oc_query_is_source(self->game, territory))
        return _("That ship has no free berth to sail to.");
    oc_turn_input_choose(self, territory, OC_NO_TERRITORY);
    return NULL;
}

static const char *click_on_sea(OcTurnInput *self, OcCell cell)
{
    if (self->stage == OC_STAGE_OCCUPY)
        return explain(OC_REFUSED_MUST_OCCUPY);

    if (self->stage == OC_STAGE_SAIL && self->from != OC_NO_TERRITORY) {
        const OcBerth berth = oc_shore_find(oc_game_get_board(self->game)->shore, cell);
        const OcAction action = {.kind = OC_ACTION_SAIL, .from = self->from, .to = berth};

        if (berth != OC_NO_BERTH)
            return oc_turn_input_act(self, &action);
    }
    oc_turn_input_choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
    return NULL;
}

/* A target that no chosen attacker reaches is attacked by its strongest neighbour. */
static const char *aim_strongest(OcTurnInput *self, OcTerritory target)
{
    const OcRules *rules = oc_game_get_rules(self->game);
    const OcState *state = oc_game_get_state(self->game);
    OcTerritory best = OC_NO_TERRITORY;

    OC_SET_FOREACH (t, &state->players[state->player].held, rules->board->n_words)
        if (oc_rules_reaches(rules, state, t, target) &&
            (best == OC_NO_TERRITORY ||
             state->territories[t].armies > state->territories[best].armies))
            best = t;
    if (best == OC_NO_TERRITORY)
        return _("None of your territories borders that one.");
    if (state->territories[best].armies < 2)
        return _("To attack it you need 2 armies or more in a territory next to it.");

    const OcRefusal refusal = oc_query_check_attack(self->game, best, target);

    if (refusal == OC_ALLOWED)
        oc_turn_input_aim(self, best, target);
    return explain(refusal);
}

static const char *click_to_attack(OcTurnInput *self, OcTerritory territory)
{
    if (is_mine(self, territory)) {
        if (oc_query_armies(self->game, territory) < 2)
            return explain(OC_REFUSED_LONE_ARMY);
        if (!oc_query_is_source(self->game, territory))
            return explain_no_targets(self, territory, _("There is nothing to attack from there."));
        oc_turn_input_choose(self, territory, OC_NO_TERRITORY);
        return NULL;
    }
    if (territory == self->to) {
        oc_turn_input_fight(self);
        return NULL;
    }
    if (self->from == OC_NO_TERRITORY ||
        !oc_rules_reaches(oc_game_get_rules(self->game), oc_game_get_state(self->game), self->from,
                          territory))
        return aim_strongest(self, territory);

    const OcRefusal refusal = oc_query_check_attack(self->game, self->from, territory);

    if (refusal == OC_ALLOWED)
        oc_turn_input_aim(self, self->from, territory);
    return explain(refusal);
}

/* Clicking the conquest moves in. So does clicking the next target, which is aimed at as well. */
static const char *click_to_occupy(OcTurnInput *self, OcTerritory territory)
{
    const gboolean onwards = !is_mine(self, territory) && self->armies.value > 1 &&
                             oc_rules_reaches(oc_game_get_rules(self->game),
                                              oc_game_get_state(self->game), self->to, territory);

    if (territory != self->to && !onwards)
        return explain(OC_REFUSED_MUST_OCCUPY);
    oc_turn_input_move(self);
    return onwards && self->stage == OC_STAGE_ATTACK ? click_to_attack(self, territory) : NULL;
}

static const char *click_to_move(OcTurnInput *self, OcTerritory territory)
{
    if (!is_mine(self, territory))
        return explain(OC_REFUSED_NOT_YOURS);

    if (self->from == OC_NO_TERRITORY) {
        if (oc_query_armies(self->game, territory) < 2)
            return explain(OC_REFUSED_MUST_LEAVE_ONE);
        if (!oc_query_is_source(self->game, territory))
            return explain_no_targets(self, territory,
                                      _("No other territory of yours can be reached from there."));
        oc_turn_input_choose(self, territory, OC_NO_TERRITORY);
    } else if (territory == self->from) {
        oc_turn_input_choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
    } else if (territory == self->to) {
        oc_turn_input_move(self);
    } else {
        const OcRefusal refusal = oc_query_check_move(self->game, self->from, territory);

        if (refusal != OC_ALLOWED)
            return explain(refusal);
        oc_turn_input_aim_move(self, self->from, territory);
    }
    return NULL;
}

const char *oc_turn_click(OcTurnInput *self, OcTerritory territory, OcCell cell, guint batch)
{
    /* A click during a fight makes all its remaining rolls at once. */
    if (self->fighting) {
        while (self->fighting)
            oc_turn_input_fight(self);
        return NULL;
    }
    if (territory == OC_NO_TERRITORY)
        return oc_turn_input_awaits_person(self) ? click_on_sea(self, cell) : NULL;

    switch (self->stage) {
    case OC_STAGE_COMPUTER:
        return _("It is the computer’s turn.");
    case OC_STAGE_OVER:
        return explain(OC_REFUSED_GAME_OVER);
    case OC_STAGE_CLAIM:
        return oc_turn_input_act(self, &(OcAction){.kind = OC_ACTION_CLAIM, .to = territory});
    case OC_STAGE_PLACE:
        return click_to_place(self, territory, batch);
    case OC_STAGE_TRADE:
        return _("You have no armies to place.");
    case OC_STAGE_SAIL:
        return click_to_sail(self, territory);
    case OC_STAGE_ATTACK:
    case OC_STAGE_BATTLE:
        return click_to_attack(self, territory);
    case OC_STAGE_OCCUPY:
        return click_to_occupy(self, territory);
    case OC_STAGE_MOVE:
    case OC_STAGE_MOVE_ARMIES:
        return click_to_move(self, territory);
    default:
        return NULL;
    }
}
