#include "engine/storage/drafts-private.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/formats/map-file.h"
#include "engine/storage/store.h"

#define DRAFT_FORMAT "oceano-draft"
#define DRAFT_VERSION 1

char *oc_drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "oceano", "drafts", NULL);
}

/* The origin is kept as a URI, because a path need not be UTF-8. */
GBytes *oc_draft_to_bytes(const OcMap *map, const char *origin, guint serial)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_LINES);
    oc_json_write_header(writer, DRAFT_FORMAT, DRAFT_VERSION);
    oc_json_write_int(writer, "serial", serial);
    if (origin != NULL) {
        g_autofree char *absolute = g_canonicalize_filename(origin, NULL);
        g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);

        oc_json_write_string(writer, "origin", uri);
    }
    oc_map_write_json(map, writer, "map");
    oc_json_end(writer);
    return oc_json_writer_finish(writer);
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

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcDraft, draft_free)

/* Returns a draft with no path or date, or NULL if the bytes are missing or cannot be read. */
static OcDraft *read_draft(GBytes *bytes)
{
    g_autoptr(OcJsonDocument) document = bytes != NULL ? oc_json_parse_bytes(bytes, NULL) : NULL;
    g_autoptr(OcDraft) draft = g_new0(OcDraft, 1);
    const char *uri;
    int serial = 0;

    if (document == NULL)
        return NULL;

    const OcJson root = oc_json_root(document);

    if (!oc_json_read_header(root, DRAFT_FORMAT, DRAFT_VERSION, NULL))
        return NULL;
    if (oc_json_read_string(oc_json_get(root, "origin"), G_MAXINT, &uri, NULL))
        draft->origin = g_filename_from_uri(uri, NULL, NULL);
    if (oc_json_read_int(oc_json_get(root, "serial"), 0, G_MAXINT, &serial, NULL))
        draft->serial = (guint)serial;
    draft->map = oc_map_read_json(oc_json_get(root, "map"), NULL);
    return draft->map != NULL ? g_steal_pointer(&draft) : NULL;
}

/* What a draft's journal holds. */
typedef struct {
    GBytes *latest;      /* The last draft that can be read, or NULL. */
    guint serial;        /* That draft's serial number. */
    gboolean holds_file; /* One of the drafts is the same as the file. */
    gboolean damaged;    /* Something that cannot be read follows the last draft that can. */
} Journal;

static Journal read_journal(GBytes *bytes, GBytes *file)
{
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    Journal journal = {.damaged = size > 0 && text[size - 1] != OC_DRAFT_TERMINATOR};

    for (const char *end = memrchr(text, OC_DRAFT_TERMINATOR, size); end != NULL;) {
        const char *previous = memrchr(text, OC_DRAFT_TERMINATOR, (gsize)(end - text));
        const char *start = previous != NULL ? previous + 1 : text;
        g_autoptr(GBytes) record =
            g_bytes_new_from_bytes(bytes, (gsize)(start - text), (gsize)(end - start));
        g_autoptr(OcDraft) draft = journal.latest == NULL ? read_draft(record) : NULL;

        if (draft != NULL) {
            journal.latest = g_bytes_ref(record);
            journal.serial = draft->serial;
        }
        journal.damaged |= journal.latest == NULL;
        journal.holds_file |= file != NULL && g_bytes_equal(record, file);
        end = previous;
    }
    return journal;
}

/* Keeps two drafts, of which it is not known which is newer. `first` will be offered first. */
static gboolean keep_both(const char *path, GBytes *first, GBytes *second)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *other = oc_store_new_path(folder, OC_DRAFT_SUFFIX);

    return oc_file_write(other, second, NULL) && oc_file_write(path, first, NULL);
}

/* Makes the file hold the newer of itself and the journal's latest draft. A journal that was cut
 * short can be older than the file. */
static gboolean keep_newer(const char *path, GBytes *file, const Journal *journal)
{
    g_autoptr(OcDraft) stored = read_draft(file);

    if (journal->latest == NULL)
        return TRUE;
    if (file == NULL)
        return oc_file_write(path, journal->latest, NULL);
    if (stored == NULL)
        return keep_both(path, journal->latest, file);
    if (stored->serial > 0 && journal->serial > 0)
        return journal->serial <= stored->serial || oc_file_write(path, journal->latest, NULL);

    /* The drafts of the first release have no serial numbers. */
    if (journal->holds_file && !journal->damaged)
        return oc_file_write(path, journal->latest, NULL);
    if (g_bytes_equal(file, journal->latest))
        return TRUE;
    return journal->damaged && !journal->holds_file ? keep_both(path, file, journal->latest)
                                                    : keep_both(path, journal->latest, file);
}

/* Moves what a journal holds into files. Returns whether the journal may now be removed. */
static gboolean absorb_journal(const char *path)
{
    g_autoptr(GBytes) bytes = oc_store_read_journal(path);

    if (bytes == NULL || g_bytes_get_size(bytes) == 0)
        return bytes != NULL;

    g_autoptr(GBytes) file = oc_file_read(path, NULL);
    const Journal journal = read_journal(bytes, file);
    g_autoptr(GBytes) latest = journal.latest;

    return keep_newer(path, file, &journal) &&
           (!journal.damaged || oc_store_keep_damaged(path, OC_JOURNAL_SUFFIX, bytes));
}

/* Recovers what a crash left in a draft's journal. Returns FALSE if a running editor has it. */
static gboolean recover(const char *path)
{
    const int journal = oc_store_lock(path);

    if (journal < 0)
        return errno != EWOULDBLOCK;
    oc_store_unlock(path, journal, absorb_journal(path));
    return TRUE;
}

/* Recovers the draft that a journal belongs to, which may have no file yet. It lists nothing. */
static gpointer recover_from_journal(char *journal, GDateTime *modified)
{
    g_autofree char *path = journal;

    path[strlen(path) - strlen(OC_JOURNAL_SUFFIX)] = '\0';
    recover(path);
    g_date_time_unref(modified);
    return NULL;
}

static gpointer draft_new(char *path, GDateTime *modified)
{
    g_autoptr(GBytes) bytes = recover(path) ? oc_file_read(path, NULL) : NULL;
    OcDraft *draft = read_draft(bytes);

    if (draft == NULL) {
        g_free(path);
        g_date_time_unref(modified);
        return NULL;
    }
    draft->path = path;
    draft->modified = modified;
    return draft;
}

GPtrArray *oc_drafts_list(void)
{
    g_autofree char *folder = oc_drafts_folder();

    g_ptr_array_unref(
        oc_store_list(folder, OC_DRAFT_SUFFIX OC_JOURNAL_SUFFIX, recover_from_journal, NULL));
    return oc_store_list(folder, OC_DRAFT_SUFFIX, draft_new, draft_free);
}

void oc_draft_discard(const OcDraft *draft)
{
    unlink(draft->path);
}
