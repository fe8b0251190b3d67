#include "engine/storage/background-writer.h"

struct OcBackgroundWriter {
    gpointer owner;
    OcWriteFunc write;
    GMainContext *context;
    GThread *thread;

    GMutex mutex; /* The mutex guards the fields below it. */
    GCond changed;
    gboolean requested, writing, closing;
    GError *failure;       /* Why the last write failed, or NULL. */
    GSource *announcement; /* The idle source that will emit "failed", or NULL. */
};

void oc_background_writer_add_signal(GObjectClass *owner_class)
{
    g_signal_new("failed", G_TYPE_FROM_CLASS(owner_class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static gboolean announce(gpointer data)
{
    OcBackgroundWriter *writer = data;
    g_autofree char *message = NULL;

    g_mutex_lock(&writer->mutex);
    g_clear_pointer(&writer->announcement, g_source_unref);
    if (writer->failure != NULL)
        message = g_strdup(writer->failure->message);
    g_mutex_unlock(&writer->mutex);
    if (message != NULL)
        g_signal_emit_by_name(writer->owner, "failed", message);
    return G_SOURCE_REMOVE;
}

/* Notes how a write ended, and announces a failure that follows a success. */
static void record(OcBackgroundWriter *writer, GError *failure)
{
    if (failure != NULL && writer->failure == NULL && writer->announcement == NULL) {
        writer->announcement = g_idle_source_new();
        g_source_set_callback(writer->announcement, announce, writer, NULL);
        g_source_attach(writer->announcement, writer->context);
    }
    g_clear_error(&writer->failure);
    writer->failure = failure;
}

static gpointer run(gpointer data)
{
    OcBackgroundWriter *writer = data;

    g_mutex_lock(&writer->mutex);
    while (writer->requested || !writer->closing) {
        GError *failure = NULL;

        if (!writer->requested) {
            g_cond_wait(&writer->changed, &writer->mutex);
            continue;
        }
        writer->requested = FALSE;
        writer->writing = TRUE;
        g_mutex_unlock(&writer->mutex);
        writer->write(writer->owner, &failure);
        g_mutex_lock(&writer->mutex);
        writer->writing = FALSE;
        record(writer, failure);
        g_cond_broadcast(&writer->changed);
    }
    g_mutex_unlock(&writer->mutex);
    return NULL;
}

OcBackgroundWriter *oc_background_writer_new(gpointer owner, OcWriteFunc write)
{
    OcBackgroundWriter *writer = g_new0(OcBackgroundWriter, 1);

    writer->owner = owner;
    writer->write = write;
    writer->context = g_main_context_ref_thread_default();
    g_mutex_init(&writer->mutex);
    g_cond_init(&writer->changed);
    writer->thread = g_thread_new("oceano-writer", run, writer);
    return writer;
}

static void raise_flag(OcBackgroundWriter *writer, gboolean *flag)
{
    g_mutex_lock(&writer->mutex);
    *flag = TRUE;
    g_cond_broadcast(&writer->changed);
    g_mutex_unlock(&writer->mutex);
}

void oc_background_writer_free(OcBackgroundWriter *writer)
{
    raise_flag(writer, &writer->closing);
    g_thread_join(writer->thread);
    if (writer->announcement != NULL) {
        g_source_destroy(writer->announcement);
        g_source_unref(writer->announcement);
    }
    g_clear_error(&writer->failure);
    g_main_context_unref(writer->context);
    g_cond_clear(&writer->changed);
    g_mutex_clear(&writer->mutex);
    g_free(writer);
}

void oc_background_writer_request(OcBackgroundWriter *writer)
{
    raise_flag(writer, &writer->requested);
}

gboolean oc_background_writer_is_done(OcBackgroundWriter *writer)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writer->mutex);

    return !writer->requested && !writer->writing && writer->failure == NULL;
}

gboolean oc_background_writer_flush(OcBackgroundWriter *writer, GError **error)
{
    gboolean written;

    g_mutex_lock(&writer->mutex);
    if (writer->failure != NULL) {
        writer->requested = TRUE;
        g_cond_broadcast(&writer->changed);
    }
    while (writer->requested || writer->writing)
        g_cond_wait(&writer->changed, &writer->mutex);
    written = writer->failure == NULL;
    if (!written)
        g_propagate_error(error, g_error_copy(writer->failure));
    g_mutex_unlock(&writer->mutex);
    return written;
}
