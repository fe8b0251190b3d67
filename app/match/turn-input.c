#include "app/match/turn-input.h"

#include "app/match/queries.h"
#include "engine/base/i18n.h"

static const OcAction pass = {.kind = OC_ACTION_PASS};

static OcAction between(OcActionKind kind, OcTerritory from, OcTerritory to, guint32 count)
{
    return (OcAction){.kind = kind, .from = from, .to = to, .count = count};
}

static const char *explain(OcRefusal refusal)
{
    return refusal == OC_ALLOWED ? NULL : oc_refusal_message(refusal);
}

void oc_turn_input_set_approver(OcTurnInput *self, OcApproveFunc approve, gpointer user_data)
{
    self->approve = approve;
    self->approve_data = user_data;
}

const char *oc_turn_input_act(OcTurnInput *self, const OcAction *action)
{
    const OcRefusal refusal = oc_game_check(self->game, action);

    if (refusal == OC_ALLOWED && (!self->approve || self->approve(action, self->approve_data)))
        oc_game_act(self->game, action);
    else
        self->fighting = FALSE;
    return explain(refusal);
}

static OcRefusal check(const OcTurnInput *self, OcActionKind kind, OcTerritory from, OcTerritory to)
{
    const OcAction action = between(kind, from, to, 1);

    return oc_game_check(self->game, &action);
}

static gboolean is_mine(const OcTurnInput *self, OcTerritory territory)
{
    const OcState *state = oc_game_get_state(self->game);

    return state->territories[territory].owner == state->player;
}

static gboolean is_source(const OcTurnInput *self, OcTerritory territory)
{
    const OcSet sources = oc_query_sources(self->game);

    return territory != OC_NO_TERRITORY && oc_set_has(&sources, territory);
}

static void set_range(OcTurnInput *self, guint32 least, guint32 most, guint32 value)
{
    self->armies = (OcArmyRange){least, most, CLAMP(value, least, most)};
}

OcLevel oc_turn_input_level(const OcTurnInput *self, OcGame *position)
{
    const OcPhase phase = oc_game_get_phase(position);

    if (phase == OC_PHASE_OVER || oc_query_is_standstill(position))
        return OC_LEVEL_HUMAN;

    const OcPlayer player = oc_game_get_player(position);

    if (phase == OC_PHASE_DEPLOY && (self->delegated >> player & 1))
        return OC_LEVEL_NORMAL;
    /* The tokens concern both players, so a person confirms their places. */
    if (phase == OC_PHASE_LAY && oc_game_get_lay(position)->step == OC_LAY_TOKENS &&
        oc_query_count_people(self->game, NULL) > 0)
        return OC_LEVEL_HUMAN;
    return oc_game_get_level(self->game, player);
}

gboolean oc_turn_input_awaits_person(const OcTurnInput *self)
{
    return self->stage != OC_STAGE_COMPUTER && self->stage != OC_STAGE_IDLE &&
           self->stage != OC_STAGE_STANDSTILL && self->stage != OC_STAGE_OVER;
}

static OcStage laying_stage(const OcTurnInput *self)
{
    const OcLayStep step = oc_game_get_lay(self->game)->step;

    if (step == OC_LAY_TOKENS)
        return OC_STAGE_LAY_TOKENS;
    if (oc_game_check(self->game, &pass) == OC_ALLOWED)
        return OC_STAGE_IDLE;
    return step == OC_LAY_TILES ? OC_STAGE_LAY_TILE : OC_STAGE_LAY_SHIP;
}

static gboolean has_nothing_to_do(const OcTurnInput *self)
{
    const guint n_words = oc_game_get_board(self->game)->n_words;
    const OcSet sources = oc_query_sources(self->game);
    const OcSet upgrades = oc_query_upgrades(self->game);

    return oc_set_count(&sources, n_words) + oc_set_count(&upgrades, n_words) == 0;
}

static OcStage find_stage(const OcTurnInput *self)
{
    const gboolean aimed = self->to != OC_NO_TERRITORY;

    if (oc_turn_input_level(self, self->game) != OC_LEVEL_HUMAN)
        return OC_STAGE_COMPUTER;

    switch (self->phase) {
    case OC_PHASE_OVER:
        return OC_STAGE_OVER;
    case OC_PHASE_LAY:
        return laying_stage(self);
    case OC_PHASE_DEPLOY:
    case OC_PHASE_REINFORCE:
        return oc_game_get_state(self->game)->reserve > 0 ? OC_STAGE_PLACE : OC_STAGE_TRADE;
    case OC_PHASE_OCCUPY:
        return OC_STAGE_OCCUPY;
    default:
        break;
    }
    if (oc_query_is_standstill(self->game))
        return OC_STAGE_STANDSTILL;
    if (has_nothing_to_do(self))
        return OC_STAGE_IDLE;
    if (self->phase == OC_PHASE_SAIL)
        return OC_STAGE_SAIL;
    if (self->phase == OC_PHASE_ATTACK)
        return aimed ? OC_STAGE_BATTLE : OC_STAGE_ATTACK;
    return aimed ? OC_STAGE_MOVE_ARMIES : OC_STAGE_MOVE;
}

static void choose(OcTurnInput *self, OcTerritory from, OcTerritory to)
{
    self->from = from;
    self->to = to;
    self->fighting = FALSE;
    self->stage = find_stage(self);
}

static void begin_occupying(OcTurnInput *self)
{
    const OcState *state = oc_game_get_state(self->game);
    const OcTerritory from = state->conquest.from, to = state->conquest.to;

    choose(self, from, to);
    set_range(self, state->conquest.least, state->territories[from].armies - 1,
              oc_query_suggest_move(self->game, from, to));
}

/* After a conquest the advance goes on, from the new territory if it can. */
static void follow_conquest(OcTurnInput *self)
{
    if (is_source(self, self->to))
        choose(self, self->to, OC_NO_TERRITORY);
    else
        choose(self, is_source(self, self->from) ? self->from : OC_NO_TERRITORY, OC_NO_TERRITORY);
}

/* Keeps whatever choice the new position still allows. */
static void game_changed(OcTurnInput *self)
{
    const OcState *state = oc_game_get_state(self->game);
    const OcPhase before = self->phase;
    const guint32 turn = state ? state->turn : 0;
    const gboolean same_turn = turn == self->turn;

    self->phase = oc_game_get_phase(self->game);
    self->turn = turn;

    const gboolean person = oc_turn_input_level(self, self->game) == OC_LEVEL_HUMAN;
    const gboolean attacking = person && same_turn && self->phase == OC_PHASE_ATTACK;

    if (person && self->phase == OC_PHASE_OCCUPY)
        begin_occupying(self);
    else if (attacking && before == OC_PHASE_OCCUPY)
        follow_conquest(self);
    else if (!attacking || before != OC_PHASE_ATTACK || !is_source(self, self->from))
        choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
    else if (self->stage == OC_STAGE_BATTLE &&
             check(self, OC_ACTION_ATTACK, self->from, self->to) != OC_ALLOWED)
        choose(self, self->from, OC_NO_TERRITORY);
    else if (self->stage == OC_STAGE_BATTLE)
        set_range(self, 1, oc_query_armies(self->game, self->from) - 1, self->armies.value);
}

OcTurnInput *oc_turn_input_new(OcGame *game)
{
    OcTurnInput *self = g_new0(OcTurnInput, 1);

    self->game = g_object_ref(game);
    self->dice = OC_MAX_DICE;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        self->batches[p] = 1;
    g_signal_connect_swapped(game, "changed", G_CALLBACK(game_changed), self);
    game_changed(self);
    return self;
}

void oc_turn_input_free(OcTurnInput *self)
{
    g_signal_handlers_disconnect_by_data(self->game, self);
    g_object_unref(self->game);
    g_free(self);
}

void oc_turn_input_aim(OcTurnInput *self, OcTerritory from, OcTerritory to)
{
    choose(self, from, to);
    self->dice = OC_MAX_DICE;
    set_range(self, 1, oc_query_armies(self->game, from) - 1, 1);
}

gboolean oc_turn_input_aims_at_empty(const OcTurnInput *self)
{
    return self->stage == OC_STAGE_BATTLE && oc_query_armies(self->game, self->to) == 0;
}

guint oc_turn_input_get_batch(const OcTurnInput *self)
{
    return self->batches[oc_game_get_player(self->game)];
}

void oc_turn_input_set_batch(OcTurnInput *self, guint batch)
{
    self->batches[oc_game_get_player(self->game)] = batch;
}

void oc_turn_input_set_dice(OcTurnInput *self, guint dice)
{
    self->dice = CLAMP(dice, 1, OC_MAX_DICE);
}

void oc_turn_input_set_armies(OcTurnInput *self, guint32 armies)
{
    self->fighting = FALSE;
    set_range(self, self->armies.least, self->armies.most, armies);
}

guint oc_turn_input_count_dice(const OcTurnInput *self)
{
    const guint allowed = oc_rules_max_dice(oc_game_get_rules(self->game),
                                            oc_game_get_state(self->game), self->from, self->to);

    return MIN(self->dice, allowed);
}

static void attack(OcTurnInput *self, guint dice)
{
    const OcAction action = between(OC_ACTION_ATTACK, self->from, self->to, dice);

    oc_turn_input_act(self, &action);
}

void oc_turn_input_roll(OcTurnInput *self)
{
    g_return_if_fail(self->stage == OC_STAGE_BATTLE);

    self->fighting = FALSE;
    attack(self, oc_turn_input_count_dice(self));
}

void oc_turn_input_fight(OcTurnInput *self)
{
    g_return_if_fail(self->stage == OC_STAGE_BATTLE);

    const guint32 keep = self->armies.value;
    const guint32 spare = oc_query_armies(self->game, self->from) - keep;
    const OcCombatModifiers modifiers = oc_rules_combat_modifiers(
        oc_game_get_rules(self->game), oc_game_get_state(self->game), self->from, self->to);
    const guint dice = oc_turn_input_count_dice(self);
    const guint defence = MIN(modifiers.defence_dice, oc_query_armies(self->game, self->to));

    /* A roll costs at most one army for each pair of dice. */
    self->fighting = TRUE;
    attack(self, MIN(dice, defence) > spare ? spare : dice);
    if (self->fighting && (oc_query_armies(self->game, self->from) <= keep ||
                           oc_query_last_report(self->game)->revealed >= 0))
        self->fighting = FALSE;
}

static OcAction chosen_move(const OcTurnInput *self)
{
    if (self->stage == OC_STAGE_OCCUPY)
        return (OcAction){.kind = OC_ACTION_OCCUPY, .count = self->armies.value};
    return between(OC_ACTION_MOVE, self->from, self->to, self->armies.value);
}

void oc_turn_input_move(OcTurnInput *self)
{
    g_return_if_fail(self->stage == OC_STAGE_OCCUPY || self->stage == OC_STAGE_MOVE_ARMIES);

    const OcAction action = chosen_move(self);

    oc_turn_input_act(self, &action);
}

gboolean oc_turn_input_move_is_forced(const OcTurnInput *self)
{
    if (self->stage != OC_STAGE_OCCUPY)
        return FALSE;
    if (self->armies.least == self->armies.most)
        return TRUE;

    const OcAction action = chosen_move(self);
    OcState after;

    oc_state_copy(&after, oc_game_get_state(self->game));
    oc_rules_apply(oc_game_get_rules(self->game), &after, &action, NULL);
    return after.phase == OC_PHASE_OVER;
}

void oc_turn_input_delegate(OcTurnInput *self)
{
    self->delegated |= 1U << oc_game_get_player(self->game);
    choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
}

gboolean oc_turn_input_cancel(OcTurnInput *self)
{
    if (self->fighting)
        self->fighting = FALSE;
    else if (self->from == OC_NO_TERRITORY || self->stage == OC_STAGE_OCCUPY)
        return FALSE;
    else
        choose(self, self->to != OC_NO_TERRITORY ? self->from : OC_NO_TERRITORY, OC_NO_TERRITORY);
    return TRUE;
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
    if (!is_source(self, territory))
        return _("That ship has no free berth to sail to.");
    choose(self, territory, OC_NO_TERRITORY);
    return NULL;
}

static const char *click_on_sea(OcTurnInput *self, OcCell cell)
{
    if (self->stage == OC_STAGE_OCCUPY)
        return explain(OC_REFUSED_MUST_OCCUPY);

    if (self->stage == OC_STAGE_SAIL && self->from != OC_NO_TERRITORY) {
        const OcBerth berth = oc_shore_find(oc_game_get_board(self->game)->shore, cell);
        const OcAction action = between(OC_ACTION_SAIL, self->from, berth, 0);

        if (berth != OC_NO_BERTH)
            return oc_turn_input_act(self, &action);
    }
    choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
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

    const OcRefusal refusal = check(self, OC_ACTION_ATTACK, best, target);

    if (refusal == OC_ALLOWED)
        oc_turn_input_aim(self, best, target);
    return explain(refusal);
}

static const char *click_to_attack(OcTurnInput *self, OcTerritory territory)
{
    if (is_mine(self, territory)) {
        if (oc_query_armies(self->game, territory) < 2)
            return explain(OC_REFUSED_LONE_ARMY);
        if (!is_source(self, territory))
            return _("There is nothing to attack from there.");
        choose(self, territory, OC_NO_TERRITORY);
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

    const OcRefusal refusal = check(self, OC_ACTION_ATTACK, self->from, territory);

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
        if (!is_source(self, territory))
            return _("No other territory of yours can be reached from there.");
        choose(self, territory, OC_NO_TERRITORY);
    } else if (territory == self->from) {
        choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
    } else if (territory == self->to) {
        oc_turn_input_move(self);
    } else {
        const OcRefusal refusal = check(self, OC_ACTION_MOVE, self->from, territory);

        if (refusal != OC_ALLOWED)
            return explain(refusal);
        choose(self, self->from, territory);
        set_range(self, 1,
                  oc_rules_move_limit(oc_game_get_rules(self->game), oc_game_get_state(self->game),
                                      self->from),
                  oc_query_suggest_move(self->game, self->from, territory));
    }
    return NULL;
}

const char *oc_turn_input_click(OcTurnInput *self, OcTerritory territory, OcCell cell, guint batch)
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
