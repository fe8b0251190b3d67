/* The planner's attacks, and the move-in after each conquest. */
#include "engine/ai/search/beam.h"
#include "engine/ai/search/march.h"
#include "engine/ai/search/phases-private.h"
#include "engine/ai/search/shortlist.h"

/* A turn can have many move-ins, so no more than this many options of one get a full search. */
#define MOST_REFINED 3U

/* Returns the armies at which a battle is thought over again. That happens once it is no longer
 * comfortable, or after any loss if it never was. */
static guint32 choose_stop(const OcState *view, OcPlannedAttack attack)
{
    const guint32 armies = view->territories[attack.from].armies;
    const guint32 comfortable = 2 * view->territories[attack.to].armies + 1;

    return MAX(MIN(MAX(comfortable, armies * 2 / 3), armies - 1 - armies / 12), 1);
}

/* An upgraded port reaches further, which may be all that a victory needs. If that is better than
 * `plan`, this replaces it and sets `order`. */
static gboolean upgrade_to_win(OcSearch *search, const OcState *view, OcOrder *order, OcPlan *plan)
{
    const OcBoard *board = search->rules->board;
    gboolean found = FALSE;
    OcState state;
    OcLine line;

    for (const OcBoardPort *port = board->ports; port < board->ports + board->n_ports; port++) {
        const OcOrder upgrade = oc_order(OC_ACTION_UPGRADE, 0, port->territory, 0);

        if (port->upgraded_link == OC_NO_TERRITORY ||
            view->territories[port->upgraded_link].owner == view->player ||
            view->territories[port->territory].armies < OC_UPGRADE_COST + 2 ||
            oc_rules_check(search->rules, view, &upgrade.action) != OC_ALLOWED)
            continue;
        oc_state_copy(&state, view);
        oc_rules_apply(search->rules, &state, &upgrade.action, NULL);
        oc_line_start(&line, &search->evaluator, &state);

        const OcPlan victory = oc_march_to_victory(search, &line);

        if (victory.wins && victory.value > plan->value) {
            *plan = victory;
            *order = upgrade;
            found = TRUE;
        }
    }
    return found;
}

OcOrder oc_plan_attack(OcSearch *search, const OcState *view, OcPlan *plan)
{
    OcLine root;
    OcOrder order;

    oc_line_start(&root, &search->evaluator, view);
    *plan = oc_beam_search(search, &root);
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
    oc_line_start(line, &search->evaluator, &state);
}

/* Lists the different numbers of armies that are worth trying, the most usual first. */
static guint list_counts(const OcSearch *search, const OcState *view, guint32 *counts)
{
    const guint32 least = view->conquest.least;
    const guint32 span = oc_rules_max_move_in(search->rules, view) - least;
    const guint32 extras[] = {span,     0, span - 2,     span / 2, span - 1,    2,
                              span - 3, 1, span * 3 / 4, span / 4, span * 5 / 8};
    const gboolean obvious =
        search->limits.refined == 0 &&
        !oc_search_needs_armies(search, view, view->conquest.from, view->conquest.to) &&
        oc_search_needs_armies(search, view, view->conquest.to, view->conquest.from);
    const guint room = obvious ? 1 : search->limits.splits;
    guint n_counts = 0;

    for (guint i = 0; i < G_N_ELEMENTS(extras) && n_counts < room; i++) {
        gboolean fresh = extras[i] <= span;

        for (guint j = 0; j < i; j++)
            fresh &= extras[j] != extras[i];
        if (fresh)
            counts[n_counts++] = least + extras[i];
    }
    return n_counts;
}

OcOrder oc_plan_move_in(OcSearch *search, const OcState *view, OcPlan *plan)
{
    guint32 counts[OC_SHORTLIST_ROOM] = {0};
    const guint n_counts = list_counts(search, view, counts);
    OcPlan plans[OC_SHORTLIST_ROOM];
    OcShortlist ranking = {.room = OC_SHORTLIST_ROOM};
    OcLine line;

    if (n_counts <= 1)
        return oc_order(OC_ACTION_OCCUPY, 0, 0, counts[0]);
    for (guint i = 0; i < n_counts; i++) {
        move_in(search, view, counts[i], &line);
        plans[i] = oc_march_to_victory(search, &line);
        plans[i] =
            oc_plan_better(plans[i], oc_beam_search_locally(search, &line, view->conquest.from,
                                                            view->conquest.to));
        oc_shortlist_offer(&ranking, i, plans[i].value);
    }

    const guint n_refined = MIN(search->limits.refined, MOST_REFINED);
    guint best = ranking.items[0];

    for (guint i = 0; i < MIN(n_refined, ranking.length); i++) {
        const guint option = ranking.items[i];

        move_in(search, view, counts[option], &line);
        plans[option] = oc_plan_better(plans[option], oc_beam_search(search, &line));
        if (plans[option].value > plans[best].value)
            best = option;
    }
    *plan = plans[best];
    return oc_order(OC_ACTION_OCCUPY, 0, 0, counts[best]);
}
