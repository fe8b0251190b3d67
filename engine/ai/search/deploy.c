/* The planner's deployment of the starting armies.
 *
 * Where everyone piles their armies on one territory, the game is often won by whoever moves first.
 * So the planner spreads its armies: it builds a large stack only to answer a rival's, and at a
 * small table it leaves no lone army on a front. */
#include "engine/ai/search/phases-private.h"
#include "engine/ai/search/shortlist.h"

/* With this many players or fewer, each starts only a few conquests away from an objective. */
#define SMALL_TABLE 3

/* Returns the most armies that the player on turn puts on one territory. That is `multiple` times
 * their mean once all are placed, or the size of the largest rival stack. */
static guint32 largest_stack(const OcState *view, guint multiple)
{
    const OcPlayerState *player = &view->players[view->player];
    guint32 armies = view->reserve + player->to_deploy;
    guint32 rival = 0;

    for (guint t = 0; t < view->n_territories; t++) {
        if (view->territories[t].owner == view->player)
            armies += view->territories[t].armies;
        else
            rival = MAX(rival, view->territories[t].armies);
    }
    return MAX((multiple * armies + player->n_held - 1) / player->n_held, rival);
}

/* Returns the territories of the player on turn that must still get a second army. */
static OcSet find_lone_armies(const OcSearch *search, const OcState *view)
{
    OcSet lone = {0};

    if (search->rules->setup.goal == OC_GOAL_OBJECTIVES &&
        search->rules->setup.n_players <= SMALL_TABLE)
        OC_SET_FOREACH (t, &view->players[view->player].held, search->rules->board->n_words)
            if (view->territories[t].armies == 1 && oc_rules_borders_enemy(search->rules, view, t))
                oc_set_add(&lone, t);
    return lone;
}

OcOrder oc_plan_deployment(OcSearch *search, const OcState *view, OcPlan *plan)
{
    const guint32 largest = largest_stack(view, search->limits.stack);
    const OcSet lone = find_lone_armies(search, view);
    const guint32 to_place = view->reserve + view->players[view->player].to_deploy;
    const guint32 spare =
        to_place - MIN(oc_set_count(&lone, search->rules->board->n_words), to_place);
    OcShortlist sites = {.room = MIN(2 * search->limits.sites, OC_SHORTLIST_ROOM)};
    OcExpectedState expected;
    OcOrder best = oc_order_pass();
    float best_gain = -G_MAXFLOAT;

    /* The armies of this batch that are still in hand count as armies to come. */
    oc_expected_state_init(&expected, view);
    guint16 *in_hand = &expected.state.players[view->player].to_deploy;
    *in_hand += view->reserve;
    if (spare == 0)
        return oc_order(OC_ACTION_PLACE, 0, oc_set_next(&lone, search->rules->board->n_words, 0),
                        1);
    plan->value = oc_evaluate(&search->evaluator, &expected);

    OC_SET_FOREACH (t, &view->players[view->player].held, search->rules->board->n_words) {
        const int front = oc_influence_map_is_front(&search->evaluator.survey.influence, t);

        if (view->territories[t].armies < largest)
            oc_shortlist_offer(
                &sites, t,
                (float)(256 * front + (guint8)(search->context->ranks[t] * (2 * *in_hand + 1))));
    }
    for (guint i = 0; i < sites.length; i++) {
        guint32 *armies = &expected.state.territories[sites.items[i]].armies;
        const guint32 most =
            MIN(MIN(view->reserve, largest - *armies), spare + oc_set_has(&lone, sites.items[i]));

        for (guint32 count = most; count > 0 && count + search->limits.partners >= most; count--) {
            *armies += count;
            *in_hand -= count;

            const float gain =
                (oc_evaluate(&search->evaluator, &expected) - plan->value) / (float)count;

            *armies -= count;
            *in_hand += count;
            if (gain > best_gain) {
                best_gain = gain;
                best = oc_order(OC_ACTION_PLACE, 0, sites.items[i], count);
            }
        }
    }
    return best;
}
