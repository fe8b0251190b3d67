/* The main thread only appends a line to the journal. The writing thread applies the same lines to
 * a replica of the game, and saves the replica. */
#include "engine/storage/autosave.h"

#include <string.h>
#include <unistd.h>

#include "engine/formats/game-file.h"
#include "engine/game/match-info.h"
#include "engine/storage/background-writer.h"
#include "engine/storage/journal.h"
#include "engine/storage/matches-private.h"
#include "engine/storage/store.h"

/* A new file's first version is written on the main thread if the log is no longer than this. */
#define MAX_QUICK_ACTIONS 10000

struct _OcAutosave {
    GObject parent_instance;
    OcGame *game;
    char *path;
    int journal;          /* The journal's file descriptor, or -1. */
    gboolean journalling; /* This becomes FALSE when an append fails. */
    gboolean untouched;   /* The file is new, and no action has been played since. */
    GAsyncQueue *lines;   /* The lines that the replica has yet to see. */
    OcGame *replica;      /* Only the writing thread uses this. */
    OcBackgroundWriter *writer;
};

G_DEFINE_FINAL_TYPE(OcAutosave, oc_autosave, G_TYPE_OBJECT)

static gboolean write_replica(gpointer owner, GError **error)
{
    OcAutosave *self = owner;
    g_autofree char *start = oc_journal_start(self->replica);
    g_autoptr(GString) lines = g_string_new(start);

    for (char *line; (line = g_async_queue_try_pop(self->lines)) != NULL; g_free(line))
        g_string_append(lines, line);
    if (!oc_journal_apply(lines->str, lines->len, &self->replica))
        g_critical("The autosave has lost track of its match");

    /* If a power cut left the journal behind the file, an old undo could pass for the last change.
     */
    if (self->journal >= 0)
        fdatasync(self->journal);
    return oc_store_prepare(self->path, error) && oc_game_save(self->replica, self->path, error);
}

static void append_to_journal(OcAutosave *self, const char *line)
{
    const gssize length = (gssize)strlen(line);

    /* Lines after a gap could not be applied, so the first failure ends the journal. */
    if (self->journalling && write(self->journal, line, (gsize)length) != length) {
        self->journalling = FALSE;
        oc_store_empty_journal(self->path, self->journal);
    }
}

/* Takes a journal line that describes a change to the game. */
static void record(OcAutosave *self, char *line)
{
    append_to_journal(self, line);
    g_async_queue_push(self->lines, line);
    oc_background_writer_request(self->writer);
}

static gint64 seconds_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

static void on_acted(OcAutosave *self)
{
    self->untouched = FALSE;
    record(self, oc_journal_action(self->game));
    if (oc_game_get_phase(self->game) == OC_PHASE_OVER) {
        OcMatchInfo info = *oc_game_get_info(self->game);

        info.ended = seconds_now();
        oc_game_set_info(self->game, &info);
    }
}

static void on_rewound(OcAutosave *self)
{
    self->untouched = FALSE;
    record(self, oc_journal_rewind(self->game));
}

static void on_seat_changed(OcAutosave *self, guint player)
{
    record(self, oc_journal_seat(self->game, (OcPlayer)player));
}

static void on_info_changed(OcAutosave *self)
{
    record(self, oc_journal_info(self->game));
}

static void oc_autosave_finalize(GObject *object)
{
    OcAutosave *self = OC_AUTOSAVE(object);
    const gboolean written = oc_background_writer_flush(self->writer, NULL);

    oc_background_writer_free(self->writer);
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
    oc_background_writer_add_signal(G_OBJECT_CLASS(klass));
}

static void oc_autosave_init(OcAutosave *self)
{
    self->journal = -1;
    self->lines = g_async_queue_new_full(g_free);
    self->writer = oc_background_writer_new(self, write_replica);
}

/* Gives a match its id, and its starting date if it is only now starting. A finished match from the
 * first release stays without an id, because the record of players knows it by its contents. */
static void identify(OcGame *game, gboolean is_new)
{
    OcMatchInfo info = *oc_game_get_info(game);
    g_autofree char *id = g_uuid_string_random();

    if (*info.id != '\0' || oc_game_get_phase(game) == OC_PHASE_OVER)
        return;
    g_strlcpy(info.id, id, sizeof info.id);
    info.began = is_new ? seconds_now() : 0;
    oc_game_set_info(game, &info);
}

/* A journal is of no use without its file. So the first version of the file is written at once,
 * without waiting for the disk, and the writing thread then replaces it with a durable one. */
static void create_file(OcAutosave *self)
{
    g_autofree char *folder = oc_matches_folder();
    g_autoptr(GBytes) bytes = oc_game_count_actions(self->game) <= MAX_QUICK_ACTIONS
                                  ? oc_game_to_bytes(self->game, NULL)
                                  : NULL;

    self->path = oc_store_new_path(folder, OC_GAME_SUFFIX);
    self->journal = oc_store_prepare(self->path, NULL) ? oc_store_lock(self->path) : -1;
    self->untouched = TRUE;
    if (bytes != NULL)
        g_file_set_contents_full(
            self->path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, NULL);
}

OcAutosave *oc_autosave_new(OcGame *game, const char *origin)
{
    OcAutosave *self = g_object_new(OC_TYPE_AUTOSAVE, NULL);
    g_autofree char *stored = origin != NULL ? oc_matches_find(origin) : NULL;
    g_autofree char *start = oc_journal_start(game);

    self->game = g_object_ref(game);
    if (stored != NULL)
        self->journal = oc_matches_claim(stored, game);
    identify(game, origin == NULL);
    self->replica = oc_game_duplicate(game, oc_game_count_actions(game));
    if (self->journal >= 0)
        self->path = g_steal_pointer(&stored);
    else
        create_file(self);
    self->journalling = self->journal >= 0;
    append_to_journal(self, start);

    g_autofree char *info = oc_journal_info(game);

    append_to_journal(self, info);
    if (self->untouched)
        oc_background_writer_request(self->writer);
    g_signal_connect_object(game, "acted", G_CALLBACK(on_acted), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "rewound", G_CALLBACK(on_rewound), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "seat-changed", G_CALLBACK(on_seat_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "info-changed", G_CALLBACK(on_info_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

const char *oc_autosave_get_path(OcAutosave *self)
{
    return self->path;
}

gboolean oc_autosave_flush(OcAutosave *self, GError **error)
{
    return oc_background_writer_flush(self->writer, error);
}
