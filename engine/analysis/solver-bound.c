/* The solver's goal regions and upper bounds, which solver-bound-private.h describes. */
#include "engine/analysis/solver-bound-private.h"

#include "engine/ai/odds/odds.h"

#define MAX_STACKS 3
#define MAX_DEFENDERS 8

/* The bound is 1 for battles with more armies than this, which keeps its recursion shallow. */
#define MAX_ARMIES 1000

static guint32 spare_armies(const OcState *state, OcTerritory t)
{
    return state->territories[t].armies - 1;
}

/* Returns the territories of `among` that border any of `from`. */
static OcSet neighbours(const OcRules *rules, const OcState *state, const OcSet *from,
                        const OcSet *among)
{
    const guint n_words = rules->board->n_words;
    OcSet found = {0};

    for (guint w = 0; w < n_words; w++)
        OC_WORD_FOREACH (t, w, from->words[w])
            for (guint v = 0; v < n_words; v++)
                found.words[v] |=
                    oc_rules_reach_word(rules, state, (OcTerritory)t, v) & among->words[v];
    return found;
}

/* Moves the members of `part` out of `rest`, and says whether there were any. */
static gboolean take_from(OcSet *rest, const OcSet *part, guint n_words)
{
    guint64 any = 0;

    for (guint w = 0; w < n_words; w++) {
        rest->words[w] &= ~part->words[w];
        any |= part->words[w];
    }
    return any != 0;
}

static OcSet difference(const OcSet *whole, const OcSet *part, guint n_words)
{
    OcSet rest = *whole;

    take_from(&rest, part, n_words);
    return rest;
}

/* Every conquest leaves an army behind, so a stack advances at most as many steps as it has spare
 * armies. This finds what can be conquered, and what can be conquered with an army to spare. */
static void find_range(const OcRules *rules, const OcState *state, const OcSet *stacks,
                       OcSet *conquerable, OcSet *passable)
{
    const guint n_words = rules->board->n_words;
    const OcSet foreign =
        difference(&rules->board->all, &state->players[state->player].held, n_words);
    OcSet unreached = foreign, frontier = {0};
    guint32 most = 0;

    OC_SET_FOREACH (t, stacks, n_words)
        most = MAX(most, MIN(spare_armies(state, t), state->n_territories));
    *passable = frontier;
    for (guint32 spare = most; spare > 0; spare--) {
        OC_SET_FOREACH (t, stacks, n_words)
            if (MIN(spare_armies(state, t), most) == spare)
                oc_set_add(&frontier, t);
        if (spare == 1)
            *passable = difference(&foreign, &unreached, n_words);
        frontier = neighbours(rules, state, &frontier, &unreached);
        take_from(&unreached, &frontier, n_words);
    }
    *conquerable = difference(&foreign, &unreached, n_words);
}

void oc_solver_find_regions(const OcRules *rules, const OcState *state,
                            OcGoalRegion regions[OC_DUEL_GOALS])
{
    const guint n_words = rules->board->n_words;
    const OcSet *held = &state->players[state->player].held;
    const OcSet *goals[OC_DUEL_GOALS] = {&rules->board->homes[1 - state->player],
                                         &rules->board->tokens};
    OcSet stacks = {0}, conquerable, passable;

    OC_SET_FOREACH (t, held, n_words)
        if (spare_armies(state, t) > 0 && !oc_rules_is_peace(rules, state))
            oc_set_add(&stacks, t);
    find_range(rules, state, &stacks, &conquerable, &passable);

    for (guint goal = 0; goal < OC_DUEL_GOALS; goal++) {
        OcGoalRegion *region = &regions[goal];

        *region = (OcGoalRegion){.needed = difference(goals[goal], held, n_words)};
        if (!oc_set_covers(&conquerable, &region->needed, n_words)) {
            region->needed = (OcSet){0};
            continue;
        }

        /* A conquest helps only if armies can go on from there to another target. */
        OcSet rest = passable, frontier = region->needed;
        while (take_from(&rest, &frontier, n_words)) {
            for (guint w = 0; w < n_words; w++)
                region->targets.words[w] |= frontier.words[w];
            frontier = neighbours(rules, state, &frontier, &rest);
        }
        region->stacks = neighbours(rules, state, &region->targets, &stacks);
    }
}

/* A relaxation is an easier problem without a board: any stack may attack any defender, and a
 * conquest costs the stack one army. Whatever works on the board works here too, so its best chance
 * is an upper bound. Both lists are in descending order. */
typedef struct {
    guint32 stacks[MAX_STACKS]; /* Each entry is a stack's spare armies, or 0. */
    guint32 defenders[MAX_DEFENDERS];
    guint n_defenders;
} Relaxation;

typedef struct {
    OcCombatModifiers modifiers;
    OcSolverTable *table;
    guint64 *steps_left;
} Context;

static void sort_descending(guint32 *numbers, guint n)
{
    for (guint i = 1; i < n; i++) {
        const guint32 number = numbers[i];
        guint at = i;

        for (; at > 0 && numbers[at - 1] < number; at--)
            numbers[at] = numbers[at - 1];
        numbers[at] = number;
    }
}

/* Joining the smallest stacks and leaving out the smallest defenders only make it easier. */
static void add_stack(Relaxation *problem, guint32 spare)
{
    guint32 all[MAX_STACKS + 1] = {spare};

    memcpy(all + 1, problem->stacks, sizeof problem->stacks);
    sort_descending(all, MAX_STACKS + 1);
    all[MAX_STACKS - 1] += all[MAX_STACKS];
    sort_descending(all, MAX_STACKS);
    memcpy(problem->stacks, all, sizeof problem->stacks);
}

static void add_defender(Relaxation *problem, guint32 armies)
{
    problem->n_defenders = MIN(problem->n_defenders + 1, MAX_DEFENDERS);

    guint32 *last = &problem->defenders[problem->n_defenders - 1];
    *last = MAX(*last, armies);
    sort_descending(problem->defenders, problem->n_defenders);
}

static double solve_relaxation(const Context *context, const Relaxation *problem);

static double solve_after_losses(const Context *context, Relaxation problem, guint stack,
                                 guint defender, guint attacker_losses, guint defender_losses)
{
    const gboolean conquered = problem.defenders[defender] == defender_losses;

    problem.stacks[stack] -= attacker_losses + (conquered ? 1 : 0);
    problem.defenders[defender] -= defender_losses;
    sort_descending(problem.stacks, MAX_STACKS);
    sort_descending(problem.defenders, problem.n_defenders);
    problem.n_defenders -= conquered ? 1 : 0;
    return solve_relaxation(context, &problem);
}

static double rate_attack(const Context *context, const Relaxation *problem, guint stack,
                          guint defender)
{
    const guint defence_dice = MIN(problem->defenders[defender], context->modifiers.defence_dice);
    const guint most_dice = MIN(problem->stacks[stack], OC_MAX_DICE);
    double best = 0;

    if (defence_dice == 0)
        return solve_after_losses(context, *problem, stack, defender, 0, 0);
    /* Without a board, more dice for the same armies at stake are always better. */
    for (guint dice = most_dice; dice > 0; dice = MIN(dice, defence_dice) - 1) {
        const OcRollOdds *roll = oc_odds_roll(context->modifiers, dice, defence_dice);
        double sum = 0;

        for (guint wins = 0; wins <= roll->pairs; wins++)
            sum += roll->ways[wins] *
                   solve_after_losses(context, *problem, stack, defender, roll->pairs - wins, wins);
        best = MAX(best, sum / roll->total);
    }
    return best;
}

static double solve_relaxation(const Context *context, const Relaxation *problem)
{
    guint64 key = oc_solver_mix(1, problem->n_defenders), spare = 0, defending = 0;
    double best = 0;

    for (guint i = 0; i < MAX_STACKS; i++) {
        key = oc_solver_mix(key, problem->stacks[i]);
        spare += problem->stacks[i];
    }
    for (guint i = 0; i < problem->n_defenders; i++) {
        key = oc_solver_mix(key, problem->defenders[i]);
        defending += problem->defenders[i];
    }
    if (spare < problem->n_defenders)
        return 0;
    if (defending == 0 || spare + defending > MAX_ARMIES || *context->steps_left == 0)
        return 1;

    const OcSolverEntry *known = oc_solver_table_find(context->table, key);
    if (known)
        return known->chance;

    --*context->steps_left;
    for (guint s = 0; s < MAX_STACKS && problem->stacks[s] > 0; s++) {
        for (guint d = 0; d < problem->n_defenders; d++) {
            const gboolean repeated = (s > 0 && problem->stacks[s] == problem->stacks[s - 1]) ||
                                      (d > 0 && problem->defenders[d] == problem->defenders[d - 1]);
            const double chance = repeated ? 0 : rate_attack(context, problem, s, d);
            best = MAX(best, chance);
        }
    }
    oc_solver_table_store(context->table, key, best, TRUE);
    if (context->table->full)
        *context->steps_left = 0;
    return best;
}

/* Every stack keeps its armies, and the defenders include the weakest territory of each ring that
 * must be crossed on the way to the needed ones. */
static Relaxation relax_with_obstacles(const OcRules *rules, const OcState *state,
                                       const OcGoalRegion *region)
{
    const guint n_words = rules->board->n_words;
    OcSet reached = region->stacks, rest = region->targets;
    Relaxation problem = {0};

    OC_SET_FOREACH (t, &region->stacks, n_words)
        add_stack(&problem, spare_armies(state, t));
    while (oc_set_count_common(&rest, &region->needed, n_words) > 0) {
        OcSet ring = neighbours(rules, state, &reached, &rest);
        const gboolean has_needed = oc_set_count_common(&ring, &region->needed, n_words) > 0;
        guint32 weakest = G_MAXUINT32;

        OC_SET_FOREACH (t, &ring, n_words) {
            weakest = MIN(weakest, state->territories[t].armies);
            if (has_needed && !oc_set_has(&region->needed, t))
                continue;
            if (has_needed)
                add_defender(&problem, state->territories[t].armies);
            oc_set_add(&reached, t);
            oc_set_remove(&rest, t);
        }
        g_assert(weakest != G_MAXUINT32); /* The needed territories are all within reach. */
        if (!has_needed)
            add_defender(&problem, weakest);
    }
    return problem;
}

/* Only the needed territories defend, and each stack first loses an army for every territory that
 * lies between it and the nearest of them. */
static Relaxation relax_with_distances(const OcRules *rules, const OcState *state,
                                       const OcGoalRegion *region)
{
    const guint n_words = rules->board->n_words;
    OcSet ring = region->needed, rest = region->targets, stacks = region->stacks;
    Relaxation problem = {0};

    OC_SET_FOREACH (t, &region->needed, n_words)
        add_defender(&problem, state->territories[t].armies);
    for (guint32 between = 0; take_from(&rest, &ring, n_words); between++) {
        const OcSet arriving = neighbours(rules, state, &ring, &stacks);

        OC_SET_FOREACH (t, &arriving, n_words)
            add_stack(&problem, MAX(spare_armies(state, t), between) - between);
        take_from(&stacks, &arriving, n_words);
        ring = neighbours(rules, state, &ring, &rest);
    }
    return problem;
}

double oc_solver_bound(const OcRules *rules, const OcState *state, const OcGoalRegion *region,
                       OcSolverTable *table, guint64 *steps_left)
{
    if (oc_set_count(&region->needed, rules->board->n_words) == 0)
        return 0;

    const Context context = {oc_odds_no_modifiers(rules->setup.defence_dice), table, steps_left};
    const Relaxation obstacles = relax_with_obstacles(rules, state, region);
    const Relaxation distances = relax_with_distances(rules, state, region);
    const double first = solve_relaxation(&context, &obstacles);
    const double second = solve_relaxation(&context, &distances);

    return MIN(first, second);
}
