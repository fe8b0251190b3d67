#include "engine/ai/search/planner.h"

#include "engine/ai/search/shortlist.h"

#define MAX_SHARES 7

/* A battle is thought over again once it is no longer comfortable, or after any loss if it never
 * was. */
static guint32 choose_stop(const OcState *view, OcPlannedAttack attack)
{
    const guint32 armies = view->territories[attack.from].armies;
    const guint32 comfortable = 2 * view->territories[attack.to].armies + 1;

    return MAX(MIN(MAX(comfortable, armies * 2 / 3), armies - 1 - armies / 12), 1);
}

/* An upgraded port reaches further, which may be all that a victory needs. */
static gboolean upgrade_to_win(OcSearch *search, const OcState *view, OcOrder *order, OcPlan *plan)
{
    const OcBoard *board = search->rules->board;
    gboolean found = FALSE;
    OcLine line;

    for (const OcBoardPort *port = board->ports; port < board->ports + board->n_ports; port++) {
        const OcOrder upgrade = oc_order(OC_ACTION_UPGRADE, 0, port->territory, 0);

        if (port->upgraded_link == OC_NO_TERRITORY ||
            view->territories[port->upgraded_link].owner == view->player ||
            view->territories[port->territory].armies < OC_UPGRADE_COST + 2 ||
            oc_rules_check(search->rules, view, &upgrade.action) != OC_ALLOWED)
            continue;
        oc_line_start(&line, view);
        oc_rules_apply(search->rules, &line.sketch.state, &upgrade.action, NULL);
        oc_line_judge(&line, &search->judge);

        const OcPlan victory = oc_search_victory(search, &line);
        if (victory.wins && victory.value > plan->value) {
            *plan = victory;
            *order = upgrade;
            found = TRUE;
        }
    }
    return found;
}

static OcOrder attack(OcSearch *search, const OcState *view, OcPlan *plan)
{
    OcLine root;
    OcOrder order;

    oc_line_start(&root, view);
    oc_line_judge(&root, &search->judge);
    *plan = oc_search_fully(search, &root);
    if (search->rules->setup.ports && upgrade_to_win(search, view, &order, plan))
        return order;
    if (plan->n_attacks == 0)
        return oc_order_pass();
    return oc_order_attack(search->rules, view, plan->attacks[0].from, plan->attacks[0].to,
                           choose_stop(view, plan->attacks[0]));
}

static void move_in(OcSearch *search, const OcState *view, guint32 count, OcLine *line)
{
    const OcOrder order = oc_order(OC_ACTION_OCCUPY, 0, 0, count);
    OcState state;

    oc_state_copy(&state, view);
    oc_rules_apply(search->rules, &state, &order.action, NULL);
    oc_line_start(line, &state);
    oc_line_judge(line, &search->judge);
}

static OcOrder occupy(OcSearch *search, const OcState *view, OcPlan *plan)
{
    const guint32 least = view->conquest.least;
    const guint32 most = view->territories[view->conquest.from].armies - 1;
    const guint32 span = most - least;
    const guint32 extras[MAX_SHARES] = {span, 0, span / 2, span - 1, 1, span * 3 / 4, span / 4};
    const guint n_shares = search->limits.refined > 0 ? MAX_SHARES : 4;
    OcPlan plans[MAX_SHARES];
    OcShortlist shares = {.room = MAX_SHARES};
    OcLine line;

    for (guint i = 0; i < n_shares; i++) {
        gboolean fresh = extras[i] <= span;

        for (guint j = 0; j < i; j++)
            fresh &= extras[j] != extras[i];
        if (!fresh)
            continue;
        move_in(search, view, least + extras[i], &line);
        plans[i] = line.plan;
        if (span > 0)
            plans[i] = oc_plan_better(
                oc_search_locally(search, &line, view->conquest.from, view->conquest.to),
                oc_search_victory(search, &line));
        oc_shortlist_offer(&shares, i, plans[i].value);
    }

    guint best = shares.items[0];
    for (guint i = 0; span > 0 && i + 1 < search->limits.refined && i < shares.length; i++) {
        const guint share = shares.items[i];

        move_in(search, view, least + extras[share], &line);
        plans[share] = oc_search_fully(search, &line);
        if (plans[share].value > plans[best].value)
            best = share;
    }
    *plan = plans[best];
    return oc_order(OC_ACTION_OCCUPY, 0, 0, least + extras[best]);
}

OcOrder oc_planner_decide(OcSearch *search, const OcState *view, OcPlan *plan)
{
    OcOrder order;

    *plan = (OcPlan){0};
    switch (view->phase) {
    case OC_PHASE_DEPLOY:
        return oc_planner_place(search, view, plan);
    case OC_PHASE_REINFORCE:
        if (oc_order_trade(search->rules, view, &order))
            return order;
        return view->reserve > 0 ? oc_planner_place(search, view, plan) : oc_order_pass();
    case OC_PHASE_SAIL:
        return oc_planner_sail(search, view, plan);
    case OC_PHASE_ATTACK:
        return attack(search, view, plan);
    case OC_PHASE_OCCUPY:
        return occupy(search, view, plan);
    default:
        return oc_planner_fortify(search, view, plan);
    }
}
