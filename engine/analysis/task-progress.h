/* These functions carry progress reports from the thread of a GTask to the main context of the
 * code that started the task. The analyses and the map generator all report through them. */
#pragma once

#include <gio/gio.h>

/* A slow function calls this with the part of its work that is done, from 0 to 1. */
typedef void (*OcFractionFunc)(double fraction, gpointer user_data);

/* This runs in the task's main context, with the copy of the data that was sent. */
typedef void (*OcTaskReportFunc)(GTask *task, gconstpointer data);

/* Copies `size` bytes of `data` and has `receive` called with them. Reports arrive in order and
 * before the task's result. None arrives once the task has been cancelled. */
void oc_task_report(GTask *task, OcTaskReportFunc receive, gconstpointer data, gsize size);

/* Makes `progress`, which may be NULL, the receiver of oc_task_report_fraction(). */
void oc_task_set_fraction_func(GTask *task, OcFractionFunc progress, gpointer user_data);

/* Sends a fraction to that receiver. This is an OcFractionFunc whose user data is the task. */
void oc_task_report_fraction(double fraction, gpointer task);
