/* The start of the planner's turn: whether to trade, where the reinforcements go and which ship
 * sails. Each option gets a quick search of what it alone changes, and the best few a full one. */
#include "engine/ai/search/beam.h"
#include "engine/ai/search/march.h"
#include "engine/ai/search/phases-private.h"
#include "engine/ai/search/shortlist.h"
#include "engine/rules/cards.h"

#define MAX_OPTIONS 200
#define MAX_MARCH_SOURCES 5

/* A set that is worth fewer armies than this may be kept, in the hope of a better one. */
#define GOOD_SET 8

/* An option puts the armies on one or two sites, and may then sail a ship. */
typedef struct {
    OcTerritory sites[2];
    guint32 counts[2];
    OcTerritory ship; /* It is OC_NO_TERRITORY if no ship sails. */
    OcBerth berth;
    OcPlan plan;
} Option;

/* A comparison collects the options in one position and ranks them. */
typedef struct {
    OcSearch *search;
    const OcState *view;
    OcLine root; /* Nothing has been placed in this line. */
    /* This is what each stack could gain without help. It is negative until it is known. */
    float gains[OC_MAX_TERRITORIES];
    guint n_options;
    Option options[MAX_OPTIONS];
    OcShortlist ranking;
} Comparison;

static void comparison_init(Comparison *comparison, OcSearch *search, const OcState *view)
{
    comparison->search = search;
    comparison->view = view;
    comparison->n_options = 0;
    comparison->ranking = (OcShortlist){.room = OC_SHORTLIST_ROOM};
    for (guint t = 0; t < view->n_territories; t++)
        comparison->gains[t] = -1;
    oc_line_start(&comparison->root, &search->evaluator, view);
}

static float gain_without_help(Comparison *comparison, OcTerritory t)
{
    if (t == OC_NO_TERRITORY)
        return 0;
    if (comparison->gains[t] < 0)
        comparison->gains[t] =
            oc_beam_search_locally(comparison->search, &comparison->root, t, OC_NO_TERRITORY)
                .value -
            comparison->root.plan.value;
    return comparison->gains[t];
}

static void start_line(const Comparison *comparison, const Option *option, OcLine *line)
{
    const OcRules *rules = comparison->search->rules;
    OcState state;

    oc_state_copy(&state, comparison->view);
    for (guint i = 0; i < 2 && option->counts[i] > 0 && state.phase != OC_PHASE_OVER; i++) {
        const OcOrder place = oc_order(OC_ACTION_PLACE, 0, option->sites[i], option->counts[i]);
        oc_rules_apply(rules, &state, &place.action, NULL);
    }
    if (option->ship != OC_NO_TERRITORY) {
        const OcOrder sail = oc_order(OC_ACTION_SAIL, option->ship, option->berth, 0);
        oc_rules_apply(rules, &state, &sail.action, NULL);
    }
    oc_line_start(line, &comparison->search->evaluator, &state);
}

/* An option is credited only with the gains that its stacks could not have made without it. */
static void consider(Comparison *comparison, Option option)
{
    OcSearch *search = comparison->search;
    const OcTerritory a = option.counts[0] > 0 ? option.sites[0] : option.ship;
    const OcTerritory b = option.counts[1] > 0 ? option.sites[1] : OC_NO_TERRITORY;
    OcLine line;

    if (comparison->n_options == MAX_OPTIONS)
        return;
    start_line(comparison, &option, &line);

    const OcPlan victory = oc_march_to_victory(search, &line);

    option.plan = oc_beam_search_locally(search, &line, a, b);
    if (!option.plan.wins)
        option.plan.value -= gain_without_help(comparison, a) + gain_without_help(comparison, b);
    if (victory.wins)
        option.plan = oc_plan_better(option.plan, victory);
    oc_shortlist_offer(&comparison->ranking, comparison->n_options, option.plan.value);
    comparison->options[comparison->n_options++] = option;
}

static void consider_sailing(Comparison *comparison, Option option, OcTerritory ship)
{
    OcBerth berths[OC_MAX_DESTINATIONS];
    const guint n_berths =
        oc_rules_destinations(comparison->search->rules, comparison->view, ship, berths);

    for (guint i = 0; i < n_berths; i++) {
        option.ship = ship;
        option.berth = berths[i];
        consider(comparison, option);
    }
}

static Option choose(Comparison *comparison)
{
    const guint n_refined = MIN(comparison->search->limits.refined, comparison->ranking.length);
    Option *best = &comparison->options[comparison->ranking.items[0]];
    OcLine line;

    for (guint i = 0; i < n_refined; i++) {
        Option *option = &comparison->options[comparison->ranking.items[i]];

        start_line(comparison, option, &line);
        option->plan = oc_plan_better(option->plan, oc_beam_search(comparison->search, &line));
        if (option->plan.value > best->plan.value)
            best = option;
    }
    return *best;
}

/* Lists the territories that are likeliest to repay armies: those where a march would start, and
 * then those where the armies are worth most before any attack. */
static OcShortlist list_sites(Comparison *comparison)
{
    OcSearch *search = comparison->search;
    const OcState *view = comparison->view;
    OcShortlist candidates = {.room = MIN(3 * search->limits.sites, OC_SHORTLIST_ROOM)};
    OcShortlist sites = {.room = search->limits.sites};
    OcTerritory targets[MAX_MARCH_SOURCES];
    const guint n_targets = oc_march_targets(search, &comparison->root, targets, MAX_MARCH_SOURCES);
    OcSet sources = {0};
    OcExpectedState expected;

    for (guint i = 0; i < n_targets; i++) {
        const OcTerritory source = oc_march_source(search, &comparison->root, targets[i]);

        if (source != OC_NO_TERRITORY)
            oc_set_add(&sources, source);
    }
    OC_SET_FOREACH (t, &view->players[view->player].held, search->rules->board->n_words) {
        const int front = oc_influence_map_is_front(&search->routes, t);
        const int score =
            100 * oc_set_has(&sources, t) + 20 * front + (int)MIN(view->territories[t].armies, 10);

        if (candidates.length == 0 || oc_search_needs_armies(search, view, t, t))
            oc_shortlist_offer(&candidates, t,
                               (float)score + (float)search->context->ranks[t] / 128);
    }
    oc_expected_state_copy(&expected, &comparison->root.expected);
    for (guint i = 0; i < candidates.length; i++) {
        const guint t = candidates.items[i];

        expected.state.territories[t].armies += view->reserve;
        oc_shortlist_offer(&sites, t,
                           oc_evaluate(&search->evaluator, &expected) +
                               0.05F * (float)oc_set_has(&sources, t));
        expected.state.territories[t].armies -= view->reserve;
    }
    return sites;
}

/* Tries sharing the armies between the best site and each of the next best. */
static void consider_splits(Comparison *comparison)
{
    const OcShortlist singles = comparison->ranking;
    const Option first = comparison->options[singles.items[0]];
    const guint32 reserve = comparison->view->reserve;
    const guint32 n_shares = MIN(reserve, comparison->search->limits.splits - 1);
    guint n_partners = comparison->search->limits.partners;
    OcSet tried = {0};

    oc_set_add(&tried, first.sites[0]);
    for (guint i = 1; i < singles.length && n_partners > 0; i++) {
        const Option *partner = &comparison->options[singles.items[i]];
        Option split = first.ship == OC_NO_TERRITORY ? *partner : first;

        if (oc_set_has(&tried, partner->sites[0]))
            continue;
        oc_set_add(&tried, partner->sites[0]);
        n_partners--;
        split.sites[0] = first.sites[0];
        split.sites[1] = partner->sites[0];
        for (guint32 share = 1; share < n_shares; share++) {
            split.counts[1] = reserve * share / n_shares;
            split.counts[0] = reserve - split.counts[1];
            consider(comparison, split);
        }
    }
}

/* With enough territories for an objective that asks for garrisons, the armies may be all that it
 * lacks. If they are, this sets the order that places the next one. */
static gboolean garrison_to_win(const OcSearch *search, const OcState *view, OcOrder *order)
{
    const OcPlayerState *player = &view->players[view->player];
    guint lacking = player->objective.territories;
    guint thin = 0;

    if (player->objective.kind != OC_OBJECTIVE_TERRITORIES || player->objective.armies != 2)
        return FALSE;
    OC_SET_FOREACH (t, &player->held, search->rules->board->n_words) {
        if (view->territories[t].armies > 1) {
            lacking -= lacking > 0;
        } else {
            thin++;
            *order = oc_order(OC_ACTION_PLACE, 0, t, 1);
        }
    }
    return lacking > 0 && lacking <= MIN(thin, view->reserve);
}

static OcOrder plan_placing(OcSearch *search, const OcState *view, OcPlan *plan)
{
    Comparison comparison;
    OcOrder order;

    if (garrison_to_win(search, view, &order)) {
        *plan = (OcPlan){.value = 1, .wins = TRUE};
        return order;
    }
    comparison_init(&comparison, search, view);
    if (view->reserve == 0) {
        *plan = comparison.root.plan;
        return oc_order_pass();
    }

    const OcShortlist sites = list_sites(&comparison);

    for (guint i = 0; i < sites.length; i++) {
        const OcTerritory t = (OcTerritory)sites.items[i];
        const Option option = {.sites = {t}, .counts = {view->reserve}, .ship = OC_NO_TERRITORY};

        consider(&comparison, option);
        if (oc_board_is_ship(search->rules->board, t))
            consider_sailing(&comparison, option, t);
    }
    consider_splits(&comparison);

    const Option best = choose(&comparison);

    *plan = best.plan;
    return oc_order(OC_ACTION_PLACE, 0, best.sites[0], best.counts[0]);
}

OcOrder oc_plan_reinforcement(OcSearch *search, const OcState *view, OcPlan *plan)
{
    OcOrder trade;
    OcState traded;
    OcPlan with_trade;

    if (!oc_order_trade(search->rules, view, &trade))
        return plan_placing(search, view, plan);
    oc_state_copy(&traded, view);
    oc_rules_apply(search->rules, &traded, &trade.action, NULL);
    if (traded.reserve >= view->reserve + GOOD_SET)
        return trade;

    const OcOrder keep = plan_placing(search, view, plan);

    plan_placing(search, &traded, &with_trade);
    if (with_trade.value < plan->value)
        return keep;
    *plan = with_trade;
    return trade;
}

OcOrder oc_plan_sailing(OcSearch *search, const OcState *view, OcPlan *plan)
{
    const Option stay = {.ship = OC_NO_TERRITORY};
    Comparison comparison;

    comparison_init(&comparison, search, view);
    consider(&comparison, stay);
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
        if (view->territories[ship].owner == view->player)
            consider_sailing(&comparison, stay, ship);

    const Option best = choose(&comparison);

    *plan = best.plan;
    return best.ship == OC_NO_TERRITORY ? oc_order_pass()
                                        : oc_order(OC_ACTION_SAIL, best.ship, best.berth, 0);
}
