#include "ui/import/import-dialog.h"

#include "engine/base/i18n.h"
#include "ui/board/thumbnail.h"
#include "ui/dialogs/progress.h"
#include "ui/import/place-options.h"

/* Typing a number is several changes. Only a pause of this many milliseconds starts a conversion.
 */
#define PAUSE 150
#define STALE_OPACITY 0.4

/* A file that the person asked to import, and who is to get the map. */
typedef struct {
    char *path;
    OcImportFile *file;
    OcImportedFunc imported;
    gpointer user_data;
} Request;

/* The data of one conversion on a worker thread. */
typedef struct {
    OcImportFile *file;
    OcImportOptions *options;
    int percent_done; /* atomic */
} Conversion;

struct _OcImportDialog {
    AdwWindow parent_instance;

    AdwWindowTitle *window_title;
    OcThumbnail *preview;
    GtkProgressBar *progress;
    GtkLabel *name, *summary, *problem;
    GtkWidget *notes_group, *accept;
    GtkBox *notes;
    OcPlaceOptions *place_options;

    GtkWidget *owner; /* This is a weak pointer. */
    Request request;
    OcMap *map;  /* This is the result of the last conversion, or NULL. */
    GTask *task; /* This is the conversion that is running, or NULL. */
    guint pause_source;
};

G_DEFINE_FINAL_TYPE(OcImportDialog, oc_import_dialog, ADW_TYPE_WINDOW)

static void conversion_free(gpointer data)
{
    Conversion *conversion = data;

    oc_import_file_unref(conversion->file);
    oc_place_options_free_copy(conversion->options);
    g_free(conversion);
}

static void store_progress(double done, gpointer conversion)
{
    g_atomic_int_set(&((Conversion *)conversion)->percent_done, (int)(100 * done));
}

static void convert(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Conversion *conversion = data;
    GError *error = NULL;
    OcImportResult *result;

    conversion->options->progress = store_progress;
    conversion->options->user_data = conversion;
    result = oc_import_convert(conversion->file, conversion->options, cancellable, &error);
    if (result != NULL)
        g_task_return_pointer(task, result, (GDestroyNotify)oc_import_result_free);
    else
        g_task_return_error(task, error);
}

static gboolean show_progress(GtkWidget *bar, GdkFrameClock *clock, gpointer dialog)
{
    const OcImportDialog *self = dialog;
    Conversion *conversion = self->task != NULL ? g_task_get_task_data(self->task) : NULL;

    if (conversion == NULL)
        return G_SOURCE_REMOVE;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar),
                                  g_atomic_int_get(&conversion->percent_done) / 100.0);
    return G_SOURCE_CONTINUE;
}

/* Shows whether the preview is the map that the present choices give, and so can be accepted. */
static void set_up_to_date(OcImportDialog *self, gboolean up_to_date)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept", up_to_date);
    gtk_widget_set_opacity(GTK_WIDGET(self->preview), up_to_date ? 1 : STALE_OPACITY);
}

static void show_notes(OcImportDialog *self, const GPtrArray *notes)
{
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->notes))) != NULL;)
        gtk_box_remove(self->notes, old);
    for (guint i = 0; i < notes->len; i++)
        gtk_box_append(self->notes,
                       g_object_new(GTK_TYPE_LABEL, "label", notes->pdata[i], "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
    gtk_widget_set_visible(self->notes_group, notes->len > 0);
}

static void show_result(OcImportDialog *self, const OcImportResult *result)
{
    const guint n_territories = result->map->territories->len;
    const guint n_continents = result->map->continents->len;
    const char *author = oc_text_get(&result->map->author);
    g_autoptr(GString) summary = g_string_new(NULL);

    g_string_append_printf(summary, oc_ngettext("%u territory", "%u territories", n_territories),
                           n_territories);
    g_string_append(summary, " · ");
    g_string_append_printf(summary, oc_ngettext("%u continent", "%u continents", n_continents),
                           n_continents);
    if (*author != '\0') {
        g_string_append_c(summary, '\n');
        g_string_append_printf(summary, _("Made by %s"), author);
    }
    g_clear_pointer(&self->map, oc_map_unref);
    self->map = oc_map_ref(result->map);
    gtk_label_set_text(self->name, oc_text_get(&self->map->name));
    gtk_label_set_text(self->summary, summary->str);
    oc_thumbnail_set_map(self->preview, self->map, NULL);
    oc_place_options_show_result(self->place_options, result);
    show_notes(self, result->notes);
}

static void on_converted(GObject *unused, GAsyncResult *task, gpointer dialog)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcImportResult) result = g_task_propagate_pointer(G_TASK(task), &error);
    OcImportDialog *self = dialog;

    /* The dialog cancels its conversion when it closes, so it may be gone by now. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_clear_object(&self->task);
    if (result != NULL) {
        show_result(self, result);
    } else {
        gtk_label_set_text(self->problem, error->message);
        gtk_widget_set_visible(self->notes_group, FALSE);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->problem), result == NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->summary), result != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
    set_up_to_date(self, result != NULL);
    if (gtk_window_get_focus(GTK_WINDOW(self)) == NULL)
        gtk_widget_grab_focus(self->accept);
}

static gboolean start_conversion(gpointer dialog)
{
    OcImportDialog *self = dialog;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Conversion *conversion = g_new(Conversion, 1);

    *conversion = (Conversion){oc_import_file_ref(self->request.file),
                               oc_place_options_copy(self->place_options)};
    self->pause_source = 0;
    self->task = g_task_new(NULL, cancellable, on_converted, self);
    g_task_set_task_data(self->task, conversion, conversion_free);
    g_task_run_in_thread(self->task, convert);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), TRUE);
    gtk_widget_add_tick_callback(GTK_WIDGET(self->progress), show_progress, self, NULL);
    return G_SOURCE_REMOVE;
}

static void stop_conversion(OcImportDialog *self)
{
    g_clear_handle_id(&self->pause_source, g_source_remove);
    if (self->task != NULL)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
}

static void on_options_changed(OcImportDialog *self)
{
    stop_conversion(self);
    set_up_to_date(self, FALSE);
    self->pause_source = g_timeout_add(PAUSE, start_conversion, self);
}

static void accept_map(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autoptr(OcImportDialog) self = g_object_ref(OC_IMPORT_DIALOG(widget));
    g_autoptr(OcMap) map = oc_map_ref(self->map);
    GtkWidget *owner = self->owner;

    gtk_window_destroy(GTK_WINDOW(self));
    if (owner != NULL && gtk_widget_get_root(owner) != NULL)
        self->request.imported(owner, map, self->request.user_data);
}

static void oc_import_dialog_dispose(GObject *object)
{
    OcImportDialog *self = OC_IMPORT_DIALOG(object);

    /* A spin button commits its text as it loses the focus, which starts a conversion. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    stop_conversion(self);
    g_clear_weak_pointer(&self->owner);
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->request.file, oc_import_file_unref);
    G_OBJECT_CLASS(oc_import_dialog_parent_class)->dispose(object);
}

static void oc_import_dialog_class_init(OcImportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_import_dialog_dispose;
    g_type_ensure(OC_TYPE_THUMBNAIL);
    g_type_ensure(OC_TYPE_PLACE_OPTIONS);
    gtk_widget_class_install_action(widget_class, "import.accept", NULL, accept_map);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/import/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, window_title);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, name);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, notes_group);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, notes);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, OcImportDialog, place_options);
    gtk_widget_class_bind_template_callback(widget_class, on_options_changed);
}

static void oc_import_dialog_init(OcImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_thumbnail_make_prominent(self->preview);
    oc_thumbnail_show_names(self->preview);
    set_up_to_date(self, FALSE);
}

static void request_free(gpointer data)
{
    Request *request = data;

    g_free(request->path);
    g_clear_pointer(&request->file, oc_import_file_unref);
    g_free(request);
}

static gboolean read_file(gpointer data, OcProgress *progress, GError **error)
{
    Request *request = data;

    request->file = oc_import_file_load(request->path, error);
    return request->file != NULL;
}

static void on_file_read(GtkWidget *owner, gpointer data, const GError *error)
{
    const Request *request = data;
    g_autofree char *file_name = g_filename_display_basename(request->path);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(owner));
    OcImportDialog *self;
    int width = 0, height = 0;

    if (error != NULL)
        return;
    self = g_object_new(OC_TYPE_IMPORT_DIALOG, "transient-for", window, NULL);
    g_set_weak_pointer(&self->owner, owner);
    self->request =
        (Request){NULL, oc_import_file_ref(request->file), request->imported, request->user_data};
    adw_window_title_set_subtitle(self->window_title, file_name);
    oc_place_options_set_file(self->place_options, request->file);
    /* The dialog takes most of its parent, because a map's names need room. */
    gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self),
                                MAX(MAX(width, gtk_widget_get_width(window)) * 9 / 10, 720),
                                MAX(MAX(height, gtk_widget_get_height(window)) * 9 / 10, 520));
    start_conversion(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

void oc_import_dialog_open(GtkWidget *owner, const char *path, OcImportedFunc imported,
                           gpointer user_data)
{
    Request *request = g_new(Request, 1);

    *request = (Request){g_strdup(path), NULL, imported, user_data};
    oc_job_run(owner,
               &(OcJob){_("Opening the File…"), _("Cannot Import the Map"), read_file, on_file_read,
                        request_free},
               request);
}
