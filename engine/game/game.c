#include "engine/game/game-private.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"

G_DEFINE_FINAL_TYPE(OcGame, oc_game, G_TYPE_OBJECT)

static void oc_game_finalize(GObject *object)
{
    OcGame *self = OC_GAME(object);

    if (self->setup.deck)
        oc_deck_unref((OcDeck *)self->setup.deck);
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        g_free(self->names[p]);
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->rules, oc_rules_unref);
    g_array_unref(self->history);
    g_array_unref(self->redos);
    G_OBJECT_CLASS(oc_game_parent_class)->finalize(object);
}

static void oc_game_class_init(OcGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_game_finalize;
    oc_game_install_signals(klass);
}

static void oc_game_init(OcGame *self)
{
    self->history = g_array_new(FALSE, FALSE, sizeof(OcReport));
    self->redos = g_array_new(FALSE, FALSE, sizeof(OcReport));
}

static OcGame *create(const OcSetup *setup)
{
    OcGame *self = g_object_new(OC_TYPE_GAME, NULL);

    self->setup = *setup;
    if (setup->deck)
        oc_deck_ref(setup->deck);
    return self;
}

static gboolean compile(OcGame *self, GError **error)
{
    g_autoptr(OcBoard) board = oc_board_new(oc_game_get_map(self), error);

    self->rules = board ? oc_rules_new(board, &self->setup, error) : NULL;
    return self->rules != NULL;
}

static void start_playing(OcGame *self)
{
    oc_rules_start(self->rules, &self->position.state, self->setup.seed, self->setup.first);
}

/* Goes to the position before the first action. */
static void restart(OcGame *self)
{
    g_array_set_size(self->history, 0);
    self->n_fixed = 0;
    g_array_set_size(self->redos, 0);
    if (!self->laid) {
        start_playing(self);
        return;
    }
    g_clear_pointer(&self->rules, oc_rules_unref);
    memset(&self->position.state, 0, sizeof self->position.state);
    oc_lay_start(&self->position.lay, self->position.lay.set, self->setup.seed, self->setup.first);
    g_clear_pointer(&self->map, oc_map_unref);
}

OcGame *oc_game_new(const OcMap *map, const OcSetup *setup, GError **error)
{
    g_autoptr(OcGame) self = create(setup);

    self->map = oc_map_ref(map);
    if (!compile(self, error))
        return NULL;
    restart(self);
    return g_steal_pointer(&self);
}

OcGame *oc_game_new_laying(OcTileSet set, const OcSetup *setup, GError **error)
{
    if (!oc_setup_check(setup, NULL, error))
        return NULL;

    OcGame *self = create(setup);
    self->laid = TRUE;
    self->position.lay.set = set;
    restart(self);
    return self;
}

/* Why nothing up to this action can be undone, or NULL if the action can. */
static const char *barrier_of(const OcGame *self, const OcReport *report, OcPlayer next_player)
{
    if (self->rules && self->position.state.phase == OC_PHASE_OVER)
        return N_("The match is over.");
    if (report->roll.n_attack > 0)
        return N_("A roll of the dice cannot be undone.");
    if (report->revealed >= 0)
        return N_("An event has been revealed, and that cannot be undone.");
    if (report->eliminated != OC_NOBODY || report->action.kind == OC_ACTION_RESIGN)
        return N_("A player has left the match, and that cannot be undone.");
    if (report->turn_began || next_player != report->player)
        return N_("There is nothing to undo in this turn.");
    return NULL;
}

static void apply_laying(OcGame *self, const OcAction *action, OcReport *report)
{
    oc_lay_apply(&self->position.lay, action, report);
    g_clear_pointer(&self->map, oc_map_unref);
    if (self->position.lay.step != OC_LAY_DONE)
        return;

    g_autoptr(GError) error = NULL;
    if (!compile(self, &error))
        g_error("Laying gave a board that cannot be played: %s", error->message);
    start_playing(self);
    report->turn_began = TRUE;
    report->next = self->position.state.player;
    report->income = *oc_game_get_income(self);
}

/* Carries out an allowed action and records it, without a signal. */
static OcReport perform(OcGame *self, OcAction action, gboolean automatic)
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
    if (barrier_of(self, &report, oc_game_get_player(self)))
        self->n_fixed = self->history->len;
    return report;
}

static void perform_aloud(OcGame *self, const OcAction *action, gboolean automatic)
{
    OcGameBefore before;

    oc_game_remember(self, &before);
    const OcReport report = perform(self, *action, automatic);
    oc_game_announce(self, &before, &report);
}

static void replay(OcGame *self, OcGame *source, guint n_actions)
{
    while (self->history->len < MIN(n_actions, source->history->len)) {
        const OcReport *report = oc_game_get_report(source, self->history->len);
        perform(self, report->action, report->automatic);
    }
}

OcGame *oc_game_fork(OcGame *self, guint n_actions)
{
    OcGame *fork = create(&self->setup);

    fork->laid = self->laid;
    fork->position.lay.set = self->position.lay.set;
    if (!self->laid) {
        fork->map = oc_map_ref(self->map);
        fork->rules = oc_rules_ref(self->rules);
    }
    for (guint p = 0; p < OC_MAX_PLAYERS; p++) {
        fork->names[p] = g_strdup(self->names[p]);
        fork->levels[p] = self->levels[p];
        fork->lent[p] = self->lent[p];
    }
    restart(fork);
    replay(fork, self, n_actions);
    return fork;
}

void oc_game_seek(OcGame *self, OcGame *source, guint n_actions)
{
    OcGameBefore before;

    g_return_if_fail(self != source && !self->emitting);

    oc_game_remember(self, &before);
    if (n_actions < self->history->len)
        restart(self);
    g_array_set_size(self->redos, 0);
    replay(self, source, n_actions);
    oc_game_announce(self, &before, NULL);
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
    /* Only the duel has a turn under way before any action has begun one. */
    static const OcIncome first_of_duel = {.divisor = 2, .skipped = TRUE};

    if (!self->rules || self->position.state.turn == 0)
        return NULL;
    for (guint i = self->history->len; i-- > 0;)
        if (oc_game_get_report(self, i)->turn_began)
            return &oc_game_get_report(self, i)->income;
    return &first_of_duel;
}

gboolean oc_game_is_shared(OcGame *self)
{
    guint n_people = 0;

    for (guint player = 0; player < self->setup.n_players; player++)
        n_people += oc_game_belongs_to_person(self, (OcPlayer)player) ? 1 : 0;
    return n_people > 1;
}

const char *oc_game_get_name(OcGame *self, OcPlayer player)
{
    return self->names[player] ? self->names[player] : oc_colour_name(self->setup.colours[player]);
}

const char *oc_game_get_chosen_name(OcGame *self, OcPlayer player)
{
    return self->names[player];
}

void oc_game_set_name(OcGame *self, OcPlayer player, const char *name)
{
    g_autofree char *valid = name && *name ? g_utf8_make_valid(name, -1) : NULL;

    /* Whatever is set here must be readable from a saved game. */
    if (valid && g_utf8_strlen(valid, -1) > OC_MAX_NAME_LENGTH)
        *g_utf8_offset_to_pointer(valid, OC_MAX_NAME_LENGTH) = '\0';
    if (g_strcmp0(valid, self->names[player]) == 0)
        return;
    g_free(self->names[player]);
    self->names[player] = g_steal_pointer(&valid);
    oc_game_announce_seat(self, player);
}

OcLevel oc_game_get_level(OcGame *self, OcPlayer player)
{
    return self->levels[player];
}

void oc_game_set_seat(OcGame *self, OcPlayer player, OcLevel level, gboolean of_person)
{
    const gboolean lent = of_person && level != OC_LEVEL_HUMAN;

    if (self->levels[player] == level && self->lent[player] == lent)
        return;
    self->levels[player] = level;
    self->lent[player] = lent;
    oc_game_announce_seat(self, player);
}

void oc_game_set_level(OcGame *self, OcPlayer player, OcLevel level)
{
    oc_game_set_seat(self, player, level, FALSE);
}

void oc_game_lend_seat(OcGame *self, OcPlayer player, OcLevel level)
{
    oc_game_set_seat(self, player, level, TRUE);
}

gboolean oc_game_is_lent(OcGame *self, OcPlayer player)
{
    return self->lent[player];
}

gboolean oc_game_belongs_to_person(OcGame *self, OcPlayer player)
{
    return self->levels[player] == OC_LEVEL_HUMAN || self->lent[player];
}

OcRefusal oc_game_check(OcGame *self, const OcAction *action)
{
    return self->rules ? oc_rules_check(self->rules, &self->position.state, action)
                       : oc_lay_check(&self->position.lay, action);
}

static void append_action(const OcAction *action, gpointer actions)
{
    g_array_append_vals(actions, action, 1);
}

GArray *oc_game_list_legal(OcGame *self)
{
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(OcAction));

    if (self->rules)
        oc_rules_foreach_legal(self->rules, &self->position.state, append_action, actions);
    else
        oc_lay_foreach_legal(&self->position.lay, append_action, actions);
    return actions;
}

static OcRefusal act(OcGame *self, const OcAction *action, gboolean automatic)
{
    g_return_val_if_fail(!self->emitting, OC_REFUSED_WRONG_PHASE);

    const OcRefusal refusal = oc_game_check(self, action);
    if (refusal == OC_ALLOWED) {
        g_array_set_size(self->redos, 0);
        perform_aloud(self, action, automatic);
    }
    return refusal;
}

OcRefusal oc_game_act(OcGame *self, const OcAction *action)
{
    return act(self, action, FALSE);
}

OcRefusal oc_game_pass_automatically(OcGame *self)
{
    return act(self, &(OcAction){.kind = OC_ACTION_PASS}, TRUE);
}

OcRefusal oc_game_restore_action(OcGame *self, const OcAction *action, gboolean automatic)
{
    const OcRefusal refusal = oc_game_check(self, action);

    if (refusal == OC_ALLOWED)
        perform(self, *action, automatic);
    return refusal;
}

gboolean oc_game_act_text(OcGame *self, const char *text, GError **error)
{
    OcAction action;

    if (!oc_action_parse(text, oc_game_get_board(self), &action, error))
        return FALSE;

    const OcRefusal refusal = oc_game_act(self, &action);
    if (refusal != OC_ALLOWED)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_REFUSED, oc_refusal_message(refusal));
    return refusal == OC_ALLOWED;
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

/* How many actions one undo takes back: the last deliberate one and the passes after it. */
static guint count_to_undo(OcGame *self)
{
    for (guint n = 1; n <= self->history->len - self->n_fixed; n++)
        if (!oc_game_get_report(self, self->history->len - n)->automatic)
            return n;
    return 0;
}

const char *oc_game_why_no_undo(OcGame *self)
{
    if (count_to_undo(self) > 0)
        return NULL;
    if (self->n_fixed == 0)
        return _("There is nothing to undo in this turn.");
    return _(barrier_of(self, oc_game_get_report(self, self->n_fixed - 1), OC_NOBODY));
}

gboolean oc_game_undo(OcGame *self)
{
    const guint n = count_to_undo(self);
    OcGameBefore before;

    g_return_val_if_fail(!self->emitting, FALSE);
    if (n == 0)
        return FALSE;

    oc_game_remember(self, &before);
    for (guint i = 1; i <= n; i++)
        g_array_append_vals(self->redos, oc_game_get_report(self, self->history->len - i), 1);
    g_array_set_size(self->history, self->history->len - n);

    oc_position_copy(&self->position, &self->checkpoint);
    if (!self->rules)
        g_clear_pointer(&self->map, oc_map_unref);
    for (guint i = self->n_fixed; i < self->history->len; i++) {
        const OcAction *action = &oc_game_get_report(self, i)->action;
        if (self->rules)
            oc_rules_apply(self->rules, &self->position.state, action, NULL);
        else
            oc_lay_apply(&self->position.lay, action, NULL);
    }
    oc_game_announce(self, &before, NULL);
    return TRUE;
}

gboolean oc_game_can_redo(OcGame *self)
{
    return self->redos->len > 0;
}

gboolean oc_game_redo(OcGame *self)
{
    g_return_val_if_fail(!self->emitting, FALSE);
    if (!oc_game_can_redo(self))
        return FALSE;

    do {
        const OcReport next = g_array_index(self->redos, OcReport, self->redos->len - 1);
        g_array_set_size(self->redos, self->redos->len - 1);
        perform_aloud(self, &next.action, next.automatic);
    } while (self->redos->len > 0 &&
             g_array_index(self->redos, OcReport, self->redos->len - 1).automatic);
    return TRUE;
}
