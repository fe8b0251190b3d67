/* The puzzle solver, against a search that tries everything and prunes nothing. */
#include "engine/ai/odds/odds.h"
#include "engine/analysis/solver.h"
#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "engine/formats/puzzles.h"
#include "engine/rules/start.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

#define EPSILON 1e-9
#define FEEDBACK_STEPS 200000 /* takes about a fifth of a second */

typedef struct {
    const OcRules *rules;
    GHashTable *known; /* maps the bytes of a state to its chance */
} Exhaustive;

static double best_chance(Exhaustive *search, const OcState *state);

static double chance_after(Exhaustive *search, const OcState *state, const OcAction *action)
{
    const guint32 defenders =
        action->kind == OC_ACTION_ATTACK ? state->territories[action->to].armies : 0;
    OcState next;
    double mean = 0;

    oc_state_copy(&next, state);
    if (defenders == 0) {
        oc_rules_apply(search->rules, &next, action, NULL);
        return best_chance(search, &next);
    }

    const guint limit = search->rules->setup.defence_dice;
    const OcRollOdds *roll =
        oc_odds_roll(oc_odds_no_modifiers(limit), action->count, MIN(defenders, limit));
    for (guint wins = 0; wins <= roll->pairs; wins++) {
        oc_state_copy(&next, state);
        next.territories[action->from].armies -= roll->pairs - wins;
        next.territories[action->to].armies -= wins;
        mean += roll->ways[wins] * (wins == defenders ? chance_after(search, &next, action)
                                                      : best_chance(search, &next));
    }
    return mean / roll->total;
}

/* Appends an action once for each count that it allows. */
static void collect(const OcAction *listed, gpointer actions)
{
    OcAction action = *listed;

    do
        g_array_append_val(actions, action);
    while (action.count-- > 1);
}

static GArray *list_all(const OcRules *rules, const OcState *state)
{
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(OcAction));

    oc_rules_foreach_legal(rules, state, collect, actions);
    return actions;
}

static double best_chance(Exhaustive *search, const OcState *state)
{
    if (state->phase == OC_PHASE_OVER || state->phase == OC_PHASE_FORTIFY)
        return state->phase == OC_PHASE_OVER;

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    const guint32 turn[] = {state->phase, state->reserve, state->conquest.from, state->conquest.to};
    g_byte_array_append(bytes, (const guint8 *)turn, sizeof turn);
    g_byte_array_append(bytes, (const guint8 *)state->berths, sizeof state->berths);
    g_byte_array_append(bytes, (const guint8 *)state->territories,
                        state->n_territories * sizeof(OcTerritoryState));

    g_autoptr(GBytes) key = g_bytes_new(bytes->data, bytes->len);
    const double *known = g_hash_table_lookup(search->known, key);
    if (known)
        return *known;

    g_autoptr(GArray) actions = list_all(search->rules, state);
    double best = 0;
    for (guint i = 0; i < actions->len; i++) {
        const double chance = chance_after(search, state, &g_array_index(actions, OcAction, i));
        best = MAX(best, chance);
    }
    g_hash_table_insert(search->known, g_bytes_ref(key), g_memdup2(&best, sizeof best));
    return best;
}

/* Scatters a few spare armies of player 0 over a board that the two players share at random. */
static gboolean scatter(TestTable *table, OcRng *rng)
{
    static const OcPhase phases[] = {OC_PHASE_ATTACK, OC_PHASE_SAIL, OC_PHASE_REINFORCE};
    const OcPhase phase = phases[oc_rng_below(rng, 3)];
    const guint reserve = phase == OC_PHASE_REINFORCE ? 1 + oc_rng_below(rng, 2) : 0;
    OcState *state = &table->state;

    for (OcTerritory t = 0; t < state->n_territories; t++) {
        if (oc_rng_below(rng, 5) < 2)
            oc_start_put(state, t, 0, 1);
        else if (!oc_set_has(&table->board->tokens, t) || oc_rng_below(rng, 3) > 0)
            oc_start_put(state, t, 1, 1 + oc_rng_below(rng, 4) / 2 + oc_rng_below(rng, 8) / 7);
    }
    for (guint spare = (phase == OC_PHASE_ATTACK ? 5 : 4) - reserve;
         spare > 0 && state->players[0].n_held > 0;) {
        const guint some = 1 + oc_rng_below(rng, spare);
        const guint nth = oc_rng_below(rng, state->players[0].n_held);

        state->territories[oc_set_nth(&state->players[0].held, nth)].armies += some;
        spare -= some;
    }
    oc_start_open_turn(table->rules, state, 0, phase, reserve);
    return oc_start_check(table->rules, state, NULL);
}

static void test_agrees_with_exhaustive_search(void)
{
    OcRng rng = oc_rng_new(16, 0);
    guint n_open = 0;

    for (guint trial = 0; trial < (g_test_thorough() ? 5000 : 50); trial++) {
        OcSetup setup = oc_setup_default(2);
        setup.defence_dice = trial % 5 == 0 ? 2 : 3;
        g_autoptr(TestTable) table = test_table_new(test_map_random_duel(&rng, 12), &setup);
        if (!scatter(table, &rng))
            continue;

        g_autoptr(GHashTable) known = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                            (GDestroyNotify)g_bytes_unref, g_free);
        g_autoptr(OcSolver) solver = oc_solver_new(table->rules, OC_SOLVER_STEPS, NULL);
        g_autoptr(GArray) actions = list_all(table->rules, &table->state);
        Exhaustive search = {table->rules, known};
        OcSolution solution;

        g_assert_true(oc_solver_solve(solver, &table->state, NULL, &solution, NULL));
        g_assert_cmpfloat_with_epsilon(solution.chance, best_chance(&search, &table->state),
                                       EPSILON);
        g_assert_cmpint(oc_rules_check(table->rules, &table->state, &solution.action), ==,
                        OC_ALLOWED);
        g_assert_cmpfloat_with_epsilon(chance_after(&search, &table->state, &solution.action),
                                       solution.chance, EPSILON);
        for (guint i = 0; i < actions->len; i++) {
            const OcAction *action = &g_array_index(actions, OcAction, i);
            double chance = -1;

            g_assert_true(oc_solver_rate(solver, &table->state, action, NULL, &chance, NULL));
            g_assert_cmpfloat_with_epsilon(chance, chance_after(&search, &table->state, action),
                                           EPSILON);
        }
        n_open += solution.chance > 0.01 && solution.chance < 0.99;
    }
    g_assert_cmpuint(n_open, >, 12);
}

/* Player 0 holds everything but one token hex and one hex of the opponent's home. */
static TestTable *new_last_battle(guint32 attackers, guint32 defenders)
{
    const OcSetup setup = oc_setup_default(2);
    TestTable *table = test_table_new(test_map_builtin("crossing"), &setup);
    const OcTerritory token = oc_set_nth(&table->board->tokens, 0);

    for (OcTerritory t = 0; t < table->state.n_territories; t++)
        oc_start_put(&table->state, t, 0, 1);
    oc_start_put(&table->state, token, 1, defenders);
    oc_start_put(&table->state, oc_set_nth(&table->board->homes[1], 0), 1, 1);
    oc_start_put(&table->state, oc_set_nth(&table->board->borders[token], 0), 0, attackers + 1);
    oc_start_open_turn(table->rules, &table->state, 0, OC_PHASE_ATTACK, 0);
    return table;
}

static void test_one_battle_has_the_known_odds(void)
{
    g_autoptr(TestTable) table = new_last_battle(17, 10);
    g_autoptr(OcSolver) solver = oc_solver_new(table->rules, OC_SOLVER_STEPS, NULL);
    OcSolution solution;

    g_assert_true(oc_solver_solve(solver, &table->state, NULL, &solution, NULL));
    g_assert_cmpfloat_with_epsilon(solution.chance, 0.5501, 0.00005);
}

static void test_limits(void)
{
    g_autoptr(TestTable) small = new_last_battle(3, 1);
    g_autoptr(TestTable) huge = new_last_battle(OC_MAX_ARMIES - 1, OC_MAX_ARMIES);
    g_autoptr(OcSolver) solver = oc_solver_new(small->rules, 20000, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    OcSolution solution;

    g_assert_false(oc_solver_solve(solver, &huge->state, NULL, &solution, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_LIMIT);
    g_clear_error(&error);

    g_cancellable_cancel(cancellable);
    g_assert_false(oc_solver_solve(solver, &huge->state, cancellable, &solution, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_assert_true(oc_solver_solve(solver, &small->state, NULL, &solution, NULL));
    g_assert_cmpfloat_with_epsilon(solution.chance, 0.9164, 0.00005);
    g_assert_false(oc_solve_map(oc_builtin_map("crossing"), NULL, &solution, NULL));
}

static void rate_choice(const OcAction *action, gpointer user_data)
{
    const TestTable *table = user_data;
    g_autoptr(OcSolver) solver = oc_solver_new(table->rules, FEEDBACK_STEPS, NULL);
    double chance = 2;

    g_assert_true(oc_solver_rate(solver, &table->state, action, NULL, &chance, NULL));
    g_assert_cmpfloat(chance, <=, table->board->map->puzzle_chance + 1e-6);
}

static void test_built_in_puzzles(void)
{
    const OcSetup setup = oc_setup_default(2);

    g_assert_cmpuint(g_strv_length((GStrv)oc_puzzle_ids()), >=, 60);
    for (const char *const *id = oc_puzzle_ids(); *id; id++) {
        g_autoptr(TestTable) table = test_table_new(test_map_builtin(*id), &setup);
        const OcMap *map = table->board->map;
        OcSolution solution;

        g_assert_true(map->is_puzzle);
        g_assert_true(oc_solve_map(map, NULL, &solution, NULL));
        g_assert_cmpfloat_with_epsilon(solution.chance, map->puzzle_chance, 1e-6);
        oc_rules_foreach_legal(table->rules, &table->state, rate_choice, table);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/exhaustive", test_agrees_with_exhaustive_search);
    g_test_add_func("/solver/one-battle", test_one_battle_has_the_known_odds);
    g_test_add_func("/solver/limits", test_limits);
    g_test_add_func("/solver/built-in-puzzles", test_built_in_puzzles);
    return g_test_run();
}
