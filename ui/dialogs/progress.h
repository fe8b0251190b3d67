/* Slow work that keeps the window responsive. If the work lasts more than a second, a modal dialog
 * shows its progress and offers Cancel; quicker work shows nothing.
 *
 * oc_job_run() runs a function on a worker thread and needs nothing else. For work that already has
 * an asynchronous form, make an OcProgress, pass its cancellable on, and finish it afterwards. */
#pragma once

#include <adwaita.h>

#define OC_TYPE_PROGRESS (oc_progress_get_type())
G_DECLARE_FINAL_TYPE(OcProgress, oc_progress, OC, PROGRESS, GObject)

/* Starts the delay after which the dialog appears over the window of `owner`. `heading` is
 * translated plain text. */
OcProgress *oc_progress_new(GtkWidget *owner, const char *heading);

/* Returns the cancellable that the Cancel button triggers. The progress owns it. */
GCancellable *oc_progress_get_cancellable(OcProgress *self);

/* Sets the part of the work that is done, from 0 to 1. Any thread may call this. The bar pulses
 * until the first call. */
void oc_progress_set_fraction(OcProgress *self, double fraction);

/* Closes the dialog, or keeps it from appearing. Call this on the main thread before you drop the
 * last reference. */
void oc_progress_finish(OcProgress *self);

/* A description of work for oc_job_run(). Its texts are translated plain text. */
typedef struct {
    const char *heading; /* This heads the progress dialog, such as "Opening the File…". */
    /* This heads the dialog that reports a failure. NULL reports nothing. */
    const char *error_heading;

    /* Runs on a worker thread. It reads its input from `data` and leaves its results there, and
     * returns FALSE with an error on failure. */
    gboolean (*work)(gpointer data, OcProgress *progress, GError **error);

    /* Runs on the main thread once `work` has returned, unless `owner` has left its window. `error`
     * is NULL on success, and G_IO_ERROR_CANCELLED after Cancel. This member may be NULL. */
    void (*done)(GtkWidget *owner, gpointer data, const GError *error);

    /* Frees `data` on the main thread, last of all. This member may be NULL. */
    GDestroyNotify free_data;

    /* Set this for work that writes a file. The program then waits for the work before it exits,
     * and work that succeeds in spite of Cancel counts as a success. Other work is cancelled when
     * `owner` leaves its window. */
    gboolean writes;
} OcJob;

/* Starts the job and returns at once. `job` is copied. */
void oc_job_run(GtkWidget *owner, const OcJob *job, gpointer data);
