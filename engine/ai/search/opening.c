/* The start of a turn: where the reinforcements go and which ship sails. Every option gets a quick
 * look at what it alone changes, and the best few a full search. */
#include "engine/ai/search/march.h"
#include "engine/ai/search/planner.h"
#include "engine/ai/search/shortlist.h"

#define MAX_OPENINGS 160
#define MAX_SOURCES 4
#define PARTNERS 3

typedef struct {
    OcTerritory sites[2];
    guint32 counts[2];
    OcTerritory ship; /* or OC_NO_TERRITORY */
    OcBerth berth;
    OcPlan plan;
} Opening;

typedef struct {
    OcSearch *search;
    const OcState *view;
    OcLine root; /* with nothing placed */
    /* What each stack could gain without help, once known; below 0 until then */
    float gains[OC_MAX_TERRITORIES];
    guint n_openings;
    Opening openings[MAX_OPENINGS];
    OcShortlist best;
} Council;

static void council_init(Council *council, OcSearch *search, const OcState *view)
{
    council->search = search;
    council->view = view;
    council->n_openings = 0;
    council->best = (OcShortlist){.room = OC_SHORTLIST_ROOM};
    for (guint t = 0; t < view->n_territories; t++)
        council->gains[t] = -1;
    oc_line_start(&council->root, view);
    oc_line_judge(&council->root, &search->judge);
}

static float gain_unaided(Council *council, OcTerritory t)
{
    if (t == OC_NO_TERRITORY)
        return 0;
    if (council->gains[t] < 0)
        council->gains[t] =
            oc_search_locally(council->search, &council->root, t, OC_NO_TERRITORY).value -
            council->root.plan.value;
    return council->gains[t];
}

static void open_line(const Council *council, const Opening *opening, OcLine *line)
{
    const OcRules *rules = council->search->rules;
    OcState state;

    oc_state_copy(&state, council->view);
    for (guint i = 0; i < 2 && opening->counts[i] > 0 && state.phase != OC_PHASE_OVER; i++) {
        const OcOrder place = oc_order(OC_ACTION_PLACE, 0, opening->sites[i], opening->counts[i]);
        oc_rules_apply(rules, &state, &place.action, NULL);
    }
    if (opening->ship != OC_NO_TERRITORY) {
        const OcOrder sail = oc_order(OC_ACTION_SAIL, opening->ship, opening->berth, 0);
        oc_rules_apply(rules, &state, &sail.action, NULL);
    }
    oc_line_start(line, &state);
    oc_line_judge(line, &council->search->judge);
}

static void consider(Council *council, Opening opening)
{
    OcSearch *search = council->search;
    const OcTerritory a = opening.counts[0] > 0 ? opening.sites[0] : opening.ship;
    const OcTerritory b = opening.counts[1] > 0 ? opening.sites[1] : OC_NO_TERRITORY;
    OcLine line;

    if (council->n_openings == MAX_OPENINGS)
        return;
    open_line(council, &opening, &line);
    opening.plan = oc_search_locally(search, &line, a, b);
    if (!opening.plan.wins)
        opening.plan.value -= gain_unaided(council, a) + gain_unaided(council, b);

    const OcPlan victory = oc_search_victory(search, &line);
    if (victory.wins)
        opening.plan = oc_plan_better(opening.plan, victory);

    oc_shortlist_offer(&council->best, council->n_openings, opening.plan.value);
    council->openings[council->n_openings++] = opening;
}

static void consider_voyages(Council *council, Opening opening, OcTerritory ship)
{
    OcBerth berths[OC_MAX_DESTINATIONS];
    const guint n_berths =
        oc_rules_destinations(council->search->rules, council->view, ship, berths);

    for (guint i = 0; i < n_berths; i++) {
        opening.ship = ship;
        opening.berth = berths[i];
        consider(council, opening);
    }
}

static const Opening *choose(Council *council, guint n_refined)
{
    Opening *best = &council->openings[council->best.items[0]];
    OcLine line;

    for (guint i = 0; i < MIN(n_refined, council->best.length); i++) {
        Opening *opening = &council->openings[council->best.items[i]];

        open_line(council, opening, &line);
        opening->plan = oc_search_fully(council->search, &line);
        if (opening->plan.value > best->plan.value)
            best = opening;
    }
    return best;
}

/* The fronts that are likeliest to repay armies: where marches start, and those that armies help by
 * themselves or that can then attack. */
static OcShortlist list_sites(Council *council)
{
    OcSearch *search = council->search;
    const OcState *view = council->view;
    const guint n_words = search->rules->board->n_words;
    OcShortlist fronts = {.room = OC_SHORTLIST_ROOM};
    OcShortlist sites = {.room = search->limits.sites};
    OcTerritory targets[MAX_SOURCES];
    const guint n_targets = oc_march_targets(search, &council->root, targets, MAX_SOURCES);
    OcSet sources = {0};
    OcSketch sketch;

    for (guint i = 0; i < n_targets; i++) {
        const OcTerritory source = oc_march_source(search, &council->root, targets[i]);

        if (source != OC_NO_TERRITORY)
            oc_set_add(&sources, source);
    }
    OC_SET_FOREACH (t, &view->players[view->player].held, n_words) {
        const gboolean front = search->routes.forces[t][OC_LANE_DEPTH] == 0;

        if (front || oc_board_is_ship(search->rules->board, t) || fronts.length == 0)
            oc_shortlist_offer(&fronts, t,
                               (float)(100 * oc_set_has(&sources, t) + 20 * front +
                                       (int)MIN(view->territories[t].armies, 10)) +
                                   (float)search->context->ranks[t] / 128);
    }
    oc_sketch_copy(&sketch, &council->root.sketch);
    for (guint i = 0; i < fronts.length; i++) {
        const guint t = fronts.items[i];

        sketch.state.territories[t].armies += view->reserve;
        oc_shortlist_offer(
            &sites, t, oc_judge_worth(&search->judge, &sketch) + (float)oc_set_has(&sources, t));
        sketch.state.territories[t].armies -= view->reserve;
    }
    return sites;
}

/* Shares the armies between the best site and each of the next best. */
static void consider_splits(Council *council, guint n_partners)
{
    const OcShortlist singles = council->best;
    const Opening first = council->openings[singles.items[0]];
    const guint32 reserve = council->view->reserve;
    const guint32 n_shares = MIN(reserve, n_partners > 1 ? 4 : 2);
    OcSet tried = {0};

    oc_set_add(&tried, first.sites[0]);
    for (guint i = 1; i < singles.length && n_partners > 0; i++) {
        const Opening *partner = &council->openings[singles.items[i]];
        Opening split = first.ship == OC_NO_TERRITORY ? *partner : first;

        if (oc_set_has(&tried, partner->sites[0]))
            continue;
        oc_set_add(&tried, partner->sites[0]);
        n_partners--;
        split.sites[0] = first.sites[0];
        split.sites[1] = partner->sites[0];
        for (guint32 share = 1; share < n_shares; share++) {
            split.counts[1] = reserve * share / n_shares;
            split.counts[0] = reserve - split.counts[1];
            consider(council, split);
        }
    }
}

/* With enough territories for an objective that asks for garrisons, the armies may be all that it
 * lacks. */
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

OcOrder oc_planner_place(OcSearch *search, const OcState *view, OcPlan *plan)
{
    Council council;
    OcOrder order;

    council_init(&council, search, view);
    if (view->phase == OC_PHASE_REINFORCE && garrison_to_win(search, view, &order)) {
        *plan = (OcPlan){.value = 1, .wins = TRUE};
        return order;
    }

    const OcShortlist sites = list_sites(&council);

    if (view->phase == OC_PHASE_DEPLOY) {
        *plan = council.root.plan;
        return oc_order(OC_ACTION_PLACE, 0, sites.items[0], view->reserve);
    }
    for (guint i = 0; i < sites.length; i++) {
        const OcTerritory t = (OcTerritory)sites.items[i];
        const Opening opening = {.sites = {t}, .counts = {view->reserve}, .ship = OC_NO_TERRITORY};

        consider(&council, opening);
        if (oc_board_is_ship(search->rules->board, t))
            consider_voyages(&council, opening, t);
    }
    consider_splits(&council, search->limits.refined > 0 ? PARTNERS : 1);

    const Opening *best = choose(&council, search->limits.refined);
    *plan = best->plan;
    return oc_order(OC_ACTION_PLACE, 0, best->sites[0], best->counts[0]);
}

OcOrder oc_planner_sail(OcSearch *search, const OcState *view, OcPlan *plan)
{
    const Opening moored = {.ship = OC_NO_TERRITORY};
    Council council;

    council_init(&council, search, view);
    consider(&council, moored);
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
        if (view->territories[ship].owner == view->player)
            consider_voyages(&council, moored, ship);

    const Opening *best = choose(&council, search->limits.refined);
    *plan = best->plan;
    return best->ship == OC_NO_TERRITORY ? oc_order_pass()
                                         : oc_order(OC_ACTION_SAIL, best->ship, best->berth, 0);
}
