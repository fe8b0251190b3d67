/* The search is expectimax with branch and bound: choices take the maximum and rolls the mean, and
 * an action is dropped as soon as its upper bound cannot beat the best one so far (Star1 pruning).
 * Positions that differ only outside the goals' regions share an entry in the table. */
#include "engine/analysis/solver.h"

#include "engine/ai/odds/odds.h"
#include "engine/analysis/solver-bound-private.h"
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/rules/map-rules.h"
#include "engine/rules/rule-options.h"

/* Chances closer than this count as equal. It is far above the rounding errors. */
#define TOLERANCE 1e-11
/* A line has at most this many actions, so that the recursion fits a thread's stack. */
#define MAX_DEPTH 2000
/* The positions on the current line have at most this many moves in all. */
#define MAX_MOVES 100000
#define STEPS_BETWEEN_POLLS 1024

typedef struct {
    OcAction action;
    double bound;
} Move;

struct OcSolver {
    OcRules *rules;
    OcSolverTable table;
    guint64 max_steps, steps_left; /* The search has been abandoned once no steps are left. */
    GCancellable *cancellable;
    GArray *moves;     /* This holds a run of Move for each position on the current line. */
    GPtrArray *states; /* This holds a spare OcState for each depth. */
    guint depth;
};

/* What the search needs to know about a position before it looks at any action. */
typedef struct {
    const OcState *state;
    guint64 key;
    OcGoalRegion regions[OC_DUEL_GOALS]; /* The regions are found only in the attack phase. */
} Node;

OcSolver *oc_solver_new(const OcRules *rules, guint64 max_steps, GError **error)
{
    if (rules->board->mode != OC_MODE_DUEL || rules->setup.deck) {
        g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP,
                            _("Only a duel without events can be solved."));
        return NULL;
    }

    OcSolver *solver = g_new0(OcSolver, 1);
    solver->rules = oc_rules_ref(rules);
    solver->max_steps = solver->steps_left = max_steps;
    solver->moves = g_array_new(FALSE, FALSE, sizeof(Move));
    solver->states = g_ptr_array_new_with_free_func(g_free);
    return solver;
}

void oc_solver_free(OcSolver *solver)
{
    oc_solver_table_clear(&solver->table);
    g_array_unref(solver->moves);
    g_ptr_array_unref(solver->states);
    oc_rules_unref(solver->rules);
    g_free(solver);
}

/* Counts one step, and says whether the search may go on. */
static gboolean take_step(OcSolver *solver)
{
    if (solver->table.full || solver->depth > MAX_DEPTH || solver->moves->len > MAX_MOVES ||
        (solver->steps_left % STEPS_BETWEEN_POLLS == 0 &&
         g_cancellable_is_cancelled(solver->cancellable)))
        solver->steps_left = 0;
    return solver->steps_left > 0 && --solver->steps_left > 0;
}

static guint64 mix_territories(guint64 key, const OcState *state, const OcSet *set, guint n_words)
{
    for (guint w = 0; w < n_words; w++) {
        key = oc_solver_mix(key, set->words[w]);
        OC_WORD_FOREACH (t, w, set->words[w])
            key = oc_solver_mix(key, state->territories[t].armies);
    }
    return key;
}

static void read_node(const OcRules *rules, const OcState *state, Node *node)
{
    const guint n_words = rules->board->n_words;
    guint64 key = oc_solver_mix(2 + state->phase, (guint64)state->player << 32 | state->reserve);
    gboolean ships_matter = state->phase != OC_PHASE_ATTACK;

    node->state = state;
    if (state->phase == OC_PHASE_ATTACK) {
        oc_solver_find_regions(rules, state, node->regions);
        for (const OcGoalRegion *region = node->regions; region < node->regions + OC_DUEL_GOALS;
             region++) {
            key = mix_territories(key, state, &region->targets, n_words);
            key = mix_territories(key, state, &region->stacks, n_words);
            ships_matter |= ((region->targets.words[0] | region->stacks.words[0]) &
                             ((1U << OC_SHIPS) - 1)) != 0;
        }
    } else {
        key = mix_territories(key, state, &rules->board->all, n_words);
        key = mix_territories(key, state, &state->players[state->player].held, n_words);
        key = oc_solver_mix(key, state->round);
        key = oc_solver_mix(key, (guint64)state->conquest.from << 16 | state->conquest.to);
    }
    for (guint ship = 0; ships_matter && ship < OC_SHIPS; ship++)
        key = oc_solver_mix(key, state->berths[ship]);
    node->key = key;
}

static void add_move(const OcAction *action, gpointer solver)
{
    g_array_append_vals(((OcSolver *)solver)->moves, &(Move){*action}, 1);
}

/* Placing one army at a time reaches every share-out. Placing them all is tried first because it is
 * the simplest answer. Armies help only on a ship or next to a territory to attack. */
static void list_placements(OcSolver *solver, const OcState *state)
{
    const OcBoard *board = solver->rules->board;
    const OcSet *held = &state->players[state->player].held;

    for (guint32 count = state->reserve; count > 0; count = count > 1 ? 1 : 0) {
        OC_SET_FOREACH (t, held, board->n_words) {
            const OcSet reach = oc_rules_reach(solver->rules, state, t);

            if (oc_board_is_ship(board, t) || !oc_set_covers(held, &reach, board->n_words))
                add_move(&(OcAction){.kind = OC_ACTION_PLACE, .to = t, .count = count}, solver);
        }
    }
}

/* Fewer dice are tried too: they risk fewer armies, or weaken a territory for another stack. */
static void list_attacks(OcSolver *solver, const Node *node)
{
    const OcRules *rules = solver->rules;

    for (guint w = 0; w < rules->board->n_words; w++) {
        OC_WORD_FOREACH (from, w,
                         node->regions[0].stacks.words[w] | node->regions[1].stacks.words[w]) {
            const OcSet legal = oc_rules_attack_targets(rules, node->state, (OcTerritory)from);

            OC_SET_FOREACH (to, &legal, rules->board->n_words) {
                OcAction attack = {.kind = OC_ACTION_ATTACK, .from = (OcTerritory)from, .to = to};
                const guint most = oc_rules_max_dice(rules, node->state, attack.from, to);
                const guint least = node->state->territories[to].armies == 0 ? most : 1;

                if (!oc_set_has(&node->regions[0].targets, to) &&
                    !oc_set_has(&node->regions[1].targets, to))
                    continue;
                for (attack.count = most; attack.count >= least; attack.count--)
                    add_move(&attack, solver);
            }
        }
    }
}

/* Appends the actions worth trying to the solver's list. Of equal ones, the earliest is chosen. */
static void list_moves(OcSolver *solver, const Node *node)
{
    const OcState *state = node->state;

    if (state->phase == OC_PHASE_ATTACK) {
        list_attacks(solver, node);
    } else if (state->phase == OC_PHASE_OCCUPY) {
        for (guint32 count = oc_rules_max_move_in(solver->rules, state);
             count >= state->conquest.least && solver->moves->len <= MAX_MOVES; count--)
            add_move(&(OcAction){.kind = OC_ACTION_OCCUPY, .count = count}, solver);
    } else if (state->reserve > 0) {
        list_placements(solver, state);
    } else {
        add_move(&(OcAction){.kind = OC_ACTION_PASS}, solver);
        oc_rules_foreach_legal(solver->rules, state, add_move, solver);
        g_array_set_size(solver->moves, solver->moves->len - 1); /* That was the pass again. */
    }
}

/* Returns the odds of an action's outcomes. An action without dice has a single one. */
static const OcRollOdds *odds_of(const OcRules *rules, const OcState *state, const OcAction *action)
{
    static const OcRollOdds certain = {.pairs = 0, .total = 1, .ways = {1}};

    if (action->kind != OC_ACTION_ATTACK || state->territories[action->to].armies == 0)
        return &certain;

    const OcCombatModifiers modifiers =
        oc_rules_combat_modifiers(rules, state, action->from, action->to);
    return oc_odds_roll(modifiers, action->count,
                        MIN(state->territories[action->to].armies, modifiers.defence_dice));
}

static double search(OcSolver *solver, const OcState *state, double alpha, OcAction *best_action);
static double find_bound(OcSolver *solver, const OcState *state);

/* Returns the position after the outcome in which the attacker wins `wins` of the pairs. The caller
 * must decrease the depth when it has finished with it. */
static const OcState *descend(OcSolver *solver, const OcState *state, const OcAction *action,
                              const OcRollOdds *odds, guint wins)
{
    if (solver->depth == solver->states->len)
        g_ptr_array_add(solver->states, g_new(OcState, 1));

    OcState *next = solver->states->pdata[solver->depth++];
    oc_state_copy(next, state);
    if (odds->pairs > 0) {
        next->territories[action->from].armies -= odds->pairs - wins;
        next->territories[action->to].armies -= wins;
    }
    /* An attack on a territory that is now empty conquers it without dice. */
    if (odds->pairs == 0 || next->territories[action->to].armies == 0)
        oc_rules_apply(solver->rules, next, action, NULL);
    return next;
}

/* Fills in the bound of each outcome of an action, and returns their mean. */
static double bound_outcomes(OcSolver *solver, const OcState *state, const OcAction *action,
                             double bounds[OC_MAX_DICE + 1])
{
    const OcRollOdds *odds = odds_of(solver->rules, state, action);
    double mean = 0;

    for (guint wins = 0; wins <= odds->pairs; wins++) {
        bounds[wins] = find_bound(solver, descend(solver, state, action, odds, wins));
        solver->depth--;
        mean += bounds[wins] * odds->ways[wins] / odds->total;
    }
    return mean;
}

/* Lists the moves of a position with their bounds, and returns the highest. */
static double bound_moves(OcSolver *solver, const Node *node)
{
    const guint first = solver->moves->len;
    double highest = 0, bounds[OC_MAX_DICE + 1];

    list_moves(solver, node);
    for (guint i = first; i < solver->moves->len && solver->steps_left > 0; i++) {
        const OcAction action = g_array_index(solver->moves, Move, i).action;
        const double bound = bound_outcomes(solver, node->state, &action, bounds);

        g_array_index(solver->moves, Move, i).bound = bound;
        highest = MAX(highest, bound);
    }
    return highest;
}

/* Says whether the turn's attacks are over, and if so gives the chance, which is 0 or 1. */
static gboolean is_decided(const OcState *state, double *chance)
{
    *chance = state->phase == OC_PHASE_OVER && state->winner == state->player ? 1 : 0;
    return state->phase == OC_PHASE_OVER || state->phase == OC_PHASE_FORTIFY;
}

static double find_bound(OcSolver *solver, const OcState *state)
{
    const guint first = solver->moves->len;
    double bound;
    Node node;

    if (is_decided(state, &bound) || !take_step(solver))
        return bound;
    read_node(solver->rules, state, &node);

    const OcSolverEntry *known = oc_solver_table_find(&solver->table, node.key);
    if (known)
        return known->chance;
    if (state->phase == OC_PHASE_ATTACK) {
        for (guint goal = 0; goal < OC_DUEL_GOALS; goal++)
            bound += oc_solver_bound(solver->rules, state, &node.regions[goal], &solver->table,
                                     &solver->steps_left);
    } else {
        bound = bound_moves(solver, &node);
        g_array_set_size(solver->moves, first);
    }
    bound = MIN(bound, 1);
    oc_solver_table_store(&solver->table, node.key, bound, bound == 0);
    return bound;
}

/* Returns the exact chance after an action if that is above `alpha`, and otherwise an upper bound
 * that is not above `alpha`. */
static double search_action(OcSolver *solver, const OcState *state, const OcAction *action,
                            double alpha)
{
    const OcRollOdds *odds = odds_of(solver->rules, state, action);
    double bounds[OC_MAX_DICE + 1] = {0};
    double mean = bound_outcomes(solver, state, action, bounds);

    for (guint wins = odds->pairs + 1; mean > alpha && wins-- > 0;) {
        const double weight = (double)odds->ways[wins] / odds->total;
        const double others = mean - weight * bounds[wins];
        const double needed = (alpha - others) / weight;
        const double chance =
            search(solver, descend(solver, state, action, odds, wins), needed, NULL);

        solver->depth--;
        mean = others + weight * chance;
        if (chance <= needed)
            return MIN(mean, alpha);
    }
    return mean;
}

/* Returns the move with the highest bound from `first` on, and takes it off the list. */
static Move take_most_promising(GArray *moves, guint first)
{
    guint best = first;

    for (guint i = first + 1; i < moves->len; i++)
        if (g_array_index(moves, Move, i).bound >
            g_array_index(moves, Move, best).bound + TOLERANCE)
            best = i;

    const Move move = g_array_index(moves, Move, best);
    g_array_remove_index(moves, best);
    return move;
}

/* Returns the exact chance of a position if that is above `alpha`, and otherwise an upper bound
 * that is not above `alpha`. `best_action` may be NULL. */
static double search(OcSolver *solver, const OcState *state, double alpha, OcAction *best_action)
{
    const guint first = solver->moves->len;
    double best;
    Node node;

    if (is_decided(state, &best) || !take_step(solver))
        return best;
    read_node(solver->rules, state, &node);

    const OcSolverEntry *known = oc_solver_table_find(&solver->table, node.key);
    if (known && !best_action && (known->exact || known->chance <= alpha))
        return known->chance;

    /* `best` is the highest exact chance so far, and `ceiling` bounds the moves that fell short. */
    double ceiling = 0;
    bound_moves(solver, &node);
    while (solver->moves->len > first && solver->steps_left > 0) {
        const Move move = take_most_promising(solver->moves, first);
        const double to_beat = MAX(alpha, best > 0 ? best + TOLERANCE : 0);
        const double chance =
            move.bound > to_beat ? search_action(solver, state, &move.action, to_beat) : move.bound;

        if (chance <= to_beat) {
            ceiling = MAX(ceiling, chance);
            continue;
        }
        best = chance;
        if (best_action)
            *best_action = move.action;
    }
    g_array_set_size(solver->moves, first);

    const gboolean exact = best > 0 || ceiling == 0;
    oc_solver_table_store(&solver->table, node.key, exact ? best : ceiling, exact);
    return exact ? best : ceiling;
}

static void begin_call(OcSolver *solver, GCancellable *cancellable)
{
    solver->steps_left = solver->max_steps;
    solver->cancellable = cancellable;
}

/* An abandoned search has stored chances that are wrong, so the table is emptied after it. */
static gboolean end_call(OcSolver *solver, GError **error)
{
    GCancellable *cancellable = g_steal_pointer(&solver->cancellable);

    if (solver->steps_left > 0)
        return TRUE;
    oc_solver_table_clear(&solver->table);
    if (!g_cancellable_set_error_if_cancelled(cancellable, error))
        g_set_error_literal(error, OC_ERROR, OC_ERROR_LIMIT,
                            _("The position is too large to solve exactly. Give it fewer armies to "
                              "place, or fewer territories that can attack."));
    return FALSE;
}

static void keep_action(const OcAction *action, gpointer kept)
{
    *(OcAction *)kept = *action;
}

gboolean oc_solver_solve(OcSolver *solver, const OcState *state, GCancellable *cancellable,
                         OcSolution *solution, GError **error)
{
    /* Where nothing wins, the answer is the last legal action, which is to pass if possible. */
    *solution = (OcSolution){0};
    oc_rules_foreach_legal(solver->rules, state, keep_action, &solution->action);

    begin_call(solver, cancellable);
    solution->chance = search(solver, state, -1, &solution->action);
    solution->chance = MIN(solution->chance, 1);
    return end_call(solver, error);
}

gboolean oc_solver_rate(OcSolver *solver, const OcState *state, const OcAction *action,
                        GCancellable *cancellable, double *chance, GError **error)
{
    const gboolean ends_attacks =
        state->phase == OC_PHASE_FORTIFY || action->kind == OC_ACTION_RESIGN;

    begin_call(solver, cancellable);
    *chance = ends_attacks ? 0 : search_action(solver, state, action, -1);
    *chance = CLAMP(*chance, 0, 1);
    return end_call(solver, error);
}

gboolean oc_solve_map(const OcMap *map, GCancellable *cancellable, OcSolution *solution,
                      GError **error)
{
    if (!map->position) {
        g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID,
                            _("Only a duel map with a starting position can be solved."));
        return FALSE;
    }

    g_autoptr(OcBoard) board = oc_board_new(map, error);
    if (!board)
        return FALSE;

    OcSetup setup = oc_setup_default(2);
    oc_setup_apply_map_rules(&setup, board);
    oc_setup_drop_unavailable(&setup, board);
    if (oc_map_asks_for(map, "events")) {
        g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP,
                            _("Only a duel without events can be solved."));
        return FALSE;
    }

    g_autoptr(OcRules) rules = oc_rules_new(board, &setup, error);
    g_autoptr(OcSolver) solver = rules ? oc_solver_new(rules, OC_SOLVER_STEPS, error) : NULL;
    OcState start;

    if (!solver)
        return FALSE;
    oc_rules_start(rules, &start, 0, OC_NOBODY);
    return oc_solver_solve(solver, &start, cancellable, solution, error);
}
