/* Measures how long the solver keeps a player of the built-in puzzles waiting. Each puzzle is
 * played with the best moves and several sets of dice. In every position that comes up, each legal
 * action is rated and the position after it is solved, as the window does when a player makes that
 * action. The solver is new for each position, so the figure is never better than in the window. */
#include <time.h>

#include "engine/analysis/solver.h"
#include "engine/formats/builtin.h"
#include "engine/formats/puzzles.h"

#define GAMES_PER_PUZZLE 3

typedef struct {
    const OcRules *rules;
    OcState state;
    guint n_checks;
    double total, slowest; /* are in seconds of processor time */
} Timing;

static void time_check(const OcAction *action, gpointer user_data)
{
    Timing *timing = user_data;
    const clock_t start = clock();
    g_autoptr(OcSolver) solver = oc_solver_new(timing->rules, OC_SOLVER_STEPS, NULL);
    OcState after = timing->state;
    OcSolution solution;
    double chance;

    oc_rules_apply(timing->rules, &after, action, NULL);
    g_assert_true(oc_solver_solve(solver, &timing->state, NULL, &solution, NULL) &&
                  oc_solver_rate(solver, &timing->state, action, NULL, &chance, NULL) &&
                  oc_solver_solve(solver, &after, NULL, &solution, NULL));

    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    timing->n_checks++;
    timing->total += seconds;
    timing->slowest = MAX(timing->slowest, seconds);
}

static void time_puzzle(const char *id, Timing *timing)
{
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(OcBoard) board = oc_board_new(oc_builtin_map(id), NULL);
    g_autoptr(OcRules) rules = oc_rules_new(board, &setup, NULL);
    g_autoptr(OcSolver) solver = oc_solver_new(rules, OC_SOLVER_STEPS, NULL);
    OcSolution best;

    timing->rules = rules;
    for (guint64 seed = 0; seed < GAMES_PER_PUZZLE; seed++) {
        oc_rules_start(rules, &timing->state, seed, OC_NOBODY);
        while (timing->state.phase != OC_PHASE_OVER &&
               oc_solver_solve(solver, &timing->state, NULL, &best, NULL) && best.chance > 0) {
            oc_rules_foreach_legal(rules, &timing->state, time_check, timing);
            oc_rules_apply(rules, &timing->state, &best.action, NULL);
        }
    }
}

int main(void)
{
    Timing timing = {0};

    for (const char *const *id = oc_puzzle_ids(); *id; id++)
        time_puzzle(*id, &timing);
    g_print("%u actions rated: mean %.1f ms, slowest %.0f ms of processor time\n", timing.n_checks,
            1000 * timing.total / timing.n_checks, 1000 * timing.slowest);
    return 0;
}
