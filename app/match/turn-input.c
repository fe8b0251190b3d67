#include "app/match/turn-input.h"

#include "app/match/queries.h"
#include "engine/ai/player.h"
#include "engine/base/i18n.h"
#include "engine/rules/scoring.h"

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

static void set_range(OcTurnInput *self, guint32 least, guint32 most, guint32 value)
{
    self->armies = (OcArmyRange){least, most, CLAMP(value, least, most)};
}

OcLevel oc_turn_input_level(const OcTurnInput *self, OcGame *position)
{
    const OcPhase phase = oc_game_get_phase(position);

    if (phase == OC_PHASE_OVER || oc_game_find_draw(position) != OC_DRAW_NONE)
        return OC_LEVEL_HUMAN;

    const OcPlayer player = oc_game_get_player(position);

    if (self->delegated[player] >> phase & 1)
        return OC_LEVEL_BEST;
    /* The tokens concern both players, so a person confirms their places. */
    if (phase == OC_PHASE_LAY && oc_game_get_lay(position)->step == OC_LAY_TOKENS &&
        oc_query_count_people(self->game, NULL) > 0)
        return OC_LEVEL_HUMAN;
    return oc_game_get_level(self->game, player);
}

gboolean oc_turn_input_awaits_person(const OcTurnInput *self)
{
    return self->stage != OC_STAGE_COMPUTER && self->stage != OC_STAGE_IDLE &&
           self->stage != OC_STAGE_DRAW && self->stage != OC_STAGE_OVER;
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

    if (oc_game_find_draw(self->game) != OC_DRAW_NONE)
        return OC_STAGE_DRAW;

    switch (self->phase) {
    case OC_PHASE_CHOOSE:
        return OC_STAGE_CLAIM;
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

    if (has_nothing_to_do(self))
        return OC_STAGE_IDLE;
    if (self->phase == OC_PHASE_SAIL)
        return OC_STAGE_SAIL;
    if (self->phase == OC_PHASE_ATTACK)
        return aimed ? OC_STAGE_BATTLE : OC_STAGE_ATTACK;
    return aimed ? OC_STAGE_MOVE_ARMIES : OC_STAGE_MOVE;
}

void oc_turn_input_choose(OcTurnInput *self, OcTerritory from, OcTerritory to)
{
    self->from = from;
    self->to = to;
    self->fighting = FALSE;
    self->stage = find_stage(self);
}

/* At least one roll must be possible without the risk of losing any of the armies to keep. */
static void set_armies_to_keep(OcTurnInput *self, guint32 keep)
{
    const guint fewest_dice = oc_query_clamp_dice(self->game, self->from, self->to, 1);

    set_range(self, 1, oc_query_armies(self->game, self->from) - fewest_dice, keep);
}

static void begin_occupying(OcTurnInput *self)
{
    const OcRules *rules = oc_game_get_rules(self->game);
    const OcState *state = oc_game_get_state(self->game);
    const guint32 most = oc_rules_max_move_in(rules, state);

    oc_turn_input_choose(self, state->conquest.from, state->conquest.to);
    /* A puzzle must be won in this turn, so no army stays behind as a guard. */
    set_range(self, state->conquest.least, most,
              rules->board->map->is_puzzle ? most : oc_suggest_move_in(rules, state));
}

/* After a conquest the advance goes on, from the new territory if it can. */
static void follow_conquest(OcTurnInput *self)
{
    if (oc_query_is_source(self->game, self->to))
        oc_turn_input_choose(self, self->to, OC_NO_TERRITORY);
    else
        oc_turn_input_choose(
            self, oc_query_is_source(self->game, self->from) ? self->from : OC_NO_TERRITORY,
            OC_NO_TERRITORY);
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
    else if (!attacking || before != OC_PHASE_ATTACK || !oc_query_is_source(self->game, self->from))
        oc_turn_input_choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
    else if (self->stage == OC_STAGE_BATTLE &&
             oc_query_check_attack(self->game, self->from, self->to) != OC_ALLOWED)
        oc_turn_input_choose(self, self->from, OC_NO_TERRITORY);
    else if (self->stage == OC_STAGE_BATTLE)
        set_armies_to_keep(self, self->armies.value);
    else
        self->stage = find_stage(self);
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
    oc_turn_input_choose(self, from, to);
    self->dice = OC_MAX_DICE;
    set_armies_to_keep(self, 1);
}

void oc_turn_input_aim_move(OcTurnInput *self, OcTerritory from, OcTerritory to)
{
    const guint32 most =
        oc_rules_move_limit(oc_game_get_rules(self->game), oc_game_get_state(self->game), from);

    oc_turn_input_choose(self, from, to);
    set_range(self, 1, most, oc_query_suggest_move(self->game, from, to));
}

gboolean oc_turn_input_aims_at_empty(const OcTurnInput *self)
{
    return self->stage == OC_STAGE_BATTLE && oc_query_armies(self->game, self->to) == 0;
}

gboolean oc_turn_input_would_forfeit(const OcTurnInput *self)
{
    return self->phase == OC_PHASE_ATTACK &&
           oc_closing_next_conquest_forfeits(oc_game_get_rules(self->game),
                                             oc_game_get_state(self->game));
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
    return oc_query_clamp_dice(self->game, self->from, self->to, self->dice);
}

/* Returns the dice of a fight's next roll, or 0 if every roll that the rules allow could cost one
 * of the `keep` armies. A roll costs at most one army for each pair of dice. */
static guint count_fight_dice(const OcTurnInput *self, guint32 keep)
{
    const guint32 armies = oc_query_armies(self->game, self->from);
    const guint32 spare = armies - MIN(keep, armies);
    const guint dice = oc_turn_input_count_dice(self);
    const guint pairs = MIN(dice, oc_query_defence_dice(self->game, self->from, self->to));
    const guint safe = pairs > spare ? spare : dice;

    return spare > 0 && safe >= oc_query_clamp_dice(self->game, self->from, self->to, 1) ? safe : 0;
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

    /* The roll may lower the limit of the armies to keep, and with it their number. */
    const guint32 keep = self->armies.value;

    self->fighting = TRUE;
    attack(self, count_fight_dice(self, keep));
    if (self->fighting &&
        (count_fight_dice(self, keep) == 0 || oc_query_last_report(self->game)->revealed >= 0))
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
    self->delegated[oc_game_get_player(self->game)] |= 1U << self->phase;
    oc_turn_input_choose(self, OC_NO_TERRITORY, OC_NO_TERRITORY);
}

gboolean oc_turn_input_cancel(OcTurnInput *self)
{
    if (self->fighting)
        self->fighting = FALSE;
    else if (self->from == OC_NO_TERRITORY || self->stage == OC_STAGE_OCCUPY)
        return FALSE;
    else
        oc_turn_input_choose(self, self->to != OC_NO_TERRITORY ? self->from : OC_NO_TERRITORY,
                             OC_NO_TERRITORY);
    return TRUE;
}
