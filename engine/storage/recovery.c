/* The main thread appends each draft to a journal, which survives a crash of the program, and
 * another thread writes the draft's own file, which survives a power cut too. */
#include "engine/storage/recovery.h"

#include <stdio.h>
#include <sys/uio.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/storage/background-writer.h"
#include "engine/storage/drafts-private.h"
#include "engine/storage/store.h"

#define MAX_JOURNAL_BYTES ((off_t)OC_MAX_FILE_SIZE / 2)

struct _OcRecovery {
    GObject parent_instance;
    char *path;
    guint n_drafts; /* How many drafts have been made, which gives each its serial number. */
    int journal;    /* This is -1 until the first draft. */
    OcBackgroundWriter *writer;

    GMutex mutex;  /* The mutex guards `draft`, which the writing thread reads. */
    GBytes *draft; /* The latest draft, or NULL if there is none. */
};

G_DEFINE_FINAL_TYPE(OcRecovery, oc_recovery, G_TYPE_OBJECT)

static gboolean write_draft(gpointer owner, GError **error)
{
    OcRecovery *self = owner;
    g_autoptr(GBytes) draft = NULL;

    g_mutex_lock(&self->mutex);
    draft = self->draft != NULL ? g_bytes_ref(self->draft) : NULL;
    g_mutex_unlock(&self->mutex);

    if (draft == NULL) {
        unlink(self->path);
        return TRUE;
    }
    return oc_store_prepare(self->path, error) && oc_file_write(self->path, draft, error);
}

static void oc_recovery_finalize(GObject *object)
{
    OcRecovery *self = OC_RECOVERY(object);
    const gboolean written = oc_background_writer_flush(self->writer, NULL);

    oc_background_writer_free(self->writer);
    oc_store_unlock(self->path, self->journal, written);
    g_clear_pointer(&self->draft, g_bytes_unref);
    g_free(self->path);
    g_mutex_clear(&self->mutex);
    G_OBJECT_CLASS(oc_recovery_parent_class)->finalize(object);
}

static void oc_recovery_class_init(OcRecoveryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_recovery_finalize;
    oc_background_writer_add_signal(G_OBJECT_CLASS(klass));
}

static void oc_recovery_init(OcRecovery *self)
{
    g_autofree char *folder = oc_drafts_folder();

    self->path = oc_store_new_path(folder, OC_DRAFT_SUFFIX);
    self->journal = -1;
    g_mutex_init(&self->mutex);
    self->writer = oc_background_writer_new(self, write_draft);
}

OcRecovery *oc_recovery_new(void)
{
    return g_object_new(OC_TYPE_RECOVERY, NULL);
}

static void set_draft(OcRecovery *self, GBytes *draft)
{
    g_mutex_lock(&self->mutex);
    g_clear_pointer(&self->draft, g_bytes_unref);
    self->draft = draft;
    g_mutex_unlock(&self->mutex);
    oc_background_writer_request(self->writer);
}

static void open_journal(OcRecovery *self)
{
    if (self->journal < 0 && oc_store_prepare(self->path, NULL))
        self->journal = oc_store_lock(self->path);
}

void oc_recovery_update(OcRecovery *self, const OcMap *map, const char *origin)
{
    GBytes *draft = oc_draft_to_bytes(map, origin, ++self->n_drafts);
    const gsize size = g_bytes_get_size(draft);
    const struct iovec record[] = {{(gpointer)g_bytes_get_data(draft, NULL), size},
                                   {&(char){OC_DRAFT_TERMINATOR}, 1}};

    open_journal(self);
    if (oc_background_writer_is_done(self->writer) ||
        lseek(self->journal, 0, SEEK_END) > MAX_JOURNAL_BYTES)
        oc_store_empty_journal(self->path, self->journal);
    if (writev(self->journal, record, G_N_ELEMENTS(record)) != (gssize)size + 1)
        oc_store_empty_journal(self->path, self->journal);
    set_draft(self, draft);
}

void oc_recovery_clear(OcRecovery *self)
{
    oc_store_empty_journal(self->path, self->journal);
    set_draft(self, NULL);
}

void oc_recovery_adopt(OcRecovery *self, const OcDraft *draft)
{
    /* Renaming moves the draft in one step, so it is never missing and never listed twice. */
    open_journal(self);
    oc_background_writer_flush(self->writer, NULL); /* A new editor has nothing to wait for. */
    if (rename(draft->path, self->path) == 0)
        self->n_drafts = MAX(self->n_drafts, draft->serial);
    oc_recovery_update(self, draft->map, draft->origin);
}
