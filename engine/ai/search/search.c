#include "engine/ai/search/search.h"

#include "engine/rules/scoring.h"

#define USUAL_ROUNDS 50
/* The limits are for a board of up to this many territories. A larger one gets fewer nodes. */
#define USUAL_SIZE 64U
#define LEAST_NODES 20U
/* The graph network is slow, so on a board larger than this it only gets the limits of `hard`. */
#define LARGE_SIZE 200U

#define LEAD_WEIGHT 0.03F
#define OVERTIME_WEIGHT 0.001F
#define VARIETY 0.03F

OcSearchOptions oc_search_options(const OcRules *rules, OcLevel level)
{
    const OcLevelInfo *info = oc_level_info(level);

    if (rules->board->mode == OC_MODE_DUEL || !info->graph_limits)
        return (OcSearchOptions){info->limits,
                                 oc_network_builtin(rules->board->mode, info->network)};

    OcSearchOptions options = {*info->graph_limits, .graph = oc_graph_network_builtin()};

    if (rules->board->n_territories > LARGE_SIZE)
        oc_search_options_lower(&options, OC_LEVEL_HARD);
    return options;
}

void oc_search_options_lower(OcSearchOptions *options, OcLevel level)
{
    const guint guesses = options->limits.guesses;

    options->limits = oc_level_info(level)->limits;
    options->limits.guesses = guesses;
}

guint oc_search_overtime(const OcRules *rules, const OcState *state)
{
    const guint usual = USUAL_ROUNDS + (MAX(state->n_territories, USUAL_SIZE) - USUAL_SIZE) / 4;

    return oc_rules_has_scores(rules) && rules->setup.minutes == 0
               ? 0
               : state->round - MIN(state->round, usual);
}

void oc_search_init(OcSearch *search, const OcBotContext *context, const OcState *view,
                    const OcSearchOptions *options)
{
    const guint size = MAX(view->n_territories, USUAL_SIZE);
    OcEvaluator *evaluator = &search->evaluator;

    search->context = context;
    search->rules = context->rules;
    search->limits = options->limits;
    search->limits.nodes = MAX(options->limits.nodes * USUAL_SIZE / size, LEAST_NODES);
    oc_evaluator_init(evaluator, context, options->network, view);
    if (options->graph)
        oc_evaluator_use_graph(evaluator, options->graph,
                               options->impartial ? G_MAXUINT : 1U << view->player, view,
                               options->limits.guesses);
    evaluator->lead_weight = LEAD_WEIGHT;
    evaluator->territory_weight = OVERTIME_WEIGHT * (float)oc_search_overtime(context->rules, view);
    if (options->varied) {
        evaluator->noise_weight = VARIETY;
        evaluator->noise_seed = (guint32)context->rng.state;
    }
    oc_influence_map_init(&search->routes, context, view, OC_INFLUENCE_THIS_TURN);
}

gboolean oc_search_needs_armies(const OcSearch *search, const OcState *state, OcTerritory t,
                                OcTerritory taken)
{
    const OcBoard *board = search->rules->board;
    OcSet reach = oc_rules_reach(search->rules, state, t);

    oc_set_remove(&reach, taken);
    return !oc_set_covers(&state->players[state->player].held, &reach, board->n_words) ||
           oc_board_is_ship(board, t) || oc_set_has(&board->tokens, t) ||
           oc_set_has(&board->homes[state->player == 1], t) ||
           (search->rules->setup.ports && oc_set_has(&board->port_territories, t));
}
