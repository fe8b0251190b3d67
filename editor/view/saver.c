#include "editor/view/saver.h"

#include "editor/model/map-name.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"
#include "engine/rules/faults.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"
#include "ui/dialogs/progress.h"

struct _OcSaver {
    GObject parent_instance;

    GtkWidget *owner;
    OcTools *tools;
    OcDocumentFile *file;

    gboolean discarded; /* The user gave up the unsaved work, and has not edited since. */
    GTask *closing;     /* This is the request to close that awaits an answer, or NULL. */

    /* These wait for the save in progress to end. */
    gboolean save_waits, closing_waits;
    /* This is the destination of the waiting save, or NULL for the document's file. */
    char *waiting_path;
};

/* A save or a reload that runs on a worker thread. */
typedef struct {
    OcSaver *saver;
    OcSaveMode mode;
    OcDocumentSave *save;  /* This is NULL for a reload, and once the save is finished. */
    gboolean left_library; /* A map of the library is being saved elsewhere. */
    char *path;            /* This is the file to reload. */
    OcMap *reloaded;
} FileJob;

G_DEFINE_FINAL_TYPE(OcSaver, oc_saver, G_TYPE_OBJECT)

static void ask_about_conflict(OcSaver *self);

static const OcMap *map_of(OcSaver *self)
{
    return oc_tools_get_map(self->tools);
}

static gboolean is_unsaved(OcSaver *self)
{
    return oc_document_is_unsaved(oc_tools_get_document(self->tools));
}

/* Answers the request to close, if one is waiting for the user's choice or for its result. */
static void answer_closing(OcSaver *self, gboolean may_close)
{
    if (!self->closing || self->closing_waits)
        return;
    g_autoptr(GTask) task = g_steal_pointer(&self->closing);
    g_task_return_boolean(task, may_close);
}

static FileJob *file_job_new(OcSaver *self)
{
    FileJob *job = g_new0(FileJob, 1);
    job->saver = g_object_ref(self);
    return job;
}

static void file_job_free(gpointer data)
{
    FileJob *job = data;
    g_clear_pointer(&job->save, oc_document_save_finish);
    g_clear_pointer(&job->reloaded, oc_map_unref);
    g_free(job->path);
    g_object_unref(job->saver);
    g_free(job);
}

static void announce_save(OcSaver *self, const FileJob *job)
{
    if (job->mode == OC_SAVE_TO_LIBRARY) {
        g_autoptr(GArray) faults = oc_map_faults(map_of(self));
        oc_tools_give_notice(self->tools, faults->len == 0 ? _("Saved in Your Maps")
                                                           : _("Saved in Your Maps, as a draft"));
    } else if (job->left_library && !oc_document_file_is_in_library(self->file)) {
        g_autofree char *name = g_filename_display_basename(oc_document_file_get_path(self->file));
        g_autofree char *text = g_strdup_printf(
            _("You are now editing “%s”. The map in Your Maps is a separate one, and will not get "
              "these changes."),
            name);
        oc_tools_give_notice(self->tools, text);
    }
}

static gboolean write_file(gpointer data, OcProgress *progress, GError **error)
{
    return oc_document_save_run(((FileJob *)data)->save, error);
}

static void on_written(GtkWidget *owner, gpointer data, const GError *error)
{
    FileJob *job = data;
    OcSaver *self = job->saver;
    const gboolean conflict = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    const gboolean closing_waited = self->closing_waits;

    self->save_waits = self->save_waits && !error;
    g_clear_pointer(&job->save, oc_document_save_finish);
    if (conflict && !closing_waited)
        ask_about_conflict(self);
    else if (error && !conflict)
        oc_show_error(owner, _("Cannot Save the Map"), error->message);
    else if (!error && oc_document_file_get_path(self->file))
        announce_save(self, job);
    if (!conflict && !closing_waited)
        answer_closing(self, !error && !is_unsaved(self));
}

/* Starts writing. If a save is in progress, this one waits for it. */
static void start_save(OcSaver *self, OcSaveMode mode, const char *path)
{
    if (oc_document_file_is_saving(self->file)) {
        g_free(self->waiting_path);
        self->waiting_path = g_strdup(path);
        self->save_waits = TRUE;
        return;
    }

    const OcJob description = {.heading = _("Saving the Map…"),
                               .work = write_file,
                               .done = on_written,
                               .free_data = file_job_free,
                               .writes = TRUE};
    FileJob *job = file_job_new(self);
    oc_tools_end_drag(self->tools);
    job->mode = mode;
    job->left_library = oc_document_file_is_in_library(self->file);
    job->save = oc_document_save_new(self->file, mode, path);
    oc_job_run(self->owner, &description, job);
}

/* Saves to the document's file, or to the library if it has none. */
static void save_in_place(OcSaver *self)
{
    start_save(self,
               oc_document_file_get_path(self->file) ? OC_SAVE_IF_UNCHANGED : OC_SAVE_TO_LIBRARY,
               NULL);
}

/* A map that has no file yet needs a name if it is untitled or named like a built-in map. */
static gboolean needs_name(OcSaver *self)
{
    return !oc_document_file_get_path(self->file) && !oc_document_file_is_saving(self->file) &&
           (oc_map_name_is_placeholder(map_of(self)) || oc_map_name_is_built_in(map_of(self)));
}

static char *suggest_name(OcSaver *self)
{
    return needs_name(self) && oc_map_name_is_built_in(map_of(self))
               ? oc_map_name_for_copy(map_of(self))
               : g_strdup(oc_map_name_to_show(map_of(self)));
}

static void give_name(OcSaver *self, const char *name)
{
    g_autoptr(OcMap) map = oc_map_copy(map_of(self));
    oc_map_name_replace(map, name);
    oc_tools_edit(self->tools, map, NULL);
}

/* Shows a question. `answered` is called once, with the dialog, the response and the saver. */
static void present_question(OcSaver *self, AdwMessageDialog *dialog, GCallback answered)
{
    g_signal_connect_object(dialog, "response", answered, self, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Handles both the question for a name and the question before closing. */
static void on_save_answered(AdwMessageDialog *dialog, const char *response, OcSaver *self)
{
    /* The dialog emits another response when it closes. */
    g_signal_handlers_disconnect_by_data(dialog, self);
    if (!g_str_equal(response, "save")) {
        self->discarded = g_str_equal(response, "discard");
        if (self->discarded)
            oc_document_file_discard_draft(self->file);
        answer_closing(self, self->discarded);
        return;
    }
    if (adw_message_dialog_get_extra_child(dialog)) {
        g_autofree char *name = oc_question_get_map_name(dialog);
        give_name(self, name);
    }
    save_in_place(self);
}

/* Adds the response "save" to a question, with a field for the map's name if it needs one. */
static void ask_to_save(OcSaver *self, AdwMessageDialog *dialog)
{
    adw_message_dialog_add_response(dialog, "save", _("_Save"));
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    if (needs_name(self)) {
        g_autofree char *name = suggest_name(self);
        oc_question_add_map_name(dialog, name);
    }
    present_question(self, dialog, G_CALLBACK(on_save_answered));
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (needs_name(self))
        ask_to_save(self, oc_question_new(OC_SAVER(self)->owner, _("Name the Map"),
                                          _("You will find it on the start page, among your maps."),
                                          _("_Cancel")));
    else
        save_in_place(self);
}

/* A map without a name of its own takes the name of the file. */
static void on_path_chosen(GtkWidget *owner, const char *path, gpointer self)
{
    if (!path) {
        answer_closing(self, FALSE);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, OC_MAP_SUFFIX))
        name[strlen(name) - strlen(OC_MAP_SUFFIX)] = '\0';
    if (needs_name(self) && *name)
        give_name(self, name);
    start_save(self, OC_SAVE_OVERWRITE, path);
}

static void choose_path(OcSaver *self, const char *name)
{
    g_autofree char *folder = oc_document_file_dup_folder(self->file);
    oc_file_dialog_save(self->owner, OC_FILE_MAP, name, folder, on_path_chosen, self);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = suggest_name(self);
    choose_path(self, name);
}

static void save_conflicting_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = oc_map_name_for_copy(map_of(self));
    choose_path(self, name);
}

static void overwrite(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const char *path = oc_document_file_get_path(OC_SAVER(self)->file);
    if (path)
        start_save(self, OC_SAVE_OVERWRITE, path);
}

static gboolean read_file(gpointer data, OcProgress *progress, GError **error)
{
    FileJob *job = data;
    job->reloaded = oc_map_load(job->path, error);
    return job->reloaded != NULL;
}

static void on_read(GtkWidget *owner, gpointer data, const GError *error)
{
    const FileJob *job = data;
    OcSaver *self = job->saver;
    if (!error && g_strcmp0(job->path, oc_document_file_get_path(self->file)) == 0) {
        oc_document_file_reload(self->file, job->reloaded);
        oc_tools_give_notice(self->tools,
                             _("The map was reloaded. Undo brings your version back."));
    }
}

static void reload(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcSaver *self = data;
    const OcJob description = {_("Opening the Map…"), _("Cannot Open the Map"), read_file, on_read,
                               file_job_free};
    if (!oc_document_file_get_path(self->file))
        return;
    FileJob *job = file_job_new(self);
    job->path = g_strdup(oc_document_file_get_path(self->file));
    oc_job_run(self->owner, &description, job);
}

static void on_conflict_answered(AdwMessageDialog *dialog, const char *response, OcSaver *self)
{
    g_signal_handlers_disconnect_by_data(dialog, self);
    if (g_str_equal(response, "reload")) {
        /* The editor stays open, so that the user can see the reloaded map or undo the reload. */
        answer_closing(self, FALSE);
        reload(NULL, NULL, self);
    } else if (g_str_equal(response, "overwrite")) {
        overwrite(NULL, NULL, self);
    } else if (g_str_equal(response, "copy")) {
        save_conflicting_copy(NULL, NULL, self);
    } else {
        answer_closing(self, FALSE);
    }
}

static void ask_about_conflict(OcSaver *self)
{
    AdwMessageDialog *dialog = oc_question_new(
        self->owner, _("The File Has Changed"),
        _("Another program has changed this map’s file since you opened it. Overwriting the file "
          "loses those changes."),
        _("_Cancel"));
    adw_message_dialog_add_responses(dialog, "reload", _("_Reload"), "overwrite", _("_Overwrite"),
                                     "copy", _("_Save a Copy…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "copy", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "copy");
    present_question(self, dialog, G_CALLBACK(on_conflict_answered));
}

static void ask_before_closing(OcSaver *self)
{
    self->closing_waits = oc_document_file_is_saving(self->file);
    if (self->closing_waits)
        return;
    if (self->discarded || !is_unsaved(self)) {
        answer_closing(self, TRUE);
        return;
    }

    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."),
                        oc_map_name_to_show(map_of(self)));
    AdwMessageDialog *dialog = oc_question_new(self->owner, _("Save the Map?"), body, _("_Cancel"));
    adw_message_dialog_add_response(dialog, "discard", C_("changes", "_Discard"));
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    ask_to_save(self, dialog);
}

void oc_saver_confirm_close(OcSaver *self, GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(self->owner, NULL, callback, user_data);
    if (self->closing) {
        g_task_return_boolean(task, FALSE);
        return;
    }
    self->closing = g_steal_pointer(&task);
    ask_before_closing(self);
}

/* Resumes what was waiting for a save to end. */
static void on_file_changed(OcSaver *self)
{
    if (oc_document_file_is_saving(self->file))
        return;
    if (self->save_waits) {
        g_autofree char *path = g_steal_pointer(&self->waiting_path);
        self->save_waits = FALSE;
        if (path)
            start_save(self, OC_SAVE_OVERWRITE, path);
        else
            save_in_place(self);
    } else if (self->closing_waits) {
        ask_before_closing(self);
    }
}

static void on_document_changed(OcSaver *self)
{
    self->discarded = FALSE;
}

/* No answer can come once the owner has left its window. */
static void on_owner_unrealized(OcSaver *self)
{
    self->save_waits = self->closing_waits = FALSE;
    answer_closing(self, FALSE);
}

static void oc_saver_finalize(GObject *object)
{
    OcSaver *self = OC_SAVER(object);
    g_free(self->waiting_path);
    g_object_unref(self->file);
    g_object_unref(self->tools);
    G_OBJECT_CLASS(oc_saver_parent_class)->finalize(object);
}

static void oc_saver_class_init(OcSaverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_saver_finalize;
}

static void oc_saver_init(OcSaver *self)
{
}

OcSaver *oc_saver_new(GtkWidget *owner, GActionMap *actions, OcTools *tools, OcDocumentFile *file)
{
    static const GActionEntry entries[] = {
        {"save", save},
        {"save-as", save_as},
        {"overwrite", overwrite},
        {"reload", reload},
        {"save-conflicting-copy", save_conflicting_copy},
    };
    OcSaver *self = g_object_new(OC_TYPE_SAVER, NULL);
    self->owner = owner;
    self->tools = g_object_ref(tools);
    self->file = g_object_ref(file);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_object(file, "changed", G_CALLBACK(on_file_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(oc_tools_get_document(tools), "changed",
                            G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(owner, "unrealize", G_CALLBACK(on_owner_unrealized), self,
                            G_CONNECT_SWAPPED);
    return self;
}
