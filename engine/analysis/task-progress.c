#include "engine/analysis/task-progress.h"

#define RECEIVER_KEY "oc-fraction-receiver"

typedef struct {
    GTask *task;
    OcTaskReportFunc receive;
    gpointer data;
} Report;

typedef struct {
    OcFractionFunc progress;
    gpointer user_data;
} FractionReceiver;

static void report_free(gpointer data)
{
    Report *report = data;

    g_object_unref(report->task);
    g_free(report->data);
    g_free(report);
}

static gboolean deliver(gpointer data)
{
    const Report *report = data;

    if (!g_cancellable_is_cancelled(g_task_get_cancellable(report->task)))
        report->receive(report->task, report->data);
    return G_SOURCE_REMOVE;
}

void oc_task_report(GTask *task, OcTaskReportFunc receive, gconstpointer data, gsize size)
{
    g_autoptr(GSource) source = g_idle_source_new();
    Report *report = g_new(Report, 1);

    *report = (Report){g_object_ref(task), receive, g_memdup2(data, size)};
    /* Sources of equal priority run in order, so the result cannot overtake this report. */
    g_source_set_priority(source, g_task_get_priority(task));
    g_source_set_callback(source, deliver, report, report_free);
    g_source_attach(source, g_task_get_context(task));
}

void oc_task_set_fraction_func(GTask *task, OcFractionFunc progress, gpointer user_data)
{
    const FractionReceiver receiver = {progress, user_data};

    g_object_set_data_full(G_OBJECT(task), RECEIVER_KEY, g_memdup2(&receiver, sizeof receiver),
                           g_free);
}

static void receive_fraction(GTask *task, gconstpointer fraction)
{
    const FractionReceiver *receiver = g_object_get_data(G_OBJECT(task), RECEIVER_KEY);

    if (receiver->progress != NULL)
        receiver->progress(*(const double *)fraction, receiver->user_data);
}

void oc_task_report_fraction(double fraction, gpointer task)
{
    oc_task_report(task, receive_fraction, &fraction, sizeof fraction);
}
