#include "tests/tools/puzzle-rating.h"

#include "engine/ai/odds/odds.h"
#include "engine/analysis/solver.h"

#define MAX_STEPS 60000  /* keeps a puzzle's feedback far within a second */
#define QUICK_STEPS 4000 /* is all that the first look at a position may take */
#define LEAST_CHANCE 0.40
#define MOST_CHANCE 0.96
#define LEAST_GAP 0.10 /* is what the obvious choice must give up */
#define RIGHT 0.01     /* is the most that a right choice gives up */
#define PLAUSIBLE 0.10 /* is the least chance that a tempting choice leaves */
#define MAX_LINE 24

G_STATIC_ASSERT(MAX_LINE < sizeof((PuzzleRating){0}).pattern);

/* A line is the best play if the attacker wins every pair of dice. */
typedef struct {
    OcAction actions[MAX_LINE];
    OcState before[MAX_LINE + 1];
    guint length;
} Line;

typedef struct {
    const OcRules *rules;
    const OcState *state;
    OcSolver *solver;
    gboolean too_large;
    double best;
    guint n_right, n_tempting;
} Survey;

static double rate(Survey *survey, const OcState *state, const OcAction *action)
{
    double chance = 0;

    if (!survey->too_large && !oc_solver_rate(survey->solver, state, action, NULL, &chance, NULL))
        survey->too_large = TRUE;
    return chance;
}

static void count_choice(const OcAction *action, gpointer user_data)
{
    Survey *survey = user_data;
    const double chance = rate(survey, survey->state, action);

    if (chance >= survey->best - RIGHT)
        survey->n_right++;
    else if (chance >= PLAUSIBLE)
        survey->n_tempting++;
}

/* Counts the right and the tempting choices of a position. */
static void survey_choices(Survey *survey, const OcState *state, const OcAction *best)
{
    survey->state = state;
    survey->best = rate(survey, state, best);
    survey->n_right = survey->n_tempting = 0;
    if (state->phase != OC_PHASE_OCCUPY) {
        oc_rules_foreach_legal(survey->rules, state, count_choice, survey);
        return;
    }
    for (guint32 count = 1; count <= oc_rules_max_move_in(survey->rules, state); count++)
        count_choice(&(OcAction){.kind = OC_ACTION_OCCUPY, .count = count}, survey);
}

static gboolean follow_line(Survey *survey, const OcState *start, Line *line)
{
    oc_state_copy(&line->before[0], start);
    for (line->length = 0; line->before[line->length].phase != OC_PHASE_OVER; line->length++) {
        OcSolution solution;

        if (line->length == MAX_LINE ||
            !oc_solver_solve(survey->solver, &line->before[line->length], NULL, &solution, NULL))
            return FALSE;

        const OcAction *action = &solution.action;
        OcState *next = &line->before[line->length + 1];
        line->actions[line->length] = *action;
        oc_state_copy(next, &line->before[line->length]);
        if (action->kind == OC_ACTION_ATTACK) {
            guint32 *defenders = &next->territories[action->to].armies;

            /* A solution that holds dice back is too obscure for a puzzle. */
            if (action->count < oc_rules_max_dice(survey->rules, next, action->from, action->to))
                return FALSE;
            *defenders -= MIN(*defenders, action->count);
            if (*defenders > 0)
                continue;
        }
        oc_rules_apply(survey->rules, next, action, NULL);
    }
    return TRUE;
}

static guint count_lacking(const OcRules *rules, const OcState *state, const OcSet *goal)
{
    return oc_set_count(goal, rules->board->n_words) -
           oc_rules_count_held(rules, state, state->player, goal);
}

/* The nearer goal is the one that lacks fewer hexes. The tokens win a tie. */
static OcVictory find_nearer_goal(const OcRules *rules, const OcState *state)
{
    return count_lacking(rules, state, &rules->board->homes[1 - state->player]) <
                   count_lacking(rules, state, &rules->board->tokens)
               ? OC_VICTORY_HOME
               : OC_VICTORY_TOKENS;
}

/* The obvious attack is the one with the best odds on a hex of the nearer goal. */
static gboolean find_obvious_attack(const OcRules *rules, const OcState *state, OcAction *attack)
{
    const OcBoard *board = rules->board;
    const OcSet *goal = find_nearer_goal(rules, state) == OC_VICTORY_HOME
                            ? &board->homes[1 - state->player]
                            : &board->tokens;
    double best = 0;

    OC_SET_FOREACH (from, &state->players[state->player].held, board->n_words) {
        OC_SET_FOREACH (to, goal, board->n_words) {
            if (!oc_rules_can_attack(rules, state, from, to))
                continue;

            const double odds = oc_odds_conquest(oc_rules_combat_modifiers(rules, state, from, to),
                                                 state->territories[from].armies - 1,
                                                 state->territories[to].armies);
            if (odds > best)
                *attack = (OcAction){.kind = OC_ACTION_ATTACK,
                                     .from = from,
                                     .to = to,
                                     .count = oc_rules_max_dice(rules, state, from, to)};
            best = MAX(best, odds);
        }
    }
    return best > 0;
}

/* The obvious placement is on the source of the obvious attack, and the obvious voyage is none. */
static gboolean find_obvious(const OcRules *rules, const OcState *state, OcAction *action)
{
    *action = (OcAction){.kind = OC_ACTION_PASS};
    if (state->phase == OC_PHASE_SAIL)
        return TRUE;
    if (!find_obvious_attack(rules, state, action))
        return FALSE;
    if (state->phase == OC_PHASE_REINFORCE)
        *action = (OcAction){.kind = OC_ACTION_PLACE, .to = action->from, .count = state->reserve};
    return TRUE;
}

static gboolean line_attacks(const Line *line, OcTerritory from, OcTerritory to)
{
    for (const OcAction *action = line->actions; action < line->actions + line->length; action++)
        if (action->kind == OC_ACTION_ATTACK && (from == OC_NO_TERRITORY || action->from == from) &&
            (to == OC_NO_TERRITORY || action->to == to))
            return TRUE;
    return FALSE;
}

/* A split is a move-in after an easy conquest, where both territories need armies. Returns the
 * index of that conquest in the line, or -1, and gives the share of the chance that moving all in
 * keeps. */
static int find_split(Survey *survey, const Line *line, double *kept)
{
    for (guint i = 1; i < line->length; i++) {
        const OcState *before = &line->before[i - 1], *state = &line->before[i];

        if (state->phase != OC_PHASE_OCCUPY || line->actions[i].count == 1 ||
            before->territories[state->conquest.to].armies > 1)
            continue;

        const OcAction all = {OC_ACTION_OCCUPY, oc_rules_max_move_in(survey->rules, state)};
        const double best = rate(survey, state, &line->actions[i]);
        const double obvious = rate(survey, state, &all);

        *kept = obvious / best;
        if (obvious <= best - LEAST_GAP)
            return (int)i - 1;
    }
    return -1;
}

/* Returns the best chance if a ship could not be captured. */
static double solve_without(Survey *survey, const OcState *start, OcTerritory ship)
{
    OcSolution solution = {.chance = 1};
    OcState state;

    oc_state_copy(&state, start);
    state.territories[ship].armies += 30;
    return oc_solver_solve(survey->solver, &state, NULL, &solution, NULL) ? solution.chance : 1;
}

/* The order matters if a later attack of the line can be made at once, by a stack that is no
 * smaller than the first one's, and gives up much. Returns the chance that it leaves, or -1. */
static double find_wrong_order(Survey *survey, const Line *line, double best)
{
    const OcState *start = &line->before[0];
    const OcAction *first = &line->actions[0];

    for (guint i = 1; start->phase == OC_PHASE_ATTACK && i < line->length; i++) {
        OcAction later = line->actions[i];

        if (later.kind != OC_ACTION_ATTACK ||
            start->territories[later.from].owner != start->player ||
            start->territories[later.from].armies < start->territories[first->from].armies ||
            !oc_rules_can_attack(survey->rules, start, later.from, later.to))
            continue;
        later.count = oc_rules_max_dice(survey->rules, start, later.from, later.to);

        const double chance = rate(survey, start, &later);
        if (chance <= best - LEAST_GAP / 2)
            return chance;
    }
    return -1;
}

static gboolean find_idea(Survey *survey, const Line *line, PuzzleRating *rating)
{
    const OcRules *rules = survey->rules;
    const OcState *start = &line->before[0];
    OcAction obvious;
    const gboolean has_obvious = find_obvious(rules, start, &obvious);

    rating->obvious = has_obvious ? rate(survey, start, &obvious) : 0;
    const gboolean misleads = rating->obvious <= rating->chance - LEAST_GAP;

    double kept = 0;

    rating->idea = OC_IDEA_SPLIT;
    if (find_split(survey, line, &kept) == 0) {
        rating->obvious = rating->chance * kept;
        return TRUE;
    }

    rating->idea = OC_IDEA_CAPTURE;
    for (OcTerritory ship = 0; misleads && ship < OC_SHIPS; ship++) {
        if (line_attacks(line, OC_NO_TERRITORY, ship)) {
            rating->obvious = solve_without(survey, start, ship);
            return rating->obvious <= rating->chance - LEAST_GAP;
        }
    }

    rating->idea = OC_IDEA_GOAL;
    if (misleads && has_obvious && start->phase != OC_PHASE_SAIL && rating->obvious >= PLAUSIBLE &&
        line->before[line->length].victory != find_nearer_goal(rules, start) &&
        !line_attacks(line, OC_NO_TERRITORY, obvious.to))
        return TRUE;

    rating->idea = OC_IDEA_LANDING;
    for (guint i = 0; misleads && i < line->length; i++)
        if (line->actions[i].kind == OC_ACTION_SAIL &&
            line_attacks(line, line->actions[i].from, OC_NO_TERRITORY) &&
            rate(survey, &line->before[i], &(OcAction){OC_ACTION_PASS}) <=
                rating->chance - LEAST_GAP)
            return TRUE;

    rating->idea = OC_IDEA_ORDER;
    rating->obvious = find_wrong_order(survey, line, rating->chance);
    return rating->obvious >= 0;
}

/* Returns the letter that stands for a step of the line in its pattern. Returns 0 for a step that
 * takes no thought: moving every army in, fighting on, or going on from the last conquest. */
static char name_decision(const OcRules *rules, const Line *line, guint step)
{
    const OcAction *action = &line->actions[step];
    const OcAction *last_attack = NULL;

    for (guint i = 0; i < step; i++)
        if (line->actions[i].kind == OC_ACTION_ATTACK)
            last_attack = &line->actions[i];

    if (action->kind == OC_ACTION_PLACE)
        return 'p';
    if (action->kind == OC_ACTION_SAIL)
        return 's';
    if (action->kind == OC_ACTION_OCCUPY &&
        action->count < oc_rules_max_move_in(rules, &line->before[step]))
        return action->count == 1 ? '1' : 'm'; /* One army moves in, or some do. */
    if (action->kind != OC_ACTION_ATTACK)
        return 0;
    if (!last_attack)
        return 'a';
    if (action->to == last_attack->to)
        return action->from == last_attack->from ? 0 : 'j'; /* Another stack joins the battle. */
    if (oc_board_is_ship(rules->board, action->to))
        return 'c';
    return action->from == last_attack->to ? 0 : 'a';
}

static void measure_line(Survey *survey, const Line *line, PuzzleRating *rating)
{
    guint n_decisions = 0;

    for (guint i = 0; i < line->length; i++) {
        const OcAction *action = &line->actions[i];
        const char decision = name_decision(survey->rules, line, i);
        g_autofree char *text = oc_action_to_text(action, survey->rules->board);

        if (action->kind == OC_ACTION_ATTACK)
            oc_set_add(&rating->attacked, action->to);
        g_strlcat(rating->solution, text, sizeof rating->solution);
        g_strlcat(rating->solution, "; ", sizeof rating->solution);
        survey_choices(survey, &line->before[i], action);
        rating->difficulty++;
        if (decision) {
            rating->pattern[n_decisions++] = decision;
            rating->difficulty += 2 + MIN(survey->n_tempting, 6) / MAX(survey->n_right, 1);
        }
    }
}

static gboolean is_promising(const OcRules *rules, const OcState *state, double *chance)
{
    g_autoptr(OcSolver) solver = oc_solver_new(rules, QUICK_STEPS, NULL);
    OcSolution solution = {0};
    const gboolean solved = oc_solver_solve(solver, state, NULL, &solution, NULL);

    *chance = solution.chance;
    return solved && *chance >= LEAST_CHANCE / 2;
}

gboolean puzzle_rate(const OcRules *rules, OcState *state, PuzzleRating *rating)
{
    g_autoptr(OcSolver) solver = oc_solver_new(rules, MAX_STEPS, NULL);
    g_autofree Line *line = g_new(Line, 1);
    Survey survey = {rules, state, solver};
    double kept = 0;

    *rating = (PuzzleRating){0};
    if (!is_promising(rules, state, &rating->chance) || !follow_line(&survey, state, line))
        return FALSE;

    const int split = find_split(&survey, line, &kept);
    if (split > 0) {
        oc_state_copy(state, &line->before[split]);
        return puzzle_rate(rules, state, rating);
    }
    if (rating->chance < LEAST_CHANCE || rating->chance > MOST_CHANCE ||
        !find_idea(&survey, line, rating))
        return FALSE;
    measure_line(&survey, line, rating);
    return !survey.too_large;
}
