/* The end of the planner's turn: upgrading ports, and the strategic move. No attack follows them,
 * so each option is evaluated as it stands. */
#include "engine/ai/search/phases-private.h"
#include "engine/ai/search/shortlist.h"

#define MAX_UPGRADES 8

/* A choice keeps the best order so far. */
typedef struct {
    OcSearch *search;
    OcExpectedState expected;
    OcSet fronts;
    OcOrder best;
    float worth;
} Choice;

static void consider(Choice *choice, OcOrder order, float worth)
{
    if (worth > choice->worth) {
        choice->best = order;
        choice->worth = worth;
    }
}

static void consider_upgrades(Choice *choice, const OcState *view)
{
    const OcRules *rules = choice->search->rules;
    OcExpectedState expected;

    for (guint i = 0, tried = 0; i < rules->board->n_ports && tried < MAX_UPGRADES; i++) {
        const OcOrder order = oc_order(OC_ACTION_UPGRADE, 0, rules->board->ports[i].territory, 0);

        if (oc_rules_check(rules, view, &order.action) == OC_ALLOWED) {
            tried++;
            oc_expected_state_init(&expected, view);
            oc_rules_apply(rules, &expected.state, &order.action, NULL);
            consider(choice, order, oc_evaluate(&choice->search->evaluator, &expected));
        }
    }
}

/* Evaluates a move without asking the rules to make it, since that would begin the next turn. If
 * `to` is OC_NO_TERRITORY, the armies are only taken away. */
static float worth_after(Choice *choice, guint from, guint to, guint32 count)
{
    OcTerritoryState *territories = choice->expected.state.territories;

    territories[from].armies -= count;
    if (to != OC_NO_TERRITORY)
        territories[to].armies += count;

    const float worth = oc_evaluate(&choice->search->evaluator, &choice->expected);

    territories[from].armies += count;
    if (to != OC_NO_TERRITORY)
        territories[to].armies -= count;
    return worth;
}

/* Lists the stacks to move from, those inland first. Where the rules move a single army, these are
 * the stacks that miss it least. Otherwise they are the largest. */
static OcShortlist list_sources(Choice *choice, const OcState *view)
{
    const OcSearch *search = choice->search;
    const gboolean single = search->rules->board->mode == OC_MODE_DUEL &&
                            search->rules->setup.strategic_move != OC_MOVE_ANY;
    OcShortlist stacks = {.room = search->limits.sites};
    OcShortlist sources = {.room = 1 + search->limits.refined};

    OC_SET_FOREACH (t, &view->players[view->player].held, search->rules->board->n_words) {
        const float spare = (float)view->territories[t].armies - 1;

        if (oc_rules_move_limit(search->rules, view, t) > 0)
            oc_shortlist_offer(&stacks, t,
                               (single ? 1 / spare : spare) *
                                       (oc_set_has(&choice->fronts, t) ? 1.0F : 8) +
                                   (float)search->context->ranks[t] / 4096);
    }
    if (!single)
        return stacks;
    for (guint i = 0; i < stacks.length; i++)
        oc_shortlist_offer(&sources, stacks.items[i],
                           worth_after(choice, stacks.items[i], OC_NO_TERRITORY, 1));
    return sources;
}

/* A stack inland moves whole. One on a front may also leave a part behind. */
static void consider_moves(Choice *choice, const OcState *view, OcTerritory from)
{
    const OcSearch *search = choice->search;
    const OcSet reached = oc_rules_move_targets(search->rules, view, from);
    const guint32 limit = oc_rules_move_limit(search->rules, view, from);
    const guint32 counts[] = {limit, limit / 2, limit - 2, limit - 1, 2};
    const guint n_counts = oc_set_has(&choice->fronts, from) ? search->limits.splits - 1 : 1;
    OcShortlist targets = {.room = MIN(2 * search->limits.sites, OC_SHORTLIST_ROOM)};

    OC_SET_FOREACH (to, &reached, search->rules->board->n_words)
        oc_shortlist_offer(
            &targets, to,
            (float)(20 * oc_set_has(&choice->fronts, to) + MIN(view->territories[to].armies, 10)) +
                (float)search->context->ranks[to] / 128);
    for (guint i = 0; i < targets.length; i++) {
        const guint to = targets.items[i];

        for (guint c = 0; c < MIN(n_counts, G_N_ELEMENTS(counts)); c++) {
            const guint32 count = MIN(counts[c], OC_MAX_ARMIES - view->territories[to].armies);

            if (count > 0 && (c == 0 || counts[c] < limit))
                consider(choice, oc_order(OC_ACTION_MOVE, from, to, count),
                         worth_after(choice, from, to, count));
        }
    }
}

OcOrder oc_plan_strategic_move(OcSearch *search, const OcState *view, OcPlan *plan)
{
    Choice choice;

    choice.search = search;
    choice.best = oc_order_pass();
    choice.fronts = (OcSet){0};
    oc_expected_state_init(&choice.expected, view);
    choice.worth = oc_evaluate(&search->evaluator, &choice.expected);
    for (guint t = 0; t < view->n_territories; t++)
        if (oc_influence_map_is_front(&search->evaluator.survey.influence, t))
            oc_set_add(&choice.fronts, t);

    if (search->rules->setup.ports && view->moves_made == 0)
        consider_upgrades(&choice, view);
    if (choice.best.action.kind == OC_ACTION_PASS) {
        const OcShortlist sources = list_sources(&choice, view);

        for (guint i = 0; i < sources.length; i++)
            consider_moves(&choice, view, (OcTerritory)sources.items[i]);
    }
    *plan = (OcPlan){.value = choice.worth};
    return choice.best;
}
