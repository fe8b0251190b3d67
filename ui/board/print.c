#include "ui/board/print.h"

#include "ui/render/export.h"

typedef struct {
    OcPicture picture;
    OcMap *map;
    OcRules *rules;
    OcState state;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;

    g_clear_pointer(&job->rules, oc_rules_unref);
    oc_map_unref(job->map);
    g_free(job);
}

static void begin_print(GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
    gtk_print_operation_set_n_pages(
        operation, (int)oc_sheet_count_pages(&job->picture, gtk_print_context_get_width(context),
                                             gtk_print_context_get_height(context)));
}

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
    oc_sheet_paint_page(&job->picture, (guint)page, gtk_print_context_get_cairo_context(context),
                        gtk_print_context_get_width(context),
                        gtk_print_context_get_height(context));
}

GtkPrintOperation *oc_print_operation_new(const OcPicture *picture)
{
    GtkPrintOperation *operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) page = gtk_page_setup_new();
    const char *name = oc_text_get(&picture->map->name);
    Job *job = g_new0(Job, 1);

    job->picture = *picture;
    job->picture.map = job->map = oc_map_ref(picture->map);
    job->picture.marks = NULL;
    if (picture->state) {
        job->rules = oc_rules_ref(picture->rules);
        oc_state_copy(&job->state, picture->state);
        job->picture.state = &job->state;
    }

    if (oc_picture_aspect(picture) > OC_LANDSCAPE_ASPECT)
        gtk_page_setup_set_orientation(page, GTK_PAGE_ORIENTATION_LANDSCAPE);
    gtk_print_operation_set_default_page_setup(operation, page);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    gtk_print_operation_set_use_full_page(operation, TRUE);
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
    gtk_print_operation_set_job_name(operation, *name ? name : "Oceano");
    g_object_set_data_full(G_OBJECT(operation), "oc-job", job, job_free);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin_print), job);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), job);
    return operation;
}
