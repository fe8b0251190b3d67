#include "engine/storage/background-writer.h"

struct OcBackground {
    gpointer owner;
    OcBackgroundFunc write;
    GMainContext *context;
    GThread *thread;

    GMutex mutex; /* guards what follows */
    GCond changed;
    gboolean requested, writing, closing;
    GError *failure;       /* of the last write */
    GSource *announcement; /* of a failure, on its way to the main context */
};

void oc_background_add_signal(GObjectClass *owner_class)
{
    g_signal_new("failed", G_TYPE_FROM_CLASS(owner_class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static gboolean announce(gpointer data)
{
    OcBackground *background = data;
    g_autofree char *message = NULL;

    g_mutex_lock(&background->mutex);
    g_clear_pointer(&background->announcement, g_source_unref);
    if (background->failure != NULL)
        message = g_strdup(background->failure->message);
    g_mutex_unlock(&background->mutex);
    if (message != NULL)
        g_signal_emit_by_name(background->owner, "failed", message);
    return G_SOURCE_REMOVE;
}

static void record(OcBackground *background, GError *failure)
{
    if (failure != NULL && background->failure == NULL && background->announcement == NULL) {
        background->announcement = g_idle_source_new();
        g_source_set_callback(background->announcement, announce, background, NULL);
        g_source_attach(background->announcement, background->context);
    }
    g_clear_error(&background->failure);
    background->failure = failure;
}

static gpointer run(gpointer data)
{
    OcBackground *background = data;

    g_mutex_lock(&background->mutex);
    while (background->requested || !background->closing) {
        GError *failure = NULL;

        if (!background->requested) {
            g_cond_wait(&background->changed, &background->mutex);
            continue;
        }
        background->requested = FALSE;
        background->writing = TRUE;
        g_mutex_unlock(&background->mutex);
        background->write(background->owner, &failure);
        g_mutex_lock(&background->mutex);
        background->writing = FALSE;
        record(background, failure);
        g_cond_broadcast(&background->changed);
    }
    g_mutex_unlock(&background->mutex);
    return NULL;
}

OcBackground *oc_background_new(gpointer owner, OcBackgroundFunc write)
{
    OcBackground *background = g_new0(OcBackground, 1);

    background->owner = owner;
    background->write = write;
    background->context = g_main_context_ref_thread_default();
    g_mutex_init(&background->mutex);
    g_cond_init(&background->changed);
    background->thread = g_thread_new("oceano-writer", run, background);
    return background;
}

static void raise_flag(OcBackground *background, gboolean *flag)
{
    g_mutex_lock(&background->mutex);
    *flag = TRUE;
    g_cond_broadcast(&background->changed);
    g_mutex_unlock(&background->mutex);
}

void oc_background_free(OcBackground *background)
{
    raise_flag(background, &background->closing);
    g_thread_join(background->thread);
    if (background->announcement != NULL) {
        g_source_destroy(background->announcement);
        g_source_unref(background->announcement);
    }
    g_clear_error(&background->failure);
    g_main_context_unref(background->context);
    g_cond_clear(&background->changed);
    g_mutex_clear(&background->mutex);
    g_free(background);
}

void oc_background_request(OcBackground *background)
{
    raise_flag(background, &background->requested);
}

gboolean oc_background_wait(OcBackground *background, GTimeSpan patience)
{
    const gint64 deadline = g_get_monotonic_time() + patience;
    gboolean written;

    g_mutex_lock(&background->mutex);
    while (background->requested || background->writing)
        if (!g_cond_wait_until(&background->changed, &background->mutex, deadline))
            break;
    written = !background->requested && !background->writing && background->failure == NULL;
    g_mutex_unlock(&background->mutex);
    return written;
}

gboolean oc_background_flush(OcBackground *background, GError **error)
{
    gboolean written;

    g_mutex_lock(&background->mutex);
    if (background->failure != NULL) {
        background->requested = TRUE;
        g_cond_broadcast(&background->changed);
    }
    while (background->requested || background->writing)
        g_cond_wait(&background->changed, &background->mutex);
    written = background->failure == NULL;
    if (!written)
        g_propagate_error(error, g_error_copy(background->failure));
    g_mutex_unlock(&background->mutex);
    return written;
}
