/* The turns of a match are reviewed independently, so several threads can share them out. Each
 * thread replays the log by itself as far as the turn that it has taken. */
#include "engine/analysis/review.h"

#include "engine/analysis/step-reviewer-private.h"

/* A moment is shown as a turning point if it moves its player's chance by this much. */
#define LEAST_SHOWN_LUCK 0.05
#define LEAST_SHOWN_COST 0.02

/* The size of a match is its number of actions times its board's territories. Above the first size
 * it is reviewed with faster levels, and above the second only a sample of its turns is. */
#define LARGE_MATCH 120000
#define HUGE_MATCH 2500000

typedef struct {
    guint first, end;         /* These index the log: the first action, and the one after. */
    GArray *points, *moments; /* They stay NULL for a turn that is left out of the sample. */
    OcChances last_chances;
} Turn;

typedef struct {
    OcRules *rules; /* It is NULL if play never began. */
    guint n_players;
    GArray *log; /* OcAction */
    guint first; /* The review begins at this index of the log. */
    OcState start;
    guint64 size;

    GArray *turns; /* Turn */
    guint stride;  /* One turn in this many is reviewed. */
    int taken;     /* The threads have taken this many turns of the sample; access is atomic. */
    GCancellable *cancellable;
} Job;

/* A worker is one thread's position in the log. */
typedef struct {
    Job *job;
    guint next;
    OcState state;
} Worker;

void oc_review_free(OcReview *review)
{
    g_array_unref(review->points);
    g_array_unref(review->moments);
    g_free(review);
}

/* Copying the match */

static void turn_clear(gpointer data)
{
    Turn *turn = data;

    g_clear_pointer(&turn->points, g_array_unref);
    g_clear_pointer(&turn->moments, g_array_unref);
}

static void job_free(Job *job)
{
    g_clear_pointer(&job->rules, oc_rules_unref);
    g_array_unref(job->log);
    g_array_unref(job->turns);
    g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static guint64 measure_size(OcGame *game)
{
    const OcBoard *board = oc_game_get_board(game);

    return board != NULL ? (guint64)oc_game_count_actions(game) * board->n_territories : 0;
}

static Job *job_new(OcGame *game, guint first)
{
    Job *job = g_new0(Job, 1);

    job->n_players = oc_game_get_setup(game)->n_players;
    job->log = g_array_new(FALSE, FALSE, sizeof(OcAction));
    job->first = first;
    job->size = measure_size(game);
    job->stride = (guint)(1 + job->size / HUGE_MATCH);
    job->turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    g_array_set_clear_func(job->turns, turn_clear);

    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);

        g_array_append_val(job->log, report->action);
        if (report->phase == OC_PHASE_LAY)
            job->first = i + 1;
        if (i < job->first)
            continue;
        if (i == job->first || report->turn != oc_game_get_report(game, i - 1)->turn)
            g_array_append_val(job->turns, ((Turn){.first = i}));
        g_array_index(job->turns, Turn, job->turns->len - 1).end = i + 1;
    }
    if (oc_game_get_state(game) != NULL) {
        g_autoptr(OcGame) start = oc_game_fork(game, job->first);

        job->rules = oc_rules_ref(oc_game_get_rules(start));
        oc_state_copy(&job->start, oc_game_get_state(start));
    }
    return job;
}

/* Reviewing the turns */

static OcAppraiser *new_appraiser(const Job *job)
{
    return oc_appraiser_new(job->rules, job->size > LARGE_MATCH ? OC_LEVEL_NORMAL : OC_LEVEL_HARD);
}

static OcAppraiser *new_adviser(const Job *job)
{
    return oc_appraiser_new(job->rules, job->size > LARGE_MATCH ? OC_LEVEL_HARD : OC_LEVEL_BEST);
}

static void worker_init(Worker *worker, Job *job)
{
    worker->job = job;
    worker->next = job->first;
    oc_state_copy(&worker->state, &job->start);
}

static void replay_to(Worker *worker, guint index)
{
    const Job *job = worker->job;

    for (; worker->next < index; worker->next++)
        oc_rules_apply(job->rules, &worker->state, &g_array_index(job->log, OcAction, worker->next),
                       NULL);
}

/* Every turn has new appraisers, so its figures cannot depend on the thread that took it. */
static void review_turn(Worker *worker, Turn *turn)
{
    const Job *job = worker->job;
    g_autoptr(OcAppraiser) appraiser = new_appraiser(job);
    g_autoptr(OcAppraiser) adviser = new_adviser(job);
    OcStepReviewer steps = {
        .rules = job->rules,
        .appraiser = appraiser,
        .adviser = adviser,
        .log = &g_array_index(job->log, OcAction, 0),
        .next = turn->first,
        .end = turn->end,
    };

    replay_to(worker, turn->first);
    oc_state_copy(&steps.state, &worker->state);
    steps.chances = oc_chances_of_position(appraiser, job->rules, &steps.state);
    turn->points = g_array_new(FALSE, FALSE, sizeof(OcReviewPoint));
    turn->moments = g_array_new(FALSE, FALSE, sizeof(OcMoment));

    while (steps.next < steps.end && !g_cancellable_is_cancelled(job->cancellable)) {
        const OcReviewPoint point = {steps.next, steps.state.turn, steps.chances};
        const guint n_earlier = turn->moments->len;

        oc_step_reviewer_advance(&steps, turn->moments);
        if (turn->points->len == 0 ||
            (turn->moments->len > n_earlier &&
             g_array_index(turn->moments, OcMoment, n_earlier).kind != OC_MOMENT_OTHER))
            g_array_append_val(turn->points, point);
    }
    turn->last_chances = steps.chances;
}

static void review_turns(Job *job, OcFractionFunc progress, gpointer user_data)
{
    Worker worker;

    worker_init(&worker, job);
    while (!g_cancellable_is_cancelled(job->cancellable)) {
        const guint index = (guint)g_atomic_int_add(&job->taken, 1) * job->stride;

        if (index >= job->turns->len)
            break;
        if (progress != NULL)
            progress((double)index / job->turns->len, user_data);
        review_turn(&worker, &g_array_index(job->turns, Turn, index));
    }
}

static gpointer review_turns_in_thread(gpointer job)
{
    review_turns(job, NULL, NULL);
    return NULL;
}

/* Where the system refuses a thread, the others review its turns. */
static void review_turns_on_all_cores(Job *job, OcFractionFunc progress, gpointer user_data)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();

    for (guint i = 1; i < MIN(g_get_num_processors(), job->turns->len); i++)
        g_ptr_array_add(threads, g_thread_try_new("review", review_turns_in_thread, job, NULL));
    review_turns(job, progress, user_data);
    for (guint i = 0; i < threads->len; i++)
        if (threads->pdata[i] != NULL)
            g_thread_join(threads->pdata[i]);
}

/* Putting the turns together */

/* Moves the review's end to a point, and counts as remainder what that changes. The log from
 * `first` up to the point has not been reviewed. */
static void skip_to(OcReview *review, guint first, const OcReviewPoint *point, OcPlayer player)
{
    const guint last = MAX(point->n_actions, 1) - 1;
    const OcMoment gap = {
        .kind = OC_MOMENT_OTHER,
        .player = player,
        .first = MIN(first, last),
        .last = last,
        .change = oc_chances_change(&review->end, &point->chances),
    };

    if (review->points->len == 0)
        review->start = point->chances;
    else if (!oc_chances_are_zero(&gap.change))
        g_array_append_val(review->moments, gap);
    review->end = point->chances;
}

static void join_turns(Job *job, OcReview *review)
{
    g_autoptr(OcAppraiser) appraiser = new_appraiser(job);
    Worker worker;

    worker_init(&worker, job);
    for (guint i = 0; i < job->turns->len; i += job->stride) {
        const Turn *turn = &g_array_index(job->turns, Turn, i);

        skip_to(review, worker.next, &g_array_index(turn->points, OcReviewPoint, 0),
                worker.state.player);
        g_array_append_vals(review->points, turn->points->data, turn->points->len);
        g_array_append_vals(review->moments, turn->moments->data, turn->moments->len);
        review->end = turn->last_chances;
        replay_to(&worker, turn->end);
    }

    const guint reviewed = worker.next;
    replay_to(&worker, job->log->len);

    const OcReviewPoint last = {job->log->len, worker.state.turn,
                                oc_chances_of_position(appraiser, job->rules, &worker.state)};
    skip_to(review, reviewed, &last, worker.state.player);
    g_array_append_val(review->points, last);
}

static void add_up(OcReview *review)
{
    for (guint i = 0; i < review->moments->len; i++) {
        const OcMoment *moment = oc_review_moment(review, i);
        OcChances *sum = moment->kind == OC_MOMENT_DICE       ? &review->luck
                         : moment->kind == OC_MOMENT_DECISION ? &review->decisions[moment->player]
                                                              : &review->remainder;

        oc_chances_add(sum, &moment->change, 1);
    }
}

static OcReview *run_job(Job *job, GCancellable *cancellable, OcFractionFunc progress,
                         gpointer user_data, GError **error)
{
    job->cancellable = cancellable;
    review_turns_on_all_cores(job, progress, user_data);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;

    OcReview *review = g_new0(OcReview, 1);
    review->n_players = job->n_players;
    review->points = g_array_new(FALSE, FALSE, sizeof(OcReviewPoint));
    review->moments = g_array_new(FALSE, FALSE, sizeof(OcMoment));
    for (guint p = 0; p < job->n_players; p++)
        review->start.of[p] = review->end.of[p] = 1.0 / job->n_players;
    if (job->rules != NULL)
        join_turns(job, review);
    add_up(review);
    return review;
}

OcReview *oc_review_game(OcGame *game, GCancellable *cancellable, OcFractionFunc progress,
                         gpointer user_data, GError **error)
{
    g_autoptr(Job) job = job_new(game, 0);

    return run_job(job, cancellable, progress, user_data, error);
}

static void run_in_thread(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    GError *error = NULL;
    OcReview *review = run_job(job, cancellable, oc_task_report_fraction, task, &error);

    if (review != NULL)
        g_task_return_pointer(task, review, (GDestroyNotify)oc_review_free);
    else
        g_task_return_error(task, error);
}

static void start_job(Job *job, GCancellable *cancellable, OcFractionFunc progress,
                      GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

    oc_task_set_fraction_func(task, progress, user_data);
    g_task_set_task_data(task, job, (GDestroyNotify)job_free);
    g_task_run_in_thread(task, run_in_thread);
}

void oc_review_async(OcGame *game, GCancellable *cancellable, OcFractionFunc progress,
                     GAsyncReadyCallback callback, gpointer user_data)
{
    start_job(job_new(game, 0), cancellable, progress, callback, user_data);
}

void oc_review_attempt_async(OcGame *match, OcGame *attempt, guint first, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
    Job *job = job_new(attempt, first);

    job->size = measure_size(match);
    start_job(job, cancellable, NULL, callback, user_data);
}

OcReview *oc_review_finish(GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);

    return g_task_propagate_pointer(G_TASK(result), error);
}

/* Questions about a review */

guint oc_review_find_point(const OcReview *review, guint n_actions)
{
    guint index = MAX(review->points->len, 1) - 1;

    while (index > 0 && oc_review_point(review, index)->n_actions > n_actions)
        index--;
    return index;
}

static int compare_by_size(gconstpointer a, gconstpointer b)
{
    const double first = ABS(oc_moment_swing(*(const OcMoment *const *)a));
    const double second = ABS(oc_moment_swing(*(const OcMoment *const *)b));

    return (first < second) - (first > second);
}

GPtrArray *oc_review_largest(const OcReview *review, OcMomentKind kind, OcPlayer player, guint most)
{
    const double least = kind == OC_MOMENT_DECISION ? LEAST_SHOWN_COST : LEAST_SHOWN_LUCK;
    GPtrArray *largest = g_ptr_array_new();

    for (guint i = 0; i < review->moments->len; i++) {
        OcMoment *moment = oc_review_moment(review, i);

        if (moment->kind == kind && (player == OC_NOBODY || moment->player == player) &&
            ABS(oc_moment_swing(moment)) >= least)
            g_ptr_array_add(largest, moment);
    }
    g_ptr_array_sort(largest, compare_by_size);
    g_ptr_array_set_size(largest, (int)MIN(largest->len, most));
    return largest;
}
