/* The main thread only appends a line to the journal. The writing thread applies the same lines to
 * a replica of the game, and saves that. */
#include "engine/storage/autosave.h"

#include <string.h>
#include <unistd.h>

#include "engine/base/file.h"
#include "engine/formats/game-file.h"
#include "engine/storage/background-writer.h"
#include "engine/storage/journal.h"
#include "engine/storage/matches-private.h"
#include "engine/storage/store.h"

struct _OcAutosave {
    GObject parent_instance;
    OcGame *game;
    char *path;
    int journal;          /* or -1 */
    gboolean journalling; /* until an append fails */
    gboolean untouched;   /* the file is new, and no action has been played since */
    GAsyncQueue *lines;   /* that the replica has yet to see */
    OcGame *replica;      /* the writing thread's own */
    OcBackground *background;
};

G_DEFINE_FINAL_TYPE(OcAutosave, oc_autosave, G_TYPE_OBJECT)

static gboolean write_replica(gpointer owner, GError **error)
{
    OcAutosave *self = owner;
    g_autoptr(GString) lines = g_string_new(NULL);

    for (char *line; (line = g_async_queue_try_pop(self->lines)) != NULL; g_free(line))
        g_string_append(lines, line);
    if (!oc_journal_apply(lines->str, &self->replica))
        g_critical("The autosave has lost track of its match");
    /* Even after a power cut the journal must not be behind the file, or it would rewind it. */
    if (self->journal >= 0)
        fdatasync(self->journal);
    return oc_store_prepare(self->path, error) && oc_game_save(self->replica, self->path, error);
}

static void record(OcAutosave *self, char *line)
{
    const gssize length = (gssize)strlen(line);

    /* A journal with a gap is worse than none. */
    if (self->journalling && write(self->journal, line, (gsize)length) != length) {
        self->journalling = FALSE;
        oc_store_empty_journal(self->path, self->journal);
    }
    g_async_queue_push(self->lines, line);
    oc_background_request(self->background);
}

static void record_play(OcAutosave *self, char *line)
{
    /* The journal is of no use until the file exists, which it nearly always does by now. */
    if (self->untouched)
        oc_background_wait(self->background, G_TIME_SPAN_SECOND);
    self->untouched = FALSE;
    record(self, line);
}

static void on_acted(OcAutosave *self)
{
    record_play(self, oc_journal_action(self->game));
}

static void on_rewound(OcAutosave *self)
{
    record_play(self, oc_journal_rewind(self->game));
}

static void on_seat_changed(OcAutosave *self, guint player)
{
    record(self, oc_journal_seat(self->game, (OcPlayer)player));
}

static void oc_autosave_finalize(GObject *object)
{
    OcAutosave *self = OC_AUTOSAVE(object);
    const gboolean written = oc_background_flush(self->background, NULL);

    oc_background_free(self->background);
    if (self->untouched)
        unlink(self->path);
    oc_store_unlock(self->path, self->journal,
                    written || !g_file_test(self->path, G_FILE_TEST_EXISTS));
    g_async_queue_unref(self->lines);
    g_object_unref(self->replica);
    g_object_unref(self->game);
    g_free(self->path);
    G_OBJECT_CLASS(oc_autosave_parent_class)->finalize(object);
}

static void oc_autosave_class_init(OcAutosaveClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_autosave_finalize;
    oc_background_add_signal(G_OBJECT_CLASS(klass));
}

static void oc_autosave_init(OcAutosave *self)
{
    self->lines = g_async_queue_new_full(g_free);
    self->background = oc_background_new(self, write_replica);
}

static gboolean file_holds(const char *path, OcGame *game)
{
    g_autoptr(GBytes) stored = oc_file_read(path, NULL);
    g_autoptr(GBytes) current = oc_game_to_bytes(game, NULL);

    return stored != NULL && current != NULL && g_bytes_equal(stored, current);
}

static gboolean resume(OcAutosave *self, const char *folder, const char *origin)
{
    g_autofree char *name = g_path_get_basename(origin);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GFile) stored = g_file_new_for_path(path);
    g_autoptr(GFile) given = g_file_new_for_path(origin);

    if (!g_file_equal(stored, given))
        return FALSE;
    self->journal = oc_matches_claim(path);
    if (self->journal < 0)
        return FALSE;
    if (!file_holds(path, self->game)) {
        oc_store_unlock(path, self->journal, TRUE);
        return FALSE;
    }
    self->path = g_steal_pointer(&path);
    return TRUE;
}

OcAutosave *oc_autosave_new(OcGame *game, const char *origin)
{
    OcAutosave *self = g_object_new(OC_TYPE_AUTOSAVE, NULL);
    g_autofree char *folder = oc_matches_folder();

    self->game = g_object_ref(game);
    self->replica = oc_game_fork(game, oc_game_count_actions(game));
    if (origin == NULL || !resume(self, folder, origin)) {
        self->path = oc_store_new_path(folder, OC_GAME_SUFFIX);
        self->journal = oc_store_prepare(self->path, NULL) ? oc_matches_claim(self->path) : -1;
        self->untouched = TRUE;
        oc_background_request(self->background);
    }
    self->journalling = self->journal >= 0;
    g_signal_connect_object(game, "acted", G_CALLBACK(on_acted), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "rewound", G_CALLBACK(on_rewound), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "seat-changed", G_CALLBACK(on_seat_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

const char *oc_autosave_get_path(OcAutosave *self)
{
    return self->path;
}

gboolean oc_autosave_flush(OcAutosave *self, GError **error)
{
    return oc_background_flush(self->background, error);
}
