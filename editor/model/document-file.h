/* The file behind a document. This class knows the file's path and the map that the file held when
 * it was last read or written, and keeps a recovery draft while there is unsaved work.
 *
 * It also watches the file. If another program changes it while the document has no edits, the
 * document is reloaded. Otherwise the state becomes OC_DISK_CHANGED and the user must decide. Files
 * are compared as maps, so a file that was only reformatted has not changed.
 *
 * Signals:
 *   "changed"         ()                     The path or the state changed, or a save ended.
 *   "reloaded"        ()                     The document was reloaded without being asked.
 *   "recovery-failed" (const char *message)  The recovery draft could not be written. */
#pragma once

#include "editor/model/document.h"
#include "engine/storage/recovery.h"

typedef enum {
    OC_DISK_SAME,    /* The file holds what was last read or written, or there is no file. */
    OC_DISK_CHANGED, /* The file holds something else, perhaps not even a map. */
    OC_DISK_MISSING, /* The file was moved or deleted. */
} OcDiskState;

#define OC_TYPE_DOCUMENT_FILE (oc_document_file_get_type())
G_DECLARE_FINAL_TYPE(OcDocumentFile, oc_document_file, OC, DOCUMENT_FILE, GObject)

OcDocumentFile *oc_document_file_new(OcDocument *document);

/* Records that `map` was just read from `path`. Both are NULL for a map that has no file. */
void oc_document_file_set_path(OcDocumentFile *self, const char *path, const OcMap *map);

/* Takes over a recovery draft and the path of the file that it was an edit of. */
void oc_document_file_adopt_draft(OcDocumentFile *self, const OcDraft *draft);

/* Removes the recovery draft, because the user gave up the unsaved work. */
void oc_document_file_discard_draft(OcDocumentFile *self);

/* Returns the absolute path, or NULL. */
const char *oc_document_file_get_path(OcDocumentFile *self);

/* Returns whether the file is one of the user's library. */
gboolean oc_document_file_is_in_library(OcDocumentFile *self);

/* Returns the folder in which a file chooser should start, or NULL. The library's folder is never
 * offered, because its files have no meaningful names. */
char *oc_document_file_dup_folder(OcDocumentFile *self);

OcDiskState oc_document_file_get_state(OcDocumentFile *self);

/* Compares the file with the known map in the background, as a change on disk does. */
void oc_document_file_check(OcDocumentFile *self);

/* Replaces the document's map with `map`, just read from the file. Undo brings the edits back. */
void oc_document_file_reload(OcDocumentFile *self, const OcMap *map);

/* Saving takes three calls: oc_document_save_new() on the main thread, oc_document_save_run() on
 * any thread, and oc_document_save_finish() on the main thread. Only one save of a file may be in
 * progress at a time. */

typedef enum {
    OC_SAVE_IF_UNCHANGED, /* Save to the document's file, unless another program changed it. */
    OC_SAVE_OVERWRITE,    /* Save to the given path, which becomes the document's file. */
    OC_SAVE_TO_LIBRARY, /* Save to a new file of the library, which becomes the document's file. */
} OcSaveMode;

typedef struct OcDocumentSave OcDocumentSave;

/* Takes a snapshot of the document's map. `path` is used only by OC_SAVE_OVERWRITE. */
OcDocumentSave *oc_document_save_new(OcDocumentFile *file, OcSaveMode mode, const char *path);

/* Writes the snapshot. Fails with G_IO_ERROR_WRONG_ETAG if the file changed on disk. */
gboolean oc_document_save_run(OcDocumentSave *save, GError **error);

/* Marks the snapshot as saved if it was written, and frees `save`. */
void oc_document_save_finish(OcDocumentSave *save);

gboolean oc_document_file_is_saving(OcDocumentFile *self);
