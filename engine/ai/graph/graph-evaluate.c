#include "engine/ai/graph/graph-evaluate.h"

#include <math.h>

#include "engine/rules/objectives.h"
#include "engine/rules/scoring.h"

/* A person may hide their objective better than the players that the network learnt from, so this
 * share of the weight is spread evenly. */
#define DOUBT 0.1F

/* In choosing which guesses to keep, even a hopeless objective counts as this likely to win. */
#define LEAST_DANGER 0.1F

static OcGraphWorkspace *get_workspace(void)
{
    static GPrivate of_thread = G_PRIVATE_INIT(g_aligned_free);
    OcGraphWorkspace *workspace = g_private_get(&of_thread);

    if (!workspace) {
        workspace = g_aligned_alloc0(1, sizeof *workspace, G_ALIGNOF(OcGraphWorkspace));
        g_private_set(&of_thread, workspace);
    }
    return workspace;
}

void oc_graph_evaluator_init(OcGraphEvaluator *evaluator, const OcGraphNetwork *network,
                             guint experts)
{
    *evaluator = (OcGraphEvaluator){network, oc_graph_best_kernel(), get_workspace(), experts};
}

/* The list ends with the objectives that every map has, so a very long one loses its start. */
guint oc_graph_list_objectives(const OcRules *rules, const OcState *state, OcPlayer player,
                               OcObjective objectives[OC_GRAPH_MAX_ROWS])
{
    g_autoptr(GArray) all = oc_objectives_list(rules);
    guint length = 0;

    for (guint i = all->len; i-- > 0 && length < OC_GRAPH_MAX_ROWS;) {
        const OcObjective *objective = &g_array_index(all, OcObjective, i);

        if (objective->kind != OC_OBJECTIVE_DESTROY ||
            (objective->target != player && !state->players[objective->target].out))
            objectives[length++] = *objective;
    }
    return length;
}

/* Candidates are all the objectives that one player could have. */
typedef struct {
    guint length;
    OcObjective objectives[OC_GRAPH_MAX_ROWS];
    float weights[OC_GRAPH_MAX_ROWS];
    float scores[OC_GRAPH_MAX_ROWS];
} Candidates;

/* Only the fallback objective can be dealt twice. */
static gboolean is_taken(const OcState *state, const OcObjective *objective)
{
    if (objective->kind == OC_OBJECTIVE_TERRITORIES && objective->armies == 1)
        return FALSE;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        if (memcmp(&state->players[p].objective, objective, sizeof *objective) == 0)
            return TRUE;
    return FALSE;
}

static void rate_candidates(OcGraphEvaluator *evaluator, OcPlayer player, Candidates *candidates)
{
    OcGraphFeatures *features = &evaluator->workspace->features;
    OcGraphActivations *activations = &evaluator->workspace->activations;
    const OcState *state = features->standings.state;
    const guint n_listed =
        oc_graph_list_objectives(features->standings.rules, state, player, candidates->objectives);
    guint length = 0;

    features->inputs.n_rows = 0;
    for (guint i = 0; i < n_listed; i++) {
        if (!is_taken(state, &candidates->objectives[i])) {
            oc_graph_features_add_row(features, player, &candidates->objectives[i]);
            candidates->objectives[length++] = candidates->objectives[i];
        }
    }
    candidates->length = length;
    if (length == 0)
        return;
    evaluator->kernel->run_rows(evaluator->network, &features->inputs, activations);
    for (guint i = 0; i < length; i++) {
        candidates->weights[i] = activations->outputs[i][OC_OUTPUT_LIKELIHOOD];
        candidates->scores[i] = activations->outputs[i][OC_OUTPUT_SCORE];
    }
    oc_softmax(candidates->weights, length);
    for (guint i = 0; i < length; i++)
        candidates->weights[i] += DOUBT * (1 / (float)length - candidates->weights[i]);
}

/* Keeps the candidates that are most likely to be true and to win. Each of the others gives its
 * weight to the guess whose score is nearest to its own. */
static void keep_guesses(const Candidates *candidates, guint n_guesses, OcGuesses *guesses)
{
    float dangers[OC_GRAPH_MAX_ROWS] = {0};
    float scores[OC_MAX_GUESSES] = {0};

    *guesses = (OcGuesses){MIN(MIN(n_guesses, OC_MAX_GUESSES), candidates->length)};
    if (guesses->length == 0)
        return;
    memcpy(dangers, candidates->scores, candidates->length * sizeof *dangers);
    oc_softmax(dangers, candidates->length);
    for (guint i = 0; i < candidates->length; i++)
        dangers[i] = (dangers[i] + LEAST_DANGER) * candidates->weights[i];
    for (guint g = 0; g < guesses->length; g++) {
        guint best = 0;

        for (guint i = 1; i < candidates->length; i++)
            best = dangers[i] > dangers[best] ? i : best;
        dangers[best] = -1;
        guesses->objectives[g] = candidates->objectives[best];
        guesses->weights[g] = candidates->weights[best];
        scores[g] = candidates->scores[best];
    }
    for (guint i = 0; i < candidates->length; i++) {
        guint nearest = 0;

        for (guint g = 1; g < guesses->length; g++)
            if (fabsf(scores[g] - candidates->scores[i]) <
                fabsf(scores[nearest] - candidates->scores[i]))
                nearest = g;
        guesses->weights[nearest] += dangers[i] < 0 ? 0 : candidates->weights[i];
    }
}

static void run_board(OcGraphEvaluator *evaluator, const OcSurvey *survey)
{
    OcGraphWorkspace *workspace = evaluator->workspace;

    oc_graph_features_describe(&workspace->features, survey, evaluator->experts);
    evaluator->kernel->run_board(evaluator->network, &workspace->features.inputs,
                                 &workspace->activations);
}

void oc_graph_evaluator_guess(OcGraphEvaluator *evaluator, const OcSurvey *survey, guint n_guesses)
{
    const OcPlayerState *seats = survey->expected->state.players;
    const guint n_seats = survey->influence.context->rules->setup.n_players;
    gboolean board_has_run = FALSE;
    Candidates candidates;

    for (OcPlayer player = 0; player < (OcPlayer)n_seats; player++) {
        if (seats[player].out || seats[player].objective.kind != OC_OBJECTIVE_NONE)
            continue;
        if (!board_has_run)
            run_board(evaluator, survey);
        board_has_run = TRUE;
        rate_candidates(evaluator, player, &candidates);
        keep_guesses(&candidates, n_guesses, &evaluator->guesses[player]);
    }
}

/* Returns a player's guesses, or the one objective that the position shows. */
static OcGuesses get_guesses(const OcGraphEvaluator *evaluator, const OcRules *rules,
                             const OcState *state, OcPlayer player)
{
    OcGuesses guesses = evaluator->guesses[player];

    if (guesses.length == 0)
        return (OcGuesses){1, {state->players[player].objective}, {1}};
    for (OcObjective *guess = guesses.objectives; guess < guesses.objectives + guesses.length;
         guess++)
        if (guess->kind == OC_OBJECTIVE_DESTROY && state->players[guess->target].out)
            *guess = oc_objective_fallback(rules);
    return guesses;
}

static float expect_points(const OcRules *rules, const OcState *state, OcPlayer player,
                           const OcGuesses *guesses)
{
    float points = 0;

    for (guint g = 0; g < guesses->length; g++) {
        const OcSet *counted = oc_objective_territories(rules, &guesses->objectives[g]);

        OC_SET_FOREACH (t, &state->players[player].held, rules->board->n_words)
            if (!counted || oc_set_has(counted, t))
                points += guesses->weights[g] * (float)rules->points[t];
    }
    return points;
}

/* A player's chance is averaged over their own guesses, while the others have their mean scores.
 * `scores` has every guess of the first player, then of the second, and so on. */
static void average_chances(const OcGuesses *guesses, const float *scores, guint n_scores,
                            OcOutlook *outlook)
{
    float odds[OC_GRAPH_MAX_ROWS + OC_MAX_PLAYERS];
    const float *mean_odds = &odds[n_scores];
    const float *own = odds;
    float total = 0;

    memcpy(odds, scores, n_scores * sizeof *odds);
    memcpy(&odds[n_scores], outlook->scores, outlook->n_players * sizeof *odds);
    oc_softmax(odds, n_scores + outlook->n_players);
    for (guint i = 0; i < outlook->n_players; own += guesses[i++].length) {
        float others = 0, wins = 0, losses = 0;

        for (guint j = 0; j < outlook->n_players; j++)
            others += j == i ? 0 : mean_odds[j];
        for (guint g = 0; g < guesses[i].length; g++) {
            wins += guesses[i].weights[g] * own[g] / (own[g] + others);
            losses += guesses[i].weights[g] / (own[g] + others);
        }
        outlook->chances[i] = wins / losses;
        total += outlook->chances[i];
    }
    for (guint i = 0; i < outlook->n_players; i++)
        outlook->chances[i] /= total;
}

void oc_graph_evaluate(OcGraphEvaluator *evaluator, const OcSurvey *survey, OcOutlook *outlook)
{
    OcGraphFeatures *features = &evaluator->workspace->features;
    OcGraphActivations *activations = &evaluator->workspace->activations;
    const OcStandings *standings = &features->standings;
    OcGuesses guesses[OC_MAX_PLAYERS] = {0};
    float scores[OC_GRAPH_MAX_ROWS];
    guint n_scores = 0;

    run_board(evaluator, survey);
    *outlook = (OcOutlook){standings->n_players};
    for (guint i = 0; i < standings->n_players; i++) {
        const OcPlayer player = outlook->players[i] = standings->players[i];

        guesses[i] = get_guesses(evaluator, standings->rules, standings->state, player);
        for (guint g = 0; g < guesses[i].length; g++)
            oc_graph_features_add_row(features, player, &guesses[i].objectives[g]);
        if (oc_rules_has_scores(standings->rules))
            outlook->points[i] =
                expect_points(standings->rules, standings->state, player, &guesses[i]);
    }
    evaluator->kernel->run_rows(evaluator->network, &features->inputs, activations);
    for (guint i = 0; i < outlook->n_players; i++) {
        for (guint g = 0; g < guesses[i].length; g++, n_scores++) {
            scores[n_scores] = activations->outputs[n_scores][OC_OUTPUT_SCORE];
            outlook->scores[i] += guesses[i].weights[g] * scores[n_scores];
        }
    }
    average_chances(guesses, scores, n_scores, outlook);
}
