/* As with the autosave, the main thread appends each draft to a journal, which a crash of the
 * program does not lose, and another thread writes it durably. The journal is also the lock. */
#include "engine/storage/recovery.h"

#include <errno.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/formats/map-file.h"
#include "engine/storage/background-writer.h"
#include "engine/storage/store.h"

#define DRAFT_FORMAT "oceano-draft"
#define DRAFT_SUFFIX ".oceano-draft"
#define DRAFT_VERSION 1

/* It follows each draft in the journal, and JSON never holds it. */
#define TERMINATOR '\f'

struct _OcRecovery {
    GObject parent_instance;
    char *path;
    int journal; /* -1 until the first draft */
    OcBackground *background;

    GMutex mutex;  /* guards the writing thread's view of `journal`, and what follows */
    GBytes *draft; /* or NULL for none */
};

G_DEFINE_FINAL_TYPE(OcRecovery, oc_recovery, G_TYPE_OBJECT)

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "oceano", "drafts", NULL);
}

/* The origin is kept as a URI, as a path need not be UTF-8. */
static GBytes *draft_to_bytes(const OcMap *map, const char *origin)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_LINES);
    oc_json_write_header(writer, DRAFT_FORMAT, DRAFT_VERSION);
    if (origin != NULL) {
        g_autofree char *absolute = g_canonicalize_filename(origin, NULL);
        g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);

        oc_json_write_string(writer, "origin", uri);
    }
    oc_map_write_json(map, writer, "map");
    oc_json_end(writer);
    return oc_json_writer_finish(writer);
}

static gboolean write_draft(gpointer owner, GError **error)
{
    OcRecovery *self = owner;
    g_autoptr(GBytes) draft = NULL;
    int journal;

    g_mutex_lock(&self->mutex);
    draft = self->draft != NULL ? g_bytes_ref(self->draft) : NULL;
    journal = self->journal;
    g_mutex_unlock(&self->mutex);

    if (draft == NULL) {
        unlink(self->path);
        return TRUE;
    }
    if (journal >= 0)
        fdatasync(journal);
    return oc_store_prepare(self->path, error) && oc_file_write(self->path, draft, error);
}

static void oc_recovery_finalize(GObject *object)
{
    OcRecovery *self = OC_RECOVERY(object);
    const gboolean written = oc_background_flush(self->background, NULL);

    oc_background_free(self->background);
    oc_store_unlock(self->path, self->journal, written);
    g_clear_pointer(&self->draft, g_bytes_unref);
    g_free(self->path);
    g_mutex_clear(&self->mutex);
    G_OBJECT_CLASS(oc_recovery_parent_class)->finalize(object);
}

static void oc_recovery_class_init(OcRecoveryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_recovery_finalize;
    oc_background_add_signal(G_OBJECT_CLASS(klass));
}

static void oc_recovery_init(OcRecovery *self)
{
    g_autofree char *folder = drafts_folder();

    self->path = oc_store_new_path(folder, DRAFT_SUFFIX);
    self->journal = -1;
    g_mutex_init(&self->mutex);
    self->background = oc_background_new(self, write_draft);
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
    oc_background_request(self->background);
}

static void open_journal(OcRecovery *self)
{
    const int journal = oc_store_prepare(self->path, NULL) ? oc_store_lock(self->path) : -1;

    g_mutex_lock(&self->mutex);
    self->journal = journal;
    g_mutex_unlock(&self->mutex);
}

void oc_recovery_update(OcRecovery *self, const OcMap *map, const char *origin)
{
    GBytes *draft = draft_to_bytes(map, origin);
    const gsize size = g_bytes_get_size(draft);
    const struct iovec record[] = {{(gpointer)g_bytes_get_data(draft, NULL), size},
                                   {&(char){TERMINATOR}, 1}};

    if (self->journal < 0)
        open_journal(self);
    if (oc_background_wait(self->background, 0) ||
        lseek(self->journal, 0, SEEK_END) > (off_t)(OC_MAX_FILE_SIZE / 2))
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

static void draft_free(gpointer data)
{
    OcDraft *draft = data;

    g_free(draft->path);
    g_clear_pointer(&draft->modified, g_date_time_unref);
    g_clear_pointer(&draft->map, oc_map_unref);
    g_free(draft->origin);
    g_free(draft);
}

/* The last whole draft that a crash left in a journal, or NULL. */
static GBytes *read_journal(const char *path)
{
    g_autofree char *journal = oc_store_journal_path(path);
    g_autoptr(GBytes) bytes = oc_file_read(journal, NULL);
    gsize size = 0;
    const char *text = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
    const char *end = text != NULL ? memrchr(text, TERMINATOR, size) : NULL;
    const char *start;

    if (text == NULL || end == NULL)
        return NULL;
    start = memrchr(text, TERMINATOR, (gsize)(end - text));
    start = start != NULL ? start + 1 : text;
    return g_bytes_new(start, (gsize)(end - start));
}

static gboolean read_draft(GBytes *bytes, OcDraft *draft)
{
    g_autoptr(OcJsonDocument) document = bytes != NULL ? oc_json_parse_bytes(bytes, NULL) : NULL;
    const char *uri;

    if (document == NULL ||
        !oc_json_read_header(oc_json_root(document), DRAFT_FORMAT, DRAFT_VERSION, NULL))
        return FALSE;
    draft->map = oc_map_read_json(oc_json_get(oc_json_root(document), "map"), NULL);
    if (draft->map != NULL &&
        oc_json_read_string(oc_json_get(oc_json_root(document), "origin"), G_MAXINT, &uri, NULL))
        draft->origin = g_filename_from_uri(uri, NULL, NULL);
    return draft->map != NULL;
}

static gboolean is_whole(GBytes *bytes)
{
    OcDraft *draft = g_new0(OcDraft, 1);
    const gboolean whole = read_draft(bytes, draft);

    draft_free(draft);
    return whole;
}

/* Moves what a crash left in a draft's journal to its file. FALSE if a running editor keeps it. */
static gboolean settle(const char *path)
{
    const int journal = oc_store_lock(path);
    g_autoptr(GBytes) latest = NULL;

    if (journal < 0)
        return errno != EWOULDBLOCK;
    latest = read_journal(path);
    oc_store_unlock(path, journal, !is_whole(latest) || oc_file_write(path, latest, NULL));
    return TRUE;
}

/* A first draft may be in its journal alone. */
static gpointer settle_journal(char *journal, GDateTime *modified)
{
    g_autofree char *path = journal;

    path[strlen(path) - strlen(OC_JOURNAL_SUFFIX)] = '\0';
    settle(path);
    g_date_time_unref(modified);
    return NULL;
}

/* A draft that cannot be read, as one from a newer release, is left alone. */
static gpointer draft_new(char *path, GDateTime *modified)
{
    OcDraft *draft = g_memdup2(&(OcDraft){path, modified}, sizeof *draft);
    g_autoptr(GBytes) bytes = settle(path) ? oc_file_read(path, NULL) : NULL;

    if (read_draft(bytes, draft))
        return draft;
    draft_free(draft);
    return NULL;
}

GPtrArray *oc_drafts_list(void)
{
    g_autofree char *folder = drafts_folder();

    g_ptr_array_unref(oc_store_list(folder, DRAFT_SUFFIX OC_JOURNAL_SUFFIX, settle_journal, NULL));
    return oc_store_list(folder, DRAFT_SUFFIX, draft_new, draft_free);
}

void oc_recovery_adopt(OcRecovery *self, const OcDraft *draft)
{
    oc_recovery_update(self, draft->map, draft->origin);
    if (oc_background_flush(self->background, NULL))
        oc_draft_discard(draft);
}

void oc_draft_discard(const OcDraft *draft)
{
    unlink(draft->path);
}
