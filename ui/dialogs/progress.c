#include "ui/dialogs/progress.h"

#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"

#define DELAY_MS 1000
#define UPDATE_MS 100
#define FRACTION_STEPS 10000
#define UNKNOWN_FRACTION (-1)

struct _OcProgress {
    GObject parent_instance;
    GtkWidget *owner; /* This is a weak pointer. */
    char *heading;
    GCancellable *cancellable;
    int steps_done; /* This runs up to FRACTION_STEPS, and is read and written atomically. */
    guint timer;    /* The timer first delays the dialog, and then updates its bar. */
    AdwMessageDialog *dialog; /* This is a weak pointer. It is NULL unless the dialog is shown. */
};

G_DEFINE_FINAL_TYPE(OcProgress, oc_progress, G_TYPE_OBJECT)

static gboolean update_bar(gpointer progress)
{
    OcProgress *self = progress;
    const int steps_done = g_atomic_int_get(&self->steps_done);
    GtkWidget *bar = self->dialog ? adw_message_dialog_get_extra_child(self->dialog) : NULL;

    if (bar && steps_done == UNKNOWN_FRACTION)
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(bar));
    else if (bar)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), (double)steps_done / FRACTION_STEPS);
    return G_SOURCE_CONTINUE;
}

static void on_cancel(OcProgress *self)
{
    g_clear_weak_pointer(&self->dialog);
    g_cancellable_cancel(self->cancellable);
}

static void show_dialog(gpointer progress)
{
    OcProgress *self = progress;

    self->timer = 0;
    if (!self->owner || !gtk_widget_get_root(self->owner) ||
        g_cancellable_is_cancelled(self->cancellable))
        return;

    AdwMessageDialog *dialog = oc_question_new(self->owner, self->heading, NULL, _("_Cancel"));
    GtkWidget *bar = gtk_progress_bar_new();
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   self->heading, -1);
    adw_message_dialog_set_extra_child(dialog, bar);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_cancel), self, G_CONNECT_SWAPPED);
    g_set_weak_pointer(&self->dialog, dialog);
    update_bar(self);
    self->timer = g_timeout_add(UPDATE_MS, update_bar, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

OcProgress *oc_progress_new(GtkWidget *owner, const char *heading)
{
    OcProgress *self = g_object_new(OC_TYPE_PROGRESS, NULL);

    g_set_weak_pointer(&self->owner, owner);
    self->heading = g_strdup(heading);
    self->timer = g_timeout_add_once(DELAY_MS, show_dialog, self);
    return self;
}

GCancellable *oc_progress_get_cancellable(OcProgress *self)
{
    return self->cancellable;
}

void oc_progress_set_fraction(OcProgress *self, double fraction)
{
    g_atomic_int_set(&self->steps_done, (int)(CLAMP(fraction, 0, 1) * FRACTION_STEPS));
}

void oc_progress_finish(OcProgress *self)
{
    AdwMessageDialog *dialog = self->dialog;

    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_weak_pointer(&self->owner);
    g_clear_weak_pointer(&self->dialog);
    if (dialog) {
        g_signal_handlers_disconnect_by_data(dialog, self);
        gtk_window_destroy(GTK_WINDOW(dialog));
    }
}

static void oc_progress_finalize(GObject *object)
{
    OcProgress *self = OC_PROGRESS(object);

    oc_progress_finish(self);
    g_object_unref(self->cancellable);
    g_free(self->heading);
    G_OBJECT_CLASS(oc_progress_parent_class)->finalize(object);
}

static void oc_progress_class_init(OcProgressClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_progress_finalize;
}

static void oc_progress_init(OcProgress *self)
{
    self->cancellable = g_cancellable_new();
    self->steps_done = UNKNOWN_FRACTION;
}

typedef struct {
    OcJob job;
    gpointer data;
    char *error_heading;
    GtkWidget *owner; /* This is a weak pointer. It is NULL once the owner has left its window. */
    OcProgress *progress;
    GApplication *held_application; /* This is NULL unless the job writes. */
    GError *error;
} RunningJob;

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
    RunningJob *running = data;

    g_task_return_boolean(task,
                          running->job.work(running->data, running->progress, &running->error));
}

static void release_owner(RunningJob *running)
{
    if (running->owner)
        g_signal_handlers_disconnect_by_data(running->owner, running);
    g_clear_weak_pointer(&running->owner);
    oc_progress_finish(running->progress);
}

static void on_owner_gone(RunningJob *running)
{
    release_owner(running);
    if (!running->job.writes)
        g_cancellable_cancel(running->progress->cancellable);
}

static void on_work_returned(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree RunningJob *running = data;
    g_autoptr(OcProgress) progress = running->progress;
    g_autoptr(GError) error = running->error;
    g_autofree char *error_heading = running->error_heading;
    g_autoptr(GtkWidget) owner = running->owner ? g_object_ref(running->owner) : NULL;

    release_owner(running);
    if (!running->job.writes && g_cancellable_is_cancelled(progress->cancellable)) {
        g_clear_error(&error);
        g_cancellable_set_error_if_cancelled(progress->cancellable, &error);
    }
    if (owner && gtk_widget_get_root(owner)) {
        if (error && error_heading && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
            oc_show_error(owner, error_heading, error->message);
        if (running->job.done)
            running->job.done(owner, running->data, error);
    }
    if (running->job.free_data)
        running->job.free_data(running->data);
    if (running->held_application)
        g_application_release(running->held_application);
}

void oc_job_run(GtkWidget *owner, const OcJob *job, gpointer data)
{
    RunningJob *running = g_new(RunningJob, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_work_returned, running);

    *running = (RunningJob){
        .job = *job,
        .data = data,
        .error_heading = g_strdup(job->error_heading),
        .progress = oc_progress_new(owner, job->heading),
        .held_application = job->writes ? g_application_get_default() : NULL,
    };
    if (running->held_application)
        g_application_hold(running->held_application);
    g_set_weak_pointer(&running->owner, owner);
    g_signal_connect_swapped(owner, "unrealize", G_CALLBACK(on_owner_gone), running);
    g_task_set_task_data(task, running, NULL);
    g_task_run_in_thread(task, work_in_thread);
}
