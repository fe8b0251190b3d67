#include "editor/view/exporter.h"

#include "editor/model/map-name.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"
#include "ui/board/print.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/progress.h"
#include "ui/render/export.h"

typedef struct {
    const char *keyword;
    OcFileKind kind;
    OcExportFormat format; /* The format is unused for OC_FILE_MAP. */
} Target;

static const Target targets[] = {
    {"map", OC_FILE_MAP},
    {"png", OC_FILE_PNG, OC_EXPORT_PNG},
    {"svg", OC_FILE_SVG, OC_EXPORT_SVG},
    {"pdf", OC_FILE_PDF, OC_EXPORT_PDF},
};

struct _OcExporter {
    GObject parent_instance;

    GtkWidget *owner;
    OcTools *tools;
    OcDocumentFile *file;
    const Target *target; /* what the open file chooser is for */
};

typedef struct {
    OcTools *tools;
    OcMap *map;
    char *path;
    const Target *target;
} Export;

G_DEFINE_FINAL_TYPE(OcExporter, oc_exporter, G_TYPE_OBJECT)

/* A picture's extension, if the user typed one, decides its format. */
static gboolean write_export(gpointer data, OcProgress *progress, GError **error)
{
    const Export *export = data;
    if (export->target->kind == OC_FILE_MAP)
        return oc_map_save(export->map, export->path, error);

    const OcPicture picture = oc_picture_of_map(export->map);
    OcExportFormat format = export->target->format;
    oc_export_format_for_name(export->path, &format, NULL);
    g_autoptr(GBytes) bytes = oc_export(&picture, format, 0, error);
    return bytes &&
           !g_cancellable_set_error_if_cancelled(oc_progress_get_cancellable(progress), error) &&
           oc_file_write(export->path, bytes, error);
}

static void on_exported(GtkWidget *owner, gpointer data, const GError *error)
{
    const Export *export = data;
    g_autofree char *name = g_filename_display_basename(export->path);
    g_autofree char *text = g_strdup_printf(_("Exported as “%s”"), name);
    if (!error)
        oc_tools_give_notice(export->tools, text);
}

static void export_free(gpointer data)
{
    Export *export = data;
    g_object_unref(export->tools);
    oc_map_unref(export->map);
    g_free(export->path);
    g_free(export);
}

static void on_path_chosen(GtkWidget *owner, const char *path, gpointer data)
{
    OcExporter *self = data;
    if (!path)
        return;
    const OcJob job = {
        _("Exporting the Map…"), _("Cannot Export the Map"), write_export, on_exported, export_free,
        .writes = TRUE};
    const Export export = {g_object_ref(self->tools), oc_map_ref(oc_tools_get_map(self->tools)),
                           g_strdup(path), self->target};
    oc_job_run(owner, &job, g_memdup2(&export, sizeof export));
}

static void export_map(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcExporter *self = data;
    g_autofree char *folder = oc_document_file_dup_folder(self->file);
    for (guint i = 0; i < G_N_ELEMENTS(targets); i++) {
        if (!g_str_equal(targets[i].keyword, g_variant_get_string(parameter, NULL)))
            continue;
        self->target = &targets[i];
        oc_file_dialog_save(self->owner, targets[i].kind,
                            oc_map_name_to_show(oc_tools_get_map(self->tools)), folder,
                            on_path_chosen, self);
    }
}

static void print_map(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcExporter *self = data;
    g_autoptr(GtkWidget) owner = g_object_ref(self->owner);
    g_autoptr(GError) error = NULL;
    const OcPicture picture = oc_picture_of_map(oc_tools_get_map(self->tools));
    g_autoptr(GtkPrintOperation) operation = oc_print_operation_new(&picture);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                            GTK_WINDOW(gtk_widget_get_root(owner)), &error);
    if (error)
        oc_show_error(owner, _("Cannot Print the Map"), error->message);
}

static void oc_exporter_finalize(GObject *object)
{
    OcExporter *self = OC_EXPORTER(object);
    g_object_unref(self->file);
    g_object_unref(self->tools);
    G_OBJECT_CLASS(oc_exporter_parent_class)->finalize(object);
}

static void oc_exporter_class_init(OcExporterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_exporter_finalize;
}

static void oc_exporter_init(OcExporter *self)
{
}

OcExporter *oc_exporter_new(GtkWidget *owner, GActionMap *actions, OcTools *tools,
                            OcDocumentFile *file)
{
    static const GActionEntry entries[] = {{"export", export_map, "s"}, {"print", print_map}};
    OcExporter *self = g_object_new(OC_TYPE_EXPORTER, NULL);
    self->owner = owner;
    self->tools = g_object_ref(tools);
    self->file = g_object_ref(file);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    return self;
}
