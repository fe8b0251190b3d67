#include "app/puzzles/attempt.h"

#include "app/match/signals.h"
#include "engine/analysis/solver.h"
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/options.h"

struct _OcPuzzleAttempt {
    GObject parent_instance;

    OcGame *game;
    OcMatchSession *session;
    OcSolver *solver; /* It is NULL while a check has it on another thread. */
    GCancellable *cancellable;
    gboolean outdated; /* The history was rewound while the current check ran. */
    OcAttemptProgress progress;
    OcAction best; /* This is the best action after those that were right. */
};

G_DEFINE_FINAL_TYPE(OcPuzzleAttempt, oc_puzzle_attempt, G_TYPE_OBJECT)

static guint changed_signal;

/* A check rates one action and solves the position after it. Without an action it only solves. */
typedef struct {
    OcSolver *solver;
    OcState before, after;
    gboolean has_action;
    OcAction action;
    double action_chance;
    OcSolution best_before, best_after;
} Check;

static void check_free(gpointer data)
{
    Check *check = data;

    g_clear_pointer(&check->solver, oc_solver_free);
    g_free(check);
}

static void run_check(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Check *check = data;
    GError *error = NULL;
    gboolean done =
        oc_solver_solve(check->solver, &check->before, cancellable, &check->best_before, &error);

    if (done && check->has_action)
        done =
            oc_solver_rate(check->solver, &check->before, &check->action, cancellable,
                           &check->action_chance, &error) &&
            oc_solver_solve(check->solver, &check->after, cancellable, &check->best_after, &error);
    if (done)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void give_up(OcPuzzleAttempt *self, const char *problem)
{
    self->progress.status = OC_ATTEMPT_UNSOLVABLE;
    self->progress.problem = g_strdup(problem);
}

/* Says whether an action goes on with the battle of the action before it. */
static gboolean continues_battle(OcGame *game, guint index)
{
    if (index == 0)
        return FALSE;

    const OcAction *action = &oc_game_get_report(game, index)->action;
    const OcAction *previous = &oc_game_get_report(game, index - 1)->action;

    return action->kind == OC_ACTION_ATTACK && previous->kind == OC_ACTION_ATTACK &&
           action->from == previous->from && action->to == previous->to;
}

static void take_result(OcPuzzleAttempt *self, const Check *check)
{
    OcAttemptProgress *progress = &self->progress;

    progress->chance = check->best_before.chance;
    self->best = check->best_before.action;
    if (progress->n_right == 0)
        progress->start_chance = progress->chance;
    progress->status = OC_ATTEMPT_PLAYING;

    if (progress->start_chance == 0) {
        give_up(self, _("Nothing wins in this turn, whatever the dice."));
    } else if (check->has_action && check->action_chance < progress->chance - OC_PUZZLE_TOLERANCE) {
        progress->status = OC_ATTEMPT_MISTAKE;
        progress->mistake_chance = check->action_chance;
        progress->fought_on = continues_battle(self->game, progress->n_right);
    } else if (check->has_action) {
        progress->n_right++;
        progress->chance = check->best_after.chance;
        /* Below the tolerance every choice would be right, so there is nothing left to solve. */
        if (check->after.phase == OC_PHASE_OVER)
            progress->status = OC_ATTEMPT_WON;
        else if (progress->chance <= OC_PUZZLE_TOLERANCE)
            progress->status = OC_ATTEMPT_UNLUCKY;
    }
}

/* The player may act while the puzzle is open and their attacks are not over. */
static gboolean is_open(OcPuzzleAttempt *self)
{
    return self->progress.status <= OC_ATTEMPT_PLAYING &&
           oc_game_get_phase(self->game) != OC_PHASE_FORTIFY;
}

static void start_check(OcPuzzleAttempt *self, GAsyncReadyCallback on_done)
{
    const guint index = self->progress.n_right;
    g_autoptr(OcGame) copy = oc_game_fork(self->game, index);
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_done, self);
    Check *check = g_new0(Check, 1);

    check->solver = g_steal_pointer(&self->solver);
    oc_state_copy(&check->before, oc_game_get_state(copy));
    check->has_action = index < oc_game_count_actions(self->game);
    if (check->has_action) {
        check->action = oc_game_get_report(self->game, index)->action;
        oc_game_act(copy, &check->action);
        oc_state_copy(&check->after, oc_game_get_state(copy));
    }
    self->outdated = FALSE;
    g_task_set_task_data(task, check, check_free);
    g_task_run_in_thread(task, run_check);
}

gboolean oc_puzzle_attempt_is_checking(OcPuzzleAttempt *self)
{
    return self->progress.status <= OC_ATTEMPT_PLAYING &&
           self->progress.n_right < oc_game_count_actions(self->game);
}

static void on_check_done(GObject *source, GAsyncResult *result, gpointer user_data);

/* When play has stopped short of a victory, the session shows the last action that counts as it
 * would in a replay. The prompt then tells of that action, and the board takes no input. */
static void show_stop(OcPuzzleAttempt *self)
{
    const OcAttemptStatus status = self->progress.status;
    const gboolean stopped = status > OC_ATTEMPT_PLAYING && status != OC_ATTEMPT_WON;
    const guint n_actions = self->progress.n_right + (status == OC_ATTEMPT_MISTAKE ? 1 : 0);

    if (stopped != oc_match_session_is_replaying(self->session)) {
        g_autoptr(OcGame) copy = stopped ? oc_game_fork(self->game, n_actions) : NULL;
        oc_match_session_set_replay(self->session, copy);
    }
}

/* Starts the next check if one is due, and tells the listeners. */
static void advance(OcPuzzleAttempt *self)
{
    const gboolean due = self->progress.status == OC_ATTEMPT_LOADING || self->outdated ||
                         oc_puzzle_attempt_is_checking(self);

    if (due && self->solver && self->progress.status <= OC_ATTEMPT_PLAYING)
        start_check(self, on_check_done);
    show_stop(self);
    oc_match_session_set_paused(self->session, OC_PAUSE_QUESTION, !is_open(self));
    g_signal_emit(self, changed_signal, 0);
}

static void on_check_done(GObject *source, GAsyncResult *result, gpointer user_data)
{
    Check *check = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;

    /* A check is cancelled only when its attempt has been freed. */
    if (!g_task_propagate_boolean(G_TASK(result), &error) &&
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    OcPuzzleAttempt *self = user_data;
    self->solver = g_steal_pointer(&check->solver);
    if (error)
        give_up(self, error->message);
    else if (!self->outdated)
        take_result(self, check);
    if (!is_open(self))
        oc_turn_input_cancel(oc_match_session_get_input(self->session));
    advance(self);
}

static void on_rewound(OcPuzzleAttempt *self)
{
    OcAttemptProgress *progress = &self->progress;
    const guint n_actions = oc_game_count_actions(self->game);

    self->outdated = TRUE;
    if (n_actions > progress->n_right)
        return;
    progress->n_right = n_actions;
    if (progress->status != OC_ATTEMPT_LOADING && progress->status != OC_ATTEMPT_UNSOLVABLE)
        progress->status = OC_ATTEMPT_PLAYING;
}

static gboolean on_action_proposed(OcPuzzleAttempt *self, const OcAction *action)
{
    return !is_open(self);
}

void oc_puzzle_attempt_retry(OcPuzzleAttempt *self)
{
    g_return_if_fail(self->progress.status == OC_ATTEMPT_MISTAKE);

    g_autoptr(OcGame) copy = oc_game_fork(self->game, self->progress.n_right);
    oc_game_seek(self->game, copy, self->progress.n_right);
}

void oc_puzzle_attempt_show_better(OcPuzzleAttempt *self)
{
    OcAdvice advice = {.action = self->best};

    g_return_if_fail(self->progress.status == OC_ATTEMPT_MISTAKE);
    if (advice.action.kind == OC_ACTION_ATTACK)
        advice.attacks[advice.n_attacks++] = (OcPlannedAttack){self->best.from, self->best.to};
    self->progress.helped = TRUE;
    oc_puzzle_attempt_retry(self);
    oc_match_session_show_hint(self->session, &advice);
}

OcGame *oc_puzzle_game_new(const OcMap *map, guint64 seed, GError **error)
{
    g_autoptr(OcBoard) board = oc_board_new(map, error);

    if (!board)
        return NULL;
    if (!map->position) {
        g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID,
                            _("Only a duel map with a starting position can be solved."));
        return NULL;
    }

    const OcPlayer person = (OcPlayer)map->position->player, opponent = (OcPlayer)(1 - person);
    OcSetup setup = oc_setup_for_board(board, 2);

    setup.seed = seed;
    setup.colours[person] = OC_COLOUR_RED;
    setup.colours[opponent] = OC_COLOUR_BLUE;

    OcGame *game = oc_game_new(map, &setup, error);
    if (game)
        oc_game_set_level(game, opponent, OC_LEVEL_EASY);
    return game;
}

OcPuzzleAttempt *oc_puzzle_attempt_new(OcGame *game)
{
    OcPuzzleAttempt *self = g_object_new(OC_TYPE_PUZZLE_ATTEMPT, NULL);
    g_autoptr(GError) error = NULL;

    self->game = g_object_ref(game);
    self->session = oc_match_session_new(game);
    self->solver = oc_solver_new(oc_game_get_rules(game), OC_SOLVER_STEPS, &error);
    if (!self->solver)
        give_up(self, error->message);
    oc_match_session_set_hints_allowed(self->session, FALSE);
    oc_listen(self, self->session, "action-proposed", on_action_proposed);
    oc_listen(self, game, "rewound", on_rewound);
    oc_listen(self, game, "changed", advance);
    advance(self);
    return self;
}

OcMatchSession *oc_puzzle_attempt_get_session(OcPuzzleAttempt *self)
{
    return self->session;
}

const OcAttemptProgress *oc_puzzle_attempt_get_progress(OcPuzzleAttempt *self)
{
    return &self->progress;
}

static void oc_puzzle_attempt_finalize(GObject *object)
{
    OcPuzzleAttempt *self = OC_PUZZLE_ATTEMPT(object);

    g_cancellable_cancel(self->cancellable);
    g_object_unref(self->cancellable);
    g_clear_pointer(&self->solver, oc_solver_free);
    g_object_unref(self->session);
    g_object_unref(self->game);
    g_free(self->progress.problem);
    G_OBJECT_CLASS(oc_puzzle_attempt_parent_class)->finalize(object);
}

static void oc_puzzle_attempt_class_init(OcPuzzleAttemptClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_puzzle_attempt_finalize;
    changed_signal = oc_signal_new("changed", OC_TYPE_PUZZLE_ATTEMPT, G_TYPE_NONE);
}

static void oc_puzzle_attempt_init(OcPuzzleAttempt *self)
{
    self->cancellable = g_cancellable_new();
}
