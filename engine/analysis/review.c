/* A match is reviewed step by step. A step is a battle, a run of placements or any other action. */
#include "engine/analysis/review.h"

#include <math.h>

#include "engine/ai/appraisal.h"

#define MOMENTS_OF_A_KIND 5
#define LEAST_DICE_SWING 0.08F
#define LEAST_COST 0.04F

/* A smaller cost is within the error of the search. */
#define DOUBT 0.01F

/* A match's size is its actions times its board's territories. Beyond the first of these sizes it
 * is reviewed by `normal`, and beyond the second only some of its steps are. */
#define LARGE_MATCH 120000
#define HUGE_MATCH 2500000

typedef struct {
    OcRules *rules; /* NULL if play never began */
    guint n_players;
    guint n_laying;  /* the actions before play began */
    GArray *actions; /* OcAction: those after them */
    OcState state;

    OcAppraiser *appraiser;
    OcReview *review;
} Reviewer;

void oc_review_free(OcReview *review)
{
    g_array_unref(review->points);
    g_array_unref(review->moments);
    g_free(review);
}

static void reviewer_free(Reviewer *reviewer)
{
    g_clear_pointer(&reviewer->rules, oc_rules_unref);
    g_clear_pointer(&reviewer->review, oc_review_free);
    g_array_unref(reviewer->actions);
    oc_appraiser_free(reviewer->appraiser);
    g_free(reviewer);
}

static Reviewer *reviewer_new(OcGame *game)
{
    Reviewer *reviewer = g_new0(Reviewer, 1);

    reviewer->n_players = oc_game_get_setup(game)->n_players;
    reviewer->actions = g_array_new(FALSE, FALSE, sizeof(OcAction));
    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);

        if (report->phase == OC_PHASE_LAY)
            reviewer->n_laying++;
        else
            g_array_append_val(reviewer->actions, report->action);
    }
    if (oc_game_get_state(game)) {
        g_autoptr(OcGame) start = oc_game_fork(game, reviewer->n_laying);

        reviewer->rules = oc_rules_ref(oc_game_get_rules(start));
        oc_state_copy(&reviewer->state, oc_game_get_state(start));
    }
    return reviewer;
}

static const OcAction *action_at(const Reviewer *reviewer, guint index)
{
    return &g_array_index(reviewer->actions, OcAction, index);
}

static OcReviewPoint appraise(Reviewer *reviewer, const OcState *state, guint index)
{
    OcReviewPoint point = {reviewer->n_laying + index, state->turn, state->player};

    oc_appraise_position(reviewer->appraiser, state, point.chances);
    return point;
}

/* Makes sure that the last point is the position before an action, and gives its index. */
static guint mark(Reviewer *reviewer, const OcState *state, guint index)
{
    OcReview *review = reviewer->review;
    const guint n_points = review->points->len;

    if (n_points == 0 ||
        oc_review_point(review, n_points - 1)->n_actions != reviewer->n_laying + index) {
        const OcReviewPoint point = appraise(reviewer, state, index);
        g_array_append_val(review->points, point);
    }
    return review->points->len - 1;
}

static guint measure_step(const Reviewer *reviewer, guint first)
{
    const OcAction *action = action_at(reviewer, first);
    guint end = first + 1;

    if (reviewer->state.phase == OC_PHASE_DEPLOY ||
        (action->kind != OC_ACTION_ATTACK && action->kind != OC_ACTION_PLACE))
        return 1;
    for (guint32 placed = action->count; end < reviewer->actions->len; end++) {
        const OcAction *next = action_at(reviewer, end);

        if (next->kind != action->kind ||
            (action->kind == OC_ACTION_ATTACK ? next->from != action->from || next->to != action->to
                                              : placed == reviewer->state.reserve))
            break;
        placed += next->count;
    }
    return end - first;
}

/* Weighs a decision, and notes it if it was costly. */
static float weigh(Reviewer *reviewer, guint first, guint n_actions)
{
    const OcState *state = &reviewer->state;
    const OcAction *actions = action_at(reviewer, first);
    OcMoment moment = {.kind = OC_MOMENT_DECISION, .player = state->player, .played = *actions};
    const float cost =
        oc_appraise_actions(reviewer->appraiser, state, actions, n_actions, &moment.better);

    if (cost < DOUBT)
        return 0;
    reviewer->review->by_decisions[state->player] -= cost;

    /* Of several placements, the one to show is the first that went elsewhere. */
    for (guint i = 1; i < n_actions && moment.played.to == moment.better.action.to; i++)
        moment.played = actions[i];
    if (cost >= LEAST_COST && !oc_action_equal(&moment.played, &moment.better.action)) {
        moment.point = mark(reviewer, state, first);
        moment.swing = -cost;
        g_array_append_val(reviewer->review->moments, moment);
    }
    return cost;
}

static void play(Reviewer *reviewer, guint first, guint n_actions)
{
    for (guint i = first; i < first + n_actions; i++)
        oc_rules_apply(reviewer->rules, &reviewer->state, action_at(reviewer, i), NULL);
}

/* Whatever a battle did that its decisions do not explain, the dice did. Those decisions are to
 * begin it and, if it was lost, to go on to its last roll. */
static void review_battle(Reviewer *reviewer, guint first, guint n_rolls)
{
    OcReview *review = reviewer->review;
    const OcAction *attack = action_at(reviewer, first);
    const OcPlayer player = reviewer->state.player;
    const gboolean empty = reviewer->state.territories[attack->to].armies == 0;
    const guint start = mark(reviewer, &reviewer->state, first);
    float cost = weigh(reviewer, first, 1);

    play(reviewer, first, n_rolls - 1);
    if (n_rolls > 1 && reviewer->state.territories[attack->from].armies <=
                           2 * reviewer->state.territories[attack->to].armies)
        cost += weigh(reviewer, first + n_rolls - 1, 1);
    play(reviewer, first + n_rolls - 1, 1);

    const guint end = mark(reviewer, &reviewer->state, first + n_rolls);
    const float *before = oc_review_point(review, start)->chances;
    const float *after = oc_review_point(review, end)->chances;
    const float expected = MAX(before[player] - cost, 0);
    const float others = (1 - expected) / MAX(1 - before[player], 1e-6F);
    const OcMoment moment = {OC_MOMENT_DICE, start, player, after[player] - expected, *attack};

    if (empty)
        return;
    for (guint p = 0; p < review->n_players; p++)
        review->by_dice[p] += (OcPlayer)p == player ? moment.swing : after[p] - before[p] * others;
    if (fabsf(moment.swing) >= LEAST_DICE_SWING)
        g_array_append_val(review->moments, moment);
}

/* A first turn of nothing but passes hands the start to the next player, as in the guided match. */
static gboolean is_start_handed_over(const Reviewer *reviewer)
{
    const guint n_phases = 3; /* sail, attack and move */

    for (guint i = 0; i < n_phases; i++)
        if (i == reviewer->actions->len || action_at(reviewer, i)->kind != OC_ACTION_PASS)
            return FALSE;
    return TRUE;
}

static void review_step(Reviewer *reviewer, guint first, guint n_actions)
{
    const OcActionKind kind = action_at(reviewer, first)->kind;
    const guint32 turn = reviewer->state.turn;

    if (kind == OC_ACTION_ATTACK) {
        review_battle(reviewer, first, n_actions);
        return;
    }
    if (turn > (is_start_handed_over(reviewer) ? 1 : 0) && kind != OC_ACTION_RESIGN)
        weigh(reviewer, first, n_actions);
    play(reviewer, first, n_actions);
    if (reviewer->state.turn != turn)
        mark(reviewer, &reviewer->state, first + n_actions);
}

static int compare_by_size(gconstpointer a, gconstpointer b)
{
    const float first = fabsf(((const OcMoment *)a)->swing);
    const float second = fabsf(((const OcMoment *)b)->swing);

    return (first < second) - (first > second);
}

/* A decision comes before the dice that follow it. */
static int compare_by_time(gconstpointer a, gconstpointer b)
{
    const OcMoment *first = a;
    const OcMoment *second = b;

    if (first->point != second->point)
        return first->point < second->point ? -1 : 1;
    return (int)second->kind - (int)first->kind;
}

static void keep_largest(GArray *moments)
{
    guint counts[] = {[OC_MOMENT_DICE] = 0, [OC_MOMENT_DECISION] = 0};
    guint n_kept = 0;

    g_array_sort(moments, compare_by_size);
    for (guint i = 0; i < moments->len; i++) {
        const OcMoment moment = g_array_index(moments, OcMoment, i);

        if (counts[moment.kind]++ < MOMENTS_OF_A_KIND)
            g_array_index(moments, OcMoment, n_kept++) = moment;
    }
    g_array_set_size(moments, n_kept);
    g_array_sort(moments, compare_by_time);
}

static void review_match(Reviewer *reviewer, GCancellable *cancellable)
{
    const guint n_actions = reviewer->actions->len;
    const guint64 size = (guint64)n_actions * reviewer->state.n_territories;
    const guint64 stride = 1 + size / HUGE_MATCH;

    reviewer->appraiser =
        oc_appraiser_new(reviewer->rules, size > LARGE_MATCH ? OC_LEVEL_NORMAL : OC_LEVEL_HARD);
    mark(reviewer, &reviewer->state, 0);
    for (guint first = 0, step = 0; first < n_actions; step++) {
        const guint length = measure_step(reviewer, first);

        if (g_cancellable_is_cancelled(cancellable))
            return;
        if (step % stride == 0)
            review_step(reviewer, first, length);
        else
            play(reviewer, first, length);
        first += length;
    }
    mark(reviewer, &reviewer->state, n_actions);
    keep_largest(reviewer->review->moments);
}

static void run(GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
    Reviewer *reviewer = task_data;

    reviewer->review = g_new0(OcReview, 1);
    reviewer->review->n_players = reviewer->n_players;
    reviewer->review->points = g_array_new(FALSE, FALSE, sizeof(OcReviewPoint));
    reviewer->review->moments = g_array_new(FALSE, FALSE, sizeof(OcMoment));
    if (reviewer->rules)
        review_match(reviewer, cancellable);
    if (!g_task_return_error_if_cancelled(task))
        g_task_return_pointer(task, g_steal_pointer(&reviewer->review),
                              (GDestroyNotify)oc_review_free);
}

void oc_review_async(OcGame *game, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

    g_task_set_source_tag(task, oc_review_async);
    g_task_set_task_data(task, reviewer_new(game), (GDestroyNotify)reviewer_free);
    g_task_run_in_thread(task, run);
}

OcReview *oc_review_finish(GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);

    return g_task_propagate_pointer(G_TASK(result), error);
}
