/* The end of a turn: upgrades and the strategic move, each judged as it stands. */
#include "engine/ai/search/planner.h"
#include "engine/ai/search/shortlist.h"

#define MAX_UPGRADES 8

typedef struct {
    OcSearch *search;
    OcSketch sketch;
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
    OcSketch sketch;

    for (guint i = 0, tried = 0; i < rules->board->n_ports && tried < MAX_UPGRADES; i++) {
        const OcOrder order = oc_order(OC_ACTION_UPGRADE, 0, rules->board->ports[i].territory, 0);

        if (oc_rules_check(rules, view, &order.action) == OC_ALLOWED) {
            tried++;
            oc_sketch_init(&sketch, view);
            oc_rules_apply(rules, &sketch.state, &order.action, NULL);
            consider(choice, order, oc_judge_worth(&choice->search->judge, &sketch));
        }
    }
}

/* Judges a move without making it, since that would begin the next turn. */
static float worth_after(Choice *choice, guint from, guint to, guint32 count)
{
    OcTerritoryState *lots = choice->sketch.state.territories;

    lots[from].armies -= count;
    if (to != OC_NO_TERRITORY)
        lots[to].armies += count;

    const float worth = oc_judge_worth(&choice->search->judge, &choice->sketch);

    lots[from].armies += count;
    if (to != OC_NO_TERRITORY)
        lots[to].armies -= count;
    return worth;
}

/* Where a single army may go anywhere, the sources are those that miss it least; otherwise they are
 * the largest stacks, those inland first. */
static OcShortlist list_sources(Choice *choice, const OcState *view, const OcSet *fronts)
{
    const OcSearch *search = choice->search;
    const gboolean duel = search->rules->board->mode == OC_MODE_DUEL;
    const gboolean single = duel && !search->rules->setup.move_any;
    OcShortlist stacks = {.room = search->limits.sites};
    OcShortlist sources = {.room = 1 + search->limits.refined / 2};

    OC_SET_FOREACH (t, &view->players[view->player].held, search->rules->board->n_words) {
        const float spare = (float)view->territories[t].armies - 1;

        if (spare > 0)
            oc_shortlist_offer(&stacks, t,
                               (single ? 1 / spare : spare) * (oc_set_has(fronts, t) ? 1.0F : 8) +
                                   (float)search->context->ranks[t] / 4096);
    }
    if (!single)
        return stacks;
    for (guint i = 0; i < stacks.length; i++)
        oc_shortlist_offer(&sources, stacks.items[i],
                           worth_after(choice, stacks.items[i], OC_NO_TERRITORY, 1));
    return sources;
}

static void consider_moves(Choice *choice, const OcState *view, OcTerritory from,
                           const OcSet *fronts)
{
    const OcSearch *search = choice->search;
    const OcSet reached = oc_rules_move_targets(search->rules, view, from);
    const guint32 limit = oc_rules_move_limit(search->rules, view, from);
    OcShortlist targets = {.room = search->limits.sites};

    OC_SET_FOREACH (to, &reached, search->rules->board->n_words)
        oc_shortlist_offer(
            &targets, to,
            (float)(20 * oc_set_has(fronts, to) + MIN(view->territories[to].armies, 10)) +
                (float)search->context->ranks[to] / 128);
    for (guint i = 0; i < targets.length; i++) {
        const guint to = targets.items[i];

        for (guint32 count = MIN(limit, OC_MAX_ARMIES - view->territories[to].armies); count > 0;
             count = count == limit && oc_set_has(fronts, from) ? limit / 2 : 0)
            consider(choice, oc_order(OC_ACTION_MOVE, from, to, count),
                     worth_after(choice, from, to, count));
    }
}

OcOrder oc_planner_fortify(OcSearch *search, const OcState *view, OcPlan *plan)
{
    Choice choice;
    OcSet fronts = {0};

    choice.search = search;
    choice.best = oc_order_pass();
    oc_sketch_init(&choice.sketch, view);
    choice.worth = oc_judge_worth(&search->judge, &choice.sketch);
    for (guint t = 0; t < view->n_territories; t++)
        if (search->judge.survey.field.forces[t][OC_LANE_DEPTH] == 0)
            oc_set_add(&fronts, t);

    if (search->rules->setup.ports && view->moves_made == 0)
        consider_upgrades(&choice, view);
    if (choice.best.action.kind == OC_ACTION_PASS) {
        const OcShortlist sources = list_sources(&choice, view, &fronts);

        for (guint i = 0; i < sources.length; i++)
            consider_moves(&choice, view, (OcTerritory)sources.items[i], &fronts);
    }
    *plan = (OcPlan){.value = choice.worth};
    return choice.best;
}
