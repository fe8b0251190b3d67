#include "engine/io/recovery.h"

#include <errno.h>
#include <unistd.h>

#include "engine/io/background.h"
#include "engine/io/file.h"
#include "engine/io/map-file.h"
#include "engine/io/store.h"

#define DRAFT_FORMAT "oceano-draft"
#define DRAFT_SUFFIX ".oceano-draft"
#define DRAFT_VERSION 1

/* How long an edit waits for the one before it to reach the disk, so that a crash loses only the
 * last. Edits seldom come faster than the disk takes them. */
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)

struct _OcRecovery {
    GObject parent_instance;
    char *path;
    int lock; /* taken by the writing thread before the first draft; -1 until then */
    OcBackground *background;

    GMutex mutex; /* guards what follows */
    OcMap *map;   /* or NULL for no draft */
    char *origin;
};

G_DEFINE_FINAL_TYPE(OcRecovery, oc_recovery, G_TYPE_OBJECT)

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "oceano", "drafts", NULL);
}

static char *lock_path(const char *path)
{
    return g_strconcat(path, ".lock", NULL);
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
    g_autofree char *lock = lock_path(self->path);
    g_autoptr(OcMap) map = NULL;
    g_autofree char *origin = NULL;
    g_autoptr(GBytes) bytes = NULL;

    g_mutex_lock(&self->mutex);
    map = self->map != NULL ? oc_map_ref(self->map) : NULL;
    origin = g_strdup(self->origin);
    g_mutex_unlock(&self->mutex);

    if (map == NULL) {
        unlink(self->path);
        return TRUE;
    }
    if (!oc_store_prepare(self->path, error))
        return FALSE;
    if (self->lock < 0)
        self->lock = oc_store_lock(lock);
    bytes = draft_to_bytes(map, origin);
    return oc_file_write(self->path, bytes, error);
}

static void oc_recovery_finalize(GObject *object)
{
    OcRecovery *self = OC_RECOVERY(object);
    g_autofree char *lock = lock_path(self->path);

    oc_background_flush(self->background, NULL);
    oc_background_free(self->background);
    if (self->lock >= 0)
        oc_store_unlock(lock, self->lock);
    g_clear_pointer(&self->map, oc_map_unref);
    g_free(self->origin);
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
    self->lock = -1;
    g_mutex_init(&self->mutex);
    self->background = oc_background_new(self, write_draft);
}

OcRecovery *oc_recovery_new(void)
{
    return g_object_new(OC_TYPE_RECOVERY, NULL);
}

static void set_draft(OcRecovery *self, OcMap *map, char *origin)
{
    g_mutex_lock(&self->mutex);
    g_clear_pointer(&self->map, oc_map_unref);
    g_free(self->origin);
    self->map = map;
    self->origin = origin;
    g_mutex_unlock(&self->mutex);
    oc_background_request(self->background);
}

void oc_recovery_update(OcRecovery *self, const OcMap *map, const char *origin)
{
    oc_background_wait(self->background, PATIENCE);
    set_draft(self, oc_map_ref(map), g_strdup(origin));
}

void oc_recovery_clear(OcRecovery *self)
{
    set_draft(self, NULL, NULL);
}

static void draft_free(gpointer data)
{
    OcDraft *draft = data;

    g_free(draft->path);
    g_date_time_unref(draft->modified);
    g_clear_pointer(&draft->map, oc_map_unref);
    g_free(draft->origin);
    g_free(draft);
}

static gboolean is_kept_by_an_editor(const char *path)
{
    g_autofree char *lock = lock_path(path);
    const int fd = oc_store_lock(lock);

    if (fd < 0)
        return errno == EWOULDBLOCK;
    oc_store_unlock(lock, fd);
    return FALSE;
}

static gboolean read_draft(OcDraft *draft)
{
    g_autoptr(GBytes) bytes = oc_file_read(draft->path, NULL);
    g_autoptr(OcJsonDocument) document = bytes != NULL ? oc_json_parse_bytes(bytes, NULL) : NULL;
    const char *uri;

    if (document == NULL ||
        !oc_json_read_header(oc_json_root(document), DRAFT_FORMAT, DRAFT_VERSION, NULL))
        return FALSE;
    if (oc_json_read_string(oc_json_get(oc_json_root(document), "origin"), G_MAXINT, &uri, NULL))
        draft->origin = g_filename_from_uri(uri, NULL, NULL);
    draft->map = oc_map_read_json(oc_json_get(oc_json_root(document), "map"), NULL);
    return draft->map != NULL;
}

/* A draft that cannot be read, as one from a newer release, is left alone. */
static gpointer draft_new(char *path, GDateTime *modified)
{
    OcDraft *draft = g_new0(OcDraft, 1);

    draft->path = path;
    draft->modified = modified;
    if (!is_kept_by_an_editor(path) && read_draft(draft))
        return draft;
    draft_free(draft);
    return NULL;
}

GPtrArray *oc_drafts_list(void)
{
    g_autofree char *folder = drafts_folder();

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
