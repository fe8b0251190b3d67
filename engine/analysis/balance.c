#include "engine/analysis/balance.h"

#include "engine/analysis/balance-run.h"

#define FIRST_BATCH 16
#define REPORT_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    OcBoard *board;
    guint games;
    guint64 seed;
    OcBalanceFunc progress;
    gpointer user_data;
} Job;

typedef struct {
    GTask *task;
    OcBalance balance;
} Report;

OcShare oc_balance_share(const OcBalance *balance, guint count)
{
    const double value = balance->games > 0 ? (double)count / balance->games : 0;
    const OcInterval interval = oc_share_interval(count, balance->games);

    return (OcShare){value, MAX(interval.high - value, value - interval.low)};
}

gboolean oc_balance_measure(const OcBoard *board, guint games, guint64 seed, OcBalance *balance,
                            GCancellable *cancellable, GError **error)
{
    g_autoptr(OcBalanceRun) trial = oc_balance_run_new(board, seed, error);

    return trial != NULL && oc_balance_run_play(trial, games, 0, balance, cancellable, error);
}

static void job_free(gpointer data)
{
    Job *job = data;

    oc_board_unref(job->board);
    g_free(job);
}

static void report_free(gpointer data)
{
    Report *report = data;

    g_object_unref(report->task);
    g_free(report);
}

static gboolean deliver_report(gpointer data)
{
    const Report *report = data;
    const Job *job = g_task_get_task_data(report->task);

    if (!g_cancellable_is_cancelled(g_task_get_cancellable(report->task)))
        job->progress(&report->balance, job->user_data);
    return G_SOURCE_REMOVE;
}

/* At the task's own priority, so that every report arrives before the result. */
static void send_report(GTask *task, const OcBalance *balance)
{
    g_autoptr(GSource) source = g_idle_source_new();
    Report *report = g_new(Report, 1);

    *report = (Report){g_object_ref(task), *balance};
    g_source_set_priority(source, g_task_get_priority(task));
    g_source_set_callback(source, deliver_report, report, report_free);
    g_source_attach(source, g_task_get_context(task));
}

/* It keeps to one thread, which leaves a core for drawing. */
static void measure_in_thread(GTask *task, gpointer source, gpointer data,
                              GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    g_autoptr(OcBalanceRun) trial = oc_balance_run_new(job->board, job->seed, &error);
    OcBalance balance = {0};
    guint batch = FIRST_BATCH;
    gint64 reported = g_get_monotonic_time();

    while (trial != NULL) {
        const gint64 began = g_get_monotonic_time();
        guint goal = balance.games + MIN(batch, job->games - balance.games);

        if (balance.games < OC_BALANCE_FIRST_GAMES)
            goal = MIN(goal, OC_BALANCE_FIRST_GAMES);
        if (!oc_balance_run_play(trial, goal, 1, &balance, cancellable, &error))
            break;
        if (goal == job->games) {
            g_task_return_pointer(task, g_memdup2(&balance, sizeof balance), g_free);
            return;
        }

        const gint64 now = g_get_monotonic_time();
        if (now - began < REPORT_INTERVAL / 4)
            batch *= 2;
        if (job->progress && (goal == OC_BALANCE_FIRST_GAMES || now - reported > REPORT_INTERVAL)) {
            send_report(task, &balance);
            reported = now;
        }
    }
    g_task_return_error(task, error);
}

void oc_balance_measure_async(const OcBoard *board, guint games, guint64 seed,
                              GCancellable *cancellable, OcBalanceFunc progress,
                              GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    Job *job = g_new(Job, 1);

    *job = (Job){oc_board_ref(board), games, seed, progress, user_data};
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, measure_in_thread);
}

gboolean oc_balance_measure_finish(GAsyncResult *result, OcBalance *balance, GError **error)
{
    g_autofree OcBalance *measured = g_task_propagate_pointer(G_TASK(result), error);

    if (measured != NULL)
        *balance = *measured;
    return measured != NULL;
}

OcCellTable *oc_balance_heat_map(const OcBalance *balance, const OcBoard *board)
{
    OcCellTable *heat = oc_cell_table_new();
    g_autoptr(GArray) cells = oc_cell_table_cells(board->by_cell);

    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = g_array_index(cells, OcCell, i);
        oc_cell_table_set(heat, cell, balance->heat[oc_board_territory_at(board, cell)]);
    }
    return heat;
}
