#include "editor/model/document-file.h"

#include "editor/model/file-watcher.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"
#include "engine/storage/library.h"

#include <errno.h>
#include <glib/gstdio.h>

/* What a file is believed to hold. After a crash the map is unknown, and the file counts as
 * unchanged if it is no newer than the recovery draft. */
typedef struct {
    char *path;        /* This may be NULL. */
    OcMap *map;        /* This may be NULL. */
    gint64 draft_time; /* If `map` is NULL, this is the draft's date, in seconds since 1970. */
} KnownFile;

struct _OcDocumentFile {
    GObject parent_instance;

    OcDocument *document;
    OcRecovery *recovery;
    OcFileWatcher *watcher;
    KnownFile known;
    OcDiskState state;
    GCancellable *checking; /* This is the comparison in progress, or NULL. */
    OcDocumentSave *saving; /* This is the save in progress, or NULL. */
};

struct OcDocumentSave {
    OcDocumentFile *file;
    OcSaveMode mode;
    KnownFile known;
    OcMap *map;
    char *path;
    gboolean written, conflicted;
};

/* The input and the result of a comparison in the background. */
typedef struct {
    KnownFile known;
    OcDiskState state;
    OcMap *found; /* This is the map in the file, or NULL if it cannot be read. */
} Comparison;

enum {
    CHANGED,
    RELOADED,
    RECOVERY_FAILED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(OcDocumentFile, oc_document_file, G_TYPE_OBJECT)

static KnownFile known_file(const char *path, const OcMap *map, gint64 draft_time)
{
    return (KnownFile){path ? g_canonicalize_filename(path, NULL) : NULL,
                       map ? oc_map_ref(map) : NULL, draft_time};
}

static KnownFile known_file_copy(const KnownFile *known)
{
    return known_file(known->path, known->map, known->draft_time);
}

static void known_file_clear(KnownFile *known)
{
    g_clear_pointer(&known->path, g_free);
    g_clear_pointer(&known->map, oc_map_unref);
}

/* Maps are compared as they would be written, because writing rounds a puzzle's chance. */
static gboolean are_written_alike(const OcMap *a, const OcMap *b)
{
    g_autoptr(GBytes) a_bytes = oc_map_to_bytes(a), b_bytes = oc_map_to_bytes(b);
    return g_bytes_equal(a_bytes, b_bytes);
}

/* Reads the file. `found` gets its map if it has one. Any thread may call this. */
static OcDiskState compare_with_disk(const KnownFile *known, OcMap **found)
{
    GStatBuf status;
    if (g_stat(known->path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return OC_DISK_MISSING;
    *found = oc_map_load(known->path, NULL);
    if (!*found)
        return OC_DISK_CHANGED;
    const gboolean same =
        known->map ? are_written_alike(known->map, *found) : status.st_mtime <= known->draft_time;
    return same ? OC_DISK_SAME : OC_DISK_CHANGED;
}

/* While the file holds someone else's changes, the draft does not name it. Work recovered after a
 * crash then cannot overwrite them. */
static void update_draft(OcDocumentFile *self)
{
    if (oc_document_is_unsaved(self->document))
        oc_recovery_update(self->recovery, oc_document_get_map(self->document),
                           self->state == OC_DISK_CHANGED ? NULL : self->known.path);
    else
        oc_recovery_clear(self->recovery);
}

static void cancel_check(OcDocumentFile *self)
{
    g_cancellable_cancel(self->checking);
    g_clear_object(&self->checking);
}

/* Takes ownership of `known`. */
static void set_known(OcDocumentFile *self, KnownFile known)
{
    cancel_check(self);
    if (g_strcmp0(known.path, self->known.path) != 0)
        oc_file_watcher_set_path(self->watcher, known.path);
    known_file_clear(&self->known);
    self->known = known;
    self->state = OC_DISK_SAME;
    self->saving = NULL;
}

/* The document counts as saved only while the file really holds the known map. */
static void set_state(OcDocumentFile *self, OcDiskState state)
{
    self->state = state;
    oc_document_set_saved(self->document, state == OC_DISK_SAME ? self->known.map : NULL);
    g_signal_emit(self, signals[CHANGED], 0);
}

void oc_document_file_reload(OcDocumentFile *self, const OcMap *map)
{
    set_known(self, known_file(self->known.path, map, 0));
    oc_document_reload(self->document, map);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void comparison_free(gpointer data)
{
    Comparison *comparison = data;
    known_file_clear(&comparison->known);
    g_clear_pointer(&comparison->found, oc_map_unref);
    g_free(comparison);
}

static void compare_in_thread(GTask *task, gpointer source, gpointer data,
                              GCancellable *cancellable)
{
    Comparison *comparison = data;
    comparison->state = compare_with_disk(&comparison->known, &comparison->found);
    g_task_return_boolean(task, TRUE);
}

/* `data` is only valid if the task was not cancelled. */
static void on_compared(GObject *source, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    OcDocumentFile *self = data;
    const Comparison *comparison = g_task_get_task_data(G_TASK(result));
    const OcMap *map = oc_document_get_map(self->document);
    g_clear_object(&self->checking);

    if (comparison->state == OC_DISK_CHANGED && comparison->found &&
        (oc_map_equal(map, comparison->found) ||
         (self->known.map && oc_map_equal(map, self->known.map)))) {
        oc_document_file_reload(self, comparison->found);
        g_signal_emit(self, signals[RELOADED], 0);
    } else if (comparison->state == OC_DISK_SAME && !self->known.map) {
        self->known.map = oc_map_ref(comparison->found);
        set_state(self, OC_DISK_SAME);
    } else if (comparison->state != self->state) {
        set_state(self, comparison->state);
    }
}

void oc_document_file_check(OcDocumentFile *self)
{
    cancel_check(self);
    if (!self->known.path || self->saving)
        return;

    Comparison *comparison = g_new0(Comparison, 1);
    comparison->known = known_file_copy(&self->known);
    self->checking = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->checking, on_compared, self);
    g_task_set_task_data(task, comparison, comparison_free);
    g_task_run_in_thread(task, compare_in_thread);
}

static void on_recovery_failed(OcDocumentFile *self, const char *message)
{
    g_signal_emit(self, signals[RECOVERY_FAILED], 0, message);
}

static void oc_document_file_finalize(GObject *object)
{
    OcDocumentFile *self = OC_DOCUMENT_FILE(object);
    cancel_check(self);
    known_file_clear(&self->known);
    g_object_unref(self->watcher);
    g_object_unref(self->recovery);
    g_object_unref(self->document);
    G_OBJECT_CLASS(oc_document_file_parent_class)->finalize(object);
}

static void oc_document_file_class_init(OcDocumentFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_document_file_finalize;
    signals[CHANGED] = g_signal_new("changed", OC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[RELOADED] = g_signal_new("reloaded", OC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
    signals[RECOVERY_FAILED] =
        g_signal_new("recovery-failed", OC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void oc_document_file_init(OcDocumentFile *self)
{
    self->recovery = oc_recovery_new();
    self->watcher = oc_file_watcher_new();
    g_signal_connect_object(self->recovery, "failed", G_CALLBACK(on_recovery_failed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->watcher, "changed", G_CALLBACK(oc_document_file_check), self,
                            G_CONNECT_SWAPPED);
}

OcDocumentFile *oc_document_file_new(OcDocument *document)
{
    OcDocumentFile *self = g_object_new(OC_TYPE_DOCUMENT_FILE, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(update_draft), self, G_CONNECT_SWAPPED);
    return self;
}

void oc_document_file_set_path(OcDocumentFile *self, const char *path, const OcMap *map)
{
    set_known(self, known_file(path, map, 0));
    g_signal_emit(self, signals[CHANGED], 0);
    oc_document_file_check(self);
}

void oc_document_file_adopt_draft(OcDocumentFile *self, const OcDraft *draft)
{
    oc_recovery_adopt(self->recovery, draft);
    set_known(self, known_file(draft->origin, NULL, g_date_time_to_unix(draft->modified)));
    g_signal_emit(self, signals[CHANGED], 0);
    oc_document_file_check(self);
}

void oc_document_file_discard_draft(OcDocumentFile *self)
{
    oc_recovery_clear(self->recovery);
}

const char *oc_document_file_get_path(OcDocumentFile *self)
{
    return self->known.path;
}

gboolean oc_document_file_is_in_library(OcDocumentFile *self)
{
    if (!self->known.path)
        return FALSE;
    g_autofree char *named = oc_library_folder();
    g_autofree char *library = g_canonicalize_filename(named, NULL);
    g_autofree char *folder = g_path_get_dirname(self->known.path);
    return g_str_equal(folder, library);
}

char *oc_document_file_dup_folder(OcDocumentFile *self)
{
    return self->known.path && !oc_document_file_is_in_library(self)
               ? g_path_get_dirname(self->known.path)
               : NULL;
}

OcDiskState oc_document_file_get_state(OcDocumentFile *self)
{
    return self->state;
}

gboolean oc_document_file_is_saving(OcDocumentFile *self)
{
    return self->saving != NULL;
}

OcDocumentSave *oc_document_save_new(OcDocumentFile *file, OcSaveMode mode, const char *path)
{
    cancel_check(file);
    oc_document_close_step(file->document);
    file->saving = g_new(OcDocumentSave, 1);
    *file->saving = (OcDocumentSave){
        .file = g_object_ref(file),
        .mode = mode,
        .known = known_file_copy(&file->known),
        .map = oc_map_ref(oc_document_get_map(file->document)),
        .path = g_strdup(mode == OC_SAVE_IF_UNCHANGED ? file->known.path : path),
    };
    return file->saving;
}

gboolean oc_document_save_run(OcDocumentSave *save, GError **error)
{
    g_autoptr(OcMap) found = NULL;
    if (save->mode == OC_SAVE_IF_UNCHANGED &&
        compare_with_disk(&save->known, &found) == OC_DISK_CHANGED) {
        save->conflicted = TRUE;
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                            _("Another program has changed this map’s file."));
    } else if (save->mode == OC_SAVE_TO_LIBRARY) {
        g_free(save->path);
        save->path = oc_library_add(save->map, error);
        save->written = save->path != NULL;
    } else {
        save->written = oc_map_save(save->map, save->path, error);
    }
    return save->written;
}

void oc_document_save_finish(OcDocumentSave *save)
{
    OcDocumentFile *self = save->file;

    /* If another map was opened meanwhile, the result no longer concerns the document. */
    if (self->saving == save) {
        self->saving = NULL;
        if (save->written)
            set_known(self, known_file(save->path, save->map, 0));
        if (save->written || save->conflicted)
            set_state(self, save->written ? OC_DISK_SAME : OC_DISK_CHANGED);
        else
            g_signal_emit(self, signals[CHANGED], 0);
        if (!save->conflicted)
            oc_document_file_check(self);
    }
    known_file_clear(&save->known);
    oc_map_unref(save->map);
    g_free(save->path);
    g_free(save);
    g_object_unref(self);
}
