#include "ui/board/print.h"

#include "ui/render/printout.h"

typedef struct {
    OcPicture *picture;
    OcPrintout *printout; /* This is NULL until the paper is known. */
} Job;

typedef struct {
    const OcPrintout *printout;
    guint number;
    cairo_t *cr;
} Page;

static void job_free(gpointer data)
{
    Job *job = data;

    g_clear_pointer(&job->printout, oc_printout_free);
    oc_picture_free(job->picture);
    g_free(job);
}

static void begin_print(GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
    const OcPaper paper = {gtk_print_context_get_width(context),
                           gtk_print_context_get_height(context)};

    g_clear_pointer(&job->printout, oc_printout_free);
    job->printout = oc_printout_new(job->picture, paper);
    gtk_print_operation_set_n_pages(operation, (int)oc_printout_count_pages(job->printout));
}

static void paint_in_thread(GTask *task, gpointer operation, gpointer data,
                            GCancellable *cancellable)
{
    const Page *page = data;

    oc_printout_paint_page(page->printout, page->number, page->cr);
    g_task_return_boolean(task, TRUE);
}

static void page_painted(GObject *operation, GAsyncResult *result, gpointer user_data)
{
    gtk_print_operation_draw_page_finish(GTK_PRINT_OPERATION(operation));
}

/* GTK leaves the context alone until it is told that the page is finished. */
static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int number, Job *job)
{
    g_autoptr(GTask) task = g_task_new(operation, NULL, page_painted, NULL);
    Page *page = g_new(Page, 1);

    *page = (Page){job->printout, (guint)number, gtk_print_context_get_cairo_context(context)};
    gtk_print_operation_set_defer_drawing(operation);
    g_task_set_task_data(task, page, g_free);
    g_task_run_in_thread(task, paint_in_thread);
}

GtkPrintOperation *oc_print_operation_new(const OcPicture *picture)
{
    GtkPrintOperation *operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) page = gtk_page_setup_new();
    const char *name = oc_text_get(&picture->map->name);
    Job *job = g_new0(Job, 1);

    job->picture = oc_picture_copy(picture);
    if (oc_printout_prefers_landscape(picture))
        gtk_page_setup_set_orientation(page, GTK_PAGE_ORIENTATION_LANDSCAPE);
    gtk_print_operation_set_default_page_setup(operation, page);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    gtk_print_operation_set_use_full_page(operation, TRUE);
    gtk_print_operation_set_show_progress(operation, TRUE);
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
    gtk_print_operation_set_job_name(operation, *name ? name : "Oceano");
    g_object_set_data_full(G_OBJECT(operation), "oc-job", job, job_free);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin_print), job);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), job);
    return operation;
}
