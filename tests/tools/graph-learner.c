#include "tests/tools/graph-learner.h"

#include <math.h>

#include "tests/tools/adam.h"
#include "tests/tools/graph-gradient.h"
#include "tests/tools/muon.h"
#include "tests/tools/training-rules.h"

#define LAMBDA 0.7F

/* Guessing objectives counts this much beside the chances. With more, the chances get worse. */
#define LIKELIHOOD_WEIGHT 0.05F

/* Muon's learning rate is this many times Adam's. */
#define MUON_FACTOR 1.5F

/* A game has about this many positions. */
#define USUAL_POSITIONS 40

/* A position is the end of one turn, or a moment of the deployment. */
typedef struct {
    gboolean unreliable; /* An exploring order came before the next position. */
    OcExpectedState expected;
} Position;

struct GraphLearner {
    OcSurvey survey;
    OcGraphEvaluator evaluator;
    OcBotContext context;
    const GPtrArray *boards;
    OcRng rng;
    OcGraphNetwork *latest, *average, *momentum;
    GraphGradient *gradient;
    Adam adam;
    GArray *positions; /* These belong to the game that is being learnt from. */
    OcState end;
};

GraphLearner *graph_learner_new(const GPtrArray *boards, const OcGraphNetwork *network,
                                guint64 seed)
{
    GraphLearner *learner = g_aligned_alloc0(1, sizeof *learner, G_ALIGNOF(GraphLearner));
    OcGraphNetwork *latest = oc_graph_network_new();
    const OcLayer *first = &latest->layers[OC_GRAPH_FIRST];

    learner->boards = boards;
    learner->rng = oc_rng_new(seed, 0);
    learner->latest = latest;
    learner->average = oc_graph_network_new();
    learner->momentum = oc_graph_network_new();
    learner->gradient = graph_gradient_new();
    learner->positions = g_array_new(FALSE, FALSE, sizeof(Position));
    adam_init(&learner->adam, latest->n_parameters, latest->parameters,
              learner->average->parameters, learner->gradient->gradient->parameters);
    for (const OcLayer *layer = latest->layers; layer < latest->layers + OC_N_GRAPH_LAYERS; layer++)
        randomise_weights(layer->weights, layer->n_inputs, layer->n_units, &learner->rng);
    /* The first games have no expert, so that input starts without any effect. */
    memset(&first->weights[OC_GRAPH_EXPERT_INPUT * first->n_units], 0,
           first->n_units * sizeof(float));
    if (network)
        adam_load(&learner->adam, network->parameters);
    return learner;
}

void graph_learner_free(GraphLearner *learner)
{
    adam_clear(&learner->adam);
    g_array_unref(learner->positions);
    graph_gradient_free(learner->gradient);
    oc_graph_network_free(learner->latest);
    oc_graph_network_free(learner->average);
    oc_graph_network_free(learner->momentum);
    g_aligned_free(learner);
}

const OcGraphNetwork *graph_learner_network(const GraphLearner *learner)
{
    return learner->average;
}

/* Replaying */

static Position *get_position(const GraphLearner *learner, guint i)
{
    return &g_array_index(learner->positions, Position, i);
}

/* Notes the position that a search would have evaluated to choose an action. At the end of a turn
 * that is, at random, the one after the strategic move or the one before it. */
static void note_position(GraphLearner *learner, const OcAction *action, gboolean exploring)
{
    g_array_set_size(learner->positions, learner->positions->len + 1);

    Position *position = get_position(learner, learner->positions->len - 1);
    OcState *state = &position->expected.state;

    position->unreliable = FALSE;
    oc_expected_state_init(&position->expected, &learner->end);
    if (state->phase == OC_PHASE_DEPLOY) {
        state->territories[action->to].armies += action->count;
        state->players[state->player].to_deploy += state->reserve - action->count;
    } else if (!exploring && oc_rng_below(&learner->rng, 5) < 3) {
        state->phase = OC_PHASE_ATTACK;
    } else if (action->kind == OC_ACTION_MOVE) {
        state->territories[action->from].armies -= action->count;
        state->territories[action->to].armies += action->count;
    }
}

static void replay(GraphLearner *learner, const OcRules *rules, const RecordedGame *game)
{
    OcState *state = &learner->end;

    g_array_set_size(learner->positions, 0);
    for (const RecordedOrder *next = game->orders; next < game->orders + game->n_orders; next++) {
        const OcOrder order = recorded_order_unpack(next);
        const OcActionKind kind = order.action.kind;

        if (next->exploring && state->turn > 0 && learner->positions->len > 0)
            get_position(learner, learner->positions->len - 1)->unreliable = TRUE;
        if (state->phase == OC_PHASE_FORTIFY
                ? kind != OC_ACTION_UPGRADE
                : state->phase == OC_PHASE_DEPLOY && one_in(&learner->rng, 10))
            note_position(learner, &order.action, next->exploring);
        oc_order_apply(rules, state, &order);
    }
}

/* A player sees only their own hand, and the review of a match sees them all. */
static void hide_hands(GraphLearner *learner, guint n_players)
{
    const guint viewer = oc_rng_below(&learner->rng, n_players + 1);

    for (guint i = 0; viewer < n_players && i < learner->positions->len; i++)
        for (guint p = 0; p < n_players; p++)
            if (p != viewer)
                get_position(learner, i)->expected.state.players[p].cards = (OcSet){0};
}

/* Learning */

/* Adds a row for each objective that one player could have. Returns the row of the true one, or 0
 * if it added none. */
static guint add_candidates(GraphLearner *learner, OcPlayer player)
{
    OcGraphWorkspace *workspace = learner->evaluator.workspace;
    OcGraphInputs *inputs = &workspace->features.inputs;
    const OcStandings *standings = &workspace->features.standings;
    const OcObjective *truth = &standings->state->players[player].objective;
    OcObjective objectives[OC_GRAPH_MAX_ROWS];
    const guint length =
        oc_graph_list_objectives(standings->rules, standings->state, player, objectives);
    guint true_row = 0;

    for (guint i = 0; i < length; i++)
        if (memcmp(&objectives[i], truth, sizeof *truth) == 0)
            true_row = inputs->n_rows + i;
    if (true_row == 0 || inputs->n_rows + length > OC_GRAPH_MAX_ROWS)
        return 0;
    for (guint i = 0; i < length; i++)
        oc_graph_features_add_row(&workspace->features, player, &objectives[i]);
    learner->evaluator.kernel->run_rows(learner->latest, inputs, &workspace->activations);
    return true_row;
}

static void set_likelihood_errors(GraphLearner *learner, guint first_row, guint true_row,
                                  GraphLosses *losses)
{
    const OcGraphWorkspace *workspace = learner->evaluator.workspace;
    const guint n_rows = workspace->features.inputs.n_rows;
    float chances[OC_GRAPH_MAX_ROWS] = {0};

    for (guint row = first_row; row < n_rows; row++)
        chances[row] = workspace->activations.outputs[row][OC_OUTPUT_LIKELIHOOD];
    oc_softmax(&chances[first_row], n_rows - first_row);
    for (guint row = first_row; row < n_rows; row++)
        learner->gradient->errors.outputs[row][OC_OUTPUT_LIKELIHOOD] =
            LIKELIHOOD_WEIGHT * (chances[row] - (float)(row == true_row));
    losses->objective -= logf(chances[true_row]);
    losses->n_objectives++;
}

/* Adds the gradient of the position that was evaluated last. `targets` is by seat. */
static void learn_position(GraphLearner *learner, const OcOutlook *outlook, const float *targets,
                           GraphLosses *losses)
{
    const OcGraphWorkspace *workspace = learner->evaluator.workspace;
    const guint suspect = oc_rng_below(&learner->rng, 5 * outlook->n_players);
    const guint true_row =
        suspect < outlook->n_players ? add_candidates(learner, outlook->players[suspect]) : 0;

    graph_gradient_begin(learner->gradient, &workspace->features.inputs);
    for (guint row = 0; row < outlook->n_players; row++)
        learner->gradient->errors.outputs[row][OC_OUTPUT_SCORE] =
            outlook->chances[row] - targets[outlook->players[row]];
    if (true_row > 0)
        set_likelihood_errors(learner, outlook->n_players, true_row, losses);
    graph_gradient_add(learner->gradient, &workspace->features.inputs, &workspace->activations);
}

static OcOutlook evaluate(GraphLearner *learner, const OcExpectedState *expected)
{
    OcOutlook outlook;

    oc_influence_map_init(&learner->survey.influence, &learner->context, &expected->state,
                          OC_INFLUENCE_NEXT_TURN);
    oc_survey_take(&learner->survey, expected);
    oc_graph_evaluate(&learner->evaluator, &learner->survey, &outlook);
    return outlook;
}

/* What followed an exploring order says nothing about the position before it, so that position is
 * not learnt from and passes on only its own estimate. The network gives the chances if the game
 * goes on, so a position that ended it on points is not learnt from either. */
static void learn_game(GraphLearner *learner, const RecordedGame *game, GraphLosses *losses)
{
    const OcState *end = &learner->end;
    g_autoptr(OcRules) rules = recorded_game_start(game, learner->boards, &learner->end);
    float ahead[OC_MAX_PLAYERS] = {0};

    replay(learner, rules, game);
    hide_hands(learner, rules->setup.n_players);
    oc_bot_context_init(&learner->context, rules);
    oc_graph_evaluator_init(&learner->evaluator, learner->latest, game->experts);
    if (end->winner != OC_NOBODY)
        ahead[end->winner] = 1;
    for (guint i = learner->positions->len; i-- > 0;) {
        const Position *position = get_position(learner, i);
        const gboolean last = i + 1 == learner->positions->len;
        const gboolean unknown = position->unreliable || (last && end->winner == OC_NOBODY);
        const float lambda = unknown ? 0 : LAMBDA;
        OcOutlook outlook = evaluate(learner, &position->expected);

        if (!unknown && !(last && end->victory == OC_VICTORY_POINTS))
            learn_position(learner, &outlook, ahead, losses);
        oc_outlook_allow_for_ending(&outlook, rules, &position->expected.state);
        for (guint p = 0; p < OC_MAX_PLAYERS; p++)
            ahead[p] *= lambda;
        for (guint row = 0; row < outlook.n_players; row++) {
            ahead[outlook.players[row]] += (1 - lambda) * outlook.chances[row];
            if (outlook.players[row] == end->winner) {
                losses->winner -= logf(MAX(outlook.chances[row], 1e-6F));
                losses->n_winners++;
            }
        }
    }
}

void graph_learner_step(GraphLearner *learner, const RecordedGame *const *batch, guint n_games,
                        float rate, GraphLosses *losses)
{
    graph_gradient_use(learner->gradient, learner->latest);
    for (guint i = 0; i < n_games; i++)
        learn_game(learner, batch[i], losses);
    /* Muon fits the hidden weights, and leaves the biases and the last layer to Adam. */
    for (OcGraphLayer l = 0; l < OC_GRAPH_OUTPUT; l++) {
        OcLayer *gradient = &learner->gradient->gradient->layers[l];

        muon_step(&learner->latest->layers[l], gradient->weights,
                  learner->momentum->layers[l].weights, rate * MUON_FACTOR);
        memset(gradient->weights, 0, gradient->n_inputs * gradient->n_units * sizeof(float));
    }
    adam_step(&learner->adam, n_games * USUAL_POSITIONS, rate);
}
