/* The position and the history of OcGame. Nothing in this file emits a signal. */
#include "engine/game/game-private.h"

#include "engine/base/i18n.h"

gboolean oc_game_compile(OcGame *self, GError **error)
{
    g_autoptr(OcBoard) board = oc_board_new(oc_game_get_map(self), error);

    self->rules = board ? oc_rules_new(board, &self->setup, error) : NULL;
    return self->rules != NULL;
}

/* Returns the reinforcements of the first turn. A starting position gives its own reserve, which is
 * itemised only if the usual count comes to the same and puts nothing on the board. */
static OcIncome describe_first_income(const OcGame *self)
{
    const OcState *state = &self->position.state;
    const OcIncome usual = oc_rules_income(self->rules, state, state->player);

    if (!self->start && !self->rules->board->map->position)
        return (OcIncome){.divisor = usual.divisor, .skipped = TRUE};
    if (state->phase == OC_PHASE_REINFORCE && usual.to_place == state->reserve &&
        usual.on_tokens == 0 && usual.on_ports == 0 && usual.on_events == 0)
        return usual;
    return (OcIncome){.divisor = usual.divisor, .to_place = state->reserve, .given = TRUE};
}

static void start_playing(OcGame *self)
{
    OcState *state = &self->position.state;

    if (self->start)
        oc_state_copy(state, self->start);
    else
        oc_rules_start(self->rules, state, self->setup.seed, self->setup.first);
    self->first_income = describe_first_income(self);
}

void oc_game_restart(OcGame *self)
{
    OcLay *lay = &self->position.lay;
    const OcTileSet set = lay->set;

    g_array_set_size(self->history, 0);
    self->n_fixed = 0;
    if (!self->laid) {
        start_playing(self);
        return;
    }
    g_clear_pointer(&self->rules, oc_rules_unref);
    memset(&self->position.state, 0, sizeof self->position.state);
    oc_lay_start(lay, &lay->counts, self->setup.seed, self->setup.first);
    lay->set = set;
    g_clear_pointer(&self->map, oc_map_unref);
}

const char *oc_game_why_final(const OcGame *self, const OcReport *report)
{
    if (self->rules && self->position.state.phase == OC_PHASE_OVER)
        return N_("The match is over.");
    if (report->roll.n_attack > 0 || report->closing.dice[0] > 0)
        return N_("A roll of the dice cannot be undone.");
    if (report->revealed >= 0)
        return N_("An event has been revealed, and that cannot be undone.");
    if (report->eliminated != OC_NOBODY || report->action.kind == OC_ACTION_RESIGN)
        return N_("A player has left the match, and that cannot be undone.");
    if (report->action.kind == OC_ACTION_TIME)
        return N_("Time has run out, and that cannot be undone.");
    return NULL;
}

static void apply_laying(OcGame *self, const OcAction *action, OcReport *report)
{
    OcLay *lay = &self->position.lay;

    oc_lay_apply(lay, action, report);
    g_clear_pointer(&self->map, oc_map_unref);
    if (lay->step == OC_LAY_TOKENS && self->expects_proposal) {
        oc_lay_set_proposal(lay, self->expected_proposal);
        self->expects_proposal = FALSE;
    }
    if (lay->step != OC_LAY_DONE)
        return;

    g_autoptr(GError) error = NULL;
    if (!oc_game_compile(self, &error))
        g_error("Laying gave a board that cannot be played: %s", error->message);
    start_playing(self);
    report->turn_began = TRUE;
    report->next = self->position.state.player;
    report->income = self->first_income;
}

OcReport oc_game_perform(OcGame *self, OcAction action, gboolean automatic)
{
    OcReport report;

    if (self->history->len == self->n_fixed)
        oc_position_copy(&self->checkpoint, &self->position);
    if (self->rules)
        oc_rules_apply(self->rules, &self->position.state, &action, &report);
    else
        apply_laying(self, &action, &report);
    report.automatic = automatic;
    g_array_append_val(self->history, report);
    if (oc_game_why_final(self, &report) || report.turn_began ||
        oc_game_get_player(self) != report.player)
        self->n_fixed = self->history->len;
    return report;
}

void oc_game_expect_proposal(OcGame *self, const OcCell tokens[OC_TOKENS])
{
    memcpy(self->expected_proposal, tokens, sizeof self->expected_proposal);
    self->expects_proposal = TRUE;
}

void oc_game_replay(OcGame *self, const GArray *history, const OcLay *lay, guint n_actions)
{
    if (self->laid && self->position.lay.step < OC_LAY_TOKENS && lay->step >= OC_LAY_TOKENS)
        oc_game_expect_proposal(self, lay->proposal);
    while (self->history->len < MIN(n_actions, history->len)) {
        const OcReport *report = &g_array_index(history, OcReport, self->history->len);
        oc_game_perform(self, report->action, report->automatic);
    }
    self->expects_proposal = FALSE;
}

const OcState *oc_game_get_start(OcGame *self)
{
    return self->start;
}

const OcSetup *oc_game_get_setup(OcGame *self)
{
    return &self->setup;
}

const OcMap *oc_game_get_map(OcGame *self)
{
    if (!self->map)
        self->map = oc_lay_to_map(&self->position.lay);
    return self->map;
}

const OcLay *oc_game_get_lay(OcGame *self)
{
    return self->laid ? &self->position.lay : NULL;
}

const OcBoard *oc_game_get_board(OcGame *self)
{
    return self->rules ? self->rules->board : NULL;
}

const OcRules *oc_game_get_rules(OcGame *self)
{
    return self->rules;
}

const OcState *oc_game_get_state(OcGame *self)
{
    return self->rules ? &self->position.state : NULL;
}

OcPhase oc_game_get_phase(OcGame *self)
{
    return self->rules ? self->position.state.phase : OC_PHASE_LAY;
}

OcPlayer oc_game_get_player(OcGame *self)
{
    return self->rules ? self->position.state.player : self->position.lay.player;
}

const OcIncome *oc_game_get_income(OcGame *self)
{
    if (!self->rules || self->position.state.turn == 0)
        return NULL;
    for (guint i = self->history->len; i-- > 0;)
        if (oc_game_get_report(self, i)->turn_began)
            return &oc_game_get_report(self, i)->income;
    return &self->first_income;
}

guint oc_game_count_actions(OcGame *self)
{
    return self->history->len;
}

const OcReport *oc_game_get_report(OcGame *self, guint index)
{
    g_return_val_if_fail(index < self->history->len, NULL);
    return &g_array_index(self->history, OcReport, index);
}
